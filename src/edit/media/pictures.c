#include "edit/media/pictures.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "edit/definitions.h"
#include "edit/media/frame-grid.h"

/* With room for a number after it. */
#define LONGEST_STEM (CAVE_LONGEST_NAME / 2)

static void
name_after_file (CavePicture *picture, const char *path)
{
  g_autofree char *file = g_filename_display_basename (path), *stem = NULL, *folded = NULL;
  char *dot = strrchr (file, '.');

  if (dot != NULL)
    *dot = '\0';

  stem = g_utf8_substring (file, 0, MIN (g_utf8_strlen (file, -1), LONGEST_STEM));
  folded = cave_fold_name (cave_one_line (stem));
  cave_map_name (picture, *folded != '\0' && g_utf8_strlen (folded, -1) <= LONGEST_STEM
                            ? cave_one_line (stem)
                            : _ ("Picture"));
}

CavePicture *
cave_picture_load (const char *path, GError **error)
{
  CavePng *png = cave_png_load (path, error);
  CavePicture *self;
  CaveCell frames;

  if (png == NULL)
    return NULL;

  frames = cave_guess_frames (png);
  self = cave_record_new (&cave_picture_schema, 0);
  self->png = png;
  self->columns = frames.x;
  self->rows = frames.y;
  name_after_file (self, path);
  return self;
}

/* `replaced` may be NULL. */
static gboolean
check_room (const GPtrArray *own, const CavePicture *replaced, const CavePng *png, GError **error)
{
  gsize bytes = g_bytes_get_size (png->bytes);

  for (guint i = 0; i < own->len; i++)
    if (own->pdata[i] != replaced)
      bytes += g_bytes_get_size (((const CavePicture *) own->pdata[i])->png->bytes);

  if (bytes <= CAVE_MOST_PICTURE_BYTES && (replaced != NULL || own->len < CAVE_MOST_PICTURES))
    return TRUE;

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
               _ ("A dungeon holds up to %d pictures, of %u MB in all"), CAVE_MOST_PICTURES,
               (guint) (CAVE_MOST_PICTURE_BYTES >> 20));
  return FALSE;
}

const char *
cave_edit_add_picture (CaveDocument *document, const CavePicture *picture, GError **error)
{
  CaveDungeon *dungeon = cave_document_get_dungeon (document);
  CavePicture *copy;

  for (guint i = 0; i < dungeon->pictures->len; i++)
    if (((const CavePicture *) dungeon->pictures->pdata[i])->png == picture->png)
      return cave_map_key (dungeon->pictures->pdata[i]);

  if (!check_room (dungeon->pictures, NULL, picture->png, error))
    return NULL;

  copy = cave_record_copy (picture);
  for (int number = 2; cave_map_find (dungeon->pictures, copy->name) != NULL; number++)
    {
      g_autofree char *name = g_strdup_printf ("%s %d", cave_map_spelling (picture), number);

      cave_map_name (copy, name);
    }

  cave_document_insert (document, dungeon, "pictures", G_MAXUINT, copy);
  return copy->name;
}

gboolean
cave_edit_replace_picture (CaveDocument *document, CavePicture *own, const CavePicture *picture,
                           GError **error)
{
  /* One that was painted over keeps the frames that the designer gave it. */
  gboolean is_resized =
    own->png->width != picture->png->width || own->png->height != picture->png->height;

  if (!check_room (cave_document_get_dungeon (document)->pictures, own, picture->png, error))
    return FALSE;

  cave_document_begin (document);
  cave_document_set (document, own, "png", (CaveValue){ .pointer = cave_png_ref (picture->png) });
  if (is_resized)
    {
      cave_document_set (document, own, "columns", (CaveValue){ .integer = picture->columns });
      cave_document_set (document, own, "rows", (CaveValue){ .integer = picture->rows });
    }
  cave_document_end (document);
  return TRUE;
}

gconstpointer
cave_find_wearer (const CaveObject *object, const CaveCatalogue *catalogue)
{
  const CaveSchema *schema = object->record.schema;

  if (cave_record_field (object, "picture") != NULL)
    return object;
  if (cave_object_is (object, CAVE_TRAIT_START))
    return catalogue->default_character;

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (field->type == CAVE_FIELD_NAME && field->schema != NULL &&
        cave_sort_of (field->schema)->skin_offset > 0 &&
        cave_field_get (field, object).name != NULL)
      return cave_catalogue_find (catalogue, field->schema, cave_field_get (field, object).name);

  return NULL;
}

static gpointer
find_or_shadow (CaveDocument *document, const CaveSchema *schema, const char *name, GError **error)
{
  gpointer own =
    cave_map_find (cave_definitions_in (cave_document_get_dungeon (document), schema), name);

  return own != NULL ? own : cave_edit_define (document, schema, name, NULL, error);
}

gboolean
cave_edit_dress (CaveDocument *document, gconstpointer wearer, const CavePicture *picture,
                 GError **error)
{
  gpointer record = (gpointer) wearer;
  const char *name;

  cave_document_begin (document);
  if (!cave_record_is (wearer, &cave_object_schema))
    record =
      find_or_shadow (document, cave_definition_schema (wearer), cave_map_key (wearer), error);

  name = record != NULL ? cave_edit_add_picture (document, picture, error) : NULL;
  if (name != NULL)
    cave_document_set (document, record, "picture", (CaveValue){ .name = name });
  else
    cave_document_revert (document);

  cave_document_end (document);
  return name != NULL;
}
