#include "app/editor/panels/tool-bar.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/inputs.h"

static const struct
{
  CaveToolType type;
  const char *icon, *key, *title, *hint;
} tools[] = {
  { CAVE_TOOL_MOVE, "cave-pointer-symbolic", "V", N_ ("Select and Move"),
    N_ ("Drag an object or a stop. Shift selects several") },
  { CAVE_TOOL_SELECT, "cave-select-symbolic", "R", N_ ("Select an Area"),
    N_ ("Then drag it, copy it, turn it or lock it") },
  { CAVE_TOOL_PAINT, "cave-brush-symbolic", "B", N_ ("Brush"),
    N_ ("Shift and a click draws a line") },
  { CAVE_TOOL_ERASE, "cave-eraser-symbolic", "E", N_ ("Eraser"),
    N_ ("The right button always erases") },
  { CAVE_TOOL_LINE, "cave-line-symbolic", "L", N_ ("Line"), N_ ("Shift keeps it straight") },
  { CAVE_TOOL_RECTANGLE, "cave-rectangle-symbolic", "P", N_ ("Rectangle"),
    N_ ("Shift makes a square") },
  { CAVE_TOOL_ELLIPSE, "cave-ellipse-symbolic", "O", N_ ("Ellipse"), N_ ("Shift makes a circle") },
  { CAVE_TOOL_FILL, "cave-fill-symbolic", "F", N_ ("Fill"),
    N_ ("Paints all the like tiles that touch") },
  { CAVE_TOOL_PICK, "cave-picker-symbolic", "I", N_ ("Picker"),
    N_ ("Ctrl and a click picks with any tool") },
  { CAVE_TOOL_BUILD, "cave-build-symbolic", "H", N_ ("Build a Room"),
    N_ ("One drag lays its walls, floor and doors") },
  { CAVE_TOOL_ROOM, "cave-room-symbolic", "M", N_ ("Mark a Room"),
    N_ ("Drag over the inside of one, or pick a mark") },
  { CAVE_TOOL_ROUTE, "cave-route-symbolic", "T", N_ ("Patrol Route"),
    N_ ("Pick an enemy or a platform, then its stops. Drag a stop to move it, or click it to "
        "remove it") },
  { CAVE_TOOL_WIRE, "cave-wire-symbolic", "W", N_ ("Wire"),
    N_ ("Drag from a source to what it works. The same drag again cuts the wire") },
};

struct _CaveToolBar
{
  AdwBin parent_instance;

  GtkBox *tools, *size_box, *patch_box, *room_box;
  GtkWidget *area_box;
  GtkToggleButton *filled;
  GtkSpinButton *size;
  GtkDropDown *becomes, *room;
  GtkToggleButton *buttons[G_N_ELEMENTS (tools)];
  CaveWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (CaveToolBar, cave_tool_bar, ADW_TYPE_BIN)

static void
on_size_changed (CaveToolBar *self)
{
  CaveTool tool = *cave_workspace_get_tool (self->workspace);

  if (tool.size == cave_spinner_get (self->size).integer)
    return;

  tool.size = cave_spinner_get (self->size).integer;
  cave_workspace_set_tool (self->workspace, tool);
}

static void
on_filled_clicked (CaveToolBar *self)
{
  CaveTool tool = *cave_workspace_get_tool (self->workspace);

  tool.is_filled = !tool.is_filled;
  cave_workspace_set_tool (self->workspace, tool);
}

static void
on_patch_tile_chosen (CaveToolBar *self)
{
  CaveTool tool = *cave_workspace_get_tool (self->workspace);

  tool.becomes = (CaveTile) MIN (gtk_drop_down_get_selected (self->becomes), CAVE_N_TILES - 1);
  cave_workspace_set_tool (self->workspace, tool);
}

static void
show_patch_tile (CaveToolBar *self, const CaveTool *tool)
{
  const char *labels[CAVE_N_TILES + 1] = { NULL };

  for (CaveTile tile = 0; tile < CAVE_N_TILES; tile++)
    labels[tile] = _ (cave_tile_labels[tile]);

  cave_chooser_show (self->becomes, labels, tool->becomes);
  gtk_widget_set_visible (GTK_WIDGET (self->patch_box), cave_tool_places_a_patch (tool));
}

static void
on_room_kind_chosen (CaveToolBar *self)
{
  CaveTool tool = *cave_workspace_get_tool (self->workspace);

  tool.room = (CaveRoomKind) MIN (gtk_drop_down_get_selected (self->room), CAVE_ROOM_END);
  cave_workspace_set_tool (self->workspace, tool);
}

static void
show_room_kind (CaveToolBar *self, const CaveTool *tool)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const char *const *label = cave_room_kind_labels; *label != NULL; label++)
    g_ptr_array_add (labels, _ (*label));

  cave_chooser_show (self->room, (const char *const *) labels->pdata, tool->room);
  gtk_widget_set_visible (GTK_WIDGET (self->room_box),
                          tool->type == CAVE_TOOL_BUILD || tool->type == CAVE_TOOL_ROOM);
}

