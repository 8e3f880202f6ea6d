#include "dungeon/parts/links.h"

#include <glib/gi18n.h>

#include "base/text.h"

typedef struct
{
  const CaveFloor *floor;
  gconstpointer only;
  GHashTable *ids; /* Made when it is needed, which on most floors is never. */
  GArray *links;
} Listing;

static gpointer
find_named (Listing *self, const char *id)
{
  if (self->ids == NULL)
    self->ids = cave_floor_index_ids (self->floor);

  return g_hash_table_lookup (self->ids, id);
}

static CaveLinkKind
kind_of (gconstpointer holder, const CaveField *field)
{
  gboolean is_inverted = cave_record_is (holder, &cave_page_schema)
                           ? ((const CavePage *) holder)->invert
                           : ((const CaveObject *) holder)->invert;

  if (field->type == CAVE_FIELD_REFERENCE)
    return CAVE_LINK_WAY;

  return is_inverted ? CAVE_LINK_INVERTED_WIRE : CAVE_LINK_WIRE;
}

static void
list_held (gpointer part, gpointer holder, const CaveField *field, gpointer data)
{
  Listing *self = data;
  gboolean takes_all = self->only == NULL || self->only == part;
  const char *wanted = takes_all ? NULL : cave_part_id (self->only);
  CaveLinkKind kind = kind_of (holder, field);
  guint count;
  char *const *ids = cave_holder_get_ids (holder, field, &count);

  for (guint i = 0; i < count; i++)
    {
      gpointer named =
        takes_all || g_strcmp0 (ids[i], wanted) == 0 ? find_named (self, ids[i]) : NULL;
      CaveLink link = { kind, kind == CAVE_LINK_WAY ? part : named,
                        kind == CAVE_LINK_WAY ? named : part, holder, field };

      if (named != NULL && (takes_all || named == self->only))
        g_array_append_val (self->links, link);
    }
}

GArray *
cave_floor_list_links (const CaveFloor *self, gconstpointer part, guint most)
{
  Listing listing = { self, part, NULL, g_array_new (FALSE, FALSE, sizeof (CaveLink)) };

  /* Its own come first, so that a crowd of listeners cannot push them out. */
  if (part != NULL)
    cave_part_foreach_holder ((gpointer) part, list_held, &listing);
  if (part != NULL && cave_part_id (part) == NULL)
    most = 0;

  for (guint i = 0; i < cave_floor_count_parts (self) && listing.links->len < most; i++)
    if (cave_floor_part (self, i) != part)
      cave_part_foreach_holder (cave_floor_part (self, i), list_held, &listing);

  g_clear_pointer (&listing.ids, g_hash_table_unref);
  return listing.links;
}

gpointer
cave_floor_part_at (const CaveFloor *self, CaveCell cell)
{
  gpointer found = cave_floor_object_at (self, cell);
  int least = found != NULL ? 0 : G_MAXINT, room = cave_floor_room_at (self, cell);

  for (guint i = 0; i < self->objects->len && least > 0; i++)
    {
      CaveArea area = cave_object_area (self->objects->pdata[i]);

      if (cave_area_contains (area, cell) && area.width * area.height <= least)
        {
          found = self->objects->pdata[i];
          least = area.width * area.height;
        }
    }

  return found == NULL && room >= 0 ? self->rooms->pdata[room] : found;
}

gboolean
cave_floor_find_part (const CaveFloor *self, gconstpointer part, guint *index)
{
  if (g_ptr_array_find (self->objects, part, index))
    return TRUE;
  if (!g_ptr_array_find (self->rooms, part, index))
    return FALSE;

  if (index != NULL)
    *index += self->objects->len;

  return TRUE;
}

char *
cave_part_describe (gconstpointer part, const CaveCatalogue *catalogue)
{
  CaveArea area = cave_part_area (part);
  g_autofree char *title =
    cave_flatten (cave_record_is (part, &cave_object_schema) ? cave_object_title (part, catalogue)
                                                             : cave_room_title (part));

  return g_strdup_printf (_ ("%s at %d, %d"), title, area.x, area.y);
}
