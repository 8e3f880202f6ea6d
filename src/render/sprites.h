/* The SVG art in data/art, rasterised once for each scale, frame, turn and tint, and then copied at
 * whole pixels. 64 of the art's units are one tile. A sheet is one row of square frames, or, if it
 * is taller than wide, rows of four. */
#pragma once

#include "base/vec.h"
#include "render/colour.h"
#include "render/sheet.h"

#define CAVE_SIZES_KEPT 3
#define CAVE_TURNS 64

typedef struct
{
  const char *folder, *name; /* Static or interned, and never a user's text. */
  int frame;
  int turn;        /* Clockwise, in CAVE_TURNS of a circle. */
  int grow;        /* Sixteenths above or below its own size. */
  gboolean flip_x; /* Both apply before the turn. */
  gboolean flip_y;
  gboolean flash;     /* Whitened, as when hit. */
  CaveColour outline; /* Of a second line round it; 0 for none. */
} CaveSprite;

typedef struct _CaveSprites CaveSprites;

CaveSprites *cave_sprites_new (void);
void cave_sprites_free (CaveSprites *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveSprites, cave_sprites_free)

/* What was rasterised for the last few sizes is kept. */
void cave_sprites_set_tile (CaveSprites *self, int pixels);
/* Says that these sizes, CAVE_SIZES_KEPT at most, will all be wanted. Whatever is drawn at one of
 * them, or ordered, is then rasterised for them all in another thread. */
void cave_sprites_expect (CaveSprites *self, const int *tiles, int count);
void cave_sprites_order (CaveSprites *self, const CaveSprite *sprite);

/* Puts the frame's centre at `pixel`. */
void cave_sprites_draw (CaveSprites *self, cairo_t *cr, const CaveSprite *sprite, CaveVec pixel,
                        double alpha);

/* Makes a whole sheet the source of `cr`, repeating from the origin of its user space. */
void cave_sprites_use_texture (CaveSprites *self, cairo_t *cr, const char *folder,
                               const char *name);

/* The turn that points the way of `direction`, for art that points right. */
int cave_turn_towards (CaveVec direction);
