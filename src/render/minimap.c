#include "render/minimap.h"

#include "render/landscape.h"
#include "render/palette.h"

#define MOST_COLUMNS 44
#define MOST_ROWS 28

typedef struct
{
  cairo_t *cr;
  CaveCamera camera;
} Map;

void
cave_minimap_clear (CaveMinimap *self)
{
  g_clear_pointer (&self->tiles, cairo_surface_destroy);
}

void
cave_minimap_set_floor (CaveMinimap *self, const CaveGrid *grid, CaveArea open_area)
{
  cairo_t *cr;

  cave_minimap_clear (self);
  self->area = open_area;
  self->tiles = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, open_area.width, open_area.height);

  cr = cairo_create (self->tiles);
  cairo_translate (cr, -open_area.x, -open_area.y);
  cave_landscape_paint_map (cr, grid, open_area, 1);
  cairo_destroy (cr);
}

static int
tile_size (double unit)
{
  return MAX (cave_nearest_pixel (4 * unit), 2);
}

CaveArea
cave_minimap_measure (const CaveMinimap *self, CaveCell corner, double unit)
{
  int width = MIN (self->area.width, MOST_COLUMNS) * tile_size (unit);
  int height = MIN (self->area.height, MOST_ROWS) * tile_size (unit);

  return (CaveArea){ corner.x - width, corner.y - height, width, height };
}

static void
draw_square (const Map *map, CaveVec point, CaveColour colour, double size)
{
  CaveVec pixel = cave_camera_to_pixel (&map->camera, point);
  int side = cave_nearest_pixel (size * map->camera.tile);

  if (!cave_camera_sees (&map->camera, point, 0))
    return;

  cave_use_colour (map->cr, colour, 1);
  cave_fill_box (map->cr, cave_nearest_pixel (pixel.x - side / 2.0),
                 cave_nearest_pixel (pixel.y - side / 2.0), side, side);
}

/* An exit that is off the map shows at its edge, as a compass would. */
static void
draw_exit (const Map *map, CaveCell exit, gboolean sealed)
{
  CaveVec first = cave_camera_to_floor (&map->camera, cave_vec (0, 0));
  CaveVec last =
    cave_camera_to_floor (&map->camera, cave_vec (map->camera.width, map->camera.height));
  CaveVec point = cave_cell_centre (exit);

  point = cave_vec (CLAMP (point.x, first.x + 0.5, last.x - 0.5),
                    CLAMP (point.y, first.y + 0.5, last.y - 0.5));
  draw_square (map, point, sealed ? 0xb8b4c8 : CAVE_COLOUR_CHEESE, 2);
  draw_square (map, point, CAVE_COLOUR_INK, 1);
}

static void
draw_tiles (const CaveMinimap *self, const Map *map)
{
  cairo_t *cr = map->cr;

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, map->camera.width, map->camera.height);
  cairo_translate (cr, map->camera.origin.x, map->camera.origin.y);
  cairo_scale (cr, map->camera.tile, map->camera.tile);
  cairo_set_source_surface (cr, self->tiles, self->area.x, self->area.y);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_clip (cr);
  cairo_paint_with_alpha (cr, 0.75);
  cairo_restore (cr);
}

void
cave_minimap_draw (const CaveMinimap *self, cairo_t *cr, const CaveWorld *world, CaveArea box,
                   double unit)
{
  Map map = { cr, { box.width, box.height, tile_size (unit) } };

  cave_camera_look_within (&map.camera, world->player.position, self->area, 0);
  cairo_save (cr);
  cairo_translate (cr, box.x, box.y);
  draw_tiles (self, &map);

  for (int i = 0; i < world->pickups.count; i++)
    {
      const CavePickup *pickup = &world->pickups.at[i];

      draw_square (&map, pickup->position, cave_item_colour (pickup->item),
                   pickup->item->effect == CAVE_EFFECT_COIN ? 0.5 : 0.75);
    }
  for (int i = 0; i < world->enemies.count; i++)
    draw_square (&map, world->enemies.at[i].position, CAVE_COLOUR_HARM, 1);
  for (int i = 0; i < world->exits.count; i++)
    draw_exit (&map, world->exits.at[i], cave_world_kills_needed (world) > 0);

  draw_square (&map, world->player.position, CAVE_COLOUR_INK, 2);
  draw_square (&map, world->player.position, 0xffffff, 1.5);
  cairo_restore (cr);
}
