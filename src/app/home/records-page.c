#include "app/home/records-page.h"

#include <glib/gi18n.h>

#include "app/damage.h"
#include "app/play/run-words.h"
#include "app/widgets.h"
#include "run/slot.h"

#define MOST_SHOWN 50

struct _CaveRecordsPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *status;
  GtkLabel *runs, *wins, *deepest, *kills;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (CaveRecordsPage, cave_records_page, ADW_TYPE_BIN)

static GtkWidget *
make_row (const CaveResult *result)
{
  g_autofree char *figures = cave_describe_figures (result);
  g_autofree char *assists = cave_describe_assists (&result->assists);
  g_autofree char *details = g_strjoin ("\n", figures, assists, NULL);
  GtkWidget *row = cave_plain_row_new (cave_dungeon_title (result->dungeon), details);
  g_autofree char *words = cave_describe_outcome (result);
  GtkWidget *outcome = gtk_label_new (words);

  gtk_widget_add_css_class (outcome, result->won ? "success" : "dim-label");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), outcome);
  return row;
}

static void
show_results (CaveRecordsPage *self, const CaveRecords *records)
{
  g_autoptr (GPtrArray) ranked = cave_records_rank (records);
  int wins = 0, deepest = 0;
  double kills = 0;

  for (guint i = 0; i < ranked->len; i++)
    {
      const CaveResult *result = ranked->pdata[i];

      wins += result->won;
      kills += result->kills;
      deepest = MAX (deepest, result->floor);
      if (i < MOST_SHOWN)
        gtk_list_box_append (self->list, make_row (result));
    }

  cave_label_printf (self->runs, "%u", ranked->len);
  cave_label_printf (self->wins, "%d", wins);
  cave_label_printf (self->deepest, "%d", deepest);
  cave_label_printf (self->kills, "%.0f", kills);
  gtk_stack_set_visible_child_name (self->stack, "results");
}

void
cave_records_page_load (CaveRecordsPage *self, int slot)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveRecords) records = cave_slot_load_records (slot, &error);

  if (records == NULL)
    {
      g_autofree char *markup = g_markup_escape_text (error->message, -1);
      g_autofree char *path = cave_slot_records_path (slot);

      adw_status_page_set_icon_name (self->status, "dialog-warning-symbolic");
      adw_status_page_set_title (self->status, _ ("The Records Cannot Be Read"));
      adw_status_page_set_description (self->status, markup);
      adw_status_page_set_child (
        self->status,
        cave_mend_button_new (_ ("The Records Cannot Be Read"), path, error, CAVE_PLACE_RECORDS));
    }
  else if (records->runs->len > 0)
    show_results (self, records);
}

static void
cave_records_page_class_init (CaveRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("records-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, status);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, runs);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, wins);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, deepest);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, kills);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, list);
}

static void
cave_records_page_init (CaveRecordsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
