#include "base/schema/schema.h"

#include "base/hash.h"
#include "base/text.h"

static gsize
size_of (const CaveField *field)
{
  switch (field->type)
    {
    case CAVE_FIELD_FLAG:
    case CAVE_FIELD_INTEGER:
    case CAVE_FIELD_COLOUR:
    case CAVE_FIELD_CHOICE:
      return sizeof (int);
    case CAVE_FIELD_NUMBER:
      return sizeof (double);
    case CAVE_FIELD_SPAN:
      return sizeof (CaveSpan);
    case CAVE_FIELD_SEED:
      return sizeof (CaveSeed);
    case CAVE_FIELD_BITS:
      return sizeof (guint64);
    default:
      return sizeof (gpointer);
    }
}

static gboolean
holds_list (const CaveField *field)
{
  return field->type == CAVE_FIELD_LIST || field->type == CAVE_FIELD_MAP;
}

static gboolean
holds_text (const CaveField *field)
{
  return field->type == CAVE_FIELD_TEXT || field->type == CAVE_FIELD_ID ||
         field->type == CAVE_FIELD_REFERENCE;
}

CaveValue
cave_field_get (const CaveField *field, gconstpointer data)
{
  CaveValue value = { .seed = { 0 } };
  const char *member = (const char *) data + field->offset;

  /* Copies of a constant size need no call, and hashing a world makes one for every field. */
  if (size_of (field) == sizeof (int))
    memcpy (&value, member, sizeof (int));
  else if (size_of (field) == sizeof (double))
    memcpy (&value, member, sizeof (double));
  else
    memcpy (&value, member, size_of (field));

  return value;
}

void
cave_field_put (const CaveField *field, gpointer data, CaveValue value)
{
  memcpy ((char *) data + field->offset, &value, size_of (field));
}

gboolean
cave_field_applies (const CaveSchema *schema, const CaveField *field, gconstpointer data)
{
  return field->variants == 0 ||
         (field->variants & 1U << cave_field_get (&schema->fields[0], data).integer) != 0;
}

CaveValue
cave_value_default (const CaveField *field)
{
  switch (field->type)
    {
    case CAVE_FIELD_FLAG:
    case CAVE_FIELD_INTEGER:
    case CAVE_FIELD_COLOUR:
    case CAVE_FIELD_CHOICE:
      return (CaveValue){ .integer = (int) field->fallback };
    case CAVE_FIELD_NUMBER:
      return (CaveValue){ .number = field->fallback };
    case CAVE_FIELD_SPAN:
      return (CaveValue){ .span = field->fallback_span };
    case CAVE_FIELD_SEED:
      return (CaveValue){ .seed = { 0 } };
    case CAVE_FIELD_BITS:
      return (CaveValue){ .bits = 0 };
    case CAVE_FIELD_NAME:
      return (CaveValue){ .name = g_intern_static_string (field->fallback_name) };
    case CAVE_FIELD_LIST:
    case CAVE_FIELD_MAP:
      return (CaveValue){ .list = g_ptr_array_new_with_free_func (cave_record_free) };
    default:
      return (CaveValue){ .pointer = NULL };
    }
}

CaveValue
cave_value_copy (const CaveField *field, CaveValue value)
{
  if (holds_text (field))
    value.text = g_strdup (value.text);
  else if (field->type == CAVE_FIELD_REFERENCES)
    value.ids = g_strdupv (value.ids);
  else if (holds_list (field))
    value.list = cave_record_list_extend (g_ptr_array_new_full (value.list->len, cave_record_free),
                                          value.list);
  else if (field->type == CAVE_FIELD_RECORD && value.pointer != NULL)
    value.pointer = cave_record_copy (value.pointer);
  else if (field->type == CAVE_FIELD_CUSTOM && value.pointer != NULL)
    value.pointer = field->codec->copy (value.pointer);

  return value;
}

void
cave_value_free (const CaveField *field, CaveValue value)
{
  if (holds_text (field))
    g_free (value.text);
  else if (field->type == CAVE_FIELD_REFERENCES)
    g_strfreev (value.ids);
  else if (holds_list (field))
    g_ptr_array_unref (value.list);
  else if (field->type == CAVE_FIELD_RECORD)
    cave_record_free (value.pointer);
  else if (field->type == CAVE_FIELD_CUSTOM && value.pointer != NULL)
    field->codec->free (value.pointer);
}

