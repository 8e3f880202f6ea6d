/* Where an object is, and its form, in pixels. */
#pragma once

#include "base/vec.h"
#include "tiled/syntax/tree.h"

typedef struct
{
  CaveVec position, size;
  double rotation;
  GArray *points; /* Of CaveVec, for a polygon or a line; otherwise NULL. */
  gboolean is_line, is_round;
} CaveMapShape;

void cave_map_shape_clear (CaveMapShape *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveMapShape, cave_map_shape_clear)

/* What the object leaves out stays as it is. */
gboolean cave_map_shape_read (CaveMapShape *self, CaveReader *reader, const CaveNode *object);

/* From the shape's own pixels to those round it. */
CaveVec cave_map_shape_place (const CaveMapShape *self, CaveVec point);

/* Its edge counts, so that half a tile or a slope holds that tile's middle. */
gboolean cave_map_shape_holds (const CaveMapShape *self, CaveVec point);
