#include "app/editor/panels/odds-view.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "base/worker.h"
#include "dungeon/odds.h"
#include "dungeon/shipped.h"

#define ROLLS 1000
#define ICON_SIDE 22

/* An item's line among the odds, and its column in the histogram. */
typedef struct
{
  const char *item;
  GtkWidget *line[4], *column;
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

/* `odds` is NULL for an item that the table never gives. */
static void
show_item (const Item *item, const CaveOdds *odds, int tallest)
{
  const char *title = cave_shipped_title (item->item);
  g_autofree char *exact = NULL;
  g_autofree char *tried = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (item->line); i++)
    gtk_widget_set_visible (item->line[i], odds != NULL);
  gtk_widget_set_visible (item->column, odds != NULL);
  if (odds == NULL)
    return;

  exact = g_strdup_printf (_ ("%s: %.4g%% of rolls, %.3g a roll on average"), title,
                           100 * odds->chance, odds->expected);
  tried = g_strdup_printf (
    ngettext ("%s came up in %d roll", "%s came up in %d rolls", (gulong) odds->rolled), title,
    odds->rolled);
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
  const CaveOddsView *self = owner;
  const Job *job = data;
  const GArray *odds = job->odds;
  g_autofree char *measuring = cave_odds_describe_measuring (job->n_measured);
  int tallest = 1;

  gtk_label_set_text (self->measuring, measuring);
  gtk_widget_set_visible (GTK_WIDGET (self->measuring), job->n_measured > 0);

  for (guint i = 0; i < odds->len; i++)
    tallest = MAX (tallest, g_array_index (odds, CaveOdds, i).rolled);

  /* Both are in the order of the rules. */
  for (guint i = 0, next = 0; i < self->items->len; i++)
    {
      const Item *item = &g_array_index (self->items, Item, i);
      gboolean is_given =
        next < odds->len && g_array_index (odds, CaveOdds, next).item == item->item;

      show_item (item, is_given ? &g_array_index (odds, CaveOdds, next++) : NULL, tallest);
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

static GtkWidget *
new_icon (CaveSwatches *swatches, const char *item)
{
  GtkImage *icon = g_object_new (GTK_TYPE_IMAGE, "halign", GTK_ALIGN_CENTER, "tooltip-text",
                                 cave_shipped_title (item), "height-request", ICON_SIDE, NULL);

  if (g_str_equal (item, CAVE_NOTHING))
    gtk_image_set_from_icon_name (icon, "action-unavailable-symbolic");
  else
    {
      gtk_image_set_pixel_size (icon, ICON_SIDE);
      cave_swatches_show (
        swatches, icon, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_PICKUP, .name = item });
    }

  return GTK_WIDGET (icon);
}

static void
add_item (CaveOddsView *self, CaveSwatches *swatches, const char *name)
{
  Item item = {
    name,
    .column = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 3,
                            "hexpand", TRUE, NULL),
    .bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL),
    .stack = g_object_new (GTK_TYPE_PROGRESS_BAR, "orientation", GTK_ORIENTATION_VERTICAL,
                           "inverted", TRUE, "halign", GTK_ALIGN_CENTER, NULL),
    .chance = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, "width-chars", 6, NULL),
    .rolled = g_object_new (GTK_TYPE_LABEL, NULL),
  };

  item.line[0] = new_icon (swatches, name);
  item.line[1] = g_object_new (GTK_TYPE_LABEL, "label", cave_shipped_title (name), "xalign", 0.0,
                               "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  item.line[2] = GTK_WIDGET (item.bar);
  item.line[3] = GTK_WIDGET (item.chance);
  for (guint i = 0; i < G_N_ELEMENTS (item.line); i++)
    gtk_grid_attach (self->lines, item.line[i], (int) i, (int) self->items->len, 1, 1);

  gtk_box_append (GTK_BOX (item.column), GTK_WIDGET (item.rolled));
  gtk_box_append (GTK_BOX (item.column), GTK_WIDGET (item.stack));
  gtk_box_append (GTK_BOX (item.column), new_icon (swatches, name));
  gtk_box_append (self->columns, item.column);
  show_item (&item, NULL, 1);
  g_array_append_val (self->items, item);
}

void
cave_odds_view_bind (CaveOddsView *self, CaveDocument *document, CaveSwatches *swatches)
{
  const GPtrArray *items = cave_rules_get ()->items;

  self->document = g_object_ref (document);
  for (guint i = 0; i < items->len; i++)
    add_item (self, swatches, cave_map_key (items->pdata[i]));
  add_item (self, swatches, g_intern_static_string (CAVE_NOTHING));
}

static void
cave_odds_view_dispose (GObject *object)
{
  CaveOddsView *self = CAVE_ODDS_VIEW (object);

  g_clear_pointer (&self->worker, cave_worker_free);
  g_clear_pointer (&self->items, g_array_unref);
  g_clear_object (&self->document);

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
  self->worker = cave_worker_new (&work, self, 0);
  self->seed = 1;
}
