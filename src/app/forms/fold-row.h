/* The heading of a section of a form, which shows and hides the rows under it. While they are
 * hidden, it names those whose fields have been changed. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_FOLD_ROW (cave_fold_row_get_type ())
G_DECLARE_FINAL_TYPE (CaveFoldRow, cave_fold_row, CAVE, FOLD_ROW, GtkListBoxRow)

/* The title is static and untranslated. `open` is the set of the titles that are unfolded, which it
 * shares, and keeps up to date. */
CaveFoldRow *cave_fold_row_new (const char *title, GHashTable *open);

/* A row of field-row.h, in the same list. */
void cave_fold_row_add (CaveFoldRow *self, GtkWidget *row);

/* After its rows have been refreshed. */
void cave_fold_row_refresh (CaveFoldRow *self);
