/* What the player can do from where a spreading has got to, and the stage that each move leads to.
 */

#include "solve/search.h"

/* From a press until a sure player is on the way again. */
#define PAUSE (6 * CAVE_TICK)
#define LONGEST_SURE_SHOT 12
#define HALF_A_SHOT 0.2
/* With no more than so many things at hand that only help, exploring leaves out each in turn. */
#define MOST_LEFT_OUT 3

typedef struct
{
  CaveVisit at;
  int task; /* Or −1, for a trigger. */
  /* A hopeful player may be anywhere in the area for it; or if that is empty, wherever they can be.
   */
  CaveArea round;
} Move;

GArray *
cave_moves_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (Move));
}

static void
add_move (CaveSearch *self, Move move)
{
  g_array_append_val (self->moves, move);
}

/* Of the moves from `first` on, the one that is made in the tile's region; or NULL. */
static Move *
find_move_in_region (const CaveSearch *self, guint first, CaveCell cell)
{
  for (guint i = first; i < self->moves->len; i++)
    {
      Move *other = &g_array_index (self->moves, Move, i);

      if (cave_board_region (self->board, other->at.cell) == cave_board_region (self->board, cell))
        return other;
    }

  return NULL;
}

/* The earliest tile of each region is kept, since where the player stands may decide which side of
 * a gate they are on. */
static gboolean
is_worth_standing_on (const CaveSearch *self, guint first, CaveCell cell)
{
  const CaveVisit *visit = cave_search_find_visit (self, cell);
  const Move *other = visit != NULL ? find_move_in_region (self, first, cell) : NULL;

  return visit != NULL &&
         (other == NULL || (!cave_search_is_timeless (self) && visit->time < other->at.time));
}

static void
add_stand (CaveSearch *self, guint first, int task, CaveCell cell)
{
  const CaveVisit *visit = cave_search_find_visit (self, cell);
  Move move, *other;

  if (!is_worth_standing_on (self, first, cell))
    return;

  move = (Move){ { visit->time, cell, CAVE_NOWHERE, visit->seed }, task };
  other = find_move_in_region (self, first, cell);
  if (other != NULL)
    *other = move;
  else
    add_move (self, move);
}

static void
add_stands_beside (CaveSearch *self, guint first, int index)
{
  const CaveTask *task = cave_tasks_get (self->tasks, index);
  int one_way = cave_object_one_way (task->object);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    if (one_way < 0 || side == cave_side_opposite ((CaveSide) one_way))
      CAVE_FOREACH_CELL (cell,
                         cave_area_moved (cave_area_edge (task->area, side), cave_side_step (side)))
        add_stand (self, first, index, cell);
}

static gboolean
has_line_of_fire (CaveSearch *self, CaveCell from, CaveCell goal)
{
  int parts = 4 * cave_cell_distance (from, goal);

  for (int i = 1; i < parts; i++)
    {
      CaveVec point =
        cave_vec_mix (cave_cell_centre (goal), cave_cell_centre (from), (double) i / parts);
      CaveVec half = cave_vec (HALF_A_SHOT, HALF_A_SHOT);

      self->share->budget--;
      CAVE_FOREACH_CELL (cell, cave_area_between (cave_cell_at (cave_vec_sub (point, half)),
                                                  cave_cell_at (cave_vec_add (point, half))))
        {
          const CaveGround *ground = cave_board_ground (self->board, cell);

          if ((cave_ground_is_solid (ground) || ground->hides) && !cave_cell_equal (cell, goal) &&
              !cave_cell_equal (cell, from))
            return FALSE;
        }
    }

  return TRUE;
}

/* The nearest come first. An enemy of a battle is fought from inside its room. */
static void
add_firing_places (CaveSearch *self, int index)
{
  const CaveTask *task = cave_tasks_get (self->tasks, index);
  CaveCell goal = task->object->cell;
  double range = MIN (self->premise->range, LONGEST_SURE_SHOT);
  guint first = self->moves->len;

  for (int ring = 1; ring <= (int) range && !(task->only_helps && self->moves->len > first); ring++)
    for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
      CAVE_FOREACH_CELL (cell, cave_area_edge (cave_area_grown (task->area, ring), side))
        if (is_worth_standing_on (self, first, cell) &&
            cave_vec_within (cave_cell_centre (cell), cave_cell_centre (goal), range) &&
            (task->room < 0 || cave_board_ground (self->board, cell)->room == task->room) &&
            has_line_of_fire (self, cell, goal))
          add_stand (self, first, index, cell);

  self->share->budget -= (gint64) (range * range);
}

static gboolean
has_entered (CaveSearch *self, int room)
{
  for (guint i = 0; i < self->settled->len; i++)
    if (cave_board_ground (self->board, g_array_index (self->settled, CaveVisit, i).cell)->room ==
        room)
      return TRUE;

  return FALSE;
}

