#include "app/home/home-view.h"

#include "app/common/focus.h"
#include "app/common/thumbnails.h"
#include "app/common/widgets.h"
#include "app/home/logo.h"
#include "app/home/menu-backdrop.h"
#include "app/home/slot-card.h"
#include "app/home/slot-shelf.h"
#include "base/worker.h"
#include "dungeon/definitions/shipped.h"
#include "run/slots/slot.h"

#define PICTURE_WIDTH 420
#define PICTURE_HEIGHT 252

struct _CaveHomeView
{
  AdwBin parent_instance;

  GtkBox *slots;
  CaveSlotCard *cards[CAVE_N_SLOTS];
  CaveSlotShelf *shelf;

  int slot;
  CaveCareer *careers[CAVE_N_SLOTS];     /* NULL until they are read. */
  const char *daily_tries[CAVE_N_SLOTS]; /* The date whose scored try a slot's run is; or NULL. */
  CaveRun *runs[CAVE_N_SLOTS];           /* Until the painter takes them. */
  CaveWorker *save_reader, *career_reader, *painter;
  gboolean has_been_drawn;
};

G_DEFINE_FINAL_TYPE (CaveHomeView, cave_home_view, ADW_TYPE_BIN)

static void
show_chosen_slot (CaveHomeView *self)
{
  for (int i = 0; i < CAVE_N_SLOTS; i++)
    cave_slot_card_set_chosen (self->cards[i], i + 1 == self->slot);

  cave_slot_shelf_show (self->shelf, self->slot, self->careers[self->slot - 1],
                        self->daily_tries[self->slot - 1]);
}

typedef struct
{
  int scale;
  CaveRun *runs[CAVE_N_SLOTS];
  GdkTexture *pictures[CAVE_N_SLOTS];
} Sitting;

static gpointer
prepare_sitting (gpointer owner)
{
  CaveHomeView *self = owner;
  Sitting *sitting = g_new0 (Sitting, 1);

  sitting->scale = gtk_widget_get_scale_factor (owner);
  for (int i = 0; i < CAVE_N_SLOTS; i++)
    sitting->runs[i] = g_steal_pointer (&self->runs[i]);

  return sitting;
}

/* A slot without a run shows a cave that might be. */
static CaveRun *
imagine_run (int slot)
{
  static const guint64 seeds[CAVE_N_SLOTS] = { 4, 9, 12 };
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (CAVE_DEFAULT_DUNGEON, NULL, NULL);
  CaveRun *run = cave_run_new (dungeon, seeds[slot - 1], 2 * slot, NULL);

  for (int tick = 0; tick < 100; tick++)
    cave_run_step (run, (CaveCommand[CAVE_MOST_PLAYERS]){ 0 });

  return run;
}

static void
draw_pictures (gpointer job)
{
  Sitting *sitting = job;
  g_autoptr (CavePainter) painter = cave_painter_new ();

  for (int i = 0; i < CAVE_N_SLOTS; i++)
    {
      if (sitting->runs[i] == NULL)
        sitting->runs[i] = imagine_run (i + 1);

      sitting->pictures[i] = cave_thumbnail_of_run (
        painter, sitting->runs[i], PICTURE_WIDTH * sitting->scale, PICTURE_HEIGHT * sitting->scale);
    }
}

static void
hang_pictures (gpointer owner, gpointer job)
{
  for (int i = 0; i < CAVE_N_SLOTS; i++)
    cave_slot_card_set_picture (CAVE_HOME_VIEW (owner)->cards[i], ((Sitting *) job)->pictures[i]);
}

static void
free_sitting (gpointer job)
{
  Sitting *sitting = job;

  for (int i = 0; i < CAVE_N_SLOTS; i++)
    {
      cave_run_free (sitting->runs[i]);
      g_object_unref (sitting->pictures[i]);
    }

  g_free (sitting);
}

typedef struct
{
  CaveRun *runs[CAVE_N_SLOTS];
  GError *errors[CAVE_N_SLOTS];
  const char *daily_tries[CAVE_N_SLOTS];
} Saves;

static gpointer
prepare_saves (gpointer owner)
{
  return g_new0 (Saves, 1);
}

static void
load_saves (gpointer data)
{
  Saves *saves = data;

  for (int i = 0; i < CAVE_N_SLOTS; i++)
    {
      CaveRun *run = cave_slot_load_run (i + 1, &saves->errors[i]);

      saves->runs[i] = run;
      if (run != NULL && run->tally != NULL)
        saves->daily_tries[i] = g_intern_string (run->tally->daily);
      if (run != NULL)
        cave_run_stop_recording (run);
    }
}

static void
show_saves (gpointer owner, gpointer data)
{
  CaveHomeView *self = owner;
  Saves *saves = data;

  for (int i = 0; i < CAVE_N_SLOTS; i++)
    {
      cave_slot_card_set_run (self->cards[i], saves->runs[i], saves->errors[i]);
      self->runs[i] = g_steal_pointer (&saves->runs[i]);
      self->daily_tries[i] = saves->daily_tries[i];
    }

  show_chosen_slot (self);
  cave_worker_request (self->painter);
}

