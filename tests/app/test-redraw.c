/* The canvas draws only what an edit has touched, and nobody can tell. */
#include "app/editor/canvas/canvas-renderer.h"
#include "base/random.h"
#include "designer.h"
#include "generate/generate.h"
#include "render/editor/floor-renderer.h"

#define WIDTH 421
#define HEIGHT 333
#define STROKES 60

typedef struct
{
  CaveWorkspace *workspace;
  CavePainter *painter, *fresh;
  CaveFloorLayer *layer;
  CaveCamera camera;
  CaveRandom random;
} Editor;

static Editor
open_editor (const char *members)
{
  g_autoptr (CaveDungeon) generated = kit_dungeon (members);

  return (Editor){ designer_open (cave_generate_dungeon (generated, 1, 1, NULL)),
                   cave_painter_new (),
                   cave_painter_new (),
                   cave_floor_layer_new (),
                   { WIDTH, HEIGHT, 16 },
                   cave_random_new (g_str_hash (members), 0) };
}

static void
close_editor (Editor *self)
{
  cave_floor_layer_free (self->layer);
  cave_painter_free (self->fresh);
  cave_painter_free (self->painter);
  g_object_unref (self->workspace);
}

static CaveArea
draw (Editor *self, CavePainter *painter, CaveFloorLayer *layer, CaveCell cursor)
{
  return cave_canvas_renderer_draw (&(CaveCanvasRenderer){ layer, &cursor, .shows_grid = TRUE },
                                    painter, &self->camera, self->workspace);
}

/* Returns the pixels that were drawn again. */
static CaveArea
redraw_and_compare (Editor *self, CaveCell cursor)
{
  g_autoptr (CaveFloorLayer) layer = cave_floor_layer_new ();
  CaveArea redrawn = draw (self, self->painter, self->layer, cursor);
  CaveImage mended = cave_image_of (self->painter->picture), whole;

  /* A chunk that has missed a picture is not mended, but painted whole. */
  cave_begin_floor (self->fresh, &self->camera, self->painter->floor,
                    cave_document_get_catalogue (cave_workspace_get_document (self->workspace)));
  draw (self, self->fresh, layer, cursor);
  whole = cave_image_of (self->fresh->picture);

  CAVE_FOREACH_CELL (at, whole.area)
    if ((mended.pixels[at.y * mended.stride + at.x] ^ whole.pixels[at.y * whole.stride + at.x]) &
        0xffffff)
      g_error ("Pixel %d, %d differs at %d to a tile, after redrawing %d x %d at %d, %d", at.x,
               at.y, self->camera.tile, redrawn.width, redrawn.height, redrawn.x, redrawn.y);

  return redrawn;
}

static int
pick (Editor *self, int count)
{
  return cave_random_between (&self->random, 0, count - 1);
}

static CaveCell
pick_cell (Editor *self, CaveArea area)
{
  int x = area.x + pick (self, area.width);

  return cave_cell (x, area.y + pick (self, area.height));
}

static void
look_elsewhere (Editor *self)
{
  static const int tiles[] = { 5, 8, 13, 21, 32 };
  const CaveGrid *grid = cave_workspace_get_floor (self->workspace)->tiles;

  self->camera.tile = tiles[pick (self, G_N_ELEMENTS (tiles))];
  cave_camera_look_at (&self->camera, cave_cell_centre (pick_cell (self, cave_grid_area (grid))));
}

/* Mostly one that paints or places. */
static CaveTool
pick_tool (Editor *self)
{
  static const CaveToolType usual[] = { CAVE_TOOL_PAINT, CAVE_TOOL_PAINT, CAVE_TOOL_PLACE };
  CaveTool tool = { pick (self, 3) > 0 ? usual[pick (self, G_N_ELEMENTS (usual))]
                                       : (CaveToolType) pick (self, CAVE_N_TOOLS) };

  tool.tile = pick (self, 2) ? CAVE_TILE_WALL : (CaveTile) pick (self, CAVE_N_TILES);
  tool.object = (CaveObjectType) pick (self, CAVE_N_OBJECT_TYPES);
  tool.name = g_intern_string (tool.object == CAVE_OBJECT_ENEMY ? "chaser" : "coin");
  tool.size = 1 + pick (self, 3);
  return tool;
}

static void
test_random_edits (gconstpointer members)
{
  Editor editor = open_editor (members);
  int partial = 0;

  for (int i = 0; i < (g_test_thorough () ? 50 : 1) * STROKES; i++)
    {
      CaveTool tool = pick_tool (&editor);
      CaveCell cell;

      if (i % 6 == 0)
        look_elsewhere (&editor);

      cell = pick_cell (&editor, cave_camera_visible (&editor.camera, 1));
      cave_workspace_set_tool (editor.workspace, tool);
      redraw_and_compare (&editor, cell);
      cave_workspace_press (editor.workspace, tool, cell);
      for (int step = 0; step < 3; step++)
        {
          cave_workspace_drag (editor.workspace, cell);
          partial += redraw_and_compare (&editor, cell).height < HEIGHT;
          cell = pick_cell (&editor, cave_area_grown (cave_cell_area (cell), 2));
        }

      (pick (&editor, 8) > 0 ? cave_workspace_release : cave_workspace_cancel) (editor.workspace);
      if (pick (&editor, 4) == 0)
        {
          redraw_and_compare (&editor, cell);
          cave_workspace_undo (editor.workspace);
        }
    }

  g_assert_cmpint (partial, >, STROKES / 4);
  close_editor (&editor);
}

static void
test_little_is_drawn_again (void)
{
  Editor editor = open_editor ("'floors': [{}]");
  CaveArea redrawn;

  redraw_and_compare (&editor, cave_cell (3, 3));
  g_assert_true (cave_area_is_empty (redraw_and_compare (&editor, cave_cell (4, 3))));

  cave_workspace_press (editor.workspace, (CaveTool){ CAVE_TOOL_PAINT, CAVE_TILE_LAVA },
                        cave_cell (8, 8));
  redrawn = redraw_and_compare (&editor, cave_cell (8, 8));
  g_assert_false (cave_area_is_empty (redrawn));
  g_assert_true (
    cave_area_holds (cave_camera_box (&editor.camera, (CaveArea){ 3, 3, 10, 10 }), redrawn));

  cave_workspace_release (editor.workspace);
  close_editor (&editor);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  g_test_add_data_func ("/redraw/cave", "'floors': [{'generator': {}}]", test_random_edits);
  g_test_add_data_func ("/redraw/rooms",
                        "'floors': [{'theme': 'cellar', 'generator': {'type': 'rooms'}}]",
                        test_random_edits);
  g_test_add_data_func ("/redraw/side",
                        "'floors': [{'view': 'side', 'generator': {'type': 'ledges'}}]",
                        test_random_edits);
  g_test_add_func ("/redraw/little", test_little_is_drawn_again);
  return g_test_run ();
}
