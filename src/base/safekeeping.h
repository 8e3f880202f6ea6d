/* Saving so that what a file held before is never lost. A good file becomes its "previous copy",
 * and one that cannot be read is set aside. A slot's are kept beside it. Others' are kept in the
 * user's state folder, since a sandbox may reach nothing but the file itself. */
#pragma once

#include <glib.h>

typedef struct
{
  gsize most_bytes;
  gboolean (*can_read) (GBytes *contents, gconstpointer data);
  gconstpointer data;
} CaveFileKind;

/* As cave_file_write (). It fails rather than replace what it cannot set aside. */
gboolean cave_file_save (const char *path, GBytes *contents, const CaveFileKind *kind,
                         GError **error);

/* Where its previous copy is, or would be. */
char *cave_previous_copy_path (const char *path);
void cave_previous_copy_remove (const char *path);

/* When that copy was replaced, if it is worth offering for a file that gave this error; or NULL. */
GDateTime *cave_previous_copy_offer (const char *path, const GError *error);

/* Adds to the message where that copy is, if so. */
void cave_previous_copy_mention (const char *path, GError **error);

/* Sets the file aside, and puts that copy in its place. Returns where the file went. */
char *cave_previous_copy_restore (const char *path, GError **error);

/* Returns where a copy of it is now kept. The file itself may still be there. */
char *cave_file_set_aside (const char *path, GError **error);
