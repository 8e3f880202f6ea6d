#include "tiled/write/writer.h"

#include "base/text.h"

CaveTiledWriter
cave_tiled_writer_new (gboolean is_xml)
{
  CaveTiledWriter self = { is_xml, cave_writer_new () };

  if (is_xml)
    {
      g_string_append (self.out.text, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
      self.out.empty = FALSE;
    }

  return self;
}

GBytes *
cave_tiled_writer_finish (CaveTiledWriter *self)
{
  return cave_writer_finish (&self->out);
}

static void
open_tag (CaveWriter *out, const char *name)
{
  g_string_append_printf (out->text, "%s\n%*s<%s", out->empty ? ">" : "", out->depth++, "", name);
  out->empty = TRUE;
}

static void
close_tag (CaveWriter *out, const char *name)
{
  out->depth--;

  if (out->empty)
    g_string_append (out->text, "/>");
  else
    g_string_append_printf (out->text, "\n%*s</%s>", out->depth, "", name);

  out->empty = FALSE;
}

/* Of a first child that has nothing in it. */
static void
take_back_tag (CaveWriter *out, const char *name)
{
  out->depth--;
  g_string_truncate (out->text,
                     out->text->len - strlen (">\n<") - (gsize) out->depth - strlen (name));
}

void
cave_tiled_begin (CaveTiledWriter *self, const char *name)
{
  gboolean is_small =
    g_str_equal (name, "object") || g_str_equal (name, "property") || g_str_equal (name, "tile");

  if (self->is_xml)
    open_tag (&self->out, name);
  else
    cave_writer_begin_object (&self->out, NULL, is_small ? CAVE_LAYOUT_LINE : CAVE_LAYOUT_BLOCK);

  if (!self->is_xml && !is_small && !g_str_equal (name, "tileset"))
    cave_writer_text (&self->out, "type", g_str_equal (name, "layer") ? "tilelayer" : name);
}

void
cave_tiled_end (CaveTiledWriter *self, const char *name)
{
  if (self->is_xml)
    close_tag (&self->out, name);
  else
    cave_writer_end_object (&self->out);
}

/* In XML, no other list has an element of its own. */
void
cave_tiled_begin_list (CaveTiledWriter *self, const char *key)
{
  if (!self->is_xml)
    cave_writer_begin_array (&self->out, key, CAVE_LAYOUT_BLOCK);
  else if (g_str_equal (key, "properties"))
    open_tag (&self->out, key);
}

void
cave_tiled_end_list (CaveTiledWriter *self, const char *key)
{
  if (!self->is_xml)
    cave_writer_end_array (&self->out);
  else if (g_str_equal (key, "properties") && self->out.empty)
    take_back_tag (&self->out, key);
  else if (g_str_equal (key, "properties"))
    close_tag (&self->out, key);
}

static void
put_attribute (CaveWriter *out, const char *key, const char *value)
{
  g_autofree char *escaped = g_markup_escape_text (value, -1);
  g_autoptr (GString) text = g_string_new (escaped);

  /* A reader would make a space of it. */
  g_string_replace (text, "\n", "&#10;", 0);
  g_string_append_printf (out->text, " %s=\"%s\"", key, text->str);
}

void
cave_tiled_put_text (CaveTiledWriter *self, const char *key, const char *value)
{
  if (self->is_xml)
    put_attribute (&self->out, key, value);
  else
    cave_writer_text (&self->out, key, value);
}

void
cave_tiled_put_number (CaveTiledWriter *self, const char *key, double value)
{
  if (self->is_xml)
    put_attribute (&self->out, key, cave_format_number (value).text);
  else
    cave_writer_number (&self->out, key, value);
}

void
cave_tiled_put_flag (CaveTiledWriter *self, const char *key, gboolean value)
{
  if (self->is_xml)
    put_attribute (&self->out, key, value ? "true" : "false");
  else
    cave_writer_flag (&self->out, key, value);
}

void
cave_tiled_put_image (CaveTiledWriter *self, const char *name, int width, int height)
{
  if (self->is_xml)
    open_tag (&self->out, "image");

  cave_tiled_put_text (self, self->is_xml ? "source" : "image", name);
  cave_tiled_put_number (self, self->is_xml ? "width" : "imagewidth", width);
  cave_tiled_put_number (self, self->is_xml ? "height" : "imageheight", height);

  if (self->is_xml)
    close_tag (&self->out, "image");
}

void
cave_tiled_put_tiles (CaveTiledWriter *self, const CaveGrid *grid)
{
  CaveWriter *out = &self->out;

  G_STATIC_ASSERT (CAVE_N_TILES <= 9);

  if (self->is_xml)
    {
      open_tag (out, "data");
      g_string_append (out->text, " encoding=\"csv\">");
    }
  else
    cave_writer_begin_array (out, "data", CAVE_LAYOUT_BLOCK);

  /* A row to a line, in both forms. */
  for (gsize i = 0; i < cave_grid_count (grid); i++)
    {
      if (i > 0)
        g_string_append_c (out->text, ',');
      if (i % (gsize) grid->width == 0)
        g_string_append_c (out->text, '\n');
      g_string_append_c (out->text, (char) ('1' + grid->tiles[i]));
    }

  out->empty = FALSE;
  if (self->is_xml)
    close_tag (out, "data");
  else
    cave_writer_end_array (out);
}

void
cave_tiled_put_polygon (CaveTiledWriter *self, const CaveRoute *route, int side)
{
  g_autoptr (GString) points = g_string_new (NULL);

  cave_tiled_begin_list (self, "polygon");

  for (int i = 0; i < route->count; i++)
    {
      CaveCell step = cave_cell_sub (route->stops[i], route->stops[0]);

      if (self->is_xml)
        g_string_append_printf (points, "%s%d,%d", i > 0 ? " " : "", step.x * side, step.y * side);
      else
        {
          cave_writer_begin_object (&self->out, NULL, CAVE_LAYOUT_LINE);
          cave_writer_number (&self->out, "x", step.x * side);
          cave_writer_number (&self->out, "y", step.y * side);
          cave_writer_end_object (&self->out);
        }
    }

  cave_tiled_end_list (self, "polygon");

  if (self->is_xml)
    {
      open_tag (&self->out, "polygon");
      put_attribute (&self->out, "points", points->str);
      close_tag (&self->out, "polygon");
    }
}
