#include "card/lettering.h"

#include <pango/pangocairo.h>

static void
set_size (PangoLayout *layout, const CaveWords *words, int size)
{
  PangoFontDescription *font = pango_font_description_from_string (
    words->is_heavy ? "Cantarell, Sans Ultra-Bold" : "Cantarell, Sans Bold");

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
}

static PangoLayout *
lay_out (const CaveWords *words)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  int least = words->least_size > 0 ? words->least_size : words->size * 3 / 4;

  pango_layout_set_text (layout, words->text, -1);
  pango_layout_set_width (layout, words->width * PANGO_SCALE);
  pango_layout_set_height (layout, words->height > 0 ? words->height * PANGO_SCALE : -1);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);

  for (int size = words->size; size >= least; size -= 2)
    {
      set_size (layout, words, size);
      if (!pango_layout_is_ellipsized (layout))
        break;
    }

  g_object_unref (context);
  return layout;
}

int
cave_words_measure (const CaveWords *self)
{
  g_autoptr (PangoLayout) layout = lay_out (self);
  PangoRectangle box;

  pango_layout_get_pixel_extents (layout, NULL, &box);
  return box.width;
}

int
cave_words_draw (const CaveWords *self, cairo_t *cr, int x, int y, double align)
{
  g_autoptr (PangoLayout) layout = lay_out (self);
  int reach = MAX (self->height, self->size * 3 / 2) / 2 + 4;
  PangoRectangle box;

  pango_layout_get_pixel_extents (layout, NULL, &box);
  cairo_save (cr);

  /* Accents can be piled up without end. */
  cairo_rectangle (cr, 0, y - reach, G_MAXINT16, 2 * reach);
  cairo_clip (cr);
  cairo_translate (cr, floor (x - align * box.width) - box.x, floor (y - box.height / 2.0));

  if (self->is_heavy)
    {
      pango_cairo_layout_path (cr, layout);
      cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
      cave_stroke_path (cr, CAVE_COLOUR_INK, 1, self->size / 7.0);
      cairo_new_path (cr);
    }

  cave_use_colour (cr, self->colour, 1);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  return box.width;
}
