/* What the check finds on side-view floors. */
#include "analyze/check.h"
#include "analyze/reach/arcs.h"
#include "kit.h"
#include "sim/search/climb.h"

#define TOP 20

/* Takes the dungeon, and returns each problem's code, with a ! after an error's. */
static char *
list_codes (CaveDungeon *dungeon)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  GString *codes = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      g_string_append_printf (codes, "%s%s%s", i > 0 ? " " : "", problem->code,
                              problem->severity > CAVE_SEVERITY_WARNING ? "!" : "");
    }

  cave_record_free (dungeon);
  return g_string_free (codes, FALSE);
}

static void
assert_codes (CaveDungeon *dungeon, const char *expected)
{
  g_autofree char *codes = list_codes (dungeon);

  g_assert_cmpstr (codes, ==, expected);
}

/* Two ledges over a pit, between walls of ice. */
static CaveDungeon *
new_gap (int gap, int rise, double gravity)
{
  CaveDungeon *dungeon = kit_side_sketch ("S", NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  g_free (floor->tiles);
  floor->gravity = gravity;
  floor->tiles = cave_grid_new (gap + 10, TOP + 10, CAVE_TILE_ICE);
  cave_grid_fill (floor->tiles, (CaveArea){ 1, 0, gap + 8, TOP + 10 }, CAVE_TILE_OPEN);
  cave_grid_fill (floor->tiles, (CaveArea){ 1, TOP, 4, 1 }, CAVE_TILE_LEDGE);
  cave_grid_fill (floor->tiles, (CaveArea){ 5 + gap, TOP - rise, 4, 1 }, CAVE_TILE_LEDGE);
  cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell = cave_cell (2, TOP - 1);
  cave_floor_add (floor, CAVE_OBJECT_EXIT, cave_cell (gap + 8, TOP - rise - 1));
  return dungeon;
}

/* The widest gap that the last tick of grace and any timing of the air jump and the dash clear. */
static double
find_longest_jump (int rise, double gravity)
{
  g_autoptr (CaveDungeon) dungeon = new_gap (60, rise, gravity);
  g_autoptr (CaveGrid) terrain = cave_floor_copy_terrain (cave_dungeon_floor (dungeon, 1));
  CavePlatforming platforming = cave_climb_platforming (
    cave_dungeon_floor (dungeon, 1), terrain, cave_catalogue_built_in ()->default_character);
  CaveBody start = { cave_vec (2.5, TOP - 0.5) };
  CaveCommand command = kit_move (1, 0);
  double longest = 0, level = TOP - rise - 0.4;

  while (start.stance.grace_left != CAVE_TICK)
    cave_platforming_step (&platforming, &start, &command);

  for (int jump = 10; jump < 110; jump += 2)
    for (int dash = 10; dash < 160; dash += 3)
      {
        CaveBody player = start;

        for (int tick = 0; player.position.y < TOP + 10; tick++)
          {
            gboolean was_above = player.position.y <= level;

            command.buttons =
              (tick != jump ? CAVE_BUTTON_JUMP : 0) | (tick >= dash ? CAVE_BUTTON_DASH : 0);
            cave_platforming_step (&platforming, &player, &command);

            if (was_above && player.position.y > level)
              longest = MAX (longest, player.position.x + 0.4 - 5);
          }
      }

  return longest;
}

static void
test_the_widest_gap_is_found_to_within_half_a_tile (void)
{
  static const int cases[][2] = { { -8, 50 }, { -3, 50 }, { 0, 50 }, { 3, 50 },
                                  { 5, 50 },  { 0, 25 },  { 8, 25 }, { 0, 110 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      double longest = find_longest_jump (cases[i][0], cases[i][1]);

      assert_codes (new_gap ((int) (longest - 0.5), cases[i][0], cases[i][1]), "");
      assert_codes (new_gap ((int) (longest + 1.3), cases[i][0], cases[i][1]), "exit-unreachable!");
    }
}

/* Stored floors count on these. */
static void
test_no_jump_has_shrunk (void)
{
  assert_codes (new_gap (14, 0, CAVE_DEFAULT_GRAVITY), "");
  assert_codes (new_gap (16, -8, CAVE_DEFAULT_GRAVITY), "");
  assert_codes (new_gap (9, 6, CAVE_DEFAULT_GRAVITY), "");
  assert_codes (new_gap (24, 0, 25), "");
}

static void
test_each_move_counts (void)
{
  static const char *const cases[][2] = {
    /* Up rock, and not up ice. */
    { "*..E|*..#|*..#|*..#|*..#|*..#|*..#|*..#|*..#|*S.#", "" },
    { "*..E|*..*|*..*|*..*|*..*|*..*|*..*|*..*|*..*|*S.*", "exit-unreachable!" },
    /* Down through a ledge. */
    { "S..|---|..E", "" },
    /* Through lava that is thinner than a dash, and again after its cooldown. */
    { "S.!!.!!.E", "" },
    { "S.!!!!..E", "exit-unreachable!" },
    /* A short hop under lava. */
    { "!!!!!!!!!!!!|............|............|S..........E|##!!!!!!!###", "" },
    /* Over cover, and through it. */
    { "*..E|*..*|*..*|*..*|*..*|*..*|*S.*|*BB*", "" },
    { "*..E|*..*|*..*|*..*|*..*|*..*|*S.*|*..*", "exit-unreachable!" },
    { "S.B.E", "" },
    { "k.S.L.E", "" },
    { "..S.LkE", "exit-unreachable!" },
    /* The key falls with its carrier. */
    { "*x*...|*.*...|*.*...|*.*...|*.*...|*.*...|*.*...|*.*###|*S..LE", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i][0]);
      assert_codes (kit_side_sketch (cases[i][0], KIT_X ("key-carrier", "")), cases[i][1]);
    }
}

static void
test_what_starts_over_a_pit_or_lava_is_reported (void)
{
  assert_codes (kit_dig_pit (kit_side_sketch ("S..E|.###", NULL)), "deadly-fall!");
  assert_codes (kit_side_sketch ("S..E|....|!###", NULL), "deadly-fall!");
  assert_codes (kit_side_sketch ("SF.E|#!##", NULL), "deadly-fall!");
  assert_codes (kit_side_sketch ("SF.E|#B##|#!##", NULL), "deadly-fall!");
  assert_codes (kit_side_sketch ("Sc.E|#!##", NULL), "deadly-fall");
  assert_codes (kit_side_sketch ("S..E|-...|!###", NULL), "");
  assert_codes (kit_sketch ("S..E|!###", NULL), "");
}

static void
test_an_object_in_ice_is_in_a_wall_only_from_the_side (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      CaveDungeon *dungeon = kit_sketch ("S.E*", NULL);

      cave_dungeon_floor (dungeon, 1)->view = view;
      cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_TORCH, cave_cell (4, 1));
      cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_TINT, cave_cell (0, 0));
      assert_codes (dungeon, view == CAVE_VIEW_SIDE ? "in-wall!" : "");
    }
}

