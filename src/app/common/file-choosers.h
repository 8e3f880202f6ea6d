/* Choosing a file or a folder. A callback gets `owner`, which is kept alive until then. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  CAVE_FILE_DUNGEON,
  CAVE_FILE_DUNGEON_OR_MAP,
  CAVE_FILE_REPLAY,
  CAVE_FILE_PICTURE,
  CAVE_FILE_MAP,
  CAVE_FILE_SCORE,
} CaveFileType;

/* Not called for Cancel. */
typedef void (*CavePathFunc) (gpointer owner, const char *path);

/* Whether a file that is chosen is all that can be reached, without those beside it. */
gboolean cave_is_sandboxed (void);

void cave_choose_folder (gpointer owner, const char *heading, CavePathFunc func);
void cave_choose_file_to_read (gpointer owner, const char *heading, CaveFileType type,
                               CavePathFunc func);

/* `title` only suggests a name. One that lacks its extension is given it, and the person is asked
 * about any file to be replaced that the chooser did not ask about. */
void cave_choose_file_to_write (gpointer owner, const char *heading, const char *title,
                                CaveFileType type, CavePathFunc func);

/* Calls `func` with each file of this computer that is dropped on the widget. */
void cave_accept_dropped_files (gpointer owner, CavePathFunc func);
