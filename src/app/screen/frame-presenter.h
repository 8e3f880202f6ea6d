/* Gets a picture that is drawn anew in each frame onto the screen, by the cheapest way that the
 * window's renderer has. */
#pragma once

#include <gtk/gtk.h>

/* It starts as zeroes. */
typedef struct
{
  cairo_surface_t *picture; /* The last that went to Cairo's renderer; may be NULL. */
  cairo_surface_t *alias;   /* Another surface on its pixels. */
} CaveFramePresenter;

/* Once, before the first picture. It sets how the whole process allocates memory. */
void cave_frame_presenters_init (void);

void cave_frame_presenter_clear (CaveFramePresenter *self);

/* The picture fills the widget's pixels, one for one. It must not change until the next snapshot.
 */
void cave_frame_presenter_append (CaveFramePresenter *self, GtkWidget *widget,
                                  GtkSnapshot *snapshot, cairo_surface_t *picture);
