#include "app/editor/report/report-view.h"

#include <glib/gi18n.h>

#include "app/common/long-list.h"
#include "app/common/toolkit.h"
#include "app/common/widgets.h"
#include "app/editor/panels/links.h"
#include "app/editor/report/curve-chart.h"
#include "render/pixels/colour.h"

#define MOST_CAUSES 8
#define WIN_COLOUR 0x26a269

struct _CaveReportView
{
  AdwBin parent_instance;

  GtkLabel *rate, *margin, *layouts, *outcomes, *time, *jump, *verdict, *scale, *builds;
  GtkDrawingArea *gauge;
  GtkWidget *curve_box, *damage_box, *coins_box, *finds_box;
  CaveCurveChart *curve;
  GtkGrid *damage;
  GtkListBox *coins;
  CaveLongList *finds;

  GArray *listed; /* Of CaveFind. */
  double win_rate, least_win_rate, most_win_rate;
};

G_DEFINE_FINAL_TYPE (CaveReportView, cave_report_view, ADW_TYPE_BIN)

/* The win rate as a bar, with whiskers for its margin. */
static void
draw_gauge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const CaveReportView *self = data;
  GdkRGBA ink = cave_get_text_colour (GTK_WIDGET (area));
  int least = (int) (self->least_win_rate * (width - 2)),
      most = (int) (self->most_win_rate * (width - 2));

  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.15);
  cave_fill_box (cr, 0, 2, width, height - 4);
  cave_use_colour (cr, WIN_COLOUR, 1);
  cave_fill_box (cr, 0, 2, (int) (self->win_rate * width), height - 4);
  gdk_cairo_set_source_rgba (cr, &ink);
  cave_fill_box (cr, least, 0, 2, height);
  cave_fill_box (cr, least + 2, height / 2 - 1, most - least - 2, 2);
  cave_fill_box (cr, most, 0, 2, height);
}

static void
show_summary (CaveReportView *self, const CaveReport *report)
{
  g_autofree char *rate = cave_report_describe_win_rate (report);
  g_autofree char *margin = cave_report_describe_margin (report);
  g_autofree char *outcomes = cave_report_describe_outcomes (report);
  g_autofree char *time = cave_report_describe_time (report);
  g_autofree char *jump = cave_report_describe_tightest_jump (report);

  gtk_label_set_text (self->rate, rate);
  gtk_label_set_text (self->margin, margin);
  gtk_label_set_text (self->outcomes, outcomes);
  gtk_label_set_text (self->time, time);
  gtk_label_set_text (self->jump, jump);
  gtk_widget_set_visible (GTK_WIDGET (self->jump), jump != NULL);
  gtk_label_set_text (self->verdict, cave_report_verdict (report));
  self->win_rate = report->win_rate;
  self->least_win_rate = report->least_win_rate;
  self->most_win_rate = report->most_win_rate;
  gtk_widget_queue_draw (GTK_WIDGET (self->gauge));
}

static void
add_cause (CaveReportView *self, int line, const char *title, double damage, double worst)
{
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", MIN (damage / worst, 1),
                                 "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *amount = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);

  cave_name_widget (bar, title);
  cave_label_printf (GTK_LABEL (amount), "%.*f", damage < 10, damage);
  gtk_grid_attach (self->damage,
                   g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "max-width-chars", 20, NULL),
                   0, line, 1, 1);
  gtk_grid_attach (self->damage, bar, 1, line, 1, 1);
  gtk_grid_attach (self->damage, amount, 2, line, 1, 1);
}

static void
show_damage (CaveReportView *self, const GArray *hurts)
{
  const CaveHurt *all = (const CaveHurt *) (gconstpointer) hurts->data;
  double rest = 0;

  while (gtk_grid_get_child_at (self->damage, 0, 0) != NULL)
    gtk_grid_remove_row (self->damage, 0);

  for (guint i = 0; i < hurts->len; i++)
    {
      g_autofree char *title = cave_cause_describe (all[i].cause);

      if (i < MOST_CAUSES)
        add_cause (self, (int) i, title, all[i].damage, all[0].damage);
      else
        rest += all[i].damage;
    }

  if (rest > 0)
    add_cause (self, MOST_CAUSES, _ ("All else"), rest, all[0].damage);

  gtk_widget_set_visible (self->damage_box, hurts->len > 0);
}

