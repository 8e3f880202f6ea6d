/* Prints what a redraw costs beside a frame of play and, unless it is given "redraw", what editing
 * costs on the largest floor beside the same on a small one. */
#include "analyze/advice/gauge.h"
#include "app/editor/canvas/canvas-renderer.h"
#include "app/editor/canvas/viewport.h"
#include "crowd.h"
#include "designer.h"
#include "generate/generate.h"
#include "timing.h"

#define WIDTH 1000
#define HEIGHT 760
#define STROKE_TILES 24

struct _Bench
{
  CaveWorkspace *workspace;
  CavePainter *painter;
  CaveFloorLayer *layer;
  CaveCamera camera;
  int strokes;
  CaveDungeon *copy;

  Crowd crowd;
  CaveScene *scene;
  gint64 due;
};

/* A cave, as paint, with as many things to the tile whatever its size. */
static CaveWorkspace *
open_cave (int side)
{
  int things = side * side / 256;
  g_autofree char *members = g_strdup_printf (
    "'floors': [{'generator': {'width': %d, 'height': %d, 'enemies': %d, 'torches': %d}}]", side,
    side, things, things / 2);
  g_autoptr (CaveDungeon) generated = kit_dungeon (members);

  return designer_open (cave_generate_dungeon (generated, 1, 1, NULL));
}

static void
redraw (Bench *bench, CaveCell cursor)
{
  cave_canvas_renderer_draw (&(CaveCanvasRenderer){ bench->layer, &cursor, .shows_grid = TRUE },
                             bench->painter, &bench->camera, bench->workspace);
}

static void
next_stroke (Bench *bench)
{
  bench->strokes++;
}

/* With a picture at each tile, as in the window. Each stroke changes all that it covers. */
static void
stroke (Bench *bench)
{
  CaveCell cell = cave_cell_add (cave_cell_at (cave_camera_centre (&bench->camera)),
                                 cave_cell (-STROKE_TILES / 2, 0));

  cave_workspace_press (
    bench->workspace,
    (CaveTool){ CAVE_TOOL_PAINT, bench->strokes % 2 ? CAVE_TILE_WALL : CAVE_TILE_ICE, .size = 3 },
    cell);
  for (int i = 0; i < STROKE_TILES; i++, cell.x++)
    {
      cave_workspace_drag (bench->workspace, cell);
      redraw (bench, cell);
    }
  cave_workspace_release (bench->workspace);
}

/* With a tile of 0, at the size that fits the floor to the picture. */
static double
time_strokes (int side, int tile, gsize *history)
{
  g_autoptr (CaveWorkspace) workspace = open_cave (side);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (CaveFloorLayer) layer = cave_floor_layer_new ();
  CaveViewport viewport = {
    WIDTH, HEIGHT, 1, .is_fitted = tile == 0, tile, 1, { side / 2.0, side / 2.0 }
  };
  Bench bench = { workspace, painter, layer };
  CaveDocument *document = cave_workspace_get_document (workspace);
  double cost;

  cave_viewport_update (&viewport, cave_workspace_get_floor (workspace));
  bench.camera = cave_viewport_camera (&viewport);
  cost = measure (&bench, 15, next_stroke, stroke);

  *history = cave_document_measure_history (document);
  next_stroke (&bench);
  stroke (&bench);
  *history = cave_document_measure_history (document) - *history;
  return cost;
}

static void
bench_strokes (const char *work, int tile)
{
  gsize small_history, large_history;
  double small = time_strokes (64, tile, &small_history);

  report (work, small, "the same on 1024 x 1024", time_strokes (1024, tile, &large_history));
  g_print ("  it adds %zu bytes to the history, and there %zu\n", small_history, large_history);
}

/* At a display's pace, as in frame.c. */
static void
prepare_frame (Bench *bench)
{
  crowd_step (&bench->crowd, bench->scene);
  cave_scene_advance (bench->scene, CAVE_TICK_SECONDS);
  crowd_add_particles (&bench->crowd, bench->scene);
  g_usleep ((gulong) MAX (bench->due - g_get_monotonic_time (), 0));
  bench->due = g_get_monotonic_time () + G_USEC_PER_SEC / 60;
}

