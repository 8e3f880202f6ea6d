#include "solve/search.h"

#include "base/abandon.h"

/* A sure walk takes this much longer than a perfect one. */
#define SLACK 1.05
/* A line that is no multiple of 45° is up to this much shorter than its steps. */
#define SHORT_CUT 1.083
#define LONGEST_ARM 1.5
/* From the side: a spring, a fall or a conveyor, in tiles a second. */
#define FASTEST_FLIGHT 45
#define WORK_OF_A_SEED 8
/* The work after which a search with clocks gives up on the fewest steps. */
#define PATIENCE 500000

void
cave_search_init (CaveSearch *self, CaveSearchShare *share, const CavePremise *premise, CaveAim aim)
{
  const CaveCharacter *character = &premise->character;
  const CaveTasks *tasks = share->board->tasks;

  *self = (CaveSearch){ share,   share->board, tasks,
                        premise, aim,          premise->outlook == CAVE_OUTLOOK_HOPEFUL };
  self->stride = cave_time (SLACK / character->speed);
  if (self->is_hopeful)
    {
      double speed = character->speed + character->dash_distance /
                                          MAX (character->dash_cooldown, character->dash_time);

      self->stride = cave_time (
        1 /
        (SHORT_CUT * (speed + (cave_floor_is_side_on (tasks->world->floor) ? FASTEST_FLIGHT : 0))));
      self->head_start =
        (CaveTime) (self->stride * SHORT_CUT * (character->dash_distance + LONGEST_ARM));
    }

  self->stages = g_array_new (FALSE, FALSE, sizeof (CaveStage));
  self->seeds = g_array_new (FALSE, FALSE, sizeof (CaveSeedling));
  self->earliest = g_ptr_array_new_with_free_func (g_free);
  self->rests = g_array_new (FALSE, FALSE, sizeof (int));
  self->moves = cave_moves_new ();
  self->leads = g_array_new (FALSE, FALSE, sizeof (CaveVisit));
  self->settled = g_array_new (FALSE, FALSE, sizeof (CaveVisit));
  self->on_the_way = g_array_new (FALSE, FALSE, sizeof (CaveVisit));
  self->triggers = g_array_new (FALSE, FALSE, sizeof (CaveVisit));
  self->visit_of = g_new0 (int, (gsize) cave_search_count_places (self));
  self->touched_in = g_new0 (int, (gsize) cave_search_count_places (self));
  cave_situation_init (&self->now, tasks);
  cave_situation_init (&self->next, tasks);
}

void
cave_search_clear (CaveSearch *self)
{
  GArray *arrays[] = { self->stages, self->seeds,   self->rests,      self->moves,
                       self->leads,  self->settled, self->on_the_way, self->triggers };

  for (guint i = 0; i < G_N_ELEMENTS (arrays); i++)
    g_array_unref (arrays[i]);

  g_ptr_array_unref (self->earliest);
  g_free (self->visit_of);
  g_free (self->touched_in);
  g_free (self->heap.at);
  g_free (self->promising.at);
  cave_situation_clear (&self->now);
  cave_situation_clear (&self->next);
}

static void
add_stage (CaveSearch *self, CaveMoment moment, CaveStep step, int promise)
{
  CaveStage stage = { moment, step, (int) self->seeds->len, .promise = promise };

  /* One for which no seed was worth adding makes way. */
  if (self->stages->len > 0 && cave_search_stage (self, (int) self->stages->len - 1)->n_seeds == 0)
    g_array_set_size (self->stages, self->stages->len - 1);

  g_array_append_val (self->stages, stage);
}

/* One thing that is done for good outweighs any that are on for now. */
static int
measure_promise (const CaveSituation *situation)
{
  int n_done = 0, n_on = 0;

  for (guint i = 0; i < situation->tasks->all->len; i++)
    n_done += situation->is_done[i];
  for (int i = 0; i < situation->signals.count; i++)
    n_on += situation->signals.at[i].is_on;

  return n_done * situation->signals.count + n_on;
}

void
cave_search_begin_move (CaveSearch *self, CaveTime time)
{
  cave_situation_copy (&self->next, &self->now);
  if (!cave_search_is_timeless (self))
    cave_circuit_skip (self->tasks->circuit, &self->next.signals, MAX (time, 0) / CAVE_TICK);
}

