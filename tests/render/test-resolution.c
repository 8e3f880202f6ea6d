/* When the world is drawn at half resolution, and what that leaves alone. */
#include "kit.h"
#include "render/resolution.h"
#include "render/scene.h"

#define HEIGHT 2160
/* In microseconds. */
#define IN_TIME 16667
#define LATE 33333
#define QUICK 1500
#define MIDDLING 4000
#define SLOW 14000

/* Returns whether the next picture is at half. */
static gboolean
play (CaveResolution *resolution, int height, int frames, int interval, int drawing)
{
  for (int i = 0; i < frames; i++)
    {
      gint64 start = resolution->last_start + interval;

      cave_resolution_is_half (resolution, height, FALSE);
      cave_resolution_note (resolution, start, start + drawing);
    }

  return cave_resolution_is_half (resolution, height, FALSE);
}

static void
test_only_lasting_lateness_that_drawing_causes_lowers_it (void)
{
  CaveResolution resolution = { 0 };

  for (int hitch = 0; hitch < 20; hitch++)
    {
      g_assert_false (play (&resolution, HEIGHT, 20, LATE, SLOW));
      g_assert_false (play (&resolution, HEIGHT, 60, IN_TIME, MIDDLING));
    }

  g_assert_false (play (&resolution, HEIGHT, 600, LATE, MIDDLING));
  g_assert_false (play (&resolution, HEIGHT, 600, IN_TIME, SLOW));
  g_assert_true (play (&resolution, HEIGHT, 60, LATE, SLOW));

  /* A smaller window starts again, and a small one is never halved. */
  g_assert_true (cave_resolution_is_half (&resolution, HEIGHT - 100, FALSE));
  g_assert_false (cave_resolution_is_half (&resolution, 1080, FALSE));
  g_assert_false (play (&resolution, 720, 600, LATE, SLOW));
}

static void
test_it_rises_in_the_dark_and_more_slowly_each_time (void)
{
  CaveResolution resolution = { 0 };

  g_assert_true (play (&resolution, HEIGHT, 60, LATE, SLOW));
  play (&resolution, HEIGHT, 6000, IN_TIME, MIDDLING);
  g_assert_true (cave_resolution_is_half (&resolution, HEIGHT, TRUE));
  g_assert_true (play (&resolution, HEIGHT, 700, IN_TIME, QUICK));
  g_assert_false (cave_resolution_is_half (&resolution, HEIGHT, TRUE));

  g_assert_true (play (&resolution, HEIGHT, 60, LATE, SLOW));
  play (&resolution, HEIGHT, 700, IN_TIME, QUICK);
  g_assert_true (cave_resolution_is_half (&resolution, HEIGHT, TRUE));
  play (&resolution, HEIGHT, 700, IN_TIME, QUICK);
  g_assert_false (cave_resolution_is_half (&resolution, HEIGHT, TRUE));
}

static void
test_a_choice_fixes_it (void)
{
  CaveResolution resolution = { 0 };

  g_assert_true (play (&resolution, HEIGHT, 60, LATE, SLOW));
  resolution.choice = CAVE_RESOLUTION_FULL;
  g_assert_false (play (&resolution, HEIGHT, 600, LATE, SLOW));
  resolution.choice = CAVE_RESOLUTION_HALF;
  g_assert_true (play (&resolution, 720, 6000, IN_TIME, QUICK));
  g_assert_true (cave_resolution_is_half (&resolution, 720, TRUE));
}

static void
test_half_keeps_the_hud_and_the_aim (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_new_room ());
  g_autoptr (CaveScene) full = cave_scene_new ();
  g_autoptr (CaveScene) half = cave_scene_new ();
  CaveScene *scenes[] = { full, half };
  CaveImage pictures[2];
  CaveVec points[2];
  CaveArea title;
  int letters = 0;

  for (int i = 0; i < 2; i++)
    {
      cave_scene_enter (scenes[i], run->world, run->world->players.at, "Year 1");
      pictures[i] = cave_image_of (cave_scene_draw (scenes[i], &(CaveFrame){ 1281, 801, 1, 1, i }));
      g_assert_true (cave_scene_locate (scenes[i], cave_vec (900, 250), &points[i]));
    }

  g_assert_true (cave_area_equal (pictures[0].area, pictures[1].area));
  g_assert_true (cave_vec_within (points[0], points[1], 0.2));

  title = (CaveArea){ 540, 0, 200, 60 };
  CAVE_FOREACH_CELL (at, title)
    if (pictures[0].pixels[at.y * pictures[0].stride + at.x] == (0xff000000 | CAVE_COLOUR_CHEESE))
      {
        g_assert_cmphex (pictures[1].pixels[at.y * pictures[1].stride + at.x], ==,
                         0xff000000 | CAVE_COLOUR_CHEESE);
        letters++;
      }

  g_assert_cmpint (letters, >, 20);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_only_lasting_lateness_that_drawing_causes_lowers_it);
  KIT_ADD (test_it_rises_in_the_dark_and_more_slowly_each_time);
  KIT_ADD (test_a_choice_fixes_it);
  KIT_ADD (test_half_keeps_the_hud_and_the_aim);
  return g_test_run ();
}
