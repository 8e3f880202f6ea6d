/* The art, rasterised once for each scale, frame, turn and tint, and then copied at whole pixels.
 *
 * A sprite whose size a dungeon chose is scaled from a small stand-in, if there is no room in the
 * cache for it, or no time to make it. */
#pragma once

#include "base/vec.h"
#include "render/art/sprite-cache.h"

typedef struct _CaveSprites CaveSprites;

CaveSprites *cave_sprites_new (void);
void cave_sprites_free (CaveSprites *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveSprites, cave_sprites_free)

/* What was rasterised for the last few sizes is kept. */
void cave_sprites_set_tile (CaveSprites *self, int pixels);
/* Says that these sizes, CAVE_SIZES_KEPT at most, will all be wanted. Whatever is drawn at one of
 * them, or ordered, is then rasterised for them all by the queue, which is borrowed. */
void cave_sprites_expect (CaveSprites *self, CaveRasterQueue *queue, const int *tiles, int count);
void cave_sprites_order (CaveSprites *self, const CaveSprite *sprite);
/* Forgets all but the sheets of one row, which are small and wanted on any floor. */
void cave_sprites_thin_out (CaveSprites *self);

/* Before each picture. It waits for art until the deadline, which needs a queue. */
void cave_sprites_begin (CaveSprites *self, gint64 deadline);

/* Returns whether it, or the stand-in that it must do with, is ready at the size in use; if not,
 * that is made next. */
gboolean cave_sprites_rush (CaveSprites *self, const CaveSprite *sprite);

typedef struct
{
  cairo_surface_t *surface; /* Borrowed; NULL if there is nothing to show yet. */
  CaveArea box;             /* That it is to fill. */
  gboolean is_late;         /* A later picture will do better. */
} CaveStamp;

/* Both put the frame's centre at `pixel`. */
CaveStamp cave_sprites_place (CaveSprites *self, const CaveSprite *sprite, CaveVec pixel);
void cave_sprites_draw (CaveSprites *self, cairo_t *cr, const CaveSprite *sprite, CaveVec pixel,
                        double alpha);
void cave_stamp_draw (const CaveStamp *self, cairo_t *cr, double alpha);

/* For tests: the bytes of all that is rasterised, and whether a stand-in is among it. */
gsize cave_sprites_count_bytes (const CaveSprites *self);
gboolean cave_sprites_have_stand_ins (const CaveSprites *self);

/* Makes a whole sheet the source of `cr`, repeating from the origin of its user space. */
void cave_sprites_use_texture (CaveSprites *self, cairo_t *cr, CaveSprite sprite);
/* Transfer full: the sheet that this repeats. */
CaveSheet *cave_sprites_ref_texture (CaveSprites *self, CaveSprite sprite);

/* The turn that points the way of `direction`, for art that points right. */
int cave_turn_towards (CaveVec direction);