/* Where no time matters, signals run their course before the player stirs. */
void
cave_search_open_stage (CaveSearch *self, CaveStep step)
{
  int count = self->tasks->circuit->count, steps = 0;

  do
    cave_situation_step (&self->next);
  while (!self->share->by_tiles && self->next.signals.is_restless && steps++ < count);

  self->needs_tiles |= !self->share->by_tiles && self->next.signals.is_restless;
  self->is_doubtful |= self->is_hopeful && cave_situation_has_two_clocks (&self->next);
  self->share->budget -= WORK_OF_A_SEED + (steps + 1) * (gint64) count;
  add_stage (self, cave_moments_store (self->share->moments, &self->next), step,
             measure_promise (&self->next));
}

static CaveTime *
find_times (const CaveSearch *self, CaveMoment moment)
{
  return moment.number < (int) self->earliest->len ? self->earliest->pdata[moment.number] : NULL;
}

void
cave_search_add_seed (CaveSearch *self, CaveVisit visit)
{
  CaveSeedling seed = { visit, (int) self->stages->len - 1 };
  CaveStage *stage = cave_search_stage (self, seed.stage);
  const CaveTime *best = find_times (self, stage->moment);

  if (best != NULL && stage->moment.ticks == G_MAXINT && !cave_visit_is_moving (visit) &&
      best[cave_search_place (self, visit.cell)] != G_MAXINT)
    return;

  stage->n_seeds++;
  self->share->budget -= WORK_OF_A_SEED;
  g_array_append_val (self->seeds, seed);
}

static void
enter (CaveSearch *self, CaveMoment moment)
{
  int count = cave_search_count_places (self);

  self->moment = moment;
  self->end = cave_search_is_timeless (self) ? G_MAXINT : moment.ticks * CAVE_TICK;
  cave_moments_load (self->share->moments, moment, &self->now);
  cave_board_look (self->board, &self->now);
  self->share->budget -= self->tasks->circuit->count;

  self->best = find_times (self, moment);
  if (self->best != NULL)
    return;

  self->best = g_new (CaveTime, (gsize) count);
  for (int i = 0; i < count; i++)
    self->best[i] = G_MAXINT;

  g_ptr_array_set_size (self->earliest, MAX ((int) self->earliest->len, moment.number + 1));
  self->earliest->pdata[moment.number] = self->best;
  self->share->budget -= count;
}

/* Everyone who has got anywhere may stay there until the signals change. */
void
cave_search_wait (CaveSearch *self)
{
  if (cave_search_is_timeless (self) || (self->settled->len == 0 && self->on_the_way->len == 0))
    return;

  cave_situation_copy (&self->next, &self->now);
  cave_circuit_skip (self->tasks->circuit, &self->next.signals, self->moment.ticks - 1);
  cave_search_open_stage (self, (CaveStep){ CAVE_STEP_WAIT, .ticks = self->moment.ticks });

  for (guint i = 0; i < self->settled->len; i++)
    {
      CaveVisit visit = g_array_index (self->settled, CaveVisit, i);
      guint index = self->seeds->len;

      cave_search_add_seed (self, (CaveVisit){ MAX (visit.time - self->end, -self->head_start),
                                               visit.cell, CAVE_NOWHERE, visit.seed });
      if (index < self->seeds->len)
        cave_search_seed (self, (int) index)->idle = (self->end - visit.time) / CAVE_TICK;
    }

  for (guint i = 0; i < self->on_the_way->len; i++)
    {
      CaveVisit visit = g_array_index (self->on_the_way, CaveVisit, i);

      visit.time -= self->end;
      cave_search_add_seed (self, visit);
    }
}

/* A region is noted once for a stage, and only if the player can stay in it for good. */
static void
note_rests (CaveSearch *self)
{
  g_autoptr (GHashTable) noted = NULL;

  if (self->aim != CAVE_AIM_EXPLORE || !cave_situation_is_calm (&self->now))
    return;

  noted = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < self->settled->len; i++)
    {
      int seed = g_array_index (self->settled, CaveVisit, i).seed;
      CaveCell cell = cave_search_seed (self, seed)->visit.cell;

      if (!cave_board_may_be_deadly (self->board, cell) &&
          g_hash_table_add (noted, cave_foothold_key (self->board, self->moment, cell)))
        g_array_append_val (self->rests, seed);
    }
}

