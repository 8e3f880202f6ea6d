#include "sim/jumps/route-jumps.h"

#include "sim/jumps/window.h"

#define RUN_UP_TICKS 30

static const CaveCommand *
command_at (const GArray *route, guint tick)
{
  return &g_array_index (route, CaveCommand, tick);
}

static gboolean
holds (const GArray *route, guint tick, CaveButtons button)
{
  return tick < route->len && (command_at (route, tick)->buttons & button) != 0;
}

/* `since` is the tick of the last press. */
static void
note (CaveJumpPlan *jump, CavePress press, guint tick, guint *since)
{
  press.after = (int) (tick - *since);
  *since = tick;
  cave_jump_add (jump, press);
}

static void
note_presses (CaveJumpPlan *jump, const GArray *route, CaveJumpSpan span)
{
  gboolean held_jump = jump->start.stance.holds_jump, held_dash = jump->start.stance.holds_dash;
  CaveStick move = command_at (route, span.begins)->move;
  guint since = span.begins;

  jump->first_turn = (CavePress){ CAVE_PRESS_TURN, .move = move };
  for (guint tick = span.begins; tick < span.ends; tick++)
    {
      CaveStick next = command_at (route, tick)->move;
      gboolean jumps = holds (route, tick, CAVE_BUTTON_JUMP);

      if (next.x != move.x || next.y != move.y)
        note (jump, (CavePress){ CAVE_PRESS_TURN, .move = next }, tick, &since);
      if (jumps && !held_jump)
        note (jump, (CavePress){ CAVE_PRESS_JUMP }, tick, &since);
      if (!jumps && held_jump && !holds (route, tick + 1, CAVE_BUTTON_JUMP))
        note (jump, (CavePress){ CAVE_PRESS_LET_GO }, tick, &since);
      if (holds (route, tick, CAVE_BUTTON_DASH) && !held_dash)
        note (jump, (CavePress){ CAVE_PRESS_DASH }, tick, &since);

      move = next;
      held_jump = jumps;
      held_dash = holds (route, tick, CAVE_BUTTON_DASH);
    }
}

/* `arrival` is the first tick of the present stay on `from`. */
static gboolean
find_span (const GArray *route, guint first, CaveBody *body, const CaveFooting *goal,
           CaveJumpLab *lab, CaveJumpPlan *jump, CaveJumpSpan *span)
{
  const CavePhysics *physics = &lab->platforming.physics;
  guint arrival = first;

  jump->from = cave_footing_under (physics, body);
  span->begins = first;
  for (span->ends = first + 1; span->ends <= route->len; span->ends++)
    {
      gboolean was_grounded = body->stance.is_grounded;

      cave_platforming_step (&lab->platforming, body, command_at (route, span->ends - 1));
      if (cave_footing_holds (&jump->from, physics, body))
        {
          arrival = was_grounded ? arrival : span->ends;
          span->begins = MAX (span->ends, arrival + RUN_UP_TICKS) - RUN_UP_TICKS;
          continue;
        }

      jump->to = goal != NULL && cave_footing_holds (goal, physics, body)
                   ? *goal
                   : cave_footing_under (physics, body);
      if (cave_footing_exists (&jump->to) && cave_footing_exists (&jump->from))
        return TRUE;

      if (cave_footing_exists (&jump->to))
        {
          jump->from = jump->to;
          span->begins = arrival = span->ends;
        }
    }

  return FALSE;
}

gboolean
cave_route_find_jump (const GArray *route, guint first, CaveBody *body, const CaveFooting *goal,
                      CaveJumpLab *lab, CaveJumpPlan *jump, CaveJumpSpan *span)
{
  *jump = (CaveJumpPlan){ .start = *body };
  if (!find_span (route, first, body, goal, lab, jump, span))
    return FALSE;

  jump->start = cave_jump_lab_play (lab, jump->start, route, first, span->begins);
  note_presses (jump, route, *span);
  return TRUE;
}

/* From that press on; or from the start, for −1. */
static CaveJumpPlan
steer_from (CaveJumpPlan jump, int index)
{
  (index < 0 ? &jump.first_turn : &jump.presses[index])->kind = CAVE_PRESS_STEER;
  for (int i = jump.n_presses - 1; i > index; i--)
    if (jump.presses[i].kind == CAVE_PRESS_TURN)
      cave_jump_remove (&jump, i);

  return jump;
}

static void
steer_as_soon_as_can_be (CaveJumpPlan *jump, CaveJumpLab *lab)
{
  for (int i = -1; i < jump->n_presses; i++)
    if (i < 0 || jump->presses[i].kind == CAVE_PRESS_TURN)
      {
        CaveJumpPlan trial = steer_from (*jump, i);

        if (cave_jump_fly (&trial, lab, NULL))
          {
            *jump = trial;
            return;
          }
      }
}

void
cave_jump_tidy (CaveJumpPlan *self, CaveJumpLab *lab)
{
  if (!cave_jump_fly (self, lab, NULL))
    return;

  steer_as_soon_as_can_be (self, lab);
  for (int i = self->n_presses - 1; i >= 0; i--)
    {
      CaveJumpPlan trial = *self;

      cave_jump_remove (&trial, i);
      if (cave_jump_fly (&trial, lab, NULL))
        *self = trial;
    }

  cave_jump_centre (self, lab);
}
