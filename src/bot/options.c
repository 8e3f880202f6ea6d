#include "bot/options.h"

#include "bot/routes.h"
#include "solve/situation.h"

/* An exit that a coarse search does not get to may still be in reach of a close one. */
#define A_LONG_SHOT 6
#define NEXT_TO 2

typedef struct
{
  const CaveTasks *tasks;
  const CaveWorld *world;
  const CavePlayer *player;
  const CavePremise *premise;
  const CaveFlood *flood;
  GArray *options;
} Listing;

static void
add (const Listing *self, CaveStepKind kind, const CaveObject *object, CaveCell cell, int doubts)
{
  if (!cave_cell_equal (cell, CAVE_NOWHERE))
    g_array_append_vals (self->options, &(CaveOption){ { kind, object, cell }, doubts }, 1);
}

static gboolean
is_foothold (const Listing *self, CaveCell cell)
{
  return cave_flood_has (self->flood, cell) &&
         !cave_grid_is (self->world->terrain, cell, CAVE_TILES_UNWALKABLE) &&
         cave_grid_is (self->world->terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING);
}

/* The one in the area that is nearest to the player; or failing that, any tile there in reach. */
static CaveCell
find_way_in (const Listing *self, CaveArea area)
{
  CaveCell best = CAVE_NOWHERE;
  int least = G_MAXINT;

  CAVE_FOREACH_CELL (cell, area)
    {
      int cost = cave_cell_distance (cell, cave_cell_at (self->player->body.position)) +
                 (is_foothold (self, cell) ? 0 : 2 * CAVE_LONGEST_SIDE);

      if (cave_flood_has (self->flood, cell) && cost < least)
        {
          least = cost;
          best = cell;
        }
    }

  return best;
}

/* What is solid hides its own middle, so the line ends at its edge. */
static gboolean
can_hit (const Listing *self, CaveCell from, CaveCell mark)
{
  CaveVec start = cave_cell_centre (from), way = cave_vec_sub (cave_cell_centre (mark), start);
  double short_by = cave_grid_is (self->world->terrain, mark, CAVE_TILES_SOLID)
                      ? 0.75 / MAX (fabs (way.x), fabs (way.y))
                      : 0;

  return cave_vec_length (way) <= self->premise->range &&
         cave_has_line_of_fire (self->world, self->player, start,
                                cave_vec_along (start, way, 1 - short_by));
}

/* The nearest to it. An enemy of a battle is fought from inside its room. */
static CaveCell
find_firing_place (const Listing *self, const CaveObject *object)
{
  const CaveEnemy *enemy = cave_find_enemy_of (self->world, object);
  CaveArea area =
    enemy != NULL ? cave_cell_area (cave_cell_at (enemy->position)) : cave_object_area (object);
  CaveErrand waking = { .waits_in = enemy != NULL ? enemy->room : 0 };

  for (int ring = 1; ring <= (int) self->premise->range; ring++)
    for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
      CAVE_FOREACH_CELL (cell, cave_area_edge (cave_area_grown (area, ring), side))
        if (is_foothold (self, cell) && cave_errand_can_begin_at (&waking, self->world, cell) &&
            can_hit (self, cell, cave_area_clamp (area, cell)))
          return cell;

  return CAVE_NOWHERE;
}

static void
add_task (const Listing *self, const CaveTask *task)
{
  int doubts = !task->only_helps;

  if (task->is_doubtful)
    return;

  if (task->deed == CAVE_DEED_USE || task->deed == CAVE_DEED_TOUCH)
    add (
      self, CAVE_STEP_DO, task->object,
      find_way_in (self, cave_area_grown (task->area, task->object != NULL &&
                                                        cave_object_is_locked_door (task->object))),
      doubts);
  else if (task->deed != CAVE_DEED_KILL || cave_find_enemy_of (self->world, task->object) != NULL)
    add (self, CAVE_STEP_DO, task->object, find_firing_place (self, task->object), doubts);
}

