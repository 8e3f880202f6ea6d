/* Saving so that what a file held before is never lost. A good file becomes its "previous copy".
 * One that the game did not write, cannot read, or wrote in an older version is kept for good, with
 * a notice of where. A slot's copies lie beside it. Others' are in the user's state folder, since a
 * sandbox may reach nothing but the file itself. */
#pragma once

#include <glib.h>

/* In bytes: no format allows more. */
#define CAVE_LARGEST_FILE ((gsize) 128 << 20)

/* A format that the game reads as well as writes. */
typedef struct
{
  gsize most_bytes;
  int version; /* That the game writes. */
  /* The contents as the game would write them, and the version that they had; NULL if it cannot
   * read them. */
  GBytes *(*rewrite) (GBytes *contents, gconstpointer data, int *version);
  gconstpointer data;
} CaveFileKind;

/* As cave_file_write (). It fails rather than replace what it should keep for good and cannot.
 * `kind` is NULL for a picture, a sound or a map. */
gboolean cave_file_save (const char *path, GBytes *contents, const CaveFileKind *kind,
                         GError **error);

/* Once the file itself has been removed: drops all of it but what is kept for good. */
void cave_file_forget (const char *path);

/* Where its previous copy is, or would be. */
char *cave_previous_copy_path (const char *path);

/* When that copy was replaced, if it is worth offering for a file that gave this error; or NULL. */
GDateTime *cave_previous_copy_offer (const char *path, const GError *error);

/* Adds to the message where that copy is, if so. */
void cave_previous_copy_mention (const char *path, GError **error);

/* Sets the file aside, and puts that copy in its place. */
gboolean cave_previous_copy_restore (const char *path, GError **error);

/* Keeps a file that cannot be read for good. The file itself may still be there afterwards. */
gboolean cave_file_set_aside (const char *path, GError **error);
