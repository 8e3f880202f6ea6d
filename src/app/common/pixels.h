/* The device pixels that a widget covers. At a fractional scale its own edges fall between them,
 * and a picture that was fitted to those would be blurred. */
#pragma once

#include <gtk/gtk.h>

#include "base/vec.h"

typedef struct
{
  double scale;           /* Device pixels in a logical one. */
  int width, height;      /* In device pixels. */
  graphene_rect_t bounds; /* In the widget's coordinates. */
} CavePixels;

/* For a widget of that size, whose corner is at that point of its surface. */
CavePixels cave_pixels_cover (CaveVec corner, int width, int height, double scale);
/* Of a realised widget. */
CavePixels cave_pixels_of (GtkWidget *widget);

/* The pixel under a point of the widget. */
CaveVec cave_pixels_locate (const CavePixels *self, CaveVec place);
