/* How two players help each other up, share offers, and are kept together. */
#include "pairs.h"
#include "sim/wares.h"
#include "wires.h"

#define STILL PAIRS_STILL
#define USE kit_press (0, 0, CAVE_BUTTON_USE)

static double
gap (const CaveRun *run)
{
  return cave_vec_length (cave_vec_sub (first (run)->body.position, second (run)->body.position));
}

static void
walk_into_lava (CaveRun *run)
{
  while (!cave_player_is_down (second (run)) && run->tick < 600)
    pairs_hold (run, STILL, kit_move (1, 0), 1);

  g_assert_true (cave_player_is_down (second (run)));
}

static void
test_they_begin_side_by_side_but_not_on_anything (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      g_autoptr (CaveRun) roomy = pairs_start (kit_sketch ("!S..E", NULL), view);
      g_autoptr (CaveRun) cramped = pairs_start (kit_sketch ("!SE", NULL), view);

      kit_assert_near (second (roomy)->body.position.x, 3.5);
      kit_assert_near (gap (cramped), 0);
    }
}

static void
test_one_who_falls_in_lava_lies_at_its_edge_and_is_helped_up (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      g_autoptr (CaveRun) run = pairs_start (kit_sketch ("S.....!#E", NULL), view);

      walk_into_lava (run);
      kit_assert_near (second (run)->body.position.x, 6.5);
      pairs_hold (run, STILL, STILL, 600);
      g_assert_true (cave_player_is_down (second (run)));

      pairs_hold (run, kit_move (1, 0), STILL, 42);
      pairs_hold (run, STILL, STILL, 60);
      g_assert_cmpfloat_with_epsilon (cave_player_helped_share (second (run)), 0.55, 0.1);
      pairs_assert_survives_a_save (run);

      pairs_hold (run, STILL, STILL, 60);
      kit_assert_near (second (run)->hero.health, 30);
      kit_assert_near (first (run)->hero.health, 100);
    }
}

static void
test_after_a_checkpoint_one_gets_up_alone_and_two_go_back (void)
{
  g_autoptr (CaveRun) run = pairs_start (kit_sketch ("FS.......!#E", NULL), CAVE_VIEW_TOP_DOWN);

  walk_into_lava (run);
  pairs_hold (run, STILL, STILL, 230);
  g_assert_true (cave_player_is_down (second (run)));
  pairs_hold (run, STILL, STILL, 20);
  kit_assert_near (second (run)->hero.health, 30);
  kit_assert_near (second (run)->body.position.x, 9.5);

  pairs_hold (run, kit_move (1, 0), kit_move (1, 0), 85);
  g_assert_true (cave_player_is_down (first (run)) && cave_player_is_down (second (run)));
  pairs_assert_survives_a_save (run);
  pairs_hold (run, STILL, STILL, 60);
  CAVE_FOREACH_PLAYER (player, run->world)
    {
      kit_assert_near (player->body.position.x, 1.5);
      kit_assert_near (player->hero.health, 100);
    }
}

static void
test_a_battle_brings_the_partner_in_and_its_win_helps_them_up (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      g_autoptr (CaveRun) run = pairs_start (
        kit_with_battle (kit_sketch ("S.....D........xD.E", KIT_X ("dummy", ", 'health': 100")), 8,
                         9),
        view);
      const CaveZone *room = &run->world->zones.at[0];

      kit_assert_near (run->world->enemies.at[0].health, 230);
      second (run)->hero.health = 0;
      pairs_hold (run, kit_move (1, 0), STILL, 120);
      g_assert_true (cave_player_battle (run->world, first (run)) == room);
      g_assert_true (cave_player_battle (run->world, second (run)) == room);
      g_assert_true (cave_player_is_down (second (run)));

      while (room->battle == CAVE_BATTLE_ON && run->tick < 1000)
        pairs_hold (run, kit_fire (1, 0), STILL, 1);

      kit_assert_near (second (run)->hero.health, 30);
    }
}

