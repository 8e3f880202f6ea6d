#include "analyze/dead-ends.h"

#include <glib/gi18n.h>

#include "analyze/reach/explorer.h"
#include "analyze/reach/walk.h"
#include "analyze/walkthrough.h"
#include "sim/prop-class.h"
#include "sim/world.h"

/* Each may take a whole budget. */
#define MOST_WALKTHROUGHS 6

typedef enum
{
  FATE_UNKNOWN,
  FATE_IS_GOAL,
  FATE_LEADS_TO_GOAL,
  FATE_CUT_OFF,
} Fate;

/* Looks for ground from which a goal cannot be reached. */
typedef struct
{
  const CaveQuest *quest;
  const CaveFloor *floor;
  const CaveGrid *terrain;
  gboolean is_goal_spawn; /* Otherwise the goals are the exits. */
  GArray *goals;          /* Of CaveCell. */
  guint8 *fates;          /* Of each tile, for a player who stands on it. */
  int n_walkthroughs;
  gint64 budget;
} Survey;

static guint8 *
fate_of (const Survey *self, CaveCell cell)
{
  return &self->fates[cave_grid_index (self->terrain, cell)];
}

static gboolean
can_stand (const Survey *self, CaveCell cell)
{
  return cave_can_stand (self->floor, self->terrain, cell);
}

/* Gives the fate to all the ground that can be walked to from a tile, if that is ground. */
static void
settle (const Survey *self, CaveCell start, Fate fate)
{
  g_autoptr (GArray) queue = NULL;
  int turn = cave_floor_is_side_on (self->floor) ? 2 : 1;

  if (!can_stand (self, start) || *fate_of (self, start) != FATE_UNKNOWN)
    return;

  *fate_of (self, start) = fate;
  queue = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  g_array_append_val (queue, start);

  for (guint i = 0; i < queue->len; i++)
    for (CaveSide side = 0; side < CAVE_N_SIDES; side += turn)
      {
        CaveCell next = cave_cell_add (g_array_index (queue, CaveCell, i), cave_side_step (side));

        if (can_stand (self, next) && *fate_of (self, next) == FATE_UNKNOWN)
          {
            *fate_of (self, next) = fate;
            g_array_append_val (queue, next);
          }
      }
}

/* `trace`, which may be NULL, has each CaveBody on a way to a goal. */
static void
settle_trace (const Survey *self, const GArray *trace)
{
  for (guint i = 0; trace != NULL && i < trace->len; i++)
    if (g_array_index (trace, CaveBody, i).stance.is_grounded)
      settle (self, cave_cell_at (g_array_index (trace, CaveBody, i).position), FATE_LEADS_TO_GOAL);
}

static void
add_goal (const Survey *self, CaveCell cell)
{
  settle (self, cell, FATE_LEADS_TO_GOAL);
  *fate_of (self, cell) = FATE_IS_GOAL;
  g_array_append_val (self->goals, cell);
}

static CaveExplorer *
explore_from (Survey *self, const CaveGrid *terrain, CaveCell cell)
{
  return cave_explorer_new (
    cave_climb_platforming (self->floor, terrain, self->quest->site->catalogue->default_character),
    &(CaveBody){ cave_cell_centre (cell) }, &self->budget);
}

/* For a player whose middle has got to the tile. One who jumps up through a ledge may get that far
 * and still not clear it, so ground on a ledge counts only from the tile above. */
static gboolean
leads_to_goal (const Survey *self, CaveCell cell)
{
  CaveCell under = { cell.x, cell.y + 1 };

  if (*fate_of (self, cell) == FATE_LEADS_TO_GOAL)
    return !cave_floor_is_side_on (self->floor) ||
           cave_grid_get (self->terrain, under) != CAVE_TILE_LEDGE;

  return *fate_of (self, cell) == FATE_IS_GOAL ||
         (cave_floor_is_side_on (self->floor) && can_stand (self, under) &&
          *fate_of (self, under) == FATE_LEADS_TO_GOAL);
}

/* Searches on until it comes to ground that is known to lead to a goal, and returns whether it
 * does. */
static gboolean
gets_to_goal (const Survey *self, CaveExplorer *explorer)
{
  const CaveFlood *flood = explorer->flood;
  gboolean has_more = TRUE;

  for (int n_seen = 0; has_more;)
    for (has_more = cave_explorer_advance (explorer, self->goals); n_seen < flood->n_reached;
         n_seen++)
      if (leads_to_goal (self, flood->reached[n_seen]))
        {
          g_autoptr (GArray) trace = explorer->climb != NULL
                                       ? cave_climb_trace (explorer->climb, flood->reached[n_seen])
                                       : NULL;

          settle (self, flood->reached[0], FATE_LEADS_TO_GOAL);
          settle_trace (self, trace);
          return TRUE;
        }

  return FALSE;
}

