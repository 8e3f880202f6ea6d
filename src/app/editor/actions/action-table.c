/* The editor's actions, their keys, and when each can be used. */
#include "app/editor/editor-view-private.h"

#include "app/common/widgets.h"
#include "edit/selection.h"

typedef struct
{
  const char *name, *keys;
  gboolean (*is_possible) (CaveEditorView *self); /* NULL if something else decides, or nothing. */
  /* One of these two. */
  void (*run) (CaveEditorView *self);
  void (*run_with) (CaveEditorView *self, int amount);
  int amount;
} Action;

static void
go_back (CaveEditorView *self)
{
  cave_go (GTK_WIDGET (self), &(CaveDestination){ CAVE_PLACE_DUNGEONS, self->slot });
}

/* A stroke that is under way is ended first, and is then what is undone. */
static gboolean
can_undo (CaveEditorView *self)
{
  return cave_document_can_undo (self->document) ||
         cave_workspace_get_stroke (self->workspace) != NULL;
}

static gboolean
can_redo (CaveEditorView *self)
{
  return cave_document_can_redo (self->document);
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

static int
count_floors (CaveEditorView *self)
{
  return (int) cave_document_get_dungeon (self->document)->floors->len;
}

static gboolean
has_room (CaveEditorView *self)
{
  return count_floors (self) < CAVE_MOST_FLOORS;
}

static gboolean
has_others (CaveEditorView *self)
{
  return count_floors (self) > 1;
}

static gboolean
has_earlier (CaveEditorView *self)
{
  return cave_workspace_get_floor_number (self->workspace) > 1;
}

static gboolean
has_later (CaveEditorView *self)
{
  return cave_workspace_get_floor_number (self->workspace) < count_floors (self);
}

static gboolean
is_painted (CaveEditorView *self)
{
  return cave_workspace_get_floor (self->workspace)->tiles != NULL;
}

static gboolean
has_area (CaveEditorView *self)
{
  return !cave_area_is_empty (cave_selection_area (self->workspace));
}

/* Even what is outside the floor can be deleted. */
static gboolean
has_selection (CaveEditorView *self)
{
  const CaveSelection *selection = cave_workspace_get_selection (self->workspace);

  return selection->object != NULL || selection->room != NULL || has_area (self);
}

static gboolean
can_turn (CaveEditorView *self)
{
  return has_area (self) || cave_workspace_get_tool (self->workspace)->type == CAVE_TOOL_STAMP;
}

static const Action actions[] = {
  { "editor.back", "<Alt>Left", NULL, go_back },
  { "editor.playtest", "F5", NULL, cave_editor_playtest },
  { "editor.playtest-from-cursor", "<Shift>F5", NULL, cave_editor_playtest_from_cursor },
  { "editor.report", "F6", NULL, cave_editor_run_report },
  { "editor.hide-trail", NULL, NULL, cave_editor_hide_trail },
  { "editor.save", "<Control>s", NULL, cave_editor_save },
  { "editor.save-as", "<Control><Shift>s", NULL, cave_editor_save_as },
  { "editor.export", NULL, NULL, cave_editor_export_copy },
  { "editor.export-picture", "<Control>e", NULL, cave_editor_export_picture },
  { "editor.export-tiled", NULL, NULL, cave_editor_export_map },
  { "editor.import-tiled", NULL, has_room, cave_editor_import_map },
  { "editor.undo", "<Control>z", can_undo, undo },
  { "editor.redo", "<Control><Shift>z|<Control>y", can_redo, redo },

  { "editor.add-painted-floor", NULL, has_room, NULL, cave_editor_add_painted, CAVE_VIEW_TOP_DOWN },
  { "editor.add-side-floor", NULL, has_room, NULL, cave_editor_add_painted, CAVE_VIEW_SIDE },
  { "editor.add-generated-floor", NULL, has_room, NULL, cave_editor_add_generated,
    CAVE_GENERATOR_CAVE },
  { "editor.add-rooms-floor", NULL, has_room, NULL, cave_editor_add_generated,
    CAVE_GENERATOR_ROOMS },
  { "editor.add-arena-floor", NULL, has_room, NULL, cave_editor_add_generated,
    CAVE_GENERATOR_ARENA },
  { "editor.add-ledges-floor", NULL, has_room, NULL, cave_editor_add_generated,
    CAVE_GENERATOR_LEDGES },
  { "editor.duplicate-floor", "<Control>d", has_room, cave_editor_duplicate_floor },
  { "editor.remove-floor", NULL, has_others, cave_editor_remove_floor },
  { "editor.move-floor-earlier", "<Shift>Page_Up", has_earlier, NULL, cave_editor_move_floor, -1 },
  { "editor.move-floor-later", "<Shift>Page_Down", has_later, NULL, cave_editor_move_floor, 1 },
  { "editor.previous-floor", "Page_Up", has_earlier, NULL, cave_editor_step_floor, -1 },
  { "editor.next-floor", "Page_Down", has_later, NULL, cave_editor_step_floor, 1 },

  { "editor.select-all", "<Control>a", is_painted, cave_editor_select_all },
  { "editor.cut", "<Control>x", has_area, cave_editor_cut },
  { "editor.copy", "<Control>c", has_area, cave_editor_copy },
  { "editor.paste", "<Control>v", is_painted, cave_editor_paste },
  { "editor.remove-object", "Delete", has_selection, cave_editor_remove_selection },
  { "editor.flip-across", "x", can_turn, NULL, cave_editor_turn, CAVE_FLIP_ACROSS },
  { "editor.flip-down", "y", can_turn, NULL, cave_editor_turn, CAVE_FLIP_DOWN },
  { "editor.turn-right", "z", can_turn, NULL, cave_editor_turn, CAVE_TURN_RIGHT },
  { "editor.turn-left", "<Shift>z", can_turn, NULL, cave_editor_turn, CAVE_TURN_LEFT },
  { "editor.smaller-brush", "bracketleft", NULL, NULL, cave_editor_resize_brush, -1 },
  { "editor.larger-brush", "bracketright", NULL, NULL, cave_editor_resize_brush, 1 },

  { "editor.show-another", NULL, NULL, cave_editor_show_another },
  { "editor.turn-into-paint", NULL, NULL, cave_editor_turn_into_paint },
  { "editor.toggle-lock", "<Control>l", has_area, cave_editor_toggle_lock },
  { "editor.unlock-all", NULL, is_painted, cave_editor_unlock_all },
  { "editor.reroll", "<Control>r", NULL, cave_editor_reroll },

  { "editor.zoom-in", "<Control>plus|<Control>equal", NULL, NULL, cave_editor_zoom, 1 },
  { "editor.zoom-out", "<Control>minus", NULL, NULL, cave_editor_zoom, -1 },
  { "editor.zoom-to-fit", "<Control>0", NULL, cave_editor_zoom_to_fit },
  { "editor.toggle-grid", "<Control>g", NULL, cave_editor_toggle_grid },
  { "editor.focus-canvas", NULL, NULL, cave_editor_focus_canvas },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CaveEditorView *self = CAVE_EDITOR_VIEW (widget);
  const Action *action = actions;

  while (!g_str_equal (name, action->name))
    action++;

  /* A shortcut can come in the middle of a stroke. */
  cave_editor_view_settle (self);

  if (action->is_possible != NULL && !action->is_possible (self))
    return;

  if (action->run != NULL)
    action->run (self);
  else
    action->run_with (self, action->amount);
}

static void
on_tool (GtkWidget *widget, const char *name, GVariant *parameter)
{
  cave_editor_choose_tool (CAVE_EDITOR_VIEW (widget), g_variant_get_string (parameter, NULL));
}

static void
on_escape (GtkWidget *widget, const char *name, GVariant *parameter)
{
  cave_editor_escape (CAVE_EDITOR_VIEW (widget));
}

static void
on_show_tile (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CaveCell cell;
  int number;

  g_variant_get (parameter, "(iii)", &number, &cell.x, &cell.y);
  cave_editor_show_tile (CAVE_EDITOR_VIEW (widget), number, cell);
}

static void
on_watch_play (GtkWidget *widget, const char *name, GVariant *parameter)
{
  int play, tick;

  g_variant_get (parameter, "(ii)", &play, &tick);
  cave_editor_watch_play (CAVE_EDITOR_VIEW (widget), play, tick);
}

static void
on_show_definition (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const char *definition;
  gboolean is_table;

  g_variant_get (parameter, "(b&s)", &is_table, &definition);
  cave_editor_show_definition (CAVE_EDITOR_VIEW (widget), is_table, g_intern_string (definition));
}

void
cave_editor_actions_install (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);

  gtk_widget_class_install_action (widget_class, "editor.tool", "s", on_tool);
  gtk_widget_class_install_action (widget_class, "editor.escape", NULL, on_escape);
  gtk_widget_class_install_action (widget_class, "editor.show-tile", "(iii)", on_show_tile);
  gtk_widget_class_install_action (widget_class, "editor.watch-play", "(ii)", on_watch_play);
  gtk_widget_class_install_action (widget_class, "editor.show-definition", "(bs)",
                                   on_show_definition);
}

