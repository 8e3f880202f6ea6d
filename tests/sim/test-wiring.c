/* Sources, wires and what they work, in play. */

#include "allocations.h"
#include "run/save.h"
#include "sim/props.h"
#include "wires.h"

#define SECOND CAVE_TICK_RATE
/* At the caver's speed. */
#define TILE 10

static gboolean
is_on (const CaveRun *run, const char *id)
{
  return cave_world_id_is_on (run->world, id);
}

static CaveTile
tile_at (const CaveRun *run, int x)
{
  return cave_grid_get (run->world->terrain, cave_cell (x, 1));
}

static int
column (const CaveRun *run)
{
  return cave_cell_at (run->world->players.at[0].body.position).x;
}

static void
walk (CaveRun *run, int tiles)
{
  kit_hold (run, kit_move (tiles > 0 ? 1 : -1, 0), abs (tiles) * TILE);
}

static void
press (CaveRun *run)
{
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_USE), 1);
  kit_wait (run, 1);
}

static void
a_lever_turns_over_once_for_a_press (void)
{
  g_autoptr (CaveRun) run = kit_start (wires_sketch ("Sa..A.N.E", NULL));

  g_assert_cmpint (tile_at (run, 5), ==, CAVE_TILE_WALL);
  g_assert_cmpint (tile_at (run, 7), ==, CAVE_TILE_OPEN);
  walk (run, 1);
  kit_hold (run, kit_press (0, 0, CAVE_BUTTON_USE), SECOND);
  g_assert_cmpint (tile_at (run, 5), ==, CAVE_TILE_OPEN);
  g_assert_cmpint (tile_at (run, 7), ==, CAVE_TILE_WALL);

  kit_wait (run, 1);
  press (run);
  g_assert_false (is_on (run, "a"));
  g_assert_cmpint (tile_at (run, 5), ==, CAVE_TILE_WALL);
}

static void
a_lever_may_stay_or_spring_back (void)
{
  g_autoptr (CaveRun) once =
    kit_start (wires_sketch ("Sa.E", "a", "'type': 'lever', 'id': 'a', 'once': true", NULL));
  g_autoptr (CaveRun) sprung =
    kit_start (wires_sketch ("Sa.E", "a", "'type': 'lever', 'id': 'a', 'on_for': 1", NULL));

  walk (once, 1);
  press (once);
  press (once);
  g_assert_true (is_on (once, "a"));

  walk (sprung, 1);
  press (sprung);
  kit_wait (sprung, SECOND - 3);
  g_assert_true (is_on (sprung, "a"));
  kit_wait (sprung, 1);
  g_assert_false (is_on (sprung, "a"));
}

static void
needs_counts_the_wires (void)
{
  g_autoptr (CaveRun) run = kit_start (wires_sketch (
    "Sa.b.p.123E", "1", "'type': 'relay', 'id': 'any', 'when': ['a', 'b', 'p'], 'needs': 'any'",
    "2", "'type': 'relay', 'id': 'two', 'when': ['a', 'b', 'p'], 'needs': '2'", "3",
    "'type': 'relay', 'id': 'all', 'when': ['a', 'b', 'p']", NULL));
  g_autofree char *text = kit_text_of (run->dungeon);

  kit_assert_contains (text, "\"needs\": \"any\"");
  for (int count = 1; count <= 3; count++)
    {
      walk (run, count == 1 ? 1 : 2);
      press (run);
      g_assert_cmpint (is_on (run, "any") + is_on (run, "two") + is_on (run, "all"), ==, count);
    }
}

static void
delay_hold_and_latch_shape_a_signal (void)
{
  g_autoptr (CaveRun) run = kit_start (wires_sketch (
    "Sp..123E", "1", "'type': 'relay', 'id': 'late', 'when': ['p'], 'delay': 1, 'hold': 0.5", "2",
    "'type': 'relay', 'id': 'held', 'when': ['p'], 'hold': 2", "3",
    "'type': 'relay', 'id': 'kept', 'when': ['p'], 'latch': true", NULL));
  int late = 0, held = 0, pressed = 0, first_late = 0;

  for (int tick = 0; tick < 5 * SECOND; tick++)
    {
      kit_hold (run, kit_move (tick < 2 * TILE, 0), 1);
      first_late += pressed > 0 && late == 0;
      pressed += is_on (run, "p");
      late += is_on (run, "late");
      held += is_on (run, "held");
    }

  g_assert_cmpint (pressed, ==, TILE);
  g_assert_cmpint (first_late, ==, SECOND);
  g_assert_cmpint (late, ==, SECOND / 2 + 1);
  g_assert_cmpint (held, ==, TILE + 2 * SECOND);
  g_assert_true (is_on (run, "kept"));
}

