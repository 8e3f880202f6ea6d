#include "bot/rehearsal.h"

#include "base/abandon.h"
#include "base/hash.h"
#include "base/heap.h"
#include "bot/options.h"
#include "bot/routes.h"
#include "bot/step-progress.h"
#include "sim/motion/riding.h"
#include "sim/state/snapshot.h"

/* In ticks of movement, whether searched or played. */
#define BUDGET 10000000
#define FOR_A_ROUTE 60000
#define FOR_DEAD_ENDS (BUDGET / 10)

#define LONGEST_DEED (40 * CAVE_TICK_RATE)
#define LONGEST_PRESS 10
#define LONGEST_CHAIN 20

/* A step from an earlier try that succeeded. */
typedef struct
{
  int before; /* −1 for the start. */
  CaveStep step;
  int doubts; /* The steps that may have spoilt something, since new ground was last in reach. */
  CaveSnapshot *after;
} Try;

typedef struct
{
  CaveWorld *world;
  const CavePlayer *player;
  const CavePremise *premise;
  CaveTasks *tasks;
  GArray *tries, *beats;
  CaveHeap queue;
  GHashTable *seen;
  guint8 *reached;
  gint64 budget;
} Rehearsal;

static Try *
try_at (const Rehearsal *self, int index)
{
  return &g_array_index (self->tries, Try, index);
}

/* FALSE once the player or the floor is finished. */
static gboolean
play (Rehearsal *self, CaveCommand command)
{
  CaveCommand commands[CAVE_MOST_PLAYERS] = { 0 };

  if (!cave_player_is_up (self->world, self->player))
    return FALSE;

  command.assists.mercy = 100;
  commands[self->player->index] = command;
  cave_world_step (self->world, commands);
  self->budget -= 4 + self->world->enemies.count;
  return TRUE;
}

static gboolean
find_route (Rehearsal *self, const CaveErrand *errand)
{
  g_autoptr (GArray) errands =
    g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (CaveErrand)), errand, 1);
  g_autoptr (GHashTable) shunned = g_hash_table_new (NULL, NULL);
  gboolean is_found =
    cave_find_route (self->world, self->player, 0, errands, shunned, self->beats) != NULL;

  self->budget -= is_found ? FOR_A_ROUTE : BUDGET / 8;
  return is_found;
}

/* Use is pressed in passing, as the bot does; a shot is fired once the route has ended. */
static CaveCommand
command_at (const Rehearsal *self, CaveStep step, guint tick, gboolean is_done)
{
  CaveErrand errand = cave_errand_for_step (self->world, step);
  CaveCommand command = { 0 };

  if (tick < self->beats->len)
    command = g_array_index (self->beats, CaveBeat, tick).command;
  else if (errand.deed == CAVE_DEED_SHOOT)
    command = (CaveCommand){ .aim = cave_stick (cave_vec_unit (
                               cave_vec_sub (errand.aim, self->player->body.position))),
                             .buttons = CAVE_BUTTON_FIRE };

  if (errand.deed == CAVE_DEED_USE && !is_done && !self->player->body.has_traded &&
      cave_player_find_usable (self->world, self->player) == errand.prop)
    command.buttons |= CAVE_BUTTON_USE;

  return command;
}

/* A route is seen through to the ground, unless a teleporter has cut it short. */
static gboolean
can_stop (const Rehearsal *self, guint tick)
{
  CavePhysics physics = cave_world_physics (self->world);

  return tick >= self->beats->len || cave_body_is_on_firm_ground (&physics, &self->player->body) ||
         self->world->status != CAVE_WORLD_PLAYING ||
         cave_has_just_teleported (self->world, self->player);
}

