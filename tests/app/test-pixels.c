#include "app/common/pixels.h"
#include "app/common/toolkit.h"
#include "kit.h"

static void
test_a_picture_has_a_pixel_for_each_of_the_screens (void)
{
  CavePixels pixels = cave_pixels_cover (cave_vec (0, 47), 1536, 817, 1.25);

  g_assert_cmpint (pixels.width, ==, 1920);
  g_assert_cmpint (pixels.height, ==, 1022);
}

static void
test_it_starts_on_a_pixel_and_the_pointer_agrees (void)
{
  /* Wayland gives a scale in 120ths. */
  for (int parts = 120; parts <= 360; parts += 10)
    for (int start = 0; start < 60; start++)
      {
        double scale = parts / 120.0;
        CavePixels pixels = cave_pixels_cover (cave_vec (start, 0), 801, 600, scale);
        double left = (start + (double) pixels.bounds.origin.x) * scale;

        g_assert_cmpfloat_with_epsilon (left, round (left), 0.001);
        g_assert_cmpfloat_with_epsilon (left, start * scale, 0.501);
        g_assert_cmpfloat_with_epsilon (pixels.bounds.size.width * scale, pixels.width, 0.001);
        g_assert_cmpfloat_with_epsilon (cave_pixels_locate (&pixels, cave_vec (300, 0)).x,
                                        (start + 300) * scale - left, 0.001);
      }
}

static void
test_a_texture_is_opaque_and_has_no_pixels_of_its_own (void)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2, 1);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (picture), shown[2];
  g_autoptr (GdkTexture) texture = NULL;

  pixels[0] = 0x123456;
  texture = cave_texture_over_picture (picture);
  cairo_surface_destroy (picture);
  pixels[1] = 0xffabcdef;

  gdk_texture_download (texture, (guchar *) shown, sizeof shown);
  g_assert_cmphex (shown[0], ==, 0xff123456);
  g_assert_cmphex (shown[1], ==, 0xffabcdef);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_picture_has_a_pixel_for_each_of_the_screens);
  KIT_ADD (test_it_starts_on_a_pixel_and_the_pointer_agrees);
  KIT_ADD (test_a_texture_is_opaque_and_has_no_pixels_of_its_own);
  return g_test_run ();
}
