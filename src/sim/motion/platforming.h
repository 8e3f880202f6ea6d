/* How the player moves in the side view. It knows nothing of a world, so that the search for what
 * can be reached runs this very code. */
#pragma once

#include "sim/motion/handicaps.h"
#include "sim/motion/riding.h"

/* All that movement depends on, beside the player and the command. */
typedef struct
{
  CavePhysics physics;
  const CaveCharacter *character;
  double speed;
  CaveTime grace_time;
  double dash_cooldown;    /* The character's, unless it is set afterwards. */
  CaveHandicaps handicaps; /* Only a bot's plans have any. */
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

/* A dash carries a player over lava. */
static inline gboolean
cave_body_lives (const CavePhysics *physics, const CaveBody *player)
{
  return !cave_physics_is_deadly (physics, player->position) ||
         (player->dash_left > 0 && !cave_floor_is_below (physics->floor, player->position));
}

/* Whether the player stands on something that will not crumble. */
static inline gboolean
cave_body_has_landed (const CavePhysics *physics, const CaveBody *player)
{
  const CaveToy *toy = cave_toy_under_player (physics, player);

  return player->stance.is_grounded && player->dash_left == 0 &&
         (toy == NULL || toy->object->type != CAVE_OBJECT_CRUMBLE || !toy->state.is_on);
}

/* The same, and it stays where it is. */
static inline gboolean
cave_body_is_on_firm_ground (const CavePhysics *physics, const CaveBody *player)
{
  const CaveToy *toy = cave_toy_under_player (physics, player);

  return player->stance.is_grounded && player->dash_left == 0 && (toy == NULL || !toy->state.is_on);
}

static inline gboolean
cave_body_can_dash (const CaveBody *self)
{
  return self->dash_timer <= 0 && self->dash_left == 0 && !self->stance.has_spent_dash;
}
