#include "render/pixels/labels.h"

#include <pango/pangocairo.h>

#include "render/pixels/blit.h"

#define FONT "Cantarell, Sans Ultra-Bold"
#define MOST_KEPT 1024
#define MOST_BYTES_KEPT (16 << 20)
#define MOST_LINES 16

struct _CaveLabels
{
  GHashTable *surfaces;
  gsize bytes;
  GString *key;
};

CaveLabels *
cave_labels_new (void)
{
  CaveLabels *self = g_new0 (CaveLabels, 1);

  self->surfaces =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) cairo_surface_destroy);
  self->key = g_string_new (NULL);
  return self;
}

void
cave_labels_free (CaveLabels *self)
{
  g_hash_table_unref (self->surfaces);
  g_string_free (self->key, TRUE);
  g_free (self);
}

static void
set_text (PangoLayout *layout, const CaveLabel *label)
{
  int width = label->wrap > 0 ? label->wrap : label->widest;

  pango_layout_set_text (layout, label->text, -1);
  pango_layout_set_single_paragraph_mode (layout, label->wrap == 0);
  pango_layout_set_width (layout, width > 0 ? width * PANGO_SCALE : -1);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  if (label->wrap == 0)
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  else if (pango_layout_get_line_count (layout) > MOST_LINES)
    {
      /* A text of many short lines runs on instead. */
      g_autofree char *run_on = g_strdelimit (g_strdup (label->text), "\n\r", ' ');

      pango_layout_set_text (layout, run_on, -1);
      pango_layout_set_height (layout, MOST_LINES * label->size * PANGO_SCALE * 3 / 2);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
}

static cairo_surface_t *
letter (const CaveLabel *label)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_autoptr (PangoAttrList) spacing = pango_attr_list_new ();
  PangoFontDescription *font = pango_font_description_from_string (FONT);
  int outline = label->size / 10 + 1;
  cairo_surface_t *surface;
  PangoRectangle box;
  cairo_t *cr;

  pango_font_description_set_absolute_size (font, label->size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  /* The outline eats into the gaps between letters and words. */
  pango_attr_list_insert (spacing, pango_attr_letter_spacing_new (label->size * PANGO_SCALE / 20));
  pango_layout_set_attributes (layout, spacing);
  set_text (layout, label);
  pango_layout_get_pixel_extents (layout, NULL, &box);
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box.width + 2 * outline,
                                        box.height + 2 * outline);
  cr = cairo_create (surface);
  cairo_move_to (cr, outline - box.x, outline);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 * outline);
  cave_use_colour (cr, CAVE_COLOUR_INK, label->colour != CAVE_COLOUR_INK);
  cairo_stroke_preserve (cr);
  cave_use_colour (cr, label->colour, 1);
  cairo_fill (cr);
  cairo_destroy (cr);
  g_object_unref (context);
  return surface;
}

static cairo_surface_t *
get_surface (CaveLabels *self, const CaveLabel *label)
{
  cairo_surface_t *surface;

  g_string_printf (self->key, "%d %d %d %x %s", label->size, label->wrap, label->widest,
                   label->colour, label->text);
  surface = g_hash_table_lookup (self->surfaces, self->key->str);
  if (surface != NULL)
    return surface;

  if (g_hash_table_size (self->surfaces) >= MOST_KEPT || self->bytes > MOST_BYTES_KEPT)
    {
      g_hash_table_remove_all (self->surfaces);
      self->bytes = 0;
    }

  surface = letter (label);
  self->bytes += cave_count_bytes (surface);
  g_hash_table_insert (self->surfaces, g_strdup (self->key->str), surface);
  return surface;
}

CaveCell
cave_labels_measure (CaveLabels *self, const CaveLabel *label)
{
  cairo_surface_t *surface = get_surface (self, label);

  return cave_cell (cairo_image_surface_get_width (surface),
                    cairo_image_surface_get_height (surface));
}

cairo_surface_t *
cave_labels_place (CaveLabels *self, const CaveLabel *label, CaveVec pixel, CaveCell *corner)
{
  cairo_surface_t *surface = get_surface (self, label);

  *corner = cave_cell (
    cave_nearest_pixel (pixel.x - label->align * cairo_image_surface_get_width (surface)),
    cave_nearest_pixel (pixel.y - 0.5 * cairo_image_surface_get_height (surface)));
  return surface;
}

void
cave_labels_draw (CaveLabels *self, cairo_t *cr, const CaveLabel *label, CaveVec pixel,
                  double alpha)
{
  CaveCell corner;
  cairo_surface_t *surface = cave_labels_place (self, label, pixel, &corner);

  cairo_set_source_surface (cr, surface, corner.x, corner.y);
  cairo_paint_with_alpha (cr, alpha);
}
