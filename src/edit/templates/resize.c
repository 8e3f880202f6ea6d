#include "edit/templates/resize.h"

/* `bounds` is the new template, in the old one's tiles. A socket that is cut off stays to go. */
static void
move_sockets (CaveDocument *document, const CaveTemplate *template, CaveArea bounds)
{
  CaveSockets sockets = cave_template_find_sockets (template);

  for (guint i = 0; i < template->floor.objects->len; i++)
    for (int j = 0; j < sockets.count; j++)
      {
        CaveObject *door = template->floor.objects->pdata[i];
        CaveArea wall = cave_area_edge (bounds, sockets.at[j].side);

        if (door->type != CAVE_OBJECT_DOOR || !cave_area_contains (sockets.at[j].area, door->cell))
          continue;

        cave_edit_set_cell (document, door,
                            cave_side_step (sockets.at[j].side).x != 0
                              ? cave_cell (wall.x, door->cell.y)
                              : cave_cell (door->cell.x, wall.y));
        break;
      }
}

static CaveGrid *
stretch_tiles (const CaveFloor *floor, CaveArea bounds)
{
  CaveArea inside = cave_area_grown (cave_grid_area (floor->tiles), -1);
  CaveGrid *tiles = cave_grid_new (bounds.width, bounds.height, CAVE_TILE_WALL);
  /* From the side, the last row has the pits. */
  int last_row = cave_floor_is_side_on (floor);
  CaveArea filled = { 1, 1, bounds.width - 2, bounds.height - 2 + last_row };

  inside.height += last_row;
  CAVE_FOREACH_CELL (cell, filled)
    cave_grid_set (
      tiles, cell,
      cave_grid_get (floor->tiles,
                     cave_area_clamp (inside, cave_cell_add (cell, cave_area_corner (bounds)))));

  return tiles;
}

CaveOffcut
cave_edit_resize_template (CaveDocument *document, CaveTemplate *template, int width, int height,
                           CaveCell anchor)
{
  CaveFloor *floor = &template->floor;
  CaveArea bounds = cave_find_resized_bounds (
    floor->tiles, CLAMP (width, CAVE_SMALLEST_TEMPLATE, CAVE_LARGEST_TEMPLATE),
    CLAMP (height, CAVE_SMALLEST_TEMPLATE, CAVE_LARGEST_TEMPLATE), anchor);
  g_autoptr (CaveGrid) tiles = NULL;
  CaveSockets sockets;
  CaveOffcut cut;

  if (cave_area_equal (bounds, cave_grid_area (floor->tiles)))
    return (CaveOffcut){ 0 };

  tiles = stretch_tiles (floor, bounds);
  cave_document_begin (document);
  move_sockets (document, template, bounds);
  cut = cave_edit_resize_floor (document, floor, bounds.width, bounds.height, anchor);

  sockets = cave_template_find_sockets (template);
  for (int i = 0; i < sockets.count; i++)
    cave_grid_fill (tiles, sockets.at[i].area, CAVE_TILE_OPEN);

  cave_document_paint_grid (document, floor, tiles, cave_cell (0, 0));
  cave_document_end (document);
  return cut;
}
