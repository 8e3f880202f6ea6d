#include "app/editor/panels/tool-palette.h"

#include "app/common/row-list.h"
#include "app/common/widgets.h"

#define COLUMNS 4
#define SWATCH_SIDE 32

/* The buttons under one heading. */
typedef struct
{
  CaveToolPalette *palette;
  GArray *choices; /* Of CaveTool. */
  CaveRowList *buttons;
} Group;

enum
{
  TILES,
  OBJECTS,
  WIRING,
  ENEMIES,
  PICKUPS,
  N_GROUPS
};

struct _CaveToolPalette
{
  AdwBin parent_instance;

  GtkGrid *tiles, *objects, *wiring, *enemies, *pickups;
  CaveWorkspace *workspace;
  CaveSwatches *swatches;
  Group groups[N_GROUPS];
};

G_DEFINE_FINAL_TYPE (CaveToolPalette, cave_tool_palette, ADW_TYPE_BIN)

static void
on_clicked (GtkButton *button, CaveToolPalette *self)
{
  const CaveTool *choice = g_object_get_data (G_OBJECT (button), "choice");
  CaveTool tool = *cave_workspace_get_tool (self->workspace);
  g_autoptr (CaveObject) object = cave_tool_new_object (choice, cave_cell (0, 0));

  if (cave_tool_paints (choice))
    cave_tool_take_tile (&tool, choice->tile);
  else
    cave_tool_take_object (&tool, object);

  tool.becomes = cave_workspace_get_tool (self->workspace)->becomes;
  cave_workspace_set_tool (self->workspace, tool);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-canvas", NULL);
}

static guint
count_choices (gpointer group)
{
  return ((const Group *) group)->choices->len;
}

static GtkWidget *
make_button (gpointer group)
{
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "pixel-size", SWATCH_SIDE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", image, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  g_object_set_data_full (G_OBJECT (button), "choice", g_new0 (CaveTool, 1), g_free);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), ((Group *) group)->palette,
                           G_CONNECT_DEFAULT);
  return button;
}

static void
mark_button (CaveToolPalette *self, GtkWidget *button)
{
  const CaveTool *tool = cave_workspace_get_tool (self->workspace);
  const CaveTool *choice = g_object_get_data (G_OBJECT (button), "choice");
  g_autoptr (CaveObject) object = cave_tool_new_object (choice, cave_cell (0, 0));

  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                cave_tool_paints (choice)
                                  ? cave_tool_paints (tool) && tool->tile == choice->tile
                                  : cave_tool_places (tool, object));
}

static void
mark_tool (CaveToolPalette *self)
{
  for (const Group *group = self->groups; group < self->groups + N_GROUPS; group++)
    for (guint i = 0; i < cave_row_list_count (group->buttons); i++)
      mark_button (self, cave_row_list_get (group->buttons, i));
}

static void
show_button (gpointer group, GtkWidget *button, guint index)
{
  CaveToolPalette *self = ((Group *) group)->palette;
  CaveTool choice = g_array_index (((Group *) group)->choices, CaveTool, index);
  g_autoptr (CaveObject) object = cave_tool_new_object (&choice, cave_cell (0, 0));
  gboolean is_side_on = cave_floor_is_side_on (cave_workspace_get_floor (self->workspace));
  gboolean is_tile = cave_tool_paints (&choice);

  *(CaveTool *) g_object_get_data (G_OBJECT (button), "choice") = choice;
  cave_swatches_show (self->swatches, GTK_IMAGE (gtk_button_get_child (GTK_BUTTON (button))),
                      choice);
  cave_name_widget (
    button, is_tile ? cave_tile_title (choice.tile, is_side_on)
                    : cave_object_title (object, cave_document_get_catalogue (
                                                   cave_workspace_get_document (self->workspace))));
  mark_button (self, button);

  /* A ledge does nothing when seen from above. */
  gtk_widget_set_visible (button, is_side_on || !is_tile || choice.tile != CAVE_TILE_LEDGE);
}

