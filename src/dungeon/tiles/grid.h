/* A floor's tiles. x runs right and y down, from 0; everything outside the grid is wall. */
#pragma once

#include "base/schema/schema.h"
#include "base/vec.h"

#define CAVE_LONGEST_SIDE 1024

typedef enum
{
  CAVE_TILE_WALL,
  CAVE_TILE_OPEN,
  CAVE_TILE_RIVER,
  CAVE_TILE_SPIKES,
  CAVE_TILE_LAVA,
  CAVE_TILE_ICE,
  CAVE_TILE_LEDGE,
  CAVE_N_TILES,
  /* In no file: what a world writes over its tiles where cover stands. */
  CAVE_TILE_COVER = CAVE_N_TILES,
} CaveTile;

/* Each tile's character in a file, in the order above. */
#define CAVE_TILE_SYMBOLS "#.~^!*-"

/* A bit for each kind of tile. */
typedef guint CaveTileSet;

#define CAVE_TILES(name) ((CaveTileSet) 1 << CAVE_TILE_##name)
#define CAVE_TILES_OPAQUE CAVE_TILES (WALL)
#define CAVE_TILES_SOLID (CAVE_TILES_OPAQUE | CAVE_TILES (COVER))
#define CAVE_TILES_UNWALKABLE (CAVE_TILES_SOLID | CAVE_TILES (LAVA))
/* What a falling body lands on, in a terrain that is seen from the side. */
#define CAVE_TILES_FOOTING (CAVE_TILES_SOLID | CAVE_TILES (LEDGE))

typedef struct
{
  int x, y;
} CaveCell;

typedef struct
{
  int x, y, width, height;
} CaveArea;

/* Clockwise. */
typedef enum
{
  CAVE_SIDE_RIGHT,
  CAVE_SIDE_DOWN,
  CAVE_SIDE_LEFT,
  CAVE_SIDE_UP,
  CAVE_N_SIDES
} CaveSide;

typedef struct
{
  int width, height;
  guint8 tiles[];
} CaveGrid;

extern const CaveCodec cave_grid_codec;
/* As files spell them, and untranslated for forms. Both end with NULL. */
extern const char *const cave_tile_names[], *const cave_tile_labels[];

/* What to call it on screen, translated. */
const char *cave_tile_title (CaveTile tile, gboolean is_side_on);

CaveGrid *cave_grid_new (int width, int height, CaveTile fill);

/* Open ground with a wall round it. */
CaveGrid *cave_grid_new_room (int width, int height);

CaveGrid *cave_grid_copy (const CaveGrid *self);
/* A copy of an area, which may reach outside the grid. */
CaveGrid *cave_grid_cut (const CaveGrid *self, CaveArea area);
/* With open ground in place of lava, so that a search goes wherever a shot or a dash might. */
CaveGrid *cave_grid_copy_drained (const CaveGrid *self);

/* `area` lies inside the grid. */
void cave_grid_fill (CaveGrid *self, CaveArea area, CaveTile tile);
/* The smallest area that holds every tile that is not wall; the whole grid if there is none. */
CaveArea cave_grid_open_area (const CaveGrid *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveGrid, g_free)

static inline CaveCell
cave_cell (int x, int y)
{
  return (CaveCell){ x, y };
}

#define CAVE_NOWHERE cave_cell (-1, -1)

static inline gboolean
cave_cell_equal (CaveCell a, CaveCell b)
{
  return a.x == b.x && a.y == b.y;
}

static inline CaveCell
cave_cell_at (CaveVec point)
{
  return cave_cell (cave_round_down (point.x), cave_round_down (point.y));
}

static inline CaveVec
cave_cell_centre (CaveCell cell)
{
  return cave_vec (cell.x + 0.5, cell.y + 0.5);
}

static inline CaveCell
cave_cell_add (CaveCell a, CaveCell b)
{
  return cave_cell (a.x + b.x, a.y + b.y);
}

static inline CaveCell
cave_cell_sub (CaveCell a, CaveCell b)
{
  return cave_cell (a.x - b.x, a.y - b.y);
}

/* In steps that may be diagonal. */
static inline int
cave_cell_distance (CaveCell a, CaveCell b)
{
  return MAX (abs (a.x - b.x), abs (a.y - b.y));
}

static inline CaveCell
cave_side_step (CaveSide side)
{
  static const CaveCell steps[CAVE_N_SIDES] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

  return steps[side];
}

static inline CaveSide
cave_side_opposite (CaveSide side)
{
  return (side + 2) % CAVE_N_SIDES;
}

static inline CaveVec
cave_area_centre (CaveArea area)
{
  return cave_vec (area.x + area.width / 2.0, area.y + area.height / 2.0);
}

static inline CaveArea
cave_area_grown (CaveArea area, int margin)
{
  return (CaveArea){ area.x - margin, area.y - margin, area.width + 2 * margin,
                     area.height + 2 * margin };
}

