#include "app/editor/toolbox.h"

#include <glib/gi18n.h>

#include "app/thumbnails.h"
#include "app/widgets.h"
#include "render/still.h"

#define COLUMNS 3
#define SWATCH_SIDE 36

struct _CaveToolbox
{
  AdwBin parent_instance;

  GtkGrid *tools, *tiles, *objects, *enemies, *pickups;
  GtkToggleButton *first_button;
  CaveWorkspace *workspace;
  GPtrArray *swatches; /* Their buttons. */
  CaveView view;       /* In which they are drawn. */
  CaveTheme theme;
  CaveStage *stage;
  guint drawn, idle;
};

G_DEFINE_FINAL_TYPE (CaveToolbox, cave_toolbox, ADW_TYPE_BIN)

static void
on_toggled (GtkToggleButton *button, CaveToolbox *self)
{
  if (gtk_toggle_button_get_active (button))
    cave_workspace_set_tool (self->workspace,
                             *(CaveTool *) g_object_get_data (G_OBJECT (button), "tool"));
}

static GtkToggleButton *
add_button (CaveToolbox *self, GtkGrid *grid, CaveTool tool, const char *title, GtkWidget *picture)
{
  const CaveTool *chosen = cave_workspace_get_tool (self->workspace);
  GtkToggleButton *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", picture, "group",
                                          self->first_button, "focus-on-click", FALSE, NULL);
  int index = 0;

  while (gtk_grid_get_child_at (grid, index % COLUMNS, index / COLUMNS) != NULL)
    index++;
  gtk_grid_attach (grid, GTK_WIDGET (button), index % COLUMNS, index / COLUMNS, 1, 1);

  if (self->first_button == NULL)
    self->first_button = button;

  cave_name_widget (button, title);
  gtk_widget_add_css_class (GTK_WIDGET (button), "flat");
  gtk_toggle_button_set_active (button, tool.type == chosen->type && tool.tile == chosen->tile);
  g_object_set_data_full (G_OBJECT (button), "tool", g_memdup2 (&tool, sizeof tool), g_free);
  g_signal_connect_object (button, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_DEFAULT);
  return button;
}

/* A scrap of floor with the tool used on its middle tile. */
static void
draw_swatch (CaveToolbox *self, CaveStage *stage, GtkButton *button)
{
  const CaveTool *tool = g_object_get_data (G_OBJECT (button), "tool");
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (self->workspace));
  const CaveEnemyKind *kind =
    tool->object == CAVE_OBJECT_ENEMY ? cave_map_find (catalogue->enemy_kinds, tool->name) : NULL;
  gboolean is_side_on = self->view == CAVE_VIEW_SIDE, is_tile = tool->type == CAVE_TOOL_PAINT;
  g_autoptr (CaveFloor) floor = cave_record_new (&cave_floor_schema, 0);
  /* Twice the size it is shown at, for screens with a scale of 2. */
  CaveCamera camera = { 2 * SWATCH_SIDE, 2 * SWATCH_SIDE, 5 * SWATCH_SIDE / 4 };
  CaveCell middle = { 3, 3 };
  g_autoptr (GdkTexture) texture = NULL;

  floor->view = self->view;
  floor->theme = self->theme;
  floor->tiles = cave_grid_new (7, 7, CAVE_TILE_OPEN);

  if (is_side_on && (!is_tile || tool->tile == CAVE_TILE_SPIKES))
    cave_grid_fill (floor->tiles, (CaveArea){ 0, 4, 7, 3 }, CAVE_TILE_WALL);

  if (is_tile || tool->object == CAVE_OBJECT_TINT)
    cave_grid_set (floor->tiles, middle, is_tile ? tool->tile : CAVE_TILE_WALL);

  if (is_tile)
    cave_name_widget (button, cave_tile_title (tool->tile, is_side_on));
  else
    g_ptr_array_add (floor->objects, cave_tool_new_object (tool, middle));

  /* A boss needs more room. */
  if (kind != NULL && cave_enemy_kind_is_large (kind))
    camera.tile = (int) (camera.tile * 0.4 / kind->radius);

  cave_camera_look_at (&camera, cave_vec (3.5, 3.4));
  cave_draw_floor (stage, &camera, floor, catalogue);
  texture = cave_texture_of_picture (stage->picture);
  gtk_image_set_from_paintable (GTK_IMAGE (gtk_button_get_child (button)), GDK_PAINTABLE (texture));

  /* A ledge does nothing when seen from above. */
  gtk_widget_set_visible (GTK_WIDGET (button),
                          is_side_on || !is_tile || tool->tile != CAVE_TILE_LEDGE);
}