static void
a_timer_takes_turns (void)
{
  g_autoptr (CaveRun) run = kit_start (
    wires_sketch ("St.E", "t", "'type': 'timer', 'id': 't', 'every': 2, 'on_for': 0.5", NULL));

  for (int tick = 0; tick < 5 * SECOND; tick++, kit_wait (run, 1))
    g_assert_cmpint (is_on (run, "t"), ==, tick % (2 * SECOND) < SECOND / 2);
}

static void
a_loop_of_relays_goes_one_step_in_a_tick (void)
{
  g_autoptr (CaveRun) run = kit_start (
    wires_sketch ("S12.E", "1", "'type': 'relay', 'id': 'r', 'when': ['q'], 'invert': true", "2",
                  "'type': 'relay', 'id': 'q', 'when': ['r']", NULL));

  for (int tick = 0; tick < 9; tick++)
    {
      gboolean r = is_on (run, "r"), q = is_on (run, "q");

      kit_wait (run, 1);
      g_assert_cmpint (is_on (run, "r"), ==, !q);
      g_assert_cmpint (is_on (run, "q"), ==, r);
    }
}

static void
nothing_appears_for_a_signal_that_has_not_settled (void)
{
  g_autoptr (CaveRun) run = kit_start (
    wires_sketch ("Sa1.2E", "1", "'type': 'relay', 'id': 'r', 'when': ['a'], 'invert': true", "2",
                  "'type': 'enemy', 'kind': 'dummy', 'when': ['r'], 'invert': true", NULL));

  kit_wait (run, SECOND);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
}

static void
a_gate_waits_for_a_player_and_moves_an_enemy (void)
{
  g_autoptr (CaveRun) run =
    kit_start (wires_sketch ("SpG..G1.E", "1", "'type': 'enemy', 'kind': 'dummy'", NULL));
  CaveEnemy *enemy = run->world->enemies.at;

  walk (run, 1);
  enemy->position = cave_vec (6.7, 1.5);
  walk (run, 1);
  kit_wait (run, SECOND);
  g_assert_cmpint (tile_at (run, 3), ==, CAVE_TILE_OPEN);
  g_assert_cmpint (tile_at (run, 6), ==, CAVE_TILE_WALL);
  kit_assert_near (enemy->position.x, 7.5);

  walk (run, 1);
  g_assert_cmpint (tile_at (run, 3), ==, CAVE_TILE_WALL);
}

static void
an_enemy_does_not_arrive_in_a_wall (void)
{
  CaveDungeon *dungeon = wires_sketch (
    "Sp..1.E", "1", "'type': 'enemy', 'kind': 'dummy', 'when': ['p'], 'invert': true, 'delay': 0.1",
    NULL);
  g_autoptr (CaveRun) run = NULL;

  wires_add (cave_dungeon_floor (dungeon, 1), cave_cell (5, 1),
             "'type': 'patch', 'tile': 'wall', 'when': ['p'], 'invert': true");
  run = kit_start (dungeon);
  kit_wait (run, 5 * SECOND);
  g_assert_cmpint (run->world->enemies.count, ==, 1);
  g_assert_cmpint (run->world->enemies.at->act, ==, CAVE_ACT_ARRIVING);

  walk (run, 1);
  kit_wait (run, 2);
  g_assert_cmpint (run->world->enemies.at->act, ==, CAVE_ACT_NONE);
}