/* Whether a player who goes straight there has left something behind that the exit needs. */
static gboolean
has_left_too_much (Survey *self, CaveCell cell)
{
  g_autoptr (CaveExplorer) explorer =
    explore_from (self, self->terrain, self->quest->site->reach->flood->reached[0]);
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  g_autoptr (GArray) trace = NULL;
  CaveQuest quest = *self->quest;
  CaveWalkthrough way;

  while (!cave_flood_has (explorer->flood, cell) && cave_explorer_advance (explorer, trail))
    continue;

  trace = cave_climb_trace (explorer->climb, cell);
  if (trace->len == 0)
    return FALSE;

  g_array_set_size (trail, trace->len);
  for (guint i = 0; i < trace->len; i++)
    g_array_index (trail, CaveCell, i) = cave_cell_at (g_array_index (trace, CaveBody, i).position);

  quest.outlook = CAVE_OUTLOOK_HOPEFUL;
  quest.trail = trail;
  way = cave_walkthrough_find (&quest);

  if (++self->n_walkthroughs == MOST_WALKTHROUGHS || way.is_cut_short)
    self->budget = 0;

  return !way.is_won && !way.is_cut_short;
}

/* Reports the tile, unless it leads on or is in a dead end that is known. */
static void
check_tile (Survey *self, CaveCell cell, const char *message)
{
  g_autoptr (CaveExplorer) explorer = NULL;

  if (*fate_of (self, cell) != FATE_UNKNOWN || self->budget <= 0)
    return;

  explorer = explore_from (self, self->terrain, cell);
  if (gets_to_goal (self, explorer) || self->budget <= 0)
    return;

  if (!self->is_goal_spawn)
    cave_inspection_report (self->quest->site, CAVE_SEVERITY_WARNING, "dead-end", cell, message);
  else if (has_left_too_much (self, cell))
    cave_inspection_report (
      self->quest->site, CAVE_SEVERITY_WARNING, "dead-end", cell,
      _ ("There is no way back from here for a key or a kill that the exit needs"));

  for (int i = 0; i < explorer->flood->n_reached; i++)
    *fate_of (self, explorer->flood->reached[i]) = FATE_CUT_OFF;
}

/* Those over lava or a pit have been reported as that. */
static void
check_checkpoints (Survey *self)
{
  for (guint i = 0; i < self->floor->objects->len; i++)
    {
      const CaveObject *object = self->floor->objects->pdata[i];
      CaveCell end = object->cell;

      if (object->type == CAVE_OBJECT_CHECKPOINT &&
          cave_flood_has (self->quest->site->reach->flood, end) &&
          cave_fall_straight (self->floor, self->terrain, &end))
        check_tile (
          self, object->cell,
          _ ("No exit can be reached from this checkpoint, so a player who touches it is trapped"));
    }
}

/* From the furthest back, so that each search soon comes to known ground. Those who fall on spikes
 * or into a river are not meant to stay. */
static void
check_ground (Survey *self, const CaveFlood *flood)
{
  for (int i = flood->n_reached - 1; i > 0; i--)
    {
      CaveCell cell = flood->reached[i];

      if (can_stand (self, cell) && cave_flood_has (self->quest->site->reach->flood, cell) &&
          !cave_grid_is (self->terrain, cell, CAVE_TILES (SPIKES) | CAVE_TILES (RIVER)))
        check_tile (self, cell, _ ("A player can get here, but from here to no exit"));
    }
}

/* A checkpoint is the way out of any hole, so only the ground before the first one counts. */
static void
check_unguarded_ground (Survey *self)
{
  double radius = cave_rules_get ()->checkpoint_radius;
  CaveCell spawn = self->quest->site->reach->flood->reached[0];
  g_autoptr (CaveGrid) terrain = cave_grid_copy (self->terrain);
  g_autoptr (GArray) nothing = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  g_autoptr (CaveExplorer) explorer = NULL;

  for (guint i = 0; i < self->floor->objects->len; i++)
    {
      const CaveObject *object = self->floor->objects->pdata[i];
      CaveArea near = cave_area_overlap (
        cave_area_grown (cave_cell_area (object->cell), (int) radius), cave_grid_area (terrain));

      if (object->type == CAVE_OBJECT_CHECKPOINT)
        CAVE_FOREACH_CELL (cell, near)
          if (cave_checkpoint_is_within (object, self->terrain, cave_cell_centre (cell), radius))
            cave_grid_set (terrain, cell, CAVE_TILE_WALL);
    }

  if (cave_grid_get (terrain, spawn) == CAVE_TILE_WALL)
    return;

  explorer = explore_from (self, terrain, spawn);
  while (cave_explorer_advance (explorer, nothing))
    continue;

  check_ground (self, explorer->flood);
}