static void
test_a_search_that_runs_out_says_that_it_cannot_tell (void)
{
  CaveDungeon *dungeon = new_gap (4, 0, CAVE_DEFAULT_GRAVITY);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  g_free (floor->tiles);
  floor->tiles = cave_grid_new_room (CAVE_LONGEST_SIDE, 600);

  for (int y = TOP; y < 599; y += 5)
    cave_grid_fill (floor->tiles, (CaveArea){ 1, y, CAVE_LONGEST_SIDE - 2, 1 }, CAVE_TILE_LEDGE);

  cave_grid_fill (floor->tiles, (CaveArea){ 1000, 0, 1, 600 }, CAVE_TILE_WALL);
  cave_floor_find (floor, CAVE_OBJECT_EXIT)->cell = cave_cell (1010, 598);
  assert_codes (dungeon, "exit-undecided");
}

static CaveClimb *
search_all (const CaveFloor *floor, CaveFlood *flood, gint64 *budget)
{
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  CaveCell spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell;
  CaveClimb *climb;

  cave_flood_start (flood, spawn);
  climb =
    cave_climb_new_at_spawn (floor, cave_catalogue_built_in ()->default_character, flood, budget);

  while (cave_climb_advance (climb))
    continue;

  do
    {
      g_array_set_size (wanted, 0);

      CAVE_FOREACH_CELL (cell, cave_grid_area (floor->tiles))
        if (!cave_flood_has (flood, cell) &&
            !cave_grid_is (flood->grid, cell, CAVE_TILES_UNWALKABLE) &&
            cave_grid_is (flood->grid, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING))
          g_array_append_val (wanted, cell);
    }
  while (cave_climb_look_closer (climb, wanted));

  return climb;
}

static void
assert_route_leads_there (const CaveDungeon *dungeon, const CaveClimb *climb, CaveCell cell)
{
  g_autoptr (GArray) route = cave_climb_route (climb, cell);
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, 1, NULL);

  for (guint i = 0; i < route->len; i++)
    cave_run_step (run, &g_array_index (route, CaveCommand, i));

  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);
  g_assert_true (cave_cell_equal (cave_cell_at (run->world->players.at[0].body.position), cell));
}

