#include "app/common/pixels.h"

#include "app/common/toolkit.h"

/* The size does not depend on the place, since art is made anew for each size. */
CavePixels
cave_pixels_cover (CaveVec corner, int width, int height, double scale)
{
  CavePixels pixels = { scale, (int) ceil (width * scale), (int) ceil (height * scale) };

  pixels.bounds =
    GRAPHENE_RECT_INIT ((float) (round (corner.x * scale) / scale - corner.x),
                        (float) (round (corner.y * scale) / scale - corner.y),
                        (float) (pixels.width / scale), (float) (pixels.height / scale));
  return pixels;
}

CavePixels
cave_pixels_of (GtkWidget *widget)
{
  GtkNative *window = gtk_widget_get_native (widget);
  graphene_point_t in_window;
  CaveVec shadow;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (window), graphene_point_zero (), &in_window))
    in_window = *graphene_point_zero ();

  gtk_native_get_surface_transform (window, &shadow.x, &shadow.y);
  return cave_pixels_cover (cave_vec (shadow.x + in_window.x, shadow.y + in_window.y),
                            gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                            cave_get_scale (widget));
}

CaveVec
cave_pixels_locate (const CavePixels *self, CaveVec place)
{
  CaveVec corner = { self->bounds.origin.x, self->bounds.origin.y };

  return cave_vec_scale (cave_vec_sub (place, corner), self->scale);
}
