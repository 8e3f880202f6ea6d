#include "app/editor/panels/undo-note.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "dungeon/parts/links.h"
#include "edit/undo/summary.h"

#define SECONDS_SHOWN 4

struct _CaveUndoNote
{
  AdwBin parent_instance;

  GtkLabel *label;
  CaveWorkspace *workspace;
  CaveCanvas *canvas;
  GtkWidget *undo;
  guint timer;
};

G_DEFINE_FINAL_TYPE (CaveUndoNote, cave_undo_note, ADW_TYPE_BIN)

static void
hide (CaveUndoNote *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
on_time_up (gpointer data)
{
  CaveUndoNote *self = data;

  self->timer = 0;
  hide (self);
  return G_SOURCE_REMOVE;
}

/* A form is shown only for what the canvas cannot show. */
static void
show_form (CaveUndoNote *self, const CaveStepSummary *step)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (step->shown == CAVE_SHOWN_IN_PART &&
      cave_floor_find_part (cave_workspace_get_floor (self->workspace), step->record, NULL))
    cave_workspace_select (self->workspace, cave_selection_of ((gpointer) step->record));

  if (step->shown == CAVE_SHOWN_IN_DEFINITION)
    gtk_widget_activate_action (widget, "editor.show-definition", "(ss)",
                                cave_sort_of (cave_definition_schema (step->record))->key,
                                cave_map_key (step->record));
  else if (step->shown != CAVE_SHOWN_ON_CANVAS)
    gtk_widget_activate_action (widget, "editor.show-page", "s",
                                step->shown == CAVE_SHOWN_IN_DUNGEON ? "dungeon" : "floor");
}

/* What has moved is marked at both ends, and the view goes to where it is now. */
static void
show_marks (CaveUndoNote *self, const CaveStepTally *before, const CaveStepTally *after)
{
  CaveArea bounds = after->marks->len > 0 ? after->bounds : before->bounds;

  g_array_append_vals (after->marks, before->marks->data, before->marks->len);
  if (after->marks->len > 0)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.leave-templates", NULL);

  cave_canvas_highlight (self->canvas, after->marks, bounds);
}

static void
undo_or_redo (gpointer owner, int is_undo)
{
  CaveUndoNote *self = owner;
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  g_autoptr (CaveStepSummary) before = cave_step_summary_new (document, is_undo);
  g_autoptr (CaveStepSummary) after = NULL;

  if (is_undo)
    cave_workspace_undo (self->workspace);
  else
    cave_workspace_redo (self->workspace);

  after = cave_step_summary_new (document, !is_undo);
  if (before == NULL || after == NULL)
    return;

  show_marks (self, &before->tally, &after->tally);
  show_form (self, after);

  hide (self);
  cave_label_printf (self->label, is_undo ? _ ("Undone: %s") : _ ("Redone: %s"), before->words);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  self->timer = g_timeout_add_seconds (SECONDS_SHOWN, on_time_up, self);
}

/* A stroke that is under way is ended first, and is then what is undone. */
static gboolean
can_undo (CaveWorkspace *workspace)
{
  return cave_document_can_undo (cave_workspace_get_document (workspace)) ||
         cave_workspace_get_stroke (workspace) != NULL;
}

static gboolean
can_redo (CaveWorkspace *workspace)
{
  return cave_document_can_redo (cave_workspace_get_document (workspace));
}

/* The words are found only when they are asked for, so that no edit pays for them. */
static gboolean
on_query_tooltip (GtkWidget *button, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip,
                  CaveUndoNote *self)
{
  g_autoptr (CaveStepSummary) step =
    cave_step_summary_new (cave_workspace_get_document (self->workspace), button == self->undo);
  g_autofree char *title = NULL, *text = NULL;

  g_object_get (button, "tooltip-text", &title, NULL);
  text = g_strjoin ("\n", title, step != NULL ? step->words : NULL, NULL);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

void
cave_undo_note_bind (CaveUndoNote *self, CaveEditorActions *actions, CaveCanvas *canvas,
                     GtkWidget *undo, GtkWidget *redo)
{
  static const CaveEditorAction table[] = {
    { "undo", can_undo, NULL, undo_or_redo, TRUE },
    { "redo", can_redo, NULL, undo_or_redo, FALSE },
  };

  self->workspace = g_object_ref (cave_editor_actions_get_workspace (actions));
  self->canvas = canvas;
  self->undo = undo;
  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table), self);
  cave_workspace_follow (self->workspace, CAVE_CHANGE_DUNGEON | CAVE_CHANGE_STROKE, self,
                         G_CALLBACK (hide));
  g_signal_connect_object (undo, "query-tooltip", G_CALLBACK (on_query_tooltip), self,
                           G_CONNECT_DEFAULT);
  g_signal_connect_object (redo, "query-tooltip", G_CALLBACK (on_query_tooltip), self,
                           G_CONNECT_DEFAULT);
}

static void
cave_undo_note_dispose (GObject *object)
{
  CaveUndoNote *self = CAVE_UNDO_NOTE (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_undo_note_parent_class)->dispose (object);
}

static void
cave_undo_note_class_init (CaveUndoNoteClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = cave_undo_note_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
cave_undo_note_init (CaveUndoNote *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
  gtk_widget_add_css_class (GTK_WIDGET (self), "undo-note");
}
