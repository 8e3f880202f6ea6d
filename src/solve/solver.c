#include "solve/solver.h"

#include "solve/search.h"

struct _CaveSolver
{
  const CavePlayer *player;
  CaveTasks *tasks;
  CaveSearchShare share;
  CaveSituation start;  /* Of the last search. */
  const CaveCell *pair; /* During a search for two: the tile of each player. */
};

CaveSolver *
cave_solver_new (const CaveWorld *world, const CavePlayer *player)
{
  CaveSolver *self = g_new0 (CaveSolver, 1);

  self->player = player;
  self->tasks = cave_tasks_new (world);
  self->share.board = cave_board_new (self->tasks);
  self->share.by_tiles = self->tasks->has_clock;
  self->share.was_reached = g_new0 (guint8, (gsize) self->share.board->n_regions);
  return self;
}

void
cave_solver_free (CaveSolver *self)
{
  g_clear_pointer (&self->share.moments, cave_moments_free);
  cave_situation_clear (&self->start);
  cave_board_free (self->share.board);
  cave_tasks_free (self->tasks);
  g_free (self->share.was_reached);
  g_free (self);
}

static void
read_world (CaveSolver *self, int keys)
{
  cave_tasks_update (self->tasks);
  cave_situation_clear (&self->start);
  cave_situation_init (&self->start, self->tasks);
  cave_situation_read (&self->start, keys);
  self->start.has_partner = self->pair != NULL;
  self->start.partner = self->pair != NULL ? self->pair[0] : CAVE_NOWHERE;
  g_clear_pointer (&self->share.moments, cave_moments_free);
  self->share.moments = cave_moments_new (self->tasks);
}

/* Signals that never come to rest are a clock too, so then it begins again, tile by tile. */
static CaveFinding
run (CaveSolver *self, CaveSearch *search, const CavePremise *premise, CaveAim aim)
{
  CaveFinding answer = CAVE_FINDING_CUT_SHORT;

  read_world (self, premise->keys);
  cave_search_init (search, &self->share, premise, aim);
  if (self->share.board->is_too_large)
    return answer;

  cave_situation_copy (&search->next, &self->start);
  cave_search_open_stage (search, (CaveStep){ CAVE_STEP_GO });
  answer = cave_search_run (search, cave_search_stage (search, 0)->moment,
                            self->pair != NULL ? self->pair[1]
                                               : cave_cell_at (self->player->body.position));
  if (!search->needs_tiles)
    return answer;

  self->share.by_tiles = TRUE;
  cave_search_clear (search);
  return run (self, search, premise, aim);
}

CaveFinding
cave_solver_solve (CaveSolver *self, const CavePremise *premise, gint64 budget, GArray *steps)
{
  g_auto (CaveSearch) search = { 0 };
  CaveFinding answer;

  self->share.budget = budget;
  answer = run (self, &search, premise, CAVE_AIM_SOLVE);
  cave_board_look (self->share.board, &self->start);

  g_array_set_size (steps, 0);
  if (answer == CAVE_FINDING_SOLVED)
    {
      cave_search_trace (&search, search.last.seed, steps);
      g_array_append_vals (steps, &(CaveStep){ CAVE_STEP_LEAVE, search.exit, search.last.cell }, 1);
    }

  return answer;
}

/* The second player has the first turn, so that a bot offers to hold a plate before it waits for a
 * person to. */
CaveFinding
cave_solver_solve_for_two (CaveSolver *self, const CavePremise *premise, CaveCell first,
                           CaveCell second, gint64 budget, GArray *steps)
{
  const CaveCell pair[] = { first, second };
  CaveFinding answer;
  int player = 2;

  g_array_set_size (steps, 0);
  if (self->share.board->is_too_large)
    return CAVE_FINDING_CUT_SHORT;
  if (premise->outlook == CAVE_OUTLOOK_HOPEFUL)
    return cave_board_may_lead_out (self->share.board, premise, first) ||
               cave_board_may_lead_out (self->share.board, premise, second)
             ? CAVE_FINDING_DOUBTFUL
             : CAVE_FINDING_NO_WAY;
  if (cave_floor_is_side_on (self->tasks->world->floor) ||
      !cave_tasks_know_all_battles (self->tasks))
    return CAVE_FINDING_DOUBTFUL;

  self->pair = pair;
  answer = cave_solver_solve (self, premise, budget, steps);
  self->pair = NULL;

  for (guint i = 0; i < steps->len; i++)
    {
      CaveStep *step = &g_array_index (steps, CaveStep, i);

      step->player = player;
      player = step->hands_over ? 3 - player : player;
    }

  return answer;
}

void
cave_solver_place_partner (CaveSolver *self, CaveCell cell)
{
  self->start.has_partner = TRUE;
  self->start.partner = cell;
  cave_board_look (self->share.board, &self->start);
}

int
cave_solver_get_region (const CaveSolver *self, CaveCell cell)
{
  return cave_board_region (self->share.board, cell);
}

GPtrArray *
cave_solver_find_dead_ends (CaveSolver *self, const CavePremise premises[CAVE_N_OUTLOOKS],
                            gint64 budget, gboolean *is_complete)
{
  g_auto (CaveSearch) search = { 0 };
  GPtrArray *found;

  self->share.budget = budget / 2;
  *is_complete =
    run (self, &search, &premises[CAVE_OUTLOOK_SURE], CAVE_AIM_EXPLORE) != CAVE_FINDING_CUT_SHORT;
  self->share.budget = MAX (self->share.budget, 0) + budget / 2;
  found = cave_search_find_dead_ends (&search, &premises[CAVE_OUTLOOK_HOPEFUL]);
  cave_board_look (self->share.board, &self->start);
  return found;
}

gboolean
cave_solver_has_reached (const CaveSolver *self, CaveCell cell)
{
  int region = cave_board_region (self->share.board, cell);

  return region >= 0 && self->share.was_reached[region];
}

gboolean
cave_solver_may_be_deadly (const CaveSolver *self, CaveCell cell)
{
  return cave_board_may_be_deadly (self->share.board, cell);
}

const CaveTasks *
cave_solver_get_tasks (const CaveSolver *self)
{
  return self->tasks;
}

gboolean
cave_solver_is_trigger (CaveSolver *self, CaveCell cell)
{
  CaveBoard *board = self->share.board;
  const CaveGround *ground = cave_board_ground (board, cell);

  return cave_board_is_sensed (board, ground) ||
         !cave_cell_equal (cave_board_find_destination (board, ground), CAVE_NOWHERE) ||
         cave_ground_is_threshold (ground) ||
         (ground->touched >= 0 && !cave_tasks_get (self->tasks, ground->touched)->only_helps);
}
