#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "edit/floors.h"

static void
go_back (CaveEditorView *self)
{
  cave_go (GTK_WIDGET (self), &(CaveDestination){ CAVE_PLACE_DUNGEONS, self->slot });
}

static void
playtest (CaveEditorView *self)
{
  cave_go (GTK_WIDGET (self), &(CaveDestination){ CAVE_PLACE_PLAYTEST });
}

static void
save (CaveEditorView *self)
{
  cave_editor_view_save (self);
}

static void
export_to (gpointer owner, const char *path)
{
  CaveEditorView *self = owner;
  g_autoptr (GError) error = NULL;

  if (cave_record_save (cave_document_get_dungeon (self->document), path, &error))
    cave_show_toast (self, cave_toast_new (_ ("A copy has been exported")));
  else
    cave_show_error (self, _ ("Could Not Export the Dungeon"), error);
}

static void
export_copy (CaveEditorView *self)
{
  cave_choose_export (self, cave_dungeon_title (cave_document_get_dungeon (self->document)->name),
                      export_to);
}

static void
undo (CaveEditorView *self)
{
  cave_workspace_undo (self->workspace);
}

static void
redo (CaveEditorView *self)
{
  cave_workspace_redo (self->workspace);
}

static void
add_painted_floor (CaveEditorView *self)
{
  cave_workspace_add_floor (self->workspace, cave_floor_new_room ());
}

static void
add_cave (CaveEditorView *self)
{
  cave_workspace_add_floor (self->workspace, cave_floor_new_generated (CAVE_GENERATOR_CAVE));
}

static void
add_rooms (CaveEditorView *self)
{
  cave_workspace_add_floor (self->workspace, cave_floor_new_generated (CAVE_GENERATOR_ROOMS));
}

static void
add_arena (CaveEditorView *self)
{
  cave_workspace_add_floor (self->workspace, cave_floor_new_generated (CAVE_GENERATOR_ARENA));
}

static void
add_side_floor (CaveEditorView *self)
{
  cave_workspace_add_floor (self->workspace, cave_floor_new_course ());
}

static void
add_ledges (CaveEditorView *self)
{
  cave_workspace_add_floor (self->workspace, cave_floor_new_generated (CAVE_GENERATOR_LEDGES));
}

static void
remove_floor (CaveEditorView *self)
{
  cave_document_remove (self->document, cave_document_get_dungeon (self->document), "floors",
                        cave_workspace_get_floor (self->workspace));
}

static void
remove_selection (CaveEditorView *self)
{
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);

  if (!cave_document_remove (self->document, floor, "objects",
                             cave_workspace_get_selection (self->workspace)))
    cave_document_remove (self->document, floor, "rooms",
                          cave_workspace_get_selected_room (self->workspace));
}

static void
show_another (CaveEditorView *self)
{
  cave_workspace_set_preview_seed (self->workspace,
                                   cave_workspace_get_preview_seed (self->workspace) + 1);
}

static void
turn_into_paint (CaveEditorView *self)
{
  const CaveFloor *preview = cave_workspace_get_preview (self->workspace);

  if (preview != NULL)
    cave_edit_paint_generated (self->document, cave_workspace_get_floor (self->workspace), preview);
}

static void
zoom_in (CaveEditorView *self)
{
  cave_canvas_zoom (self->canvas, 1);
}

static void
zoom_out (CaveEditorView *self)
{
  cave_canvas_zoom (self->canvas, -1);
}

static void
zoom_to_fit (CaveEditorView *self)
{
  cave_canvas_fit (self->canvas);
}

static const struct
{
  const char *name;
  void (*run) (CaveEditorView *self);
} actions[] = {
  { "editor.back", go_back },
  { "editor.playtest", playtest },
  { "editor.save", save },
  { "editor.export", export_copy },
  { "editor.undo", undo },
  { "editor.redo", redo },
  { "editor.add-painted-floor", add_painted_floor },
  { "editor.add-generated-floor", add_cave },
  { "editor.add-rooms-floor", add_rooms },
  { "editor.add-arena-floor", add_arena },
  { "editor.add-side-floor", add_side_floor },
  { "editor.add-ledges-floor", add_ledges },
  { "editor.remove-floor", remove_floor },
  { "editor.remove-object", remove_selection },
  { "editor.show-another", show_another },
  { "editor.turn-into-paint", turn_into_paint },
  { "editor.zoom-in", zoom_in },
  { "editor.zoom-out", zoom_out },
  { "editor.zoom-to-fit", zoom_to_fit },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CaveEditorView *self = CAVE_EDITOR_VIEW (widget);

  /* A shortcut can come in the middle of a stroke. */
  cave_editor_view_settle (self);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (name, actions[i].name))
      actions[i].run (self);
}

void
cave_editor_actions_install (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);
}

void
cave_editor_actions_update (CaveEditorView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint floors = cave_document_get_dungeon (self->document)->floors->len;
  const CaveGenerator *generator = cave_workspace_get_floor (self->workspace)->generator;

  gtk_widget_action_set_enabled (widget, "editor.undo", cave_document_can_undo (self->document));
  gtk_widget_action_set_enabled (widget, "editor.redo", cave_document_can_redo (self->document));

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_has_prefix (actions[i].name, "editor.add-"))
      gtk_widget_action_set_enabled (widget, actions[i].name, floors < CAVE_MOST_FLOORS);

  gtk_widget_action_set_enabled (widget, "editor.remove-floor", floors > 1);
  gtk_widget_action_set_enabled (widget, "editor.remove-object",
                                 cave_workspace_get_selection (self->workspace) != NULL ||
                                   cave_workspace_get_selected_room (self->workspace) != NULL);
  gtk_widget_action_set_enabled (widget, "editor.show-another",
                                 generator != NULL && !generator->seed.fixed);
  gtk_widget_action_set_enabled (widget, "editor.turn-into-paint",
                                 generator != NULL &&
                                   cave_workspace_get_preview (self->workspace) != NULL);
}
