#include "base/schema/record-file.h"

#include <glib/gi18n.h>

#include "base/files/file.h"
#include "base/files/png-chunks.h"

gpointer
cave_record_load (const CaveSchema *schema, const char *path, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, cave_schema_limits (schema).bytes, error);
  gpointer record = bytes != NULL ? cave_record_parse (schema, bytes, warnings, error) : NULL;

  if (bytes != NULL && record == NULL)
    cave_file_name_error (error, path);

  return record;
}

static GBytes *
rewrite (GBytes *contents, gconstpointer schema, int *version)
{
  g_auto (CaveReader) reader = cave_reader_new (NULL, NULL);
  gpointer record = cave_record_read_file (&reader, schema, contents);
  GBytes *rewritten = record != NULL ? cave_record_serialize (record) : NULL;

  *version = reader.version;
  g_clear_pointer (&record, cave_record_free);
  return rewritten;
}

static gboolean
save (gconstpointer record, const char *path, const CaveFileKind *kind, GError **error)
{
  CaveWriter writer = cave_writer_new ();

  cave_record_write (&writer, NULL, record);
  return cave_writer_save (&writer, path,
                           cave_schema_limits (((const CaveRecord *) record)->schema), kind, error);
}

gboolean
cave_record_save (gconstpointer record, const char *path, GError **error)
{
  const CaveSchema *schema = ((const CaveRecord *) record)->schema;
  CaveFileKind kind = { cave_schema_limits (schema).bytes, cave_schema_newest_version (schema),
                        rewrite, schema };

  /* A card reads as a dungeon, but JSON in its place would be the end of its picture and proof. */
  if (cave_is_png_file (path))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                           _ ("that would replace a card or a picture; choose another name"));
      cave_file_name_error (error, path);
      return FALSE;
    }

  return save (record, path, &kind, error);
}

gboolean
cave_record_overwrite (gconstpointer record, const char *path, GError **error)
{
  return save (record, path, NULL, error);
}
