#include "sim/jumps/jump.h"

#define LONGEST_FLIGHT (10 * CAVE_TICK_RATE)
/* It steers by where it would be in so many seconds. */
#define FORETHOUGHT 0.07
#define NEAR_ENOUGH 0.1

typedef struct
{
  const CaveJumpPlan *jump;
  const CavePhysics *physics;
  CaveBody body;
  int times[CAVE_MOST_PRESSES];
  int n_pressed;
  CavePress turn;
  gboolean holds_jump;
  const CavePress *kick; /* NULL until its time. */
  int gripped_for;
} Flight;

/* Jump must be up for a tick between two presses. */
static void
find_times (Flight *self)
{
  int time = 0, next_jump = self->body.stance.holds_jump ? 1 : 0;

  for (int i = 0; i < self->jump->n_presses; i++)
    {
      const CavePress *press = &self->jump->presses[i];

      time += press->kind != CAVE_PRESS_KICK ? MAX (press->after, 0) : 0;
      if (press->kind == CAVE_PRESS_JUMP)
        {
          time = MAX (time, next_jump);
          next_jump = time + 2;
        }

      self->times[i] = time;
    }
}

/* Returns whether it is to dash. */
static gboolean
make_presses (Flight *self, int tick)
{
  const CaveJumpPlan *jump = self->jump;
  gboolean dashes = FALSE;

  for (; self->n_pressed < jump->n_presses && self->times[self->n_pressed] == tick;
       self->n_pressed++)
    {
      const CavePress *press = &jump->presses[self->n_pressed];

      if (press->kind == CAVE_PRESS_JUMP || press->kind == CAVE_PRESS_LET_GO)
        self->holds_jump = press->kind == CAVE_PRESS_JUMP;
      else if (press->kind == CAVE_PRESS_DASH)
        dashes = TRUE;
      else if (press->kind == CAVE_PRESS_KICK)
        self->kick = press;
      else
        self->turn = *press;
    }

  for (int i = self->n_pressed; i < jump->n_presses && self->times[i] == tick + 1; i++)
    self->holds_jump &= jump->presses[i].kind != CAVE_PRESS_JUMP;

  return dashes;
}

/* From below it keeps clear of the target's rock, unless it means to kick off that. */
static CaveStick
steer (const Flight *self)
{
  const CaveJumpPlan *jump = self->jump;
  CaveVec position = self->body.position, left, right;
  double clearance = 0.5 + self->physics->rules->half + NEAR_ENOUGH, aim, gap;
  gboolean kicks =
    jump->n_presses > 0 && jump->presses[jump->n_presses - 1].kind == CAVE_PRESS_KICK;

  cave_footing_find_ends (&jump->to, self->physics, self->body.foresight.ticks, &left, &right);
  aim = CLAMP (position.x, left.x, right.x);
  if (!kicks && position.y > left.y &&
      cave_grid_is (self->physics->terrain, cave_cell_at (cave_vec (aim, left.y + 1)),
                    CAVE_TILES_SOLID))
    aim = 2 * position.x < left.x + right.x ? left.x - clearance : right.x + clearance;

  gap = aim - position.x - FORETHOUGHT * self->body.velocity.x;
  return cave_stick (cave_vec (fabs (gap) < NEAR_ENOUGH ? 0 : gap < 0 ? -1 : 1, 0));
}

static void
kick_in_time (Flight *self)
{
  const CaveStance *stance = &self->body.stance;

  self->gripped_for = stance->is_clinging ? self->gripped_for + 1 : 0;
  if (stance->is_clinging && self->gripped_for > self->kick->after)
    self->holds_jump = !stance->holds_jump;
}

static CaveCommand
find_command (Flight *self, int tick)
{
  gboolean dashes = make_presses (self, tick);
  gboolean steers = self->turn.kind == CAVE_PRESS_STEER && !self->body.stance.is_grounded;

  if (self->kick != NULL)
    kick_in_time (self);

  return (CaveCommand){ steers ? steer (self) : self->turn.move,
                        .buttons = (guint8) ((self->holds_jump ? CAVE_BUTTON_JUMP : 0) |
                                             (dashes ? CAVE_BUTTON_DASH : 0)) };
}

/* For a body on the ground. Spikes may be crossed. */
static gboolean
has_missed (const Flight *self, const CaveBody *before)
{
  const CaveBody *body = &self->body;

  if (!cave_footing_holds (&self->jump->from, self->physics, body))
    return cave_grid_get (self->physics->terrain, cave_cell_at (body->position)) !=
           CAVE_TILE_SPIKES;

  return self->n_pressed == self->jump->n_presses && body->stance.buffer_left == 0 &&
         (!before->stance.is_grounded || cave_vec_within (before->position, body->position, 0));
}

CaveBody
cave_jump_lab_play (const CaveJumpLab *self, CaveBody body, const GArray *commands, guint first,
                    guint end)
{
  for (guint tick = first; tick < end; tick++)
    cave_platforming_step (&self->platforming, &body, &g_array_index (commands, CaveCommand, tick));

  return body;
}

gboolean
cave_jump_fly (const CaveJumpPlan *self, CaveJumpLab *lab, GArray *commands)
{
  Flight flight = { self, &lab->platforming.physics, self->start, .turn = self->first_turn,
                    .holds_jump = self->start.stance.holds_jump };
  const CaveBody *body = &flight.body;

  find_times (&flight);
  for (int tick = 0; tick < LONGEST_FLIGHT; tick++)
    {
      CaveCommand command = find_command (&flight, tick);
      CaveBody before = *body;

      lab->budget--;
      cave_platforming_step (&lab->platforming, &flight.body, &command);
      if (commands != NULL)
        g_array_append_val (commands, command);

      if (!cave_body_lives (flight.physics, body) || body->foresight.is_lost)
        return FALSE;
      if (cave_footing_holds (&self->to, flight.physics, body))
        return TRUE;
      if (body->stance.is_grounded && body->dash_left == 0 && has_missed (&flight, &before))
        return FALSE;
    }

  return FALSE;
}

gboolean
cave_jump_add (CaveJumpPlan *self, CavePress press)
{
  if (self->n_presses == CAVE_MOST_PRESSES)
    return FALSE;

  self->presses[self->n_presses++] = press;
  return TRUE;
}

void
cave_jump_remove (CaveJumpPlan *self, int index)
{
  self->n_presses--;
  if (index < self->n_presses)
    self->presses[index + 1].after += self->presses[index].after;

  for (int i = index; i < self->n_presses; i++)
    self->presses[i] = self->presses[i + 1];
}
