#include "tiled/legend.h"

#include "base/text.h"
#include "tiled/map/map-private.h"
#include "tiled/vocabulary/meanings.h"

#define LAYER_PREFIX "layer:"
#define PROPERTY_PREFIX "property:"

static const char *
wall (void)
{
  return g_intern_static_string ("wall");
}

static gsize
size_for (guint n_pieces)
{
  return sizeof (CaveTiledLegend) + n_pieces * sizeof (const char *);
}

CaveTiledLegend *
cave_tiled_legend_new (const CaveTiledMap *map)
{
  CaveTiledLegend *self = g_malloc0 (size_for (map->pieces->len));
  const char *named_wall = wall ();

  self->view = -1;
  self->infers_walls = TRUE;
  self->n_pieces = map->pieces->len;

  for (guint i = 0; i < self->n_pieces; i++)
    if (((const CaveTiledPiece *) map->pieces->pdata[i])->meaning == named_wall)
      self->infers_walls = FALSE;

  return self;
}

CaveTiledLegend *
cave_tiled_legend_copy (const CaveTiledLegend *self)
{
  return g_memdup2 (self, size_for (self->n_pieces));
}

const char *
cave_tiled_legend_get (const CaveTiledLegend *self, const CaveTiledPiece *piece)
{
  if (self->meanings[piece->index] != NULL)
    return self->meanings[piece->index];

  return piece->meaning == NULL && piece->collides && self->infers_walls ? wall () : piece->meaning;
}

/* `name` may be NULL. */
static gboolean
is_called (const char *name, const char *folded)
{
  g_autofree char *own = name != NULL ? cave_fold_name (name) : NULL;

  return g_strcmp0 (own, folded) == 0;
}

static gboolean
has_trait (const char *const *traits, const char *folded)
{
  for (; *traits != NULL; traits++)
    if (is_called (*traits, folded))
      return TRUE;

  return FALSE;
}

/* What follows the prefix; NULL if the name has not that one. */
static const char *
after (const char *name, const char *prefix)
{
  return g_str_has_prefix (name, prefix) ? name + strlen (prefix) : NULL;
}

static gboolean
answers_to (const CaveTiledPiece *piece, const char *folded)
{
  const char *layer_name = after (folded, LAYER_PREFIX), *trait = after (folded, PROPERTY_PREFIX);

  for (const CaveTiledLayer *layer = piece->layer; layer != NULL; layer = layer->group)
    if ((layer_name != NULL && is_called (layer->name, layer_name)) ||
        (trait != NULL && has_trait (layer->traits, trait)))
      return TRUE;

  return (trait != NULL && has_trait (piece->traits, trait)) || is_called (piece->id, folded) ||
         is_called (piece->class_name, folded) || is_called (piece->name, folded);
}

static gboolean
is_spelt (const CaveTiledPiece *piece, const char *name)
{
  return g_str_equal (piece->id, name) || g_strcmp0 (piece->class_name, name) == 0;
}

gboolean
cave_tiled_legend_add_rule (CaveTiledLegend *self, const CaveTiledMap *map, const char *name,
                            const char *meaning)
{
  g_autofree char *folded = cave_fold_name (name);
  gboolean is_exact = FALSE, is_found = FALSE;

  for (guint i = 0; i < self->n_pieces; i++)
    is_exact |= is_spelt (map->pieces->pdata[i], name);

  if (is_exact && meaning == wall ())
    self->infers_walls = FALSE;

  /* A name that is spelt just as a tile or a class takes no meaning away from any other. */
  for (guint i = 0; i < self->n_pieces; i++)
    {
      const CaveTiledPiece *piece = map->pieces->pdata[i];
      gboolean is_free = !is_exact || (piece->meaning == NULL && self->meanings[i] == NULL);

      if (is_spelt (piece, name) || (is_free && answers_to (piece, folded)))
        {
          self->meanings[i] = meaning;
          is_found = TRUE;
        }
    }

  return is_found;
}

/* An infinite map is cut to its tiles, and the objects that mean something. */
CaveArea
cave_tiled_map_get_bounds (const CaveTiledMap *self, const CaveTiledLegend *legend)
{
  const char *nothing = cave_tiled_find_meaning ("nothing");
  CaveArea bounds = self->painted;

  if (!self->is_infinite)
    return self->stated;

  for (guint i = 0; i < self->marks->len; i++)
    {
      const CaveMapMark *mark = self->marks->pdata[i];
      const char *meaning =
        mark->stamp.piece != NULL ? cave_tiled_legend_get (legend, mark->stamp.piece) : NULL;

      if (meaning != NULL && meaning != nothing)
        bounds = cave_tiled_extend (bounds, mark->area);
    }

  return cave_area_is_empty (bounds) ? cave_cell_area (cave_cell (0, 0)) : bounds;
}