static void
test_one_who_stands_in_the_doorway_does_not_put_a_battle_off (void)
{
  g_autoptr (CaveRun) run = pairs_start (
    kit_with_battle (kit_sketch ("S.D......xD.E", KIT_X ("dummy", "")), 4, 7), CAVE_VIEW_TOP_DOWN);

  pairs_hold (run, STILL, kit_move (1, 0), 10);
  g_assert_cmpint (cave_cell_at (second (run)->body.position).x, ==, 3);
  pairs_hold (run, kit_move (1, 0), STILL, 45);
  g_assert_cmpint (run->world->zones.at[0].battle, ==, CAVE_BATTLE_ON);
  g_assert_cmpfloat (second (run)->body.position.x, >, 4);
}

static void
test_a_teleporter_and_a_one_way_door_bring_the_partner (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      g_autoptr (CaveRun) sent =
        pairs_start (wires_sketch (".S....t#!u..#E", "t", "'type': 'teleporter', 'to': 'u'", "u",
                                   "'type': 'relay', 'id': 'u'", NULL),
                     view);
      g_autoptr (CaveRun) let_through = pairs_start (
        wires_sketch (".S....t....#E", "t", "'type': 'door', 'one_way': 'right'", NULL), view);

      pairs_hold (sent, kit_move (1, 0), STILL, 90);
      g_assert_cmpfloat (second (sent)->body.position.x, >, 10);
      kit_assert_near (second (sent)->hero.health, 100);

      pairs_hold (let_through, kit_move (1, 0), STILL, 90);
      g_assert_cmpfloat (second (let_through)->body.position.x, >, 8);
    }
}

#define TEN ".........."

static void
test_the_one_who_stays_behind_floats_to_the_one_who_goes_on (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    for (int goer = 0; goer < 2; goer++)
      {
        g_autoptr (CaveRun) run = pairs_start (kit_sketch (".S" TEN TEN TEN TEN "#E", NULL), view);
        CaveCommand commands[2] = { 0 };
        int floated = 0;

        commands[goer] = kit_move (1, 0);
        for (int tick = 0; tick < 450; tick++)
          {
            cave_run_step (run, commands);
            g_assert_cmpfloat (gap (run), <=, cave_pair_span (run->world).x);
            g_assert_false (cave_player_is_floating (&run->world->players.at[goer]));
            floated += cave_player_is_floating (&run->world->players.at[1 - goer]);
            if (floated == 5)
              pairs_assert_survives_a_save (run);
          }

        g_assert_cmpint (floated, ==, 36);
      }
}

static void
test_a_fall_down_a_climb_does_not_drag_the_other_down (void)
{
  g_autoptr (GString) rows = g_string_new ("E#.S..|#####.");
  g_autoptr (CaveRun) run = NULL;

  for (int i = 0; i < 20; i++)
    g_string_append (rows, "|#####.");

  run = pairs_start (kit_sketch (rows->str, NULL), CAVE_VIEW_SIDE);
  pairs_hold (run, kit_move (1, 0), STILL, 25);
  pairs_hold (run, STILL, STILL, 20);
  g_assert_cmpfloat (first (run)->body.position.y, >, 2.5);
  pairs_hold (run, STILL, STILL, 200);
  g_assert_cmpfloat (first (run)->body.position.y, <, 2);
  g_assert_cmpfloat (second (run)->body.position.y, <, 2);
}

static void
test_holding_use_passes_a_shut_gate_unless_the_dungeon_needs_two (void)
{
  for (int needs_two = 0; needs_two < 2; needs_two++)
    {
      CaveDungeon *dungeon = wires_sketch (".Sp.G.....#E", NULL);
      g_autoptr (CaveRun) run = NULL;

      dungeon->needs_two = needs_two;
      run = pairs_start (dungeon, CAVE_VIEW_TOP_DOWN);
      pairs_hold (run, kit_move (1, 0), STILL, 10);
      pairs_hold (run, STILL, kit_move (1, 0), 100);
      pairs_hold (run, kit_move (-1, 0), STILL, 20);
      g_assert_cmpfloat (second (run)->body.position.x, >, 9);

      pairs_hold (run, USE, STILL, 59);
      g_assert_cmpfloat (first (run)->body.position.x, <, 2);
      pairs_hold (run, USE, STILL, 1);
      g_assert_cmpint (first (run)->body.position.x > 6, ==, !needs_two);
    }
}

