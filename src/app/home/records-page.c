#include "app/home/records-page.h"

#include <glib/gi18n.h>

#include "app/common/damaged-file.h"
#include "app/common/long-list.h"
#include "app/common/run-words.h"
#include "app/common/widgets.h"
#include "app/forms/inputs.h"
#include "base/worker.h"
#include "run/slots/slot.h"

struct _CaveRecordsPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *status;
  GtkLabel *runs, *wins, *deepest, *kills;
  GtkBox *list_header;
  GtkDropDown *chooser;
  CaveLongList *list;

  int slot;
  CaveWorker *reader;
  CaveRecords *records;
  GPtrArray *dungeons;      /* The ranking of the records. */
  const GPtrArray *results; /* Those of the dungeon that is chosen. */
};

G_DEFINE_FINAL_TYPE (CaveRecordsPage, cave_records_page, ADW_TYPE_BIN)

static CaveLine *
describe_result (gpointer owner, guint index)
{
  const CaveResult *result = CAVE_RECORDS_PAGE (owner)->results->pdata[index];
  g_autofree char *figures = cave_describe_figures (result);
  g_autofree char *help = cave_describe_help (&result->assists, result->retries);
  CaveLine *line = cave_line_new (cave_describe_outcome (result));

  line->subtitle = g_strjoin ("\n", figures, help, NULL);
  line->style = result->won ? "success" : "dim-label";
  return line;
}

static GtkWidget *
make_row (const CaveLine *line)
{
  GtkWidget *row = cave_line_row_new (line);
  GtkWidget *place = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, NULL);

  cave_label_printf (GTK_LABEL (place), "%u", line->index + 1);
  gtk_widget_set_css_classes (place, (const char *[]){ "title-3", "numeric", line->style, NULL });
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), place);
  return row;
}

static void
show_best_runs (CaveRecordsPage *self, guint dungeon)
{
  self->results = self->dungeons->pdata[dungeon];
  cave_long_list_update (self->list, self->results->len);
}

static void
on_dungeon_chosen (CaveRecordsPage *self)
{
  show_best_runs (self, gtk_drop_down_get_selected (self->chooser));
}

/* Two of one name, such as two versions of a dungeon, are numbered from the last played. */
static GStrv
name_dungeons (const GPtrArray *dungeons)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv names = g_new0 (char *, dungeons->len + 1);

  for (guint i = 0; i < dungeons->len; i++)
    {
      const CaveResult *best = ((const GPtrArray *) dungeons->pdata[i])->pdata[0];
      const char *title = cave_dungeon_title (best->dungeon);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, title)) + 1;

      g_hash_table_insert (counts, (gpointer) title, GUINT_TO_POINTER (count));
      names[i] = count > 1 ? g_strdup_printf ("%s (%u)", title, count) : g_strdup (title);
    }

  return names;
}

static void
show_results (CaveRecordsPage *self)
{
  const GPtrArray *runs = self->records->runs;
  g_auto (GStrv) names = name_dungeons (self->dungeons);
  int wins = 0, deepest = 0;
  double kills = 0;

  for (guint i = 0; i < runs->len; i++)
    {
      const CaveResult *result = runs->pdata[i];

      wins += result->won;
      kills += result->kills;
      deepest = MAX (deepest, result->floor);
    }

  cave_label_printf (self->runs, "%u", runs->len);
  cave_label_printf (self->wins, "%d", wins);
  cave_label_printf (self->deepest, "%d", deepest);
  cave_label_printf (self->kills, "%.0f", kills);
  cave_chooser_show (self->chooser, (const char *const *) names, 0);
  show_best_runs (self, 0);
  gtk_stack_set_visible_child_name (self->stack, "results");
}

static void
show_damage (CaveRecordsPage *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);
  g_autofree char *path = cave_slot_records_path (self->slot);

  adw_status_page_set_icon_name (self->status, "dialog-warning-symbolic");
  adw_status_page_set_title (self->status, _ ("The Records Cannot Be Read"));
  adw_status_page_set_description (self->status, markup);
  adw_status_page_set_child (self->status, cave_mend_button_new (_ ("The Records Cannot Be Read"),
                                                                 path, error, CAVE_PLACE_RECORDS));
}

typedef struct
{
  int slot;
  CaveRecords *records;
  GPtrArray *dungeons;
  GError *error;
} Reading;

static gpointer
prepare_reading (gpointer owner)
{
  return g_memdup2 (&(Reading){ CAVE_RECORDS_PAGE (owner)->slot }, sizeof (Reading));
}

static void
read_records (gpointer data)
{
  Reading *reading = data;

  reading->records = cave_slot_load_records (reading->slot, &reading->error);
  reading->dungeons = reading->records != NULL ? cave_records_rank (reading->records) : NULL;
}

static void
show_records (gpointer owner, gpointer data)
{
  CaveRecordsPage *self = owner;
  Reading *reading = data;

  self->records = g_steal_pointer (&reading->records);
  self->dungeons = g_steal_pointer (&reading->dungeons);
  gtk_widget_set_visible (GTK_WIDGET (self->stack), TRUE);

  if (self->records == NULL)
    show_damage (self, reading->error);
  else if (self->dungeons->len > 0)
    show_results (self);
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->dungeons, g_ptr_array_unref);
  g_clear_pointer (&reading->records, cave_record_free);
  g_clear_error (&reading->error);
  g_free (reading);
}

void
cave_records_page_load (CaveRecordsPage *self, int slot)
{
  self->slot = slot;
  cave_worker_request (self->reader);
}

static void
cave_records_page_dispose (GObject *object)
{
  CaveRecordsPage *self = CAVE_RECORDS_PAGE (object);

  g_clear_pointer (&self->reader, cave_worker_free);
  g_clear_pointer (&self->dungeons, g_ptr_array_unref);
  g_clear_pointer (&self->records, cave_record_free);

  G_OBJECT_CLASS (cave_records_page_parent_class)->dispose (object);
}

static void
cave_records_page_class_init (CaveRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_records_page_dispose;

  g_type_ensure (CAVE_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("records-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, status);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, runs);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, wins);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, deepest);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, kills);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, list_header);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, list);
}

static void
cave_records_page_init (CaveRecordsPage *self)
{
  static const CaveWork work = { prepare_reading, read_records, show_records, free_reading };

  gtk_widget_init_template (GTK_WIDGET (self));
  cave_long_list_bind (self->list, NULL, describe_result, self, make_row);
  self->reader = cave_worker_new (&work, self, 0);
  self->chooser = cave_chooser_new (_ ("Dungeon"));
  gtk_widget_set_size_request (GTK_WIDGET (self->chooser), 280, -1);
  gtk_box_append (self->list_header, GTK_WIDGET (self->chooser));
  g_signal_connect_swapped (self->chooser, "notify::selected", G_CALLBACK (on_dungeon_chosen),
                            self);
}
