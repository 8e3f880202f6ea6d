/* The search among moving platforms. To try every moment at every time would cost a hundred times
 * as much, so it does as a player does: it waits where that is safe until a platform is due, and
 * leaps for it. All of that is played tick by tick, so what it finds is real. */

#include "sim/search/climb-private.h"

#define LONGEST_WAIT (120 * CAVE_TICK_RATE)
#define LONGEST_LEAP (5 * CAVE_TICK_RATE)
/* Between the waits that are weighed on firm ground. */
#define WAIT_STEP 6
/* For which a rider stays on, until another platform is in step. */
#define MOST_LAPS 6
/* Between a place to wait and a leap. */
#define MOST_LEGS_TO_REPLAY 96
/* In tiles: a later time for a leap must bring the platform this much nearer. */
#define WORTH_WAITING 1.0
#define STEERING_TICKS 10

typedef enum
{
  LEAP_FALL,
  LEAP_SINGLE,
  LEAP_DOUBLE,
  LEAP_DASH,
  N_LEAPS
} Leap;

/* The way to a moment from the last place at which the player could wait. */
typedef struct
{
  const Moment *rest;              /* NULL if there was none. */
  guint legs[MOST_LEGS_TO_REPLAY]; /* From the last. */
  int n_legs;
  int wait_step, longest_wait;
} RunUp;

/* The ticks in which it goes a tile. */
static int
stretch_of (const CaveToy *mover)
{
  return (int) (CAVE_TICK_RATE / mover->object->speed);
}

static gpointer
key_of (const CaveClimb *self, const CaveToy *mover, int ahead)
{
  gsize stretch = (gsize) (cave_toy_clock (mover, ahead) / stretch_of (mover));

  return GSIZE_TO_POINTER (stretch * CAVE_MOST_TOYS + (gsize) (mover - self->toys->at));
}

static const CaveToy *
find_mover_under (const CaveClimb *self, const CaveBody *player)
{
  const CaveToy *toy = cave_toy_under_player (&self->platforming.physics, player);

  return toy != NULL && cave_toy_is_moving (toy) && player->dash_left == 0 ? toy : NULL;
}

static gboolean
hold (CaveClimb *self, Moment *moment, CaveCommand command, int ticks)
{
  while (ticks > 0)
    {
      Leg leg = { moment->leg, command };

      for (; ticks > 0 && leg.ticks < G_MAXUINT8; ticks--)
        if (!advance (self, &moment->player, &leg))
          return FALSE;

      moment->leg = keep_leg (self, leg);
    }

  return TRUE;
}

gboolean
cave_climb_wait (CaveClimb *self, Moment *moment, int ticks)
{
  return hold (self, moment, command_of (0, 0, 0), ticks);
}

/* The way to run for the middle of the platform, as that will be in so many ticks. */
static int
steer_for (const CaveToy *mover, const CaveBody *player, int ticks)
{
  double middle =
    cave_toy_place (mover, player->foresight.ticks + ticks).x + mover->object->width / 2.0;
  double gap = middle - player->position.x - player->velocity.x * 4 * CAVE_TICK_SECONDS;

  return (gap > 0.25) - (gap < -0.25);
}

/* A rider keeps to the middle. */
static gboolean
ride_a_stretch (CaveClimb *self, const CaveToy *mover, Moment *moment)
{
  gpointer stretch = key_of (self, mover, moment->player.foresight.ticks);

  for (int tick = 0; tick <= stretch_of (mover); tick++)
    {
      if (!hold (self, moment, command_of (steer_for (mover, &moment->player, 0), 0, 0), 1))
        return FALSE;

      if (key_of (self, mover, moment->player.foresight.ticks) != stretch)
        break;
    }

  return TRUE;
}

