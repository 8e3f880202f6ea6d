/* The `flow` generator. */
#include "analyze/check.h"
#include "bot/bot.h"
#include "dungeon/tiles/flood.h"
#include "generate/generate.h"
#include "templates.h"

#define LOOP_NODES "in:start a:fight b:fight c:fight out:end"
#define LOOP_LINKS "in-a a-b b-c c>in b-out"

static CaveDungeon *
new_flow (const char *nodes, const char *links)
{
  return templates_add_usual (templates_flow (nodes, links));
}

static CaveFloor *
paint (const CaveDungeon *dungeon, guint64 seed)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  return cave_generate_floor (dungeon, catalogue, 1, seed, NULL);
}

static CaveRoom *
room_of (const CaveFloor *floor, const char *node)
{
  for (guint i = 0; i < floor->rooms->len; i++)
    if (g_strcmp0 (((const CaveRoom *) floor->rooms->pdata[i])->node, node) == 0)
      return floor->rooms->pdata[i];

  g_assert_not_reached ();
}

/* The first of that type in a node's room or its wall; or NULL. */
static const CaveObject *
find_in (const CaveFloor *floor, const char *node, CaveObjectType type)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (object->type == type && cave_room_has_door (room_of (floor, node), object->cell))
        return object;
    }

  return NULL;
}

/* With every other room filled in. */
static gboolean
are_joined (const CaveFloor *floor, const CaveRoom *a, const CaveRoom *b)
{
  g_autoptr (CaveGrid) tiles = cave_grid_copy (floor->tiles);
  g_autoptr (CaveFlood) flood = NULL;

  for (guint i = 0; i < floor->rooms->len; i++)
    cave_grid_fill (tiles, ((const CaveRoom *) floor->rooms->pdata[i])->area,
                    floor->rooms->pdata[i] == a || floor->rooms->pdata[i] == b ? CAVE_TILE_OPEN
                                                                               : CAVE_TILE_WALL);

  flood = cave_flood_new_from (tiles, cave_area_corner (a->area));
  return cave_flood_has (flood, cave_area_corner (b->area));
}

static void
assert_follows_its_graph (const CaveFloor *floor, const CaveFlow *flow)
{
  g_assert_cmpuint (floor->rooms->len, ==, flow->nodes->len);
  for (int i = 0; i < (int) flow->nodes->len; i++)
    for (int j = 0; j < i; j++)
      {
        const char *a = cave_flow_node (flow, i)->id, *b = cave_flow_node (flow, j)->id;
        gboolean is_linked = FALSE;

        for (int k = 0; k < (int) flow->links->len; k++)
          is_linked |= (cave_flow_link (flow, k)->from == a && cave_flow_link (flow, k)->to == b) ||
                       (cave_flow_link (flow, k)->from == b && cave_flow_link (flow, k)->to == a);

        g_assert_cmpint (are_joined (floor, room_of (floor, a), room_of (floor, b)), ==, is_linked);
      }
}

static gboolean
bot_wins (const CaveDungeon *dungeon, guint64 seed)
{
  g_autoptr (CaveRun) run = cave_run_new (dungeon, seed, 1, NULL);
  g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);

  while (cave_run_status (run) == CAVE_RUN_PLAYING && !cave_bot_is_stuck (bot))
    {
      CaveCommand command = cave_bot_decide (bot, run->world);

      command.assists.mercy = 100;
      kit_hold (run, command, 1);
    }

  return cave_run_status (run) == CAVE_RUN_WON;
}

static CaveFlow *
flow_of (const CaveDungeon *dungeon)
{
  return cave_dungeon_floor (dungeon, 1)->generator->flows->pdata[0];
}

