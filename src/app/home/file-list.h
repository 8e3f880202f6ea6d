/* A list of dungeons or replays, inside a scrolled window. The files are read in another thread,
 * and a row is made and its picture drawn only as it comes into view. It emits "changed" whenever
 * it has read more of them, or shows others. */
#pragma once

#include <adwaita.h>

#include "app/collection/file-reading.h"

#define CAVE_TYPE_FILE_LIST (cave_file_list_get_type ())
G_DECLARE_FINAL_TYPE (CaveFileList, cave_file_list, CAVE, FILE_LIST, AdwBin)

typedef struct
{
  CaveFileSource source;
  /* `picture` is the row's place for the thumbnail. */
  GtkWidget *(*make_row) (int slot, const CaveListing *listing, GtkPicture **picture);
  gboolean is_sorted; /* Otherwise it keeps the source's order. */
} CaveFileListKind;

/* `kind` is static. Loading again reads only the files that have changed. */
void cave_file_list_load (CaveFileList *self, const CaveFileListKind *kind, int slot);

/* Waits for that as long as nobody would notice, so that a short list is there from the start. */
void cave_file_list_wait (CaveFileList *self);

/* Until this is called, it shows them all by name. */
void cave_file_list_search (CaveFileList *self, const char *query, CaveListOrder order);

/* −1 until it has read them for the first time. */
int cave_file_list_count (CaveFileList *self);
/* Those that the search has found. It hides itself while there are none. */
int cave_file_list_count_shown (CaveFileList *self);
int cave_file_list_count_unread (CaveFileList *self);

/* FALSE if it shows no row. */
gboolean cave_file_list_focus_first (CaveFileList *self);