static void
free_saves (gpointer data)
{
  Saves *saves = data;

  for (int i = 0; i < CAVE_N_SLOTS; i++)
    {
      g_clear_pointer (&saves->runs[i], cave_run_free);
      g_clear_error (&saves->errors[i]);
    }

  g_free (saves);
}

static gpointer
prepare_careers (gpointer owner)
{
  return g_new0 (CaveCareer *, CAVE_N_SLOTS);
}

static void
load_careers (gpointer job)
{
  CaveCareer **careers = job;

  for (int i = 0; i < CAVE_N_SLOTS; i++)
    careers[i] = cave_career_load (i + 1);

  /* The shelf needs the library, which is read on first use. */
  cave_book_entries (CAVE_CHAPTER_ITEMS);
}

static void
show_careers (gpointer owner, gpointer job)
{
  CaveHomeView *self = owner;
  CaveCareer **careers = job;

  for (int i = 0; i < CAVE_N_SLOTS; i++)
    {
      self->careers[i] = g_steal_pointer (&careers[i]);
      cave_slot_card_set_career (self->cards[i], self->careers[i]);
    }

  show_chosen_slot (self);
}

static void
clear_careers (CaveCareer **careers)
{
  for (int i = 0; i < CAVE_N_SLOTS; i++)
    g_clear_pointer (&careers[i], cave_career_free);
}

static void
free_careers (gpointer job)
{
  clear_careers (job);
  g_free (job);
}

/* The slots are read after the first frame, so that it does not wait for them. */
static void
cave_home_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CaveHomeView *self = CAVE_HOME_VIEW (widget);

  if (!self->has_been_drawn)
    {
      cave_worker_request (self->career_reader);
      cave_worker_request (self->save_reader);
    }

  self->has_been_drawn = TRUE;
  GTK_WIDGET_CLASS (cave_home_view_parent_class)->snapshot (widget, snapshot);
}

static gboolean
cave_home_view_grab_focus (GtkWidget *widget)
{
  CaveHomeView *self = CAVE_HOME_VIEW (widget);

  return gtk_widget_grab_focus (GTK_WIDGET (self->cards[self->slot - 1]));
}

static void
cave_home_view_dispose (GObject *object)
{
  g_clear_pointer (&CAVE_HOME_VIEW (object)->save_reader, cave_worker_free);
  g_clear_pointer (&CAVE_HOME_VIEW (object)->career_reader, cave_worker_free);
  g_clear_pointer (&CAVE_HOME_VIEW (object)->painter, cave_worker_free);

  G_OBJECT_CLASS (cave_home_view_parent_class)->dispose (object);
}

static void
cave_home_view_finalize (GObject *object)
{
  CaveHomeView *self = CAVE_HOME_VIEW (object);

  clear_careers (self->careers);
  for (int i = 0; i < CAVE_N_SLOTS; i++)
    g_clear_pointer (&self->runs[i], cave_run_free);

  G_OBJECT_CLASS (cave_home_view_parent_class)->finalize (object);
}

static void
cave_home_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, CAVE_HOME_VIEW (object)->slot);
}

static void
cave_home_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  CAVE_HOME_VIEW (object)->slot = g_value_get_int (value);
  show_chosen_slot (CAVE_HOME_VIEW (object));
}

static void
cave_home_view_class_init (CaveHomeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_home_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = cave_home_view_finalize;
  G_OBJECT_CLASS (klass)->get_property = cave_home_view_get_property;
  G_OBJECT_CLASS (klass)->set_property = cave_home_view_set_property;
  widget_class->snapshot = cave_home_view_snapshot;
  cave_focus_install (widget_class, cave_home_view_grab_focus);

  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_int ("slot", NULL, NULL, 1, CAVE_N_SLOTS, 1,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_install_property_action (widget_class, "home.slot", "slot");

  g_type_ensure (CAVE_TYPE_LOGO);
  g_type_ensure (CAVE_TYPE_MENU_BACKDROP);
  g_type_ensure (CAVE_TYPE_SLOT_SHELF);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("home-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveHomeView, slots);
  gtk_widget_class_bind_template_child (widget_class, CaveHomeView, shelf);
}

static void
cave_home_view_init (CaveHomeView *self)
{
  static const CaveWork reading = { prepare_saves, load_saves, show_saves, free_saves };
  static const CaveWork recalling = { prepare_careers, load_careers, show_careers, free_careers };
  static const CaveWork painting = { prepare_sitting, draw_pictures, hang_pictures, free_sitting };
  gboolean has_results = FALSE;

  self->slot = 1;
  self->career_reader = cave_worker_new (&recalling, self, 0);
  self->save_reader = cave_worker_new (&reading, self, 0);
  self->painter = cave_worker_new (&painting, self, 0);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < CAVE_N_SLOTS; i++)
    {
      self->cards[i] = cave_slot_card_new (i + 1);
      gtk_box_append (self->slots, GTK_WIDGET (self->cards[i]));
      has_results |= cave_slot_card_has_records (self->cards[i]);
    }

  for (int i = 0; has_results && i < CAVE_N_SLOTS; i++)
    cave_slot_card_expect_results (self->cards[i]);
}

CaveHomeView *
cave_home_view_new (int slot)
{
  return g_object_new (CAVE_TYPE_HOME_VIEW, "slot", slot, NULL);
}

int
cave_home_view_get_slot (CaveHomeView *self)
{
  return self->slot;
}
