#include "kit.h"
#include "raider.h"
#include "render/cameras/camera-director.h"
#include "render/hud/hud.h"
#include "render/painter/contrast.h"
#include "render/scene.h"

#define WIDTH 640
#define HEIGHT 400

typedef struct
{
  int white, foe_outline;
  guint64 terrain; /* A sum along a row that has nothing else on it. */
} Tally;

/* Of the tick in which the player is first bitten, while firing. */
static Tally
draw_a_bite (CaveComfort comfort)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("#....|.....|cS..E|.....|..#..", NULL));
  g_autoptr (CaveScene) scene = cave_scene_new ();
  cairo_surface_t *picture;
  Tally tally = { 0 };

  cave_scene_set_comfort (scene, comfort);
  cave_scene_enter (scene, run->world, run->world->players.at, "");

  while (run->world->players.at[0].hero.health == 100)
    kit_hold (run, kit_fire (1, 0), 1);

  cave_scene_observe (scene);
  picture = cave_scene_draw (scene, &(CaveFrame){ WIDTH, HEIGHT, 1, 1 });
  cairo_surface_flush (picture);

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      CaveColour pixel =
        ((const guint32 *) (gconstpointer) cairo_image_surface_get_data (picture))[i] & 0xffffff;

      tally.white += (pixel & 0xc0c0c0) == 0xc0c0c0;
      tally.foe_outline += pixel == CAVE_OUTLINE_FOE;
      tally.terrain += i / WIDTH == HEIGHT / 4 ? (guint64) pixel * (guint64) i : 0;
    }

  return tally;
}

static void
test_no_shake_and_reduced_motion_both_hold_the_camera_still (void)
{
  guint64 still = draw_a_bite ((CaveComfort){ 0, 1 }).terrain;

  g_assert_cmpuint (draw_a_bite (CAVE_USUAL_COMFORT).terrain, !=, still);
  g_assert_cmpuint (draw_a_bite ((CaveComfort){ 1, 1, .reduced_motion = TRUE }).terrain, ==, still);
}

static void
test_with_fewer_flashes_nobody_turns_white (void)
{
  g_assert_cmpint (draw_a_bite (CAVE_USUAL_COMFORT).white -
                     draw_a_bite ((CaveComfort){ 1, 1, .fewer_flashes = TRUE }).white,
                   >, 100);
}

static void
test_high_contrast_outlines_enemies (void)
{
  g_assert_cmpint (draw_a_bite (CAVE_USUAL_COMFORT).foe_outline, ==, 0);
  g_assert_cmpint (draw_a_bite ((CaveComfort){ 1, 1, .high_contrast = TRUE }).foe_outline, >, 50);
}

static void
test_the_hud_grows_as_asked_until_it_would_not_fit (void)
{
  CaveCamera large = { 1280, 750 }, small = { 800, 550 };

  kit_assert_near (cave_hud_unit (&large, 1, 1.75), 1.75 * cave_hud_unit (&large, 1, 1));
  kit_assert_near (cave_hud_unit (&small, 1, 1.5), 1.5 * cave_hud_unit (&small, 1, 1));
  g_assert_cmpfloat (cave_hud_unit (&small, 1, 1.75), <, 1.75 * cave_hud_unit (&small, 1, 1));
}

static void
test_with_reduced_motion_the_camera_cuts_between_rooms (void)
{
  g_autoptr (CaveRun) run = kit_start (cave_dungeon_load ("vault", NULL, NULL));
  CaveCameraDirector director = cave_camera_director_new (run->world, run->world->players.at);

  director.cuts = TRUE;

  while (cave_player_battle (run->world, run->world->players.at) == NULL)
    {
      raider_play (run, 1, 1);
      cave_camera_director_advance (&director, CAVE_TICK_SECONDS);
      cave_camera_director_aim (&director, (CaveCamera){ 1280, 720 },
                                run->world->players.at[0].body.position, 1);
      g_assert_cmpfloat (director.ease_left, ==, 0);
    }

  g_assert_true (director.zone == cave_player_battle (run->world, run->world->players.at));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_no_shake_and_reduced_motion_both_hold_the_camera_still);
  KIT_ADD (test_with_fewer_flashes_nobody_turns_white);
  KIT_ADD (test_high_contrast_outlines_enemies);
  KIT_ADD (test_the_hud_grows_as_asked_until_it_would_not_fit);
  KIT_ADD (test_with_reduced_motion_the_camera_cuts_between_rooms);
  return g_test_run ();
}
