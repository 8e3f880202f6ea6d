#include "edit/ids.h"

#include "base/text.h"
#include "dungeon/parts/ids.h"
#include "edit/names.h"

static gboolean
check_id (const CaveFloor *floor, const char *id, GError **error)
{
  g_autoptr (GHashTable) parts = cave_floor_index_ids (floor);

  return cave_check_new_name (id, g_hash_table_contains (parts, id), error);
}

gboolean
cave_edit_set_id (CaveDocument *document, CaveFloor *floor, gpointer part, const char *typed,
                  GError **error)
{
  g_autofree char *folded = cave_fold_name (typed);
  const char *id = *folded != '\0' ? folded : NULL;

  if (g_strcmp0 (id, cave_part_id (part)) == 0)
    return TRUE;
  if (id != NULL && !check_id (floor, id, error))
    return FALSE;

  cave_document_begin (document);
  cave_document_redirect (document, floor, cave_part_id (part), id);
  cave_document_set (document, part, "id", (CaveValue){ .text = g_strdup (id) });
  cave_document_end (document);
  return TRUE;
}
