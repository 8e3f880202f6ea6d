#include "render/editor/heat-map.h"

#include "render/pixels/colour.h"

#define GLOW_RADIUS 1.6
/* More than these would only cover one another. */
#define MOST_MARKS 600

/* Premultiplied. Lightness rises with heat, so that it reads without telling hues apart. */
static guint32
colour_of_heat (double heat)
{
  static const CaveColour ramp[] = { 0x3b4cff, 0x2f9bff, 0x2fe0c8, 0xa6f254, 0xfff23f };
  double place = heat * (G_N_ELEMENTS (ramp) - 1), alpha = 0.22 + 0.4 * heat;
  guint step = MIN ((guint) place, G_N_ELEMENTS (ramp) - 2);
  guint32 pixel = (guint32) (255 * alpha);

  for (int part = 0; part < 3; part++)
    {
      double from = cave_colour_part (ramp[step], part),
             to = cave_colour_part (ramp[step + 1], part);

      pixel = pixel << 8 | (guint32) (255 * alpha * (from + (to - from) * (place - step)));
    }

  return pixel;
}

void
cave_draw_heat_of_paths (CavePainter *painter, const CaveHeat *heat)
{
  CaveArea area = cave_area_overlap (cave_camera_visible (&painter->camera, 1), heat->area);
  CaveArea box = cave_camera_box (&painter->camera, area);
  cairo_surface_t *tiles;
  guint32 *pixel;

  if (cave_area_is_empty (area))
    return;

  /* A pixel for each tile, which Cairo smooths as it enlarges them. */
  tiles = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  pixel = cave_image_of (tiles).pixels;

  CAVE_FOREACH_CELL (cell, area)
    {
      int visits = heat->visits[cell.y * heat->area.width + cell.x];

      *pixel++ = visits > 0 ? colour_of_heat (sqrt ((double) visits / heat->most_visits)) : 0;
    }

  cairo_surface_mark_dirty (tiles);
  cairo_save (painter->cr);
  cairo_translate (painter->cr, box.x, box.y);
  cairo_scale (painter->cr, painter->camera.tile, painter->camera.tile);
  cairo_set_source_surface (painter->cr, tiles, 0, 0);
  cairo_paint (painter->cr);
  cairo_restore (painter->cr);
  cairo_surface_destroy (tiles);
}

double
cave_mishap_mark_radius (const CavePainter *painter)
{
  double pixels = CLAMP (0.3 * painter->camera.tile, 4.5 * painter->density, 11 * painter->density);

  return pixels / painter->camera.tile;
}

static void
draw_glow (CavePainter *painter, CaveVec at)
{
  double radius = MAX (GLOW_RADIUS * painter->camera.tile, 1.5 * cave_painter_note_size (painter));
  cairo_pattern_t *glow = cairo_pattern_create_radial (at.x, at.y, 0, at.x, at.y, radius);

  cairo_pattern_add_color_stop_rgba (glow, 0, 1, 0.1, 0.15, 0.35);
  cairo_pattern_add_color_stop_rgba (glow, 1, 1, 0.1, 0.15, 0);
  cairo_set_source (painter->cr, glow);
  cairo_rectangle (painter->cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
  cairo_fill (painter->cr);
  cairo_pattern_destroy (glow);
}

static void
draw_mark (CavePainter *painter, CaveVec at, gboolean is_death, gboolean is_picked)
{
  double radius = cave_mishap_mark_radius (painter) * painter->camera.tile * (is_picked ? 1.5 : 1);
  double arm = 0.4 * radius;
  cairo_t *cr = painter->cr;

  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  cave_stroke_path (cr, is_picked ? CAVE_COLOUR_PAPER : CAVE_COLOUR_INK, 1, 0.45 * radius);
  cave_use_colour (cr, is_death ? CAVE_COLOUR_HARM : CAVE_COLOUR_CHEESE, 1);
  cairo_fill (cr);

  if (!is_death)
    cairo_arc (cr, at.x, at.y, arm, 0, 2 * G_PI);

  for (int way = -1; is_death && way <= 1; way += 2)
    {
      cairo_move_to (cr, at.x - arm, at.y - way * arm);
      cairo_line_to (cr, at.x + arm, at.y + way * arm);
    }

  cave_stroke_path (cr, is_death ? CAVE_COLOUR_PAPER : CAVE_COLOUR_INK, 1, 0.3 * radius);
  cairo_new_path (cr);
}

void
cave_draw_mishaps (CavePainter *painter, const CaveHeat *heat, const CaveMishap *picked)
{
  const CaveMishap *seen[MOST_MARKS];
  CaveVec places[MOST_MARKS];
  int count = 0;

  for (guint i = 0; i < heat->mishaps->len && count < MOST_MARKS; i++)
    {
      seen[count] = &g_array_index (heat->mishaps, CaveMishap, i);
      places[count] = cave_camera_to_pixel (&painter->camera, cave_heat_place (heat, seen[count]));
      count +=
        cave_camera_sees (&painter->camera, cave_heat_place (heat, seen[count]), GLOW_RADIUS);
    }

  for (int i = 0; i < count; i++)
    if (cave_mishap_is_death (seen[i]))
      draw_glow (painter, places[i]);

  for (int i = 0; i < count; i++)
    draw_mark (painter, places[i], cave_mishap_is_death (seen[i]), FALSE);

  if (picked != NULL)
    draw_mark (painter, cave_camera_to_pixel (&painter->camera, cave_heat_place (heat, picked)),
               cave_mishap_is_death (picked), TRUE);
}
