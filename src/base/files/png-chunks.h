/* The chunks of a PNG file that are a program's own. No pixel is ever decoded here. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *type; /* Four letters. */
  GBytes *data;     /* NULL if the file has no such chunk. */
} CavePngChunk;

typedef struct
{
  guint width, height; /* As it declares them; 0 if it is too damaged to. */
  gboolean is_whole;
} CavePngOutline;

gboolean cave_is_png (GBytes *bytes);
/* FALSE of a pipe, which can be read only once. */
gboolean cave_is_png_file (const char *path);

/* Gives each of the chunks, which end with a NULL type, the data of the first of its type, as far
 * as the file can be read. One that is cut short is empty. Data is given whatever its CRC says, so
 * that a damaged chunk is not taken for a missing one: it needs a checksum of its own. */
CavePngOutline cave_png_find_chunks (GBytes *bytes, CavePngChunk *chunks);

/* A copy of a valid PNG, with those chunks that have data ahead of its pixels. */
GBytes *cave_png_add_chunks (GBytes *bytes, const CavePngChunk *chunks);