/* What holds a key has to be walked up to. A lever may be pulled from a gate that it shuts. */
static void
add_sure_moves (CaveSearch *self, int index)
{
  const CaveTask *task = cave_tasks_get (self->tasks, index);
  guint first = self->moves->len;

  if (task->is_doubtful || (task->deed == CAVE_DEED_TOUCH && task->object != NULL))
    return;

  if (task->object == NULL || !cave_object_is (task->object, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_AREA))
    add_stand (self, first, index, cave_area_corner (task->area));
  if (task->object == NULL || task->gain > 0 ||
      (self->moves->len > first && (task->deed != CAVE_DEED_USE || task->only_helps)))
    return;

  if (task->deed == CAVE_DEED_USE || cave_object_is (task->object, CAVE_TRAIT_AREA))
    add_stands_beside (self, first, index);
  else if (cave_board_ground (self->board, task->object->cell)->tile != CAVE_TILE_WALL &&
           (task->room < 0 || has_entered (self, task->room)))
    add_firing_places (self, index);
}

/* For each region: whether no wall parts it from the player, or it is such a wall. */
static guint8 *
find_air (CaveSearch *self)
{
  CaveBoard *board = self->board;
  guint8 *is_exposed = g_new0 (guint8, (gsize) board->n_regions);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < self->settled->len; i++)
    {
      int region = cave_board_region (board, g_array_index (self->settled, CaveVisit, i).cell);

      if (!is_exposed[region])
        g_array_append_val (queue, region);
      is_exposed[region] = TRUE;
    }

  for (guint i = 0; i < queue->len; i++)
    {
      const int *first = &board->first_border[g_array_index (queue, int, i)];

      self->share->budget -= first[1] - first[0];
      for (int j = first[0] * CAVE_N_SIDES; j < first[1] * CAVE_N_SIDES; j++)
        {
          CaveCell cell = cave_cell_add (board->borders[j / CAVE_N_SIDES],
                                         cave_side_step ((CaveSide) (j % CAVE_N_SIDES)));
          int region = cave_board_region (board, cell);

          if (region < 0 || is_exposed[region])
            continue;

          is_exposed[region] = TRUE;
          if (!cave_ground_is_solid (cave_board_ground (board, cell)))
            g_array_append_val (queue, region);
        }
    }

  return is_exposed;
}

static gboolean
is_exposed (const CaveSearch *self, const CaveTask *task, const guint8 *air)
{
  self->share->budget -= (gint64) task->area.width * task->area.height;
  CAVE_FOREACH_CELL (cell, task->area)
    if (cave_board_region (self->board, cell) >= 0 && air[cave_board_region (self->board, cell)])
      return TRUE;

  return task->object != NULL && task->object->route != NULL;
}

/* A shot may bounce or home, an enemy may walk up, and a dash or a magnet may get at what lies in
 * lava. So only a wall keeps any of those from a hopeful player. */
static void
add_hopeful_move (CaveSearch *self, int index, guint8 **air)
{
  const CaveTask *task = cave_tasks_get (self->tasks, index);
  Move move = { .at.time = G_MAXINT, .task = index, .round = cave_area_grown (task->area, 1) };

  if (task->deed == CAVE_DEED_USE || task->deed == CAVE_DEED_TOUCH)
    CAVE_FOREACH_CELL (cell, move.round)
      {
        const CaveVisit *visit = cave_search_find_visit (self, cell);

        if (visit != NULL && visit->time < move.at.time)
          move.at = (CaveVisit){ visit->time, cell, CAVE_NOWHERE, visit->seed };
      }

  if (move.at.time != G_MAXINT)
    add_move (self, move);
  else if (self->settled->len > 0 &&
           ((task->deed != CAVE_DEED_USE && task->deed != CAVE_DEED_TOUCH) || task->is_doubtful ||
            cave_board_ground (self->board, cave_area_corner (task->area))->tile == CAVE_TILE_LAVA))
    {
      *air = *air != NULL ? *air : find_air (self);
      if (is_exposed (self, task, *air))
        add_move (self, (Move){ g_array_index (self->settled, CaveVisit, 0), index });
    }
}

static void
list_moves (CaveSearch *self)
{
  g_autofree guint8 *air = NULL;

  g_array_set_size (self->moves, 0);
  for (guint i = 0; i < self->triggers->len; i++)
    {
      CaveVisit visit = g_array_index (self->triggers, CaveVisit, i);
      const CaveGround *ground = cave_board_ground (self->board, visit.cell);
      gboolean touches = !self->is_hopeful && ground->teleporter == NULL &&
                         !cave_board_is_sensed (self->board, ground) &&
                         !(self->now.has_partner && cave_search_brings_partner (self, visit));

      add_move (self, (Move){ visit, touches ? ground->touched : -1, cave_cell_area (visit.cell) });
    }

  self->share->budget -= self->tasks->all->len;
  for (int i = 0; i < (int) self->tasks->all->len && self->settled->len > 0; i++)
    if (cave_situation_allows (&self->now, i))
      {
        if (self->is_hopeful)
          add_hopeful_move (self, i, &air);
        else
          add_sure_moves (self, i);
      }
}

