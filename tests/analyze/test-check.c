#include <gio/gio.h>

#include "analyze/check.h"
#include "kit.h"

/* Takes the dungeon. Codes are joined by spaces, and a warning's is in brackets. */
static void
assert_problems (CaveDungeon *dungeon, const char *expected)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  g_autoptr (GString) codes = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      g_string_append_printf (codes, problem->severity == CAVE_SEVERITY_WARNING ? "(%s) " : "%s ",
                              problem->code);
    }

  g_assert_cmpstr (g_strchomp (codes->str), ==, expected);
  cave_record_free (dungeon);
}

static void
test_sound_dungeons_have_none (void)
{
  assert_problems (cave_dungeon_load ("endless-cave", NULL, NULL), "");
  assert_problems (kit_new_room (), "");
}

static void
test_spawns_and_exits (void)
{
  assert_problems (kit_sketch ("..", NULL), "no-spawn no-exit");
  assert_problems (kit_sketch ("SSE", NULL), "(extra-spawn)");
  assert_problems (kit_sketch ("S#|#E", NULL), "exit-unreachable");
  assert_problems (kit_sketch ("ES#E", NULL), "(exit-unreachable)");
  assert_problems (
    kit_dungeon (
      "'floors': [{'tiles': ['#.'], 'objects': [{'type': 'spawn'}, {'type': 'exit', 'x': 9}]}]"),
    "in-wall in-wall");
}

static void
test_a_dash_crosses_narrow_lava (void)
{
  assert_problems (kit_sketch ("S!!..!!E", NULL), "");
  assert_problems (kit_sketch ("S!|!E", NULL), "");
  assert_problems (kit_sketch ("S.!!!!|..!!!!|!!!!E!", NULL), "");
  assert_problems (kit_sketch ("S!!!E", NULL), "exit-unreachable");
  /* Who dies within its radius comes back on the far side. */
  assert_problems (kit_sketch ("S!!!FE", NULL), "(exit-undecided)");
  assert_problems (kit_sketch ("S!#E", NULL), "exit-unreachable");
}

static CaveDungeon *
sealed (const char *rows, double share)
{
  CaveDungeon *dungeon = kit_sketch (rows, KIT_X ("dummy", ""));

  cave_dungeon_floor (dungeon, 1)->exit_kills = share;
  return dungeon;
}

static void
test_a_seal_that_can_never_break (void)
{
  assert_problems (sealed ("SEc#c", 1), "enemy-unreachable");
  assert_problems (sealed ("SEc#c", 0.5), "");
  assert_problems (sealed ("SE!!!!c", 1), "");
}

/* The dummy is past lava, and out of any plain shot's range. */
#define FAR_OFF "SE!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!!x"

static CaveDungeon *
sealed_with (const char *rows, const char *start)
{
  g_autofree char *definitions = g_strdup_printf (KIT_X ("dummy", "") ", 'start': {%s}", start);
  CaveDungeon *dungeon = kit_sketch (rows, definitions);

  ((CaveFloor *) dungeon->floors->pdata[0])->exit_kills = 1;
  return dungeon;
}

static void
test_only_what_a_dungeon_offers_widens_its_reach (void)
{
  assert_problems (sealed_with (FAR_OFF, ""), "enemy-unreachable");
  assert_problems (sealed_with (FAR_OFF, "'items': ['butter']"), "enemy-unreachable");
  assert_problems (sealed_with (FAR_OFF, "'items': ['feta']"), "(exit-undecided)");
  assert_problems (sealed_with ("SE#x", "'items': ['emmental'], 'weapon': 'mortar'"),
                   "enemy-unreachable");
  assert_problems (sealed_with ("SE!!!!!!x", "'weapon': 'mortar'"), "");
  assert_problems (sealed_with ("SE!!!!!!x", "'weapon': 'baguette'"), "(exit-undecided)");
}

static void
test_a_magnet_may_draw_a_key_over_lava (void)
{
  assert_problems (kit_sketch ("ELS!!!!!!!!k", "'start': {}"), "exit-unreachable");
  assert_problems (kit_sketch ("ELS!!!!!!!!k", "'start': {'items': ['magpie']}"),
                   "(exit-undecided)");
}

