#include "app/editor/panels/floor-strip.h"

#include <glib/gi18n.h>

#include "app/common/next-frame.h"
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

typedef struct
{
  CaveMapCard *card;
  gconstpointer floor;
  gboolean is_stale;
  guint64 drawn; /* The hash of the floor or the recipe that its map shows. */
} Frame;

struct _CaveFloorStrip
{
  AdwBin parent_instance;

  GtkBox *cards;
  GtkScrolledWindow *scroller;
  CaveWorkspace *workspace;
  CaveChecker *checker;
  CaveWorker *worker;
  GArray *frames; /* One for each floor, within a few frames of the window. */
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
  CaveDungeon *definitions; /* For a painted floor, whose pickups have their items' colours. */
  cairo_surface_t *map;
} Job;

static Frame *
frame_at (CaveFloorStrip *self, guint index)
{
  return &g_array_index (self->frames, Frame, index);
}

/* A map can take a second to generate, so those that are far out of sight wait. The present floor
 * comes first. */
static Frame *
find_stale (CaveFloorStrip *self, guint *index)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_hadjustment (self->scroller);
  double width = gtk_adjustment_get_upper (adjustment) / MAX (self->frames->len, 1);
  double start = gtk_adjustment_get_value (adjustment),
         page = gtk_adjustment_get_page_size (adjustment);

  for (guint i = 0; i < self->frames->len; i++)
    {
      *index = (i + (guint) self->scrolled_to - 1) % self->frames->len;
      if (frame_at (self, *index)->is_stale && *index * width >= start - page &&
          *index * width <= start + 2 * page)
        return frame_at (self, *index);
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
  Frame *frame = find_stale (self, &job.index);
  const CaveFloor *floor;

  if (frame == NULL || cave_workspace_get_stroke (self->workspace) != NULL)
    return NULL;

  floor = dungeon->floors->pdata[job.index];
  if (floor->generator != NULL)
    recipe = cave_recipe_new (dungeon, (int) job.index + 1,
                              cave_workspace_get_preview_seed (self->workspace));

  frame->is_stale = FALSE;
  job.hash = cave_record_hash (recipe != NULL ? (gconstpointer) recipe : floor);
  for (guint i = 0; i < dungeon->items->len; i++)
    job.hash = cave_hash_scramble (job.hash) ^
               (guint64) ((const CaveItem *) dungeon->items->pdata[i])->colour;

  if (job.hash == frame->drawn)
    {
      cave_worker_request (self->worker);
      return NULL;
    }

  job.floor = recipe == NULL ? cave_record_copy (floor) : NULL;
  job.definitions =
    recipe == NULL && dungeon->items->len > 0 ? cave_dungeon_extract_definitions (dungeon) : NULL;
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

  if (job->index < self->frames->len)
    {
      frame_at (self, job->index)->drawn = job->hash;
      cave_map_card_set_map (frame_at (self, job->index)->card, job->map);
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

static int
number_of (gpointer card)
{
  return GPOINTER_TO_INT (g_object_get_data (card, "number"));
}

static void
on_card_clicked (GtkToggleButton *card, CaveFloorStrip *self)
{
  gtk_toggle_button_set_active (card, TRUE);
  cave_workspace_go_to_floor (self->workspace, number_of (card));
}

/* The cards are all of one width. */
static int
find_number (CaveFloorStrip *self, double x)
{
  int count = (int) self->frames->len;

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

static void
add_frame (CaveFloorStrip *self)
{
  Frame frame = { cave_map_card_new (MAP_WIDTH, MAP_HEIGHT) };
  GtkWidget *card = GTK_WIDGET (frame.card);

  g_array_append_val (self->frames, frame);
  g_object_set_data (G_OBJECT (card), "number", GUINT_TO_POINTER (self->frames->len));
  g_signal_connect_object (card, "clicked", G_CALLBACK (on_card_clicked), self, G_CONNECT_DEFAULT);
  gtk_box_append (self->cards, card);
}

/* An edit changes the present floor, or what a generated one is made from. */
static void
show_frame (CaveFloorStrip *self, Frame *frame, int number)
{
  const CaveFloor *floor =
    cave_dungeon_floor (cave_workspace_get_dungeon (self->workspace), number);
  const CaveProblem *problem = cave_checker_find (self->checker, number, NULL);
  gboolean is_present = number == cave_workspace_get_floor_number (self->workspace);
  const char *title = floor->title != NULL ? cave_one_line (cave_shipped_translate (floor->title))
                      : floor->generator != NULL ? cave_generator_title (floor->generator)
                                                 : NULL;
  g_autofree char *badge = g_strdup_printf ("%d", number);
  g_autofree char *name = title != NULL ? g_strdup_printf (_ ("Floor %d: %s"), number, title)
                                        : g_strdup_printf (_ ("Floor %d"), number);

  frame->is_stale |= is_present || floor != frame->floor || floor->generator != NULL;
  frame->floor = floor;
  cave_map_card_set_words (frame->card, badge, NULL, name);
  cave_map_card_set_icon (frame->card, problem != NULL            ? cave_problem_icon (problem)
                                       : floor->generator != NULL ? "cave-dice-symbolic"
                                                                  : NULL);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (frame->card), is_present);
}

static void
scroll_to_present (CaveFloorStrip *self)
{
  GtkAdjustment *adjustment = gtk_scrolled_window_get_hadjustment (self->scroller);
  double width = gtk_adjustment_get_upper (adjustment) / MAX (self->frames->len, 1);

  gtk_adjustment_clamp_page (adjustment, width * (self->scrolled_to - 1),
                             width * self->scrolled_to);
}

static void
refresh (CaveFloorStrip *self)
{
  guint count = cave_workspace_get_dungeon (self->workspace)->floors->len;

  if (cave_workspace_get_stroke (self->workspace) != NULL)
    return;

  for (int i = 0; i < CAVE_NEW_ROWS_IN_A_FRAME && self->frames->len < count; i++)
    add_frame (self);

  if (self->frames->len < count)
    cave_call_next_frame (self, G_CALLBACK (refresh), self);

  for (; self->frames->len > count; g_array_set_size (self->frames, self->frames->len - 1))
    {
      GtkWidget *card = GTK_WIDGET (frame_at (self, self->frames->len - 1)->card);

      cave_give_up_focus (card);
      gtk_box_remove (self->cards, card);
    }

  for (guint i = 0; i < self->frames->len; i++)
    show_frame (self, frame_at (self, i), (int) i + 1);

  if (self->scrolled_to != cave_workspace_get_floor_number (self->workspace))
    {
      self->scrolled_to = cave_workspace_get_floor_number (self->workspace);
      scroll_to_present (self);
    }

  cave_worker_request (self->worker);
}

static void
on_scrolled (CaveFloorStrip *self)
{
  if (self->worker != NULL)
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
                           G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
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
  g_array_unref (self->frames);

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

  gtk_widget_init_template (GTK_WIDGET (self));
  self->worker = cave_worker_new (&work, self, SETTLE_MILLISECONDS);
  self->frames = g_array_new (FALSE, FALSE, sizeof (Frame));
}
