#include "bot/planner.h"

#include "base/hash.h"
#include "bot/rehearsal.h"
#include "bot/roles.h"
#include "bot/step-progress.h"

/* In ticks. A wait that is this short is only a signal on its way. */
#define A_BLINK 6
#define BETWEEN_PLANS (3 * CAVE_TICK_RATE)
#define LONGEST_STEP (25 * CAVE_TICK_RATE)
/* After each search that fails it waits twice as long, up to this. */
#define LONGEST_REST (32 * CAVE_TICK_RATE)
#define STALLED 2 /* Seconds of getting nowhere. */

struct _CavePlanner
{
  CaveSolver *solver;
  GArray *steps;
  guint next;
  guint fewest;  /* Steps that any plan has had. */
  guint64 stamp; /* This and the next are of when the step began. */
  CaveStepStart start;
  guint64 roles_stamp;
  gboolean has_teleported;
  int plans_at, rest;
};

CavePlanner *
cave_planner_new (const CaveWorld *world, const CavePlayer *player)
{
  CavePlanner *self;

  if (!cave_floor_is_puzzle (world->floor))
    return NULL;

  self = g_new0 (CavePlanner, 1);
  self->solver =
    cave_solver_new (world, cave_roles_are_needed (world) ? world->players.at : player);
  self->steps = g_array_new (FALSE, FALSE, sizeof (CaveStep));
  self->fewest = G_MAXUINT;
  return self;
}

void
cave_planner_free (CavePlanner *self)
{
  cave_solver_free (self->solver);
  g_array_unref (self->steps);
  g_free (self);
}

static gboolean
wants_exit (const CaveObject *exit, gconstpointer choice)
{
  return cave_exit_choice_accepts (choice, exit);
}

static gboolean
solve_for (CavePlanner *self, const CaveMind *mind, const CaveExitChoice *exits)
{
  CavePremise premise = { CAVE_OUTLOOK_SURE,
                          *mind->player->character,
                          mind->world->purse.keys,
                          cave_longest_shot (mind->player),
                          wants_exit,
                          exits };

  premise.character.speed = cave_player_speed (mind->player);
  if (cave_roles_are_needed (mind->world))
    return cave_roles_solve (self->solver, mind, premise, self->steps);

  return (cave_floor_is_side_on (mind->world->floor)
            ? cave_rehearse (mind->world, mind->player, &premise, self->steps, NULL)
            : cave_solver_solve (self->solver, &premise, CAVE_SOLVER_BUDGET, self->steps)) ==
         CAVE_FINDING_SOLVED;
}

static gboolean
solve (CavePlanner *self, CaveMind *mind)
{
  CaveExitChoice exits = mind->exits;

  while (!solve_for (self, mind, &exits))
    {
      if (!cave_exit_choice_can_settle (&exits))
        return FALSE;

      cave_exit_choice_settle (&exits, mind->world);
    }

  mind->exits = exits;
  return TRUE;
}

static guint64
stamp_world (const CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  int counts[] = { mind->player->hero.revivals,
                   cave_floor_is_side_on (world->floor) ? 0 : world->purse.keys };

  return cave_hash_add_bytes (0, counts, sizeof counts);
}

static gboolean
is_urgent (const CavePlanner *self, const CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  const CaveCircuit *circuit = cave_solver_get_tasks (self->solver)->circuit;
  CaveCell here = cave_cell_at (mind->player->body.position);

  /* Whichever way it leaves a threshold, there may be no coming back. */
  if (!cave_floor_is_side_on (world->floor) && cave_solver_is_trigger (self->solver, here))
    return TRUE;

  for (int i = 0; i < circuit->n_clocked; i++)
    {
      const CaveCircuitNode *node = &circuit->nodes[circuit->clocked[i]];
      const CaveSignal *signal = &world->signals.at[node->part];

      /* A timer never stops, so it hurries only a player from under whom the ground may go. */
      if (signal->power_left > 0 ||
          (signal->turn_left > 0 &&
           (node->off_for == 0 || cave_solver_may_be_deadly (self->solver, here))))
        return TRUE;
    }

  return FALSE;
}

/* A teleporter does nothing for a player who is on it already, so they step off it first. */
static CaveStep
take_a_run_up (const CavePlanner *self, const CaveMind *mind, CaveStep step)
{
  CaveCell here = cave_cell_at (mind->player->body.position);

  if (step.kind != CAVE_STEP_DO || step.object == NULL ||
      cave_object_deed (step.object) != CAVE_DEED_TRAVEL || !cave_cell_equal (here, step.cell) ||
      cave_floor_is_side_on (mind->world->floor))
    return step;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell cell = cave_cell_add (here, cave_side_step (side));

      if (!cave_grid_is (mind->world->terrain, cell, CAVE_TILES_UNWALKABLE) &&
          !cave_solver_is_trigger (self->solver, cell))
        return (CaveStep){ CAVE_STEP_GO, NULL, cell };
    }

  return step;
}