static void
no_template_comes_twice_while_there_are_others (void)
{
  g_autoptr (CaveDungeon) dungeon =
    new_flow ("in:start a:fight b:fight c:moat out:end", LOOP_LINKS);

  for (guint64 seed = 0; seed < 50; seed++)
    {
      g_autoptr (CaveFloor) floor = paint (dungeon, seed);

      assert_follows_its_graph (floor, flow_of (dungeon));
      g_assert_cmpstr (room_of (floor, "c")->template, ==, "moat");
      g_assert_cmpstr (room_of (floor, "a")->template, !=, "moat");
      g_assert_cmpstr (room_of (floor, "b")->template, !=, "moat");
      g_assert_cmpstr (room_of (floor, "a")->template, !=, room_of (floor, "b")->template);
    }
}

static void
weights_depths_and_collections_decide (void)
{
  g_autoptr (CaveDungeon) dungeon = new_flow ("in:start a:fight out:end", "in-a a-out");
  CaveTemplate *den = dungeon->templates->pdata[2], *hall = dungeon->templates->pdata[3];
  int dens = 0;

  den->weight = 3;
  hall->min_depth = 2;
  for (guint64 seed = 0; seed < 400; seed++)
    {
      g_autoptr (CaveFloor) floor = paint (dungeon, seed);

      g_assert_cmpstr (room_of (floor, "a")->template, !=, "hall");
      dens += room_of (floor, "a")->template == den->name;
    }

  g_assert_cmpint (abs (dens - 300), <, 30);
  cave_dungeon_floor (dungeon, 1)->generator->collection = g_intern_string ("mine");
  g_assert_false (cave_generator_check (dungeon, 1, NULL));
}

static void
a_template_turns_only_as_it_may (void)
{
  static const guint counts[] = {
    [CAVE_TURNS_ANY] = 8, [CAVE_TURNS_FLIPS] = 4, [CAVE_TURNS_MIRROR] = 2, [CAVE_TURNS_NONE] = 1
  };

  for (CaveTurns turns = CAVE_TURNS_ANY; turns <= CAVE_TURNS_NONE; turns++)
    {
      g_autoptr (CaveDungeon) dungeon = templates_flow ("all:alone", "");
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

      templates_add (dungeon, "alone", "", kit_sketch ("#######|#S....#|#...E.#|#######", NULL))
        ->turns = turns;
      for (guint64 seed = 0; seed < 100; seed++)
        {
          g_autoptr (CaveFloor) floor = paint (dungeon, seed);

          g_hash_table_add (seen, GSIZE_TO_POINTER (cave_record_hash (floor)));
        }

      g_assert_cmpuint (g_hash_table_size (seen), ==, counts[turns]);
    }
}

/* No socket of either can face one of the other. */
static void
corridors_bend_for_templates_that_cannot_turn (void)
{
  g_autoptr (CaveDungeon) dungeon = templates_flow ("in:start out:end", "in-out");

  templates_add (dungeon, "in", "start", kit_sketch ("##D##|#...#|#.S.#|#####", NULL))->turns =
    CAVE_TURNS_NONE;
  templates_add (dungeon, "out", "end", kit_sketch ("##D##|#...#|#.E.#|#####", NULL))->turns =
    CAVE_TURNS_NONE;
  g_assert_true (cave_generator_check (dungeon, 1, NULL));
  for (guint64 seed = 0; seed < 20; seed++)
    templates_assert_clean (dungeon, 1, seed);
}

