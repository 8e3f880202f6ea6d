#include "render/editor/png.h"

#include "render/editor/floor-renderer.h"
#include "render/editor/heat-map.h"

#define LARGEST_TILE 48
#define LONGEST_PICTURE 4096

static cairo_status_t
collect (void *closure, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (closure, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
cave_encode_png (cairo_surface_t *picture)
{
  GByteArray *png = g_byte_array_new ();

  cairo_surface_write_to_png_stream (picture, collect, png);
  return g_byte_array_free_to_bytes (png);
}

GBytes *
cave_draw_png (const CaveDungeon *painted, const CaveHeat *heat)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (painted);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  const CaveFloor *floor = cave_dungeon_floor (painted, 1);
  const CaveGrid *grid = floor->tiles;
  int tile = MIN (LONGEST_PICTURE / MAX (grid->width, grid->height), LARGEST_TILE);

  cave_draw_floor (painter, &(CaveCamera){ grid->width * tile, grid->height * tile, tile }, floor,
                   catalogue);

  if (heat != NULL)
    {
      cave_draw_heat_of_paths (painter, heat);
      cave_draw_mishaps (painter, heat, NULL);
    }

  return cave_encode_png (painter->picture);
}
