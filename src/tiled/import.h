/* Reads a map of Tiled's, in XML or JSON, as a dungeon of one floor. All names are plain text. */
#pragma once

#include "dungeon/dungeon.h"

#define CAVE_TILED_MOST_BYTES ((gsize) 128 << 20)

typedef struct _CaveTiledMap CaveTiledMap;
typedef struct _CaveTiledLayer CaveTiledLayer;

struct _CaveTiledLayer
{
  const char *name;            /* May be empty. */
  const CaveTiledLayer *group; /* That it is in; or NULL. */
  const char *const *traits;   /* The names of its properties that are set and not false. */
  GPtrArray *pieces;           /* The most used first. */
  double opacity;              /* With that of its groups; 0 if it is hidden. */
};

/* A part of an image. */
typedef struct
{
  const char *path; /* May be NULL, or missing. */
  CaveArea area;    /* In its pixels; empty for all of it. */
  int clear_colour; /* The 0xRRGGBB that stands for no colour; or −1. */
} CaveTiledPicture;

/* What is given a meaning: a tile as one layer uses it, or the objects of a layer that are alike.
 */
typedef struct
{
  guint index; /* Among the map's pieces. */
  int count;   /* Of the places where it is used. */
  const CaveTiledLayer *layer;
  const char *id;                  /* TILESET:ID for a tile, and otherwise the class. */
  const char *class_name, *name;   /* Each may be NULL. Only an object has a name. */
  const char *const *traits;       /* As a layer's, with those that it inherits. */
  const CaveTiledPicture *picture; /* NULL for a mere shape. */
  const char *meaning; /* Interned: what its class says that it is; NULL if that says nothing. */
  gboolean collides;   /* By a property, a shape or its layer's name. */
} CaveTiledPiece;

/* By its extension, for a file that is yet to be written. */
gboolean cave_is_tiled_path (const char *path);
gboolean cave_is_tmx_path (const char *path);

/* By its content, or failing that its extension. It is true of an LDtk project too, which loading
 * refuses with advice. A dungeon is known by its first bytes, but a map is read to its end. */
gboolean cave_is_map_file (const char *source);
/* Replaces the error with that advice, and fails, if the file is such a project. */
gboolean cave_tiled_check_not_ldtk (const char *path, GError **error);

/* A tileset or a template that is missing fails with G_IO_ERROR_NOT_FOUND, and is named. */
CaveTiledMap *cave_tiled_map_load (const char *path, GError **error);
/* `folder` is where the files that it names are. If it is NULL, none is read. */
CaveTiledMap *cave_tiled_map_parse (GBytes *bytes, const char *folder, GError **error);
/* A map never changes, so threads may share it. */
CaveTiledMap *cave_tiled_map_ref (CaveTiledMap *self);
void cave_tiled_map_unref (CaveTiledMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveTiledMap, cave_tiled_map_unref)

/* Transfer none. Both go from the lowest layer up; the layers include groups and empty ones. */
const GPtrArray *cave_tiled_map_get_layers (const CaveTiledMap *self);
const GPtrArray *cave_tiled_map_get_pieces (const CaveTiledMap *self);

/* What a designer says of one map, over what it says of itself. */
typedef struct
{
  int view; /* A CaveView; or −1 for the map's own. */
  /* Whether a piece that collides, and has no other meaning, is a wall. So it is until a class, or
   * a rule for a tile or a class, has said what the walls are. */
  gboolean infers_walls;
  guint n_pieces;
  const char *meanings[]; /* By a piece's index: interned, or NULL. */
} CaveTiledLegend;

/* Both are freed with g_free (). */
CaveTiledLegend *cave_tiled_legend_new (const CaveTiledMap *map);
CaveTiledLegend *cave_tiled_legend_copy (const CaveTiledLegend *self);

/* `name` is a tile's id, a class, an object's name, layer:NAME or property:NAME, in any letter
 * case. FALSE if the map has nothing of that name. */
gboolean cave_tiled_legend_add_rule (CaveTiledLegend *self, const CaveTiledMap *map,
                                     const char *name, const char *meaning);
/* NULL if nothing says what it is. */
const char *cave_tiled_legend_get (const CaveTiledLegend *self, const CaveTiledPiece *piece);

/* What has no meaning is open ground, and the first warning lists it. `legend` and `warnings` may
 * be NULL. */
CaveDungeon *cave_tiled_map_to_dungeon (const CaveTiledMap *self, const CaveTiledLegend *legend,
                                        GPtrArray *warnings, GError **error);

/* All that a piece can be, interned and ending with NULL: "nothing" first, then tiles, objects,
 * areas, kinds of enemy and items. Transfer none. */
const char *const *cave_tiled_list_meanings (void);
/* The one that a class or a typed word names, such as "spawn" for "Start"; or NULL. */
const char *cave_tiled_find_meaning (const char *word);
/* Translated. Transfer none. */
const char *cave_tiled_meaning_title (const char *meaning);
