/* The calls that differ between versions of GTK and libadwaita. Since libadwaita 1.5 a dialog lies
 * inside its window; before, it is a window of its own. */
#pragma once

#include <adwaita.h>

#define CAVE_HAS_INNER_DIALOGS ADW_CHECK_VERSION (1, 5, 0)

/* The two kinds of alert have the same functions, properties and signals. */
#if CAVE_HAS_INNER_DIALOGS
typedef AdwAlertDialog CaveAlert;
#define CAVE_TYPE_ALERT ADW_TYPE_ALERT_DIALOG
#define CAVE_TYPE_ABOUT ADW_TYPE_ABOUT_DIALOG
#define CAVE_TYPE_PAGES ADW_TYPE_PREFERENCES_DIALOG
#define cave_alert_add_response adw_alert_dialog_add_response
#define cave_alert_set_response_enabled adw_alert_dialog_set_response_enabled
#define cave_alert_set_response_appearance adw_alert_dialog_set_response_appearance
#define cave_pages_add adw_preferences_dialog_add
#else
typedef AdwMessageDialog CaveAlert;
#define CAVE_TYPE_ALERT ADW_TYPE_MESSAGE_DIALOG
#define CAVE_TYPE_ABOUT ADW_TYPE_ABOUT_WINDOW
#define CAVE_TYPE_PAGES ADW_TYPE_PREFERENCES_WINDOW
#define cave_alert_add_response adw_message_dialog_add_response
#define cave_alert_set_response_enabled adw_message_dialog_set_response_enabled
#define cave_alert_set_response_appearance adw_message_dialog_set_response_appearance
#define cave_pages_add adw_preferences_window_add
#endif

/* Once, at the start: mends what some version gets wrong. */
void cave_toolkit_init (void);

GdkRGBA cave_get_text_colour (GtkWidget *widget);

/* The device pixels in a logical one, for a realised widget. Since GTK 4.12 it can be a fraction,
 * which gtk_widget_get_scale_factor () rounds up. */
double cave_get_scale (GtkWidget *widget);
/* As the widget is realised: has it drawn again whenever that changes. */
void cave_redraw_with_scale (GtkWidget *widget);

/* A texture on the very pixels of an image surface that has no alpha. It keeps the surface alive,
 * and must not be rendered once that has changed. */
GdkTexture *cave_texture_over_picture (cairo_surface_t *picture);

void cave_dialog_set_size (gpointer dialog, int width, int height);
void cave_dialog_present (gpointer dialog, GtkWindow *window);
/* As Escape would. */
void cave_dialog_close (gpointer dialog);
void cave_close_dialogs_of_type (GtkWindow *window, GType type);

/* Transfer none: the dialog that lies inside the window, over its content; or NULL. */
GtkWidget *cave_get_inner_dialog (GtkWindow *window);
/* Whether it has the focus, and no dialog of either kind is over it. */
gboolean cave_window_has_attention (GtkWindow *window);
/* Calls `func` with `follower` when the inner dialog changes. */
void cave_follow_inner_dialog (GtkWindow *window, gpointer follower, GCallback func);

/* `file` is NULL for Cancel. */
typedef void (*CaveFileFunc) (GFile *file, gpointer data);

/* With a `name`, it chooses a file to write; without a `filter`, a folder. `func` is called once.
 */
void cave_run_file_chooser (GtkWindow *window, const char *title, GtkFileFilter *filter,
                            const char *name, CaveFileFunc func, gpointer data);