static void
test_names_and_cycles (void)
{
  assert_problems (kit_sketch ("SxE", NULL), "unknown-name");
  assert_problems (
    kit_sketch ("SE", "'loot_tables': {'a': {'entries': [{'item': 'gold'}, {'table': 'b'}]}}"),
    "unknown-name unknown-name");
  assert_problems (kit_sketch ("SE", "'loot_tables': {'a': {'entries': [{'table': 'a'}]}}"),
                   "loot-cycle");
  assert_problems (
    kit_sketch ("SE", "'enemy_kinds': {'a': {'based_on': 'b'}, 'b': {'based_on': 'a'}}"),
    "kind-cycle kind-cycle");
  assert_problems (
    kit_dungeon ("'floors': [{'generator': {'enemies': 999, 'enemy_loot': 'gone'}}]"),
    "unknown-name generator-unmet");
}

static void
test_shipped_campaigns_have_none (void)
{
  assert_problems (cave_dungeon_load ("vault", NULL, NULL), "");
  assert_problems (cave_dungeon_load ("expedition", NULL, NULL), "");
}

static void
test_keys_are_counted_against_doors (void)
{
  assert_problems (kit_sketch ("SBDT", NULL), "");
  assert_problems (kit_sketch ("SkL.kL.E", NULL), "");
  assert_problems (kit_sketch ("Sk.L...E|...L....", NULL), "");
  assert_problems (kit_sketch ("SxL.E", KIT_X ("key-carrier", "")), "");
  assert_problems (kit_sketch ("SxLLE", KIT_X ("splitter", ", 'splits_into': 'key-carrier'")), "");
  assert_problems (kit_sketch ("SxLLE", KIT_X ("key-carrier", "")), "exit-unreachable");
  assert_problems (kit_sketch ("S.Lk.E", NULL), "exit-unreachable");
  assert_problems (kit_sketch ("SkLLE", NULL), "exit-unreachable");
}

static void
test_keys_are_carried_between_floors (void)
{
  static const char *const firsts[][2] = { { "SkE", "" },
                                           { "SkLE", "exit-unreachable" },
                                           { "SE#k", "(pickup-unreachable) exit-unreachable" } };

  for (guint i = 0; i < G_N_ELEMENTS (firsts); i++)
    {
      CaveDungeon *dungeon = kit_sketch (firsts[i][0], NULL);

      kit_add_floor (dungeon, "SLE");
      assert_problems (dungeon, firsts[i][1]);
    }
}

static CaveDungeon *
battle (const char *rows, int x, int width)
{
  return kit_with_battle (kit_sketch (rows, KIT_X ("dummy", "")), x, width);
}

/* It is an error only if it keeps the player from every exit. */
static void
test_a_battle_that_could_never_be_won (void)
{
  assert_problems (battle ("ESD...!c", 4, 5), "");
  assert_problems (battle ("ESD...#c", 4, 5), "(enemy-unreachable)");
  assert_problems (battle ("ESD...Dc", 4, 5), "(enemy-unreachable)");
  assert_problems (battle ("SD..E#c", 3, 5), "enemy-unreachable");
  assert_problems (battle ("SD.....DE|#########|####c####", 3, 5), "enemy-unreachable");
  assert_problems (battle ("ESD...!!!!!!!!c", 4, 12), "(enemy-unreachable)");
  assert_problems (battle ("SDcDE", 3, 1), "(enemy-unreachable)");
  assert_problems (kit_with_battle (sealed ("SE!!!!x", 1), 7, 1), "enemy-unreachable");
}

static void
test_an_enemy_must_be_in_range_and_in_the_line_of_fire (void)
{
  g_autofree char *lava = g_strnfill (40, '!');
  g_autofree char *far = g_strconcat ("SE", lava, "x", NULL);
  g_autofree char *far_chaser = g_strconcat ("SE", lava, "..c", NULL);

  assert_problems (sealed (far, 1), "enemy-unreachable");
  assert_problems (sealed (far_chaser, 1), "enemy-unreachable");
  /* A wheel bounces round one corner, and not round many. */
  assert_problems (sealed ("SE!!!!!|##!!!!!|#####!!|#####!x", 1), "(exit-undecided)");
  assert_problems (sealed ("SE!!!!!!!!|#########!|!!!!!!!!!!|!#########|!!!!!!x###", 1),
                   "enemy-unreachable");
  /* It can be shot, but its key stays on the island. */
  assert_problems (kit_sketch ("EL.S!!!!!!!!!x", KIT_X ("key-carrier", "")), "exit-unreachable");
}

