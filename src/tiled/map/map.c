#include "tiled/map/map-private.h"

static void
clear_map (gpointer map)
{
  CaveTiledMap *self = map;

  g_free (self->file);
  g_free (self->folder);
  g_clear_pointer (&self->xml, cave_node_free);
  cave_notes_free (self->notes);
  g_clear_pointer (&self->properties, g_array_unref);
  g_ptr_array_unref (self->tilesets);
  g_array_unref (self->ranges);
  g_hash_table_unref (self->tilesets_by_path);
  g_hash_table_unref (self->templates_by_path);
  g_ptr_array_unref (self->layers);
  g_ptr_array_unref (self->pieces);
  g_ptr_array_unref (self->trait_lists);
  g_string_chunk_free (self->texts);
  g_ptr_array_unref (self->marks);
  g_hash_table_unref (self->outlines);
}

CaveTiledMap *
cave_tiled_map_ref (CaveTiledMap *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
cave_tiled_map_unref (CaveTiledMap *self)
{
  g_atomic_rc_box_release_full (self, clear_map);
}

const GPtrArray *
cave_tiled_map_get_layers (const CaveTiledMap *self)
{
  return self->layers;
}

const GPtrArray *
cave_tiled_map_get_pieces (const CaveTiledMap *self)
{
  return self->pieces;
}

CaveVec
cave_tiled_map_get_tile_size (const CaveTiledMap *self)
{
  return cave_vec (self->tile_width, self->tile_height);
}