gboolean
cave_value_equal (const CaveField *field, CaveValue a, CaveValue b)
{
  switch (field->type)
    {
    case CAVE_FIELD_NUMBER:
      return a.number == b.number;
    case CAVE_FIELD_SEED:
      return a.seed.fixed == b.seed.fixed && (!a.seed.fixed || a.seed.value == b.seed.value);
    case CAVE_FIELD_TEXT:
    case CAVE_FIELD_ID:
    case CAVE_FIELD_REFERENCE:
      return g_strcmp0 (a.text, b.text) == 0;
    case CAVE_FIELD_REFERENCES:
      return a.ids == NULL || b.ids == NULL ? a.ids == b.ids : g_strv_equal (a.pointer, b.pointer);
    default:
      return size_of (field) == sizeof (int) ? a.integer == b.integer
                                             : memcmp (&a, &b, size_of (field)) == 0;
    }
}

gboolean
cave_value_is_default (const CaveField *field, CaveValue value)
{
  if (holds_list (field))
    return value.list->len == 0;

  return cave_value_equal (field, value, cave_value_default (field));
}

gpointer
cave_record_new (const CaveSchema *family, int variant)
{
  const CaveSchema *schema = cave_schema_for (family, variant);
  CaveRecord *self = g_malloc0 (schema->size);

  self->schema = schema;
  for (guint i = 0; i < schema->n_fields; i++)
    {
      const CaveField *field = &schema->fields[i];

      if (field->flags & CAVE_FIELD_SELECTS)
        cave_field_put (field, self, (CaveValue){ .integer = variant });
      else if (cave_field_applies (schema, field, self))
        cave_field_put (field, self, cave_value_default (field));
    }

  return self;
}

gpointer
cave_record_copy (gconstpointer record)
{
  const CaveSchema *schema = ((const CaveRecord *) record)->schema;
  CaveRecord *copy = g_memdup2 (record, schema->size);

  cave_kept_ref (copy->unknown);

  for (guint i = 0; i < schema->n_fields; i++)
    {
      const CaveField *field = &schema->fields[i];

      if (cave_field_applies (schema, field, copy))
        cave_field_put (field, copy, cave_value_copy (field, cave_field_get (field, record)));
    }

  return copy;
}

GPtrArray *
cave_record_list_extend (GPtrArray *list, const GPtrArray *records)
{
  for (guint i = 0; i < records->len; i++)
    g_ptr_array_add (list, cave_record_copy (records->pdata[i]));

  return list;
}

void
cave_record_free (gpointer record)
{
  CaveRecord *self = record;

  if (self == NULL)
    return;

  for (guint i = 0; i < self->schema->n_fields; i++)
    {
      const CaveField *field = &self->schema->fields[i];

      if (cave_field_applies (self->schema, field, self))
        cave_value_free (field, cave_field_get (field, self));
    }

  cave_kept_unref (self->unknown);
  g_free (self);
}

static const CaveField *
find_field (const CaveSchema *schema, const char *key, gconstpointer record)
{
  for (guint i = 0; i < schema->n_fields; i++)
    if (g_str_equal (schema->fields[i].key, key) &&
        (record == NULL || cave_field_applies (schema, &schema->fields[i], record)))
      return &schema->fields[i];

  return NULL;
}

const CaveField *
cave_schema_field (const CaveSchema *schema, const char *key)
{
  const CaveField *field = find_field (schema, key, NULL);

  for (int i = 0; field == NULL && schema->members != NULL && schema->members[i] != NULL; i++)
    field = find_field (schema->members[i], key, NULL);

  return field;
}

const CaveField *
cave_record_field (gconstpointer record, const char *key)
{
  return find_field (((const CaveRecord *) record)->schema, key, record);
}

void
cave_record_inherit (gpointer record, gconstpointer base)
{
  const CaveSchema *schema = ((CaveRecord *) record)->schema;

  for (guint i = 0; i < schema->n_fields; i++)
    {
      const CaveField *field = &schema->fields[i];
      CaveValue own = cave_field_get (field, record);

      if (cave_value_is_default (field, own) && !(field->flags & CAVE_FIELD_KEY))
        {
          cave_value_free (field, own);
          cave_field_put (field, record, cave_value_copy (field, cave_field_get (field, base)));
        }
    }
}

const char *
cave_map_key (gconstpointer record)
{
  return G_STRUCT_MEMBER (const char *, record,
                          ((const CaveRecord *) record)->schema->fields[0].offset);
}

static const CaveField *
find_spelling (gconstpointer record)
{
  const CaveSchema *schema = ((const CaveRecord *) record)->schema;

  return schema->n_fields > 1 && (schema->fields[1].flags & CAVE_FIELD_KEY) ? &schema->fields[1]
                                                                            : NULL;
}

