/* A map of Tiled's as it was read, before anyone says what its pieces mean. All names are plain
 * text. */
#pragma once

#include "dungeon/tiles/grid.h"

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

/* Of a tile's number. The diagonal one is made first. */
#define CAVE_TILED_FLIP_ACROSS (1U << 31)
#define CAVE_TILED_FLIP_DOWN (1U << 30)
#define CAVE_TILED_FLIP_DIAGONAL (1U << 29)

/* One place where a piece is used. Lengths are in the map's tiles. */
typedef struct
{
  const CaveTiledPiece *piece;
  CaveVec middle, size;
  double rotation; /* In degrees, clockwise about the middle. */
  guint32 flips;
  const GArray *outline; /* Of CaveVec, for a polygon or a line; otherwise NULL. */
  gboolean is_closed;
} CaveTiledStamp;

/* A map never changes, so threads may share it. */
CaveTiledMap *cave_tiled_map_ref (CaveTiledMap *self);
void cave_tiled_map_unref (CaveTiledMap *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveTiledMap, cave_tiled_map_unref)

/* Transfer none. Both go from the lowest layer up; the layers include groups and empty ones. */
const GPtrArray *cave_tiled_map_get_layers (const CaveTiledMap *self);
const GPtrArray *cave_tiled_map_get_pieces (const CaveTiledMap *self);

/* In pixels. */
CaveVec cave_tiled_map_get_tile_size (const CaveTiledMap *self);
