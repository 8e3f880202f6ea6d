/* A map as it was read, before anyone says what its pieces mean. Private to this folder. */
#pragma once

#include "tiled/properties.h"
#include "tiled/stamps.h"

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

/* layers.c */

gboolean cave_tiled_read_layers (CaveTiledMap *map, CaveReader *reader, const CaveNode *root);
void cave_tiled_layer_free (gpointer layer);
void cave_tiled_mark_free (gpointer mark);

/* Each fails past its limit: a floor's size, and the tiles that all layers may hold. */
gboolean cave_tiled_check_size (CaveReader *reader, CaveArea area);
gboolean cave_tiled_count_cells (CaveReader *reader, gsize *n_cells, gsize more);

/* pieces.c */

CaveMapPiece cave_tiled_piece_of_tile (const CaveMapTile *tile);
/* Transfer none: a copy that is now the layer's. */
CaveMapPiece *cave_tiled_add_piece (CaveTiledMap *map, CaveReader *reader,
                                    const CaveMapLayer *layer, CaveMapPiece piece);

/* As cave_tiled_keep_text (), and made fit to show. */
const char *cave_tiled_keep_name (CaveTiledMap *map, const char *name);
/* Transfer none. Each array, which may be NULL, overrules those before it. */
const char *const *cave_tiled_keep_traits (CaveTiledMap *map, const GArray *const *properties,
                                           guint n_arrays);

gboolean cave_tiled_traits_collide (const char *const *traits);
gboolean cave_tiled_layer_collides (const CaveTiledLayer *layer);

/* tilesets.c */

typedef struct
{
  int first;
  CaveTileset *tileset;
} CaveTileRange;

void cave_tileset_free (gpointer tileset);

/* An entry of "tilesets", which holds one or names its file. */
gboolean cave_tiled_read_range (CaveTiledMap *map, CaveReader *reader, const CaveNode *entry,
                                const char *folder, CaveTileRange *range);

/* Transfer none. It is made when it is first asked for. */
const CaveMapTile *cave_tiled_find_tile (CaveTiledMap *map, CaveReader *reader,
                                         const CaveTileRange *ranges, guint n_ranges, guint32 gid);

/* Transfer none: a class or a tileset's name as --map can spell it. NULL stays so. */
const char *cave_tiled_keep_id (CaveTiledMap *map, const char *name);

/* sources.c */

/* From either form. */
CaveNode *cave_tiled_parse (GBytes *bytes, CaveTiledCost *spent, GError **error);

typedef gpointer (*CaveSourceFunc) (CaveTiledMap *map, CaveReader *reader, const CaveNode *root,
                                    const char *folder);

/* What `read` makes of the file that a map names. Each is read once, and kept in `cache`. */
gpointer cave_tiled_read_source (CaveTiledMap *map, CaveReader *reader, const char *folder,
                                 const char *name, GHashTable *cache, CaveSourceFunc read);

/* Gives an error about this tree its line, if that is XML, and its file, which may be NULL. */
void cave_tiled_place_error (GError **error, const CaveNode *root, const char *file);

/* objects.c */

void cave_tiled_template_free (gpointer template);

/* Fills in a mark that is new. */
gboolean cave_tiled_read_object (const CaveMapLayer *layer, CaveReader *reader,
                                 const CaveNode *node, CaveMapMark *mark);