static void
a_patch_bridges_a_pit (void)
{
  for (int pulls = 0; pulls < 2; pulls++)
    {
      CaveDungeon *dungeon =
        wires_sketch ("Sa.1....E", "1", "'type': 'patch', 'width': 4, 'when': ['a']", NULL);
      g_autoptr (CaveRun) run = NULL;

      wires_add (cave_dungeon_floor (dungeon, 1), cave_cell (4, 1), "'type': 'pit', 'width': 4");
      run = kit_start (dungeon);
      walk (run, 1);
      if (pulls)
        press (run);

      g_assert_cmpint (cave_world_find_pitfall (run->world, cave_cell (5, 1)) == NULL, ==, pulls);
      walk (run, 8);
      g_assert_cmpint (cave_run_status (run), ==, pulls ? CAVE_RUN_WON : CAVE_RUN_DEAD);
    }
}

static void
a_wall_never_rises_round_a_player (void)
{
  g_autoptr (CaveRun) run = kit_start (wires_sketch (
    "S1a...E", "1", "'type': 'patch', 'width': 3, 'tile': 'wall', 'when': ['a']", NULL));

  walk (run, 2);
  press (run);
  kit_wait (run, SECOND);
  g_assert_cmpint (tile_at (run, 2), ==, CAVE_TILE_OPEN);
  walk (run, 2);
  g_assert_cmpint (tile_at (run, 2), ==, CAVE_TILE_WALL);
  g_assert_cmpint (column (run), ==, 5);
}

static void
a_way_through_a_wall_waits_for_a_player (void)
{
  CaveDungeon *dungeon = wires_sketch ("Sp1.E", "1", "'type': 'patch', 'tile': 'wall'", NULL);
  g_autoptr (CaveRun) run = NULL;

  wires_add (cave_dungeon_floor (dungeon, 1), cave_cell (3, 1), "'type': 'patch', 'when': ['p']");
  run = kit_start (dungeon);
  walk (run, 1);
  kit_wait (run, 1);
  walk (run, 1);
  kit_wait (run, SECOND);
  g_assert_cmpint (column (run), ==, 3);
  g_assert_cmpint (tile_at (run, 3), ==, CAVE_TILE_OPEN);
  walk (run, 1);
  g_assert_cmpint (tile_at (run, 3), ==, CAVE_TILE_WALL);
}

static void
a_checkpoint_that_comes_clears_its_tile (void)
{
  CaveDungeon *dungeon = wires_sketch ("ESa1", "1", "'type': 'checkpoint', 'when': ['a']", NULL);
  g_autoptr (CaveRun) run = NULL;

  wires_add (cave_dungeon_floor (dungeon, 1), cave_cell (4, 1), "'type': 'stakes'");
  run = kit_start (dungeon);
  walk (run, 1);
  g_assert_cmpint (tile_at (run, 4), ==, CAVE_TILE_LAVA);
  press (run);
  g_assert_cmpint (tile_at (run, 4), ==, CAVE_TILE_OPEN);
}

static void
a_long_wall_moves_an_enemy_out_at_its_nearer_end (void)
{
  g_autoptr (CaveRun) run =
    kit_start (wires_sketch ("Sa.1..............2......E", "1",
                             "'type': 'patch', 'width': 20, 'tile': 'wall', 'when': ['a']", "2",
                             "'type': 'enemy', 'kind': 'dummy'", NULL));

  walk (run, 1);
  press (run);
  g_assert_cmpint (tile_at (run, 19), ==, CAVE_TILE_WALL);
  kit_assert_near (run->world->enemies.at[0].position.x, 24.5);
}

static void
any_weapon_strikes_a_target_and_a_cracked_wall (void)
{
  const GPtrArray *weapons = cave_catalogue_built_in ()->weapons;

  for (guint i = 0; i < 2 * weapons->len; i++)
    {
      const char *weapon = cave_map_key (weapons->pdata[i / 2]);
      g_autoptr (CaveRun) run = kit_start_as (
        wires_sketch ("..1|S.#|E.#", "1",
                      i % 2 ? "'type': 'target', 'id': 't'" : "'type': 'crack', 'id': 't'", NULL),
        NULL, weapon);

      run->world->players.at[0].body.position = cave_vec (2.5, 1.5);
      kit_hold (run, kit_fire (1, 0), 3 * SECOND);
      if (!is_on (run, "t"))
        g_error ("%s misses the %s", weapon, i % 2 ? "target" : "wall");

      g_assert_cmpint (tile_at (run, 3), ==, i % 2 ? CAVE_TILE_COVER : CAVE_TILE_OPEN);
    }
}