/* Gives the first object of a type a table, and returns the dungeon. */
static CaveDungeon *
with_loot (const char *rows, CaveObjectType type, const char *table)
{
  CaveDungeon *dungeon =
    kit_sketch (rows, "'enemy_kinds': {'x': {'based_on': 'dummy', 'loot': 'key'}}, 'loot_tables': {"
                      "'key': {'entries': [{'item': 'key'}]}, "
                      "'deep': {'entries': [{'item': 'key', 'min_depth': 2}, {'item': 'coin'}]}, "
                      "'never': {'entries': [{'item': 'key', 'weight': 0}]}}");

  cave_floor_find (cave_dungeon_floor (dungeon, 1), type)->loot = g_intern_string (table);
  return dungeon;
}

static void
test_only_tables_that_are_rolled_give_keys (void)
{
  static const char *const firsts[][2] = {
    { "'spawning': {'pickup_loot': 'key', 'pickup_every': 1}, 'generator': {}", "" },
    { "'spawning': {'pickup_loot': 'key'}, 'generator': {}", "exit-unreachable" },
    { "'spawning': {'pickup_loot': 'key', 'pickup_every': 1, 'pickup_limit': 0}, 'generator': {}",
      "exit-unreachable" },
    { "'spawning': {'enemy_kind': 'key-carrier'}, 'generator': {}", "exit-unreachable" },
    { "'generator': {'enemy_loot': 'key', 'enemies': 1}", "" },
    { "'generator': {'enemy_loot': 'key', 'pickup_loot': 'key'}", "exit-unreachable" },
  };
  CaveDungeon *deeper = with_loot ("SBLE", CAVE_OBJECT_COVER, "deep");

  cave_dungeon_floor (deeper, 1)->depth = 2;
  assert_problems (deeper, "");
  assert_problems (with_loot ("SBLE", CAVE_OBJECT_COVER, "deep"), "exit-unreachable");
  assert_problems (with_loot ("SBLE", CAVE_OBJECT_COVER, "never"), "exit-unreachable");
  assert_problems (with_loot ("SxLE", CAVE_OBJECT_ENEMY, NULL), "");
  assert_problems (with_loot ("SxLE", CAVE_OBJECT_ENEMY, "upgrades"), "exit-unreachable");

  for (guint i = 0; i < G_N_ELEMENTS (firsts); i++)
    {
      g_autofree char *members = g_strdup_printf (
        "'loot_tables': {'key': {'entries': [{'item': 'key'}]}}, 'floors': [{%s}]", firsts[i][0]);
      CaveDungeon *dungeon = kit_dungeon (members);

      kit_add_floor (dungeon, "SLE");
      assert_problems (dungeon, firsts[i][1]);
    }
}

/* The last floor's stand sells a key. `first` may be NULL. */
static CaveDungeon *
shop (const char *first, const char *last, int price)
{
  CaveDungeon *dungeon = kit_sketch (first != NULL ? first : last, NULL);
  CaveFloor *floor =
    first != NULL ? kit_add_floor (dungeon, last) : cave_dungeon_floor (dungeon, 1);
  CaveObject *stand = cave_floor_find (floor, CAVE_OBJECT_STAND);

  stand->item = g_intern_string ("key");
  stand->price = price;
  return dungeon;
}

