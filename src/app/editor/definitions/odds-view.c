#include "app/editor/definitions/odds-view.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "base/worker.h"
#include "dungeon/definitions/titles.h"
#include "dungeon/odds.h"

#define ROLLS 1000
/* Of trial rolls: more would widen the sidebar. */
#define MOST_COLUMNS 10
#define ICON_SIDE 22

/* An item's line among the odds, and its column in the histogram. */
typedef struct
{
  const char *item;
  char *title;
  GtkWidget *column;
  GtkProgressBar *bar, *stack;
  GtkLabel *chance, *rolled;
} Item;

struct _CaveOddsView
{
  AdwBin parent_instance;

  GtkGrid *lines;
  GtkBox *columns;
  GtkLabel *measuring, *rolls_title;
  GArray *items;

  CaveDocument *document;
  CaveSwatches *swatches;
  CaveWorker *worker;
  const char *table;
  int depth;
  guint64 seed;
};

G_DEFINE_FINAL_TYPE (CaveOddsView, cave_odds_view, ADW_TYPE_BIN)

typedef struct
{
  CaveCatalogue *catalogue;
  const char *table;
  int depth;
  guint64 seed;
  GArray *odds;
  int n_measured;
} Job;

static gpointer
prepare (gpointer owner)
{
  const CaveOddsView *self = owner;
  Job job = { cave_catalogue_new (cave_document_get_dungeon (self->document)), self->table,
              self->depth, self->seed };

  return g_memdup2 (&job, sizeof job);
}

static void
roll (gpointer data)
{
  Job *job = data;

  job->odds =
    cave_odds_new (job->catalogue, job->table, job->depth, ROLLS, job->seed, &job->n_measured);
}

static GtkWidget *
new_icon (CaveOddsView *self, const Item *item)
{
  GtkImage *icon = g_object_new (GTK_TYPE_IMAGE, "halign", GTK_ALIGN_CENTER, "tooltip-text",
                                 item->title, "height-request", ICON_SIDE, NULL);

  if (g_str_equal (item->item, CAVE_NOTHING))
    gtk_image_set_from_icon_name (icon, "action-unavailable-symbolic");
  else
    {
      gtk_image_set_pixel_size (icon, ICON_SIDE);
      cave_swatches_show (
        self->swatches, icon,
        (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_PICKUP, .name = item->item });
    }

  return GTK_WIDGET (icon);
}

static void
add_item (CaveOddsView *self, const char *name, const char *title)
{
  Item item = {
    name,
    g_strdup (title),
    .column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                            "hexpand", TRUE, "visible", self->items->len < MOST_COLUMNS, NULL),
    .bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
    .stack = g_object_new (GTK_TYPE_PROGRESS_BAR, "orientation", GTK_ORIENTATION_VERTICAL,
                           "inverted", TRUE, "halign", GTK_ALIGN_CENTER, NULL),
    .chance = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 6, NULL),
    .rolled = g_object_new (GTK_TYPE_LABEL, NULL),
  };
  GtkWidget *line[] = {
    new_icon (self, &item),
    g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                  NULL),
    GTK_WIDGET (item.bar),
    GTK_WIDGET (item.chance),
  };

  for (guint i = 0; i < G_N_ELEMENTS (line); i++)
    gtk_grid_attach (self->lines, line[i], (int) i, (int) self->items->len, 1, 1);

  gtk_box_append (GTK_BOX (item.column), GTK_WIDGET (item.rolled));
  gtk_box_append (GTK_BOX (item.column), GTK_WIDGET (item.stack));
  gtk_box_append (GTK_BOX (item.column), new_icon (self, &item));
  gtk_box_append (self->columns, item.column);
  g_array_append_val (self->items, item);
}

static void
keep_first_items (CaveOddsView *self, guint count)
{
  while (self->items->len > count)
    {
      guint last = self->items->len - 1;

      gtk_grid_remove_row (self->lines, (int) last);
      gtk_box_remove (self->columns, g_array_index (self->items, Item, last).column);
      g_array_remove_index (self->items, last);
    }
}