static void
a_hostile_shot_strikes_no_target (void)
{
  g_autoptr (CaveRun) run =
    kit_start (wires_sketch (">..1|S..E", "1", "'type': 'target', 'id': 't'", NULL));

  kit_wait (run, 5 * SECOND);
  g_assert_false (is_on (run, "t"));
}

static void
a_cracked_wall_hides_what_is_in_it (void)
{
  g_autoptr (CaveRun) run =
    kit_start (wires_sketch ("ES.1#k", "1", "'type': 'crack', 'width': 3", NULL));

  g_assert_cmpint (run->world->pickups.count, ==, 0);
  g_assert_cmpint (tile_at (run, 6), ==, CAVE_TILE_WALL);
  kit_hold (run, kit_fire (1, 0), SECOND / 2);
  walk (run, 4);
  g_assert_cmpint (run->world->purse.keys, ==, 1);
}

static void
an_ambush_bars_its_room_again (void)
{
  CaveDungeon *dungeon =
    kit_with_battle (wires_sketch ("SD..1...2DE", "1", "'type': 'chest', 'id': 'c'", "2",
                                   "'type': 'enemy', 'kind': 'dummy', 'when': ['c']", NULL),
                     3, 7);
  g_autoptr (CaveRun) run = NULL;

  ((CaveRoom *) cave_dungeon_floor (dungeon, 1)->rooms->pdata[0])->id = g_strdup ("room");
  run = kit_start (dungeon);
  walk (run, 4);
  g_assert_cmpint (run->world->enemies.count, ==, 0);
  g_assert_cmpint (tile_at (run, 2), ==, CAVE_TILE_OPEN);

  press (run);
  g_assert_cmpint (run->world->enemies.count, ==, 1);
  g_assert_cmpint (tile_at (run, 2), ==, CAVE_TILE_WALL);
  g_assert_false (is_on (run, "room"));

  kit_hold (run, kit_fire (1, 0), 30 * SECOND);
  g_assert_true (is_on (run, "room"));
  g_assert_cmpint (tile_at (run, 2), ==, CAVE_TILE_OPEN);
}

static void
an_enemy_gets_up_again_and_counts_once (void)
{
  g_autoptr (CaveRun) run = kit_start (
    wires_sketch ("ES..1", "1", "'type': 'enemy', 'kind': 'key-carrier', 'respawn': 1", NULL));

  kit_hold (run, kit_fire (1, 0), 60 * SECOND);
  g_assert_cmpint (run->world->players.at[0].hero.kills, >, 2);
  g_assert_cmpint (run->world->starting_kills, ==, 1);
  g_assert_cmpint (run->world->pickups.count, ==, 1);
  kit_wait (run, 3 * SECOND);
  g_assert_cmpint (run->world->enemies.count, ==, 1);
}

static void
exits_and_traps_work_while_on (void)
{
  g_autoptr (CaveRun) run =
    kit_start (wires_sketch ("1.aS|2...", "1", "'type': 'exit', 'when': ['a']", "2",
                             "'type': 'darts', 'every': 60, 'when': ['a']", NULL));

  walk (run, -3);
  walk (run, 2);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_PLAYING);
  g_assert_cmpint (kit_count_hostile (run), ==, 0);

  press (run);
  kit_wait (run, 45);
  g_assert_cmpint (kit_count_hostile (run), ==, 1);
  walk (run, -2);
  g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
}

static void
teleporters_do_not_bounce_a_player_back (void)
{
  g_autoptr (CaveRun) run =
    kit_start (wires_sketch ("S1#2..E", "1", "'type': 'teleporter', 'id': 'here', 'to': 'there'",
                             "2", "'type': 'teleporter', 'id': 'there', 'to': 'here'", NULL));

  kit_hold (run, kit_move (1, 0), 6);
  kit_wait (run, SECOND);
  g_assert_cmpint (column (run), ==, 4);
  walk (run, 1);
  kit_hold (run, kit_move (-1, 0), 7);
  g_assert_cmpint (column (run), ==, 2);
}

static void
a_one_way_door_shuts_behind (void)
{
  g_autoptr (CaveRun) run =
    kit_start (wires_sketch ("ES.1..", "1", "'type': 'door', 'one_way': 'right'", NULL));

  walk (run, 3);
  g_assert_cmpint (column (run), ==, 5);
  walk (run, -6);
  g_assert_cmpint (column (run), ==, 5);
}

