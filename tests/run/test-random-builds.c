/* Builds of random items, in both views: they stay within bounds, allocate nothing, and play on
 * from a save or a snapshot as if they had never stopped. */

#include "allocations.h"
#include "builds.h"
#include "run/save.h"
#include "sim/state/snapshot.h"
#include "sim/state/world-state.h"

#define ITEMS 6
#define TICKS 600
#define TICKS_BETWEEN_SAVES 75

static const char *
pick (CaveRandom *random, const char *const *names)
{
  return names[cave_random_below (random, (int) g_strv_length ((GStrv) names))];
}

#define PICK(...) pick (random, (const char *const[]){ __VA_ARGS__, NULL })

/* One draw in each statement, since C leaves the order of arguments open. */
static void
add_member (GString *json, const char *key, const char *value)
{
  g_string_append_printf (json, g_ascii_isalpha (*value) ? "'%s': '%s', " : "'%s': %s, ", key,
                          value);
}

static void
add_change (GString *json, CaveRandom *random)
{
  const char *stat = pick (random, cave_stat_names);

  g_string_append (json, "{");
  add_member (json, "add", PICK ("0", "1", "3", "-2", "1000000"));
  add_member (json, "times", PICK ("1", "1", "0.5", "2", "100"));
  if (!g_str_equal (stat, "max_health") && cave_random_below (random, 2))
    {
      add_member (json, "while", pick (random, cave_condition_names));
      add_member (json, "per", pick (random, cave_counter_names));
    }
  g_string_append_printf (json, "'stat': '%s'}", stat);
}

static void
add_trigger (GString *json, CaveRandom *random)
{
  g_string_append (json, "{");
  add_member (json, "on", pick (random, cave_occasion_names));
  add_member (json, "do", pick (random, cave_trigger_action_names));
  add_member (json, "if",
              cave_random_below (random, 3) ? "always" : pick (random, cave_condition_names));
  add_member (json, "per",
              cave_random_below (random, 3) ? "nothing" : pick (random, cave_counter_names));
  add_member (json, "chance", PICK ("1", "0.5"));
  add_member (json, "every", PICK ("0", "0.25", "2"));
  add_member (json, "amount", PICK ("0.01", "1", "5", "1000000"));
  add_member (json, "seconds", PICK ("0.01", "1", "60"));
  if (cave_random_below (random, 2))
    add_member (json, "radius", PICK ("0.1", "3", "16"));
  if (cave_random_below (random, 2))
    add_member (json, "volley",
                PICK ("{'look': 'wedge'}",
                      "{'count': 64, 'spread': 360, 'speed': 60, 'radius': 1, 'life': 60}"));
  g_string_append (json, "'scales': true, 'table': 'upgrades'}");
}

static void
add_item (GString *json, CaveRandom *random, int number)
{
  g_string_append_printf (json, "%s'i%d': {", number > 0 ? ", " : "", number);
  if (cave_random_below (random, 3) == 0)
    {
      g_string_append (json, "'companion': {");
      add_member (json, "moves", PICK ("follow", "orbit", "hunt"));
      add_member (json, "damage", PICK ("0", "3", "100000"));
      if (cave_random_below (random, 2))
        add_member (json, "volley", "{'look': 'wedge'}");
      g_string_append (json, "'blocks': true, 'every': 0.3}, ");
    }

  g_string_append (json, "'changes': [");
  add_change (json, random);
  g_string_append (json, ", ");
  add_change (json, random);
  g_string_append (json, "], 'triggers': [");
  add_trigger (json, random);
  g_string_append (json, ", ");
  add_trigger (json, random);
  g_string_append (json, "]}");
}

static const char *
pick_definition (CaveRandom *random, const GPtrArray *map)
{
  return cave_map_key (map->pdata[cave_random_below (random, (int) map->len)]);
}

static CaveRun *
start (CaveRandom *random, gboolean is_side_on, int players)
{
  static const char rows[] = "x....2.....c....x|..o.....c.....k..|.....###....B....|c.S.F..h..c.o.."
                             "x.|#################|E................";
  g_autoptr (GString) json = g_string_new (KIT_X ("scatterer", ", 'health': 900") ", 'items': {");
  CaveRun *run;

  for (int i = 0; i < ITEMS; i++)
    add_item (json, random, i);
  g_string_append (json, "}");

  run = builds_start ((is_side_on ? kit_side_sketch : kit_sketch) (rows, json->str), "");
  for (int player = 0; player < players; player++)
    {
      const char *character = pick_definition (random, cave_catalogue_built_in ()->characters);

      cave_run_equip (run, player, character, pick_definition (random, run->catalogue->weapons));
    }

  cave_run_stop_recording (run);
  CAVE_FOREACH_PLAYER (player, run->world)
    {
      cave_player_give_weapon (
        run->world, player,
        cave_map_find (run->catalogue->weapons, pick_definition (random, run->catalogue->weapons)),
        player->body.position);

      for (int i = cave_random_between (random, 4, 40); i > 0; i--)
        {
          const CaveItem *item =
            cave_map_find (run->catalogue->items, pick_definition (random, run->catalogue->items));
          g_autofree char *own = g_strdup_printf ("i%d", cave_random_below (random, ITEMS));

          builds_give (run, player->index,
                       i % 2 && item->effect == CAVE_EFFECT_HELD ? item->name : own);
        }
    }

  return run;
}