static void
links_become_their_doors (void)
{
  g_autoptr (CaveDungeon) dungeon =
    new_flow ("in:start a:fight b:fight+ hidden:rest out:end", "in-a a>b b-in a%hidden out#in");

  cave_flow_node (flow_of (dungeon), 1)->key = TRUE;
  for (guint64 seed = 0; seed < 10; seed++)
    {
      g_autoptr (CaveFloor) floor = paint (dungeon, seed);
      const CaveObject *key = find_in (floor, "a", CAVE_OBJECT_PICKUP),
                       *chest = find_in (floor, "b", CAVE_OBJECT_CHEST);
      guint signs = 0;

      for (guint i = 0; i < floor->objects->len; i++)
        {
          const CaveObject *door = floor->objects->pdata[i];

          if (door->type != CAVE_OBJECT_DOOR)
            continue;

          signs |= cave_room_has_door (room_of (floor, "in"), door->cell) ? 1U << door->sign : 0;
          g_assert_cmpint (door->locked, ==, door->sign == CAVE_DOOR_SIGN_EXIT);
          g_assert_true (door->one_way < 0 ||
                         cave_area_contains (
                           room_of (floor, "b")->area,
                           cave_cell_add (door->cell, cave_side_step ((CaveSide) door->one_way))));
        }

      g_assert_cmphex (
        signs, ==,
        1U << CAVE_DOOR_SIGN_EXIT | 1U << CAVE_DOOR_SIGN_KEY |
          1U << (g_str_equal (chest->loot, "shop") ? CAVE_DOOR_SIGN_ITEM : CAVE_DOOR_SIGN_UPGRADE));
      g_assert_cmpstr (key->item, ==, "key");
      g_assert_cmpstr (key->when[0], ==, room_of (floor, "a")->id);
      g_assert_cmpstr (chest->when[0], ==, room_of (floor, "b")->id);
      g_assert_nonnull (find_in (floor, "a", CAVE_OBJECT_CRACK));
      templates_assert_clean (dungeon, 1, seed);
    }
}

static void
a_secret_can_be_the_only_way (void)
{
  g_autoptr (CaveDungeon) dungeon = new_flow ("in:start a:fight out:end", "in-a a%out");

  for (guint64 seed = 0; seed < 10; seed++)
    {
      templates_assert_clean (dungeon, 1, seed);
      g_assert_true (bot_wins (dungeon, seed));
    }
}

static void
chance_and_slots_vary_a_room (void)
{
  g_autoptr (CaveDungeon) dungeon = templates_flow ("all:alone", "");
  CaveGenerator *generator = cave_dungeon_floor (dungeon, 1)->generator;
  g_autoptr (GHashTable) kinds = g_hash_table_new (NULL, NULL);
  int levers = 0, rivers = 0;

  templates_add (
    dungeon, "alone", "",
    wires_sketch ("#########|#S.1.2.3#|#4.A..5E#|#########", "1", "'type': 'enemy', 'slot': 'any'",
                  "2", "'type': 'enemy', 'slot': 'ranged'", "3", "'type': 'enemy', 'kind': 'dummy'",
                  "4", "'type': 'lever', 'id': 'a', 'chance': 0.25", "5",
                  "'type': 'patch', 'tile': 'river', 'chance': 0.5", NULL))
    ->turns = CAVE_TURNS_NONE;
  g_ptr_array_add (generator->mix, cave_share_new (g_intern_string ("charger"), 1));
  g_ptr_array_add (generator->mix, cave_share_new (g_intern_string ("gunner"), 1));

  for (guint64 seed = 0; seed < 400; seed++)
    {
      g_autoptr (CaveFloor) floor = paint (dungeon, seed);

      g_hash_table_add (kinds, (gpointer) cave_floor_object_at (floor, cave_cell (3, 1))->kind);
      g_assert_cmpstr (cave_floor_object_at (floor, cave_cell (5, 1))->kind, ==, "gunner");
      g_assert_cmpstr (cave_floor_object_at (floor, cave_cell (7, 1))->kind, ==, "dummy");
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_GATE), ==,
                       cave_floor_count (floor, CAVE_OBJECT_LEVER));
      g_assert_null (cave_floor_find (floor, CAVE_OBJECT_PATCH));
      levers += cave_floor_count (floor, CAVE_OBJECT_LEVER);
      rivers += cave_grid_get (floor->tiles, cave_cell (6, 2)) == CAVE_TILE_RIVER;
    }

  g_assert_cmpuint (g_hash_table_size (kinds), ==, 2);
  g_assert_cmpint (abs (levers - 100), <, 30);
  g_assert_cmpint (abs (rivers - 200), <, 35);
}

