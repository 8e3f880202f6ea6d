/* The SVG art in data/art, rasterised once for each scale, frame, turn and tint, and then copied at
 * whole pixels. 64 of the art's units are one tile. A sheet is one row of square frames, or, if it
 * is taller than wide, rows of four. */
#pragma once

#include "base/vec.h"
#include "render/raster.h"

#define CAVE_SIZES_KEPT 3

typedef struct _CaveSprites CaveSprites;

CaveSprites *cave_sprites_new (void);
void cave_sprites_free (CaveSprites *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveSprites, cave_sprites_free)

/* What was rasterised for the last few sizes is kept. */
void cave_sprites_set_tile (CaveSprites *self, int pixels);
/* Says that these sizes, CAVE_SIZES_KEPT at most, will all be wanted. Whatever is drawn at one of
 * them, or ordered, is then rasterised for them all by the workshop, which is borrowed. */
void cave_sprites_expect (CaveSprites *self, CaveWorkshop *workshop, const int *tiles, int count);
void cave_sprites_order (CaveSprites *self, const CaveSprite *sprite);
/* Forgets all but the sheets of one row, which are small and wanted on any floor. */
void cave_sprites_thin_out (CaveSprites *self);

/* Returns whether it is ready at the size in use; if not, it is made next. */
gboolean cave_sprites_rush (CaveSprites *self, const CaveSprite *sprite);

/* Puts the frame's centre at `pixel`. */
void cave_sprites_draw (CaveSprites *self, cairo_t *cr, const CaveSprite *sprite, CaveVec pixel,
                        double alpha);
/* Transfer none: what that would draw, and where. */
cairo_surface_t *cave_sprites_place (CaveSprites *self, const CaveSprite *sprite, CaveVec pixel,
                                     CaveCell *corner);

/* Makes a whole sheet the source of `cr`, repeating from the origin of its user space. */
void cave_sprites_use_texture (CaveSprites *self, cairo_t *cr, const char *folder,
                               const char *name);

/* The turn that points the way of `direction`, for art that points right. */
int cave_turn_towards (CaveVec direction);