static void
draw_frame (Bench *bench)
{
  cave_scene_draw (bench->scene, &(CaveFrame){ 1920, 1080, 1, 0.5 });
}

static void
bench_beside_a_frame (void)
{
  CaveRun *run = brawl_start_cave (256, CROWD_ENEMIES);
  Bench bench = { .crowd = crowd_gather (run), cave_scene_new () };
  gsize history;
  double redraw = time_strokes (64, 32, &history) / STROKE_TILES;

  cave_scene_enter (bench.scene, run->world, run->world->players.at, "Year 1");
  report_cost ("One redraw of a brush stroke, with its edit", redraw, "a busy 1080p frame of play",
               measure (&bench, 200, prepare_frame, draw_frame));
  cave_scene_free (bench.scene);
  crowd_clear (&bench.crowd);
}

static gpointer
play_on (gpointer is_wanted)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("vault", NULL, NULL);
  g_autoptr (CaveGauge) gauge = cave_gauge_new ();

  while (g_atomic_int_get ((int *) is_wanted))
    if (!cave_gauge_step (gauge))
      {
        dungeon->difficulty += 0.01;
        cave_gauge_update (gauge, dungeon, 1, cave_dungeon_floor (dungeon, 1));
      }

  return NULL;
}

/* The editor's bot waits during a stroke. This one does not, so it is the worst that could be. */
static void
bench_beside_the_bot (void)
{
  gsize history;
  double alone = time_strokes (64, 32, &history);
  int is_wanted = TRUE;
  GThread *bot = g_thread_new ("bot", play_on, &is_wanted);

  report_cost ("That stroke while the bot measures rooms", time_strokes (64, 32, &history), "alone",
               alone);
  g_atomic_int_set (&is_wanted, FALSE);
  g_thread_join (bot);
}

/* As many levers as a floor may have, each listening to two others if it is wired. */
static double
time_crowded_stroke (gboolean is_wired)
{
  const int side = 200;
  g_autoptr (CaveWorkspace) workspace = open_cave (side);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (CaveFloorLayer) layer = cave_floor_layer_new ();
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  Bench bench = { workspace, painter, layer, { WIDTH, HEIGHT, 32 } };

  for (int i = 0; floor->objects->len < CAVE_MOST_OBJECTS; i++)
    {
      CaveObject *lever =
        cave_floor_add (floor, CAVE_OBJECT_LEVER, cave_cell (2 * i % side, 2 * i / side));
      g_autofree char *sources = g_strdup_printf ("%d %d", MAX (i - 1, 0), i / 2);

      lever->id = g_strdup_printf ("%d", i);
      lever->when = is_wired ? g_strsplit (sources, " ", -1) : NULL;
    }

  cave_camera_look_at (&bench.camera, cave_vec (side / 2.0, side / 2.0));
  return measure (&bench, 5, next_stroke, stroke);
}

static void
drop_copy (Bench *bench)
{
  g_clear_pointer (&bench->copy, cave_record_free);
}

static void
take_copy (Bench *bench)
{
  bench->copy = cave_record_copy (cave_workspace_get_dungeon (bench->workspace));
}

static void
bench_copy (void)
{
  g_autoptr (CaveWorkspace) workspace = open_cave (1024);
  Bench bench = { workspace };

  report ("The window's share of a check on 1024 x 1024, which is to copy the dungeon",
          measure (&bench, 41, drop_copy, take_copy), "one frame at 60 a second", 1000.0 / 60);
  drop_copy (&bench);
}

int
main (int argc, char **argv)
{
  bench_beside_a_frame ();
  if (argc > 1 && g_str_equal (argv[1], "redraw"))
    return 0;

  bench_strokes ("A stroke of 24 tiles and its 24 redraws on 64 x 64, at 32 pixels a tile", 32);
  bench_beside_the_bot ();
  bench_strokes ("A stroke of 24 tiles and its 24 redraws on 64 x 64, zoomed out to fit", 0);
  report ("The same stroke among 20,000 levers with 40,000 wires", time_crowded_stroke (TRUE),
          "without the wires", time_crowded_stroke (FALSE));
  bench_copy ();
  return 0;
}