/* Random play, again and again from wherever it has stood. Returns how many tiles that was. */
static guint
assert_play_finds_no_more (const CaveFloor *floor, const CaveFlood *flood, CaveRandom *random)
{
  CavePlatforming platforming =
    cave_climb_platforming (floor, flood->grid, cave_catalogue_built_in ()->default_character);
  g_autoptr (GArray) starts = g_array_new (FALSE, FALSE, sizeof (CaveBody));
  g_autofree gboolean *has_stood = g_new0 (gboolean, cave_grid_count (flood->grid));

  g_array_append_val (starts, ((CaveBody){ cave_cell_centre (flood->reached[0]) }));

  for (int round = 0; round < 2000; round++)
    {
      CaveBody player =
        g_array_index (starts, CaveBody, cave_random_below (random, (int) starts->len));
      CaveCommand command = { 0 };

      for (int tick = 0;
           tick < 150 && (player.dash_left > 0 ||
                          !cave_physics_is_deadly (&platforming.physics, player.position));
           tick++)
        {
          CaveCell cell = cave_cell_at (player.position);

          if (player.stance.is_grounded && player.dash_left == 0 &&
              !has_stood[cave_grid_index (flood->grid, cell)])
            {
              g_assert_true (cave_flood_has (flood, cell));
              has_stood[cave_grid_index (flood->grid, cell)] = TRUE;
              g_array_append_val (starts, player);
            }

          kit_fidget (&command, random);
          cave_platforming_step (&platforming, &player, &command);
        }
    }

  return starts->len;
}

static void
test_the_search_and_the_game_agree_on_random_floors (void)
{
  CaveRandom random = cave_random_new (2, 0);
  guint footholds = 0;

  for (int i = 0; i < KIT_ROUNDS (25); i++)
    {
      g_autoptr (CaveDungeon) dungeon = kit_random_side (&random, 40, 24);
      const CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
      g_autoptr (CaveGrid) terrain = cave_floor_copy_terrain (floor);
      g_autoptr (CaveFlood) flood = cave_flood_new (terrain);
      gint64 budget = G_MAXINT64;
      g_autoptr (CaveClimb) climb = search_all (floor, flood, &budget);

      for (int j = flood->n_reached - 1; j > 0; j -= 40)
        assert_route_leads_there (dungeon, climb, flood->reached[j]);

      footholds += assert_play_finds_no_more (floor, flood, &random);
    }

  g_assert_cmpuint (footholds, >, KIT_ROUNDS (1000));
}

static void
test_arcs_show_each_kind_of_jump (void)
{
  g_autoptr (CaveDungeon) dungeon = new_gap (6, 0, CAVE_DEFAULT_GRAVITY);
  const CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  g_autoptr (CaveGrid) terrain = cave_floor_copy_terrain (floor);
  CaveCell start = { 4, TOP - 3 }, on_ledge = { 4, TOP }, in_wall = { 0, 5 };
  CaveArc arcs[CAVE_N_ARC_KINDS];

  g_assert_false (cave_arc_find_start (floor, &in_wall));
  g_assert_true (cave_arc_find_start (floor, &on_ledge));
  g_assert_true (cave_arc_find_start (floor, &start));
  g_assert_cmpint (start.y, ==, TOP - 1);
  g_assert_cmpint (on_ledge.y, ==, TOP - 1);

  for (CaveArcKind kind = 0; kind < CAVE_N_ARC_KINDS; kind++)
    {
      cave_arc_trace (&arcs[kind], floor, terrain, cave_catalogue_built_in ()->default_character,
                      start, 1, kind);
      g_assert_cmpint (arcs[kind].is_deadly, ==, kind == CAVE_ARC_SINGLE);
    }

  kit_assert_near (arcs[CAVE_ARC_DOUBLE].points[arcs[CAVE_ARC_DOUBLE].count - 1].y, TOP - 0.4);
  g_assert_cmpfloat (arcs[CAVE_ARC_DASH].points[arcs[CAVE_ARC_DASH].count - 1].x, >,
                     arcs[CAVE_ARC_DOUBLE].points[arcs[CAVE_ARC_DOUBLE].count - 1].x + 1);
}

