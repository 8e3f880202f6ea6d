/* The Preferences window. Every change is stored, and takes effect, at once. */
#pragma once

#include <gtk/gtk.h>

void cave_show_preferences (GtkWidget *parent);
