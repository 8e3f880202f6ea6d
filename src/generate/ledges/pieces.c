/* All of this file is revision 1 of `ledges`. */

#include "generate/ledges/pieces.h"

#include "generate/ledges/course.h"
#include "generate/templates/stamps.h"
#include "generate/templates/trial.h"

/* No other stage draws on it, so a seed gives the same course with or without pieces. */
#define STREAM 0x91ECE
/* Level ground before and behind a piece. */
#define LANDING 4

/* Copies columns so many rows down. Over them is rock, and their last row goes on to the bottom, so
 * that a pit stays one. */
static void
copy_columns (CaveGrid *to, CaveCell corner, const CaveGrid *from, int first, int count)
{
  CAVE_FOREACH_CELL (cell, ((CaveArea){ 0, 0, count, to->height - corner.y }))
    cave_grid_set (
      to, cave_cell_add (corner, cell),
      cave_grid_get (from, cave_cell (first + cell.x, MIN (cell.y, from->height - 1))));
}

static void
add_landing (CaveGrid *tiles, CaveCell corner, const CaveGrid *from, int column)
{
  for (int i = 0; i < LANDING; i++)
    copy_columns (tiles, cave_cell (corner.x + i, corner.y), from, column, 1);
}

static int
ground_of (CaveSocket socket)
{
  return socket.area.y + socket.area.height;
}

/* Returns by how many rows all before it has moved down. */
static int
insert (const CaveCommission *commission, const CaveTemplate *template, const CavePlatform *pillar,
        int top, CaveRandom *random, CaveFloor *floor)
{
  CaveSockets sockets = cave_template_find_sockets (template);
  CaveCrossing way = cave_template_usual_crossing (template);
  g_autoptr (CaveFloor) cast =
    cave_template_cast_at_random (template, 1U << way.from | 1U << way.to, commission, random);
  const CaveGrid *old = floor->tiles;
  int cut = pillar->x + pillar->width;
  CaveArea piece =
    cave_area_moved (cave_grid_area (cast->tiles),
                     cave_cell (cut + LANDING, top - ground_of (sockets.at[way.from])));
  CaveArea rest = { piece.x + piece.width + LANDING, piece.y + ground_of (sockets.at[way.to]) - top,
                    old->width - pillar->x, old->height };
  CaveArea whole = cave_area_union (cave_area_union (cave_grid_area (old), piece), rest);
  CaveCell down = { 0, -whole.y }, onward = { rest.x - pillar->x, rest.y - whole.y };
  CaveGrid *tiles;

  if (MAX (whole.width, whole.height) > CAVE_LONGEST_SIDE ||
      !cave_bulk_fits_a_floor (
        cave_bulk_add (cave_floor_measure_bulk (floor),
                       cave_bulk_add (cave_floor_measure_bulk (cast), (CaveBulk){ 1 }))))
    return 0;

  tiles = cave_grid_new (whole.width, whole.height, CAVE_TILE_WALL);
  copy_columns (tiles, down, old, 0, cut);
  add_landing (tiles, cave_cell (cut, down.y), old, cut - 1);
  copy_columns (tiles, cave_cell (piece.x, piece.y + down.y), cast->tiles, 0, piece.width);
  add_landing (tiles, cave_cell (rest.x - LANDING, onward.y), old, pillar->x);
  copy_columns (tiles, cave_cell (rest.x, onward.y), old, pillar->x, rest.width);
  g_free (floor->tiles);
  floor->tiles = tiles;

  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    cave_transform_part (cave_transform_from_corner (
                           cave_part_area (cave_floor_part (floor, i)).x < cut ? down : onward),
                         cave_floor_part (floor, i));

  if (commission->generator->checkpoint_every > 0)
    cave_floor_add (floor, CAVE_OBJECT_CHECKPOINT, cave_cell (piece.x - 2, top + down.y - 1));

  cave_floor_remove_all (cast, CAVE_TRAIT_UNIQUE | CAVE_TRAIT_WAY_OUT);
  cave_cast_remove_plain_doors (cast);
  cave_floor_lay (floor, cast, cave_transform_from_corner (cave_cell (piece.x, piece.y + down.y)));
  return down.y;
}

/* The last one up to that platform. The first platform is always one. */
static const CavePlatform *
find_pillar (const GArray *platforms, guint index)
{
  while (cave_course_platform (platforms, index)->build != CAVE_BUILD_PILLAR ||
         cave_course_platform (platforms, index)->is_icy)
    index--;

  return cave_course_platform (platforms, index);
}

/* Evenly along the course, and from its end, so that the pillars still to come keep their columns.
 */
void
cave_course_add_pieces (const CaveCommission *commission, const GArray *platforms, CaveFloor *floor)
{
  CaveRandom random = cave_random_new (commission->seed, STREAM);
  g_autoptr (GPtrArray) templates = cave_stamps_draw (commission, &random);
  int sunk = 0;

  for (guint i = templates->len; i > 0 && platforms->len > 1; i--)
    {
      const CavePlatform *pillar =
        find_pillar (platforms, (platforms->len - 1) * i / (templates->len + 1));

      sunk +=
        insert (commission, templates->pdata[i - 1], pillar, pillar->top + sunk, &random, floor);
    }
}
