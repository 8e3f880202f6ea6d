/* A label such as "32/40", beside a field whose text has a limit. The field takes more than that,
 * so that what was pasted can be cut down by hand; the label then shows as an error. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *cave_counter_new (int most);
/* One that counts an entry's characters by itself. */
GtkWidget *cave_counter_new_for (GtkEditable *entry, int most);

/* Returns whether this count took it over its limit. */
gboolean cave_counter_show (GtkWidget *counter, glong count);
gboolean cave_counter_is_over (GtkWidget *counter);
