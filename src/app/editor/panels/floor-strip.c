#include "app/editor/panels/floor-strip.h"

#include <glib/gi18n.h>

#include "app/common/row-list.h"
#include "app/common/widgets.h"
#include "app/editor/panels/map-card.h"
#include "app/editor/panels/problems-panel.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/worker.h"
#include "dungeon/definitions/shipped.h"
#include "dungeon/extract.h"
#include "generate/generate.h"
#include "render/editor/overview.h"

#define MAP_WIDTH 84
#define MAP_HEIGHT 50
#define SETTLE_MILLISECONDS 20

/* What a card shows. */
typedef struct
{
  int number;
  gconstpointer floor;
  gboolean is_stale;
  guint64 drawn; /* The hash of the floor or the recipe that its map shows. */
} CardState;

struct _CaveFloorStrip
{
  AdwBin parent_instance;

  GtkGrid *cards;
  GtkScrolledWindow *scroller;
  CaveWorkspace *workspace;
  CaveChecker *checker;
  CaveWorker *worker;
  CaveRowList *rows;
  guint64 colours; /* The hash of those that the dungeon's definitions give to any map. */
  int scrolled_to;
  gboolean is_dragging;
  guint reordering; /* The gesture. */
};

G_DEFINE_FINAL_TYPE (CaveFloorStrip, cave_floor_strip, ADW_TYPE_BIN)

typedef struct
{
  guint index;
  guint64 hash;
  CaveDungeon *recipe; /* NULL for a painted floor. */
  CaveFloor *floor;
  CaveDungeon *definitions; /* For a painted floor: the colours of its items and its theme. */
  cairo_surface_t *map;
} Job;

static CardState *
state_at (CaveFloorStrip *self, guint index)
{
  return g_object_get_data (cave_row_list_get (self->rows, index), "state");
}

/* A map can take a second to generate, so those that are far out of sight wait. The present floor
 * comes first. */
static CardState *
find_stale (CaveFloorStrip *self, guint *index)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_hadjustment (self->scroller);
  double width = gtk_adjustment_get_upper (adjustment) / MAX (cave_row_list_count (self->rows), 1);
  double start = gtk_adjustment_get_value (adjustment),
         page = gtk_adjustment_get_page_size (adjustment);

  for (guint i = 0; i < cave_row_list_count (self->rows); i++)
    {
      *index = (i + (guint) self->scrolled_to - 1) % cave_row_list_count (self->rows);
      if (state_at (self, *index)->is_stale && *index * width >= start - page &&
          *index * width <= start + 2 * page)
        return state_at (self, *index);
    }

  return NULL;
}

/* One floor at a time, since even making its recipe can take a while. */
static gpointer
prepare (gpointer owner)
{
  CaveFloorStrip *self = owner;
  const CaveDungeon *dungeon = cave_workspace_get_dungeon (self->workspace);
  g_autoptr (CaveDungeon) recipe = NULL;
  Job job = { 0 };
  CardState *state = find_stale (self, &job.index);
  const CaveFloor *floor;

  if (state == NULL || cave_workspace_get_stroke (self->workspace) != NULL)
    return NULL;

  floor = dungeon->floors->pdata[job.index];
  if (floor->generator != NULL)
    recipe = cave_recipe_new (dungeon, (int) job.index + 1,
                              cave_workspace_get_preview_seed (self->workspace));

  state->is_stale = FALSE;
  job.hash = cave_hash_add (self->colours,
                            cave_record_hash (recipe != NULL ? (gconstpointer) recipe : floor));

  if (job.hash == state->drawn)
    {
      cave_worker_request (self->worker);
      return NULL;
    }

  job.floor = recipe == NULL ? cave_record_copy (floor) : NULL;
  job.definitions = recipe == NULL && dungeon->items->len + dungeon->themes->len > 0
                      ? cave_dungeon_extract_definitions (dungeon)
                      : NULL;
  job.recipe = g_steal_pointer (&recipe);
  return g_memdup2 (&job, sizeof job);
}