static void
play_stage (CaveSearch *self, CaveStage stage)
{
  gboolean is_timeless = stage.moment.ticks == G_MAXINT;

  enter (self, stage.moment);

  /* With no time to run out, each seed is a start of its own, from which the player can come back.
   */
  for (int i = 0; i < (is_timeless ? stage.n_seeds : 1) && !self->is_won; i++)
    {
      cave_search_spread (self, stage.first_seed + i, is_timeless ? 1 : stage.n_seeds);
      if (self->is_won ||
          (self->settled->len == 0 && self->triggers->len == 0 && self->on_the_way->len == 0))
        continue;

      note_rests (self);
      cave_search_move_on (self);
    }
}

static gboolean
has_new_stage (const CaveSearch *self)
{
  return self->n_taken < (int) self->stages->len &&
         cave_search_stage (self, self->n_taken)->n_seeds > 0;
}

/* The oldest, which leads to the fewest steps; or in haste, the one with the most promise. */
static int
take_stage (CaveSearch *self, gboolean is_in_haste)
{
  if (!is_in_haste)
    return self->n_taken++;

  for (; has_new_stage (self); self->n_taken++)
    cave_heap_push (&self->promising,
                    (CaveLead){ self->n_taken - cave_search_stage (self, self->n_taken)->promise *
                                                  ((gint64) 1 << 32),
                                self->n_taken });

  return cave_heap_pop (&self->promising).index;
}

/* Clocks that run side by side can be set going in endless ways, so that a search which tried them
 * all in turn would never get to the end of a long puzzle. */
CaveFinding
cave_search_run (CaveSearch *self, CaveMoment moment, CaveCell start)
{
  gint64 hurries_below =
    self->share->by_tiles && self->aim == CAVE_AIM_SOLVE ? self->share->budget - PATIENCE : 0;

  for (guint i = 0; i < self->stages->len; i++)
    if (find_times (self, cave_search_stage (self, (int) i)->moment) != NULL)
      g_clear_pointer (&self->earliest->pdata[cave_search_stage (self, (int) i)->moment.number],
                       g_free);

  g_array_set_size (self->stages, 0);
  g_array_set_size (self->seeds, 0);
  self->is_won = self->is_doubtful = FALSE;
  self->n_taken = self->promising.count = 0;
  self->exit = NULL;

  add_stage (self, moment, (CaveStep){ CAVE_STEP_GO }, 0);
  if (cave_search_place (self, start) >= 0)
    cave_search_add_seed (self, (CaveVisit){ -self->head_start, start, CAVE_NOWHERE, -1 });

  while (!self->is_won)
    {
      if (self->share->budget <= 0 || self->needs_tiles || cave_is_abandoned ())
        return CAVE_FINDING_CUT_SHORT;
      if (!has_new_stage (self) && self->promising.count == 0)
        break;

      play_stage (
        self, *cave_search_stage (self, take_stage (self, self->share->budget < hurries_below)));
    }

  if (self->is_won)
    return CAVE_FINDING_SOLVED;

  return self->is_doubtful ? CAVE_FINDING_DOUBTFUL : CAVE_FINDING_NO_WAY;
}

void
cave_search_trace (const CaveSearch *self, int seed, GArray *steps)
{
  g_autoptr (GArray) backwards = g_array_new (FALSE, FALSE, sizeof (CaveStep));

  for (; cave_search_seed (self, seed)->visit.seed >= 0;
       seed = cave_search_seed (self, seed)->visit.seed)
    {
      CaveStep step = cave_search_stage (self, cave_search_seed (self, seed)->stage)->step;

      if (step.kind == CAVE_STEP_WAIT)
        {
          step.cell = cave_search_seed (self, seed)->visit.cell;
          step.idle = cave_search_seed (self, seed)->idle;
        }

      g_array_append_val (backwards, step);
    }

  for (guint i = backwards->len; i > 0; i--)
    g_array_append_val (steps, g_array_index (backwards, CaveStep, i - 1));
}
