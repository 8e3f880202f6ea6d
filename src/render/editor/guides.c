#include "render/editor/guides.h"

#include "render/art/palette.h"

#define SMALLEST_RULED_TILE 12
#define LEAST_LEG 16
#define ROUTE_COLOUR 0xffe9a0

static void
draw_rules (CavePainter *painter, const CaveGrid *grid)
{
  const CaveCamera *camera = &painter->camera;
  CaveArea visible = cave_camera_visible (camera, 1);

  cave_use_colour (painter->cr, 0xffffff, 0.1);
  for (int x = MAX (visible.x, 1); x < MIN (visible.x + visible.width, grid->width); x++)
    cave_fill_box (painter->cr, camera->origin.x + x * camera->tile, camera->origin.y, 1,
                   grid->height * camera->tile);
  for (int y = MAX (visible.y, 1); y < MIN (visible.y + visible.height, grid->height); y++)
    cave_fill_box (painter->cr, camera->origin.x, camera->origin.y + y * camera->tile,
                   grid->width * camera->tile, 1);
}

void
cave_draw_grid_guides (CavePainter *painter, const CaveGrid *grid, gboolean is_ruled)
{
  const CaveCamera *camera = &painter->camera;
  CaveArea box = cave_camera_box (camera, cave_grid_area (grid));

  if (is_ruled && camera->tile >= SMALLEST_RULED_TILE)
    draw_rules (painter, grid);

  cave_use_colour (painter->cr, 0x0d0914, 0.72);
  cave_fill_border (painter->cr, box, MAX (camera->width, camera->height));
  cave_use_colour (painter->cr, 0xffffff, 0.2);
  cave_fill_border (painter->cr, box, 1);
}

void
cave_draw_frame (CavePainter *painter, CaveArea area, CaveColour colour)
{
  const CaveCamera *camera = &painter->camera;
  CaveArea box = cave_camera_box (camera, area);
  int thickness = camera->tile / 24 + 1;

  cave_use_colour (painter->cr, CAVE_COLOUR_INK, 0.6);
  cave_fill_border (painter->cr, box, thickness + 1);
  cave_use_colour (painter->cr, colour, 1);
  cave_fill_border (painter->cr, box, thickness);
}

void
cave_draw_tile_guide (CavePainter *painter, CaveArea area, CaveTile tile, double alpha)
{
  CaveArea box = cave_camera_box (&painter->camera, area);

  cave_use_colour (painter->cr, cave_tile_colour (tile), alpha);
  cave_fill_box (painter->cr, box.x, box.y, box.width, box.height);
}

void
cave_draw_tiles_guide (CavePainter *painter, const CaveGrid *tiles, CaveCell corner, double alpha)
{
  CaveArea area = cave_area_overlap (cave_area_moved (cave_grid_area (tiles), corner),
                                     cave_camera_visible (&painter->camera, 0));

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x, run; x < area.x + area.width; x += run)
      {
        const guint8 *row =
          &tiles->tiles[cave_grid_index (tiles, cave_cell_sub (cave_cell (x, y), corner))];

        for (run = 1; x + run < area.x + area.width && row[run] == *row;)
          run++;

        cave_draw_tile_guide (painter, (CaveArea){ x, y, run, 1 }, *row, alpha);
      }
}

void
cave_draw_room_guide (CavePainter *painter, const CaveRoom *room, gboolean is_selected)
{
  const CaveCamera *camera = &painter->camera;
  CaveArea area = room->area;
  CaveArea box = cave_camera_box (camera, area);
  CaveLabel name = { cave_room_title (room), cave_painter_note_size (painter),
                     cave_room_colour (room->kind) };

  if (!cave_areas_meet (area, cave_camera_visible (camera, 1)))
    return;

  cave_use_colour (painter->cr, name.colour, is_selected ? 1 : 0.7);
  cave_fill_border (painter->cr, box, is_selected ? 3 + camera->tile / 24 : 1 + camera->tile / 32);

  if (is_selected || cave_labels_measure (painter->labels, &name).x <= box.width)
    cave_labels_draw (painter->labels, painter->cr, &name,
                      cave_vec (box.x + 2, box.y + box.height - 0.75 * name.size), 1);
}

/* About the pixels of the picture that a line crosses. One that misses it is not quite free. */
static int
measure_leg (const CaveCamera *camera, CaveCell from, CaveCell to)
{
  CaveArea box = cave_area_overlap (cave_camera_box (camera, cave_area_between (from, to)),
                                    (CaveArea){ 0, 0, camera->width, camera->height });

  return LEAST_LEG + (cave_area_is_empty (box) ? 0 : MAX (box.width, box.height));
}

/* A platform's loop takes in its own place, where an enemy's has only the stops. */
static CaveCell
find_in_loop (const CaveObject *object, int index)
{
  return index < object->route->count ? object->route->stops[index] : object->cell;
}

/* What the object would cover, were it on that tile. */
static CaveArea
area_at (const CaveObject *object, CaveCell cell)
{
  return cave_area_moved (cave_object_area (object), cave_cell_sub (cell, object->cell));
}