/* Twice the size it is shown at, for screens with a scale of 2. */
static void
draw_map (gpointer data)
{
  Job *job = data;
  g_autoptr (CaveCatalogue) catalogue =
    cave_catalogue_new (job->recipe != NULL ? job->recipe : job->definitions);

  if (job->recipe != NULL)
    job->floor = cave_recipe_paint (job->recipe, NULL);
  if (job->floor != NULL)
    job->map = cave_draw_overview (job->floor, catalogue, 2 * MAP_WIDTH, 2 * MAP_HEIGHT, NULL);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveFloorStrip *self = owner;
  const Job *job = data;

  if (job->index < cave_row_list_count (self->rows))
    {
      state_at (self, job->index)->drawn = job->hash;
      cave_map_card_set_map (cave_row_list_get (self->rows, job->index), job->map);
    }

  cave_worker_request (self->worker);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  cave_record_free (job->recipe);
  cave_record_free (job->floor);
  cave_record_free (job->definitions);
  cairo_surface_destroy (job->map);
  g_free (job);
}

static void
on_card_clicked (GtkToggleButton *card, CaveFloorStrip *self)
{
  gtk_toggle_button_set_active (card, TRUE);
  cave_workspace_go_to_floor (
    self->workspace, ((const CardState *) g_object_get_data (G_OBJECT (card), "state"))->number);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.leave-templates", NULL);
}

/* The cards are all of one width. */
static int
find_number (CaveFloorStrip *self, double x)
{
  int count = (int) cave_row_list_count (self->rows);

  return CLAMP ((int) (x * count / gtk_widget_get_width (GTK_WIDGET (self->cards))), 0, count - 1) +
         1;
}

static void
on_drag_begin (CaveFloorStrip *self)
{
  self->is_dragging = FALSE;
  self->reordering = 0;
}

/* The floor moves along with the pointer, in one undo step. */
static void
on_drag_update (CaveFloorStrip *self, double dx, double dy, GtkGestureDrag *gesture)
{
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  int from, to;
  double x;

  gtk_gesture_drag_get_start_point (gesture, &x, NULL);
  to = find_number (self, x + dx);
  if (!self->is_dragging && to != find_number (self, x))
    {
      self->is_dragging = gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      cave_workspace_release (self->workspace);
      cave_workspace_go_to_floor (self->workspace, find_number (self, x));
    }

  from = cave_workspace_get_floor_number (self->workspace);
  if (!self->is_dragging || from == to)
    return;

  cave_document_prolong (document, &self->reordering);
  cave_document_move (document, cave_document_get_dungeon (document), "floors", (guint) from - 1,
                      (guint) to - 1);
  cave_document_end (document);
}

static guint
count_floors (gpointer owner)
{
  return cave_workspace_get_dungeon (CAVE_FLOOR_STRIP (owner)->workspace)->floors->len;
}

static GtkWidget *
make_card (gpointer owner)
{
  CaveMapCard *card = cave_map_card_new (MAP_WIDTH, MAP_HEIGHT);

  g_object_set_data_full (G_OBJECT (card), "state", g_new0 (CardState, 1), g_free);
  g_signal_connect_object (card, "clicked", G_CALLBACK (on_card_clicked), owner, G_CONNECT_DEFAULT);
  return GTK_WIDGET (card);
}

/* An edit changes the present floor, or what a generated one is made from. */
static void
show_card (gpointer owner, GtkWidget *row, guint index)
{
  CaveFloorStrip *self = owner;
  CaveMapCard *card = CAVE_MAP_CARD (row);
  CardState *state = state_at (self, index);
  int number = (int) index + 1;
  const CaveFloor *floor =
    cave_dungeon_floor (cave_workspace_get_dungeon (self->workspace), number);
  const CaveProblem *problem = cave_checker_find (self->checker, number);
  gboolean is_present = floor == cave_workspace_get_floor (self->workspace);
  const char *title = floor->title != NULL ? cave_one_line (cave_shipped_translate (floor->title))
                      : floor->generator != NULL ? cave_generator_title (floor->generator)
                                                 : NULL;
  g_autofree char *badge = g_strdup_printf ("%d", number);
  g_autofree char *name = title != NULL ? g_strdup_printf (_ ("Floor %d: %s"), number, title)
                                        : g_strdup_printf (_ ("Floor %d"), number);

  state->is_stale |= is_present || floor != state->floor || floor->generator != NULL;
  state->floor = floor;
  state->number = number;
  cave_map_card_set_words (card, badge, NULL, name);
  cave_map_card_set_icon (card, problem != NULL            ? cave_problem_icon (problem)
                                : floor->generator != NULL ? "cave-dice-symbolic"
                                                           : NULL);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (card), is_present);
}

