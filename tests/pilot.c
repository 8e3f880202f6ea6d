#include "pilot.h"

#include "sim/motion/sweep.h"

#define COMFORT 3.5

static gboolean
is_in_sight (const CaveWorld *world, CaveVec target)
{
  for (int i = 1; i < 40; i++)
    if (cave_grid_is (
          world->floor->tiles,
          cave_cell_at (cave_vec_mix (world->players.at[0].body.position, target, i / 40.0)),
          CAVE_TILES_SOLID))
      return FALSE;

  return TRUE;
}

static double
distance_to_enemies (const CaveWorld *world, CaveVec point, gboolean in_sight, CaveVec *nearest)
{
  double least = 1000;

  for (int i = 0; i < world->enemies.count; i++)
    {
      CaveVec enemy = world->enemies.at[i].position;
      double distance = cave_vec_length (cave_vec_sub (enemy, point));

      if (distance < least && (!in_sight || is_in_sight (world, enemy)))
        {
          least = distance;
          *nearest = enemy;
        }
    }

  return least;
}

static CaveVec
find_escape (const CaveWorld *world)
{
  CaveVec best = { 0, 0 }, unused;
  double most_room = 0;

  for (int i = 0; i < 9; i++)
    {
      div_t axes = div (i, 3);
      CaveVec way = cave_vec_unit (cave_vec (axes.rem - 1, axes.quot - 1));
      CaveVec place = world->players.at[0].body.position;
      double room = 0;

      for (int step = 0; step < 4; step++)
        {
          cave_sweep (world->floor->tiles, CAVE_TILES_SOLID, 0.28, &place,
                      cave_vec_scale (way, 0.5));
          room += distance_to_enemies (world, place, FALSE, &unused);
        }

      if (room > most_room)
        {
          most_room = room;
          best = way;
        }
    }

  return best;
}

static CaveVec
head_for (const CaveWorld *world, CaveVec goal)
{
  static const CaveCell ways[] = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };
  g_autoptr (CaveFlood) flood = cave_flood_new_from (world->floor->tiles, cave_cell_at (goal));
  CaveCell here = cave_cell_at (world->players.at[0].body.position);

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      CaveCell next = { here.x + ways[i].x, here.y + ways[i].y };

      if (cave_flood_distance (flood, next) < cave_flood_distance (flood, here))
        goal = cave_cell_centre (next);
    }

  return cave_vec_unit (cave_vec_sub (goal, world->players.at[0].body.position));
}

static CaveCommand
decide (const CaveRun *run)
{
  const CaveWorld *world = run->world;
  CaveVec player = world->players.at[0].body.position, target = player, unused;
  double danger = distance_to_enemies (world, player, FALSE, &unused);
  CaveCommand command = { 0 };

  distance_to_enemies (world, player, TRUE, &target);
  command.aim = cave_stick (cave_vec_unit (cave_vec_sub (target, player)));
  command.buttons = CAVE_BUTTON_FIRE | (danger < 0.8 ? CAVE_BUTTON_DASH : 0);

  if (danger < COMFORT && !cave_vec_within (target, player, 0))
    command.move = cave_stick (find_escape (world));
  else if (world->pickups.count > 0)
    command.move = cave_stick (head_for (world, world->pickups.at[0].position));
  else if (cave_world_kills_needed (world) == 0)
    command.move = cave_stick (head_for (world, cave_cell_centre (world->exits.at[0]->cell)));

  return command;
}

void
pilot_fly (CaveRun *run, int ticks)
{
  for (int i = 0; i < ticks && cave_run_status (run) == CAVE_RUN_PLAYING; i++)
    {
      CaveCommand command = decide (run);

      cave_run_step (run, &command);
    }
}
