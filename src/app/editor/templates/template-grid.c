#include "app/editor/templates/template-grid.h"

#include <glib/gi18n.h>

#include "app/common/next-frame.h"
#include "app/common/widgets.h"
#include "app/editor/panels/map-card.h"
#include "app/editor/panels/problems-panel.h"
#include "app/editor/templates/template-actions.h"
#include "base/hash.h"
#include "base/text.h"
#include "base/worker.h"
#include "dungeon/extract.h"
#include "edit/templates/templates.h"
#include "render/editor/template-picture.h"

#define MAP_WIDTH 136
#define MAP_HEIGHT 96
#define SETTLE_MILLISECONDS 5

typedef struct
{
  CaveMapCard *card;
  guint64 wanted, drawn; /* Hashes of its template. */
} CardState;

struct _CaveTemplateGrid
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkScrolledWindow *scroller;
  GtkFlowBox *box;
  AdwStatusPage *nothing;
  GArray *states; /* For the first so many of `found`. */

  const CaveDungeon *dungeon;
  CaveChecker *checker;
  char *search;
  GPtrArray *found;   /* Not to be read while it is unmapped. */
  GHashTable *ticked; /* Of names. */
  CaveWorker *worker;
  CavePainter *painter; /* It keeps the art from one picture to the next; a job borrows it. */
};

G_DEFINE_FINAL_TYPE (CaveTemplateGrid, cave_template_grid, ADW_TYPE_BIN)

static guint changed_signal;

typedef struct
{
  guint index;
  guint64 hash;
  CaveDungeon *dungeon; /* Its floor is the template. */
  CavePainter *painter;
  cairo_surface_t *picture;
} Job;

static CardState *
state_at (CaveTemplateGrid *self, guint index)
{
  return &g_array_index (self->states, CardState, index);
}

static gboolean
is_near_view (CaveTemplateGrid *self, gpointer card)
{
  float height = (float) gtk_widget_get_height (GTK_WIDGET (self));
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (card, GTK_WIDGET (self), &bounds) &&
         bounds.origin.y > -2 * MAP_HEIGHT && bounds.origin.y < height + 2 * MAP_HEIGHT;
}

static gpointer
prepare (gpointer owner)
{
  CaveTemplateGrid *self = owner;

  for (guint i = 0; i < self->states->len && gtk_widget_get_mapped (owner); i++)
    if (state_at (self, i)->wanted != state_at (self, i)->drawn &&
        is_near_view (self, state_at (self, i)->card))
      return g_memdup2 (
        &(Job){ i, state_at (self, i)->wanted,
                cave_dungeon_extract (self->dungeon, cave_record_copy (self->found->pdata[i])),
                g_steal_pointer (&self->painter) },
        sizeof (Job));

  return NULL;
}

/* Twice the size it is shown at, for screens with a scale of 2. */
static void
draw_picture (gpointer data)
{
  Job *job = data;
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (job->dungeon);

  if (job->painter == NULL)
    job->painter = cave_painter_new ();

  job->picture = cave_draw_template_picture (job->painter, job->dungeon->floors->pdata[0],
                                             catalogue, 2 * MAP_WIDTH, 2 * MAP_HEIGHT);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveTemplateGrid *self = owner;
  Job *job = data;

  self->painter = g_steal_pointer (&job->painter);
  if (job->index < self->states->len && state_at (self, job->index)->wanted == job->hash)
    {
      state_at (self, job->index)->drawn = job->hash;
      cave_map_card_set_map (state_at (self, job->index)->card, job->picture);
    }

  cave_worker_request (self->worker);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  cave_record_free (job->dungeon);
  g_clear_pointer (&job->painter, cave_painter_free);
  cairo_surface_destroy (job->picture);
  g_free (job);
}

static void
request_pictures (CaveTemplateGrid *self)
{
  if (self->worker != NULL)
    cave_worker_request (self->worker);
}

