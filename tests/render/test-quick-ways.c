/* The quick ways of drawing give the pictures that the plain ones do. */
#include "kit.h"
#include "render/pixels/strips.h"
#include "render/scene.h"

static cairo_surface_t *
make_noise (CaveRandom *random, int width, int height, gboolean is_opaque)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  CaveImage image = cave_image_of (surface);

  CAVE_FOREACH_CELL (at, image.area)
    {
      int alpha = is_opaque ? 255 : cave_random_below (random, 256);
      guint32 pixel = (guint32) alpha;

      for (int part = 0; part < 3; part++)
        pixel = pixel << 8 | (guint32) cave_random_below (random, alpha + 1);

      image.pixels[at.y * image.stride + at.x] = pixel;
    }

  cairo_surface_mark_dirty (surface);
  return surface;
}

/* In any colour of any pixel, of 255. */
static int
find_worst_difference (cairo_surface_t *first, cairo_surface_t *second)
{
  CaveImage a = cave_image_of (first), b = cave_image_of (second);
  int worst = 0;

  g_assert_true (cave_area_equal (a.area, b.area));

  CAVE_FOREACH_CELL (at, a.area)
    for (int shift = 0; shift < 24; shift += 8)
      worst = MAX (worst, abs ((int) (a.pixels[at.y * a.stride + at.x] >> shift & 0xff) -
                               (int) (b.pixels[at.y * b.stride + at.x] >> shift & 0xff)));

  return worst;
}

static void
test_a_batch_in_strips_is_what_cairo_draws (void)
{
  CaveRandom random = cave_random_new (1, 0), same = random;
  cairo_surface_t *ours = make_noise (&random, 61, 47, TRUE);
  cairo_surface_t *theirs = make_noise (&same, 61, 47, TRUE);
  cairo_t *cr = cairo_create (theirs);
  g_autoptr (GArray) batch = cave_batch_new ();

  for (int i = 0; i < 120; i++)
    {
      CaveArea box = { cave_random_between (&random, -25, 65), 0, 1 + i % 29, 1 + i % 23 };
      cairo_surface_t *stamp = make_noise (&random, box.width, box.height, FALSE);
      double alpha = i % 2 == 0 ? 1 : 0.4;

      box.y = cave_random_between (&random, -25, 50);
      cave_batch_add (batch, stamp, box, alpha);
      cairo_set_source_surface (cr, stamp, box.x, box.y);
      cairo_paint_with_alpha (cr, alpha);
      cairo_surface_destroy (stamp);

      cave_batch_add_box (batch, (CaveArea){ box.x, box.y, i % 5, 2 }, 0x123456);
      cave_use_colour (cr, 0x123456, 1);
      cave_fill_box (cr, box.x, box.y, i % 5, 2);
    }

  for (int top = 0; top < 47; top += 8)
    {
      CaveImage strip = cave_image_of (ours);

      strip.area = (CaveArea){ 0, top, 61, MIN (8, 47 - top) };
      cave_batch_draw (batch, strip);
    }

  g_assert_cmpint (find_worst_difference (ours, theirs), ==, 0);
  cairo_destroy (cr);
  cairo_surface_destroy (ours);
  cairo_surface_destroy (theirs);
}

static void
test_stretching_is_what_cairo_draws (void)
{
  static const double zooms[] = { 0.7, 1.01, 1.46 };

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      CaveRandom random = cave_random_new (i, 0);
      cairo_surface_t *draft = make_noise (&random, 128, 128, TRUE);
      cairo_surface_t *ours = make_noise (&random, 75, 43, TRUE);
      cairo_surface_t *theirs = make_noise (&random, 75, 43, TRUE);
      cairo_t *cr = cairo_create (theirs);

      cairo_translate (cr, 75 / 2.0, 43 / 2.0);
      cairo_scale (cr, zooms[i], zooms[i]);
      cairo_set_source_surface (cr, draft, -64, -64);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
      cairo_paint (cr);
      cave_blit_stretched (cave_image_of (ours), 43, cave_image_of (draft), zooms[i]);
      g_assert_cmpint (find_worst_difference (ours, theirs), <=, 4);

      cairo_destroy (cr);
      cairo_surface_destroy (draft);
      cairo_surface_destroy (ours);
      cairo_surface_destroy (theirs);
    }
}