static void
fidget (CaveCommand *command, CaveRandom *random)
{
  static const CaveButtons buttons[] = { CAVE_BUTTON_FIRE, CAVE_BUTTON_DASH, CAVE_BUTTON_JUMP,
                                         CAVE_BUTTON_ABILITY, CAVE_BUTTON_SWAP };
  CaveVec way = cave_vec_turn (cave_vec (1, 0), cave_random_range (random, 0, 360));

  if (cave_random_below (random, 8) == 0)
    command->buttons ^= buttons[cave_random_below (random, G_N_ELEMENTS (buttons))];
  if (cave_random_below (random, 20) == 0)
    command->aim = cave_stick (way);
  if (cave_random_below (random, 30) == 0)
    command->move = cave_stick (cave_vec_scale (way, cave_random_below (random, 2)));
}

static CaveWorld *
restore (const CaveRun *run)
{
  CaveSnapshot *snapshot = cave_snapshot_new (run->world, NULL);
  CaveWorld *world = cave_snapshot_lay_out (snapshot, run->catalogue);

  cave_snapshot_restore (snapshot, world);
  cave_snapshot_free (snapshot);
  return world;
}

static void
play_a_stretch (CaveRun *run, CaveCommand *commands, CaveRandom *random)
{
  g_autoptr (CaveRun) loaded = kit_save_and_load (run);
  g_autoptr (CaveWorld) restored = restore (run);
  CaveWorld *worlds[] = { run->world, loaded->world, restored };

  CAVE_FOREACH_PLAYER (player, run->world)
    g_assert_cmpmem (player->stats, sizeof (CaveStats),
                     loaded->world->players.at[player->index].stats, sizeof (CaveStats));

  for (int tick = 0; tick < TICKS_BETWEEN_SAVES && run->world->status == CAVE_WORLD_PLAYING; tick++)
    {
      fidget (&commands[0], random);
      fidget (&commands[1], random);
      allocations_take_count ();
      for (guint i = 0; i < G_N_ELEMENTS (worlds); i++)
        cave_world_step (worlds[i], commands);
      g_assert_cmpint (allocations_take_count (), ==, 0);
    }

  g_assert_cmphex (cave_world_hash (0, loaded->world), ==, cave_world_hash (0, run->world));
  g_assert_cmphex (cave_world_hash (0, restored), ==, cave_world_hash (0, run->world));
}

static void
test_random_builds_resume_to_the_same_hash (void)
{
  int played = 0;

  for (int seed = 0; seed < KIT_ROUNDS (40); seed++)
    {
      CaveRandom random = cave_random_new ((guint64) seed, 0);
      g_autoptr (CaveRun) run = start (&random, seed % 2, seed % 3 == 0 ? 2 : 1);
      CaveCommand commands[CAVE_MOST_PLAYERS] = { kit_fire (1, 0), kit_fire (-1, 0) };

      g_test_message ("Seed %d", seed);
      while (run->world->tick < TICKS && run->world->status == CAVE_WORLD_PLAYING)
        play_a_stretch (run, commands, &random);

      played += run->world->tick;
    }

  g_assert_cmpint (played, >, KIT_ROUNDS (40) * TICKS / 2);
}

static void
test_a_save_cannot_hold_what_cannot_be_held (void)
{
  g_autoptr (CaveRun) run =
    builds_start (kit_sketch ("S..#E", BUILDS_IT ("'effect': 'held'")), "it");
  g_autofree char *path = kit_path ("run.json");
  static const char *const names[] = { "lost", "coin" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GError) error = NULL;

      builds_player (run)->hero.build.items.at[0].name = g_intern_string (names[i]);
      g_assert_true (!cave_run_save (run, path, &error) || cave_run_load (path, &error) == NULL);
      kit_assert_contains (error->message, "cannot hold");
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_random_builds_resume_to_the_same_hash);
  KIT_ADD (test_a_save_cannot_hold_what_cannot_be_held);
  return g_test_run ();
}
