/* What is in view: the zoom, the grid, and the tile, table or kind that a link leads to. */
#include "app/editor/editor-view-private.h"

void
cave_editor_zoom (CaveEditorView *self, int steps)
{
  cave_canvas_zoom (self->canvas, steps);
}

void
cave_editor_zoom_to_fit (CaveEditorView *self)
{
  cave_canvas_fit (self->canvas);
}

void
cave_editor_toggle_grid (CaveEditorView *self)
{
  gboolean shows;

  g_object_get (self->canvas, "shows-grid", &shows, NULL);
  g_object_set (self->canvas, "shows-grid", !shows, NULL);
}

void
cave_editor_focus_canvas (CaveEditorView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
cave_editor_show_tile (CaveEditorView *self, int number, CaveCell cell)
{
  cave_editor_view_settle (self);
  cave_workspace_go_to_floor (self->workspace, number);
  gtk_stack_set_visible_child_name (self->panels, "floor");
  cave_editor_focus_canvas (self);
  if (cave_cell_equal (cell, CAVE_NOWHERE))
    return;

  cave_workspace_select (self->workspace, (CaveSelection){ cave_floor_object_at (
                                            cave_workspace_get_floor (self->workspace), cell) });
  cave_canvas_reveal (self->canvas, cell);
}

void
cave_editor_show_definition (CaveEditorView *self, gboolean is_table, const char *name)
{
  cave_editor_view_settle (self);
  gtk_toggle_button_set_active (self->sidebar_toggle, TRUE);
  gtk_toggle_button_set_active (self->report_toggle, FALSE);
  gtk_stack_set_visible_child_name (self->panels, is_table ? "loot" : "enemies");
  cave_definition_page_choose (is_table ? self->loot_page : self->kinds_page, name);
}