static gboolean
has_key_to_spare (const CavePlanner *self, const CaveWorld *world)
{
  int keys = world->purse.keys;

  for (guint i = self->next; i < self->steps->len; i++)
    {
      const CaveStep *step = &g_array_index (self->steps, CaveStep, i);

      keys -= step->kind == CAVE_STEP_DO && step->object != NULL && step->object->locked;
    }

  return keys > 0;
}

static void
begin_step (CavePlanner *self, CaveMind *mind, guint index)
{
  const CaveWorld *world = mind->world;

  for (self->next = index;
       g_array_index (self->steps, CaveStep, self->next).kind == CAVE_STEP_WAIT &&
       g_array_index (self->steps, CaveStep, self->next).ticks <= A_BLINK;)
    self->next++;

  self->stamp = stamp_world (mind);
  self->start = cave_step_begin (g_array_index (self->steps, CaveStep, self->next),
                                 cave_solver_get_tasks (self->solver));
  self->plans_at =
    world->tick + (cave_floor_is_side_on (world->floor) ? LONGEST_STEP : BETWEEN_PLANS);
  mind->agenda = (CaveAgenda){
    self->solver, take_a_run_up (self, mind, g_array_index (self->steps, CaveStep, self->next)),
    is_urgent (self, mind), mind->agenda.revision + 1, has_key_to_spare (self, world)
  };
  cave_roles_amend_agenda (mind);
}

static void
plan (CavePlanner *self, CaveMind *mind)
{
  if (!solve (self, mind))
    {
      self->rest = CLAMP (2 * self->rest, A_BLINK, LONGEST_REST);
      self->plans_at = mind->world->tick + self->rest;
      self->next = 0;
      mind->agenda = (CaveAgenda){ .revision = mind->agenda.revision + 1 };
      return;
    }

  self->rest = 0;
  begin_step (self, mind, 0);
  if (self->steps->len < self->fewest)
    mind->idle_for = 0;

  self->fewest = MIN (self->fewest, self->steps->len);
}

/* From above a search is cheap, so it makes one whenever anything has happened. */
static gboolean
is_outdated (const CavePlanner *self, const CaveMind *mind)
{
  CaveStep step = mind->agenda.step;

  return self->stamp != stamp_world (mind) ||
         (!cave_floor_is_side_on (mind->world->floor) &&
          (self->has_teleported ||
           self->start.signals != cave_tasks_hash_signals (cave_solver_get_tasks (self->solver)) ||
           (step.kind == CAVE_STEP_GO &&
            cave_cell_equal (cave_cell_at (mind->player->body.position), step.cell))));
}

/* From above, with no clock to beat and no stall, the plan is as good as it was. */
static gboolean
can_carry_on (const CavePlanner *self, const CaveMind *mind)
{
  return mind->agenda.solver != NULL && !cave_floor_is_side_on (mind->world->floor) &&
         !cave_solver_get_tasks (self->solver)->has_clock && !mind->agenda.is_urgent &&
         mind->idle_for < STALLED;
}

void
cave_planner_update (CavePlanner *self, CaveMind *mind)
{
  const CaveWorld *world = mind->world;
  gboolean is_side_on = cave_floor_is_side_on (world->floor),
           has_plan = mind->agenda.solver != NULL;

  self->has_teleported |= cave_has_just_teleported (world, mind->player);
  if (is_side_on && has_plan && self->next + 1 < self->steps->len &&
      cave_step_is_done (mind->agenda.step, cave_solver_get_tasks (self->solver), mind->player,
                         &self->start))
    {
      begin_step (self, mind, self->next + 1);
      mind->idle_for = 0;
    }

  if (!cave_is_time_to_think (world) || (is_side_on && !mind->player->body.stance.is_grounded))
    return;

  if (cave_roles_have_changed (self->solver, mind, &self->roles_stamp))
    plan (self, mind);

  /* A battle has to be won first, whatever comes next. */
  if (can_carry_on (self, mind)
        ? cave_player_battle (world, mind->player) == NULL && is_outdated (self, mind)
        : world->tick >= self->plans_at || (has_plan && is_outdated (self, mind)))
    plan (self, mind);

  self->has_teleported = FALSE;
}