static void
each_copy_of_a_template_has_wires_of_its_own (void)
{
  g_autoptr (CaveDungeon) dungeon = new_flow ("in:start a:wired b:wired out:end", "in-a a-b b-out");
  g_autoptr (CaveFloor) floor = NULL;

  templates_add (dungeon, "wired", "",
                 wires_sketch ("#######|#.#h#.#|#.#A#.#|D.a...D|#######", NULL));
  floor = paint (dungeon, 1);
  g_assert_cmpstr (find_in (floor, "a", CAVE_OBJECT_GATE)->when[0], ==,
                   find_in (floor, "a", CAVE_OBJECT_LEVER)->id);
  g_assert_cmpstr (find_in (floor, "b", CAVE_OBJECT_GATE)->when[0], ==,
                   find_in (floor, "b", CAVE_OBJECT_LEVER)->id);
  templates_assert_clean (dungeon, 1, 1);
}

static void
nothing_reaches_out_of_its_template (void)
{
  g_autoptr (CaveDungeon) dungeon = templates_flow ("all:alone", "");

  templates_add (dungeon, "alone", "",
                 wires_sketch ("#######|#3S.12#|#...E.#|#######", "1",
                               "'type': 'zone', 'width': 30, 'height': 9", "2",
                               "'type': 'enemy', 'route': [[40, 40]]", "3",
                               "'type': 'patch', 'tile': 'wall', 'width': 2", NULL));
  for (guint64 seed = 0; seed < 30; seed++)
    {
      g_autoptr (CaveFloor) floor = paint (dungeon, seed);

      g_assert_true (
        cave_area_holds (cave_grid_area (floor->tiles),
                         cave_object_area (cave_floor_find (floor, CAVE_OBJECT_ZONE))));
      g_assert_true (cave_grid_contains (
        floor->tiles, cave_floor_find (floor, CAVE_OBJECT_ENEMY)->route->stops[0]));
      g_assert_false (
        cave_floor_is_solid (floor, cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell));
    }
}

static void
what_cannot_be_met_is_named (void)
{
  static const char *const cases[][3] = {
    { "in:start larder:kitchen out:end", "in-larder larder-out", "“larder”" },
    { "in:start in:fight out:end", "in-out", "Two nodes are called “in”" },
    { "in:start out:end", "in-cellar", "no node “cellar”" },
    { "in:start out:end", "in-out out-out", "“out” to itself" },
    { "a:fight out:end", "a-out", "a spawn" },
    { "in:start a:fight", "in-a", "an exit" },
    { "in:start a:fight out:end", "in-out a>in", "to the node “a”" },
    { "in:start pit:fight out:end", "in-out in>pit", "from the node “pit”" },
    /* Its key would be on the other side. */
    { "in:start pit:fight out:end", "in-out in>pit in#pit", "from the node “pit”" },
    { "in:start a:rest b:rest c:rest d:rest out:end", "in-a in-b in-c in-d in-out",
      "“in” has more links" },
    { "in:start a:fight b:fight c:fight out:end",
      "in-a in-b in-c in-out a-b a-c a-out b-c b-out c-out", "“" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaveDungeon) dungeon = new_flow (cases[i][0], cases[i][1]);
      g_autoptr (GError) error = NULL;

      g_assert_null (cave_run_new (dungeon, 1, 1, &error));
      kit_assert_contains (error->message, cases[i][2]);
      g_assert_null (paint (dungeon, 1));
    }
}

static void
an_endless_floor_needs_templates_at_every_depth (void)
{
  g_autoptr (CaveDungeon) dungeon = new_flow ("in:start out:end", "in-out");
  g_autoptr (GError) error = NULL;

  ((CaveTemplate *) dungeon->templates->pdata[0])->max_depth = 40;
  g_assert_true (cave_generator_check (dungeon, 1, NULL));
  dungeon->endless = TRUE;
  g_assert_false (cave_generator_check (dungeon, 1, &error));
  kit_assert_contains (error->message, "depth 41");
}

