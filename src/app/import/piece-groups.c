#include "app/import/piece-groups.h"

#include <glib/gi18n.h>

#include "base/text.h"

#define MOST_PROPERTIES 256

static void
free_group (gpointer data)
{
  CavePieceGroup *self = data;

  g_free (self->title);
  g_ptr_array_unref (self->pieces);
  g_free (self);
}

/* Takes both. */
static CavePieceGroup *
add_group (GPtrArray *groups, char *title, GPtrArray *pieces)
{
  CavePieceGroup *self = g_new (CavePieceGroup, 1);

  self->title = title;
  self->pieces = pieces;
  g_ptr_array_add (groups, self);
  return self;
}

static char *
name_layer (const CaveTiledLayer *layer, guint number)
{
  g_autofree char *name = cave_excerpt (layer->name);
  g_autofree char *group = layer->group != NULL ? cave_excerpt (layer->group->name) : NULL;

  if (*name == '\0')
    return g_strdup_printf (_ ("Layer %u"), number);

  return group != NULL && *group != '\0' ? g_strconcat (group, " / ", name, NULL)
                                         : g_steal_pointer (&name);
}

static void
group_by_trait (GPtrArray *groups, GHashTable *by_name, const char *trait, gpointer piece)
{
  g_autofree char *name = cave_excerpt (trait);
  g_autofree char *folded = cave_fold_name (name);
  CavePieceGroup *group = g_hash_table_lookup (by_name, folded);

  if (group == NULL && g_hash_table_size (by_name) < MOST_PROPERTIES)
    {
      group = add_group (groups, g_strdup_printf (_ ("Property “%s”"), name), g_ptr_array_new ());
      g_hash_table_insert (by_name, g_steal_pointer (&folded), group);
    }

  if (group != NULL)
    g_ptr_array_add (group->pieces, piece);
}

GPtrArray *
cave_piece_groups_new (const CaveTiledMap *map)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const GPtrArray *layers = cave_tiled_map_get_layers (map),
                  *pieces = cave_tiled_map_get_pieces (map);
  GPtrArray *groups = g_ptr_array_new_with_free_func (free_group);

  for (guint i = 0; i < layers->len; i++)
    {
      const CaveTiledLayer *layer = layers->pdata[i];

      if (layer->pieces->len > 0)
        add_group (groups, name_layer (layer, groups->len + 1), g_ptr_array_ref (layer->pieces));
    }

  for (guint i = 0; i < pieces->len; i++)
    for (const char *const *trait = ((CaveTiledPiece *) pieces->pdata[i])->traits; *trait != NULL;
         trait++)
      group_by_trait (groups, by_name, *trait, pieces->pdata[i]);

  return groups;
}

char *
cave_piece_group_describe (const CavePieceGroup *self, const CaveTiledLegend *legend)
{
  const char *first = cave_tiled_legend_get (legend, self->pieces->pdata[0]);
  gboolean is_mixed = FALSE;
  guint unnamed = 0;

  for (guint i = 0; i < self->pieces->len; i++)
    {
      const char *meaning = cave_tiled_legend_get (legend, self->pieces->pdata[i]);

      unnamed += meaning == NULL;
      is_mixed |= meaning != first;
    }

  if (unnamed > 0)
    return g_strdup_printf (ngettext ("%u without a meaning", "%u without a meaning", unnamed),
                            unnamed);

  return g_strdup (is_mixed ? _ ("Several meanings") : cave_tiled_meaning_title (first));
}
