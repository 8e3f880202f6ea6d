/* The frames of a built-in look, made from a dungeon's own picture. The picture is fitted to where
 * the look has its ink, and is bent and moved for each pose that it lacks. */
#pragma once

#include "dungeon/media/picture.h"
#include "dungeon/tiles/grid.h"
#include "render/art/svg.h"

typedef struct
{
  const CaveArt *art;
  CaveSkin skin;
  int side; /* Of a frame, in pixels. */
  guint32 *pixels;
  cairo_surface_t *picture;
  CaveArea ink, place; /* Of the first frames: the picture's in pixels, and the look's in units. */
} CaveOwnFrames;

CaveOwnFrames cave_own_frames_new (const CaveArt *art, const CavePng *png, CaveSkin skin, int side);
void cave_own_frames_clear (CaveOwnFrames *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveOwnFrames, cave_own_frames_clear)

/* With its corner at the origin. */
void cave_own_frames_paint (const CaveOwnFrames *self, cairo_t *cr, int frame);
