#include "tiled/references.h"

#include <glib/gi18n.h>

#include "base/schema/migration.h"
#include "dungeon/parts/ids.h"
#include "tiled/vocabulary/properties.h"

typedef struct
{
  gpointer holder; /* NULL until it has been read. */
  const CaveField *field;
  int number;
} Reference;

struct _CaveTiledReferences
{
  GArray *references;
  GHashTable *parts; /* By Tiled's number. */
};

CaveTiledReferences *
cave_tiled_references_new (void)
{
  CaveTiledReferences *self = g_new (CaveTiledReferences, 1);

  *self = (CaveTiledReferences){ g_array_new (FALSE, FALSE, sizeof (Reference)),
                                 g_hash_table_new (NULL, NULL) };
  return self;
}

void
cave_tiled_references_free (CaveTiledReferences *self)
{
  g_array_unref (self->references);
  g_hash_table_unref (self->parts);
  g_free (self);
}

/* Where a property's object goes in the field, from 1; 0 if it is not the field's. */
static guint
find_place (const char *name, const CaveField *field)
{
  const char *rest = g_str_has_prefix (name, field->key) ? name + strlen (field->key) : NULL;
  guint64 place = 0;

  if (rest != NULL && *rest == '\0')
    return 1;

  if (rest != NULL && field->type == CAVE_FIELD_REFERENCES &&
      g_str_has_prefix (rest, CAVE_TILED_NUMBERING))
    g_ascii_string_to_unsigned (rest + strlen (CAVE_TILED_NUMBERING), 10, 2, CAVE_MOST_WIRES,
                                &place, NULL);

  return (guint) place;
}

/* Text is an id already, and 0 is no object. */
static void
take_field (CaveTiledReferences *self, const CaveField *field, JsonObject *members)
{
  g_autoptr (GList) names = json_object_get_members (members);
  int numbers[CAVE_MOST_WIRES + 1] = { 0 };

  for (const GList *name = names; name != NULL; name = name->next)
    {
      JsonNode *node = json_object_get_member (members, name->data);
      GType type = json_node_get_value_type (node);
      guint place = find_place (name->data, field);

      if (place > 0 && (type == G_TYPE_DOUBLE || type == G_TYPE_INT64))
        {
          numbers[place] = (int) CLAMP (json_node_get_double (node), 0, G_MAXINT);
          json_object_remove_member (members, name->data);
        }
    }

  for (guint place = 1; place <= CAVE_MOST_WIRES; place++)
    if (numbers[place] != 0)
      g_array_append_vals (self->references, &(Reference){ NULL, field, numbers[place] }, 1);
}

void
cave_tiled_references_take (CaveTiledReferences *self, const CaveReader *reader,
                            const CaveSchema *schema, JsonObject *members)
{
  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if ((field->type == CAVE_FIELD_REFERENCE || field->type == CAVE_FIELD_REFERENCES) &&
        !cave_field_is_newer (field, reader))
      take_field (self, field, members);
}

void
cave_tiled_references_add_part (CaveTiledReferences *self, gpointer part, int number)
{
  Reference *references = (Reference *) self->references->data;

  for (guint i = self->references->len; i > 0 && references[i - 1].holder == NULL; i--)
    references[i - 1].holder = part;

  if (cave_record_field (part, "id") != NULL)
    g_hash_table_insert (self->parts, GINT_TO_POINTER (number), part);
}

/* After Tiled's number, by which the designer can find it there. */
static const char *
ensure_id (gpointer part, int number, GHashTable *taken)
{
  if (cave_part_id (part) == NULL)
    {
      char *id = cave_part_invent_id (part, taken, (guint) number);

      cave_field_put (cave_record_field (part, "id"), part, (CaveValue){ .text = id });
      g_hash_table_insert (taken, id, part);
    }

  return cave_part_id (part);
}

static void
add_id (const Reference *reference, const char *id)
{
  const CaveField *field = reference->field;
  CaveValue value = cave_field_get (field, reference->holder);
  guint count;

  cave_holder_get_ids (reference->holder, field, &count);
  if (field->type == CAVE_FIELD_REFERENCE)
    value.text = g_strdup (id);
  else
    {
      value.ids = g_renew (char *, value.ids, count + 2);
      value.ids[count] = g_strdup (id);
      value.ids[count + 1] = NULL;
    }

  cave_field_put (field, reference->holder, value);
}

void
cave_tiled_references_resolve (CaveTiledReferences *self, CaveFloor *floor, CaveNotes *notes)
{
  g_autoptr (GHashTable) taken = cave_floor_index_ids (floor);

  for (guint i = 0; i < self->references->len; i++)
    {
      const Reference *reference = &g_array_index (self->references, Reference, i);
      gpointer part = g_hash_table_lookup (self->parts, GINT_TO_POINTER (reference->number));
      guint count;

      cave_holder_get_ids (reference->holder, reference->field, &count);
      if (part == NULL)
        cave_notes_add (notes, "reference",
                        _ ("“%s” refers to object %d, which is not on the floor, and is left out"),
                        reference->field->key, reference->number);
      else if (count == CAVE_MOST_WIRES)
        cave_notes_add (notes, "wires", _ ("An object’s wires after the first %d are left out"),
                        CAVE_MOST_WIRES);
      else
        add_id (reference, ensure_id (part, reference->number, taken));
    }
}
