#include "edit/templates/whole-floor.h"

#include <glib/gi18n.h>

#include "dungeon/extract.h"
#include "edit/definitions.h"

/* A piece of a floor travels as a dungeon too. This description tells the two apart. */
#define WHOLE "A whole floor, copied from the editor"

char *
cave_whole_floor_to_text (const CaveFloor *floor, const CaveDungeon *from)
{
  CaveFloor *copy = cave_record_copy (floor);
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_extract (from, copy);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < copy->objects->len; i++)
    {
      CaveObject *object = copy->objects->pdata[i];

      if (object->type == CAVE_OBJECT_EXIT)
        object->to_floor = 0;
    }

  dungeon->description = g_strdup (WHOLE);
  bytes = cave_record_serialize (dungeon);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

CaveDungeon *
cave_whole_floor_from_text (const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (CaveDungeon) dungeon = cave_record_parse (&cave_dungeon_schema, bytes, NULL, NULL);

  if (dungeon != NULL && g_strcmp0 (dungeon->description, WHOLE) == 0)
    return g_steal_pointer (&dungeon);

  g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                       dungeon != NULL && dungeon->floors->len == 1 &&
                           cave_dungeon_floor (dungeon, 1)->tiles != NULL
                         ? _ ("The clipboard holds a piece of a floor. Ctrl+V pastes that.")
                         : _ ("The clipboard holds no floor. Use Copy Floor first."));
  return NULL;
}

static gboolean
has_definitions_of (const CaveDungeon *host, const CaveDungeon *guest)
{
  CAVE_FOREACH_SORT (sort)
    {
      const GPtrArray *theirs = cave_definitions_in (guest, sort->schema);

      for (guint i = 0; i < theirs->len; i++)
        {
          const char *name = cave_map_key (theirs->pdata[i]);

          if (cave_map_find (cave_definitions_in (host, sort->schema), name) == NULL &&
              cave_built_in_definition (sort->schema, name) == NULL)
            return FALSE;
        }
    }

  return TRUE;
}

static gboolean
adopt_templates (CaveDocument *document, const CaveDungeon *guest)
{
  CaveDungeon *host = cave_document_get_dungeon (document);

  for (guint i = 0; i < guest->templates->len; i++)
    if (cave_map_find (host->templates, cave_map_key (guest->templates->pdata[i])) == NULL &&
        !cave_document_insert (document, host, "templates", G_MAXUINT,
                               cave_record_copy (guest->templates->pdata[i])))
      return FALSE;

  return TRUE;
}

gboolean
cave_edit_adopt_floor (CaveWorkspace *workspace, const CaveDungeon *guest, GError **error)
{
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveDungeon *host = cave_document_get_dungeon (document);
  int number = cave_workspace_get_floor_number (workspace);
  gboolean fits;

  cave_workspace_release (workspace);
  cave_document_begin (document);
  cave_edit_adopt (document, guest);
  fits = has_definitions_of (host, guest) && adopt_templates (document, guest) &&
         cave_document_insert (document, host, "floors", (guint) number,
                               cave_record_copy (cave_dungeon_floor (guest, 1)));
  if (!fits)
    cave_document_revert (document);

  cave_document_end (document);
  if (fits)
    cave_workspace_go_to_floor (workspace, number + 1);
  else
    g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                         _ ("The dungeon has no room for that floor"));

  return fits;
}