const char *
cave_map_spelling (gconstpointer record)
{
  const CaveField *field = find_spelling (record);
  const char *spelling = field != NULL ? cave_field_get (field, record).text : NULL;

  return spelling != NULL ? spelling : cave_map_key (record);
}

char *
cave_spelling_new (const char *typed)
{
  g_autofree char *folded = cave_fold_name (typed), *trimmed = g_strstrip (g_strdup (typed));

  return g_str_equal (folded, trimmed) ? NULL : g_steal_pointer (&trimmed);
}

void
cave_map_name (gpointer record, const char *typed)
{
  const CaveField *spelling = find_spelling (record);
  g_autofree char *folded = cave_fold_name (typed);

  cave_field_put (&((CaveRecord *) record)->schema->fields[0], record,
                  (CaveValue){ .name = g_intern_string (folded) });
  if (spelling == NULL)
    return;

  cave_value_free (spelling, cave_field_get (spelling, record));
  cave_field_put (spelling, record, (CaveValue){ .text = cave_spelling_new (typed) });
}

gpointer
cave_map_find (const GPtrArray *map, const char *name)
{
  gsize key = map->len > 0 ? ((const CaveRecord *) map->pdata[0])->schema->fields[0].offset : 0;

  for (guint i = 0; i < map->len; i++)
    if (G_STRUCT_MEMBER (const char *, map->pdata[i], key) == name)
      return map->pdata[i];

  return NULL;
}

static guint64
hash_record (guint64 hash, const CaveRecord *record)
{
  return cave_fields_hash (hash, record->schema, record);
}

static guint64
hash_value (guint64 hash, const CaveField *field, CaveValue value)
{
  switch (field->type)
    {
    case CAVE_FIELD_NUMBER:
      return cave_hash_add_number (hash, value.number);
    case CAVE_FIELD_SPAN:
      return cave_hash_add (cave_hash_add (hash, (guint32) value.span.low),
                            (guint32) value.span.high);
    case CAVE_FIELD_CHOICE:
      return cave_hash_add_text (hash, field->choices[value.integer]);
    case CAVE_FIELD_SEED:
      return cave_hash_add (hash, value.seed.value);
    case CAVE_FIELD_BITS:
      return cave_hash_add (hash, value.bits);
    case CAVE_FIELD_NAME:
    case CAVE_FIELD_TEXT:
    case CAVE_FIELD_ID:
    case CAVE_FIELD_REFERENCE:
      return cave_hash_add_text (hash, value.name);
    case CAVE_FIELD_REFERENCES:
      for (guint i = 0; value.ids[i] != NULL; i++)
        hash = cave_hash_add_text (cave_hash_add (hash, i), value.ids[i]);
      return hash;
    case CAVE_FIELD_RECORD:
      return hash_record (hash, value.pointer);
    case CAVE_FIELD_LIST:
    case CAVE_FIELD_MAP:
      for (guint i = 0; i < value.list->len; i++)
        hash = hash_record (cave_hash_add (hash, i), value.list->pdata[i]);
      return hash;
    case CAVE_FIELD_CUSTOM:
      return field->codec->hash (hash, value.pointer);
    default:
      return cave_hash_add (hash, (guint32) value.integer);
    }
}

guint64
cave_fields_hash (guint64 hash, const CaveSchema *schema, gconstpointer data)
{
  for (guint i = 0; i < schema->n_fields; i++)
    {
      const CaveField *field = &schema->fields[i];
      CaveValue value = cave_field_get (field, data);

      if (cave_field_applies (schema, field, data) && !cave_value_is_default (field, value) &&
          !(field->flags & CAVE_FIELD_UNHASHED))
        hash = hash_value (cave_hash_add_text (hash, field->key), field, value);
    }

  return hash;
}

guint64
cave_record_hash (gconstpointer record)
{
  return hash_record (0, record);
}

char *
cave_record_path_to (gconstpointer record, gconstpointer inner)
{
  const CaveSchema *schema = ((const CaveRecord *) record)->schema;

  if (record == inner)
    return g_strdup ("");

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    {
      CaveValue value = cave_field_get (field, record);
      g_autofree char *rest = NULL;

      if (field->type == CAVE_FIELD_RECORD && value.pointer != NULL &&
          (rest = cave_record_path_to (value.pointer, inner)) != NULL)
        return g_strdup_printf (".%s%s", field->key, rest);

      for (guint i = 0; field->type == CAVE_FIELD_LIST && i < value.list->len; i++)
        if ((rest = cave_record_path_to (value.list->pdata[i], inner)) != NULL)
          return g_strdup_printf (".%s[%u]%s", field->key, i, rest);
    }

  return NULL;
}
