/* What a bot does without, to show a designer whether it is needed. */
#pragma once

#include "sim/motion/body.h"
#include "sim/tick/command.h"

typedef enum
{
  CAVE_WITHOUT_DASH = 1 << 0,
  CAVE_WITHOUT_DOUBLE_JUMP = 1 << 1,
  CAVE_WITHOUT_WALL_JUMP = 1 << 2,
  CAVE_WITHOUT_FIRE = 1 << 3, /* Nor an ability, since most of those hurt. */
} CaveHandicaps;

#define CAVE_N_HANDICAPS 4

/* A press that has to wait may become any kind of jump, so it is not made. */
static inline gboolean
cave_handicaps_allow_jump (CaveHandicaps self, const CaveBody *body, CaveButtons held)
{
  const CaveStance *stance = &body->stance;

  if (!(self & (CAVE_WITHOUT_DOUBLE_JUMP | CAVE_WITHOUT_WALL_JUMP)) || stance->holds_jump)
    return TRUE;
  if (body->dash_left > 0 || held & CAVE_BUTTON_DASH)
    return FALSE;
  if (stance->grace_left > 0)
    return stance->wall == 0 || !(self & CAVE_WITHOUT_WALL_JUMP);

  return stance->has_air_jump && !(self & CAVE_WITHOUT_DOUBLE_JUMP);
}

/* The command, less the presses that the body must not make in its next tick. */
static inline CaveCommand
cave_handicaps_restrict (CaveHandicaps self, const CaveBody *body, CaveCommand command)
{
  if (self & CAVE_WITHOUT_DASH)
    command.buttons &= (guint8) ~CAVE_BUTTON_DASH;
  if (self & CAVE_WITHOUT_FIRE)
    command.buttons &= (guint8) ~(CAVE_BUTTON_FIRE | CAVE_BUTTON_ABILITY);
  if (!cave_handicaps_allow_jump (self, body, command.buttons))
    command.buttons &= (guint8) ~CAVE_BUTTON_JUMP;

  return command;
}
