#include "render/art/dye.h"

#include <math.h>

#include "render/pixels/blit.h"

/* How far a middle tone goes towards the dye's lightness. */
#define LEANING 0.6
/* The tones of an outline, which take little of the dye. */
#define DARKEST 0.08
#define DARK 0.2

static guint
measure_light (guint32 pixel)
{
  return (77 * (pixel >> 16 & 0xff) + 151 * (pixel >> 8 & 0xff) + 28 * (pixel & 0xff)) >> 8;
}

/* The colour of that lightness, from 0 to 1, on the way from black through the dye to white. */
static CaveColour
find_shade (guint32 dye, double light)
{
  double own = CLAMP (measure_light (dye) / 255.0, 0.02, 0.98);
  double taken = CLAMP ((light - DARKEST) / (DARK - DARKEST), 0, 1);
  double wanted = pow (light, log (0.5 + LEANING * (own - 0.5)) / log (0.5));
  CaveColour shade = 0;

  for (int i = 0; i < 3; i++)
    {
      double part = cave_colour_part (dye, i);
      double dyed =
        wanted < own ? part * wanted / own : part + (1 - part) * (wanted - own) / (1 - own);

      shade = shade << 8 | (CaveColour) lround (255 * (light + (dyed - light) * taken));
    }

  return shade;
}

CaveColour
cave_dye_colour (CaveColour colour, guint32 dye)
{
  return dye != 0 ? find_shade (dye, measure_light (colour) / 255.0) : colour;
}

static guint32
dye_pixel (guint32 pixel, const CaveColour shades[256])
{
  guint alpha = pixel >> 24;
  CaveColour shade = shades[MIN (measure_light (pixel) * 255 / MAX (alpha, 1), 255)];
  guint32 dyed = alpha;

  for (int shift = 16; shift >= 0; shift -= 8)
    dyed = dyed << 8 | (shade >> shift & 0xff) * alpha / 255;

  return dyed;
}

void
cave_dye_surface (cairo_surface_t *surface, guint32 dye)
{
  CaveImage image = cave_image_of (surface);
  CaveColour shades[256];

  if (dye == 0)
    return;

  for (int i = 0; i < 256; i++)
    shades[i] = find_shade (dye, i / 255.0);

  cairo_surface_flush (surface);
  CAVE_FOREACH_CELL (at, image.area)
    image.pixels[at.y * image.stride + at.x] =
      dye_pixel (image.pixels[at.y * image.stride + at.x], shades);
  cairo_surface_mark_dirty (surface);
}
