#include "app/editor/templates/template-actions.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/toasts.h"
#include "base/text.h"
#include "edit/selection.h"
#include "edit/templates/capture.h"
#include "edit/templates/templates.h"

/* The view keeps a new template while its name is asked for. */
#define UNNAMED "unnamed-template"

static gboolean
is_open (CaveWorkspace *workspace)
{
  return cave_workspace_get_template (workspace) != NULL;
}

void
cave_show_template (gpointer widget, const CaveTemplate *template)
{
  gtk_widget_activate_action (widget, "editor.show-template", "(sii)", template->name,
                              CAVE_NOWHERE.x, CAVE_NOWHERE.y);
}

void
cave_pass_on_escape (GtkWidget *entry)
{
  if (*gtk_editable_get_text (GTK_EDITABLE (entry)) != '\0')
    gtk_editable_set_text (GTK_EDITABLE (entry), "");
  else
    gtk_widget_activate_action (entry, "editor.escape", NULL);
}

static void
ask_name (gpointer view, const char *heading, const char *body, const char *label, const char *name,
          CaveAnswerFunc func)
{
  cave_ask (
    view,
    &(CaveQuestion){
      heading, body, { { "name", label, ADW_RESPONSE_SUGGESTED } }, name, CAVE_LONGEST_NAME },
    func);
}

static void
add_template (gpointer view, CaveTemplate *template, const char *name)
{
  g_autoptr (GError) error = NULL;

  if (cave_edit_add_template (cave_workspace_get_document (cave_editor_workspace_of (view)),
                              template, name, &error))
    cave_show_template (view, template);
  else
    cave_show_toast (view, cave_toast_new ("%s", error->message));
}

static void
on_named (gpointer view, const char *answer, const char *name)
{
  CaveTemplate *template = g_object_steal_data (view, UNNAMED);

  if (template != NULL)
    add_template (view, template, name);
}

static void
offer_template (gpointer view, const char *heading, CaveTemplate *template)
{
  g_autofree char *name = cave_offer_template_name (
    cave_workspace_get_dungeon (cave_editor_workspace_of (view)), _ ("room"));
  g_autofree char *body = g_strdup_printf (
    _ ("Generators ask for it by its name or by a tag. It starts with the tag “%s”."),
    template->tags->at[0]);

  g_object_set_data_full (view, UNNAMED, template, cave_record_free);
  ask_name (view, heading, body, _ ("_Add"), name, on_named);
}

static void
add_blank (gpointer view, int seen_from)
{
  offer_template (view, _ ("New Template"), cave_template_new_blank ((CaveView) seen_from));
}

/* An object that is selected is not what is meant. */
static void
save_selection (gpointer view)
{
  CaveWorkspace *workspace = cave_editor_workspace_of (view);
  const CaveFloor *floor = cave_workspace_get_floor (workspace);
  gboolean has_area =
    cave_editor_has_area (workspace) && cave_workspace_get_selection (workspace)->object == NULL;
  g_autoptr (GError) error = NULL;
  CaveTemplate *template = cave_template_capture (
    floor, has_area ? cave_selection_area (workspace) : cave_grid_area (floor->tiles), &error);

  if (template != NULL)
    offer_template (view, _ ("Save as Template"), template);
  else
    cave_show_toast (view, cave_toast_new ("%s", error->message));
}

static void
duplicate_template (gpointer view)
{
  const CaveTemplate *template = cave_workspace_get_template (cave_editor_workspace_of (view));
  g_autofree char *name = cave_offer_template_name (
    cave_workspace_get_dungeon (cave_editor_workspace_of (view)), cave_map_spelling (template));

  add_template (view, cave_record_copy (template), name);
}

static void
on_renamed (gpointer view, const char *answer, const char *name)
{
  CaveWorkspace *workspace = cave_editor_workspace_of (view);
  g_autoptr (GError) error = NULL;

  if (is_open (workspace) &&
      !cave_edit_rename_template (cave_workspace_get_document (workspace),
                                  cave_workspace_get_template (workspace), name, &error))
    cave_show_toast (view, cave_toast_new ("%s", error->message));
}

static void
rename_template (gpointer view)
{
  ask_name (view, _ ("Rename Template"), NULL, _ ("_Rename"),
            cave_map_spelling (cave_workspace_get_template (cave_editor_workspace_of (view))),
            on_renamed);
}

static void
remove_template (gpointer view)
{
  CaveWorkspace *workspace = cave_editor_workspace_of (view);
  const CaveTemplate *template = cave_workspace_get_template (workspace);

  cave_show_toast (view, cave_toast_new (_ ("“%s” deleted. Undo brings it back"),
                                         cave_one_line (cave_map_spelling (template))));
  cave_document_remove (cave_workspace_get_document (workspace),
                        cave_workspace_get_dungeon (workspace), "templates", template);
  gtk_widget_activate_action (view, "editor.templates", NULL);
}

void
cave_template_actions_add (CaveEditorActions *actions)
{
  static const CaveEditorAction table[] = {
    { "add-template", NULL, NULL, add_blank, CAVE_VIEW_TOP_DOWN },
    { "add-side-template", NULL, NULL, add_blank, CAVE_VIEW_SIDE },
    { "save-as-template", cave_editor_is_painted, save_selection },
    { "duplicate-template", is_open, duplicate_template },
    { "rename-template", is_open, rename_template },
    { "remove-template", is_open, remove_template },
  };

  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table),
                           cave_editor_actions_get_view (actions));
}
