#include "app/editor/panels/locks-bar.h"

#include <glib/gi18n.h>

#include "analyze/reroll.h"
#include "app/common/dialogs.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "base/worker.h"
#include "edit/areas.h"
#include "edit/floors.h"
#include "edit/selection.h"
#include "run/run.h"

struct _CaveLocksBar
{
  AdwBin parent_instance;

  GtkLabel *label;

  CaveEditorActions *actions;
  CaveWorkspace *workspace;
  CaveWorker *reroller; /* NULL once it has left the window. */
};

G_DEFINE_FINAL_TYPE (CaveLocksBar, cave_locks_bar, ADW_TYPE_BIN)

static gboolean
can_reroll (const CaveFloor *floor)
{
  return cave_floor_as_template (floor) == NULL && floor->tiles != NULL &&
         floor->painted_from != NULL && floor->locked_areas->len > 0;
}

static void
refresh (CaveLocksBar *self)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  guint locks = floor->tiles != NULL ? floor->locked_areas->len : 0;
  gboolean is_rerolling = self->reroller != NULL && cave_worker_is_busy (self->reroller);

  gtk_widget_set_visible (GTK_WIDGET (self), locks > 0);
  cave_editor_actions_set_enabled (self->actions, "reroll", can_reroll (floor) && !is_rerolling);

  if (is_rerolling)
    cave_label_printf (self->label, _ ("Rerolling…"));
  else
    cave_label_printf (self->label, ngettext ("%u area is locked", "%u areas are locked", locks),
                       locks);
}

static gboolean
can_lock (CaveWorkspace *workspace)
{
  return cave_editor_shows_a_floor (workspace) && cave_editor_has_area (workspace);
}

static void
toggle_lock (gpointer owner)
{
  CaveLocksBar *self = owner;
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  CaveArea area = cave_selection_area (self->workspace);
  gboolean is_locked = FALSE;

  for (guint i = 0; i < floor->locked_areas->len; i++)
    is_locked |= cave_area_holds (cave_floor_locked_area (floor, i), area);

  if (is_locked)
    cave_edit_unlock (cave_workspace_get_document (self->workspace), floor, area);
  else
    cave_edit_lock (cave_workspace_get_document (self->workspace), floor, area);

  cave_workspace_select (self->workspace, (CaveSelection){ NULL });
}

static void
unlock_all (gpointer owner)
{
  CaveLocksBar *self = owner;

  cave_edit_unlock (cave_workspace_get_document (self->workspace),
                    cave_workspace_get_floor (self->workspace),
                    (CaveArea){ 0, 0, CAVE_LONGEST_SIDE, CAVE_LONGEST_SIDE });
}

typedef struct
{
  CaveDungeon *dungeon;
  int number;
  CaveFloor *rerolled;
  GError *error;
} Reroll;

static gpointer
prepare_reroll (gpointer owner)
{
  CaveLocksBar *self = owner;
  Reroll job = { .number = cave_workspace_get_floor_number (self->workspace) };

  if (!can_reroll (cave_workspace_get_floor (self->workspace)))
    {
      refresh (self);
      return NULL;
    }

  job.dungeon = cave_record_copy (cave_workspace_get_dungeon (self->workspace));
  return g_memdup2 (&job, sizeof job);
}

static void
reroll (gpointer data)
{
  Reroll *job = data;

  job->rerolled = cave_reroll (job->dungeon, job->number, cave_run_random_seed (), &job->error);
}

static void
finish_reroll (gpointer owner, gpointer data)
{
  CaveLocksBar *self = owner;
  const Reroll *job = data;
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);

  if (job->rerolled == NULL)
    cave_show_error (self, _ ("Could Not Reroll the Floor"), job->error);
  else if (cave_workspace_get_stroke (self->workspace) != NULL ||
           cave_workspace_get_floor_number (self->workspace) != job->number ||
           cave_record_hash (floor) !=
             cave_record_hash (cave_dungeon_floor (job->dungeon, job->number)))
    cave_show_toast (self,
                     cave_toast_new (_ ("The floor changed meanwhile, so it was not rerolled")));
  else
    cave_edit_paint_generated (cave_workspace_get_document (self->workspace), floor, job->rerolled);

  refresh (self);
}

static void
free_reroll (gpointer data)
{
  Reroll *job = data;

  cave_record_free (job->dungeon);
  cave_record_free (job->rerolled);
  g_clear_error (&job->error);
  g_free (job);
}

static void
start_reroll (gpointer owner)
{
  CaveLocksBar *self = owner;

  cave_worker_request (self->reroller);
  refresh (self);
}

void
cave_locks_bar_bind (CaveLocksBar *self, CaveEditorActions *actions)
{
  static const CaveEditorAction table[] = {
    { "toggle-lock", can_lock, toggle_lock },
    { "unlock-all", cave_editor_is_painted, unlock_all },
    { "reroll", NULL, start_reroll },
  };
  static const CaveWork work = { prepare_reroll, reroll, finish_reroll, free_reroll };

  self->actions = actions;
  self->workspace = g_object_ref (cave_editor_actions_get_workspace (actions));
  self->reroller = cave_worker_new (&work, self, 0);
  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table), self);
  cave_workspace_follow (self->workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_CONTENTS, self,
                         G_CALLBACK (refresh));
}

static void
cave_locks_bar_unroot (GtkWidget *widget)
{
  g_clear_pointer (&CAVE_LOCKS_BAR (widget)->reroller, cave_worker_free);

  GTK_WIDGET_CLASS (cave_locks_bar_parent_class)->unroot (widget);
}

static void
cave_locks_bar_finalize (GObject *object)
{
  CaveLocksBar *self = CAVE_LOCKS_BAR (object);

  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_locks_bar_parent_class)->finalize (object);
}

static void
cave_locks_bar_class_init (CaveLocksBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_locks_bar_finalize;
  widget_class->unroot = cave_locks_bar_unroot;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("locks-bar"));
  gtk_widget_class_bind_template_child (widget_class, CaveLocksBar, label);
}

static void
cave_locks_bar_init (CaveLocksBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
