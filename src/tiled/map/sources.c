#include "tiled/map/sources.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "base/encoding.h"
#include "base/files/file.h"
#include "tiled/syntax/recognise.h"
#include "tiled/syntax/tmj-reader.h"
#include "tiled/syntax/tmx-reader.h"

#define MOST_FILES 1024

void
cave_tiled_place_error (GError **error, const CaveNode *root, const char *file)
{
  if (error != NULL && *error != NULL)
    cave_node_locate (root, &(*error)->message);
  if (file != NULL)
    cave_file_name_error (error, file);
}

/* Only a plain file with something in it: a pipe or a device could keep us waiting for ever. */
static gboolean
is_readable (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_size > 0;
}

CaveNode *
cave_tiled_parse (GBytes *bytes, CaveTiledCost *spent, GError **error)
{
  g_autoptr (GBytes) text = cave_text_decode (bytes, error);

  if (text == NULL)
    return NULL;

  return cave_tiled_looks_like_xml (text) ? cave_tmx_parse (text, spent, error)
                                          : cave_tmj_parse (text, spent, error);
}

static gpointer
read_file (CaveTiledMap *map, const char *path, CaveSourceFunc read, GError **error)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, CAVE_TILED_LIMITS.bytes, error);
  g_auto (CaveReader) reader = cave_reader_new (NULL, error);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (CaveNode) root = NULL;
  gpointer made;

  if (bytes == NULL)
    return NULL;

  map->n_files++;
  root = cave_tiled_parse (bytes, &map->spent, error);
  made = root != NULL && cave_tiled_check_object (&reader, root) ? read (map, &reader, root, folder)
                                                                 : NULL;
  if (made == NULL)
    cave_tiled_place_error (error, root, path);

  return made;
}

gpointer
cave_tiled_read_source (CaveTiledMap *map, CaveReader *reader, const char *folder, const char *name,
                        GHashTable *cache, CaveSourceFunc read)
{
  g_autofree char *path = folder != NULL ? g_canonicalize_filename (name, folder) : NULL;
  gpointer made = path != NULL ? g_hash_table_lookup (cache, path) : NULL;

  if (made != NULL)
    return made;

  if (path == NULL || !is_readable (path))
    {
      g_autofree char *shown = g_filename_display_name (path != NULL ? path : name);

      g_set_error (reader->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("%s: the map needs “%s”, which is missing, empty or not a file"),
                   reader->path->str, shown);
      return NULL;
    }

  if (map->n_files == MOST_FILES)
    {
      cave_reader_fail (reader, _ ("the map is over the limit of %d tilesets and templates"),
                        MOST_FILES);
      return NULL;
    }

  made = read_file (map, path, read, reader->error);
  if (made != NULL)
    g_hash_table_insert (cache, g_steal_pointer (&path), made);

  return made;
}