void
cave_climb_ride (CaveClimb *self, const CaveBody *player, Leg leg)
{
  const CaveToy *mover = find_mover_under (self, player);
  Moment moment;

  if (mover == NULL ||
      g_hash_table_contains (self->ridden, key_of (self, mover, player->foresight.ticks)))
    return;

  moment = (Moment){ *player, keep_leg (self, leg) };
  while (mover != NULL && *self->budget > 0 &&
         g_hash_table_add (self->ridden, key_of (self, mover, moment.player.foresight.ticks)))
    {
      enqueue (&self->coarse, &moment);
      g_array_append_val (self->footholds, moment);
      if (!ride_a_stretch (self, mover, &moment))
        return;

      mover = find_mover_under (self, &moment.player);
    }

  /* It may have been set down somewhere, or brushed off. */
  if (mover == NULL)
    enqueue (&self->coarse, &moment);
}

/* Each jump is held to its top, and the next thing is done as it ends. */
static CaveButtons
choose_buttons (const CaveBody *player, Leap leap, int tick)
{
  const CaveStance *stance = &player->stance;

  if (leap == LEAP_FALL || (tick == 0 && stance->holds_jump))
    return 0;

  if (stance->is_jumping || (tick < 2 && stance->grace_left > 0))
    return CAVE_BUTTON_JUMP;

  if (player->velocity.y < 0)
    return 0;

  if (leap >= LEAP_DOUBLE && stance->has_air_jump)
    return stance->holds_jump ? 0 : CAVE_BUTTON_JUMP;

  return leap == LEAP_DASH && !stance->holds_dash ? CAVE_BUTTON_DASH : 0;
}

static void
leap_for (CaveClimb *self, const CaveToy *mover, Moment moment, Leap leap)
{
  CaveBody *player = &moment.player;
  gboolean has_flown = FALSE;

  for (int tick = 0; tick < LONGEST_LEAP; tick++)
    {
      int run = steer_for (mover, player, STEERING_TICKS);
      gboolean drops = leap == LEAP_FALL && run == 0 && !has_flown;

      if (!hold (self, &moment, command_of (run, drops, choose_buttons (player, leap, tick)), 1))
        return;

      if (player->stance.is_grounded && player->dash_left == 0 &&
          (has_flown || tick > CAVE_TICK_RATE))
        break;

      has_flown |= !player->stance.is_grounded;
    }

  cave_climb_ride (self, player, (Leg){ moment.leg });
}

/* Roughly how long it is in the air. */
static int
ticks_of_leap (const CaveClimb *self, const CaveBody *player, Leap leap)
{
  const CavePhysics *physics = &self->platforming.physics;
  double speed = MAX (-player->velocity.y, leap >= LEAP_SINGLE ? physics->rules->jump_speed : 0) +
                 (leap >= LEAP_DOUBLE ? physics->rules->air_jump_speed : 0);

  return (int) ((speed + physics->rules->jump_speed) / physics->floor->gravity * CAVE_TICK_RATE);
}

/* How far the area lies to one side; G_MAXDOUBLE if it is out of the player's range. */
static double
measure_gap (const CaveClimb *self, const CaveBody *player, CaveVec corner, CaveVec size)
{
  CaveVec from = player->position;
  double gap = MAX (MAX (corner.x - from.x, from.x - corner.x - size.x), 0);
  CaveProspects prospects =
    cave_prospects_of (&self->platforming, player, MAX (corner.y + size.y, from.y));

  return gap <= MAX (prospects.left, prospects.right) &&
             from.y - corner.y - size.y <= prospects.rise
           ? gap
           : G_MAXDOUBLE;
}

/* The wait after which a leap finds the platform nearest, where it has not been ridden; or −1. */
static int
choose_wait (CaveClimb *self, const CaveToy *mover, const CaveBody *player, const RunUp *run_up,
             Leap leap)
{
  int arrival = player->foresight.ticks + ticks_of_leap (self, player, leap), best = -1;
  int longest = run_up->wait_step == WAIT_STEP ? mover->lap : run_up->longest_wait;
  double least = G_MAXDOUBLE;

  for (int wait = 0; wait <= MIN (longest, run_up->longest_wait); wait += run_up->wait_step)
    {
      CaveVec place = cave_toy_place (mover, arrival + wait);
      double distance;

      --*self->budget;
      if (g_hash_table_contains (self->ridden, key_of (self, mover, arrival + wait)))
        continue;

      distance = measure_gap (self, player, place, cave_vec (mover->object->width, 0)) +
                 fabs (place.y - player->position.y) / 2;
      if (distance < least - WORTH_WAITING)
        {
          least = distance;
          best = wait;
        }
    }

  return best;
}