static void
add_node (const Listing *self, const CaveSituation *now, int node)
{
  const CaveObject *object = self->tasks->circuit->nodes[node].object;
  CaveArea area = cave_floor_area_of (self->world->floor, object);
  const CavePremise *premise = self->premise;

  if (cave_object_is (object, CAVE_TRAIT_WAY_OUT))
    {
      if (cave_world_exit_is_open (self->world, object) &&
          (premise->wants_exit == NULL || premise->wants_exit (object, premise->data)))
        add (self, CAVE_STEP_LEAVE, object, object->cell,
             cave_flood_has (self->flood, object->cell) ? 0 : A_LONG_SHOT);
    }
  else if (cave_object_deed (object) == CAVE_DEED_STAND && cave_situation_works (now, node) &&
           !now->signals.at[node].is_on)
    add (self, CAVE_STEP_ON, object, find_way_in (self, area), 1);
  else if (cave_object_deed (object) == CAVE_DEED_TRAVEL && cave_situation_works (now, node))
    add (self, CAVE_STEP_DO, object, find_way_in (self, area), 1);
  else if (self->tasks->circuit->n_clocked > 0 && cave_object_is_wired (object) &&
           cave_object_is (object, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_RETILES))
    {
      /* What opens for only a while has to be waited for close by. */
      CaveCell near = find_way_in (self, cave_area_grown (area, NEXT_TO));

      if (is_foothold (self, near))
        add (self, CAVE_STEP_GO, NULL, near, 1);
    }
}

static void
add_cover (const Listing *self)
{
  const CaveWorld *world = self->world;

  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (cave_object_deed (prop->object) == CAVE_DEED_BREAK &&
        cave_prop_class (prop->object)->is_shut (prop) &&
        cave_circuit_find (self->tasks->circuit, prop->object) < 0 &&
        cave_flood_is_beside (self->flood, prop->object->cell))
      add (self, CAVE_STEP_DO, prop->object, find_firing_place (self, prop->object), 2);
}

static int
compare_options (gconstpointer first, gconstpointer second, gpointer here)
{
  const CaveOption *a = first, *b = second;

  return cave_cell_distance (a->step.cell, *(CaveCell *) here) -
         cave_cell_distance (b->step.cell, *(CaveCell *) here);
}

GArray *
cave_list_options (CaveTasks *tasks, const CavePlayer *player, const CavePremise *premise,
                   gint64 *budget, guint8 *reached)
{
  const CaveWorld *world = tasks->world;
  g_autoptr (CaveFlood) flood = cave_find_reach (world, player, budget);
  Listing self = { tasks,   world, player,
                   premise, flood, g_array_new (FALSE, FALSE, sizeof (CaveOption)) };
  CaveCell here = cave_cell_at (player->body.position);
  g_auto (CaveSituation) now = { 0 };
  int ticks;

  for (int i = 0; reached != NULL && i < flood->n_reached; i++)
    reached[cave_grid_index (world->terrain, flood->reached[i])] = TRUE;

  cave_tasks_update (tasks);
  cave_situation_init (&now, tasks);
  cave_situation_read (&now, world->purse.keys);
  now.signals.is_restless = FALSE;

  for (int i = 0; i < (int) tasks->all->len; i++)
    if (cave_situation_allows (&now, i))
      add_task (&self, cave_tasks_get (tasks, i));

  for (int i = 0; i < tasks->circuit->count && tasks->circuit->nodes[i].object != NULL; i++)
    add_node (&self, &now, i);

  add_cover (&self);
  ticks = cave_circuit_ticks_to_change (tasks->circuit, &now.signals);
  if (ticks != G_MAXINT)
    g_array_append_vals (
      self.options,
      &(CaveOption){ { CAVE_STEP_WAIT, NULL, here, ticks + CAVE_TICK_RATE, ticks }, 1 }, 1);

  g_array_sort_with_data (self.options, compare_options, &here);
  return self.options;
}
