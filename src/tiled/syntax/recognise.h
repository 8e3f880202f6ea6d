/* Tells what a file is from its text, which need not be whole or valid. */
#pragma once

#include <glib.h>

/* Of what cave_text_decode () gave. */
gboolean cave_tiled_looks_like_xml (GBytes *bytes);

/* By its extension, for a file that is yet to be written. */
gboolean cave_is_tiled_path (const char *path);
gboolean cave_is_tmx_path (const char *path);

/* By its content, or failing that its extension. It is true of an LDtk project too, which loading
 * refuses with advice. A dungeon is known by its first bytes, but a map is read to its end. */
gboolean cave_is_map_file (const char *source);
/* Replaces the error with that advice, and fails, if the file is such a project. */
gboolean cave_tiled_check_not_ldtk (const char *path, GError **error);
