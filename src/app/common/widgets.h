/* Small things that several views do to widgets. */
#pragma once

#include <adwaita.h>

#include "sim/tick/command.h"
#include "sim/tick/timer.h"

#define CAVE_UI(name) "/io/github/caveaged/CaveAged/ui/" name ".ui"

/* Paints a picture that has `density` pixels to a logical one, from a drawing area's draw function.
 * G_MESSAGES_DEBUG=cave-aged logs each one. */
void cave_paint_picture (cairo_t *cr, cairo_surface_t *picture, double density);

/* Gives a control that shows no text a tooltip, and the same name for screen readers. */
void cave_name_widget (gpointer widget, const char *name);

void cave_label_printf (GtkLabel *label, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A label of plain text that wraps, with a style class. */
GtkWidget *cave_paragraph_new (const char *text, const char *style);

/* Of a box, or of any other container that needs no more than to let go of them. */
void cave_remove_children (gpointer parent);

/* Calls `func (follower)` now, and whenever the model emits "changed" while the follower lives. */
void cave_follow (gpointer model, gpointer follower, GCallback func);

guint cave_changed_signal_new (GType type);

/* A flat button with an icon, which calls `func (data, button)`. */
GtkWidget *cave_small_button_new (const char *icon, const char *name, GCallback func,
                                  gpointer data);

/* For keys that work wherever the focus is, while the widget shows. The widget owns it. */
GtkShortcutController *cave_shortcuts_new (GtkWidget *widget, GtkPropagationPhase phase);

/* Once it is in its window. */
void cave_hide_in_fullscreen (GtkWidget *widget);

/* Before a widget goes: if the focus is in it, that passes to the view, so that shortcuts still
 * have somewhere to go. The next two do this for rows. */
void cave_give_up_focus (GtkWidget *widget);
void cave_list_box_remove (GtkListBox *list, GtkListBoxRow *row);
void cave_list_box_clear (GtkListBox *list);

/* A row whose title and subtitle are plain text. The subtitle may be NULL. */
GtkWidget *cave_plain_row_new (const char *title, const char *subtitle);