static void
test_a_key_for_sale_must_be_paid_for (void)
{
  assert_problems (shop (NULL, "Soo$.LE", 2), "");
  assert_problems (shop (NULL, "So$.LoE", 2), "exit-unreachable");
  assert_problems (shop ("SCE", "S$.LE", 50), "");
  assert_problems (shop ("SCE", "S$.LE", 51), "exit-unreachable");
  assert_problems (shop ("SKE", "S$.LE", 50), "exit-unreachable");
  /* Only the prospector is paid for a kill. */
  assert_problems (shop ("ScE", "Sc$.LE", 2), "(exit-undecided)");
  /* Use goes to the stand, and never to the door. */
  assert_problems (shop (NULL, "Sk$LE", 2), "(exit-undecided)");
}

/* `before` and `after` lie on either side of a corridor of spikes. */
static CaveDungeon *
spiked (const char *before, gsize length, const char *after)
{
  g_autofree char *spikes = g_strnfill (length, '^');
  g_autofree char *row = g_strconcat (before, spikes, after, NULL);

  return kit_sketch (row, NULL);
}

static CaveDungeon *
from_the_side (CaveDungeon *dungeon)
{
  cave_dungeon_floor (dungeon, 1)->view = CAVE_VIEW_SIDE;
  return dungeon;
}

static gboolean
survives_a_sprint (CaveDungeon *dungeon)
{
  g_autoptr (CaveRun) run = kit_start (dungeon);

  kit_hold (run, kit_press (1, 0, CAVE_BUTTON_DASH), 10 * CAVE_TICK_RATE);
  return cave_run_status (run) == CAVE_RUN_WON;
}

static void
test_an_only_route_that_kills (void)
{
  g_assert_true (survives_a_sprint (spiked ("S", 36, "E")));
  assert_problems (spiked ("S", 36, "E"), "");
  g_assert_false (survives_a_sprint (spiked ("S", 42, "E")));
  assert_problems (spiked ("S", 42, "E"), "(deadly-route)");
  assert_problems (spiked ("Sb", 42, "E"), "");
  assert_problems (spiked ("S", 42, "bE"), "(deadly-route)");
  assert_problems (from_the_side (spiked ("S", 42, "E")), "(deadly-route)");
  assert_problems (spiked ("ELS", 15, "k"), "");
  assert_problems (spiked ("ELS", 30, "k"), "(deadly-route)");
}

static void
test_slips_are_warnings (void)
{
  static const CaveCell stop = { 1, 1 };
  CaveDungeon *sign = kit_sketch ("S.E", NULL);
  CaveDungeon *chest = with_loot ("SCE", CAVE_OBJECT_CHEST, "never");
  CaveDungeon *patrol = kit_with_battle (kit_sketch ("SD..x.DE", KIT_X ("key-carrier", "")), 3, 4);

  cave_floor_add (cave_dungeon_floor (sign, 1), CAVE_OBJECT_SIGN, cave_cell (2, 1));
  assert_problems (sign, "(sign-empty)");
  cave_floor_find (cave_dungeon_floor (chest, 1), CAVE_OBJECT_CHEST)->coins = 0;
  assert_problems (chest, "(chest-empty)");
  cave_floor_find (cave_dungeon_floor (patrol, 1), CAVE_OBJECT_ENEMY)->route =
    cave_route_new (&stop, 1);
  assert_problems (patrol, "(route-elsewhere)");
  assert_problems (kit_sketch ("SE#h", NULL), "(pickup-unreachable)");
  assert_problems (battle ("SD..x..E", 3, 4), "(room-gap)");
}

static void
test_odd_rooms_waves_and_routes (void)
{
  assert_problems (kit_with_battle (kit_sketch ("S.E", NULL), 2, 9), "(room-outside)");
  assert_problems (kit_with_battle (kit_with_battle (kit_sketch ("S.E", NULL), 1, 2), 2, 2),
                   "(rooms-overlap)");
  assert_problems (kit_sketch ("S2E", KIT_X ("dummy", "")), "(wave-unused)");
  assert_problems (kit_sketch ("SE", KIT_X ("splitter", ", 'splits_into': 'x'")), "kind-cycle");
  assert_problems (
    kit_dungeon ("'floors': [{'objects': [{'type': 'spawn', 'x': 1, 'y': 1}, {'type': 'exit', 'x': "
                 "2, 'y': 1}, {'type': 'rack', 'weapon': 'spoon', 'x': 3, 'y': 1}, {'type': "
                 "'enemy', 'x': 4, 'y': 1, 'route': [[0, 0]]}]}]"),
    "unknown-name (route-unused) (route-blocked)");
}

