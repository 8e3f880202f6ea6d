/* Gravity and footing in the side view, the same for the player, enemies and dropped loot. */
#pragma once

#include "dungeon/definitions/rules.h"
#include "dungeon/floor.h"
#include "sim/motion/sweep.h"
#include "sim/motion/toys.h"

/* All the pointers are borrowed. */
typedef struct
{
  const CaveFloor *floor;
  const CaveGrid *terrain;
  const CaveSideRules *rules;
  const CaveToys *toys; /* NULL on a floor without any. Only riding.h heeds them. */
} CavePhysics;

/* A body's speed downwards after another tick under this share of gravity. */
static inline double
cave_physics_fall (const CavePhysics *self, double speed, double share)
{
  share *= speed > 0 ? self->rules->fall_gravity : 1;
  return MIN (speed + self->floor->gravity * share * CAVE_TICK_SECONDS, self->rules->fastest_fall);
}

/* A ledge stops only a body that comes down on it, and does not drop through. */
G_ALWAYS_INLINE static inline CaveBlocked
cave_physics_move (const CavePhysics *self, double half, CaveVec *position, CaveVec step,
                   gboolean drops)
{
  return cave_sweep_axes (self->terrain, CAVE_TILES_SOLID,
                          step.y > 0 && !drops ? CAVE_TILES_FOOTING : CAVE_TILES_SOLID, half,
                          position, step);
}

/* Whether a body has something under it, no further down than `depth`. */
static inline gboolean
cave_physics_has_footing (const CavePhysics *self, double half, CaveVec position, double depth,
                          gboolean drops)
{
  return cave_physics_move (self, half, &position, cave_vec (0, depth), drops).y;
}

/* Moves `cell` down to where a body that is let go in it comes to rest or dies. TRUE if it rests,
 * as it does at once from above. */
static inline gboolean
cave_fall_straight (const CaveFloor *floor, const CaveGrid *terrain, CaveCell *cell)
{
  if (!cave_floor_is_side_on (floor))
    return TRUE;

  for (; cell->y < floor->tiles->height && cave_grid_get (terrain, *cell) != CAVE_TILE_LAVA;
       cell->y++)
    if (cave_grid_is (terrain, cave_cell (cell->x, cell->y + 1), CAVE_TILES_FOOTING))
      return TRUE;

  return FALSE;
}

/* Whether a body there is in lava, or has fallen out. */
static inline gboolean
cave_physics_is_deadly (const CavePhysics *self, CaveVec position)
{
  return cave_floor_is_below (self->floor, position) ||
         cave_grid_get (self->terrain, cave_cell_at (position)) == CAVE_TILE_LAVA;
}