static void
offer (Group *group, CaveTool choice)
{
  g_array_append_val (group->choices, choice);
}

static void
offer_named (Group *group, CaveObjectType type, const GPtrArray *map)
{
  for (guint i = 0; i < map->len; i++)
    offer (group,
           (CaveTool){ CAVE_TOOL_PLACE, .object = type, .name = cave_map_key (map->pdata[i]) });
}

static void
offer_objects (CaveToolPalette *self)
{
  CaveTraits out_of_view = cave_floor_is_side_on (cave_workspace_get_floor (self->workspace))
                             ? CAVE_TRAIT_TOP_DOWN_ONLY
                             : CAVE_TRAIT_SIDE_ONLY;

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    {
      Group *group =
        &self->groups[cave_object_type_is (type, CAVE_TRAIT_PUZZLE) ? WIRING : OBJECTS];

      /* Those with names have a button for each, further down. */
      if (cave_object_classes[type]->named_by != NULL || cave_object_type_is (type, out_of_view))
        continue;

      offer (group, (CaveTool){ CAVE_TOOL_PLACE, .object = type, .becomes = CAVE_TILE_RIVER });
      if (cave_object_type_is (type, CAVE_TRAIT_LOCKABLE))
        offer (group, (CaveTool){ CAVE_TOOL_PLACE, .object = type, .locked = TRUE });
    }
}

static void
show_choices (CaveToolPalette *self)
{
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (self->workspace));

  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            cave_workspace_get_floor (self->workspace)->tiles != NULL);
  for (int i = 0; i < N_GROUPS; i++)
    g_array_set_size (self->groups[i].choices, 0);

  for (CaveTile tile = CAVE_TILE_WALL; tile < CAVE_N_TILES; tile++)
    offer (&self->groups[TILES], (CaveTool){ CAVE_TOOL_PAINT, tile });

  offer_objects (self);
  offer_named (&self->groups[ENEMIES], CAVE_OBJECT_ENEMY, catalogue->enemy_kinds);
  offer_named (&self->groups[PICKUPS], CAVE_OBJECT_PICKUP, catalogue->items);
  for (int i = 0; i < N_GROUPS; i++)
    cave_row_list_update (self->groups[i].buttons);
}

void
cave_tool_palette_bind (CaveToolPalette *self, CaveWorkspace *workspace, CaveSwatches *swatches)
{
  self->workspace = g_object_ref (workspace);
  self->swatches = g_object_ref (swatches);
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_DEFINITIONS, self,
                         G_CALLBACK (show_choices));
  cave_workspace_follow (workspace, CAVE_CHANGE_TOOL, self, G_CALLBACK (mark_tool));
}

static void
cave_tool_palette_finalize (GObject *object)
{
  for (int i = 0; i < N_GROUPS; i++)
    g_array_unref (CAVE_TOOL_PALETTE (object)->groups[i].choices);

  g_clear_object (&CAVE_TOOL_PALETTE (object)->swatches);
  g_clear_object (&CAVE_TOOL_PALETTE (object)->workspace);

  G_OBJECT_CLASS (cave_tool_palette_parent_class)->finalize (object);
}

static void
cave_tool_palette_class_init (CaveToolPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_tool_palette_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("tool-palette"));
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, tiles);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, objects);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, wiring);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, enemies);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, pickups);
}

static void
init_group (CaveToolPalette *self, Group *group, GtkGrid *grid)
{
  static const CaveRowClass buttons = { count_choices, make_button, show_button };

  *group = (Group){ self, g_array_new (FALSE, FALSE, sizeof (CaveTool)),
                    cave_row_list_for_grid (grid, COLUMNS, &buttons, group) };
}

static void
cave_tool_palette_init (CaveToolPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  init_group (self, &self->groups[TILES], self->tiles);
  init_group (self, &self->groups[OBJECTS], self->objects);
  init_group (self, &self->groups[WIRING], self->wiring);
  init_group (self, &self->groups[ENEMIES], self->enemies);
  init_group (self, &self->groups[PICKUPS], self->pickups);
}