const char *
cave_editor_keys_of (const char *action)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (actions[i].name, action))
      return actions[i].keys;

  g_return_val_if_reached (NULL);
}

static void
add_shortcut (GtkShortcutController *controller, const char *keys, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
    controller,
    gtk_shortcut_new (gtk_shortcut_trigger_parse_string (keys), gtk_named_action_new (action)));
}

/* The focused field would keep undo and redo for its own text, and step its number by a page. */
static gboolean
comes_before_fields (const Action *action)
{
  return action->run == undo || action->run == redo || action->run_with == cave_editor_step_floor ||
         action->run_with == cave_editor_move_floor;
}

void
cave_editor_actions_add_shortcuts (CaveEditorView *self)
{
  GtkShortcutController *late = cave_shortcuts_new (GTK_WIDGET (self), GTK_PHASE_BUBBLE);
  GtkShortcutController *early = cave_shortcuts_new (GTK_WIDGET (self), GTK_PHASE_CAPTURE);

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].keys != NULL)
      add_shortcut (comes_before_fields (&actions[i]) ? early : late, actions[i].keys,
                    actions[i].name);

  add_shortcut (late, "Escape", "editor.escape");
  add_shortcut (late, "<Control>o", "win.open");
}

void
cave_editor_actions_update (CaveEditorView *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].is_possible != NULL)
      gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name,
                                     actions[i].is_possible (self));
}
