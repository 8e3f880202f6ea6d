/* A scrollbar for a text view that follows it between frames. A view may find its height only as it
 * is drawn, and GTK 4.8 then warns about any scrollbar that shares its adjustment. */
#pragma once

#include <gtk/gtk.h>

/* The view must be in its scrolled window, whose vertical policy is external. */
GtkWidget *cave_late_scrollbar_new (GtkTextView *view);
