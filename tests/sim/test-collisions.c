/* Random play on random side-view floors, at the highest speed upgrade. */
#include "kit.h"
#include "run/save.h"
#include "sim/builds.h"
#include "sim/motion/platforming.h"

#define FLOORS KIT_ROUNDS (300)
#define TICKS 1500
#define A_HAIR 1e-7

static gboolean
touches (const CaveWorld *world, CaveVec middle, CaveVec half, CaveTileSet set)
{
  CaveCell first = cave_cell_at (cave_vec (middle.x - half.x + A_HAIR, middle.y - half.y + A_HAIR));
  CaveCell last = cave_cell_at (cave_vec (middle.x + half.x - A_HAIR, middle.y + half.y - A_HAIR));

  CAVE_FOREACH_CELL (cell, cave_area_union (cave_cell_area (first), cave_cell_area (last)))
    if (cave_grid_is (world->terrain, cell, set))
      return TRUE;

  return FALSE;
}

static void
assert_nobody_is_in_a_solid (const CaveWorld *world)
{
  const CaveSideRules *rules = world->catalogue->rules->side;

  g_assert_false (
    touches (world, world->players.at[0].body.position,
             cave_vec (rules->half, cave_stance_half (&world->players.at[0].body.stance, rules)),
             CAVE_TILES_SOLID));

  for (int i = 0; i < world->enemies.count; i++)
    {
      double half = cave_enemy_kind_wall_radius (world->enemies.at[i].kind);

      g_assert_false (
        touches (world, world->enemies.at[i].position, cave_vec (half, half), CAVE_TILES_SOLID));
    }
}

/* Whatever stops the player must be a tile that is really in the way, and not a seam: one beside
 * the body when a run ends, and one under it or over it when a fall or a jump does. */
static void
assert_not_caught (const CaveWorld *world, const CaveBody *before, const CaveCommand *command)
{
  const CaveBody *now = &world->players.at[0].body;
  const CaveSideRules *rules = world->catalogue->rules->side;
  CaveVec half = { rules->half, cave_stance_half (&now->stance, rules) };
  double way = (command->move.x > 0) - (command->move.x < 0);
  double lift = rules->half - cave_stance_half (&before->stance, rules);

  if (now->dashed || before->stance.kick_left > 0 || now->stance.kick_left > 0)
    return;

  if (way != 0 && before->velocity.x * way >= 0 &&
      (now->position.x - before->position.x) * way <= 0)
    g_assert_true (touches (world,
                            cave_vec (now->position.x + 0.01 * way, before->position.y - lift),
                            cave_vec (rules->half, rules->half), CAVE_TILES_SOLID));

  if (now->stance.is_grounded)
    g_assert_true (touches (world, cave_vec (now->position.x, now->position.y + half.y + 0.01),
                            cave_vec (half.x, 0.005), CAVE_TILES_FOOTING));
  else if (fabs (now->velocity.y) < 1e-12 && before->velocity.y < -5)
    g_assert_true (
      touches (world, cave_vec (now->position.x, now->position.y - 0.01), half, CAVE_TILES_SOLID));
  else if (before->velocity.y > 0 && now->velocity.y > 0)
    g_assert_cmpfloat (now->position.y, >, before->position.y);
}

static CaveRun *
start_at_random (CaveRandom *random)
{
  static const char *const kinds[] = { "stalker",  "stalker",     "chaser", "runner",  "charger",
                                       "splitter", "key-carrier", "gunner", "rat-king" };
  CaveDungeon *dungeon = kit_random_side (random, 30, 20);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveRun *run;

  cave_floor_add (floor, CAVE_OBJECT_CHECKPOINT, cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell);

  for (int i = 0; i < 16; i++)
    {
      int index = cave_random_below (random, (int) cave_grid_count (floor->tiles));
      CaveCell cell = { index % floor->tiles->width, index / floor->tiles->width };

      if (cave_floor_is_solid (floor, cell) || cave_floor_object_at (floor, cell) != NULL)
        continue;

      if (i < (int) G_N_ELEMENTS (kinds))
        cave_floor_add (floor, CAVE_OBJECT_ENEMY, cell)->kind = g_intern_string (kinds[i]);
      else
        cave_floor_add (floor, i % 2 ? CAVE_OBJECT_COVER : CAVE_OBJECT_DOOR, cell);
    }

  run = kit_start (dungeon);
  run->world->players.at[0].hero.speed_factor =
    ((const CaveItem *) cave_map_find (cave_catalogue_built_in ()->items,
                                       g_intern_string ("speed")))
      ->limit;
  cave_player_refresh (run->world, run->world->players.at);
  return run;
}

static void
fidget_and_fire (CaveCommand *command, CaveRandom *random)
{
  kit_fidget (command, random);
  command->aim = cave_stick (cave_vec_turn (cave_vec (1, 0), cave_random_range (random, 0, 360)));
  command->buttons |= CAVE_BUTTON_FIRE;
}

static void
test_no_body_is_ever_in_a_solid_or_caught_on_a_seam (void)
{
  CaveRandom random = cave_random_new (4, 0);
  int landings = 0, clings = 0, revivals = 0;

  for (int i = 0; i < FLOORS; i++)
    {
      g_autoptr (CaveRun) run = start_at_random (&random);
      const CaveWorld *world = run->world;
      CaveCommand command = { 0 };

      g_assert_cmpfloat (cave_player_speed (world->players.at), ==, 15);

      for (int tick = 0; tick < TICKS; tick++)
        {
          CaveBody before = world->players.at[0].body;
          gboolean was_up = cave_player_is_up (world, world->players.at), broke_cover = FALSE;

          fidget_and_fire (&command, &random);
          cave_run_step (run, &command);
          assert_nobody_is_in_a_solid (world);

          for (int j = 0; j < world->events.count; j++)
            broke_cover |= world->events.at[j].type == CAVE_EVENT_COVER_BROKE;

          if (was_up && cave_player_is_up (world, world->players.at) && !broke_cover)
            assert_not_caught (world, &before, &command);

          landings += world->players.at[0].body.stance.is_grounded && !before.stance.is_grounded;
          clings += world->players.at[0].body.stance.is_clinging;
        }

      revivals += world->players.at[0].hero.revivals;
    }

  g_assert_cmpint (MIN (landings, clings), >, 10 * FLOORS);
  g_assert_cmpint (revivals, >, FLOORS);
}

static void
test_a_save_resumes_exactly_at_any_tick (void)
{
  CaveRandom random = cave_random_new (5, 0);

  for (int i = 0; i < 12; i++)
    {
      g_autoptr (CaveRun) run = start_at_random (&random);
      CaveCommand command = { 0 };

      for (int round = 0; round < 15; round++)
        {
          g_autoptr (CaveRun) resumed = kit_save_and_load (run);

          for (int tick = 0; tick < 37; tick++)
            {
              fidget_and_fire (&command, &random);
              cave_run_step (run, &command);
              cave_run_step (resumed, &command);
            }

          g_assert_cmphex (cave_run_hash (resumed), ==, cave_run_hash (run));
        }
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_no_body_is_ever_in_a_solid_or_caught_on_a_seam);
  KIT_ADD (test_a_save_resumes_exactly_at_any_tick);
  return g_test_run ();
}
