#include "render/editor/overview.h"

#include "render/art/dye.h"
#include "render/art/palette.h"
#include "render/art/theme.h"
#include "render/objects/object-drawing.h"
#include "render/pixels/blit.h"

#define SURROUND 0x1b1426

static void
fill_pixels (cairo_surface_t *surface, const CaveGrid *grid, const CaveThemeArt *theme,
             CaveVec origin, double scale)
{
  CaveImage image = cave_image_of (surface);
  guint32 *pixel = image.pixels;
  CaveColour colours[CAVE_N_TILES];

  for (CaveTile tile = 0; tile < CAVE_N_TILES; tile++)
    colours[tile] = cave_tile_colour (tile);
  colours[CAVE_TILE_WALL] = cave_dye_colour (colours[CAVE_TILE_WALL], theme->rock.dye);
  colours[CAVE_TILE_OPEN] = cave_dye_colour (colours[CAVE_TILE_OPEN], theme->ground.dye);

  CAVE_FOREACH_CELL (at, image.area)
    {
      CaveCell cell =
        cave_cell_at (cave_vec_scale (cave_vec_sub (cave_cell_centre (at), origin), 1 / scale));

      *pixel++ = cave_grid_contains (grid, cell) ? colours[cave_grid_get (grid, cell)] : SURROUND;
    }

  cairo_surface_mark_dirty (surface);
}

/* Either the small dots or the large ones. */
static void
draw_dots (cairo_t *cr, const CaveFloor *floor, const CaveCatalogue *catalogue, double pixel,
           gboolean are_large)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      CaveVec centre = cave_cell_centre (object->cell);
      double half = are_large ? MAX (0.7, 3.5 * pixel) : MAX (0.45, 1.2 * pixel);

      if (cave_object_drawing (object)->has_large_dot != are_large ||
          cave_object_is (object, CAVE_TRAIT_DECORATION))
        continue;

      cave_use_colour (cr, cave_object_map_colour (object, catalogue), 1);
      cairo_rectangle (cr, centre.x - half, centre.y - half, 2 * half, 2 * half);
      cairo_fill (cr);
    }
}

cairo_surface_t *
cave_draw_overview (const CaveFloor *floor, const CaveCatalogue *catalogue, int width, int height,
                    const GArray *route)
{
  const CaveGrid *grid = floor->tiles;
  double scale = MIN ((double) width / grid->width, (double) height / grid->height);
  CaveVec origin = { (width - scale * grid->width) / 2, (height - scale * grid->height) / 2 };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  CaveThemeArt theme = cave_floor_theme_art (floor, catalogue);
  cairo_t *cr;

  fill_pixels (surface, grid, &theme, origin, scale);
  cr = cairo_create (surface);
  cairo_translate (cr, origin.x, origin.y);
  cairo_scale (cr, scale, scale);

  for (guint i = 0; route != NULL && i < route->len; i++)
    cairo_line_to (cr, g_array_index (route, CaveCell, i).x + 0.5,
                   g_array_index (route, CaveCell, i).y + 0.5);

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cave_stroke_path (cr, CAVE_COLOUR_PAPER, 0.9, 2.5 / scale);
  cairo_new_path (cr);

  /* On a large floor they would hide it. */
  if (scale >= 0.5)
    draw_dots (cr, floor, catalogue, 1 / scale, FALSE);
  draw_dots (cr, floor, catalogue, 1 / scale, TRUE);
  cairo_destroy (cr);
  return surface;
}