static void
add_seed_at (CaveSearch *self, CaveCell cell, int seed, CaveTime pause)
{
  cave_search_add_seed (
    self, (CaveVisit){ self->is_hopeful ? -self->head_start : pause, cell, CAVE_NOWHERE, seed });
}

static gboolean
is_open_ground (const CaveSearch *self, CaveCell cell)
{
  const CaveGround *ground = cave_board_ground (self->board, cell);

  return !cave_ground_is_threshold (ground) && ground->tile != CAVE_TILE_LAVA;
}

/* A body reaches into the tiles round its own, and keeps a gate in any of them open. */
static void
add_seeds_round (CaveSearch *self, CaveArea area, int seed, gboolean needs_visit)
{
  CAVE_FOREACH_CELL (cell, area)
    if (needs_visit ? cave_search_find_visit (self, cell) != NULL : is_open_ground (self, cell))
      add_seed_at (self, cell, seed, 0);
}

/* Whether nothing but its battle hears of its death. */
static gboolean
is_plain_battle_enemy (const CaveSearch *self, const CaveTask *task)
{
  return task->room >= 0 && task->gain == 0 &&
         self->tasks->circuit->nodes[task->node].n_listeners == 0;
}

/* A spread stops short of what an earlier one has covered, as from a teleporter into its room. */
static gboolean
can_walk_up_to (const CaveSearch *self, const CaveTask *task)
{
  int place = cave_search_place (self, task->object->cell);

  return cave_search_find_visit (self, task->object->cell) != NULL ||
         (place >= 0 && self->touched_in[place] == self->n_spreads &&
          self->best[place] != G_MAXINT);
}

/* With time to spare, all the others that can be walked up to fall in the same move as this one.
 * Returns how many. */
static int
kill_others (CaveSearch *self, const CaveTask *one)
{
  int count = 0, before;

  do
    {
      before = count;
      for (int i = 0; i < self->tasks->n_placed; i++)
        {
          const CaveTask *task = cave_tasks_get (self->tasks, i);

          if (task != one && task->room == one->room && is_plain_battle_enemy (self, task) &&
              !self->next.is_done[i] && cave_situation_allows (&self->next, i) &&
              can_walk_up_to (self, task))
            {
              cave_situation_do (&self->next, i);
              count++;
            }
        }
    }
  while (count > before);

  return count;
}

static void
do_task (CaveSearch *self, const Move *move)
{
  const CaveTask *task = cave_tasks_get (self->tasks, move->task);
  CaveStep step = { CAVE_STEP_DO, task->object, move->at.cell };
  gboolean kills_many = is_plain_battle_enemy (self, task) && cave_search_is_timeless (self);
  /* Where a win may spoil something, all that matters to a hopeful player is whom to spare. */
  gboolean may_spare = self->is_hopeful && !task->only_helps;

  cave_search_begin_move (self, move->at.time);
  if (!(kills_many && may_spare && can_walk_up_to (self, task) && kill_others (self, task) > 0))
    cave_situation_do (&self->next, move->task);
  if (kills_many && !may_spare)
    step.more_kills = kill_others (self, task);

  cave_search_open_stage (self, step);

  if (!self->is_hopeful)
    add_seed_at (self, move->at.cell, move->at.seed, task->deed == CAVE_DEED_TOUCH ? 0 : PAUSE);
  else if (!cave_area_is_empty (move->round))
    add_seeds_round (self, move->round, move->at.seed, TRUE);
  else
    for (guint i = 0; i < self->settled->len; i++)
      add_seed_at (self, g_array_index (self->settled, CaveVisit, i).cell,
                   g_array_index (self->settled, CaveVisit, i).seed, 0);
}

/* Works the plates and zones in `next`, and names the step after one that goes on, if any does. */
static CaveStep
sense (CaveSearch *self, CaveCell cell)
{
  const CaveCircuit *circuit = self->tasks->circuit;
  CaveStep step = { CAVE_STEP_GO, cave_board_ground (self->board, cell)->door, cell };

  self->share->budget -= self->board->sensors->len;
  for (guint i = 0; i < self->board->sensors->len; i++)
    {
      int node = g_array_index (self->board->sensors, int, i);
      const CaveObject *sensor = circuit->nodes[node].object;
      gboolean is_on = (cave_area_contains (cave_object_area (sensor), cell) ||
                        cave_situation_partner_is_on (&self->next, sensor)) &&
                       cave_situation_works (&self->next, node);

      if (cave_circuit_set (circuit, &self->next.signals, node, is_on) && step.kind != CAVE_STEP_ON)
        step = (CaveStep){ is_on ? CAVE_STEP_ON : CAVE_STEP_OFF, sensor, cell };
    }

  return step;
}

