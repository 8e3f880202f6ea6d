#include "app/editor/canvas/highlight.h"

#include <gtk/gtk.h>

#define MILLISECONDS 1200

void
cave_highlight_clear (CaveHighlight *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->areas, g_array_unref);
}

static gboolean
on_time_up (gpointer data)
{
  CaveHighlight *self = data;

  self->timer = 0;
  cave_highlight_clear (self);
  gtk_widget_queue_draw (self->widget);
  return G_SOURCE_REMOVE;
}

void
cave_highlight_show (CaveHighlight *self, gpointer widget, GArray *areas)
{
  cave_highlight_clear (self);
  if (areas->len > 0)
    *self = (CaveHighlight){ g_array_ref (areas), g_timeout_add (MILLISECONDS, on_time_up, self),
                             widget };

  gtk_widget_queue_draw (widget);
}

static void
fill_areas (const CaveHighlight *self, CavePainter *painter, int margin)
{
  CaveArea visible = cave_camera_visible (&painter->camera, 1);

  for (guint i = 0; i < self->areas->len; i++)
    {
      CaveArea area = cave_area_overlap (g_array_index (self->areas, CaveArea, i), visible);
      CaveArea box = cave_area_grown (cave_camera_box (&painter->camera, area), margin);

      if (!cave_area_is_empty (area))
        cave_fill_box (painter->cr, box.x, box.y, box.width, box.height);
    }
}

/* Each coat replaces the middle of the one before, which leaves one outline round areas that touch.
 */
void
cave_highlight_draw (const CaveHighlight *self, CavePainter *painter)
{
  int thickness = painter->camera.tile / 24 + 2;

  if (self->areas == NULL)
    return;

  cairo_push_group (painter->cr);
  cairo_set_operator (painter->cr, CAIRO_OPERATOR_SOURCE);
  cave_use_colour (painter->cr, CAVE_COLOUR_INK, 0.6);
  fill_areas (self, painter, thickness + 1);
  cave_use_colour (painter->cr, CAVE_COLOUR_PAPER, 1);
  fill_areas (self, painter, thickness);
  cave_use_colour (painter->cr, CAVE_COLOUR_PAPER, 0.25);
  fill_areas (self, painter, 0);
  cairo_pop_group_to_source (painter->cr);
  cairo_paint (painter->cr);
}
