/* Shortcuts for a keyboard whose layouts lack their letters. GTK finds Ctrl+S only if one of the
 * layouts has an S; failing that, the key in the place of a US keyboard's does instead. */
#pragma once

#include <gtk/gtk.h>

void cave_lend_latin_keys (GtkWindow *window);
