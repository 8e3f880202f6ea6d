/* The inside of a CaveTiledMap. Private to src/tiled. */
#pragma once

#include "tiled/map/map.h"
#include "tiled/vocabulary/properties.h"

/* In all layers together. */
#define CAVE_TILED_MOST_CELLS (16 * CAVE_LONGEST_SIDE * CAVE_LONGEST_SIDE)
#define CAVE_TILED_MOST_TILES G_MAXUINT16

typedef struct _CaveTileset CaveTileset;

/* A tile that the map uses. Lengths are in pixels. */
typedef struct
{
  const char *id, *class_name, *meaning;
  const GArray *properties; /* May be NULL. */
  const char *const *traits;
  CaveTiledPicture picture;
  CaveVec size, offset;
  CaveVec anchor;      /* The point that an object's position gives, as shares of its size. */
  gboolean is_blocked; /* A collision shape lies over its middle. */
} CaveMapTile;

typedef struct
{
  CaveTiledPiece public;
  const CaveMapTile *tile; /* May be NULL. */
  gboolean is_outline;     /* Polygons and lines without a class, which can only be terrain. */
} CaveMapPiece;

/* A layer's tiles, or a chunk's; or else one object. */
typedef struct
{
  const CaveTiledLayer *layer;
  CaveArea area;
  char *path; /* In the tree. */
  /* For each tile of the area, its flips and one more than its piece's index; or 0. NULL for an
   * object. */
  guint32 *numbers;

  int id;                  /* Tiled's own, or 0. */
  CaveTiledStamp stamp;    /* Without a piece for a route. */
  CaveCell cell;           /* Under its middle. */
  const GArray *inherited; /* It and the rest may be NULL. */
  GArray *properties;
  GArray *outline; /* The stamp's. */
} CaveMapMark;

/* A layer while it is being read. */
typedef struct
{
  CaveTiledMap *map;
  CaveTiledLayer *public;
  GHashTable *pieces; /* By a tile's number, or by all that makes objects alike. */
  CaveVec offset;     /* In pixels. It and the next take in the groups round it. */
  gboolean collides;
} CaveMapLayer;

struct _CaveTiledMap
{
  char *file, *folder; /* Each may be NULL. */
  CaveNode *xml;       /* The tree of a map in that form, to place errors by; or NULL. */
  CaveNotes *notes;
  CaveTiledCost spent;
  gsize n_cells;
  guint n_objects, n_files, n_tiles;

  int tile_width, tile_height;
  gboolean is_infinite;
  CaveArea stated, painted;
  GArray *properties; /* May be NULL. */

  GPtrArray *tilesets; /* All, which it owns. */
  GArray *ranges;      /* Of CaveTileRange: those that the map itself numbers. */
  GHashTable *tilesets_by_path;
  GHashTable *templates_by_path;
  GPtrArray *layers, *pieces;
  GPtrArray *trait_lists;
  GStringChunk *texts;  /* Names and paths, each once. */
  GPtrArray *marks;     /* From the lowest layer up. */
  GHashTable *outlines; /* By an object's id. */
};

/* The smallest area that holds both; the first may be empty. */
static inline CaveArea
cave_tiled_extend (CaveArea bounds, CaveArea more)
{
  return cave_area_is_empty (bounds) ? more : cave_area_union (bounds, more);
}

static inline CaveVec
cave_tiled_in_tiles (const CaveTiledMap *map, CaveVec pixels)
{
  return cave_vec (pixels.x / map->tile_width, pixels.y / map->tile_height);
}

/* A point on a line between tiles belongs to the later one, even after a turn has rounded it. */
static inline CaveCell
cave_tiled_cell_under (CaveVec point)
{
  return cave_cell_at (cave_vec_add (point, cave_vec (1e-6, 1e-6)));
}

/* A copy of a text, or NULL, that outlasts the reading of its file. */
static inline const char *
cave_tiled_keep_text (CaveTiledMap *map, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (map->texts, text) : NULL;
}

/* By one of a mark's numbers; NULL for an empty place. */
static inline const CaveMapPiece *
cave_tiled_piece_numbered (const CaveTiledMap *map, guint32 number)
{
  number &= CAVE_TILED_GID_MASK;
  return number > 0 ? map->pieces->pdata[number - 1] : NULL;
}