/* A tree with a few more links, and any kind on any of them. */
static CaveDungeon *
new_random_flow (CaveRandom *random)
{
  static const char *const tags[] = { "fight", "fight+", "rest", "?battle", "?treasure" };
  int count = cave_random_between (random, 3, 12), loops = cave_random_below (random, 4);
  g_autoptr (GString) nodes = g_string_new (cave_random_below (random, 2) ? "0:start" : "0:?start");
  g_autoptr (GString) links = g_string_new ("");

  for (int i = 1; i < count; i++)
    g_string_append_printf (nodes, " %d:%s", i,
                            i == count - 1 ? "end"
                                           : tags[cave_random_below (random, G_N_ELEMENTS (tags))]);

  for (int i = 1; i < count + loops; i++)
    {
      int to = i < count ? i : cave_random_below (random, count);
      int from = i < count ? cave_random_between (random, MAX (i - 3, 0), i - 1)
                           : cave_random_below (random, count);

      g_string_append_printf (links, "%s%d%c%d", i > 1 ? " " : "", from,
                              "-----##>%"[cave_random_below (random, 9)], to);
    }

  return new_flow (nodes->str, links->str);
}

static void
a_flow_that_passes_can_be_finished (void)
{
  int count = KIT_ROUNDS (300), passed = 0, lost = 0;

  for (int seed = 0; seed < count; seed++)
    {
      CaveRandom random = cave_random_new ((guint64) seed, 0);
      g_autoptr (CaveDungeon) dungeon = new_random_flow (&random);
      g_autoptr (CaveFloor) floor = NULL;

      if (!cave_generator_check (dungeon, 1, NULL))
        continue;

      passed++;
      floor = paint (dungeon, (guint64) seed);
      assert_follows_its_graph (floor, flow_of (dungeon));
      templates_assert_clean (dungeon, 1, (guint64) seed);
      if (!bot_wins (dungeon, (guint64) seed))
        g_test_message ("Seed %d: the bot loses, as in %d before", seed, lost++);
    }

  g_test_message ("%d of %d pass", passed, count);
  g_assert_cmpint (passed, >, count / 3);
  g_assert_cmpint (lost, ==, 0);
}

static void
a_run_on_a_flow_is_saved_and_goes_on (void)
{
  g_autoptr (CaveRun) run = kit_start (new_flow (LOOP_NODES, LOOP_LINKS));
  g_autoptr (CaveRun) loaded = NULL;

  kit_hold (run, kit_move (1, 0), 100);
  loaded = kit_save_and_load (run);
  g_assert_cmpuint (cave_run_hash (loaded), ==, cave_run_hash (run));
  g_assert_cmpuint (cave_record_hash (loaded->dungeon), ==, cave_record_hash (run->dungeon));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (no_template_comes_twice_while_there_are_others);
  KIT_ADD (weights_depths_and_collections_decide);
  KIT_ADD (a_template_turns_only_as_it_may);
  KIT_ADD (corridors_bend_for_templates_that_cannot_turn);
  KIT_ADD (links_become_their_doors);
  KIT_ADD (a_secret_can_be_the_only_way);
  KIT_ADD (chance_and_slots_vary_a_room);
  KIT_ADD (each_copy_of_a_template_has_wires_of_its_own);
  KIT_ADD (nothing_reaches_out_of_its_template);
  KIT_ADD (what_cannot_be_met_is_named);
  KIT_ADD (an_endless_floor_needs_templates_at_every_depth);
  KIT_ADD (a_flow_that_passes_can_be_finished);
  KIT_ADD (a_run_on_a_flow_is_saved_and_goes_on);
  return g_test_run ();
}
