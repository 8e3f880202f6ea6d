/* What lies behind a side-view floor: two tiled layers that move at a quarter and at half the
 * camera's speed. */
#pragma once

#include "render/art/sheet.h"
#include "render/art/theme.h"
#include "render/pixels/blit.h"
#include "render/pixels/camera.h"

#define CAVE_BACKDROP_LAYERS 2

/* Starts zeroed. */
typedef struct
{
  CaveTheme base;
  CaveSkin skin;
  int tile;
  CaveSheet *layers[CAVE_BACKDROP_LAYERS];
} CaveBackdrop;

void cave_backdrop_clear (CaveBackdrop *self);

/* Returns whether drawing it would be quick, by the deadline. */
gboolean cave_backdrop_await (CaveBackdrop *self, CaveRasterQueue *queue, const CaveThemeArt *theme,
                              const CaveCamera *camera, gint64 deadline);

/* Covers that part of the picture. Without depth, it moves with the floor. Once it has been awaited
 * this changes nothing in it, so threads may share it. */
void cave_backdrop_draw (CaveBackdrop *self, CaveImage strip, const CaveThemeArt *theme,
                         const CaveCamera *camera, gboolean has_depth);
