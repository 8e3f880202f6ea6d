#include "tiled/map/pieces.h"

#include <glib/gi18n.h>

#include "base/text.h"

#define MOST_PIECES (16 * CAVE_TILED_MOST_TILES)
#define LONGEST_NAME 4096
/* Of one piece. Thousands of objects can inherit hundreds. */
#define MOST_TRAITS 64

static gboolean
is_any_of (const char *name, const char *const *words)
{
  for (; *words != NULL; words++)
    if (g_ascii_strcasecmp (name, *words) == 0)
      return TRUE;

  return FALSE;
}

gboolean
cave_tiled_traits_collide (const char *const *traits)
{
  static const char *const words[] = { "collides", "collision", "solid", NULL };

  for (; *traits != NULL; traits++)
    if (is_any_of (*traits, words))
      return TRUE;

  return FALSE;
}

gboolean
cave_tiled_layer_collides (const CaveTiledLayer *layer)
{
  static const char *const names[] = { "collision", "collisions", "solid", "walls", NULL };

  return is_any_of (layer->name, names) || cave_tiled_traits_collide (layer->traits);
}

const char *
cave_tiled_keep_name (CaveTiledMap *map, const char *name)
{
  g_autofree char *plain = NULL;

  if (name != NULL)
    plain = g_strstrip (strlen (name) > LONGEST_NAME ? cave_excerpt (name) : cave_flatten (name));

  return cave_tiled_keep_text (map, plain);
}

const char *const *
cave_tiled_keep_traits (CaveTiledMap *map, const GArray *const *properties, guint n_arrays)
{
  static const char *const none[] = { NULL };
  g_autoptr (GPtrArray) traits = NULL;

  for (guint i = 0; i < n_arrays; i++)
    for (guint j = 0; properties[i] != NULL && j < properties[i]->len; j++)
      {
        const CaveTiledProperty *property = &g_array_index (properties[i], CaveTiledProperty, j);

        if (traits == NULL)
          traits = g_ptr_array_new_null_terminated (0, NULL, TRUE);
        if (i > 0)
          g_ptr_array_remove (traits, (gpointer) property->name);
        if (traits->len < MOST_TRAITS && cave_tiled_property_is_set (property))
          g_ptr_array_add (traits, (gpointer) property->name);
      }

  if (traits == NULL || traits->len == 0)
    return none;

  g_ptr_array_add (map->trait_lists, g_ptr_array_free (g_steal_pointer (&traits), FALSE));
  return map->trait_lists->pdata[map->trait_lists->len - 1];
}

CaveMapPiece *
cave_tiled_add_piece (CaveTiledMap *map, CaveReader *reader, const CaveMapLayer *layer,
                      CaveMapPiece piece)
{
  CaveMapPiece *self;

  if (map->pieces->len == MOST_PIECES)
    {
      cave_reader_fail (reader, _ ("the map is over the limit of %d different tiles"), MOST_PIECES);
      return NULL;
    }

  self = g_memdup2 (&piece, sizeof piece);
  self->public.index = map->pieces->len;
  self->public.layer = layer->public;
  self->public.collides |= layer->collides;
  g_ptr_array_add (map->pieces, self);
  g_ptr_array_add (layer->public->pieces, self);
  return self;
}

CaveMapPiece
cave_tiled_piece_of_tile (const CaveMapTile *tile)
{
  return (CaveMapPiece){
    { .id = tile->id,
      .class_name = tile->class_name,
      .traits = tile->traits,
      .picture = &tile->picture,
      .meaning = tile->meaning,
      .collides = tile->is_blocked || cave_tiled_traits_collide (tile->traits) },
    tile,
  };
}