static void
scroll_to_present (CaveFloorStrip *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_hadjustment (self->scroller);
  double width = gtk_adjustment_get_upper (adjustment) / MAX (cave_row_list_count (self->rows), 1);

  gtk_adjustment_clamp_page (adjustment, width * (self->scrolled_to - 1),
                             width * self->scrolled_to);
}

static void
request_maps (gpointer owner)
{
  if (CAVE_FLOOR_STRIP (owner)->worker != NULL)
    cave_worker_request (CAVE_FLOOR_STRIP (owner)->worker);
}

static guint64
hash_colours (const CaveDungeon *dungeon)
{
  guint64 hash = 0;

  for (guint i = 0; i < dungeon->items->len; i++)
    hash = cave_hash_add (hash, (guint64) ((const CaveItem *) dungeon->items->pdata[i])->colour);
  for (guint i = 0; i < dungeon->themes->len; i++)
    hash = cave_hash_add (hash, cave_record_hash (dungeon->themes->pdata[i]));

  return hash;
}

static void
refresh (CaveFloorStrip *self)
{
  guint64 colours = hash_colours (cave_workspace_get_dungeon (self->workspace));

  if (cave_workspace_get_stroke (self->workspace) != NULL)
    return;

  for (guint i = 0; colours != self->colours && i < cave_row_list_count (self->rows); i++)
    state_at (self, i)->is_stale = TRUE;
  self->colours = colours;

  cave_row_list_update (self->rows);
  if (self->scrolled_to != cave_workspace_get_floor_number (self->workspace))
    {
      self->scrolled_to = cave_workspace_get_floor_number (self->workspace);
      scroll_to_present (self);
    }

  cave_worker_request (self->worker);
}

void
cave_floor_strip_bind (CaveFloorStrip *self, CaveWorkspace *workspace, CaveChecker *checker)
{
  self->workspace = g_object_ref (workspace);
  self->checker = g_object_ref (checker);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "changed",
                           G_CALLBACK (scroll_to_present), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_scrolled_window_get_hadjustment (self->scroller), "notify",
                           G_CALLBACK (request_maps), self, G_CONNECT_SWAPPED);
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_FLOORS | CAVE_CHANGE_SETTINGS |
                           CAVE_CHANGE_CONTENTS | CAVE_CHANGE_DEFINITIONS | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
  cave_follow (checker, self, G_CALLBACK (refresh));
}

static void
cave_floor_strip_dispose (GObject *object)
{
  g_clear_pointer (&CAVE_FLOOR_STRIP (object)->worker, cave_worker_free);

  G_OBJECT_CLASS (cave_floor_strip_parent_class)->dispose (object);
}

static void
cave_floor_strip_finalize (GObject *object)
{
  CaveFloorStrip *self = CAVE_FLOOR_STRIP (object);

  g_clear_object (&self->checker);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_floor_strip_parent_class)->finalize (object);
}

static void
cave_floor_strip_class_init (CaveFloorStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_floor_strip_dispose;
  G_OBJECT_CLASS (klass)->finalize = cave_floor_strip_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("floor-strip"));
  gtk_widget_class_bind_template_child (widget_class, CaveFloorStrip, cards);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorStrip, scroller);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
}

static void
cave_floor_strip_init (CaveFloorStrip *self)
{
  static const CaveWork work = { prepare, draw_map, finish, free_job };
  static const CaveRowClass rows = { count_floors, make_card, show_card, request_maps };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->worker = cave_worker_new (&work, self, SETTLE_MILLISECONDS);
  self->rows = cave_row_list_for_grid (self->cards, CAVE_MOST_FLOORS, &rows, self);
}
