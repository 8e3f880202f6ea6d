/* The SVG files of data/art, found by folder and name. 64 of their units are one tile. A file is
 * one row of square frames or, if it is taller than wide, rows of four. */

#pragma once

#include <glib.h>

#define CAVE_UNITS_IN_TILE 64
#define CAVE_FRAMES_IN_ROW 4

/* The domain in which a picture that had to use the fallback is logged, as information. */
#define CAVE_ART_LOG_DOMAIN "cave-aged-art"

typedef struct
{
  const char *folder, *name;
  GBytes *svg;
  int side; /* Of a frame, in units. */
  int columns, rows;
  /* Of an enemy: the root element's data-radius, data-size and data-height; 0 if left out. See
   * painter/creature-pose.c. */
  double radius, size, height;
} CaveArt;

/* For a name that has no file, the fallback: a box with a question mark. Any thread may ask. */
const CaveArt *cave_art_find (const char *folder, const char *name);
gboolean cave_art_exists (const char *folder, const char *name);
/* Transfer container: all of it, by folder and name. */
GList *cave_art_list (void);

/* A file with too few frames repeats them, so one picture can stand for a whole creature. */
static inline int
cave_art_wrap_frame (const CaveArt *self, int frame)
{
  return frame % (self->columns * self->rows);
}
