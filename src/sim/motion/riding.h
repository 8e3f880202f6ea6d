/* What toys do to bodies, on a floor that has any. Those that can be stood on are ledges: they stop
 * only what comes down on them, and move it through the terrain as it would move itself, so nothing
 * is ever pushed into a wall. Each call is about the tick after those of the foresight. */
#pragma once

#include "sim/motion/body.h"
#include "sim/motion/physics.h"

/* What a type of toy does to a player, besides carrying them. */
typedef struct
{
  /* Acts on a player who is near, and returns whether they have set it off. May be NULL. */
  gboolean (*set_off) (const CaveToy *toy, double half, CaveBody *player);
  gboolean is_spent_by_use; /* For CAVE_RETURNING_TICKS. */
  gboolean gives_way;       /* Once spent, it holds for only CAVE_CRUMBLING_TICKS. */
  gboolean throws;          /* Upwards, at its `speed`. */
} CaveToyClass;

extern const CaveToyClass cave_toy_classes[CAVE_N_OBJECT_TYPES];

static inline const CaveToyClass *
cave_toy_class (const CaveToy *toy)
{
  return &cave_toy_classes[toy->object->type];
}

/* What a body stands on before that tick; NULL if that is rock, or nothing. */
const CaveToy *cave_toy_under (const CavePhysics *physics, const CaveForesight *foresight,
                               double half, CaveVec position);
/* The same for a player between two ticks. This one takes any floor. */
const CaveToy *cave_toy_under_player (const CavePhysics *physics, const CaveBody *player);

/* Moves a body along with the toy that it stands on. Returns that toy's step. */
CaveVec cave_toy_carry (const CaveToy *self, const CavePhysics *physics,
                        const CaveForesight *foresight, double half, CaveVec *position);

/* For a body that has moved from the level `from_y` to `position`: puts it on the highest toy that
 * it has come down on, or that has come up under it. Returns whether there was one. */
gboolean cave_toys_catch (const CavePhysics *physics, const CaveForesight *foresight, double half,
                          double from_y, CaveVec *position);

/* All of that round cave_physics_move (), for a body that sets nothing off, so many ticks ahead. */
CaveBlocked cave_toys_move (const CavePhysics *physics, int ahead, double half, CaveVec *position,
                            CaveVec step);

static inline CaveBlocked
cave_physics_ride (const CavePhysics *self, int ahead, double half, CaveVec *position, CaveVec step)
{
  return self->toys != NULL ? cave_toys_move (self, ahead, half, position, step)
                            : cave_physics_move (self, half, position, step, FALSE);
}

/* Ends a player's tick: sets off the ledges under them and the springs and refills that they touch,
 * and notes it all in their foresight. */
void cave_toys_meet_player (const CavePhysics *physics, CaveBody *player);
