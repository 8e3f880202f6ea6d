#include "app/editor/report/earlier-reports.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/editor/report/plan-row.h"

#define MOST_KEPT 12

typedef struct
{
  char *rate, *plan;
  double win_rate;
  guint64 dungeon_hash;
} Result;

struct _CaveEarlierReports
{
  AdwBin parent_instance;

  GtkListBox *list;
  GArray *results; /* The newest first, which is the one that shows. */
};

G_DEFINE_FINAL_TYPE (CaveEarlierReports, cave_earlier_reports, ADW_TYPE_BIN)

static void
clear_result (gpointer result)
{
  g_free (((Result *) result)->rate);
  g_free (((Result *) result)->plan);
}

static Result
sum_up (const CavePlaytest *playtest, guint64 dungeon_hash)
{
  const CavePlan *plan = cave_playtest_get_plan (playtest);
  const CaveReport *report = cave_playtest_get_report (playtest);
  g_autofree char *floor = g_strdup_printf (_ ("Floor %d"), plan->floor);
  g_autofree char *how = cave_plan_describe (plan, plan->floor > 0 ? floor : _ ("Whole Dungeon"));
  g_autofree char *margin = cave_report_describe_margin (report);

  return (Result){ cave_report_describe_win_rate (report), g_strconcat (how, "\n", margin, NULL),
                   report->win_rate, dungeon_hash };
}

static GtkWidget *
make_row (const Result *result, const Result *newest)
{
  double points = round (100 * (newest->win_rate - result->win_rate));
  g_autofree char *change = g_strdup_printf ("%s%.0f", points < 0 ? "−" : "+", fabs (points));
  /* Translators: a win rate, and by how many points the newest differs from it. */
  g_autofree char *title = g_strdup_printf (result->dungeon_hash == newest->dungeon_hash
                                              ? _ ("%s · now %s")
                                              : _ ("%s before an edit · now %s"),
                                            result->rate, change);

  return cave_plain_row_new (title, result->plan);
}

void
cave_earlier_reports_add (CaveEarlierReports *self, const CavePlaytest *playtest,
                          guint64 dungeon_hash)
{
  const Result *results;

  g_array_prepend_vals (self->results, (Result[]){ sum_up (playtest, dungeon_hash) }, 1);
  g_array_set_size (self->results, MIN (self->results->len, MOST_KEPT + 1));
  results = &g_array_index (self->results, Result, 0);

  cave_list_box_clear (self->list);
  for (guint i = 1; i < self->results->len; i++)
    gtk_list_box_append (self->list, make_row (&results[i], &results[0]));

  gtk_widget_set_visible (GTK_WIDGET (self), self->results->len > 1);
}

static void
cave_earlier_reports_finalize (GObject *object)
{
  g_array_unref (CAVE_EARLIER_REPORTS (object)->results);

  G_OBJECT_CLASS (cave_earlier_reports_parent_class)->finalize (object);
}

static void
cave_earlier_reports_class_init (CaveEarlierReportsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_earlier_reports_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("earlier-reports"));
  gtk_widget_class_bind_template_child (widget_class, CaveEarlierReports, list);
}

static void
cave_earlier_reports_init (CaveEarlierReports *self)
{
  self->results = g_array_new (FALSE, FALSE, sizeof (Result));
  g_array_set_clear_func (self->results, clear_result);
  gtk_widget_init_template (GTK_WIDGET (self));
}
