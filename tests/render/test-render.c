#include "kit.h"
#include "pilot.h"
#include "render/editor/floor-renderer.h"
#include "render/scene.h"
#include "render/terrain/decals.h"
#include "render/terrain/terrain-top.h"

static CaveColour
pixel_at (cairo_surface_t *picture, int x, int y)
{
  const guint32 *row = (const void *) (cairo_image_surface_get_data (picture) +
                                       (gssize) y * cairo_image_surface_get_stride (picture));

  return row[x] & 0xffffff;
}

static int
count_differences (cairo_surface_t *a, cairo_surface_t *b, double tolerance)
{
  int count = 0;

  cairo_surface_flush (a);
  cairo_surface_flush (b);
  for (int y = 0; y < cairo_image_surface_get_height (a); y++)
    for (int x = 0; x < cairo_image_surface_get_width (a); x++)
      count += fabs (cave_colour_part (pixel_at (a, x, y), 0) -
                     cave_colour_part (pixel_at (b, x, y), 0)) > tolerance;

  return count;
}

static void
test_chunks_join_without_seams (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_dungeon ("'floors': [{'generator': {}}]"));
  const CaveFloor *floor = run->world->floor;
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (GArray) decals = cave_list_decals (floor, cave_catalogue_of_rules (), NULL);
  cairo_surface_t *whole = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1280, 704);
  cairo_t *cr = cairo_create (whole);

  cave_painter_begin (painter, &(CaveCamera){ 1280, 704, 32 }, floor, cave_catalogue_of_rules (),
                      0xffffff);
  cave_terrain_await (painter->terrain, &painter->camera, CAVE_NO_DEADLINE);
  cave_terrain_draw (painter->terrain, cave_image_of (painter->picture), &painter->camera);
  cave_terrain_top_paint (cr, painter->sprites, floor, &painter->theme, decals,
                          (CaveArea){ 0, 0, 40, 22 }, 32);
  g_assert_cmpint (count_differences (painter->picture, whole, 0.12), ==, 0);

  cairo_destroy (cr);
  cairo_surface_destroy (whole);
}

static void
test_an_edit_repaints_only_its_chunks (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_dungeon ("'floors': [{}]");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (CavePainter) fresh = cave_painter_new ();
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveCamera camera = { 1000, 750, 32 };
  guint painted;

  cave_draw_floor (painter, &camera, floor, catalogue);
  painted = cave_terrain_count_painted (painter->terrain);
  camera.origin.x -= 7;
  cave_draw_floor (painter, &camera, floor, catalogue);
  g_assert_cmpuint (cave_terrain_count_painted (painter->terrain), ==, painted);

  cave_grid_set (floor->tiles, cave_cell (8, 8), CAVE_TILE_WALL);
  cave_draw_floor (painter, &camera, floor, catalogue);
  cave_draw_floor (fresh, &camera, floor, catalogue);
  g_assert_cmpuint (cave_terrain_count_painted (painter->terrain), ==, painted + 4);
  g_assert_cmpint (count_differences (painter->picture, fresh->picture, 0), ==, 0);
}

static void
test_light_multiplies_and_falls_off (void)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 101, 67);
  cairo_t *cr = cairo_create (picture);
  CaveLight *light = cave_light_new ();

  cave_use_colour (cr, 0xc08040, 1);
  cairo_paint (cr);
  cave_light_reset (light, 101, 67, 0x8080ff);
  cave_light_add (light, cave_vec (32, 32), 24, 0xff0000, 1);
  cave_light_apply (light, cave_image_of (picture));

  g_assert_cmphex (pixel_at (picture, 100, 66), ==, 0x604040);
  g_assert_cmphex (pixel_at (picture, 32, 32), ==, 0xff4040);

  cave_light_free (light);
  cairo_destroy (cr);
  cairo_surface_destroy (picture);
}

static void
test_the_camera_fits_or_follows (void)
{
  CaveArea cave = { 1, 1, 38, 20 };
  CaveCamera large = { 1920, 1080 }, small = { 800, 553 }, doubled = { 1600, 1106 };

  cave_camera_frame_play (&large, cave, cave_vec (2, 2), 1);
  g_assert_true (cave_camera_sees (&large, cave_vec (1, 1), 0) &&
                 cave_camera_sees (&large, cave_vec (39, 21), 0));

  cave_camera_frame_play (&small, cave, cave_vec (20, 11), 1);
  cave_camera_frame_play (&doubled, cave, cave_vec (22, 11), 2);
  g_assert_cmpint (small.tile, >=, 30);
  g_assert_cmpint (doubled.tile, ==, 2L * small.tile);
  kit_assert_near (cave_camera_to_floor (&doubled, cave_vec (800, 553)).x, 22);
}

static void
test_a_fight_draws_at_any_size (void)
{
  static const CaveFrame frames[] = {
    { 1, 1, 1 }, { 333, 2000, 1 }, { 801, 553, 1 }, { 1600, 1106, 2 }
  };
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("endless-cave", NULL, NULL);
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, 4, NULL);
  g_autoptr (CaveScene) scene = cave_scene_new ();
  int particles = 0;

  cave_scene_enter (scene, run->world, run->world->players.at, "<b>%s</b>");
  for (guint i = 0; i < G_N_ELEMENTS (frames); i++)
    {
      cairo_surface_t *picture;

      for (int tick = 0; tick < 60; tick++)
        {
          pilot_fly (run, 1);
          cave_scene_observe (scene);
          cave_scene_advance (scene, CAVE_TICK_SECONDS);
          particles += cave_effects_count_particles (cave_scene_get_effects (scene));
        }

      picture = cave_scene_draw (scene, &frames[i]);
      g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
      g_assert_cmpint (cairo_image_surface_get_width (picture), ==, frames[i].width);
      g_assert_cmphex (pixel_at (picture, frames[i].width / 2, frames[i].height / 2), !=, 0);
    }

  g_assert_cmpint (particles, >, 0);
}

static void
test_every_tile_and_object_looks_different (void)
{
  static const char marks[] = "#.~^!*-SEcxhmdsfokbwTDLCKB>V$R";
  g_autoptr (GHashTable) looks =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (CavePainter) painter = cave_painter_new ();

  for (const char *mark = marks; *mark != '\0'; mark++)
    {
      g_autofree char *rows = g_strdup_printf ("...|.%c.|...", *mark);
      g_autoptr (CaveDungeon) dungeon = kit_sketch (rows, NULL);
      g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

      cave_draw_floor (painter, &(CaveCamera){ 160, 160, 32 }, cave_dungeon_floor (dungeon, 1),
                       catalogue);
      cairo_surface_flush (painter->picture);
      g_assert_true (g_hash_table_add (
        looks, g_bytes_new (cairo_image_surface_get_data (painter->picture), 160UL * 160 * 4)));
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_chunks_join_without_seams);
  KIT_ADD (test_an_edit_repaints_only_its_chunks);
  KIT_ADD (test_light_multiplies_and_falls_off);
  KIT_ADD (test_the_camera_fits_or_follows);
  KIT_ADD (test_a_fight_draws_at_any_size);
  KIT_ADD (test_every_tile_and_object_looks_different);
  return g_test_run ();
}
