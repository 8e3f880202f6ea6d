#include "app/editor/actions/editor-actions.h"

#include "app/common/next-frame.h"
#include "app/forms/inputs.h"
#include "edit/selection.h"

#define ACTIONS_KEY "editor-actions"

typedef struct
{
  CaveEditorActions *group;
  const CaveEditorAction *action;
  gpointer owner;
} Entry;

struct _CaveEditorActions
{
  GSimpleActionGroup parent_instance;

  GtkWidget *view;
  CaveWorkspace *workspace;
  GPtrArray *entries;
  const Entry *waiting; /* For the preview; may be NULL. */
};

G_DEFINE_FINAL_TYPE (CaveEditorActions, cave_editor_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static void
run (const Entry *entry)
{
  if (entry->action->run != NULL)
    entry->action->run (entry->owner);
  else
    entry->action->run_with (entry->owner, entry->action->amount);
}

static void
run_if_previewed (CaveEditorActions *self)
{
  if (self->waiting != NULL && cave_workspace_preview_is_current (self->workspace))
    run (g_steal_pointer (&self->waiting));
}

/* Not at once, since this may be the middle of another edit. */
static void
check_waiting (CaveEditorActions *self)
{
  if (self->waiting != NULL)
    cave_call_next_frame (self->view, G_CALLBACK (run_if_previewed), self);
}

static void
drop_waiting (CaveEditorActions *self)
{
  self->waiting = NULL;
}

static gboolean
is_possible (const Entry *entry)
{
  return entry->action->is_possible == NULL || entry->action->is_possible (entry->group->workspace);
}

static void
on_activate (const Entry *entry)
{
  /* A shortcut can come in the middle of a stroke, whose end may rule the action out. */
  cave_editor_actions_settle (entry->group);
  if (!is_possible (entry))
    return;

  if (entry->action->needs_preview)
    {
      entry->group->waiting = entry;
      run_if_previewed (entry->group);
    }
  else
    run (entry);
}

static void
enable_possible (CaveEditorActions *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = self->entries->pdata[i];

      if (entry->action->is_possible != NULL)
        cave_editor_actions_set_enabled (self, entry->action->name, is_possible (entry));
    }
}

void
cave_editor_actions_add (CaveEditorActions *self, const CaveEditorAction *table, guint count,
                         gpointer owner)
{
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (table[i].name, NULL);
      Entry *entry = g_memdup2 (&(Entry){ self, &table[i], owner }, sizeof (Entry));

      g_ptr_array_add (self->entries, entry);
      g_simple_action_set_enabled (action, is_possible (entry));
      g_signal_connect_swapped (action, "activate", G_CALLBACK (on_activate), entry);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

void
cave_editor_actions_set_enabled (CaveEditorActions *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
    G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

void
cave_editor_actions_settle (CaveEditorActions *self)
{
  GtkSpinButton *spinner = cave_find_focused_spinner (self->view);

  cave_workspace_release (self->workspace);
  if (spinner != NULL)
    gtk_spin_button_update (spinner);
}

GtkWidget *
cave_editor_actions_get_view (CaveEditorActions *self)
{
  return self->view;
}

CaveWorkspace *
cave_editor_actions_get_workspace (CaveEditorActions *self)
{
  return self->workspace;
}

gboolean
cave_editor_is_painted (CaveWorkspace *workspace)
{
  return cave_workspace_get_floor (workspace)->tiles != NULL;
}

gboolean
cave_editor_has_area (CaveWorkspace *workspace)
{
  return !cave_area_is_empty (cave_selection_area (workspace));
}

gboolean
cave_editor_shows_a_floor (CaveWorkspace *workspace)
{
  return cave_workspace_get_template (workspace) == NULL;
}

static void
cave_editor_actions_finalize (GObject *object)
{
  CaveEditorActions *self = CAVE_EDITOR_ACTIONS (object);

  g_ptr_array_unref (self->entries);
  g_object_unref (self->workspace);

  G_OBJECT_CLASS (cave_editor_actions_parent_class)->finalize (object);
}

static void
cave_editor_actions_class_init (CaveEditorActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_editor_actions_finalize;
}

static void
cave_editor_actions_init (CaveEditorActions *self)
{
  self->entries = g_ptr_array_new_with_free_func (g_free);
}

CaveEditorActions *
cave_editor_actions_attach (GtkWidget *view, CaveWorkspace *workspace)
{
  CaveEditorActions *self = g_object_new (CAVE_TYPE_EDITOR_ACTIONS, NULL);

  self->view = view;
  self->workspace = g_object_ref (workspace);
  g_object_set_data_full (G_OBJECT (view), ACTIONS_KEY, self, g_object_unref);
  gtk_widget_insert_action_group (view, "editor", G_ACTION_GROUP (self));

  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR, self, G_CALLBACK (drop_waiting));
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_SETTINGS | CAVE_CHANGE_DEFINITIONS | CAVE_CHANGE_PREVIEW, self,
                         G_CALLBACK (check_waiting));
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_FLOORS | CAVE_CHANGE_SETTINGS |
                           CAVE_CHANGE_CONTENTS | CAVE_CHANGE_STROKE | CAVE_CHANGE_SELECTION |
                           CAVE_CHANGE_TOOL | CAVE_CHANGE_HISTORY | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (enable_possible));
  return self;
}

CaveWorkspace *
cave_editor_workspace_of (gpointer view)
{
  return CAVE_EDITOR_ACTIONS (g_object_get_data (view, ACTIONS_KEY))->workspace;
}
