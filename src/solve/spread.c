/* Where the player can get to in one stage, and how soon: on foot, through cover and doors, and
 * over lava by a dash. It stops at whatever would change the situation. */

#include "solve/search.h"

#define DIAGONAL 1.4143
/* What a sure player may lose at a piece of cover, and in waiting for a dash. */
#define BREAKING_SECONDS 1.5
#define ICE_FACTOR 2
#define LATEST (G_MAXINT / 2)

static const CaveCell ways[] = { { 1, 0 }, { 0, 1 },  { -1, 0 },  { 0, -1 },
                                 { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } };

/* Lower is better. */
static CaveTime
mark_of (const CaveSearch *self, CaveTime time)
{
  return cave_search_is_timeless (self) ? 0 : time - self->end;
}

CaveCell
cave_board_find_destination (CaveBoard *board, const CaveGround *ground)
{
  const CaveWorld *world = board->tasks->world;
  CaveCell cell =
    ground->teleporter != NULL
      ? cave_teleporter_destination (world->floor, world->wiring.circuit, ground->teleporter)
      : CAVE_NOWHERE;
  const CaveGround *there = cave_board_ground (board, cell);

  return cave_ground_is_solid (there) || there->is_shut ? CAVE_NOWHERE : cell;
}

static void
offer (CaveSearch *self, CaveVisit visit)
{
  cave_heap_push (&self->heap, (CaveLead){ visit.time, (int) self->leads->len });
  g_array_append_val (self->leads, visit);
}

static void
offer_step (CaveSearch *self, CaveVisit at, CaveCell from, CaveCell to, double time)
{
  CaveVisit visit = { self->share->by_tiles ? (CaveTime) MIN (at.time + time, LATEST) : 0, to, from,
                      at.seed };

  self->touched_in[cave_search_place (self, to)] = self->n_spreads;
  if (self->best[cave_search_place (self, to)] > mark_of (self, visit.time) ||
      cave_board_ground (self->board, to)->teleporter != NULL)
    offer (self, visit);
}

static gboolean
goes_against (const CaveGround *ground, CaveCell step)
{
  CaveCell way = ground->door != NULL && ground->door->one_way >= 0
                   ? cave_side_step ((CaveSide) ground->door->one_way)
                   : step;

  return way.x * step.x + way.y * step.y <= 0;
}

static gboolean
is_barred (const CaveSearch *self, const CaveGround *from, const CaveGround *to)
{
  return !self->is_hopeful && to->door != NULL && from->door == NULL && from->room >= 0 &&
         self->now.waves[from->room] > 0;
}

/* A patch that waits for a player stays open as a whole. */
static gboolean
can_enter (const CaveSearch *self, const CaveGround *from, const CaveGround *to, CaveCell step)
{
  if (cave_ground_is_solid (to))
    return self->is_hopeful && to->is_patched && from->is_patched && cave_ground_is_solid (from);

  return to->tile != CAVE_TILE_LAVA && !goes_against (to, step) && !is_barred (self, from, to);
}

static gboolean
is_plain (const CaveSearch *self, const CaveGround *ground)
{
  return !cave_ground_is_solid (ground) && !ground->hides && ground->touched < 0 &&
         ground->exit < 0 && ground->teleporter == NULL &&
         !cave_board_is_sensed (self->board, ground);
}

/* A hopeful player's middle passes exactly between two plates. */
static gboolean
can_cut_corner (const CaveSearch *self, CaveCell from, CaveCell step)
{
  const CaveGround *sides[] = {
    cave_board_ground (self->board, cave_cell (from.x + step.x, from.y)),
    cave_board_ground (self->board, cave_cell (from.x, from.y + step.y))
  };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if (self->is_hopeful ? cave_ground_is_threshold (sides[i])
                         : !is_plain (self, sides[i]) || sides[i]->tile == CAVE_TILE_LAVA)
      return FALSE;

  return TRUE;
}

static double
time_of_step (const CaveSearch *self, const CaveGround *to, gboolean is_diagonal)
{
  double time = self->stride * (is_diagonal ? DIAGONAL : 1);

  if (self->is_hopeful)
    return time;

  return time * (to->tile == CAVE_TILE_ICE ? ICE_FACTOR : 1) +
         (to->has_cover ? cave_time (BREAKING_SECONDS) : 0);
}

