#include "app/editor/panels/seed-gallery.h"

#include <glib/gi18n.h>

#include "analyze/advice/cost.h"
#include "analyze/advice/room-trial.h"
#include "analyze/survey.h"
#include "app/common/widgets.h"
#include "app/editor/panels/map-card.h"
#include "app/forms/inputs.h"
#include "base/abandon.h"
#include "base/worker.h"
#include "dungeon/extract.h"
#include "generate/generate.h"
#include "render/editor/overview.h"

#define SEEDS 12
#define MAP_WIDTH 180
#define MAP_HEIGHT 116
#define PLAYS_OF_A_SEED 12

typedef enum
{
  ORDER_SEED,
  ORDER_LENGTH,
  ORDER_DIFFICULTY, /* Only then does the bot play them. */
} Order;

struct _CaveSeedGallery
{
  AdwBin parent_instance;

  GtkFlowBox *box;
  GtkLabel *range;
  GtkBox *bar;
  CaveMapCard *cards[SEEDS];
  Order order;
  double ranks[SEEDS]; /* In that order, of the cards that are done. */

  CaveWorkspace *workspace;
  CaveWorker *worker;
  guint64 first_seed;
  CaveDungeon *recipe; /* With the first seed. NULL on a painted floor. */
  guint64 hash;        /* Of that. */
  int n_done;
};

G_DEFINE_FINAL_TYPE (CaveSeedGallery, cave_seed_gallery, ADW_TYPE_BIN)

static guint chosen_signal;

typedef struct
{
  CaveDungeon *recipe;
  guint64 hash;
  cairo_surface_t *map; /* NULL if the parameters cannot be met. */
  CaveSurvey survey;
  Order order;
  CaveDungeon *rules; /* What the bot plays it under; NULL if it is not to. */
  double cost;
} Job;

static CaveSeed *
seed_of (const CaveDungeon *recipe)
{
  return &cave_dungeon_floor (recipe, 1)->generator->seed;
}

static gpointer
prepare (gpointer owner)
{
  const CaveSeedGallery *self = owner;
  Job job = { .hash = self->hash, .order = self->order };

  if (self->recipe == NULL || self->n_done == SEEDS)
    return NULL;

  job.recipe = cave_record_copy (self->recipe);
  if (self->order == ORDER_DIFFICULTY)
    job.rules = cave_dungeon_extract_rules (cave_workspace_get_dungeon (self->workspace));

  seed_of (job.recipe)->value += (guint64) self->n_done;
  return g_memdup2 (&job, sizeof job);
}

static double
find_cost (CaveDungeon *rules, const CaveFloor *floor)
{
  CaveTrialCost *cost;
  double mean;

  g_ptr_array_add (rules->floors, cave_record_copy (floor));
  cost = cave_trial_cost_new (cave_room_trial_new (rules, 1, floor, CAVE_WHOLE_FLOOR));
  while (cave_trial_cost_count_plays (cost) < PLAYS_OF_A_SEED &&
         !cave_trial_cost_is_settled (cost) && !cave_is_abandoned ())
    cave_trial_cost_play (cost);

  mean = cave_trial_cost_estimate (cost).mean;
  cave_trial_cost_free (cost);
  return mean;
}

static void
try_seed (gpointer data)
{
  Job *job = data;
  g_autoptr (CaveFloor) floor = cave_recipe_paint (job->recipe, NULL);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (job->recipe);

  if (floor == NULL)
    return;

  job->survey = cave_survey_floor (floor);
  job->map =
    cave_draw_overview (floor, catalogue, 2 * MAP_WIDTH, 2 * MAP_HEIGHT, job->survey.route);
  if (job->rules != NULL)
    job->cost = find_cost (job->rules, floor);
}

static char *
describe_seed (const Job *job)
{
  const CaveSurvey *survey = &job->survey;
  guint steps = MAX (survey->route->len, 1) - 1;
  g_autofree char *route = g_strdup_printf (ngettext ("%u step", "%u steps", steps), steps);
  g_autofree char *enemies = g_strdup_printf (
    ngettext ("%d enemy", "%d enemies", (gulong) survey->enemies), survey->enemies);
  g_autofree char *cost = g_strdup_printf (_ ("Bot loses %.0f%%"), 100 * job->cost);

  return g_strdup_printf ("%s · %s", route, job->rules != NULL ? cost : enemies);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveSeedGallery *self = owner;
  const Job *job = data;
  g_autofree char *figures = job->map != NULL ? describe_seed (job) : g_strdup ("–");
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, seed_of (job->recipe)->value);
  g_autofree char *name = g_strdup_printf (_ ("Seed %s: %s"), seed, figures);

  if (job->hash == self->hash && job->order == self->order && self->n_done < SEEDS &&
      seed_of (job->recipe)->value == self->first_seed + (guint64) self->n_done)
    {
      self->ranks[self->n_done] = job->map == NULL              ? G_MAXDOUBLE
                                  : self->order == ORDER_LENGTH ? job->survey.route->len
                                                                : job->cost;
      cave_map_card_set_map (self->cards[self->n_done], job->map);
      cave_map_card_set_words (self->cards[self->n_done], seed, figures, name);
      gtk_widget_set_sensitive (GTK_WIDGET (self->cards[self->n_done++]), job->map != NULL);
      if (self->n_done == SEEDS)
        gtk_flow_box_invalidate_sort (self->box);
    }

  cave_worker_request (self->worker);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  cave_record_free (job->recipe);
  cave_record_free (job->rules);
  cairo_surface_destroy (job->map);
  cave_survey_clear (&job->survey);
  g_free (job);
}

