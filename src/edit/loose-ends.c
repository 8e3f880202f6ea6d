#include "edit/loose-ends.h"

#include "edit/clip.h"
#include "edit/wires.h"

struct _CaveLooseEnds
{
  GHashTable *cut;       /* A set of ids. */
  GHashTable *listeners; /* From the address of each part that named one, to a copy of it. */
};

static void
note_listener (gconstpointer part, const char *id, gpointer data)
{
  CaveLooseEnds *self = data;

  if (g_hash_table_contains (self->cut, id) && !g_hash_table_contains (self->listeners, part))
    g_hash_table_insert (self->listeners, (gpointer) part, cave_record_copy (part));
}

CaveLooseEnds *
cave_loose_ends_new (const CaveFloor *floor, CaveArea area)
{
  CaveLooseEnds *self = g_new (CaveLooseEnds, 1);

  *self = (CaveLooseEnds){ g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                           g_hash_table_new_full (NULL, NULL, NULL, cave_record_free) };

  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    {
      gconstpointer part = cave_floor_part (floor, i);

      if (cave_part_id (part) != NULL && cave_clip_takes (area, part))
        g_hash_table_add (self->cut, g_strdup (cave_part_id (part)));
    }

  cave_floor_foreach_reference (floor, note_listener, self);
  return self;
}

void
cave_loose_ends_free (CaveLooseEnds *self)
{
  g_hash_table_unref (self->cut);
  g_hash_table_unref (self->listeners);
  g_free (self);
}

typedef struct
{
  CaveDocument *document;
  GHashTable *returned; /* A set of ids. */
} Tying;

/* Where the settings have not been given another value since. */
static void
restore_settings (CaveDocument *document, gpointer holder, gconstpointer old)
{
  for (const char *const *key = cave_wire_setting_keys; *key != NULL; key++)
    {
      const CaveField *field = cave_record_field (holder, *key);

      if (field != NULL && cave_value_is_default (field, cave_field_get (field, holder)))
        cave_document_set (document, holder, *key, cave_field_get (field, old));
    }
}

static void
tie_way (const Tying *self, gpointer holder, gconstpointer old, const CaveField *field)
{
  const char *id = cave_field_get (field, old).text;

  if (id != NULL && cave_field_get (field, holder).text == NULL &&
      g_hash_table_contains (self->returned, id))
    cave_document_set (self->document, holder, field->key, (CaveValue){ .text = g_strdup (id) });
}

static void
tie_wires (const Tying *self, gpointer holder, gconstpointer old, const CaveField *field)
{
  guint n_old, n_present, count;
  char *const *old_ids = cave_holder_get_ids (old, field, &n_old);
  char *const *present = cave_holder_get_ids (holder, field, &n_present);
  g_autofree GStrv ids = g_new0 (char *, n_present + n_old + 1);

  for (count = 0; count < n_present; count++)
    ids[count] = present[count];

  /* Each goes back to its place in the list. */
  for (guint i = 0; i < n_old && count < field->max; i++)
    if (g_hash_table_contains (self->returned, old_ids[i]) &&
        !cave_holder_has (holder, field, old_ids[i]))
      {
        guint place = count++;

        for (; place > i; place--)
          ids[place] = ids[place - 1];
        ids[place] = old_ids[i];
      }

  if (count == n_present)
    return;

  cave_document_set (self->document, holder, field->key, (CaveValue){ .ids = g_strdupv (ids) });
  restore_settings (self->document, holder, old);
}

static void
tie_holder (const Tying *self, CaveRecord *holder, const CaveRecord *old)
{
  const CaveSchema *schema = holder->schema;

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (field->type == CAVE_FIELD_REFERENCE)
      tie_way (self, holder, old, field);
    else if (field->type == CAVE_FIELD_REFERENCES)
      tie_wires (self, holder, old, field);
    else if (field->type == CAVE_FIELD_LIST)
      {
        const GPtrArray *list = cave_field_get (field, holder).list;
        const GPtrArray *old_list = cave_field_get (field, old).list;

        /* With more pages or fewer, there is no telling which is which. */
        for (guint i = 0; i < list->len && list->len == old_list->len; i++)
          tie_holder (self, list->pdata[i], old_list->pdata[i]);
      }
}

void
cave_loose_ends_tie (const CaveLooseEnds *self, CaveDocument *document, CaveFloor *floor,
                     GHashTable *before)
{
  g_autoptr (GHashTable) returned = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    {
      const char *id = cave_part_id (cave_floor_part (floor, i));

      if (id != NULL && g_hash_table_contains (self->cut, id) &&
          !g_hash_table_contains (before, id))
        g_hash_table_add (returned, (gpointer) id);
    }

  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    {
      CaveRecord *part = cave_floor_part (floor, i);
      const CaveRecord *old = g_hash_table_lookup (self->listeners, part);

      if (old != NULL && old->schema == part->schema)
        tie_holder (&(Tying){ document, returned }, part, old);
    }
}