static void
show_tick (CaveTemplateGrid *self, guint index)
{
  gboolean is_ticked =
    g_hash_table_contains (self->ticked, cave_map_key (self->found->pdata[index]));

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (state_at (self, index)->card), is_ticked);
  if (self->checker == NULL)
    cave_map_card_set_icon (state_at (self, index)->card,
                            is_ticked ? "object-select-symbolic" : NULL);
}

static void
show_card (CaveTemplateGrid *self, guint index)
{
  const CaveTemplate *template = self->found->pdata[index];
  const CaveProblem *problem =
    self->checker != NULL ? cave_checker_find_in (self->checker, template) : NULL;
  gboolean is_unused = self->checker != NULL && !cave_template_is_used (template, self->dungeon);
  CardState *state = state_at (self, index);
  const char *title = cave_one_line (cave_map_spelling (template));
  g_autoptr (GString) caption = g_string_new (title), name = g_string_new (NULL);

  g_string_append_c (caption, '\n');
  for (int i = 0; template->tags != NULL && i < template->tags->count; i++)
    g_string_append_printf (caption, i > 0 ? " #%s" : "#%s", cave_one_line (template->tags->at[i]));

  g_string_printf (name, _ ("Template “%s”"), title);
  if (is_unused)
    g_string_append_printf (name, " · %s", _ ("Unused"));
  if (problem != NULL)
    g_string_append_printf (name, " · %s", problem->message);

  state->wanted = cave_hash_add (cave_record_hash (template), template->floor.theme);
  if (state->wanted != state->drawn)
    {
      state->drawn = 0;
      cave_map_card_set_map (state->card, NULL);
    }

  cave_map_card_set_words (state->card, is_unused ? _ ("Unused") : NULL, caption->str, name->str);
  cave_map_card_set_icon (state->card, problem != NULL ? cave_problem_icon (problem) : NULL);
  show_tick (self, index);
}

static void
on_card_clicked (GtkWidget *card, CaveTemplateGrid *self)
{
  guint index =
    (guint) gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (card)));
  const CaveTemplate *template = self->found->pdata[index];

  if (self->checker == NULL && !g_hash_table_remove (self->ticked, template->name))
    g_hash_table_add (self->ticked, (gpointer) template->name);

  show_tick (self, index);
  if (self->checker != NULL)
    cave_show_template (self, template);
  else
    g_signal_emit (self, changed_signal, 0);
}

static void
add_card (CaveTemplateGrid *self)
{
  CardState state = { cave_map_card_new (MAP_WIDTH, MAP_HEIGHT) };

  g_signal_connect_object (state.card, "clicked", G_CALLBACK (on_card_clicked), self,
                           G_CONNECT_DEFAULT);
  gtk_flow_box_append (self->box, GTK_WIDGET (state.card));
  gtk_widget_set_focusable (gtk_widget_get_parent (GTK_WIDGET (state.card)), FALSE);
  g_array_append_val (self->states, state);
}

static void
grow (CaveTemplateGrid *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  for (int i = 0; i < CAVE_NEW_ROWS_IN_A_FRAME && self->states->len < self->found->len; i++)
    {
      add_card (self);
      show_card (self, self->states->len - 1);
    }

  if (self->states->len < self->found->len)
    cave_call_next_frame (self, G_CALLBACK (grow), self);

  request_pictures (self);
}

static void
explain_emptiness (CaveTemplateGrid *self)
{
  gboolean has_any = self->dungeon != NULL && self->dungeon->templates->len > 0;

  adw_status_page_set_title (self->nothing, has_any ? _ ("None Found") : _ ("No Templates"));
  adw_status_page_set_description (
    self->nothing, has_any ? _ ("No template has that in its name or its tags.")
                   : self->checker != NULL
                     ? _ ("A template is a painted room that generators lay. Paint a new one, save "
                          "a part of a floor as one, or take some from another dungeon.")
                     : _ ("Choose another dungeon, or a file."));
  gtk_stack_set_visible_child (self->stack, self->found->len > 0 ? GTK_WIDGET (self->scroller)
                                                                 : GTK_WIDGET (self->nothing));
}