static void
show_coins (CaveReportView *self, const CaveReport *report)
{
  g_autofree char *totals = NULL;
  double spent = 0;
  gboolean has_shops = FALSE;

  cave_list_box_clear (self->coins);

  for (guint i = 0; i < report->floors->len; i++)
    {
      const CaveFloorReport *floor = &g_array_index (report->floors, CaveFloorReport, i);
      g_autofree char *shop = cave_floor_report_describe_shop (floor);
      g_autoptr (CaveLine) line = NULL;

      spent += floor->mean.spent * floor->reached / report->plays;
      if (shop == NULL)
        continue;

      has_shops = TRUE;
      line = cave_line_new (g_strdup_printf (_ ("The shop on floor %d"), floor->number));
      line->subtitle = g_steal_pointer (&shop);
      cave_line_link_to_tile (line, floor->number, CAVE_NOWHERE);
      gtk_list_box_append (self->coins, cave_line_row_new (line));
    }

  totals = g_strdup_printf (_ ("Earned: %.0f · Spent: %.0f"), report->earned, spent);
  gtk_list_box_prepend (self->coins, cave_plain_row_new (_ ("In an average run"), totals));
  gtk_widget_set_visible (self->coins_box, has_shops || report->earned > 0);
}

static CaveLine *
describe_find (gpointer owner, guint index)
{
  const CaveFind *find = &g_array_index (CAVE_REPORT_VIEW (owner)->listed, CaveFind, index);
  CaveLine *line = cave_line_new (g_strdup (find->title));

  line->subtitle = cave_find_describe (find);
  return line;
}

static void
show_finds (CaveReportView *self, const CaveReport *report)
{
  g_autofree char *builds = cave_report_describe_builds (report);

  g_array_unref (self->listed);
  self->listed = g_array_ref (report->finds);
  cave_long_list_update (self->finds, self->listed->len);
  gtk_label_set_text (self->builds, builds);
  gtk_widget_set_visible (self->finds_box, self->listed->len > 0);
}

void
cave_report_view_show (CaveReportView *self, const CavePlaytest *playtest)
{
  const CaveReport *report = cave_playtest_get_report (playtest);

  show_summary (self, report);
  gtk_label_set_text (self->layouts, cave_playtest_get_plan (playtest)->keeps_layouts
                                       ? _ ("With one layout of each generated floor")
                                       : _ ("With new layouts in every play"));
  gtk_widget_set_visible (GTK_WIDGET (self->layouts), cave_playtest_has_layouts (playtest));
  cave_curve_chart_show (self->curve, report, self->scale);
  gtk_widget_set_visible (self->curve_box, report->floors->len > 1);
  show_damage (self, report->hurts);
  show_coins (self, report);
  show_finds (self, report);
}

void
cave_report_view_mark_floor (CaveReportView *self, int number)
{
  cave_curve_chart_mark_floor (self->curve, number);
}

static void
cave_report_view_finalize (GObject *object)
{
  g_array_unref (CAVE_REPORT_VIEW (object)->listed);

  G_OBJECT_CLASS (cave_report_view_parent_class)->finalize (object);
}

static void
cave_report_view_class_init (CaveReportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_report_view_finalize;

  g_type_ensure (CAVE_TYPE_CURVE_CHART);
  g_type_ensure (CAVE_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("report-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, rate);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, margin);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, layouts);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, scale);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, outcomes);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, time);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, jump);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, verdict);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, gauge);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, curve_box);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, damage_box);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, coins_box);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, curve);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, damage);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, coins);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, finds_box);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, builds);
  gtk_widget_class_bind_template_child (widget_class, CaveReportView, finds);
}

static void
cave_report_view_init (CaveReportView *self)
{
  self->listed = g_array_new (FALSE, FALSE, sizeof (CaveFind));
  gtk_widget_init_template (GTK_WIDGET (self));
  cave_long_list_bind (self->finds, _ ("Items and Weapons"), describe_find, self,
                       cave_line_row_new);
  gtk_drawing_area_set_draw_func (self->gauge, draw_gauge, self, NULL);
}