static void
test_in_a_dungeon_for_two_both_can_go_back_to_the_start (void)
{
  for (int needs_two = 0; needs_two < 2; needs_two++)
    {
      CaveDungeon *dungeon = kit_sketch ("S........#E", NULL);
      g_autoptr (CaveRun) run = NULL;

      dungeon->needs_two = needs_two;
      run = pairs_start (dungeon, CAVE_VIEW_TOP_DOWN);
      pairs_hold (run, kit_move (1, 0), kit_move (1, 0), 60);
      pairs_hold (run, STILL, kit_press (0, 0, CAVE_BUTTON_RETRY), 1);
      CAVE_FOREACH_PLAYER (player, run->world)
        g_assert_cmpint (player->body.position.x < 2, ==, needs_two);
    }
}

static void
test_no_wall_closes_on_the_fallen_and_no_flood_keeps_them (void)
{
  const char *const patches[] = { "'type': 'patch', 'tile': 'wall', 'when': ['p']",
                                  "'type': 'patch', 'tile': 'lava', 'when': ['p']" };

  for (guint i = 0; i < G_N_ELEMENTS (patches); i++)
    {
      g_autoptr (CaveRun) run =
        pairs_start (wires_sketch ("p..S....t#E", "t", patches[i], NULL), CAVE_VIEW_TOP_DOWN);

      pairs_hold (run, STILL, kit_move (1, 0), 120);
      second (run)->hero.health = 0;
      pairs_hold (run, kit_move (-1, 0), STILL, 60);
      g_assert_false (cave_grid_is (run->world->terrain, cave_cell_at (second (run)->body.position),
                                    CAVE_TILES_UNWALKABLE));
      g_assert_cmpint (gap (run) < 2, ==, i);
    }
}

static void
test_an_exit_takes_the_fallen_along_and_they_get_up (void)
{
  CaveDungeon *dungeon = kit_sketch ("E.....S...!", NULL);
  g_autoptr (CaveRun) run = NULL;

  kit_add_floor (dungeon, "S...E");
  run = pairs_start (dungeon, CAVE_VIEW_TOP_DOWN);
  walk_into_lava (run);
  while (run->floor == 1 && run->tick < 600)
    pairs_hold (run, kit_move (-1, 0), STILL, 1);

  g_assert_cmpint (run->floor, ==, 2);
  kit_assert_near (second (run)->hero.health, 30);
}

static void
test_each_has_one_pick_of_an_offer (void)
{
  g_autoptr (CaveRun) run = pairs_start (
    wires_sketch (".......|S..t..E|.......", "t",
                  "'type': 'offer', 'stock': 'cheeseboard', 'id': 'p', 'choices': 2", NULL),
    CAVE_VIEW_TOP_DOWN);
  const CaveWare *wares = run->world->wares.at;

  pairs_hold (run, STILL, STILL, 1);
  first (run)->body.position = second (run)->body.position = wares[0].position;
  pairs_hold (run, USE, STILL, 1);
  pairs_hold (run, STILL, STILL, 1);
  g_assert_cmpint (first (run)->hero.build.items.count, ==, 1);
  g_assert_true (
    run->world->signals.at[cave_circuit_find_id (run->world->wiring.circuit, g_intern_string ("p"))]
      .is_on);
  g_assert_cmpint (cave_ware_refusal (run->world, first (run), &wares[1]), ==, CAVE_REFUSAL_PICKED);
  pairs_assert_survives_a_save (run);

  pairs_hold (run, USE, USE, 1);
  g_assert_cmpint (first (run)->hero.build.items.at[0].count, ==, 1);
  g_assert_cmpint (second (run)->hero.build.items.count, ==, 1);
  g_assert_false (cave_ware_is_usable (run->world, &wares[1]));
}