static void
clear_item (gpointer item)
{
  g_free (((Item *) item)->title);
}

static void
show_item (const Item *item, const CaveOdds *odds, int tallest)
{
  g_autofree char *exact = g_strdup_printf (_ ("%s: %.4g%% of rolls, %.3g a roll on average"),
                                            item->title, 100 * odds->chance, odds->expected);
  g_autofree char *tried = g_strdup_printf (
    ngettext ("%s came up in %d roll", "%s came up in %d rolls", (gulong) odds->rolled),
    item->title, odds->rolled);

  gtk_progress_bar_set_fraction (item->bar, odds->chance);
  gtk_progress_bar_set_fraction (item->stack, (double) odds->rolled / tallest);
  cave_name_widget (item->bar, exact);
  cave_name_widget (item->stack, tried);
  cave_label_printf (item->chance, _ ("%.3g%%"), 100 * odds->chance);
  cave_label_printf (item->rolled, "%d", odds->rolled);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveOddsView *self = owner;
  const Job *job = data;
  const GArray *odds = job->odds;
  g_autofree char *measuring = cave_odds_describe_measuring (job->n_measured);
  int tallest = 1;

  gtk_label_set_text (self->measuring, measuring);
  gtk_widget_set_visible (GTK_WIDGET (self->measuring), job->n_measured > 0);

  for (guint i = 0; i < odds->len; i++)
    tallest = MAX (tallest, g_array_index (odds, CaveOdds, i).rolled);

  keep_first_items (self, odds->len);
  for (guint i = 0; i < odds->len; i++)
    {
      const CaveOdds *row = &g_array_index (odds, CaveOdds, i);

      if (i < self->items->len && g_array_index (self->items, Item, i).item != row->item)
        keep_first_items (self, i);
      if (i == self->items->len)
        add_item (self, row->item,
                  cave_catalogue_title (job->catalogue,
                                        row->is_weapon ? &cave_weapon_schema : &cave_item_schema,
                                        row->item));

      show_item (&g_array_index (self->items, Item, i), row, tallest);
    }
}

static void
free_job (gpointer data)
{
  cave_catalogue_free (((Job *) data)->catalogue);
  g_array_unref (((Job *) data)->odds);
  g_free (data);
}

void
cave_odds_view_show (CaveOddsView *self, const char *table, int depth)
{
  self->table = table;
  self->depth = depth;
  cave_worker_request (self->worker);
}

static void
on_roll_clicked (CaveOddsView *self)
{
  self->seed++;
  cave_worker_request (self->worker);
}

void
cave_odds_view_bind (CaveOddsView *self, CaveDocument *document, CaveSwatches *swatches)
{
  self->document = g_object_ref (document);
  self->swatches = g_object_ref (swatches);
}

static void
cave_odds_view_dispose (GObject *object)
{
  CaveOddsView *self = CAVE_ODDS_VIEW (object);

  g_clear_pointer (&self->worker, cave_worker_free);
  g_clear_pointer (&self->items, g_array_unref);
  g_clear_object (&self->document);
  g_clear_object (&self->swatches);

  G_OBJECT_CLASS (cave_odds_view_parent_class)->dispose (object);
}

static void
cave_odds_view_class_init (CaveOddsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_odds_view_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("odds-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveOddsView, lines);
  gtk_widget_class_bind_template_child (widget_class, CaveOddsView, measuring);
  gtk_widget_class_bind_template_child (widget_class, CaveOddsView, columns);
  gtk_widget_class_bind_template_child (widget_class, CaveOddsView, rolls_title);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_clicked);
}

static void
cave_odds_view_init (CaveOddsView *self)
{
  static const CaveWork work = { prepare, roll, finish, free_job };

  gtk_widget_init_template (GTK_WIDGET (self));
  cave_label_printf (self->rolls_title, _ ("%d Trial Rolls"), ROLLS);
  self->items = g_array_new (FALSE, FALSE, sizeof (Item));
  g_array_set_clear_func (self->items, clear_item);
  self->worker = cave_worker_new (&work, self, 0);
  self->seed = 1;
}
