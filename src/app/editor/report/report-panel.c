#include "app/editor/report/report-panel.h"

#include <glib/gi18n.h>

#include "app/common/long-list.h"
#include "app/common/widgets.h"
#include "app/editor/report/cheap-ways-page.h"
#include "app/editor/report/earlier-reports.h"
#include "app/editor/report/report-view.h"
#include "app/editor/report/start-bar.h"
#include "app/editor/report/tuning-page.h"
#include "edit/play/played.h"

struct _CaveReportPanel
{
  AdwBin parent_instance;

  CavePlanRow *plan;
  GtkStack *pages;
  CaveStartBar *bar;
  CaveEarlierReports *earlier;
  CaveTuningPage *tuning;
  CaveCheapWaysPage *cheap_ways;
  GtkWidget *details, *layers;
  GtkLabel *map_note;
  CaveReportView *view;
  GtkToggleButton *shows_paths, *shows_deaths;
  CaveLongList *runs;

  CaveWorkspace *workspace;
  CavePlaytester *playtester;
  CaveCanvas *canvas;
  CavePlaytest *shown; /* May be NULL. */
  GPtrArray *mishaps;  /* Its own, in the order that they are listed in. */
  int listed_floor;
};

G_DEFINE_FINAL_TYPE (CaveReportPanel, cave_report_panel, ADW_TYPE_BIN)

void
cave_report_panel_start (CaveReportPanel *self)
{
  CavePlan plan = cave_plan_row_read (self->plan);

  plan.samples_layouts = plan.times_jumps = TRUE;
  cave_playtester_start (self->playtester, &plan, 1);
  gtk_stack_set_visible_child_name (self->pages, "report");
}

static GtkWidget *
make_run_row (const CaveLine *line)
{
  GtkWidget *row = cave_line_row_new (line);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("media-playback-start-symbolic"));
  return row;
}

static CaveLine *
new_run_line (char *title, int play, int tick)
{
  CaveLine *line = cave_line_new (title);

  cave_line_set_action (line, "editor.watch-play", g_variant_new ("(ii)", play, tick));
  return line;
}

static CaveLine *
describe_mishap (const CaveMishap *mishap)
{
  CaveLine *line = new_run_line (cave_mishap_describe (mishap), mishap->play, mishap->tick);
  g_autofree char *time = cave_format_ticks (mishap->tick);

  line->subtitle =
    g_strdup_printf (_ ("Play %d · Floor %d · %s"), mishap->play + 1, mishap->floor, time);
  return line;
}

static CaveLine *
describe_run (gpointer owner, guint index)
{
  const CaveReportPanel *self = owner;

  return index > 0 ? describe_mishap (self->mishaps->pdata[index - 1])
                   : new_run_line (g_strdup (_ ("The best run")),
                                   cave_playtest_get_report (self->shown)->best_play, 0);
}

/* The best run, and then the mishaps, with those on the floor that shows first. */
static void
list_runs (CaveReportPanel *self, const CaveReport *report, int floor)
{
  self->listed_floor = floor;
  g_ptr_array_set_size (self->mishaps, 0);

  for (int is_elsewhere = FALSE; is_elsewhere <= TRUE; is_elsewhere++)
    for (guint i = 0; i < report->mishaps->len; i++)
      if ((g_array_index (report->mishaps, CaveMishap, i).floor != floor) == is_elsewhere)
        g_ptr_array_add (self->mishaps, &g_array_index (report->mishaps, CaveMishap, i));

  cave_long_list_update (self->runs, 1 + self->mishaps->len);
}

static void
show_map_note (CaveReportPanel *self, gboolean has_map, int n_samples)
{
  if (!has_map)
    gtk_label_set_text (
      self->map_note,
      _ ("This floor has no heat map. It was not played, or not as it is laid out now."));
  else if (n_samples > 0)
    cave_label_printf (
      self->map_note,
      ngettext (
        "The map is of %d extra play of the layout that shows. The figures leave it out.",
        "The map is of %d extra plays of the layout that shows. The figures leave them out.",
        (gulong) n_samples),
      n_samples);

  gtk_widget_set_visible (GTK_WIDGET (self->map_note), !has_map || n_samples > 0);
}