static void
assert_waits_for_the_same_picture (const char *name, int floor)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);
  CaveRun *before = cave_run_new (dungeon, 1, floor - 1, NULL);
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, floor, NULL);
  g_autoptr (CaveScene) patient = cave_scene_new ();
  g_autoptr (CaveScene) plain = cave_scene_new ();
  CaveFrame frame = { 640, 400, 1, 1 };
  double waited = 0;

  cave_scene_enter (patient, before->world, before->world->players.at, "Before");
  cave_scene_draw (patient, &frame);
  /* The other threads may still be painting it. */
  cave_run_free (before);

  cave_scene_enter (patient, run->world, run->world->players.at, "After");
  cave_scene_fade (patient, TRUE);
  while (cave_scene_is_fading_out (patient))
    {
      cave_scene_draw (patient, &frame);
      cave_scene_advance (patient, 1.0 / 64);
      waited += 1.0 / 64;
      g_usleep (1000);
    }

  cave_scene_skip_fade (patient);
  cave_scene_enter (plain, run->world, run->world->players.at, "After");
  cave_scene_advance (plain, waited);
  g_assert_cmpint (
    find_worst_difference (cave_scene_draw (patient, &frame), cave_scene_draw (plain, &frame)), ==,
    0);
}

static void
test_a_floor_that_had_a_dry_run_looks_the_same (void)
{
  assert_waits_for_the_same_picture ("expedition", 6);
  assert_waits_for_the_same_picture ("abyss", 2);
}

static void
assert_threads_change_nothing (const char *name, gboolean halves_world)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, 1, NULL);
  g_autoptr (CaveScene) scene = cave_scene_new ();
  CaveFrame frame = { 1001, 703, 1, 1, halves_world };
  cairo_surface_t *alone = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1001, 703);

  cave_scene_enter (scene, run->world, run->world->players.at, "Year 1");
  cave_strips_set_threads (1);
  cave_blit_opaque (cave_image_of (alone), cave_image_of (cave_scene_draw (scene, &frame)),
                    cave_cell (0, 0));

  /* More than the raster queues can keep busy. */
  cave_strips_set_threads (6);
  for (int i = 0; i < 5; i++)
    {
      cave_painter_dim (cave_scene_get_painter (scene), 0);
      g_assert_cmpint (find_worst_difference (alone, cave_scene_draw (scene, &frame)), ==, 0);
    }

  cave_strips_set_threads (0);
  cairo_surface_destroy (alone);
}

static void
test_the_picture_does_not_depend_on_the_threads (void)
{
  assert_threads_change_nothing ("expedition", FALSE);
  assert_threads_change_nothing ("abyss", TRUE);
}

static void
test_a_first_picture_waits_in_the_dark_for_its_art (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_new_room ());
  g_autoptr (CaveScene) scene = cave_scene_new ();
  CaveFrame frame = { 640, 400, 1, 1 };

  cave_scene_enter (scene, run->world, run->world->players.at, "Year 1");
  cave_scene_fade (scene, FALSE);
  g_assert_true (cave_scene_is_dark (scene));

  while (cave_scene_is_dark (scene))
    {
      CaveImage picture = cave_image_of (cave_scene_draw (scene, &frame));

      g_assert_cmphex (picture.pixels[200 * picture.stride + 320], ==, 0xff000000);
      g_usleep (1000);
    }

  cave_scene_set_patience (scene, 0);
  cave_scene_draw (scene, &frame);
  g_assert_true (cave_scene_is_ready (scene));

  /* A restart has its art already. */
  cave_scene_fade (scene, FALSE);
  g_assert_false (cave_scene_is_dark (scene));
}

static void
test_a_first_picture_does_not_hold_up_play (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_new_room ());
  g_autoptr (CaveScene) scene = cave_scene_new ();

  cave_scene_enter (scene, run->world, run->world->players.at, "Year 1");
  cave_scene_fade (scene, FALSE);
  g_assert_false (cave_scene_is_fading_out (scene));
  kit_wait (run, 1);
  cave_scene_draw (scene, &(CaveFrame){ 640, 400, 1, 1 });
  g_assert_false (cave_scene_is_dark (scene));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_batch_in_strips_is_what_cairo_draws);
  KIT_ADD (test_stretching_is_what_cairo_draws);
  KIT_ADD (test_a_floor_that_had_a_dry_run_looks_the_same);
  KIT_ADD (test_the_picture_does_not_depend_on_the_threads);
  KIT_ADD (test_a_first_picture_waits_in_the_dark_for_its_art);
  KIT_ADD (test_a_first_picture_does_not_hold_up_play);
  return g_test_run ();
}
