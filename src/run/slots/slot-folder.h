/* Where the files of a slot are. A NULL name is the slot's own folder. */
#pragma once

#include <glib.h>

#define CAVE_N_SLOTS 3
/* Of a file whose deletion can still be undone. */
#define CAVE_HIDDEN_SUFFIX ".deleted"

char *cave_slot_path (int slot, const char *name);

/* The paths of the JSON files in one of its folders, with any of their extensions, in no order. */
GPtrArray *cave_slot_list (int slot, const char *folder_name);
/* The same for those that are hidden. */
GPtrArray *cave_slot_list_hidden (int slot, const char *folder_name);

/* The first path of the form stem-N.json, from `first` on, that no file has, in a folder that now
 * exists. A hidden file keeps its name taken. */
char *cave_slot_new_path (int slot, const char *folder_name, const char *stem, guint64 first,
                          GError **error);
