#include "climber.h"

#include "sim/props.h"
#include "sim/search/climb.h"

#define MOST_ERRANDS 40
#define TICKS_AT_A_GOAL 90
#define SIGHT 14

typedef struct
{
  CaveRun *run;
  int floor;
  ClimberWatch watch;
  gpointer data;
} Climber;

static gboolean
is_here (const Climber *self)
{
  return self->run->floor == self->floor && cave_run_status (self->run) == CAVE_RUN_PLAYING;
}

static gboolean
is_near_a_ware (const CaveWorld *world)
{
  for (int i = 0; i < world->wares.count; i++)
    if (cave_vec_within (world->wares.at[i].position, world->players.at[0].body.position, 2))
      return TRUE;

  return FALSE;
}

/* Returns whether the plan still holds. */
static gboolean
act (const Climber *self, CaveCommand command)
{
  const CaveWorld *world = self->run->world;
  double speed = cave_player_speed (world->players.at);

  /* A ware could change its speed in the middle of a planned jump. */
  if (!is_near_a_ware (world))
    command.buttons |= CAVE_BUTTON_USE;

  for (int i = 0; i < world->enemies.count; i++)
    if (cave_vec_within (world->enemies.at[i].position, world->players.at[0].body.position,
                         SIGHT) &&
        cave_sweep_is_clear (world->terrain, CAVE_TILES_SOLID, 0.12,
                             world->players.at[0].body.position, world->enemies.at[i].position))
      {
        command.aim = cave_stick (cave_vec_unit (
          cave_vec_sub (world->enemies.at[i].position, world->players.at[0].body.position)));
        command.buttons |= CAVE_BUTTON_FIRE;
      }

  cave_run_step (self->run, &command);

  if (self->watch != NULL)
    self->watch (self->run, self->data);

  return is_here (self) && cave_player_is_up (world, world->players.at) &&
         cave_player_speed (world->players.at) == speed;
}

static CaveVec
choose_goal (const CaveWorld *world)
{
  for (int i = 0; i < world->props.count; i++)
    {
      const CaveProp *door = &world->props.at[i];

      if (door->object->type != CAVE_OBJECT_DOOR || !cave_door_is_locked (door))
        continue;

      if (world->purse.keys > 0)
        return cave_cell_centre (cave_cell (door->object->cell.x - 1, door->object->cell.y));

      for (int j = 0; j < world->enemies.count; j++)
        if (world->enemies.at[j].kind->carries != NULL)
          return world->enemies.at[j].position;

      for (int j = 0; j < world->pickups.count; j++)
        if (world->pickups.at[j].item->effect == CAVE_EFFECT_KEY)
          return world->pickups.at[j].position;
    }

  return cave_cell_centre (world->exits.at[0]->cell);
}

static GArray *
find_route (const CaveWorld *world, CaveCell goal)
{
  g_autoptr (CaveFlood) flood = cave_flood_new (world->terrain);
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof goal);
  g_autoptr (CaveClimb) climb = NULL;
  gint64 budget = G_MAXINT64;

  g_array_append_val (wanted, goal);
  cave_flood_start (flood, world->spawn);
  climb = cave_climb_new (cave_platforming_new (cave_world_physics (world),
                                                world->players.at[0].character,
                                                cave_player_speed (world->players.at)),
                          &world->players.at[0].body, flood, &budget);

  while (!cave_flood_has (flood, goal) &&
         (cave_climb_advance (climb) || cave_flood_has (flood, goal) ||
          cave_climb_look_closer (climb, wanted)))
    continue;

  return cave_climb_route (climb, goal);
}

static void
run_errand (const Climber *self)
{
  CaveVec goal = choose_goal (self->run->world);
  g_autoptr (GArray) route = find_route (self->run->world, cave_cell_at (goal));

  for (guint i = 0; route != NULL && i < route->len; i++)
    if (!act (self, g_array_index (route, CaveCommand, i)))
      return;

  for (int i = 0; i < TICKS_AT_A_GOAL; i++)
    if (!act (self, (CaveCommand){ cave_stick (
                      cave_vec (goal.x - self->run->world->players.at[0].body.position.x, 0)) }))
      return;
}

gboolean
climber_leave_floor (CaveRun *run, ClimberWatch watch, gpointer data)
{
  Climber self = { run, run->floor, watch, data };

  for (int i = 0; i < MOST_ERRANDS && is_here (&self); i++)
    {
      run_errand (&self);

      while (is_here (&self) && !cave_player_is_up (run->world, run->world->players.at))
        act (&self, (CaveCommand){ 0 });
    }

  return run->floor > self.floor || cave_run_status (run) == CAVE_RUN_WON;
}
