#include "app/editor/problems-button.h"

#include <glib/gi18n.h>

#include "analyze/check.h"
#include "app/widgets.h"

#define SETTLE_MILLISECONDS 150
#define MOST_LISTED 100

struct _CaveProblemsButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  AdwButtonContent *summary;
  GtkListBox *list;

  CaveWorkspace *workspace;
  GPtrArray *problems, *warnings;
  GCancellable *check; /* The one under way. */
  guint settle_source;
};

G_DEFINE_FINAL_TYPE (CaveProblemsButton, cave_problems_button, ADW_TYPE_BIN)

static guint tile_chosen_signal;

static const char *
icon_for (gboolean is_error)
{
  return is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic";
}

static void
show_problems (CaveProblemsButton *self)
{
  guint count = self->problems->len;
  gboolean has_error = cave_problems_find (self->problems, CAVE_SEVERITY_ERROR) != NULL;
  g_autofree char *label = g_strdup_printf (ngettext ("%u Problem", "%u Problems", count), count);

  cave_list_box_clear (self->list);
  for (guint i = 0; i < MIN (count, MOST_LISTED); i++)
    {
      const CaveProblem *problem = self->problems->pdata[i];
      g_autofree char *description = cave_problem_describe (problem);
      GtkWidget *row = cave_plain_row_new (description, NULL);

      adw_action_row_set_icon_name (ADW_ACTION_ROW (row),
                                    icon_for (problem->severity >= CAVE_SEVERITY_ERROR));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), problem->floor > 0);
      gtk_list_box_append (self->list, row);
    }

  adw_button_content_set_label (self->summary, count > 0 ? label : _ ("No Problems"));
  adw_button_content_set_icon_name (self->summary,
                                    count > 0 ? icon_for (has_error) : "object-select-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ has_error ? "error" : NULL, NULL });
  gtk_widget_set_sensitive (GTK_WIDGET (self->button), count > 0);
}

/* A check is cancelled before the button goes, and then gives no result. */
static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  GPtrArray *problems = cave_check_dungeon_finish (result);
  CaveProblemsButton *self = data;

  if (problems == NULL)
    return;

  g_clear_pointer (&self->problems, g_ptr_array_unref);
  self->problems = problems;
  cave_check_add_warnings (problems, self->warnings);
  show_problems (self);
}

static void
start_check (gpointer data)
{
  CaveProblemsButton *self = data;
  const CaveDungeon *dungeon =
    cave_document_get_dungeon (cave_workspace_get_document (self->workspace));

  self->settle_source = 0;
  self->check = g_cancellable_new ();
  cave_check_dungeon_async (dungeon, self->check, on_checked, self);
}

static void
stop_checking (CaveProblemsButton *self)
{
  g_cancellable_cancel (self->check);
  g_clear_object (&self->check);
  g_clear_handle_id (&self->settle_source, g_source_remove);
}

static void
on_document_changed (CaveProblemsButton *self)
{
  stop_checking (self);
  self->settle_source = g_timeout_add_once (SETTLE_MILLISECONDS, start_check, self);
}

static void
on_row_activated (CaveProblemsButton *self, GtkListBoxRow *row)
{
  const CaveProblem *problem = self->problems->pdata[gtk_list_box_row_get_index (row)];

  gtk_menu_button_popdown (self->button);
  cave_workspace_go_to_floor (self->workspace, problem->floor);
  if (!cave_cell_equal (problem->cell, CAVE_NOWHERE))
    g_signal_emit (self, tile_chosen_signal, 0, problem->cell.x, problem->cell.y);
}

void
cave_problems_button_bind (CaveProblemsButton *self, CaveWorkspace *workspace, GPtrArray *warnings)
{
  self->warnings = g_ptr_array_ref (warnings);
  self->workspace = g_object_ref (workspace);
  cave_follow (cave_workspace_get_document (workspace), self, G_CALLBACK (on_document_changed));
}

static void
cave_problems_button_dispose (GObject *object)
{
  CaveProblemsButton *self = CAVE_PROBLEMS_BUTTON (object);

  stop_checking (self);
  g_clear_object (&self->workspace);
  g_clear_pointer (&self->warnings, g_ptr_array_unref);
  g_clear_pointer (&self->problems, g_ptr_array_unref);

  G_OBJECT_CLASS (cave_problems_button_parent_class)->dispose (object);
}

static void
cave_problems_button_class_init (CaveProblemsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_problems_button_dispose;
  tile_chosen_signal = g_signal_new ("tile-chosen", CAVE_TYPE_PROBLEMS_BUTTON, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("problems-button"));
  gtk_widget_class_bind_template_child (widget_class, CaveProblemsButton, button);
  gtk_widget_class_bind_template_child (widget_class, CaveProblemsButton, summary);
  gtk_widget_class_bind_template_child (widget_class, CaveProblemsButton, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
cave_problems_button_init (CaveProblemsButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