static void
add_goals (const Survey *self)
{
  const CaveReach *reach = self->quest->site->reach;
  CaveCell spawn = reach->flood->reached[0];

  if (self->is_goal_spawn)
    {
      if (cave_fall_straight (self->floor, self->terrain, &spawn))
        add_goal (self, spawn);
      return;
    }

  settle_trace (self, reach->way_out);
  for (guint i = 0; i < self->floor->objects->len; i++)
    {
      const CaveObject *object = self->floor->objects->pdata[i];

      if ((cave_object_is (object, CAVE_TRAIT_WAY_OUT) &&
           cave_flood_has (reach->flood, object->cell)) ||
          (cave_object_deed (object) == CAVE_DEED_TRAVEL &&
           cave_grid_contains (self->terrain, object->cell)))
        add_goal (self, object->cell);
    }
}

/* NULL if that is all of them. */
static CaveFlood *
list_not_cut_off (const Survey *self)
{
  const CaveFlood *reach = self->quest->site->reach->flood;
  g_autoptr (CaveFlood) tiles = cave_flood_new (reach->grid);

  cave_flood_start (tiles, reach->reached[0]);
  for (int i = 1; i < reach->n_reached; i++)
    if (*fate_of (self, reach->reached[i]) != FATE_CUT_OFF)
      cave_flood_add (tiles, reach->reached[i]);

  return tiles->n_reached < reach->n_reached ? g_steal_pointer (&tiles) : NULL;
}

/* Returns what cave_check_dead_ends () does. */
static CaveFlood *
survey (const CaveQuest *quest, const CaveGrid *terrain, gboolean is_goal_spawn)
{
  const CaveFloor *floor = quest->site->floor;
  g_autofree guint8 *fates = g_malloc0 (cave_grid_count (terrain));
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (CaveCell));
  Survey self = {
    quest, floor, terrain, is_goal_spawn, goals, fates, .budget = CAVE_SEARCH_BUDGET
  };

  add_goals (&self);
  if (goals->len == 0)
    return NULL;

  check_checkpoints (&self);
  if (cave_floor_find (floor, CAVE_OBJECT_CHECKPOINT) != NULL)
    check_unguarded_ground (&self);
  else
    check_ground (&self, quest->site->reach->flood);

  return cave_floor_is_side_on (floor) ? NULL : list_not_cut_off (&self);
}

/* A drop that can be taken too early, before a key or a kill. */
static void
check_points_of_no_return (const CaveQuest *quest)
{
  const CaveFloor *floor = quest->site->floor;
  g_autoptr (CaveGrid) shut = cave_reach_copy_terrain (floor);
  gboolean has_needs = cave_floor_kills_to_open (floor) > 0;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_is_locked_door (object) && cave_grid_contains (shut, object->cell))
        {
          cave_grid_set (shut, object->cell, CAVE_TILE_WALL);
          has_needs = TRUE;
        }
    }

  if (has_needs)
    survey (quest, shut, TRUE);
}

CaveFlood *
cave_check_dead_ends (const CaveQuest *quest)
{
  const CaveInspection *site = quest->site;
  const CaveGrid *terrain = site->reach->grid;
  guint before = site->problems->len;

  /* From above, only a dash can be one-way. */
  if (!cave_floor_is_side_on (site->floor))
    return cave_has_lava (terrain) ? survey (quest, terrain, FALSE) : NULL;

  survey (quest, terrain, FALSE);
  if (site->problems->len == before)
    check_points_of_no_return (quest);

  return NULL;
}

/* A ledge can be both stood on and passed, so it does for a tile in any state. */
static void
lay_ledges_on_what_changes (CaveFloor *floor)
{
  for (guint i = floor->objects->len; i > 0; i--)
    {
      const CaveObject *object = floor->objects->pdata[i - 1];

      if (!cave_object_is (object, CAVE_TRAIT_RETILES | CAVE_TRAIT_BLOCKS) ||
          cave_object_is_left_out (object, floor) ||
          (cave_object_is (object, CAVE_TRAIT_DEADLY) && !cave_object_is_wired (object)))
        continue;

      cave_grid_fill (floor->tiles, cave_floor_area_of (floor, object), CAVE_TILE_LEDGE);
      g_ptr_array_remove_index (floor->objects, i - 1);
    }
}

void
cave_check_holes (const CaveInspection *site)
{
  g_autoptr (CaveFloor) floor = cave_record_copy (site->floor);
  g_autoptr (CaveGrid) terrain = NULL;
  CaveInspection hopeful = *site;

  lay_ledges_on_what_changes (floor);
  terrain = cave_floor_copy_terrain (floor);
  hopeful.floor = floor;
  survey (&(CaveQuest){ &hopeful }, terrain, FALSE);
}
