/* Gets a picture that is drawn anew in each frame onto the screen, by the cheapest way that the
 * window's renderer has. */
#pragma once

#include <gtk/gtk.h>

/* The device pixels that a widget covers. At a fractional scale its own edges fall between them. */
typedef struct
{
  double scale;           /* Device pixels in a logical one. */
  int width, height;      /* In device pixels. */
  graphene_rect_t bounds; /* In the widget's coordinates. */
} CavePixels;

/* Of a realised widget. */
CavePixels cave_pixels_of (GtkWidget *widget);

/* It starts as zeroes. */
typedef struct
{
  cairo_surface_t *picture; /* The last that went to Cairo's renderer; may be NULL. */
  cairo_surface_t *alias;   /* Another surface on its pixels. */
} CavePresenter;

/* Once, before the first picture. It sets how the whole process allocates memory. */
void cave_presenters_init (void);

void cave_presenter_clear (CavePresenter *self);

/* The picture fills the widget's pixels, one for one. It must not change until the next snapshot.
 */
void cave_presenter_append (CavePresenter *self, GtkWidget *widget, GtkSnapshot *snapshot,
                            cairo_surface_t *picture);
