/* The three save slots, numbered from 1. Each is a folder under the user's data folder, with one
 * run in progress, its career and its dungeons. Nothing here overwrites a file that it could not
 * read, and no file's name comes from a user's text. */
#pragma once

#include "base/files/lock.h"
#include "run/slots/career.h"
#include "run/slots/slot-folder.h"

char *cave_slot_run_path (int slot);

/* A slot's run is loaded to be played, stored or ended only while this is held, so that two windows
 * never write over each other. Fails with G_IO_ERROR_BUSY. */
CaveFileLock *cave_slot_claim (int slot, GError **error);

/* NULL without an error if the slot has no run. */
CaveRun *cave_slot_load_run (int slot, GError **error);

/* Keeps the run as it stands: a finished one goes into the records and onto the shelf, and one that
 * can be played on goes into the save. A replay that cannot be kept is only a notice. */
gboolean cave_slot_store_run (int slot, const CaveRun *run, GError **error);

/* Makes way for another run. One in progress is kept as a finished one is; a save that cannot be
 * read is moved aside, whole. */
gboolean cave_slot_end_run (int slot, GError **error);

CaveRecords *cave_slot_load_records (int slot, GError **error);

/* The paths of the slot's dungeons, in order of file name. */
GPtrArray *cave_slot_list_dungeons (int slot);

/* A path for a dungeon that no file has, in a folder that now exists. */
char *cave_slot_new_dungeon_path (int slot, GError **error);

/* Saves the dungeon as a new file in the slot, and returns its path. */
char *cave_slot_add_dungeon (int slot, const CaveDungeon *dungeon, GError **error);

/* Deleting takes two steps, so that it can be undone. Hiding takes a file out of its list and
 * returns where it went; move it back to undo, or remove it to finish. */
char *cave_slot_hide_file (const char *path, GError **error);

/* Every instance of the game holds this while it is open. One that is alone first clears up after
 * any kill: hidden files come back, since their deletion was never finished, and drafts go. */
CaveFileLock *cave_slots_open (gboolean *is_alone);
