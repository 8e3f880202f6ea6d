/* Where each thing is in the tileset of a map exported to Tiled, for the code that draws its
 * picture and the code that numbers its tiles. */
#pragma once

#include "dungeon/objects/object.h"

/* A tile's number is its row times the columns, plus its column. Types of object that do not fit
 * their row go on in the last rows, so that a new type changes no tile's number. */
enum
{
  CAVE_SHEET_TILES,
  CAVE_SHEET_OBJECTS,
  CAVE_SHEET_KINDS,
  CAVE_SHEET_ITEMS,
  CAVE_SHEET_MORE_OBJECTS,
};

/* As in the first release. */
#define CAVE_SHEET_FEWEST_COLUMNS 17

static inline int
cave_sheet_columns (guint n_kinds, guint n_items)
{
  return MAX ((int) MAX (n_kinds, n_items), CAVE_SHEET_FEWEST_COLUMNS);
}

/* The column and the row of a CaveObjectType. */
static inline CaveCell
cave_sheet_place_object (int columns, int type)
{
  return cave_cell (type % columns, type < columns ? CAVE_SHEET_OBJECTS
                                                   : CAVE_SHEET_MORE_OBJECTS + type / columns - 1);
}

static inline int
cave_sheet_rows (int columns)
{
  return MAX (cave_sheet_place_object (columns, CAVE_N_OBJECT_TYPES - 1).y, CAVE_SHEET_ITEMS) + 1;
}
