/* Taking up a tool, and letting go of what is in hand. */
#include "app/editor/editor-view-private.h"

#include "app/forms/inputs.h"

void
cave_editor_take_tool (CaveEditorView *self, CaveToolType type)
{
  CaveTool tool = *cave_workspace_get_tool (self->workspace);

  tool.type = type;
  cave_workspace_set_tool (self->workspace, tool);
}

void
cave_editor_choose_tool (CaveEditorView *self, const char *name)
{
  cave_editor_view_settle (self);
  cave_editor_focus_canvas (self);

  /* The other two need something in hand. */
  for (CaveToolType type = 0; type < CAVE_N_TOOLS; type++)
    if (g_str_equal (cave_tool_names[type], name) && type != CAVE_TOOL_PLACE &&
        type != CAVE_TOOL_STAMP)
      cave_editor_take_tool (self, type);
}

void
cave_editor_resize_brush (CaveEditorView *self, int by)
{
  CaveTool tool = *cave_workspace_get_tool (self->workspace);

  tool.size = CLAMP (tool.size + by, 1, CAVE_LARGEST_BRUSH);
  cave_workspace_set_tool (self->workspace, tool);
}

/* Drops a number that is being typed or a stroke, or else the stamp, or else the selection. */
void
cave_editor_escape (CaveEditorView *self)
{
  GtkSpinButton *spinner = cave_find_focused_spinner (GTK_WIDGET (self));

  cave_editor_give_up_watching (self);
  if (spinner != NULL)
    gtk_spin_button_set_value (spinner, gtk_spin_button_get_value (spinner));
  else if (cave_workspace_get_stroke (self->workspace) != NULL)
    cave_workspace_cancel (self->workspace);
  else if (gtk_toggle_button_get_active (self->gallery_toggle))
    gtk_toggle_button_set_active (self->gallery_toggle, FALSE);
  else if (cave_workspace_get_tool (self->workspace)->type == CAVE_TOOL_STAMP)
    cave_editor_take_tool (self, CAVE_TOOL_SELECT);
  else if (gtk_widget_is_focus (GTK_WIDGET (self->canvas)))
    cave_workspace_select (self->workspace, (CaveSelection){ NULL });

  cave_editor_focus_canvas (self);
}
