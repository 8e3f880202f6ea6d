#include "edit/versions/digest.h"

#include "base/hash.h"
#include "base/json/text.h"
#include "dungeon/tiles/grid.h"

/* A codec's own hash may leave out what changes no play, but it writes all that it has. */
static guint64
digest_custom (const CaveCodec *codec, gconstpointer value)
{
  g_autoptr (GBytes) text = NULL;
  CaveWriter writer;

  if (codec == &cave_grid_codec)
    return codec->hash (0, value);

  writer = cave_writer_new ();
  codec->write (&writer, NULL, value);
  text = cave_writer_finish (&writer);
  return cave_hash_add_bytes (0, g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}

static guint64
digest_plain (const CaveField *field, gconstpointer record)
{
  CaveField alone = *field;

  alone.flags = 0;
  alone.variants = 0;
  return cave_fields_hash (0, &(CaveSchema){ .fields = &alone, .n_fields = 1 }, record);
}

guint64
cave_digest_field (const CaveField *field, gconstpointer record)
{
  CaveValue value = cave_field_get (field, record);
  guint64 hash = 0;

  switch (field->type)
    {
    case CAVE_FIELD_RECORD:
      return value.pointer != NULL ? cave_digest_record (value.pointer, NULL) : 0;
    case CAVE_FIELD_CUSTOM:
      return value.pointer != NULL ? digest_custom (field->codec, value.pointer) : 0;
    case CAVE_FIELD_LIST:
    case CAVE_FIELD_MAP:
      for (guint i = 0; i < value.list->len; i++)
        hash = cave_hash_add (hash, cave_digest_record (value.list->pdata[i], NULL));
      return hash;
    default:
      return digest_plain (field, record);
    }
}

guint64
cave_digest_unknown (gconstpointer record)
{
  const CaveKept *unknown = ((const CaveRecord *) record)->unknown;
  CaveJsonText rest, token;
  guint64 hash = 0;

  if (unknown == NULL)
    return 0;

  rest = cave_kept_text (unknown);
  while (cave_json_take_token (&rest, &token))
    hash = cave_hash_add_bytes (hash, token.start, cave_json_size (token));

  return hash;
}

guint64
cave_digest_record (gconstpointer record, CaveFieldTest ignores)
{
  const CaveSchema *schema = ((const CaveRecord *) record)->schema;
  guint64 hash = cave_hash_add_text (cave_digest_unknown (record), schema->name);

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (cave_field_applies (schema, field, record) && (ignores == NULL || !ignores (field)))
      hash = cave_hash_add (hash, cave_digest_field (field, record));

  return hash;
}