/* Returns whether the step was done, and the player lives. */
static gboolean
carry_out (Rehearsal *self, CaveStep step)
{
  CaveStepStart start = cave_step_begin (step, self->tasks);
  CaveErrand errand = cave_errand_for_step (self->world, step);
  int patience = step.kind == CAVE_STEP_WAIT      ? step.ticks + 1
                 : errand.deed == CAVE_DEED_SHOOT ? LONGEST_DEED
                                                  : LONGEST_PRESS;
  gboolean is_done = FALSE;

  g_array_set_size (self->beats, 0);
  if (step.kind != CAVE_STEP_WAIT && !find_route (self, &errand))
    return FALSE;

  for (guint tick = 0;
       tick < self->beats->len + (guint) patience && !(is_done && can_stop (self, tick)); tick++)
    {
      if (!play (self, command_at (self, step, tick, is_done)))
        return FALSE;

      is_done |= cave_step_is_done (step, self->tasks, self->player, &start);
    }

  for (int tick = 0; tick < LONGEST_CHAIN && self->world->signals.is_restless; tick++)
    play (self, (CaveCommand){ 0 });

  return is_done && (step.kind == CAVE_STEP_LEAVE || cave_player_is_up (self->world, self->player));
}

static gboolean
is_new (Rehearsal *self, CaveStep step)
{
  const CaveWorld *world = self->world;
  int facts[] = { step.cell.x, step.cell.y, world->purse.keys, world->starting_kills, 0 };

  for (int i = 0; i < world->props.count; i++)
    facts[4] += world->props.at[i].used_at > 0;

  return g_hash_table_add (
    self->seen, GSIZE_TO_POINTER (cave_hash_add_bytes (cave_tasks_hash_signals (self->tasks), facts,
                                                       sizeof facts)));
}

static gsize
count_reached (const Rehearsal *self)
{
  gsize count = 0;

  for (gsize i = 0; i < cave_grid_count (self->world->terrain); i++)
    count += self->reached[i];

  return count;
}

/* Those with the fewest doubts go first; then the newest, in the order in which they are listed. */
static void
branch_from (Rehearsal *self, int index)
{
  gsize n_known = count_reached (self);
  g_autoptr (GArray) options =
    cave_list_options (self->tasks, self->player, self->premise, &self->budget, self->reached);

  if (count_reached (self) > n_known)
    try_at (self, index)->doubts = 0;

  try_at (self, index)->after = cave_snapshot_new (self->world, try_at (self, 0)->after);
  for (guint i = options->len; i > 0; i--)
    {
      const CaveOption *option = &g_array_index (options, CaveOption, i - 1);
      Try try = { index, option->step, try_at (self, index)->doubts + option->doubts };

      cave_heap_push (
        &self->queue,
        (CaveLead){
          ((gint64) (option->step.kind == CAVE_STEP_LEAVE && option->doubts == 0 ? 0 : try.doubts)
           << 32) -
            self->tries->len,
          (int) self->tries->len });
      g_array_append_val (self->tries, try);
    }
}

/* Plays the next try that succeeds, and returns it; or −1. */
static int
play_next (Rehearsal *self, gboolean may_leave)
{
  while (self->queue.count > 0 && self->budget > 0 && !cave_is_abandoned ())
    {
      int index = cave_heap_pop (&self->queue).index;
      Try try = *try_at (self, index);

      if (try.step.kind == CAVE_STEP_LEAVE && !may_leave)
        continue;

      cave_snapshot_restore (try_at (self, try.before)->after, self->world);
      if (carry_out (self, try.step) &&
          (try.step.kind == CAVE_STEP_LEAVE || is_new (self, try.step)))
        return index;
    }

  return -1;
}

/* With the objects of the world that was copied. */
static void
trace (const Rehearsal *self, int last, const CaveWorld *original, GArray *steps)
{
  for (; last > 0; last = try_at (self, last)->before)
    {
      CaveStep step = try_at (self, last)->step;

      if (step.object != NULL)
        step.object = original->floor->objects
                        ->pdata[cave_circuit_find (self->world->wiring.circuit, step.object)];

      g_array_prepend_val (steps, step);
    }
}

