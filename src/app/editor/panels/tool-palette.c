#include "app/editor/panels/tool-palette.h"

#include "app/common/next-frame.h"
#include "app/common/widgets.h"

#define COLUMNS 4
#define SWATCH_SIDE 32

struct _CaveToolPalette
{
  AdwBin parent_instance;

  GtkGrid *tiles, *objects, *enemies, *pickups;
  CaveWorkspace *workspace;
  CaveSwatches *swatches;
  guint n_named; /* How many kinds, and how many items, may have a button so far. */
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

  cave_workspace_set_tool (self->workspace, tool);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-canvas", NULL);
}

static GtkWidget *
button_at (GtkGrid *grid, int index)
{
  return gtk_grid_get_child_at (grid, index % COLUMNS, index / COLUMNS);
}

static GtkWidget *
add_button (CaveToolPalette *self, GtkGrid *grid, int index)
{
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "pixel-size", SWATCH_SIDE, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", image, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  g_object_set_data_full (G_OBJECT (button), "choice", g_new0 (CaveTool, 1), g_free);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), self, G_CONNECT_DEFAULT);
  gtk_grid_attach (grid, button, index % COLUMNS, index / COLUMNS, 1, 1);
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
  gpointer grids[] = { self->tiles, self->objects, self->enemies, self->pickups };

  for (guint i = 0; i < G_N_ELEMENTS (grids); i++)
    for (GtkWidget *button = gtk_widget_get_first_child (grids[i]); button != NULL;
         button = gtk_widget_get_next_sibling (button))
      mark_button (self, button);
}

/* Buttons are kept and reused, as kinds come and go. */
static void
show_choice (CaveToolPalette *self, GtkGrid *grid, int index, CaveTool choice)
{
  GtkWidget *button =
    button_at (grid, index) != NULL ? button_at (grid, index) : add_button (self, grid, index);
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
show_named (CaveToolPalette *self, GtkGrid *grid, CaveObjectType type, const GPtrArray *map)
{
  guint count = MIN (map->len, self->n_named);

  for (guint i = 0; i < count; i++)
    show_choice (
      self, grid, (int) i,
      (CaveTool){ CAVE_TOOL_PLACE, .object = type, .name = cave_map_key (map->pdata[i]) });

  for (int i = (int) count; button_at (grid, i) != NULL; i++)
    gtk_widget_set_visible (button_at (grid, i), FALSE);
}

static void
show_choices (CaveToolPalette *self)
{
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (self->workspace));
  guint most = MAX (catalogue->enemy_kinds->len, catalogue->items->len);
  int count = 0;

  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            cave_workspace_get_floor (self->workspace)->tiles != NULL);

  for (CaveTile tile = CAVE_TILE_WALL; tile < CAVE_N_TILES; tile++)
    show_choice (self, self->tiles, (int) tile, (CaveTool){ CAVE_TOOL_PAINT, tile });

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    {
      /* The others have a button for each name, further down. */
      if (cave_object_classes[type]->named_by == NULL)
        show_choice (self, self->objects, count++, (CaveTool){ CAVE_TOOL_PLACE, .object = type });

      if (cave_object_type_is (type, CAVE_TRAIT_LOCKABLE))
        show_choice (self, self->objects, count++,
                     (CaveTool){ CAVE_TOOL_PLACE, .object = type, .locked = TRUE });
    }

  self->n_named = MIN (most, self->n_named + 2 * CAVE_NEW_ROWS_IN_A_FRAME);
  if (self->n_named < most)
    cave_call_next_frame (self, G_CALLBACK (show_choices), self);

  show_named (self, self->enemies, CAVE_OBJECT_ENEMY, catalogue->enemy_kinds);
  show_named (self, self->pickups, CAVE_OBJECT_PICKUP, catalogue->items);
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
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, enemies);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, pickups);
}

static void
cave_tool_palette_init (CaveToolPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
