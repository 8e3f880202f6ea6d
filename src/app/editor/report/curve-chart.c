#include "app/editor/report/curve-chart.h"

#include <glib/gi18n.h>

#include "app/common/toolkit.h"
#include "app/common/widgets.h"
#include "render/pixels/colour.h"

#define HEIGHT 110
#define HEAD 6
#define FOOT 16
#define NUMBER_WIDTH 20
#define DEATH_COLOUR 0xe01b24
#define HEALTH_COLOUR 0x3584e4

struct _CaveCurveChart
{
  GtkDrawingArea parent_instance;

  GArray *floors; /* Of CaveFloorReport. */
  double most_lost;
  int most_deaths, marked;
};

G_DEFINE_FINAL_TYPE (CaveCurveChart, cave_curve_chart, GTK_TYPE_DRAWING_AREA)

static const CaveFloorReport *
floor_at (const CaveCurveChart *self, guint index)
{
  return &g_array_index (self->floors, CaveFloorReport, index);
}

static const CaveFloorReport *
floor_under (CaveCurveChart *self, double x)
{
  double place = x / gtk_widget_get_width (GTK_WIDGET (self)) * self->floors->len;

  return floor_at (self, (guint) CLAMP (place, 0, self->floors->len - 1.0));
}

static char *
describe (const CaveFloorReport *floor)
{
  g_autofree char *time = cave_format_ticks ((int) (floor->seconds * CAVE_TICK_RATE));

  return g_strdup_printf (
    _ ("Floor %d: reached by %d, cleared by %d. Deaths: %d. Health lost: %.0f%%. Time: %s."),
    floor->number, floor->reached, floor->cleared, floor->deaths, 100 * floor->mean.health_lost,
    time);
}

static void
draw_numbers (CaveCurveChart *self, cairo_t *cr, double column, int height)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  guint every = (guint) ceil (NUMBER_WIDTH * (self->floors->len > 99 ? 2 : 1) / column);

  for (guint i = 0; i < self->floors->len; i += every)
    {
      char number[12];
      int width;

      g_snprintf (number, sizeof number, "%d", floor_at (self, i)->number);
      pango_layout_set_text (layout, number, -1);
      pango_layout_get_pixel_size (layout, &width, NULL);
      cairo_move_to (cr, MAX ((i + 0.5) * column - width / 2.0, 0), height - FOOT + 1);
      pango_cairo_show_layout (cr, layout);
    }

  cairo_new_path (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  CaveCurveChart *self = CAVE_CURVE_CHART (area);
  double column = (double) width / MAX (self->floors->len, 1), base = height - FOOT;
  GdkRGBA ink = cave_get_text_colour (GTK_WIDGET (self));

  for (guint i = 0; i < self->floors->len; i++)
    {
      double bar = (base - HEAD) * floor_at (self, i)->deaths / MAX (self->most_deaths, 1);

      cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue,
                             floor_at (self, i)->number == self->marked ? 0.14 : 0);
      cairo_rectangle (cr, i * column, 0, column, height);
      cairo_fill (cr);
      cave_use_colour (cr, DEATH_COLOUR, 0.75);
      cairo_rectangle (cr, (i + 0.2) * column, base - bar, 0.6 * column, bar);
      cairo_fill (cr);
    }

  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.6);
  cave_fill_box (cr, 0, (int) base, width, 1);
  draw_numbers (self, cr, column, height);

  for (guint i = 0; i < self->floors->len; i++)
    cairo_line_to (cr, (i + 0.5) * column,
                   base - (base - HEAD) * floor_at (self, i)->mean.health_lost /
                            MAX (self->most_lost, 0.01));

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cave_stroke_path (cr, HEALTH_COLOUR, 1, 2.5);
}

static gboolean
cave_curve_chart_query_tooltip (GtkWidget *widget, int x, int y, gboolean is_by_key,
                                GtkTooltip *tooltip)
{
  g_autofree char *text = describe (floor_under (CAVE_CURVE_CHART (widget), x));

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
on_released (CaveCurveChart *self, int n_presses, double x, double y)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.show-tile", "(iii)",
                              floor_under (self, x)->number, CAVE_NOWHERE.x, CAVE_NOWHERE.y);
}

void
cave_curve_chart_show (CaveCurveChart *self, const CaveReport *report, GtkLabel *scale)
{
  g_autoptr (GString) words = g_string_new (NULL);

  g_array_unref (self->floors);
  self->floors = g_array_copy (report->floors);
  self->most_lost = self->most_deaths = 0;

  for (guint i = 0; i < self->floors->len; i++)
    {
      g_autofree char *line = describe (floor_at (self, i));

      g_string_append_printf (words, "%s\n", line);
      self->most_lost = MAX (self->most_lost, floor_at (self, i)->mean.health_lost);
      self->most_deaths = MAX (self->most_deaths, floor_at (self, i)->deaths);
    }

  cave_label_printf (scale, _ ("Line: health lost, up to %.0f%%\nBars: deaths, up to %d"),
                     100 * self->most_lost, self->most_deaths);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Difficulty by Floor"), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  words->str, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
cave_curve_chart_mark_floor (CaveCurveChart *self, int number)
{
  self->marked = number;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
cave_curve_chart_finalize (GObject *object)
{
  g_array_unref (CAVE_CURVE_CHART (object)->floors);

  G_OBJECT_CLASS (cave_curve_chart_parent_class)->finalize (object);
}

static void
cave_curve_chart_class_init (CaveCurveChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_curve_chart_finalize;
  GTK_WIDGET_CLASS (klass)->query_tooltip = cave_curve_chart_query_tooltip;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
cave_curve_chart_init (CaveCurveChart *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->floors = g_array_new (FALSE, FALSE, sizeof (CaveFloorReport));
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self), HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self), "caption");
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}