/* On a platform the player can wait whole laps, after which the same way on is open. */
static void
find_run_up (const CaveClimb *self, const Moment *moment, RunUp *run_up)
{
  const CaveToy *mover;
  guint leg = moment->leg;

  *run_up = (RunUp){ .wait_step = 1 };
  while ((run_up->rest = g_hash_table_lookup (self->rests, GUINT_TO_POINTER (leg))) == NULL)
    {
      if (leg == 0 || run_up->n_legs == MOST_LEGS_TO_REPLAY)
        return;

      run_up->legs[run_up->n_legs++] = leg;
      leg = g_array_index (self->legs, Leg, leg - 1).before;
    }

  mover = find_mover_under (self, &run_up->rest->player);
  run_up->wait_step = mover != NULL ? mover->lap : WAIT_STEP;
  run_up->longest_wait =
    mover != NULL ? MIN (mover->lap, LONGEST_WAIT / MOST_LAPS) * MOST_LAPS : LONGEST_WAIT;
}

/* A player who has had to stop takes the run-up from a standstill, so it may end elsewhere. */
static gboolean
take_run_up (CaveClimb *self, const RunUp *run_up, int wait, Moment *moment)
{
  *moment = *run_up->rest;
  if (!cave_climb_wait (self, moment, wait))
    return FALSE;

  for (int i = run_up->n_legs - 1; i >= 0; i--)
    {
      Leg leg = g_array_index (self->legs, Leg, run_up->legs[i] - 1);

      if (!hold (self, moment, leg.command, leg.ticks))
        return FALSE;
    }

  return TRUE;
}

static void
try_mover (CaveClimb *self, const CaveToy *mover, const Moment *moment, const RunUp *run_up)
{
  for (Leap leap = 0; leap < N_LEAPS; leap++)
    {
      int wait = choose_wait (self, mover, &moment->player, run_up, leap);
      Moment start = *moment;

      if (wait == 0 || (wait > 0 && take_run_up (self, run_up, wait, &start)))
        leap_for (self, mover, start, leap);
    }
}

/* On the ground or a wall, or just thrown or refilled. */
static gboolean
is_fresh (const CaveBody *player)
{
  const CaveForesight *foresight = &player->foresight;

  return player->stance.is_grounded || player->stance.is_clinging ||
         (foresight->n_uses > 0 && foresight->uses[foresight->n_uses - 1].age < STEERING_TICKS);
}

void
cave_climb_try_boarding (CaveClimb *self, const Moment *moment)
{
  const CaveBody *player = &moment->player;
  RunUp run_up;

  if (!is_fresh (player) && moment->leg > 0)
    return;

  if (!g_hash_table_contains (self->rests, GUINT_TO_POINTER (moment->leg)) &&
      (cave_body_is_on_firm_ground (&self->platforming.physics, player) ||
       find_mover_under (self, player) != NULL))
    g_hash_table_insert (self->rests, GUINT_TO_POINTER (moment->leg),
                         g_memdup2 (moment, sizeof *moment));

  find_run_up (self, moment, &run_up);
  *self->budget -= self->toys->count / 8;

  for (const CaveToy *toy = self->toys->at;
       *self->budget > 0 && toy < self->toys->at + self->toys->count; toy++)
    if (cave_toy_is_moving (toy) &&
        measure_gap (self, player, cave_vec (toy->range.x, toy->range.y),
                     cave_vec (toy->range.width, toy->range.height - 1)) < G_MAXDOUBLE)
      try_mover (self, toy, moment, &run_up);
}
