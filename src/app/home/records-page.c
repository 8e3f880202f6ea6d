#include "app/home/records-page.h"

#include <glib/gi18n.h>

#include "app/common/damaged-file.h"
#include "app/common/navigation.h"
#include "app/common/widgets.h"
#include "app/forms/inputs.h"
#include "app/home/record-filter.h"
#include "app/home/record-links.h"
#include "app/home/record-row.h"
#include "base/worker.h"
#include "dungeon/definitions/titles.h"
#include "run/slots/slot.h"

struct _CaveRecordsPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  AdwStatusPage *status;
  GtkLabel *runs, *wins, *deepest, *kills, *count;
  GtkBox *choosers;
  GtkDropDown *dungeon_chooser, *character_chooser, *order_chooser, *players_chooser;
  GtkToggleButton *only_wins, *only_daily;
  CaveLongList *list;

  int slot;
  CaveWorker *reader, *replay_finder;
  CaveRecords *records;
  GPtrArray *dungeons;   /* The ranking of the records. */
  GPtrArray *characters; /* The names of those who have been played. */
  GHashTable *replays;   /* NULL until they are found. */
  CaveRecordFilter filter;
  GPtrArray *results; /* Those that it admits. */
};

G_DEFINE_FINAL_TYPE (CaveRecordsPage, cave_records_page, ADW_TYPE_BIN)

static CaveLine *
describe_result (gpointer owner, guint index)
{
  CaveRecordsPage *self = owner;
  const CaveResult *result = self->results->pdata[index];

  return cave_record_line_new (
    result, self->filter.dungeon == NULL,
    self->replays != NULL ? cave_kept_replays_find (self->replays, result) : NULL);
}

static void
show_chosen (CaveRecordsPage *self)
{
  guint count;

  self->filter.only_wins = gtk_toggle_button_get_active (self->only_wins);
  self->filter.only_daily = gtk_toggle_button_get_active (self->only_daily);
  g_clear_pointer (&self->results, g_ptr_array_unref);
  self->results = cave_record_filter_apply (&self->filter, self->records);

  count = self->results->len;
  if (count > 0)
    cave_label_printf (self->count, ngettext ("%u run", "%u runs", count), count);
  else
    gtk_label_set_text (self->count, _ ("No run is like that yet"));

  cave_long_list_update (self->list, count);
  gtk_widget_set_visible (GTK_WIDGET (self->list), count > 0);
}

/* A chooser's first line is for all of them. */
static gpointer
get_choice (GtkDropDown *chooser, const GPtrArray *choices)
{
  guint line = gtk_drop_down_get_selected (chooser);

  return line > 0 ? choices->pdata[line - 1] : NULL;
}

static void
on_chosen (CaveRecordsPage *self, GParamSpec *pspec, GtkDropDown *chooser)
{
  if (chooser == self->dungeon_chooser)
    self->filter.dungeon = get_choice (chooser, self->dungeons);
  else if (chooser == self->character_chooser)
    self->filter.character = get_choice (chooser, self->characters);
  else if (chooser == self->players_chooser)
    self->filter.players = (int) gtk_drop_down_get_selected (chooser);
  else
    self->filter.order = gtk_drop_down_get_selected (chooser);

  show_chosen (self);
}

static void
on_watch (GtkWidget *widget, const char *action, GVariant *path)
{
  cave_go (widget, &(CaveDestination){ CAVE_PLACE_REPLAY, .source = g_variant_get_bytestring (path),
                                       .is_from_records = TRUE });
}

static void
on_play (GtkWidget *widget, const char *action, GVariant *index)
{
  CaveRecordsPage *self = CAVE_RECORDS_PAGE (widget);

  cave_play_result_again (widget, self->slot, self->results->pdata[g_variant_get_uint32 (index)]);
}

/* Two of one name, such as two versions of a dungeon, are numbered from the last played. */
static GStrv
name_dungeons (const GPtrArray *dungeons)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  GStrv names = g_new0 (char *, dungeons->len + 2);

  names[0] = g_strdup (_ ("All Dungeons"));
  for (guint i = 0; i < dungeons->len; i++)
    {
      const CaveResult *best = ((const GPtrArray *) dungeons->pdata[i])->pdata[0];
      const char *title = cave_dungeon_title (best->dungeon);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, title)) + 1;

      g_hash_table_insert (counts, (gpointer) title, GUINT_TO_POINTER (count));
      names[i + 1] = count > 1 ? g_strdup_printf ("%s (%u)", title, count) : g_strdup (title);
    }

  return names;
}

