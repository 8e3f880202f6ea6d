/* Writes either of Tiled's forms from the same calls. An element's values come before its lists. */
#pragma once

#include "base/json/writer.h"
#include "dungeon/tiles/route.h"

typedef struct
{
  gboolean is_xml;
  CaveWriter out; /* XML uses its text and its depth, and `empty` while a tag is open. */
} CaveTiledWriter;

CaveTiledWriter cave_tiled_writer_new (gboolean is_xml);
GBytes *cave_tiled_writer_finish (CaveTiledWriter *self);

/* `name` is the element's in XML. */
void cave_tiled_begin (CaveTiledWriter *self, const char *name);
void cave_tiled_end (CaveTiledWriter *self, const char *name);
/* `key` is the list's in JSON. */
void cave_tiled_begin_list (CaveTiledWriter *self, const char *key);
void cave_tiled_end_list (CaveTiledWriter *self, const char *key);

void cave_tiled_put_text (CaveTiledWriter *self, const char *key, const char *value);
void cave_tiled_put_number (CaveTiledWriter *self, const char *key, double value);
void cave_tiled_put_flag (CaveTiledWriter *self, const char *key, gboolean value);

/* These three follow an element's values. A tile's number is one more than its CaveTile. */
void cave_tiled_put_image (CaveTiledWriter *self, const char *name, int width, int height);
void cave_tiled_put_tiles (CaveTiledWriter *self, const CaveGrid *grid);
/* In pixels from its first stop. */
void cave_tiled_put_polygon (CaveTiledWriter *self, const CaveRoute *route, int side);
