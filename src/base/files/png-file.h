/* A PNG that a person has brought, checked and kept as its bytes. It never changes, so threads may
 * share it, and equal ones are one and the same. */
#pragma once

#include <glib.h>

#define CAVE_LONGEST_PNG_SIDE 2048
#define CAVE_LARGEST_PNG ((gsize) 2 << 20)

typedef struct
{
  GBytes *bytes; /* Only what its pixels need: no words, dates or paths of its maker's. */
  int width, height;
  guint64 id; /* From its bytes; never 0. */
  int references;
} CavePng;

/* Refuses one that says it is too large before decoding any of it. */
CavePng *cave_png_new (GBytes *bytes, GError **error);
CavePng *cave_png_load (const char *path, GError **error);
CavePng *cave_png_ref (CavePng *self);
void cave_png_unref (CavePng *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CavePng, cave_png_unref)

/* Transfer full; NULL if nobody holds it any more. So an id is safe to keep where a pointer is not.
 */
CavePng *cave_png_find (guint64 id);

/* Its rows, as premultiplied 0xAARRGGBB. To be freed. */
guint32 *cave_png_decode (const CavePng *self);
