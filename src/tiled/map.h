/* A map as it was read, before anyone says what its pieces mean. Private to this folder. */
#pragma once

#include "tiled/import.h"
#include "tiled/properties.h"

/* In all layers together. */
#define CAVE_TILED_MOST_CELLS (16 * CAVE_LONGEST_SIDE * CAVE_LONGEST_SIDE)

typedef struct _CaveTileset CaveTileset;

typedef struct
{
  CaveTiledPiece public;
  guint16 number;             /* From 1, in the order of first use. */
  const CaveTileset *tileset; /* NULL for a class. */
  GArray *properties;         /* May be NULL. */
} CaveMapPiece;

/* A layer's tiles, or a chunk's; or else one object. */
typedef struct
{
  CaveArea area;
  guint16 *numbers; /* Of the piece on each tile of the area, or 0. NULL for an object. */
  char *path;       /* In the tree. */

  const CaveMapPiece *piece; /* NULL for a mere line. */
  CaveCell cell;             /* Under its middle. */
  const CaveMapPiece *tile;  /* It and the rest may be NULL. */
  const GArray *inherited;
  GArray *properties;
  GArray *stops; /* Of CaveCell: the corners of a polygon or a line. */
} CaveMapMark;

struct _CaveTiledMap
{
  char *file, *folder; /* Each may be NULL. */
  JsonNode *xml;       /* The tree of a map in that form, to place errors by; or NULL. */
  CaveTiledCost spent;
  gsize n_cells;
  guint n_objects, n_files;

  int tile_width, tile_height;
  gboolean is_infinite;
  CaveArea stated, painted;
  GArray *properties; /* May be NULL. */

  GPtrArray *tilesets; /* All, which it owns. */
  GArray *ranges;      /* Of CaveTileRange: those that the map itself numbers. */
  GHashTable *tilesets_by_path;
  GHashTable *templates_by_path;
  GHashTable *classes; /* From an id to its piece. */
  GPtrArray *pieces;   /* By their numbers. */
  GPtrArray *used;     /* Those with a count, the highest first. */
  GStringChunk *texts; /* Names and paths, each once. */
  GPtrArray *marks;    /* From the lowest layer up. */
  GHashTable *shapes;  /* From an object's id to its stops. */
};

/* The smallest area that holds both; the first may be empty. */
static inline CaveArea
cave_tiled_extend (CaveArea bounds, CaveArea more)
{
  return cave_area_is_empty (bounds) ? more : cave_area_union (bounds, more);
}

/* A copy of a text, or NULL, that outlasts the reading of its file. */
static inline const char *
cave_tiled_keep_text (CaveTiledMap *map, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (map->texts, text) : NULL;
}

/* build.c */

/* Each fails past its limit: a floor's size, and the tiles that all layers may hold. */
gboolean cave_tiled_check_size (CaveReader *reader, CaveArea area);
gboolean cave_tiled_count_cells (CaveReader *reader, gsize *n_cells, CaveArea area);

/* tilesets.c */

typedef struct
{
  int first;
  CaveTileset *tileset;
} CaveTileRange;

void cave_tileset_free (gpointer tileset);
void cave_piece_free (gpointer piece);

/* An entry of "tilesets", which holds one or names its file. */
gboolean cave_tiled_read_range (CaveTiledMap *map, CaveReader *reader, JsonObject *entry,
                                const char *folder, CaveTileRange *range);

/* Each makes the piece when it is first asked for. Transfer none. */
CaveMapPiece *cave_tiled_find_tile (CaveTiledMap *map, CaveReader *reader,
                                    const CaveTileRange *ranges, guint n_ranges, guint32 gid);
CaveMapPiece *cave_tiled_find_class (CaveTiledMap *map, CaveReader *reader, const char *name,
                                     const CaveMapPiece *look);

/* The point of a tile object that its position gives, as shares of its width and height. */
CaveVec cave_tileset_anchor (const CaveTileset *self);

/* sources.c */

typedef gpointer (*CaveSourceFunc) (CaveTiledMap *map, CaveReader *reader, JsonObject *root,
                                    const char *folder);

/* What `read` makes of the file that a map names. Each is read once, and kept in `cache`. */
gpointer cave_tiled_read_source (CaveTiledMap *map, CaveReader *reader, const char *folder,
                                 const char *name, GHashTable *cache, CaveSourceFunc read);

/* Gives an error about this tree its line, if that is XML, and its file, which may be NULL. */
void cave_tiled_place_error (GError **error, JsonNode *root, const char *file);

/* objects.c */

void cave_tiled_template_free (gpointer template);

/* Fills in a mark that is all zero. `offset` is its layer's, in pixels. */
gboolean cave_tiled_read_object (CaveTiledMap *map, CaveReader *reader, JsonObject *object,
                                 CaveVec offset, CaveMapMark *mark);