static void
refresh (CaveSeedGallery *self)
{
  const CaveGenerator *generator = cave_workspace_get_floor (self->workspace)->generator;
  guint64 hash;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_clear_pointer (&self->recipe, cave_record_free);
  if (generator == NULL)
    return;

  self->recipe = cave_workspace_new_recipe (self->workspace);
  seed_of (self->recipe)->value = self->first_seed;
  hash = cave_record_hash (self->recipe);
  if (self->order == ORDER_DIFFICULTY)
    hash = cave_hash_add (hash, cave_record_hash (cave_workspace_get_dungeon (self->workspace)));
  if (hash != self->hash)
    self->n_done = 0;
  self->hash = hash;

  for (int i = 0; i < SEEDS; i++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->cards[i]),
                                  generator->seed.fixed &&
                                    generator->seed.value == self->first_seed + (guint64) i);

  /* No card may be chosen while it still shows another seed. */
  for (int i = self->n_done; i < SEEDS; i++)
    gtk_widget_set_sensitive (GTK_WIDGET (self->cards[i]), FALSE);

  cave_label_printf (self->range, _ ("Seeds %u to %u"), (guint) self->first_seed,
                     (guint) self->first_seed + SEEDS - 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "gallery.previous", self->first_seed > SEEDS);
  cave_worker_request (self->worker);
}

static void
on_turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveSeedGallery *self = CAVE_SEED_GALLERY (widget);

  self->first_seed =
    g_str_equal (action, "gallery.next") ? self->first_seed + SEEDS : self->first_seed - SEEDS;
  refresh (self);
}

static void
on_order_chosen (CaveSeedGallery *self, GParamSpec *spec, GtkDropDown *chooser)
{
  self->order = gtk_drop_down_get_selected (chooser);
  self->n_done = 0;
  refresh (self);
}

static int
find_card (const CaveSeedGallery *self, GtkFlowBoxChild *child)
{
  int index = 0;

  while (GTK_WIDGET (self->cards[index]) != gtk_flow_box_child_get_child (child))
    index++;

  return index;
}

static int
compare_cards (GtkFlowBoxChild *first, GtkFlowBoxChild *second, gpointer data)
{
  const CaveSeedGallery *self = data;
  int a = find_card (self, first), b = find_card (self, second);

  if (self->order == ORDER_SEED || self->ranks[a] == self->ranks[b])
    return a - b;

  return self->ranks[a] < self->ranks[b] ? -1 : 1;
}

static void
on_card_clicked (CaveMapCard *card, CaveSeedGallery *self)
{
  CaveGenerator *generator = cave_workspace_get_floor (self->workspace)->generator;

  for (int i = 0; i < SEEDS && generator != NULL; i++)
    if (self->cards[i] == card)
      cave_document_set (cave_workspace_get_document (self->workspace), generator, "seed",
                         (CaveValue){ .seed = { TRUE, self->first_seed + (guint64) i } });

  g_signal_emit (self, chosen_signal, 0);
}

void
cave_seed_gallery_bind (CaveSeedGallery *self, CaveWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_DEFINITIONS |
                           CAVE_CHANGE_DETAILS | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}

static void
cave_seed_gallery_dispose (GObject *object)
{
  CaveSeedGallery *self = CAVE_SEED_GALLERY (object);

  g_clear_pointer (&self->worker, cave_worker_free);
  g_clear_pointer (&self->recipe, cave_record_free);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_seed_gallery_parent_class)->dispose (object);
}

static void
cave_seed_gallery_class_init (CaveSeedGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_seed_gallery_dispose;
  chosen_signal = g_signal_new ("chosen", CAVE_TYPE_SEED_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "gallery.previous", NULL, on_turn_page);
  gtk_widget_class_install_action (widget_class, "gallery.next", NULL, on_turn_page);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("seed-gallery"));
  gtk_widget_class_bind_template_child (widget_class, CaveSeedGallery, box);
  gtk_widget_class_bind_template_child (widget_class, CaveSeedGallery, range);
  gtk_widget_class_bind_template_child (widget_class, CaveSeedGallery, bar);
}

static void
cave_seed_gallery_init (CaveSeedGallery *self)
{
  static const CaveWork work = { prepare, try_seed, finish, free_job };
  GtkDropDown *chooser = cave_chooser_new (_ ("Order of the Seeds"));

  gtk_widget_init_template (GTK_WIDGET (self));
  self->worker = cave_worker_new (&work, self, 0);
  self->first_seed = 1;
  cave_chooser_show (
    chooser, (const char *[]){ _ ("By Seed"), _ ("Shortest First"), _ ("Easiest First"), NULL },
    self->order);
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (on_order_chosen), self);
  gtk_box_append (self->bar, GTK_WIDGET (chooser));
  gtk_flow_box_set_sort_func (self->box, compare_cards, self, NULL);

  for (int i = 0; i < SEEDS; i++)
    {
      self->cards[i] = cave_map_card_new (MAP_WIDTH, MAP_HEIGHT);
      cave_map_card_set_words (self->cards[i], "…", "…", _ ("Seed"));
      g_signal_connect_object (self->cards[i], "clicked", G_CALLBACK (on_card_clicked), self,
                               G_CONNECT_DEFAULT);
      gtk_flow_box_append (self->box, GTK_WIDGET (self->cards[i]));
      gtk_widget_set_focusable (gtk_widget_get_parent (GTK_WIDGET (self->cards[i])), FALSE);
    }
}
