/* Which of the editor's pages and panels show, and the actions that lead to a place in them. */
#include "app/editor/editor-view-private.h"

#include "app/common/widgets.h"
#include "app/editor/actions/edit-actions.h"
#include "app/forms/inputs.h"

/* Placing selects too, but leaves the page alone: the designer may be trying out a kind. */
static void
show_settings_of_selection (CaveEditorView *self)
{
  const CaveSelection *selection = cave_workspace_get_selection (self->workspace);
  gconstpointer selected = selection->in_flow != NULL ? selection->in_flow
                           : selection->group != NULL ? (gconstpointer) selection->group
                                                      : cave_selection_part (selection);

  if (selected != NULL && selected != self->selected)
    {
      cave_floor_panel_reveal_selection (self->floor_panel);
      if (cave_workspace_get_tool (self->workspace)->type != CAVE_TOOL_PLACE)
        gtk_stack_set_visible_child_name (self->panels, "floor");
    }

  self->selected = selected;
}

/* GTK would pass the focus to the new page's first field, which would then take the tools' keys. */
static void
on_page_changed (CaveEditorView *self)
{
  cave_give_up_focus (GTK_WIDGET (self->panels));
}

static gboolean
shows_templates (CaveEditorView *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->templates_page);
}

/* The page of templates hides all that is about one floor. A flow's graph hides the tools. */
static void
lay_out (CaveEditorView *self)
{
  const CaveGenerator *generator = cave_workspace_get_floor (self->workspace)->generator;
  gboolean shows_floor = !shows_templates (self);
  gboolean shows_graph = generator != NULL && generator->type == CAVE_GENERATOR_FLOW &&
                         gtk_toggle_button_get_active (self->graph_toggle);

  if (!shows_graph)
    cave_give_up_focus (GTK_WIDGET (self->flow_pane));

  gtk_widget_set_visible (GTK_WIDGET (self->flow_pane), shows_graph);
  if (shows_graph && gtk_widget_is_focus (GTK_WIDGET (self->canvas)))
    gtk_widget_grab_focus (GTK_WIDGET (self->flow_pane));

  gtk_widget_set_visible (GTK_WIDGET (self->palette), shows_floor && !shows_graph);
  gtk_widget_set_visible (self->tool_row, shows_floor && !shows_graph);
  gtk_widget_set_visible (self->bars, shows_floor);
  gtk_widget_set_visible (self->settings, gtk_toggle_button_get_active (self->sidebar_toggle));
  gtk_widget_set_visible (self->side_box,
                          shows_floor && (gtk_toggle_button_get_active (self->sidebar_toggle) ||
                                          gtk_toggle_button_get_active (self->report_toggle)));
  gtk_widget_set_opacity (GTK_WIDGET (self->status), shows_floor);
}

static void
turn_page (gpointer owner, int to_templates)
{
  CaveEditorView *self = owner;

  if (to_templates == shows_templates (self))
    return;

  gtk_stack_set_visible_child_name (self->pages, to_templates ? "templates" : "floor");
  gtk_widget_grab_focus (GTK_WIDGET (self));
  lay_out (self);
  if (to_templates)
    cave_workspace_select (self->workspace, (CaveSelection){ NULL });
}

/* Nothing is edited out of sight. */
static void
leave_templates_for_selection (CaveEditorView *self)
{
  if (cave_editor_has_area (self->workspace) ||
      cave_workspace_get_selection (self->workspace)->group != NULL)
    turn_page (self, FALSE);
}

static void
leave_templates (CaveEditorView *self)
{
  turn_page (self, FALSE);
}

static void
on_graph_toggled (CaveEditorView *self)
{
  cave_workspace_hide_flows (self->workspace, !gtk_toggle_button_get_active (self->graph_toggle));
  lay_out (self);
}

static void
on_gallery_toggled (CaveEditorView *self)
{
  gtk_stack_set_visible_child_name (
    self->middle, gtk_toggle_button_get_active (self->gallery_toggle) ? "gallery" : "canvas");
}

static void
on_report_toggled (CaveEditorView *self)
{
  gboolean shows = gtk_toggle_button_get_active (self->report_toggle);
  int played, all;

  cave_give_up_focus (GTK_WIDGET (self->report));
  gtk_widget_set_visible (GTK_WIDGET (self->report), shows);
  gtk_toggle_button_set_active (self->graph_toggle, !shows);
  lay_out (self);
  if (!shows)
    return;

  leave_templates (self);
  if (!cave_playtester_get_progress (self->playtester, &played, &all) &&
      cave_playtester_get_finished (self->playtester, 0) == NULL)
    cave_report_panel_start (self->report);
}

