#include "dungeon/definitions/shipped.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/schema/schema-json.h"
#include "cave-content.h"

const char *const cave_shipped_dungeons[] = {
  CAVE_DEFAULT_DUNGEON, "vault", "expedition", "abyss", "creamery", "fondue-for-two", NULL
};

GBytes *
cave_shipped_file (const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/caveaged/CaveAged/", name, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_resource_lookup_data (cave_content_get_resource (), path,
                                          G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  if (bytes == NULL)
    g_error ("%s", error->message);

  return bytes;
}

gpointer
cave_shipped_record (const CaveSchema *schema, const char *name)
{
  g_autoptr (GBytes) bytes = cave_shipped_file (name);
  g_autoptr (GError) error = NULL;
  gpointer record = cave_record_parse (schema, bytes, NULL, &error);

  if (record == NULL)
    g_error ("%s: %s", name, error->message);

  return record;
}

const char *
cave_shipped_translate (const char *text)
{
  static const char *const texts[] = {
#include "dungeon-texts.h"
    NULL,
  };

  return g_strv_contains (texts, text) ? _ (text) : text;
}
