/* A list of dungeons or replays, inside a scrolled window. The files are read in another thread,
 * and a row is made and its picture drawn only as it comes into view. It emits "changed" whenever
 * it has read more of them. */
#pragma once

#include <adwaita.h>

#include "dungeon/dungeon.h"

#define CAVE_TYPE_FILE_LIST (cave_file_list_get_type ())
G_DECLARE_FINAL_TYPE (CaveFileList, cave_file_list, CAVE, FILE_LIST, AdwBin)

/* What a row says of its file. */
typedef struct
{
  char *path, *title, *subtitle;
  GError *error; /* In place of the subtitle, if the file cannot be read. */
} CaveListing;

typedef struct
{
  /* The first two are called in the other thread. */
  GPtrArray *(*list) (int slot);
  /* The dungeon to name and to draw. */
  CaveDungeon *(*read) (const char *path, char **subtitle, GError **error);
  /* `picture` is the row's place for the thumbnail. */
  GtkWidget *(*make_row) (int slot, const CaveListing *listing, GtkPicture **picture);
  gboolean sorts_by_title;
} CaveFileListKind;

/* `kind` is static. Loading again reads only the files that have changed. */
void cave_file_list_load (CaveFileList *self, const CaveFileListKind *kind, int slot);

/* Waits for that as long as nobody would notice, so that a short list is there from the start. */
void cave_file_list_wait (CaveFileList *self);

/* −1 until it has read them for the first time. It hides itself while it has none. */
int cave_file_list_count (CaveFileList *self);