static void
test_a_key_must_be_there_to_be_had (void)
{
  static const char *const cases[][2] = { { "SKLE", "exit-unreachable" },
                                          { "SKkLLE", "(key-wasted)" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      CaveDungeon *dungeon = kit_sketch (
        cases[i][0], "'loot_tables': {'keys': {'entries': [{'item': 'key', 'count': 2}]}}");

      cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_CHEST)->loot =
        g_intern_string ("keys");
      assert_problems (dungeon, cases[i][1]);
    }

  assert_problems (kit_dungeon ("'floors': [{'generator': {'type': 'rooms', 'carrier': 'dummy'}}]"),
                   "generator-unmet");
}

/* Floors of test-truth.c's sort on which one detail of the rules decides. */
static void
test_close_calls (void)
{
  static const char *const cases[][2] = {
    { "waiting-keeper-falls.json", "(deadly-fall)" },
    { "jump-off-cover.json", "(exit-undecided)" },
    { "tight-doorstep.json", "(exit-undecided) (enemy-unreachable)" },
    { "cover-used-twice.json", "(exit-undecided) (wave-unused)" },
    { "cover-used-twice-for-a-key.json", "(exit-undecided)" },
    { "ledge-just-too-high.json", "(dead-end)" },
    { "key-over-a-high-ledge.json", "(exit-undecided) (chest-empty)" },
    { "shot-through-a-far-door.json", "(exit-undecided) (pickup-unreachable)" },
    { "one-way-dash-to-a-kill.json", "(dead-end) (exit-undecided) (chest-empty)" },
    { "scramble-up-a-wall.json", "(exit-undecided)" },
    { "dash-over-the-exit.json", "(exit-undecided)" },
    { "dash-round-a-corner.json", "(exit-undecided)" },
    { "enemy-leaps-into-lava.json", "(exit-undecided)" },
    { "air-jumps-up-a-wall.json", "(exit-undecided) (deadly-fall)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_problems (
      cave_dungeon_load (
        g_test_get_filename (G_TEST_DIST, "data", "close-calls", cases[i][0], NULL), NULL, NULL),
      cases[i][1]);
}

static void
test_an_abandoned_check_searches_no_floor (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S#E", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GPtrArray) whole = NULL;
  g_autoptr (GPtrArray) abandoned = NULL;

  g_cancellable_push_current (cancellable);
  whole = cave_check_dungeon (dungeon);
  g_cancellable_cancel (cancellable);
  abandoned = cave_check_dungeon (dungeon);
  g_cancellable_pop_current (cancellable);
  g_assert_cmpuint (whole->len, ==, 1);
  g_assert_cmpuint (abandoned->len, ==, 0);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_sound_dungeons_have_none);
  KIT_ADD (test_spawns_and_exits);
  KIT_ADD (test_a_dash_crosses_narrow_lava);
  KIT_ADD (test_a_seal_that_can_never_break);
  KIT_ADD (test_only_what_a_dungeon_offers_widens_its_reach);
  KIT_ADD (test_a_magnet_may_draw_a_key_over_lava);
  KIT_ADD (test_names_and_cycles);
  KIT_ADD (test_shipped_campaigns_have_none);
  KIT_ADD (test_keys_are_counted_against_doors);
  KIT_ADD (test_keys_are_carried_between_floors);
  KIT_ADD (test_a_battle_that_could_never_be_won);
  KIT_ADD (test_an_enemy_must_be_in_range_and_in_the_line_of_fire);
  KIT_ADD (test_only_tables_that_are_rolled_give_keys);
  KIT_ADD (test_a_key_for_sale_must_be_paid_for);
  KIT_ADD (test_an_only_route_that_kills);
  KIT_ADD (test_slips_are_warnings);
  KIT_ADD (test_odd_rooms_waves_and_routes);
  KIT_ADD (test_a_key_must_be_there_to_be_had);
  KIT_ADD (test_close_calls);
  KIT_ADD (test_an_abandoned_check_searches_no_floor);
  return g_test_run ();
}