static void
run_report (gpointer owner)
{
  CaveEditorView *self = owner;

  /* So that the bot plays every flow, and its map has room. */
  gtk_toggle_button_set_active (self->graph_toggle, FALSE);
  cave_report_panel_start (self->report);
  gtk_toggle_button_set_active (self->report_toggle, TRUE);
}

static void
focus_canvas (gpointer view)
{
  gtk_widget_grab_focus (view);
}

/* With CAVE_NOWHERE, only the floor. */
static void
reveal_tile (CaveEditorView *self, CaveCell cell)
{
  leave_templates (self);
  gtk_stack_set_visible_child_name (self->panels, "floor");
  focus_canvas (self);
  if (cave_cell_equal (cell, CAVE_NOWHERE))
    return;

  cave_workspace_select (self->workspace, (CaveSelection){ cave_floor_object_at (
                                            cave_workspace_get_floor (self->workspace), cell) });
  cave_canvas_reveal (self->canvas, cell);
}

static void
on_show_tile (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  CaveEditorView *self = owner;
  CaveCell cell;
  int number;

  g_variant_get (parameter, "(iii)", &number, &cell.x, &cell.y);
  cave_editor_actions_settle (self->actions);
  cave_workspace_go_to_floor (self->workspace, number);
  reveal_tile (self, cell);
}

static void
on_show_template (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  CaveEditorView *self = owner;
  const CaveTemplate *template;
  const char *name;
  CaveCell cell;

  g_variant_get (parameter, "(&sii)", &name, &cell.x, &cell.y);
  template =
    cave_map_find (cave_workspace_get_dungeon (self->workspace)->templates, g_intern_string (name));
  if (template == NULL)
    return;

  cave_editor_actions_settle (self->actions);
  cave_workspace_open_template (self->workspace, template);
  cave_floor_panel_reveal_selection (self->floor_panel);
  reveal_tile (self, cell);
}

/* By its index among the present floor's objects and rooms. */
static void
on_show_part (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  CaveEditorView *self = owner;
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  guint index = g_variant_get_uint32 (parameter);
  gpointer part;

  cave_editor_actions_settle (self->actions);
  if (index >= cave_floor_count_parts (floor))
    return;

  part = cave_floor_part (floor, index);
  focus_canvas (self);
  cave_workspace_select (self->workspace, cave_selection_of (part));
  cave_canvas_reveal (self->canvas, cave_area_corner (cave_part_area (part)));
}

static GtkWidget *
find_page (GtkWidget *widget, const char *name)
{
  GtkWidget *page =
    GTK_IS_STACK (widget) ? gtk_stack_get_child_by_name (GTK_STACK (widget), name) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && page == NULL;
       child = gtk_widget_get_next_sibling (child))
    page = find_page (child, name);

  return page;
}

CaveDefinitionPage *
cave_editor_pages_find (CaveEditorView *self, const char *key)
{
  GtkWidget *page = find_page (GTK_WIDGET (self->panels), key);

  return CAVE_IS_DEFINITION_PAGE (page) ? CAVE_DEFINITION_PAGE (page) : NULL;
}

/* Turns each stack of the sidebar that the page lies in. */
static void
reveal_page (CaveEditorView *self, GtkWidget *page)
{
  leave_templates (self);
  gtk_toggle_button_set_active (self->sidebar_toggle, TRUE);
  for (; page != GTK_WIDGET (self->panels); page = gtk_widget_get_parent (page))
    if (GTK_IS_STACK (gtk_widget_get_parent (page)))
      gtk_stack_set_visible_child (GTK_STACK (gtk_widget_get_parent (page)), page);
}

/* The dungeon's page opens at its details. */
static void
on_show_page (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  CaveEditorView *self = owner;
  const char *name = g_variant_get_string (parameter, NULL);
  GtkWidget *page =
    find_page (GTK_WIDGET (self->panels), g_str_equal (name, "dungeon") ? "details" : name);

  if (page != NULL)
    reveal_page (self, page);
}

static void
on_show_definition (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  CaveEditorView *self = owner;
  const char *key, *name;
  CaveDefinitionPage *page;

  g_variant_get (parameter, "(&s&s)", &key, &name);
  page = cave_editor_pages_find (self, key);
  if (page == NULL)
    return;

  cave_editor_actions_settle (self->actions);
  reveal_page (self, GTK_WIDGET (page));
  cave_definition_page_choose (page, g_intern_string (name));
}