static void
clear_try (gpointer try)
{
  g_clear_pointer (&((Try *) try)->after, cave_snapshot_free);
}

static void
begin (Rehearsal *self, const CaveWorld *world, const CavePlayer *player, guint8 *reached)
{
  g_autoptr (CaveSnapshot) start = cave_snapshot_new (world, NULL);

  self->world = cave_snapshot_lay_out (start, world->catalogue);
  self->player = &self->world->players.at[player->index];
  self->tasks = cave_tasks_new (self->world);
  self->tries = g_array_new (FALSE, FALSE, sizeof (Try));
  self->beats = g_array_new (FALSE, FALSE, sizeof (CaveBeat));
  self->seen = g_hash_table_new (NULL, NULL);
  self->reached = reached;
  g_array_set_clear_func (self->tries, clear_try);
  cave_snapshot_restore (start, self->world);
  self->world->purse.keys = self->premise->keys;

  g_array_append_vals (self->tries, &(Try){ -1 }, 1);
  branch_from (self, 0);
}

static void
clear_rehearsal (Rehearsal *self)
{
  g_free (self->queue.at);
  g_hash_table_unref (self->seen);
  g_array_unref (self->beats);
  g_array_unref (self->tries);
  cave_tasks_free (self->tasks);
  cave_world_free (self->world);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Rehearsal, clear_rehearsal)

CaveFinding
cave_rehearse (const CaveWorld *world, const CavePlayer *player, const CavePremise *premise,
               GArray *steps, guint8 *reached)
{
  g_autofree guint8 *own_reached = g_new0 (guint8, cave_grid_count (world->terrain));
  g_auto (Rehearsal) self = { .premise = premise, .budget = BUDGET };
  int last;

  begin (&self, world, player, reached != NULL ? reached : own_reached);
  while ((last = play_next (&self, TRUE)) >= 0 &&
         try_at (&self, last)->step.kind != CAVE_STEP_LEAVE)
    branch_from (&self, last);

  trace (&self, last, world, g_array_set_size (steps, 0));
  if (last >= 0)
    return CAVE_FINDING_SOLVED;

  return self.queue.count > 0 ? CAVE_FINDING_CUT_SHORT : CAVE_FINDING_DOUBTFUL;
}

/* Whether not even a player who flies could finish from where the last try has ended. */
static gboolean
is_lost (Rehearsal *self, CaveSolver *solver, CavePremise hopeful)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (CaveStep));

  hopeful.keys += self->world->purse.keys - self->premise->keys;
  self->budget -= FOR_A_ROUTE / 2;
  return cave_solver_solve (solver, &hopeful, CAVE_SOLVER_BUDGET / 100, steps) ==
         CAVE_FINDING_NO_WAY;
}

GPtrArray *
cave_rehearse_dead_ends (const CaveWorld *world, const CavePlayer *player,
                         const CavePremise premises[CAVE_N_OUTLOOKS])
{
  GPtrArray *found = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GHashTable) culprits = g_hash_table_new (NULL, NULL);
  g_autofree guint8 *reached = g_new0 (guint8, cave_grid_count (world->terrain));
  g_auto (Rehearsal) self = { .premise = &premises[CAVE_OUTLOOK_SURE], .budget = FOR_DEAD_ENDS };
  g_autoptr (CaveSolver) solver = NULL;
  int last;

  begin (&self, world, player, reached);
  solver = cave_solver_new (self.world, self.player);
  while (found->len < CAVE_MOST_DEAD_ENDS && (last = play_next (&self, FALSE)) >= 0)
    if (!is_lost (&self, solver, premises[CAVE_OUTLOOK_HOPEFUL]))
      branch_from (&self, last);
    else if (g_hash_table_add (culprits, (gpointer) try_at (&self, last)->step.object))
      {
        g_ptr_array_add (found, g_array_new (FALSE, FALSE, sizeof (CaveStep)));
        trace (&self, last, world, found->pdata[found->len - 1]);
      }

  return found;
}
