/* Says why a file cannot be read and, if it has a previous good copy, offers that. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"

/* `path` may be NULL, or a shipped name. `retry` gets `owner` once the copy is in its place. */
void cave_show_damage (gpointer owner, const char *heading, const char *path, const GError *error,
                       CaveProceedFunc retry);

/* A button that asks the same, and then goes to `place`; NULL if there is no copy to offer. */
GtkWidget *cave_mend_button_new (const char *heading, const char *path, const GError *error,
                                 CavePlace place);

/* Makes a file's row give the error, with such a button among its suffixes. `useless`
 * lists what to hide, from a suffix to NULL. */
void cave_row_show_damage (AdwActionRow *row, const char *heading, const char *path,
                           const GError *error, CavePlace place, GtkWidget *const *useless);

/* Whether there would be such an offer. */
gboolean cave_can_mend (const char *path, const GError *error);
