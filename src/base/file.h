/* Reading files within a limit, and writing them so that a failure loses nothing.
 * Every error names the file. */
#pragma once

#include <gio/gio.h>

GBytes *cave_file_read (const char *path, gsize most_bytes, GError **error);

/* Afterwards the file is the old one or the new one, whole, whatever happened meanwhile. It follows
 * a symbolic link, keeps the file's permissions, and refuses a file that is marked read-only. */
gboolean cave_file_write (const char *path, GBytes *contents, GError **error);

/* Of a file that exists: whether it is marked read-only, or its folder is. */
gboolean cave_file_check_writable (const char *path, GError **error);

gboolean cave_file_make_folder (const char *path, GError **error);

/* Never replaces what is at `to`. */
gboolean cave_file_move (const char *from, const char *to, GError **error);

/* A file that is already gone counts as removed. */
gboolean cave_file_remove (const char *path, GError **error);

/* True of a dangling link too, whose name is just as taken. */
gboolean cave_file_exists (const char *path);

/* Puts "path: " in front of the error's message. */
void cave_file_name_error (GError **error, const char *path);