static gboolean
has_just_floated (const CavePlayer *player)
{
  return player->pair.float_left >= cave_time (CAVE_FLOAT_SECONDS) - CAVE_TICK;
}

static void
assert_nobody_is_badly_placed (const CaveWorld *world)
{
  for (const CaveEvent *event = world->events.at; event < world->events.at + world->events.count;
       event++)
    if (event->type == CAVE_EVENT_BATTLE_BEGAN)
      {
        const CavePlayer *partner = cave_player_partner (world, event->player);

        g_assert_true (partner->zone == event->player->zone || partner->pair.is_summoned ||
                       cave_player_battle (world, event->player) == NULL);
      }
    else if (event->type == CAVE_EVENT_PLAYER_HURT)
      g_assert_true (!cave_player_is_floating (event->player) || has_just_floated (event->player));

  CAVE_FOREACH_PLAYER (player, world)
    if (cave_player_is_up (world, player))
      g_assert_false (
        cave_grid_is (world->terrain, cave_cell_at (player->body.position), CAVE_TILES_SOLID));
}

static void
test_random_pairs_are_never_in_a_wall_or_parted_by_bars (void)
{
  int floats = 0;

  for (int seed = 0; seed < KIT_ROUNDS (400); seed++)
    {
      CaveRandom random = cave_random_new ((guint64) seed, 0);
      CaveView view = seed % 4 == 0 ? CAVE_VIEW_SIDE : CAVE_VIEW_TOP_DOWN;
      g_autoptr (CaveRun) run = pairs_start (wires_random_adventure (&random, view), view);
      CaveCommand commands[2] = { 0 };

      cave_run_stop_recording (run);
      while (run->tick < 2000 && run->world->status == CAVE_WORLD_PLAYING)
        {
          for (int i = 0; i < 2; i++)
            if (cave_random_range (&random, 0, 1) < 0.04)
              commands[i] =
                kit_press (cave_random_range (&random, -1, 1.5), cave_random_range (&random, -1, 1),
                           (int) cave_random_range (&random, 0, 16));

          cave_run_step (run, commands);
          assert_nobody_is_badly_placed (run->world);
          floats += second (run)->pair.float_left == cave_time (CAVE_FLOAT_SECONDS) / 2;
        }
    }

  g_assert_cmpint (floats, >, KIT_ROUNDS (100));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_they_begin_side_by_side_but_not_on_anything);
  KIT_ADD (test_one_who_falls_in_lava_lies_at_its_edge_and_is_helped_up);
  KIT_ADD (test_after_a_checkpoint_one_gets_up_alone_and_two_go_back);
  KIT_ADD (test_a_battle_brings_the_partner_in_and_its_win_helps_them_up);
  KIT_ADD (test_one_who_stands_in_the_doorway_does_not_put_a_battle_off);
  KIT_ADD (test_a_teleporter_and_a_one_way_door_bring_the_partner);
  KIT_ADD (test_the_one_who_stays_behind_floats_to_the_one_who_goes_on);
  KIT_ADD (test_a_fall_down_a_climb_does_not_drag_the_other_down);
  KIT_ADD (test_holding_use_passes_a_shut_gate_unless_the_dungeon_needs_two);
  KIT_ADD (test_in_a_dungeon_for_two_both_can_go_back_to_the_start);
  KIT_ADD (test_no_wall_closes_on_the_fallen_and_no_flood_keeps_them);
  KIT_ADD (test_an_exit_takes_the_fallen_along_and_they_get_up);
  KIT_ADD (test_each_has_one_pick_of_an_offer);
  KIT_ADD (test_random_pairs_are_never_in_a_wall_or_parted_by_bars);
  return g_test_run ();
}