void
cave_draw_route_guide (CavePainter *painter, const CaveObject *object, gboolean is_selected,
                       int *budget)
{
  const CaveRoute *route = object->route;
  double dashes[] = { painter->camera.tile / 4.0 + 2, painter->camera.tile / 6.0 + 2 };
  int count = 0, length = route->count + (cave_object_is (object, CAVE_TRAIT_STRIP) ? 1 : 0);

  if (*budget <= 0)
    return;

  cairo_save (painter->cr);

  for (; *budget > 0 && count < length; count++)
    {
      CaveCell stop = find_in_loop (object, count);
      CaveVec pixel = cave_camera_to_pixel (&painter->camera, cave_cell_centre (stop));

      cairo_line_to (painter->cr, pixel.x, pixel.y);
      *budget -= measure_leg (&painter->camera, stop, find_in_loop (object, (count + 1) % length));
    }

  /* The way back from a second stop would fill the gaps between the dashes. */
  if (count == length && length > 2)
    cairo_close_path (painter->cr);

  cairo_set_dash (painter->cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (painter->cr, painter->camera.tile / 20.0 + 1);
  cave_use_colour (painter->cr, ROUTE_COLOUR, is_selected ? 1 : 0.4);
  cairo_stroke (painter->cr);
  cairo_restore (painter->cr);

  for (int i = 0; i < route->count && is_selected; i++)
    {
      char number[12];

      g_snprintf (number, sizeof number, "%d", i + 1);
      cave_draw_frame (painter, area_at (object, route->stops[i]), ROUTE_COLOUR);

      if (painter->camera.tile >= SMALLEST_RULED_TILE)
        cave_painter_write (painter, number, ROUTE_COLOUR, cave_cell_centre (route->stops[i]), 1);
    }
}

void
cave_draw_area_guide (CavePainter *painter, const CaveObject *object, gboolean is_selected)
{
  CaveArea box = cave_camera_box (&painter->camera, cave_object_area (object));
  CaveColour colour =
    object->type == CAVE_OBJECT_TINT ? (CaveColour) object->colour : CAVE_COLOUR_PLAYER;
  int handle = MAX (painter->camera.tile / 3, 3);

  if (!cave_areas_meet (cave_object_area (object), cave_camera_visible (&painter->camera, 1)))
    return;

  if (!cave_object_is (object, CAVE_TRAIT_STRIP))
    {
      cave_use_colour (painter->cr, CAVE_COLOUR_PAPER, 1);
      cave_fill_box (painter->cr, box.x, box.y, handle + 2, handle + 2);
      cave_use_colour (painter->cr, colour, 1);
      cave_fill_box (painter->cr, box.x + 1, box.y + 1, handle, handle);
    }

  cave_use_colour (painter->cr, colour, 1);
  if (is_selected)
    cave_fill_border (painter->cr, box, 2);
}

/* Where the reach ends in the open, and not at a wall. */
static void
outline_reach (CavePainter *painter, const CaveFlood *reached, CaveCell cell)
{
  CaveArea box = cave_camera_box (&painter->camera, cave_cell_area (cell));
  int thickness = painter->camera.tile / 16 + 1;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell step = cave_side_step (side), beside = cave_cell_add (cell, step);

      if (!cave_flood_has (reached, beside) && !cave_floor_is_blocked (painter->floor, beside))
        cave_fill_box (painter->cr, box.x + (step.x > 0 ? box.width - thickness : 0),
                       box.y + (step.y > 0 ? box.height - thickness : 0),
                       step.x != 0 ? thickness : box.width, step.y != 0 ? thickness : box.height);
    }
}

void
cave_draw_reach_guide (CavePainter *painter, const CaveFlood *reached)
{
  CaveArea area = cave_area_overlap (cave_camera_visible (&painter->camera, 0),
                                     cave_grid_area (painter->floor->tiles));

  cave_use_colour (painter->cr, CAVE_COLOUR_SAFE, 0.17);

  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x, run; x < area.x + area.width; x += run + 1)
      {
        CaveArea box;

        for (run = 0;
             x + run < area.x + area.width && cave_flood_has (reached, cave_cell (x + run, y));)
          run++;

        box = cave_camera_box (&painter->camera, (CaveArea){ x, y, run, 1 });

        if (run > 0)
          cave_fill_box (painter->cr, box.x, box.y, box.width, box.height);
      }

  cave_use_colour (painter->cr, CAVE_COLOUR_SAFE, 0.8);

  CAVE_FOREACH_CELL (cell, area)
    if (cave_flood_has (reached, cell))
      outline_reach (painter, reached, cell);
}

void
cave_draw_arc_guide (CavePainter *painter, const CaveVec *points, int count, int style,
                     gboolean is_deadly)
{
  static const CaveColour colours[] = { CAVE_COLOUR_PAPER, CAVE_COLOUR_CHEESE, CAVE_COLOUR_PLAYER };
  double width = painter->camera.tile / 24.0 + 1.2, size = painter->camera.tile / 6.0 + 2;
  double dashes[] = { style == 1 ? 4 * width : width, 1.5 * width };
  CaveVec pixel = { 0 };
  cairo_t *cr = painter->cr;

  for (int i = 0; i < count; i++)
    {
      pixel = cave_camera_to_pixel (&painter->camera, points[i]);
      cairo_line_to (cr, pixel.x, pixel.y);
    }

  cave_stroke_path (cr, CAVE_COLOUR_INK, 0.7, width + 2);
  cairo_set_dash (cr, dashes, style > 0 ? G_N_ELEMENTS (dashes) : 0, 0);
  cave_stroke_path (cr, colours[style], 1, width);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_new_path (cr);

  if (!is_deadly)
    cairo_arc (cr, pixel.x, pixel.y, size, 0, 2 * G_PI);

  for (int way = -1; is_deadly && way <= 1; way += 2)
    {
      cairo_move_to (cr, pixel.x - size, pixel.y - way * size);
      cairo_line_to (cr, pixel.x + size, pixel.y + way * size);
    }

  cave_stroke_path (cr, CAVE_COLOUR_INK, 0.7, width + 2);
  cave_stroke_path (cr, colours[style], 1, width);
  cairo_new_path (cr);
}
