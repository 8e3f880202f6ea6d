/* Gets a picture that is drawn anew in each frame onto the screen, by the cheapest way that the
 * window's renderer has. */
#pragma once

#include <gtk/gtk.h>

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
