/* Small things that several views do to widgets. */
#pragma once

#include <adwaita.h>

#define CAVE_UI(name) "/io/github/caveaged/CaveAged/ui/" name ".ui"

/* Paints a picture that is in device pixels, from a drawing area's draw function.
 * G_MESSAGES_DEBUG=cave-aged logs each one. */
void cave_paint_picture (GtkDrawingArea *area, cairo_t *cr, cairo_surface_t *picture);

/* Gives a control that shows no text a tooltip, and the same name for screen readers. */
void cave_name_widget (gpointer widget, const char *name);

void cave_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Calls `func (follower)` now, and whenever the model emits "changed" while the follower lives. */
void cave_follow (gpointer model, gpointer follower, GCallback func);

/* If a row has the focus, it passes to the view, so that shortcuts still have somewhere to go. */
void cave_list_box_remove (GtkListBox *list, GtkListBoxRow *row);
void cave_list_box_clear (GtkListBox *list);

/* A row whose title and subtitle are plain text. The subtitle may be NULL. */
GtkWidget *cave_plain_row_new (const char *title, const char *subtitle);

/* Time played, as 4:05 or 1:04:05. */
char *cave_format_ticks (int ticks);
