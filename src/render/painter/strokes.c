#include "render/painter/strokes.h"

/* In pixels: any thinner, and it would break up. */
#define THINNEST 0.6

static void
add_part (CavePainter *painter, const CavePixelShape *shape, CaveArea pixels, CaveColour colour,
          double alpha)
{
  CaveArea box = cave_area_overlap (cave_pixel_shape_bounds (shape), pixels);

  if (!cave_area_is_empty (box))
    cave_batch_add_shape (painter->batch, shape, box, colour, alpha);
}

/* `point` is that of the shape, whose other figures are in pixels already. */
static void
put_shape (CavePainter *painter, CaveVec point, CavePixelShape shape, CaveColour colour,
           double alpha)
{
  const CaveCamera *camera = &painter->camera;
  const GArray *stencil = painter->stencil;
  CaveVec pixel = cave_camera_to_pixel (camera, point);
  CaveArea picture = { 0, 0, camera->width, camera->height };

  if (alpha <= 0)
    return;

  shape.x = (float) pixel.x;
  shape.y = (float) pixel.y;
  if (stencil == NULL)
    add_part (painter, &shape, picture, colour, alpha);

  for (guint i = 0; stencil != NULL && i < stencil->len; i++)
    add_part (
      painter, &shape,
      cave_area_overlap (cave_camera_box (camera, g_array_index (stencil, CaveArea, i)), picture),
      colour, alpha);

  if (!painter->is_gathering)
    cave_painter_catch_up (painter);
}

static float
in_pixels (const CavePainter *painter, double length)
{
  return (float) MAX (length * painter->camera.tile, THINNEST);
}

void
cave_put_line (CavePainter *painter, CaveVec from, CaveVec to, double radius, CaveColour colour,
               double alpha)
{
  CaveVec way = cave_vec_scale (cave_vec_sub (to, from), painter->camera.tile);

  put_shape (painter, from,
             (CavePixelShape){ .dx = (float) way.x, (float) way.y, in_pixels (painter, radius) },
             colour, alpha);
}

void
cave_put_disc (CavePainter *painter, CaveVec centre, double radius, CaveColour colour, double alpha)
{
  cave_put_line (painter, centre, centre, radius, colour, alpha);
}

void
cave_put_ring (CavePainter *painter, CaveRing ring, CaveColour colour, double alpha)
{
  gboolean is_whole = ring.degrees == 0 || ring.degrees >= 360;

  put_shape (painter, ring.centre,
             (CavePixelShape){ .dx = (float) ring.facing.x,
                               (float) ring.facing.y,
                               in_pixels (painter, ring.radius),
                               in_pixels (painter, ring.thickness),
                               is_whole ? -1 : (float) cos (MAX (ring.degrees, 2) * G_PI / 360) },
             colour, alpha);
}

CaveSprite
cave_sprite_scaled (CaveSprite sprite, double scale)
{
  static const int sixteenths[] = { 6, 8, 11, 13, 16, 19, 24, 30, 38, 48, 60, 76, 96 };
  guint step = 0;

  while (step + 1 < G_N_ELEMENTS (sixteenths) &&
         32 * scale > sixteenths[step] + sixteenths[step + 1])
    step++;

  sprite.grow = sixteenths[step] - 16;
  sprite.is_budgeted = sixteenths[step] > 19;
  return sprite;
}