static void
test_an_enemy_counts_where_it_ends_up (void)
{
  static const CaveCell stop = { 4, 12 };
  static const char shelf[] =
    "*.x..*..|*--..*..|*....*..|*....*..|"
    "*....*..|*....*..|*....*..|*....*..|*....*..|*....*..|*....*##|*S...L.E";
  CaveDungeon *routed = kit_side_sketch (shelf, KIT_X ("key-carrier", ""));
  CaveDungeon *battle = kit_side_sketch ("SD...x.DE|#####D###|#####.###", KIT_X ("dummy", ""));
  CaveDungeon *well = kit_side_sketch ("SD...x.DE|#####.###|#####!###", KIT_X ("dummy", ""));

  cave_floor_find (cave_dungeon_floor (routed, 1), CAVE_OBJECT_ENEMY)->route =
    cave_route_new (&stop, 1);
  assert_codes (routed, "exit-undecided");
  assert_codes (kit_side_sketch (shelf, KIT_X ("dummy", ", 'carries': 'key'")),
                "exit-unreachable!");
  assert_codes (kit_side_sketch (shelf, KIT_X ("chaser", ", 'carries': 'key'")), "exit-undecided");

  /* It stands on the room's door in the one, and dies in the other. */
  g_ptr_array_add (cave_dungeon_floor (battle, 1)->rooms,
                   cave_room_new (CAVE_ROOM_BATTLE, (CaveArea){ 3, 1, 5, 1 }));
  g_ptr_array_add (cave_dungeon_floor (well, 1)->rooms,
                   cave_room_new (CAVE_ROOM_BATTLE, (CaveArea){ 3, 1, 5, 1 }));
  assert_codes (battle, "");
  assert_codes (well, "room-gap deadly-fall");
}

/* `top` is a corridor over a shaft of ice, under its fifth tile, that has `bottom` at its foot. */
static CaveDungeon *
new_hole (const char *top, const char *bottom)
{
  g_autoptr (GString) rows = g_string_new (top);

  for (int i = 0; i < 10; i++)
    g_string_append (rows, "|###*.*######");

  g_string_append_printf (rows, "|%s", bottom);
  return kit_side_sketch (rows->str, KIT_X ("dummy", ""));
}

static void
test_a_hole_with_no_way_back (void)
{
  static const char *const cases[][3] = {
    { "S..........E", "###*.*######", "dead-end" },
    { "SF.........E", "###*.*######", "" },
    { "S.......F..E", "###*.*######", "dead-end" },
    { "SF.........E", "###*F*######", "dead-end" },
    { "S.......L..E", "###*k*######", "exit-unreachable!" },
    { "SF......L..E", "###*k*######", "" },
    /* The way on is down, and the key is easily left behind. */
    { "S..........k", "###*....L..E", "dead-end" },
    { "S.k.........", "###*....L..E", "" },
    { "SF.........k", "###*....L..E", "" },
    { "SF.........k", "###*..F.L..E", "dead-end" },
  };
  CaveDungeon *two_floors = new_hole ("S..........E", "###*k*######");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s over %s", cases[i][0], cases[i][1]);
      assert_codes (new_hole (cases[i][0], cases[i][1]), cases[i][2]);
    }

  kit_add_floor (two_floors, "SLE");
  assert_codes (two_floors, "dead-end exit-unreachable!");
}

static void
test_speed_may_clear_a_gap (void)
{
  CaveDungeon *dungeon = new_gap (16, 0, CAVE_DEFAULT_GRAVITY);

  for (int x = 3; x <= 4; x++)
    cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_PICKUP, cave_cell (x, TOP - 1))
      ->item = g_intern_string ("speed");

  assert_codes (dungeon, "exit-undecided");
  assert_codes (new_gap (16, 0, CAVE_DEFAULT_GRAVITY), "exit-unreachable!");
}

static void
test_a_fight_may_hurry_the_rat_over_a_gap (void)
{
  CaveDungeon *dungeon = new_gap (16, 0, CAVE_DEFAULT_GRAVITY);

  cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_ENEMY, cave_cell (3, TOP - 1));
  assert_codes (dungeon, "exit-undecided");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_widest_gap_is_found_to_within_half_a_tile);
  KIT_ADD (test_no_jump_has_shrunk);
  KIT_ADD (test_each_move_counts);
  KIT_ADD (test_what_starts_over_a_pit_or_lava_is_reported);
  KIT_ADD (test_an_object_in_ice_is_in_a_wall_only_from_the_side);
  KIT_ADD (test_a_search_that_runs_out_says_that_it_cannot_tell);
  KIT_ADD (test_the_search_and_the_game_agree_on_random_floors);
  KIT_ADD (test_arcs_show_each_kind_of_jump);
  KIT_ADD (test_an_enemy_counts_where_it_ends_up);
  KIT_ADD (test_a_hole_with_no_way_back);
  KIT_ADD (test_speed_may_clear_a_gap);
  KIT_ADD (test_a_fight_may_hurry_the_rat_over_a_gap);
  return g_test_run ();
}
