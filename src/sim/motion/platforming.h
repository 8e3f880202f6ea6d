/* How the player moves in the side view. It knows nothing of a world, so that the search for what
 * can be reached runs this very code. */
#pragma once

#include "sim/motion/body.h"
#include "sim/motion/physics.h"
#include "sim/tick/command.h"

/* All that movement depends on, beside the player and the command. */
typedef struct
{
  CavePhysics physics;
  const CaveCharacter *character;
  double speed;
  CaveTime grace_time;
  double dash_cooldown; /* The character's, unless it is set afterwards. */
} CavePlatforming;

/* What the player did in a tick. */
typedef enum
{
  CAVE_FEAT_JUMP = 1 << 0,
  CAVE_FEAT_DASH = 1 << 1,
  CAVE_FEAT_LANDING = 1 << 2,
} CaveFeats;

CavePlatforming cave_platforming_new (CavePhysics physics, const CaveCharacter *character,
                                      double speed);

/* One tick of movement. */
CaveFeats cave_platforming_step (const CavePlatforming *self, CaveBody *player,
                                 const CaveCommand *command);

/* From the middle of the player's body to its feet. */
static inline double
cave_stance_half (const CaveStance *self, const CaveSideRules *rules)
{
  return rules->half * (self->is_crouching ? rules->crouch_share : 1);
}

static inline gboolean
cave_body_can_dash (const CaveBody *self)
{
  return self->dash_timer <= 0 && self->dash_left == 0 && !self->stance.has_spent_dash;
}
