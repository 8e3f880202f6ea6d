/* Reading files within a limit, and writing them so that a failure loses nothing.
 * Every error names the file. */
#pragma once

#include <gio/gio.h>

GBytes *cave_file_read (const char *path, gsize most_bytes, GError **error);
/* For contents that are read some other way. Its error alone names no file. */
gboolean cave_file_check_size (gsize size, gsize most_bytes, GError **error);

/* Afterwards the file is the old one or the new one, whole, whatever happened meanwhile. It follows
 * a symbolic link, keeps the file's permissions, and refuses a file that is marked read-only. */
gboolean cave_file_write (const char *path, GBytes *contents, GError **error);

/* Removes the drafts that killed writers of any release left in a folder that is the game's own.
 * Each write sweeps its folder too, but only of names that this release gives its drafts. */
void cave_file_sweep_drafts (const char *folder);

/* Of a file that exists: whether it is marked read-only, or its folder is. */
gboolean cave_file_check_writable (const char *path, GError **error);

gboolean cave_file_make_folder (const char *path, GError **error);

/* Never replaces what is at `to`. */
gboolean cave_file_move (const char *from, const char *to, GError **error);

/* A file that is already gone counts as removed. */
gboolean cave_file_remove (const char *path, GError **error);

/* True of a dangling link too, whose name is just as taken. */
gboolean cave_file_exists (const char *path);

/* Whether writing to one would replace the other, by whatever links. Neither need exist. */
gboolean cave_file_is_same (const char *a, const char *b);

/* The paths in a folder whose names match, in no order. As in a shell, only a pattern that starts
 * with a dot finds hidden files. */
GPtrArray *cave_folder_list (const char *folder, const char *pattern);

/* A path as one line of text. */
char *cave_file_display_name (const char *path);

/* Puts "path: " in front of the error's message. */
void cave_file_name_error (GError **error, const char *path);
