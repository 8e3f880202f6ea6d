#include "kit.h"
#include "render/hud/hud.h"
#include "render/hud/prompt.h"

/* Longer than the first hint is in any language, for any hands. */
static CavePrompt
make_long_prompt (void)
{
  CavePrompt prompt = { 0 };

  cave_prompt_add (&prompt, g_strsplit ("W,A,S,D", ",", 0), "Move about");
  cave_prompt_add (&prompt, g_strsplit ("The Right Stick", ",", 0), "Take aim");
  cave_prompt_add (&prompt, g_strsplit ("The Left Button", ",", 0), "Hold it down to fire");
  return prompt;
}

/* The box round all that is not black. */
static CaveArea
find_ink (cairo_surface_t *picture)
{
  CaveImage image = cave_image_of (picture);
  CaveCell first = { G_MAXINT, G_MAXINT }, last = { 0, 0 };

  cairo_surface_flush (picture);
  for (int y = 0; y < image.area.height; y++)
    for (int x = 0; x < image.area.width; x++)
      if ((image.pixels[y * image.stride + x] & 0xffffff) != 0)
        {
          first = cave_cell (MIN (first.x, x), MIN (first.y, y));
          last = cave_cell (MAX (last.x, x), y);
        }

  g_assert_cmpint (first.x, <, last.x);
  return (CaveArea){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

static CaveArea
draw_prompt (CaveCamera camera, double hud_size, CaveVec player, CaveArea minimap)
{
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_auto (CavePrompt) prompt = make_long_prompt ();
  CaveHudPainter hud = { painter, NULL, cave_hud_unit (&camera, 1, hud_size) };

  painter->camera = camera;
  painter->picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, camera.width, camera.height);
  painter->cr = cairo_create (painter->picture);
  cairo_surface_destroy (painter->picture);

  cave_prompt_draw (&prompt, &hud,
                    cave_prompt_place (
                      &prompt, &hud, player, cave_hud_measure_top (&hud),
                      camera.height - cave_px (&hud, CAVE_HUD_MARGIN + CAVE_CHIP_HEIGHT), minimap));
  return find_ink (painter->picture);
}

static void
test_it_fits_the_picture_at_every_size_of_hud (void)
{
  for (int width = 400; width <= 1000; width += 200)
    for (int percent = 75; percent <= 175; percent += 25)
      {
        CaveArea ink = draw_prompt ((CaveCamera){ width, 550, 38 }, percent / 100.0,
                                    cave_vec (0, 0), (CaveArea){ 0 });

        g_assert_cmpint (ink.x, >, 0);
        g_assert_cmpint (ink.x + ink.width, <, width);
      }
}

static void
test_it_keeps_clear_of_the_player (void)
{
  CaveCamera camera = { 800, 550, 38 };

  for (int y = 300; y < camera.height; y += 25)
    {
      CaveCell pixel = { camera.width / 2, y };
      CaveArea ink = draw_prompt (
        camera, 1.75, cave_camera_to_floor (&camera, cave_vec (pixel.x, y)), (CaveArea){ 0 });

      g_assert_false (cave_area_contains (cave_area_grown (ink, camera.tile / 2), pixel));
    }
}

static void
test_it_keeps_clear_of_the_minimap (void)
{
  CaveArea minimap = { 620, 400, 170, 140 };

  g_assert_false (cave_areas_meet (
    draw_prompt ((CaveCamera){ 800, 550, 38 }, 1, cave_vec (0, 0), minimap), minimap));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_it_fits_the_picture_at_every_size_of_hud);
  KIT_ADD (test_it_keeps_clear_of_the_player);
  KIT_ADD (test_it_keeps_clear_of_the_minimap);
  return g_test_run ();
}