static void
add_swatch (CaveToolbox *self, GtkGrid *grid, CaveTool tool)
{
  g_autoptr (CaveObject) object =
    tool.type == CAVE_TOOL_PLACE ? cave_tool_new_object (&tool, cave_cell (0, 0)) : NULL;
  GtkWidget *image =
    g_object_new (GTK_TYPE_IMAGE, "pixel-size", SWATCH_SIDE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  g_ptr_array_add (
    self->swatches,
    add_button (self, grid, tool, object != NULL ? cave_object_title (object) : "", image));
}

static void
add_named_swatches (CaveToolbox *self, GtkGrid *grid, CaveObjectType type, const GPtrArray *map)
{
  for (guint i = 0; i < map->len; i++)
    add_swatch (
      self, grid,
      (CaveTool){ CAVE_TOOL_PLACE, .object = type, .name = cave_map_key (map->pdata[i]) });
}

/* All of them at once would stall the window. */
static gboolean
draw_next_swatch (gpointer data)
{
  CaveToolbox *self = data;

  draw_swatch (self, self->stage, self->swatches->pdata[self->drawn++]);
  if (self->drawn == self->swatches->len)
    self->idle = 0;

  return self->idle != 0;
}

static void
on_workspace_changed (CaveToolbox *self)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);

  gtk_widget_set_sensitive (GTK_WIDGET (self), floor->tiles != NULL);

  if (floor->view == self->view && floor->theme == self->theme)
    return;

  self->view = floor->view;
  self->theme = floor->theme;
  self->drawn = 0;
  if (self->idle == 0)
    self->idle = g_idle_add (draw_next_swatch, self);
}

void
cave_toolbox_bind (CaveToolbox *self, CaveWorkspace *workspace)
{
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (workspace));

  self->workspace = g_object_ref (workspace);
  add_button (self, self->tools, (CaveTool){ CAVE_TOOL_MOVE }, _ ("Select and Move"),
              gtk_image_new_from_icon_name ("cave-pointer-symbolic"));
  add_button (self, self->tools, (CaveTool){ CAVE_TOOL_ERASE }, _ ("Eraser"),
              gtk_image_new_from_icon_name ("cave-eraser-symbolic"));
  add_button (self, self->tools, (CaveTool){ CAVE_TOOL_ROOM }, _ ("Mark a Room"),
              gtk_image_new_from_icon_name ("cave-room-symbolic"));
  add_button (self, self->tools, (CaveTool){ CAVE_TOOL_ROUTE },
              _ ("Patrol Route: pick an enemy, then its stops"),
              gtk_image_new_from_icon_name ("cave-route-symbolic"));

  for (CaveTile tile = CAVE_TILE_WALL; tile < CAVE_N_TILES; tile++)
    add_swatch (self, self->tiles, (CaveTool){ CAVE_TOOL_PAINT, tile });

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    {
      if (type != CAVE_OBJECT_ENEMY && type != CAVE_OBJECT_PICKUP)
        add_swatch (self, self->objects, (CaveTool){ CAVE_TOOL_PLACE, .object = type });

      if (type == CAVE_OBJECT_DOOR || type == CAVE_OBJECT_CHEST)
        add_swatch (self, self->objects,
                    (CaveTool){ CAVE_TOOL_PLACE, .object = type, .locked = TRUE });
    }

  add_named_swatches (self, self->enemies, CAVE_OBJECT_ENEMY, catalogue->enemy_kinds);
  add_named_swatches (self, self->pickups, CAVE_OBJECT_PICKUP, catalogue->rules->items);

  cave_follow (workspace, self, G_CALLBACK (on_workspace_changed));
}

static void
cave_toolbox_finalize (GObject *object)
{
  g_clear_handle_id (&CAVE_TOOLBOX (object)->idle, g_source_remove);
  cave_stage_free (CAVE_TOOLBOX (object)->stage);
  g_clear_object (&CAVE_TOOLBOX (object)->workspace);
  g_ptr_array_unref (CAVE_TOOLBOX (object)->swatches);

  G_OBJECT_CLASS (cave_toolbox_parent_class)->finalize (object);
}

static void
cave_toolbox_class_init (CaveToolboxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_toolbox_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("toolbox"));
  gtk_widget_class_bind_template_child (widget_class, CaveToolbox, tools);
  gtk_widget_class_bind_template_child (widget_class, CaveToolbox, tiles);
  gtk_widget_class_bind_template_child (widget_class, CaveToolbox, objects);
  gtk_widget_class_bind_template_child (widget_class, CaveToolbox, enemies);
  gtk_widget_class_bind_template_child (widget_class, CaveToolbox, pickups);
}

static void
cave_toolbox_init (CaveToolbox *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->swatches = g_ptr_array_new ();
  self->stage = cave_stage_new ();
  self->theme = CAVE_N_THEMES; /* None, so that the first floor has them drawn. */
}
