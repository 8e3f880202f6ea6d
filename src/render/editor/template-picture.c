#include "render/editor/template-picture.h"

#include "render/editor/floor-renderer.h"
#include "render/editor/overview.h"

/* All are drawn at one size and then scaled, since the art is made anew for each size. */
#define TILE 16
/* Art that would be shrunk further reads worse than a plain map. */
#define LEAST_ZOOM 0.25

cairo_surface_t *
cave_draw_template_picture (CavePainter *painter, const CaveTemplate *template,
                            const CaveCatalogue *catalogue, int width, int height)
{
  CaveCamera camera = { template->floor.tiles->width * TILE, template->floor.tiles->height * TILE,
                        TILE };
  double zoom = MIN ((double) width / camera.width, (double) height / camera.height);
  cairo_surface_t *picture;
  cairo_t *cr;

  if (zoom < LEAST_ZOOM)
    return cave_draw_overview (&template->floor, catalogue, width, height, NULL);

  cave_draw_floor (painter, &camera, &template->floor, catalogue);
  picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (camera.width * zoom),
                                        (int) (camera.height * zoom));
  cr = cairo_create (picture);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, painter->picture, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return picture;
}