/* Drops a number that is being typed or a stroke, or else the stamp, or else the selection. */
static void
on_escape (GSimpleAction *action, GVariant *parameter, gpointer owner)
{
  CaveEditorView *self = owner;
  GtkSpinButton *spinner = cave_find_focused_spinner (GTK_WIDGET (self));

  cave_play_watcher_cancel (self->watcher);
  cave_play_watcher_cancel (self->scout_watcher);
  if (spinner != NULL)
    gtk_spin_button_set_value (spinner, gtk_spin_button_get_value (spinner));
  else if (shows_templates (self))
    turn_page (self, cave_templates_page_go_back (self->templates_page));
  else if (cave_workspace_get_stroke (self->workspace) != NULL)
    cave_workspace_cancel (self->workspace);
  else if (gtk_toggle_button_get_active (self->gallery_toggle))
    gtk_toggle_button_set_active (self->gallery_toggle, FALSE);
  else if (cave_workspace_get_tool (self->workspace)->type == CAVE_TOOL_STAMP)
    cave_editor_take_tool (self->workspace, CAVE_TOOL_SELECT);
  else if (gtk_widget_is_focus (GTK_WIDGET (self->canvas)) ||
           gtk_widget_get_focus_child (GTK_WIDGET (self->flow_pane)) != NULL)
    cave_workspace_select (self->workspace, (CaveSelection){ NULL });

  focus_canvas (self);
}

gboolean
cave_editor_pages_grab_focus (GtkWidget *widget)
{
  CaveEditorView *self = CAVE_EDITOR_VIEW (widget);

  if (shows_templates (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->templates_page));
  if (self->workspace != NULL && cave_workspace_get_flow (self->workspace) != NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (self->flow_pane));

  return gtk_widget_grab_focus (gtk_toggle_button_get_active (self->gallery_toggle)
                                  ? GTK_WIDGET (self->gallery_toggle)
                                  : GTK_WIDGET (self->canvas));
}

static void
on_seed_chosen (CaveEditorView *self)
{
  gtk_toggle_button_set_active (self->gallery_toggle, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
follow_widgets (CaveEditorView *self)
{
  self->gallery_toggle = cave_generator_bar_get_gallery_toggle (self->generator_bar);
  g_signal_connect_object (self->gallery_toggle, "toggled", G_CALLBACK (on_gallery_toggled), self,
                           G_CONNECT_SWAPPED);
  self->graph_toggle = cave_generator_bar_get_graph_toggle (self->generator_bar);
  g_signal_connect_object (self->graph_toggle, "toggled", G_CALLBACK (on_graph_toggled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->sidebar_toggle, "toggled", G_CALLBACK (lay_out), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->panels, "notify::visible-child", G_CALLBACK (on_page_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->gear, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->about, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->report_toggle, "toggled", G_CALLBACK (on_report_toggled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->gallery, "chosen", G_CALLBACK (on_seed_chosen), self,
                           G_CONNECT_SWAPPED);
}

void
cave_editor_pages_attach (CaveEditorView *self)
{
  static const CaveEditorAction table[] = {
    { "report", NULL, run_report },
    { "focus-canvas", NULL, focus_canvas },
    { "templates", NULL, NULL, turn_page, TRUE },
    { "leave-templates", NULL, NULL, turn_page, FALSE },
  };
  static const GActionEntry entries[] = {
    { "escape", on_escape },
    { "show-tile", on_show_tile, "(iii)" },
    { "show-template", on_show_template, "(sii)" },
    { "show-part", on_show_part, "u" },
    { "show-page", on_show_page, "s" },
    { "show-definition", on_show_definition, "(ss)" },
  };
  CaveWorkspace *workspace = self->workspace;

  cave_editor_actions_add (self->actions, table, G_N_ELEMENTS (table), self);
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  follow_widgets (self);
  cave_workspace_follow (workspace, CAVE_CHANGE_SELECTION, self,
                         G_CALLBACK (show_settings_of_selection));
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR, self, G_CALLBACK (leave_templates));
  cave_workspace_follow (workspace, CAVE_CHANGE_SELECTION, self,
                         G_CALLBACK (leave_templates_for_selection));
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS, self,
                         G_CALLBACK (lay_out));
}
