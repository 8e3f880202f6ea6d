#include "app/editor/report/tuning-page.h"

#include <glib/gi18n.h>

#include "analyze/advice/tuning.h"
#include "app/common/widgets.h"
#include "app/editor/report/start-bar.h"
#include "app/forms/inputs.h"
#include "base/worker.h"

#define PROGRESS_MILLISECONDS 100

typedef enum
{
  SCOPE_DUNGEON,
  SCOPE_FLOOR,
  SCOPE_ROOM,
} Scope;

typedef struct
{
  CaveDungeon *dungeon;
  guint64 hash; /* Of that. */
  CaveTuningTask task;
  int played;
  CaveTuning tuning;
  GError *error;
} Job;

struct _CaveTuningPage
{
  AdwBin parent_instance;

  AdwActionRow *scope_row;
  GtkSpinButton *win_rate;
  CaveStartBar *bar;
  GtkWidget *result, *apply;
  GtkLabel *subject, *finding, *effect;
  Scope scope;

  CaveWorkspace *workspace;
  CavePlanRow *plan;
  CaveWorker *worker;
  Job *running, *finished; /* Either may be NULL. */
  guint64 applied_hash;    /* Of the dungeon once the finished one was applied; or 0. */
  guint ticker;
};

G_DEFINE_FINAL_TYPE (CaveTuningPage, cave_tuning_page, ADW_TYPE_BIN)

static void
clear_job (gpointer job)
{
  cave_record_free (((Job *) job)->dungeon);
  g_clear_error (&((Job *) job)->error);
}

static void
release_job (gpointer job)
{
  g_rc_box_release_full (job, clear_job);
}

static gboolean
show_progress (gpointer data)
{
  CaveTuningPage *self = data;

  if (self->running != NULL)
    cave_start_bar_show_progress (self->bar, g_atomic_int_get (&self->running->played),
                                  CAVE_TUNING_PLAYS + CAVE_CONFIRMING_PLAYS);
  else
    cave_start_bar_show_progress (self->bar, 0, 0);

  return G_SOURCE_CONTINUE;
}

static void
show_result (CaveTuningPage *self, const Job *job)
{
  g_autofree char *finding = cave_tuning_describe (&job->tuning, job->task.win_rate);
  double change = 100 * (job->tuning.after / job->tuning.before - 1);
  gboolean is_of_use = job->tuning.is_reached || !job->tuning.is_at_an_end;
  gconstpointer subject = cave_tuning_find_subject (job->dungeon, &job->task);

  if (cave_record_is (subject, &cave_room_schema))
    cave_label_printf (self->subject, _ ("%s at %d, %d"), cave_room_title (subject),
                       ((const CaveRoom *) subject)->area.x, ((const CaveRoom *) subject)->area.y);
  else if (job->task.plan.floor > 0)
    cave_label_printf (self->subject, _ ("Floor %d"), job->task.plan.floor);
  else
    gtk_label_set_text (self->subject, _ ("Whole Dungeon"));

  gtk_label_set_text (self->finding, finding);
  cave_label_printf (self->effect,
                     change < 0 ? _ ("Its enemies get %.0f%% less health and damage.")
                                : _ ("Its enemies get %.0f%% more health and damage."),
                     fabs (change));
  gtk_widget_set_visible (GTK_WIDGET (self->effect), is_of_use);
  gtk_widget_set_visible (self->apply, is_of_use);
}