static void
refresh (CaveReportPanel *self)
{
  CavePlaytest *finished = cave_playtester_get_finished (self->playtester, 0);
  int floor = cave_played_number (self->workspace);
  const CaveHeat *heat;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  heat = cave_playtester_get_heat (self->playtester);
  cave_canvas_show_heat (self->canvas, heat, gtk_toggle_button_get_active (self->shows_paths),
                         gtk_toggle_button_get_active (self->shows_deaths));
  if (finished == NULL)
    return;

  if (finished != self->shown)
    {
      g_clear_pointer (&self->shown, cave_playtest_unref);
      self->shown = cave_playtest_ref (finished);
      self->listed_floor = 0;
      cave_report_view_show (self->view, finished);
      cave_earlier_reports_add (self->earlier, finished,
                                cave_playtester_get_dungeon_hash (self->playtester));
    }

  if (floor != self->listed_floor)
    list_runs (self, cave_playtest_get_report (finished), floor);

  cave_report_view_mark_floor (self->view, floor);
  gtk_widget_set_visible (GTK_WIDGET (self->view), TRUE);
  gtk_widget_set_visible (self->details, TRUE);
  gtk_widget_set_visible (self->layers, heat != NULL);
  show_map_note (self, heat != NULL, cave_playtest_count_samples (finished, floor));
}

static void
cave_report_panel_unmap (GtkWidget *widget)
{
  cave_canvas_show_heat (CAVE_REPORT_PANEL (widget)->canvas, NULL, FALSE, FALSE);

  GTK_WIDGET_CLASS (cave_report_panel_parent_class)->unmap (widget);
}

void
cave_report_panel_bind (CaveReportPanel *self, CaveWorkspace *workspace, CavePlaytester *playtester,
                        CavePlaytester *scout, CaveCanvas *canvas)
{
  self->workspace = g_object_ref (workspace);
  self->playtester = g_object_ref (playtester);
  self->canvas = g_object_ref (canvas);
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_DUNGEON | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
  cave_follow (playtester, self, G_CALLBACK (refresh));
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  cave_plan_row_bind (self->plan, workspace);
  cave_start_bar_follow (self->bar, playtester, workspace);
  cave_tuning_page_bind (self->tuning, workspace, self->plan);
  cave_cheap_ways_page_bind (self->cheap_ways, workspace, scout, self->plan);
}

static void
cave_report_panel_finalize (GObject *object)
{
  CaveReportPanel *self = CAVE_REPORT_PANEL (object);

  g_clear_pointer (&self->shown, cave_playtest_unref);
  g_ptr_array_unref (self->mishaps);
  g_clear_object (&self->workspace);
  g_clear_object (&self->playtester);
  g_clear_object (&self->canvas);

  G_OBJECT_CLASS (cave_report_panel_parent_class)->finalize (object);
}

static void
cave_report_panel_class_init (CaveReportPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_report_panel_finalize;
  widget_class->unmap = cave_report_panel_unmap;

  g_type_ensure (CAVE_TYPE_REPORT_VIEW);
  g_type_ensure (CAVE_TYPE_LONG_LIST);
  g_type_ensure (CAVE_TYPE_PLAN_ROW);
  g_type_ensure (CAVE_TYPE_START_BAR);
  g_type_ensure (CAVE_TYPE_EARLIER_REPORTS);
  g_type_ensure (CAVE_TYPE_TUNING_PAGE);
  g_type_ensure (CAVE_TYPE_CHEAP_WAYS_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("report-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, plan);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, pages);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, bar);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, earlier);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, tuning);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, cheap_ways);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, details);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, layers);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, map_note);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, view);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, shows_paths);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, shows_deaths);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, runs);
  gtk_widget_class_bind_template_callback (widget_class, cave_report_panel_start);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
cave_report_panel_init (CaveReportPanel *self)
{
  self->mishaps = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  cave_long_list_bind (self->runs, _ ("Runs to Watch"), describe_run, self, make_run_row);
}
