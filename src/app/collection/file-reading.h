/* Reads the files of a list, a share at a time, in another thread than the window's. */
#pragma once

#include "run/slots/listing.h"

typedef struct
{
  GPtrArray *(*list) (int slot);
  /* The dungeon to name and to draw. */
  CaveDungeon *(*read) (const char *path, char **subtitle, GError **error);
  const char *index; /* The name of its index; NULL if it has none. */
  gboolean has_bests;
} CaveFileSource;

typedef struct
{
  const CaveFileSource *source;
  int slot;
  GPtrArray *known; /* The listings of the last reading; NULL for the first. */
  CaveBests *bests; /* Loaded if it is needed and NULL. */

  GPtrArray *listings; /* Of every file, in the source's order. */
  guint n_unread;      /* Another reading gets further with them. */
} CaveFileReading;

/* It reads no file that is known, or in the index, and has not changed. */
void cave_file_reading_run (CaveFileReading *self);
void cave_file_reading_free (CaveFileReading *self);

/* NULL if it cannot be read. */
CaveDungeon *cave_file_source_load (const CaveFileSource *self, const char *path);