/* Straight from the middle of a tile, as far as the dash goes or to a wall. */
static void
leap_surely (CaveSearch *self, CaveVisit at, CaveCell from, CaveCell step)
{
  const CaveCharacter *character = &self->premise->character;
  int length = (int) (character->dash_distance + 0.4);
  gboolean crosses_lava = FALSE;
  CaveCell cell = from;

  for (int i = 0; i < length; i++)
    {
      CaveCell next = cave_cell_add (cell, step);
      const CaveGround *ground = cave_board_ground (self->board, next);

      if (cave_ground_is_solid (ground))
        break;
      if (ground->hides || (i > 0 && !is_plain (self, cave_board_ground (self->board, cell))))
        return;

      crosses_lava |= ground->tile == CAVE_TILE_LAVA;
      cell = next;
    }

  if (crosses_lava && cave_board_ground (self->board, cell)->tile != CAVE_TILE_LAVA)
    offer_step (self, at, from, cell, cave_time (character->dash_time + character->dash_cooldown));
}

/* A dash takes a player alive to whatever is in the lava. */
static gboolean
is_worth_a_leap (const CaveGround *ground)
{
  return ground->tile != CAVE_TILE_LAVA || ground->exit >= 0 || ground->n_sensors > 0 ||
         ground->teleporter != NULL;
}

/* To all the ground in one quarter that is in range, by steps that all go the same way. */
static void
leap_hopefully (CaveSearch *self, CaveVisit at, CaveCell from, CaveCell way)
{
  double distance = self->premise->character.dash_distance;
  int side = (int) ceil (distance) + 1;
  gboolean *is_open = g_newa0 (gboolean, (gsize) side); /* In the last row. */

  self->share->budget -= (gint64) side * side;
  is_open[0] = TRUE;
  CAVE_FOREACH_CELL (step, ((CaveArea){ 0, 0, side, side }))
    {
      CaveCell gone = { step.x * way.x, step.y * way.y }, cell = cave_cell_add (from, gone);
      const CaveGround *ground = cave_board_ground (self->board, cell);

      if (step.x == 0 && step.y == 0)
        continue;

      is_open[step.x] = (is_open[step.x] || (step.x > 0 && is_open[step.x - 1])) &&
                        !cave_ground_is_solid (ground) && !goes_against (ground, gone);
      if (is_open[step.x] && is_worth_a_leap (ground) &&
          cave_vec_length (cave_vec (MAX (step.x - 1, 0), MAX (step.y - 1, 0))) < distance)
        offer_step (self, at, from, cell, (double) self->stride * MAX (step.x, step.y));
    }
}

static void
look_round (CaveSearch *self, CaveVisit at, CaveCell from)
{
  const CaveGround *here = cave_board_ground (self->board, from);
  int place = cave_search_place (self, from);
  gboolean is_by_lava = here->tile == CAVE_TILE_LAVA;
  /* Only where it saves time, or gets between things, is a diagonal any use. */
  guint n_ways = self->is_hopeful || self->share->by_tiles ? G_N_ELEMENTS (ways) : CAVE_N_SIDES;

  self->share->budget -= 2;
  for (guint i = 0; i < n_ways; i++)
    {
      CaveCell to = cave_cell_add (from, ways[i]);
      int next_place = cave_search_place (self, to);
      gboolean is_diagonal = i >= CAVE_N_SIDES;
      const CaveGround *ground;

      if (next_place < 0 || next_place == place)
        continue;

      ground = cave_board_ground (self->board, to);
      is_by_lava |= ground->tile == CAVE_TILE_LAVA;
      if (can_enter (self, here, ground, ways[i]) &&
          (!is_diagonal || can_cut_corner (self, from, ways[i])))
        offer_step (self, at, from, to, time_of_step (self, ground, is_diagonal));
    }

  for (int i = 0; i < CAVE_N_SIDES; i++)
    if (self->is_hopeful && is_by_lava)
      leap_hopefully (self, at, from, ways[CAVE_N_SIDES + i]);
    else if (!self->is_hopeful && self->board->is_shore[from.y * self->board->width + from.x] &&
             here->tile != CAVE_TILE_ICE)
      leap_surely (self, at, from, ways[i]);
}

