#include "tiled/map/load.h"

#include <glib/gi18n.h>

#include "base/files/file.h"
#include "base/text.h"
#include "tiled/map/layers.h"
#include "tiled/map/objects.h"
#include "tiled/map/sources.h"
#include "tiled/map/tilesets.h"
#include "tiled/syntax/recognise.h"

#define MOST_TILESETS 256
#define LARGEST_TILE 65536

static gboolean
read_range (CaveReader *reader, const CaveNode *entry, gpointer data)
{
  CaveTiledMap *map = data;
  CaveTileRange range;

  if (!cave_tiled_read_range (map, reader, entry, map->folder, &range))
    return FALSE;

  g_array_append_val (map->ranges, range);
  return TRUE;
}

static gboolean
read_header (CaveTiledMap *self, CaveReader *reader, const CaveNode *root)
{
  static const char *const types[] = { "map", NULL };
  const CaveNode *infinite = cave_node_member (root, "infinite");
  const char *orientation = "orthogonal", *digit = infinite != NULL ? infinite->text : NULL;
  g_autoptr (JsonNode) flag = cave_node_to_json (infinite);
  g_autofree char *folded = NULL;
  gsize mark;
  int type;

  if (!cave_tiled_get_choice (reader, root, "type", types, &type) ||
      !cave_tiled_get_text (reader, root, "orientation", &orientation))
    return FALSE;

  folded = cave_fold_name (orientation);
  if (!g_str_equal (folded, "orthogonal"))
    {
      g_autofree char *shown =
        cave_excerpt (g_str_equal (folded, "staggered") ? "isometric (staggered)" : folded);

      return cave_reader_fail (reader, _ ("this map is %s; only orthogonal maps can be imported"),
                               shown);
    }

  mark = cave_reader_enter_key (reader, "infinite");
  if (digit != NULL && (g_str_equal (digit, "0") || g_str_equal (digit, "1")))
    self->is_infinite = *digit == '1';
  else if (infinite != NULL && !cave_reader_flag (reader, flag, &self->is_infinite))
    return FALSE;
  cave_reader_leave (reader, mark);

  return cave_tiled_get_integer (reader, root, "width", !self->is_infinite, G_MAXINT,
                                 &self->stated.width) &&
         cave_tiled_get_integer (reader, root, "height", !self->is_infinite, G_MAXINT,
                                 &self->stated.height) &&
         (self->is_infinite || cave_tiled_check_size (reader, self->stated)) &&
         cave_tiled_get_integer (reader, root, "tilewidth", 1, LARGEST_TILE, &self->tile_width) &&
         cave_tiled_get_integer (reader, root, "tileheight", 1, LARGEST_TILE, &self->tile_height);
}

static gboolean
read_map (CaveTiledMap *self, const CaveNode *root, GError **error)
{
  g_auto (CaveReader) reader = cave_reader_new (NULL, error);

  return cave_tiled_check_object (&reader, root) && read_header (self, &reader, root) &&
         cave_tiled_read_properties (&reader, root, self->texts, self->notes, &self->properties) &&
         cave_tiled_foreach (&reader, root, "tilesets", MOST_TILESETS, read_range, self) &&
         cave_tiled_read_layers (self, &reader, root);
}

CaveTiledMap *
cave_tiled_map_parse (GBytes *bytes, const char *folder, GError **error)
{
  g_autoptr (CaveTiledMap) self = g_atomic_rc_box_new0 (CaveTiledMap);
  g_autoptr (CaveNode) root = NULL;

  self->folder = folder != NULL ? g_canonicalize_filename (folder, NULL) : NULL;
  self->tilesets = g_ptr_array_new_with_free_func (cave_tileset_free);
  self->ranges = g_array_new (FALSE, FALSE, sizeof (CaveTileRange));
  self->tilesets_by_path = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->templates_by_path =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, cave_tiled_template_free);
  self->notes = cave_notes_new ();
  self->layers = g_ptr_array_new_with_free_func (cave_tiled_layer_free);
  self->pieces = g_ptr_array_new_with_free_func (g_free);
  self->trait_lists = g_ptr_array_new_with_free_func (g_free);
  self->texts = g_string_chunk_new (256);
  self->marks = g_ptr_array_new_with_free_func (cave_tiled_mark_free);
  self->outlines = g_hash_table_new (NULL, NULL);

  root = cave_tiled_parse (bytes, &self->spent, error);
  if (root == NULL || !read_map (self, root, error))
    {
      cave_tiled_place_error (error, root, NULL);
      return NULL;
    }

  if (root->line > 0)
    self->xml = g_steal_pointer (&root);

  return g_steal_pointer (&self);
}

CaveTiledMap *
cave_tiled_map_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, CAVE_TILED_LIMITS.bytes, error);
  g_autofree char *folder = g_path_get_dirname (path);
  CaveTiledMap *self;

  if (bytes == NULL)
    return NULL;

  self = cave_tiled_map_parse (bytes, folder, error);
  if (self != NULL)
    self->file = g_strdup (path);
  else if (cave_tiled_check_not_ldtk (path, error))
    cave_file_name_error (error, path);

  return self;
}