static void
refresh (CaveTemplateGrid *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_ptr_array_set_size (self->found, 0);
  for (guint i = 0; self->dungeon != NULL && i < self->dungeon->templates->len; i++)
    if (cave_template_matches (self->dungeon->templates->pdata[i], self->search))
      g_ptr_array_add (self->found, self->dungeon->templates->pdata[i]);

  while (self->states->len > self->found->len)
    {
      GtkWidget *card = GTK_WIDGET (state_at (self, self->states->len - 1)->card);

      cave_give_up_focus (card);
      gtk_flow_box_remove (self->box, gtk_widget_get_parent (card));
      g_array_set_size (self->states, self->states->len - 1);
    }

  for (guint i = 0; i < self->states->len; i++)
    show_card (self, i);

  explain_emptiness (self);
  grow (self);
}

void
cave_template_grid_set_checker (CaveTemplateGrid *self, CaveChecker *checker)
{
  self->checker = g_object_ref (checker);
  cave_follow (checker, self, G_CALLBACK (refresh));
}

void
cave_template_grid_show (CaveTemplateGrid *self, const CaveDungeon *dungeon)
{
  if (dungeon != self->dungeon)
    g_hash_table_remove_all (self->ticked);

  self->dungeon = dungeon;
  refresh (self);
  g_signal_emit (self, changed_signal, 0);
}

void
cave_template_grid_search (CaveTemplateGrid *self, const char *text)
{
  g_free (self->search);
  self->search = g_strdelimit (g_strdup (text), "#", ' ');
  refresh (self);
}

void
cave_template_grid_tick_all (CaveTemplateGrid *self)
{
  gboolean has_ticked = FALSE;

  for (guint i = 0; i < self->found->len; i++)
    has_ticked |= g_hash_table_add (self->ticked, (gpointer) cave_map_key (self->found->pdata[i]));
  for (guint i = 0; i < self->found->len && !has_ticked; i++)
    g_hash_table_remove (self->ticked, cave_map_key (self->found->pdata[i]));

  cave_template_grid_show (self, self->dungeon);
}

GPtrArray *
cave_template_grid_list_ticked (CaveTemplateGrid *self)
{
  GPtrArray *ticked = g_ptr_array_new ();

  for (guint i = 0; self->dungeon != NULL && i < self->dungeon->templates->len; i++)
    if (g_hash_table_contains (self->ticked, cave_map_key (self->dungeon->templates->pdata[i])))
      g_ptr_array_add (ticked, self->dungeon->templates->pdata[i]);

  return ticked;
}

static void
cave_template_grid_dispose (GObject *object)
{
  g_clear_pointer (&CAVE_TEMPLATE_GRID (object)->worker, cave_worker_free);

  G_OBJECT_CLASS (cave_template_grid_parent_class)->dispose (object);
}

static void
cave_template_grid_finalize (GObject *object)
{
  CaveTemplateGrid *self = CAVE_TEMPLATE_GRID (object);

  g_clear_object (&self->checker);
  g_clear_pointer (&self->painter, cave_painter_free);
  g_array_unref (self->states);
  g_ptr_array_unref (self->found);
  g_hash_table_unref (self->ticked);
  g_free (self->search);

  G_OBJECT_CLASS (cave_template_grid_parent_class)->finalize (object);
}

static void
cave_template_grid_class_init (CaveTemplateGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_template_grid_dispose;
  G_OBJECT_CLASS (klass)->finalize = cave_template_grid_finalize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_TEMPLATE_GRID);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("template-grid"));
  gtk_widget_class_bind_template_child (widget_class, CaveTemplateGrid, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplateGrid, scroller);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplateGrid, box);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplateGrid, nothing);
}

static void
cave_template_grid_init (CaveTemplateGrid *self)
{
  static const CaveWork work = { prepare, draw_picture, finish, free_job };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->states = g_array_new (FALSE, FALSE, sizeof (CardState));
  self->search = g_strdup ("");
  self->found = g_ptr_array_new ();
  self->ticked = g_hash_table_new (NULL, NULL);
  self->worker = cave_worker_new (&work, self, SETTLE_MILLISECONDS);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "notify",
                           G_CALLBACK (request_pictures), self, G_CONNECT_SWAPPED);
}