static void
random_play_resumes_and_keeps_out_of_walls (void)
{
  for (int seed = 1; seed <= KIT_ROUNDS (150); seed++)
    {
      CaveRandom random = cave_random_new ((guint64) seed, 0);
      g_autoptr (CaveRun) run = kit_start (
        seed % 3 == 0
          ? wires_random_puzzle (&random, TRUE)
          : wires_random_adventure (&random, seed % 3 == 1 ? CAVE_VIEW_TOP_DOWN : CAVE_VIEW_SIDE));
      g_autoptr (CaveRun) resumed = kit_save_and_load (run);

      for (int turn = 0; turn < 80 && cave_run_status (run) == CAVE_RUN_PLAYING; turn++)
        {
          CaveVec way = cave_vec_turn (cave_vec (1, 0), cave_random_range (&random, 0, 360));
          CaveCommand command =
            kit_press (way.x, way.y, (CaveButtons) cave_random_below (&random, 8));
          int ticks = 1 + cave_random_below (&random, 15);

          command.aim = command.move;
          kit_hold (run, command, ticks);
          kit_hold (resumed, command, ticks);
          g_assert_cmpuint (cave_run_hash (resumed), ==, cave_run_hash (run));
          g_assert_false (cave_grid_is (run->world->terrain,
                                        cave_cell_at (run->world->players.at[0].body.position),
                                        CAVE_TILES_SOLID));

          if (turn % 10 == 0)
            {
              cave_run_free (resumed);
              resumed = kit_save_and_load (run);
            }
        }
    }
}

static void
a_wired_tick_does_not_allocate (void)
{
  g_autoptr (CaveRun) run = kit_start (wires_sketch (
    "S.t1.2.3.E", "t", "'type': 'timer', 'id': 't', 'every': 0.5", "1",
    "'type': 'gate', 'when': ['t']", "2", "'type': 'patch', 'tile': 'wall', 'when': ['t']", "3",
    "'type': 'enemy', 'kind': 'dummy', 'delay': 1", NULL));

  allocations_take_count ();
  for (int tick = 0; tick < 3 * SECOND; tick++)
    cave_world_step (run->world, &(CaveCommand){ 0 });

  g_assert_cmpint (allocations_take_count (), ==, 0);
  g_assert_cmpint (run->world->enemies.count, ==, 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (a_lever_turns_over_once_for_a_press);
  KIT_ADD (a_lever_may_stay_or_spring_back);
  KIT_ADD (needs_counts_the_wires);
  KIT_ADD (delay_hold_and_latch_shape_a_signal);
  KIT_ADD (a_timer_takes_turns);
  KIT_ADD (a_loop_of_relays_goes_one_step_in_a_tick);
  KIT_ADD (nothing_appears_for_a_signal_that_has_not_settled);
  KIT_ADD (a_gate_waits_for_a_player_and_moves_an_enemy);
  KIT_ADD (an_enemy_does_not_arrive_in_a_wall);
  KIT_ADD (a_patch_bridges_a_pit);
  KIT_ADD (a_wall_never_rises_round_a_player);
  KIT_ADD (a_way_through_a_wall_waits_for_a_player);
  KIT_ADD (a_checkpoint_that_comes_clears_its_tile);
  KIT_ADD (a_long_wall_moves_an_enemy_out_at_its_nearer_end);
  KIT_ADD (any_weapon_strikes_a_target_and_a_cracked_wall);
  KIT_ADD (a_hostile_shot_strikes_no_target);
  KIT_ADD (a_cracked_wall_hides_what_is_in_it);
  KIT_ADD (an_ambush_bars_its_room_again);
  KIT_ADD (an_enemy_gets_up_again_and_counts_once);
  KIT_ADD (exits_and_traps_work_while_on);
  KIT_ADD (teleporters_do_not_bounce_a_player_back);
  KIT_ADD (a_one_way_door_shuts_behind);
  KIT_ADD (random_play_resumes_and_keeps_out_of_walls);
  KIT_ADD (a_wired_tick_does_not_allocate);
  return g_test_run ();
}
