#include "render/world/debris.h"

#define OPACITY 0.7
/* In tiles: from the side, how far above its footing a piece may lie. */
#define RESTING_HEIGHT 0.12

static gboolean
has_ground (const CaveFloor *floor, const CaveGrid *tiles, CaveVec position)
{
  return cave_grid_get (tiles, cave_cell_at (position)) == CAVE_TILE_OPEN &&
         (!cave_floor_is_side_on (floor) ||
          cave_grid_is (tiles, cave_cell_at (cave_below (position, RESTING_HEIGHT)),
                        CAVE_TILES (WALL) | CAVE_TILES (ICE) | CAVE_TILES (LEDGE)));
}

void
cave_debris_add (CaveDebris *self, const CaveFloor *floor, CavePiece piece)
{
  if (!has_ground (floor, floor->tiles, piece.position))
    return;

  self->at[self->next++] = piece;
  self->count = MAX (self->count, self->next);
  self->next %= CAVE_MOST_DEBRIS;
}

/* The ground may have gone since. */
void
cave_debris_draw (const CaveDebris *self, CavePainter *painter)
{
  for (const CavePiece *piece = self->at; piece < self->at + self->count; piece++)
    if (cave_camera_sees (&painter->camera, piece->position, 1) &&
        has_ground (painter->floor, painter->ground, piece->position))
      cave_painter_put (painter, &piece->sprite, piece->position,
                        OPACITY * (1 - 0.7 * painter->floor->darkness));
}