static void
show_tool (CaveToolBar *self)
{
  const CaveTool *tool = cave_workspace_get_tool (self->workspace);

  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    gtk_toggle_button_set_active (self->buttons[i], tools[i].type == tool->type);

  show_patch_tile (self, tool);
  show_room_kind (self, tool);
  cave_spinner_show (self->size, (CaveValue){ .integer = tool->size });
  gtk_toggle_button_set_active (self->filled, tool->is_filled);
  gtk_widget_set_visible (GTK_WIDGET (self->size_box), cave_tool_has_size (tool));
  gtk_widget_set_visible (GTK_WIDGET (self->filled), cave_tool_can_be_filled (tool));
  gtk_widget_set_visible (self->area_box,
                          tool->type == CAVE_TOOL_SELECT || tool->type == CAVE_TOOL_STAMP);
}

static void
enable_if_painted (CaveToolBar *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            cave_workspace_get_floor (self->workspace)->tiles != NULL);
}

void
cave_tool_bar_bind (CaveToolBar *self, CaveWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (workspace, CAVE_CHANGE_TOOL, self, G_CALLBACK (show_tool));
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS, self,
                         G_CALLBACK (enable_if_painted));
  g_signal_connect_object (self->size, "value-changed", G_CALLBACK (on_size_changed), self,
                           G_CONNECT_SWAPPED);
}

/* A toggle button with an action would not stay down. */
static void
on_tool_clicked (GtkWidget *button, const char *name)
{
  gtk_widget_activate_action (button, "editor.tool", "s", name);
}

static GtkToggleButton *
add_tool (CaveToolBar *self, guint index, GtkShortcutController *shortcuts)
{
  const char *name = cave_tool_names[tools[index].type];
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tools[index].icon,
                                    "focus-on-click", FALSE, NULL);
  g_autofree char *tip = g_strdup_printf ("%s (%s)\n%s", _ (tools[index].title), tools[index].key,
                                          _ (tools[index].hint));

  cave_name_widget (button, _ (tools[index].title));
  gtk_widget_set_tooltip_text (button, tip);
  g_signal_connect (button, "clicked", G_CALLBACK (on_tool_clicked), (gpointer) name);
  gtk_box_append (self->tools, button);
  gtk_shortcut_controller_add_shortcut (
    shortcuts,
    gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (tools[index].key),
                                     gtk_named_action_new ("editor.tool"), "s", name));
  return GTK_TOGGLE_BUTTON (button);
}

static void
cave_tool_bar_finalize (GObject *object)
{
  g_clear_object (&CAVE_TOOL_BAR (object)->workspace);

  G_OBJECT_CLASS (cave_tool_bar_parent_class)->finalize (object);
}

static void
cave_tool_bar_class_init (CaveToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_tool_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("tool-bar"));
  gtk_widget_class_bind_template_child (widget_class, CaveToolBar, tools);
  gtk_widget_class_bind_template_child (widget_class, CaveToolBar, size_box);
  gtk_widget_class_bind_template_child (widget_class, CaveToolBar, patch_box);
  gtk_widget_class_bind_template_child (widget_class, CaveToolBar, room_box);
  gtk_widget_class_bind_template_child (widget_class, CaveToolBar, area_box);
  gtk_widget_class_bind_template_child (widget_class, CaveToolBar, filled);
  gtk_widget_class_bind_template_callback (widget_class, on_filled_clicked);
}

static void
cave_tool_bar_init (CaveToolBar *self)
{
  static const CaveField size = { .type = CAVE_FIELD_INTEGER,
                                  CAVE_RANGE (1, CAVE_LARGEST_BRUSH),
                                  .label = N_ ("Brush Size") };
  GtkShortcutController *shortcuts;

  gtk_widget_init_template (GTK_WIDGET (self));
  shortcuts = cave_shortcuts_new (GTK_WIDGET (self), GTK_PHASE_BUBBLE);
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    self->buttons[i] = add_tool (self, i, shortcuts);

  self->size = cave_spinner_new (&size);
  g_object_set (self->size, "width-chars", 2, "max-width-chars", 2, "tooltip-text",
                _ ("Brush Size ([ and ])"), NULL);
  gtk_box_append (self->size_box, GTK_WIDGET (self->size));

  self->becomes = cave_chooser_new (_ ("The Tile That a New Patch Becomes"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->becomes), _ ("The Tile That a New Patch Becomes"));
  g_signal_connect_swapped (self->becomes, "notify::selected", G_CALLBACK (on_patch_tile_chosen),
                            self);
  gtk_box_append (self->patch_box, GTK_WIDGET (self->becomes));

  self->room = cave_chooser_new (_ ("The Kind of a New Room"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->room), _ ("The Kind of a New Room"));
  g_signal_connect_swapped (self->room, "notify::selected", G_CALLBACK (on_room_kind_chosen), self);
  gtk_box_append (self->room_box, GTK_WIDGET (self->room));
}

gboolean
cave_tool_bar_describe (guint index, const char **title, const char **key)
{
  if (index >= G_N_ELEMENTS (tools))
    return FALSE;

  *title = _ (tools[index].title);
  *key = tools[index].key;
  return TRUE;
}