static void
offer_characters (CaveRecordsPage *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();

  g_ptr_array_add (titles, _ ("All Characters"));
  for (guint i = 0; i < self->records->runs->len; i++)
    {
      const char *name = ((const CaveResult *) self->records->runs->pdata[i])->character;

      if (name == NULL || !g_hash_table_add (seen, (gpointer) name))
        continue;

      g_ptr_array_add (self->characters, (gpointer) name);
      g_ptr_array_add (titles, (gpointer) cave_catalogue_title (cave_catalogue_built_in (),
                                                                &cave_character_schema, name));
    }

  g_ptr_array_add (titles, NULL);
  cave_chooser_show (self->character_chooser, (const char *const *) titles->pdata, 0);
}

/* A slot in which no pair has played is spared the choice. */
static void
offer_players (CaveRecordsPage *self)
{
  const char *titles[] = { _ ("Alone or Together"), _ ("One Player"), _ ("Two Players"), NULL };
  gboolean has_pair = FALSE;

  for (guint i = 0; i < self->records->runs->len; i++)
    has_pair |= cave_result_count_players (self->records->runs->pdata[i]) > 1;

  cave_chooser_show (self->players_chooser, titles, 0);
  gtk_widget_set_visible (GTK_WIDGET (self->players_chooser), has_pair);
}

/* It begins with the best runs of the dungeon that was played last. */
static void
offer_choices (CaveRecordsPage *self)
{
  g_auto (GStrv) names = name_dungeons (self->dungeons);
  const char *orders[CAVE_N_ORDERS + 1] = { NULL };

  for (CaveOrder order = 0; order < CAVE_N_ORDERS; order++)
    orders[order] = cave_order_title (order);

  self->filter = (CaveRecordFilter){ CAVE_ORDER_BEST, self->dungeons->pdata[0] };
  cave_chooser_show (self->order_chooser, orders, CAVE_ORDER_BEST);
  cave_chooser_show (self->dungeon_chooser, (const char *const *) names, 1);
  offer_characters (self);
  offer_players (self);
}

static void
show_results (CaveRecordsPage *self)
{
  const GPtrArray *runs = self->records->runs;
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
  offer_choices (self);
  show_chosen (self);
  cave_worker_request (self->replay_finder);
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
  GHashTable *replays;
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
find_replays (gpointer data)
{
  Reading *reading = data;

  reading->replays = cave_kept_replays_new (reading->slot);
}

static void
show_replays (gpointer owner, gpointer data)
{
  CaveRecordsPage *self = owner;

  self->replays = g_steal_pointer (&((Reading *) data)->replays);
  cave_long_list_update (self->list, self->results->len);
}

static void
free_reading (gpointer data)
{
  Reading *reading = data;

  g_clear_pointer (&reading->replays, g_hash_table_unref);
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
  g_clear_pointer (&self->replay_finder, cave_worker_free);
  g_clear_pointer (&self->replays, g_hash_table_unref);
  g_clear_pointer (&self->results, g_ptr_array_unref);
  g_clear_pointer (&self->characters, g_ptr_array_unref);
  g_clear_pointer (&self->dungeons, g_ptr_array_unref);
  g_clear_pointer (&self->records, cave_record_free);

  G_OBJECT_CLASS (cave_records_page_parent_class)->dispose (object);
}

static void
cave_records_page_class_init (CaveRecordsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_records_page_dispose;

  gtk_widget_class_install_action (widget_class, "records.watch", "ay", on_watch);
  gtk_widget_class_install_action (widget_class, "records.play", "u", on_play);

  g_type_ensure (CAVE_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("records-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, status);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, runs);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, wins);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, deepest);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, kills);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, count);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, choosers);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, only_wins);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, only_daily);
  gtk_widget_class_bind_template_child (widget_class, CaveRecordsPage, list);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen);
}

static GtkDropDown *
add_chooser (CaveRecordsPage *self, const char *name)
{
  GtkDropDown *chooser = cave_chooser_new (name);

  gtk_box_append (self->choosers, GTK_WIDGET (chooser));
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (on_chosen), self);
  return chooser;
}

static void
cave_records_page_init (CaveRecordsPage *self)
{
  static const CaveWork reading = { prepare_reading, read_records, show_records, free_reading };
  static const CaveWork finding = { prepare_reading, find_replays, show_replays, free_reading };

  gtk_widget_init_template (GTK_WIDGET (self));
  cave_long_list_bind (self->list, NULL, describe_result, self, cave_record_row_new);
  self->reader = cave_worker_new (&reading, self, 0);
  self->replay_finder = cave_worker_new (&finding, self, 0);
  self->characters = g_ptr_array_new ();
  self->dungeon_chooser = add_chooser (self, _ ("Dungeon"));
  self->character_chooser = add_chooser (self, _ ("Character"));
  self->players_chooser = add_chooser (self, _ ("Players"));
  self->order_chooser = add_chooser (self, _ ("Order"));
}
