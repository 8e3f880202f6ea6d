/* A boxed list of any length, on a page that scrolls as a whole. A GtkListView would need a
 * scrolled window of its own, so this shows a slice of its model, which grows as its end comes
 * near. */
#pragma once

#include <adwaita.h>

#include "app/common/line-model.h"

#define CAVE_TYPE_LONG_LIST (cave_long_list_get_type ())
G_DECLARE_FINAL_TYPE (CaveLongList, cave_long_list, CAVE, LONG_LIST, AdwBin)

typedef GtkWidget *(*CaveRowFunc) (const CaveLine *line);

/* An AdwActionRow with the line's words and its action. */
GtkWidget *cave_line_row_new (const CaveLine *line);

/* Once. `name` is for screen readers, and may be NULL. */
void cave_long_list_bind (CaveLongList *self, const char *name, CaveLineFunc make_line,
                          gpointer owner, CaveRowFunc make_row);

/* As cave_line_model_update (). */
void cave_long_list_update (CaveLongList *self, guint count);
