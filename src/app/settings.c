#include "app/settings.h"

#include "base/paths.h"

static GSettingsSchema *
find_schema (void)
{
  static const char *const folders[] = { "../data", "../share/glib-2.0/schemas" };
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = cave_path_from_program (folders[i]);
      g_autoptr (GSettingsSchemaSource) source =
        folder != NULL ? g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL)
                       : NULL;
      GSettingsSchema *schema =
        source != NULL ? g_settings_schema_source_lookup (source, CAVE_APP_ID, FALSE) : NULL;

      if (schema != NULL)
        return schema;
    }

  return system != NULL ? g_settings_schema_source_lookup (system, CAVE_APP_ID, TRUE) : NULL;
}

GSettings *
cave_settings_new (void)
{
  g_autoptr (GSettingsSchema) schema = find_schema ();

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}