static inline gboolean
cave_area_contains (CaveArea area, CaveCell cell)
{
  return cell.x >= area.x && cell.y >= area.y && cell.x < area.x + area.width &&
         cell.y < area.y + area.height;
}

static inline gboolean
cave_area_is_empty (CaveArea area)
{
  return area.width <= 0 || area.height <= 0;
}

/* It is empty if they share no tile. */
static inline CaveArea
cave_area_overlap (CaveArea a, CaveArea b)
{
  int x = MAX (a.x, b.x), y = MAX (a.y, b.y);

  return (CaveArea){ x, y, MIN (a.x + a.width, b.x + b.width) - x,
                     MIN (a.y + a.height, b.y + b.height) - y };
}

static inline gboolean
cave_areas_meet (CaveArea a, CaveArea b)
{
  return !cave_area_is_empty (cave_area_overlap (a, b));
}

static inline gboolean
cave_area_equal (CaveArea a, CaveArea b)
{
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean
cave_area_holds (CaveArea outer, CaveArea inner)
{
  return cave_area_equal (cave_area_overlap (outer, inner), inner);
}

static inline CaveArea
cave_area_moved (CaveArea area, CaveCell by)
{
  return (CaveArea){ area.x + by.x, area.y + by.y, area.width, area.height };
}

static inline CaveCell
cave_area_corner (CaveArea area)
{
  return cave_cell (area.x, area.y);
}

/* The smallest area that holds both. */
static inline CaveArea
cave_area_union (CaveArea a, CaveArea b)
{
  int x = MIN (a.x, b.x), y = MIN (a.y, b.y);

  return (CaveArea){ x, y, MAX (a.x + a.width, b.x + b.width) - x,
                     MAX (a.y + a.height, b.y + b.height) - y };
}

static inline CaveArea
cave_cell_area (CaveCell cell)
{
  return (CaveArea){ cell.x, cell.y, 1, 1 };
}

/* The rectangle that has these two tiles as corners. */
static inline CaveArea
cave_area_between (CaveCell a, CaveCell b)
{
  return cave_area_union (cave_cell_area (a), cave_cell_area (b));
}

/* The tile of the area that is nearest to this one. */
static inline CaveCell
cave_area_clamp (CaveArea area, CaveCell cell)
{
  return cave_cell (CLAMP (cell.x, area.x, area.x + area.width - 1),
                    CLAMP (cell.y, area.y, area.y + area.height - 1));
}

/* The tiles of an area that lie along one of its sides. */
static inline CaveArea
cave_area_edge (CaveArea area, CaveSide side)
{
  CaveCell step = cave_side_step (side);

  return (CaveArea){ step.x > 0 ? area.x + area.width - 1 : area.x,
                     step.y > 0 ? area.y + area.height - 1 : area.y, step.x != 0 ? 1 : area.width,
                     step.y != 0 ? 1 : area.height };
}

/* Runs the statement after it with `cell` set to each tile of the area, row by row. */
#define CAVE_FOREACH_CELL(cell, area)                                                              \
  for (CaveCell cell = { (area).x, (area).y };                                                     \
       (area).width > 0 && (cell).y < (area).y + (area).height;                                    \
       (cell) = (cell).x + 1 < (area).x + (area).width ? cave_cell ((cell).x + 1, (cell).y)        \
                                                       : cave_cell ((area).x, (cell).y + 1))

static inline CaveArea
cave_grid_area (const CaveGrid *self)
{
  return (CaveArea){ 0, 0, self->width, self->height };
}

static inline gboolean
cave_grid_contains (const CaveGrid *self, CaveCell cell)
{
  return (guint) cell.x < (guint) self->width && (guint) cell.y < (guint) self->height;
}

static inline gsize
cave_grid_count (const CaveGrid *self)
{
  return (gsize) self->width * (gsize) self->height;
}

static inline int
cave_grid_index (const CaveGrid *self, CaveCell cell)
{
  return cell.y * self->width + cell.x;
}

/* For a GHashTable of its tiles. */
static inline gpointer
cave_grid_key (const CaveGrid *self, CaveCell cell)
{
  return GINT_TO_POINTER (cave_grid_index (self, cell));
}

static inline CaveTile
cave_grid_get (const CaveGrid *self, CaveCell cell)
{
  return cave_grid_contains (self, cell) ? self->tiles[cave_grid_index (self, cell)]
                                         : CAVE_TILE_WALL;
}

static inline void
cave_grid_set (CaveGrid *self, CaveCell cell, CaveTile tile)
{
  g_assert (cave_grid_contains (self, cell));

  self->tiles[cave_grid_index (self, cell)] = (guint8) tile;
}

static inline gboolean
cave_grid_is (const CaveGrid *self, CaveCell cell, CaveTileSet set)
{
  return (set >> cave_grid_get (self, cell) & 1) != 0;
}
