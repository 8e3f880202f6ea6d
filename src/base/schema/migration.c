#include "base/schema/migration.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/text.h"

CaveMigration
cave_loose_keys (const CaveReader *reader)
{
  return reader->version == 1 && reader->migration != NULL ? *reader->migration
                                                           : (CaveMigration){ 0 };
}

const CaveLooseKey *
cave_loose_key_find (const CaveReader *reader, const CaveSchema *schema, const CaveField *field)
{
  CaveMigration loose = cave_loose_keys (reader);

  for (guint i = 0; i < loose.n_keys; i++)
    if (cave_loose_key_is_of (&loose.keys[i], schema) &&
        g_str_equal (loose.keys[i].key, field->key))
      return &loose.keys[i];

  return NULL;
}

void
cave_set_aside (CaveReader *reader, CaveRecord *record, JsonObject *object, const char *key,
                JsonNode *node, const char *cause)
{
  g_autoptr (GString) name = g_string_new (key);
  g_autofree char *prefix = NULL;

  /* No field's key has the prefix, so two members never come to the same name. */
  do
    g_string_prepend (name, CAVE_FOREIGN_PREFIX);
  while (json_object_has_member (object, name->str));

  prefix = g_strndup (name->str, name->len - strlen (key));
  cave_kept_add_prefixed (&record->unknown, reader, prefix, key, node);

  if (cave_reader_wants_warnings (reader))
    {
      g_autofree char *excerpt = cave_excerpt (name->str);

      cave_reader_take_warning (
        reader, g_strdup_printf (_ ("%s. It is not used, and is kept as “%s”"), cause, excerpt));
    }
}