/* The ground may have changed since they set out. A gate waits for one who is in it. */
static gboolean
survives (const CaveSearch *self, CaveVisit visit, const CaveGround *ground)
{
  if (self->is_hopeful)
    return TRUE;
  if (ground->tile == CAVE_TILE_LAVA ||
      (cave_ground_is_solid (ground) && (cave_visit_is_moving (visit) || ground->is_patched)))
    return FALSE;

  return !cave_visit_is_moving (visit) ||
         cave_board_ground (self->board, visit.from)->tile != CAVE_TILE_LAVA;
}

static gboolean
is_trigger (CaveSearch *self, CaveVisit visit, const CaveGround *ground)
{
  if (cave_board_is_sensed (self->board, ground) || (!self->is_hopeful && ground->touched >= 0))
    return TRUE;
  if (self->now.has_partner && cave_search_brings_partner (self, visit))
    return TRUE;
  if (ground->checkpoint > 0 && ground->checkpoint != self->now.checkpoint &&
      (self->is_hopeful || self->aim == CAVE_AIM_EXPLORE))
    return TRUE;

  return cave_visit_is_moving (visit) &&
         (cave_ground_is_threshold (ground) ||
          cave_ground_is_threshold (cave_board_ground (self->board, visit.from)) ||
          !cave_cell_equal (cave_board_find_destination (self->board, ground), CAVE_NOWHERE));
}

/* Returns whether the player can go no further. */
static gboolean
try_to_leave (CaveSearch *self, CaveVisit visit, const CaveGround *ground)
{
  const CavePremise *premise = self->premise;
  const CaveObject *exit =
    ground->exit >= 0 ? self->tasks->circuit->nodes[ground->exit].object : NULL;
  GHashTable *winnable = self->share->winnable;

  if (self->aim == CAVE_AIM_SOLVE &&
      (exit != NULL ? premise->wants_exit == NULL || premise->wants_exit (exit, premise->data)
                    : winnable != NULL &&
                        g_hash_table_contains (
                          winnable, cave_foothold_key (self->board, self->moment, visit.cell))))
    {
      self->is_won = TRUE;
      self->last = visit;
      self->exit = exit;
    }

  return self->is_won || (exit != NULL && !self->is_hopeful);
}

static void
arrive (CaveSearch *self, CaveVisit visit)
{
  const CaveGround *ground = cave_board_ground (self->board, visit.cell);
  int place = cave_search_place (self, visit.cell),
      region = cave_board_region (self->board, visit.cell);
  gboolean triggers;

  if (!survives (self, visit, ground) ||
      (self->now.has_partner && !cave_search_partner_can_stay (self, ground)))
    return;

  self->share->was_reached[region] = TRUE;
  if (try_to_leave (self, visit, ground))
    return;

  triggers = is_trigger (self, visit, ground);
  if (!triggers || !cave_visit_is_moving (visit))
    {
      if (self->best[place] <= mark_of (self, visit.time))
        return;

      self->best[place] = mark_of (self, visit.time);
    }

  if (triggers)
    {
      g_array_append_val (self->triggers, visit);
      return;
    }

  self->visit_of[place] = (int) self->settled->len;
  g_array_append_val (self->settled, visit);

  if (self->share->by_tiles)
    look_round (self, visit, visit.cell);
  else
    for (int i = self->board->first_border[region]; i < self->board->first_border[region + 1]; i++)
      look_round (self, visit, self->board->borders[i]);
}

void
cave_search_spread (CaveSearch *self, int first_seed, int count)
{
  self->n_spreads++;
  self->heap.count = 0;
  g_array_set_size (self->leads, 0);
  g_array_set_size (self->settled, 0);
  g_array_set_size (self->on_the_way, 0);
  g_array_set_size (self->triggers, 0);

  for (int i = first_seed; i < first_seed + count; i++)
    {
      CaveVisit visit = cave_search_seed (self, i)->visit;

      visit.seed = i;
      offer (self, visit);
    }

  while (self->heap.count > 0 && !self->is_won)
    {
      CaveVisit visit = g_array_index (self->leads, CaveVisit, cave_heap_pop (&self->heap).index);

      self->share->budget--;
      if (visit.time < self->end)
        arrive (self, visit);
      else if (!cave_visit_is_moving (visit) || cave_search_find_visit (self, visit.cell) == NULL ||
               cave_board_ground (self->board, visit.cell)->teleporter != NULL)
        g_array_append_val (self->on_the_way, visit);
    }
}