static void
set_off_trigger (CaveSearch *self, CaveVisit at)
{
  const CaveGround *ground = cave_board_ground (self->board, at.cell);
  gboolean is_moving = cave_visit_is_moving (at);
  CaveCell destination =
    is_moving ? cave_board_find_destination (self->board, ground) : CAVE_NOWHERE;
  gboolean teleports = !cave_cell_equal (destination, CAVE_NOWHERE);
  CaveStep step;

  cave_search_begin_move (self, at.time);
  if (self->now.has_partner && (teleports || cave_search_brings_partner (self, at)))
    self->next.partner = teleports ? destination : at.cell;

  step = sense (self, teleports ? destination : at.cell);
  if (ground->checkpoint > 0 && (self->is_hopeful || self->aim == CAVE_AIM_EXPLORE))
    self->next.checkpoint = ground->checkpoint;

  cave_search_open_stage (self, teleports ? (CaveStep){ CAVE_STEP_DO, ground->teleporter, at.cell }
                                          : step);
  add_seed_at (self, teleports ? destination : at.cell, at.seed, 0);

  if (self->is_hopeful && is_moving && !teleports &&
      (step.kind == CAVE_STEP_ON || step.kind == CAVE_STEP_OFF))
    add_seeds_round (self,
                     cave_area_overlap (cave_area_grown (cave_cell_area (at.cell), 1),
                                        cave_area_grown (cave_cell_area (at.from), 1)),
                     at.seed, FALSE);
}

static void
go_back (CaveSearch *self)
{
  CaveVisit at = g_array_index (self->settled, CaveVisit, 0);
  const CaveObject *checkpoint =
    self->tasks->world->floor->objects->pdata[self->now.checkpoint - 1];

  if (cave_search_place (self, checkpoint->cell) < 0)
    return;

  cave_search_begin_move (self, at.time);
  sense (self, checkpoint->cell);
  cave_search_open_stage (self, (CaveStep){ CAVE_STEP_RETURN, checkpoint, at.cell });
  add_seed_at (self, checkpoint->cell, at.seed, 0);
}

static gboolean
only_helps (const CaveSearch *self, const Move *move)
{
  return move->task >= 0 && cave_tasks_get (self->tasks, move->task)->only_helps &&
         (self->is_hopeful ? cave_search_is_timeless (self)
                           : cave_situation_is_calm (&self->now)) &&
         (!cave_visit_is_moving (move->at) ||
          (!cave_ground_is_threshold (cave_board_ground (self->board, move->at.cell)) &&
           !cave_ground_is_threshold (cave_board_ground (self->board, move->at.from))));
}

static gint64
measure (const CaveSearch *self, const Move *move)
{
  return self->share->by_tiles
           ? move->at.time
           : cave_cell_distance (move->at.cell, cave_search_seed (self, move->at.seed)->visit.cell);
}

/* The index of the nearest move that only helps, or −1. It counts about how many tasks those do. */
static int
find_nearest_help (const CaveSearch *self, int *n_helpful)
{
  const Move *nearest = NULL;
  int index = -1;

  for (guint i = 0; i < self->moves->len; i++)
    {
      const Move *move = &g_array_index (self->moves, Move, i);

      if (!only_helps (self, move))
        continue;

      *n_helpful += nearest == NULL || move->task != nearest->task;
      if (nearest == NULL || measure (self, move) < measure (self, nearest))
        {
          nearest = move;
          index = (int) i;
        }
    }

  return index;
}

void
cave_search_move_on (CaveSearch *self)
{
  int nearest, n_helpful = 0;
  gboolean is_choosy;

  list_moves (self);
  nearest = find_nearest_help (self, &n_helpful);
  is_choosy = nearest >= 0 && self->aim == CAVE_AIM_SOLVE && cave_search_is_timeless (self);
  for (guint i = 0; i < self->moves->len; i++)
    {
      const Move *move = &g_array_index (self->moves, Move, i);

      if ((int) i != nearest &&
          (is_choosy ||
           (only_helps (self, move) && (self->aim == CAVE_AIM_SOLVE || n_helpful > MOST_LEFT_OUT))))
        continue;

      if (move->task >= 0)
        do_task (self, move);
      else
        set_off_trigger (self, move->at);
    }

  if (!is_choosy && self->is_hopeful && self->now.checkpoint > 0 && self->settled->len > 0)
    go_back (self);
  if (!is_choosy && self->now.has_partner)
    cave_search_hand_over (self);

  cave_search_wait (self);
}
