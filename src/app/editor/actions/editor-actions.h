/* The actions "editor.*" of one editor. Each of its jobs adds its own, and this enables them as the
 * workspace allows. */
#pragma once

#include <gtk/gtk.h>

#include "edit/workspace.h"

#define CAVE_TYPE_EDITOR_ACTIONS (cave_editor_actions_get_type ())
G_DECLARE_FINAL_TYPE (CaveEditorActions, cave_editor_actions, CAVE, EDITOR_ACTIONS,
                      GSimpleActionGroup)

typedef struct
{
  const char *name; /* Without "editor.". */
  /* NULL if it always is, or if its owner says when. */
  gboolean (*is_possible) (CaveWorkspace *workspace);
  /* One of these two. */
  void (*run) (gpointer owner);
  void (*run_with) (gpointer owner, int amount);
  int amount;
  /* It waits until the floor's preview is up to date, and is dropped if another floor comes first.
   */
  gboolean needs_preview;
} CaveEditorAction;

/* Gives the editor's view an empty group. Transfer none: the view keeps it. */
CaveEditorActions *cave_editor_actions_attach (GtkWidget *view, CaveWorkspace *workspace);
/* For the callback of a dialog, which is given only the view. */
CaveWorkspace *cave_editor_workspace_of (gpointer view);

GtkWidget *cave_editor_actions_get_view (CaveEditorActions *self);
CaveWorkspace *cave_editor_actions_get_workspace (CaveEditorActions *self);

/* The table is static, and the owner lasts until the view leaves the window. Each action settles
 * first. One that must not, or that takes a parameter, is added as to any GActionMap. */
void cave_editor_actions_add (CaveEditorActions *self, const CaveEditorAction *table, guint count,
                              gpointer owner);
void cave_editor_actions_set_enabled (CaveEditorActions *self, const char *name, gboolean enabled);

/* Takes in a number that is still being typed, and ends a stroke. */
void cave_editor_actions_settle (CaveEditorActions *self);

/* Conditions that several jobs have. */
gboolean cave_editor_is_painted (CaveWorkspace *workspace);
gboolean cave_editor_has_area (CaveWorkspace *workspace);
gboolean cave_editor_shows_a_floor (CaveWorkspace *workspace);
