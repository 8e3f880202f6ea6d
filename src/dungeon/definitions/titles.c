#include "dungeon/definitions/titles.h"

#include <glib/gi18n.h>

#include "base/text.h"

/* NULL if there is no such text, or it is blank. */
static const char *
find_text (gconstpointer definition, const char *key)
{
  const CaveField *field = definition != NULL ? cave_record_field (definition, key) : NULL;
  const char *text = field != NULL ? cave_field_get (field, definition).text : NULL;

  return cave_is_blank (text) ? NULL : text;
}

static const char *
find_built_in_text (gconstpointer definition, const char *key)
{
  const char *text = find_text (
    cave_built_in_definition (cave_definition_schema (definition), cave_map_key (definition)), key);

  return text != NULL ? _ (text) : NULL;
}

static const char *
find_own_title (gconstpointer definition)
{
  const char *title = find_text (definition, "title");

  return title != NULL ? title : find_text (definition, "spelling");
}

const char *
cave_definition_title (gconstpointer definition)
{
  const char *own = find_own_title (definition), *built_in;

  if (own != NULL)
    return cave_one_line (own);

  built_in = find_built_in_text (definition, "title");
  return built_in != NULL ? built_in : cave_one_line (cave_map_key (definition));
}

const char *
cave_definition_description (gconstpointer definition)
{
  const char *own = find_text (definition, "description");

  return own != NULL ? cave_one_line (own) : find_built_in_text (definition, "description");
}

gboolean
cave_definition_has_built_in_title (gconstpointer definition)
{
  return find_own_title (definition) == NULL && find_built_in_text (definition, "title") != NULL;
}

const char *
cave_catalogue_title (const CaveCatalogue *self, const CaveSchema *schema, const char *name)
{
  gconstpointer definition = cave_catalogue_find (self, schema, name);

  if (definition != NULL)
    return cave_definition_title (definition);

  return g_strcmp0 (name, cave_sort_of (schema)->reserved) == 0 ? _ ("Nothing")
                                                                : cave_one_line (name);
}