static void
refresh (CaveTuningPage *self)
{
  const Job *job = self->finished;
  gboolean has_result = job != NULL && job->error == NULL;
  guint64 hash;

  show_progress (self);
  if (job == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  hash = has_result ? cave_record_hash (cave_workspace_get_dungeon (self->workspace)) : 0;
  cave_start_bar_show_note (self->bar, job->error,
                            has_result && hash != job->hash && hash != self->applied_hash);
  gtk_widget_set_visible (self->result, has_result);
  if (!has_result)
    return;

  show_result (self, job);
  if (hash != job->hash)
    cave_give_up_focus (self->apply);

  gtk_widget_set_sensitive (self->apply, hash == job->hash);
  gtk_button_set_label (GTK_BUTTON (self->apply),
                        hash == self->applied_hash ? _ ("Applied") : _ ("Apply"));
}

static void
apply (CaveTuningPage *self)
{
  CaveDungeon *dungeon = cave_workspace_get_dungeon (self->workspace);

  if (self->finished->task.plan.floor > 0)
    cave_workspace_go_to_floor (self->workspace, self->finished->task.plan.floor);

  cave_document_set (cave_workspace_get_document (self->workspace),
                     cave_tuning_find_subject (dungeon, &self->finished->task), "difficulty",
                     (CaveValue){ .number = self->finished->tuning.after });
  self->applied_hash = cave_record_hash (dungeon);
  refresh (self);
}

static void
stop (CaveTuningPage *self)
{
  cave_worker_abandon (self->worker);
  g_clear_pointer (&self->running, release_job);
  g_clear_handle_id (&self->ticker, g_source_remove);
}

static void
cancel (CaveTuningPage *self)
{
  stop (self);
  refresh (self);
}

/* Sets the task's floor and room; or returns what the designer must do first. */
static const char *
find_subject (CaveTuningPage *self, CaveTuningTask *task)
{
  guint index;

  task->plan.floor =
    self->scope != SCOPE_DUNGEON ? cave_workspace_get_floor_number (self->workspace) : 0;
  task->room = CAVE_WHOLE_FLOOR;
  if (self->scope != SCOPE_DUNGEON && cave_workspace_get_template (self->workspace) != NULL)
    return _ ("Go to a floor: a template is tuned with the floors that lay it.");
  if (self->scope != SCOPE_ROOM)
    return NULL;

  if (!g_ptr_array_find (cave_workspace_get_floor (self->workspace)->rooms,
                         cave_workspace_get_selection (self->workspace)->room, &index))
    return _ ("Select a room first: press M, and click in it.");

  task->room = (int) index;
  return NULL;
}

static void
start (CaveTuningPage *self)
{
  Job *job = g_rc_box_new0 (Job);
  const char *hindrance;

  stop (self);
  gtk_spin_button_update (self->win_rate);
  job->task = (CaveTuningTask){ cave_plan_row_read (self->plan),
                                .win_rate = gtk_spin_button_get_value (self->win_rate) / 100,
                                .n_threads = g_get_num_processors (), .progress = &job->played };
  hindrance = find_subject (self, &job->task);
  if (hindrance != NULL)
    {
      g_set_error_literal (&job->error, CAVE_ERROR, CAVE_ERROR_INVALID, hindrance);
      g_clear_pointer (&self->finished, release_job);
      self->finished = job;
    }
  else
    {
      job->dungeon = cave_record_copy (cave_workspace_get_dungeon (self->workspace));
      self->running = job;
      self->ticker = g_timeout_add (PROGRESS_MILLISECONDS, show_progress, self);
      cave_worker_request (self->worker);
    }

  refresh (self);
}

static gpointer
prepare (gpointer owner)
{
  const CaveTuningPage *self = owner;

  return self->running != NULL ? g_rc_box_acquire (self->running) : NULL;
}

static void
tune (gpointer data)
{
  Job *job = data;

  job->hash = cave_record_hash (job->dungeon);
  cave_tune (job->dungeon, &job->task, &job->tuning, g_cancellable_get_current (), &job->error);
}

static void
finish (gpointer owner, gpointer job)
{
  CaveTuningPage *self = owner;

  if (job != self->running)
    return;

  g_clear_pointer (&self->finished, release_job);
  self->finished = g_steal_pointer (&self->running);
  self->applied_hash = 0;
  cancel (self);
}

void
cave_tuning_page_bind (CaveTuningPage *self, CaveWorkspace *workspace, CavePlanRow *plan)
{
  self->workspace = g_object_ref (workspace);
  self->plan = plan;
  cave_workspace_follow (workspace, CAVE_CHANGE_DUNGEON, self, G_CALLBACK (refresh));
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}

static void
on_scope_chosen (CaveTuningPage *self, GParamSpec *spec, GtkDropDown *chooser)
{
  self->scope = gtk_drop_down_get_selected (chooser);
}

/* The editor has been left. */
static void
cave_tuning_page_unroot (GtkWidget *widget)
{
  stop (CAVE_TUNING_PAGE (widget));

  GTK_WIDGET_CLASS (cave_tuning_page_parent_class)->unroot (widget);
}

static void
cave_tuning_page_finalize (GObject *object)
{
  CaveTuningPage *self = CAVE_TUNING_PAGE (object);

  cave_worker_free (self->worker);
  g_clear_pointer (&self->finished, release_job);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_tuning_page_parent_class)->finalize (object);
}

static void
cave_tuning_page_class_init (CaveTuningPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_tuning_page_finalize;
  widget_class->unroot = cave_tuning_page_unroot;

  g_type_ensure (CAVE_TYPE_START_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("tuning-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveTuningPage, scope_row);
  gtk_widget_class_bind_template_child (widget_class, CaveTuningPage, win_rate);
  gtk_widget_class_bind_template_child (widget_class, CaveTuningPage, bar);
  gtk_widget_class_bind_template_child (widget_class, CaveTuningPage, result);
  gtk_widget_class_bind_template_child (widget_class, CaveTuningPage, apply);
  gtk_widget_class_bind_template_child (widget_class, CaveTuningPage, subject);
  gtk_widget_class_bind_template_child (widget_class, CaveTuningPage, finding);
  gtk_widget_class_bind_template_child (widget_class, CaveTuningPage, effect);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
  gtk_widget_class_bind_template_callback (widget_class, apply);
}

static void
cave_tuning_page_init (CaveTuningPage *self)
{
  static const CaveWork work = { prepare, tune, finish, release_job };
  GtkDropDown *chooser = cave_chooser_new (_ ("What to Tune"));

  gtk_widget_init_template (GTK_WIDGET (self));
  self->worker = cave_worker_new (&work, self, 0);
  cave_chooser_show (
    chooser, (const char *[]){ _ ("Whole Dungeon"), _ ("This Floor"), _ ("Selected Room"), NULL },
    self->scope);
  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (on_scope_chosen), self);
  adw_action_row_add_suffix (self->scope_row, GTK_WIDGET (chooser));
}
