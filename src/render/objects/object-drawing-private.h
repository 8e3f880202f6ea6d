/* What a CaveObjectDrawing is written with. */

#pragma once

#include "render/objects/object-drawing.h"
#include "sim/props.h"

#define DECLARE(TYPE, type) extern const CaveObjectDrawing cave_##type##_drawing;
CAVE_OBJECT_TYPES (DECLARE)
#undef DECLARE

/* The middle of its tile, lowered by its `side_drop` in the side view. */
CaveVec cave_object_place (const CavePainter *painter, const CaveDrawnObject *self);
/* Puts a sprite `height` tiles above that place. */
void cave_put_object_sprite (CavePainter *painter, const CaveDrawnObject *self, CaveSprite sprite,
                             double height);

/* A light in the middle of its tile, as faint as the object is. */
void cave_add_object_light (CavePainter *painter, const CaveDrawnObject *self, double radius,
                            CaveColour colour, double strength);
/* The lights that several types share: a flickering fire, the red of a warning, the glow of
 * something worth walking up to, and that of wiring which is on. */
void cave_add_fire_light (CavePainter *painter, const CaveDrawnObject *self, double radius);
void cave_add_warning_light (CavePainter *painter, const CaveDrawnObject *self);
void cave_add_reward_light (CavePainter *painter, const CaveDrawnObject *self);
void cave_add_power_light (CavePainter *painter, const CaveDrawnObject *self);

/* The tiles of its area that are in the picture. None once a heap of areas has filled that. */
CaveArea cave_object_visible_area (const CavePainter *painter, const CaveDrawnObject *self);
/* A line round its area, for the editor. */
void cave_put_object_outline (CavePainter *painter, const CaveDrawnObject *self, CaveColour colour);

/* The folder of art that is drawn once for each view. */
static inline const char *
cave_view_folder (const CavePainter *painter)
{
  return cave_floor_is_side_on (painter->floor) ? "side" : "things";
}
