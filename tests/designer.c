#include "designer.h"

CaveWorkspace *
designer_open (CaveDungeon *dungeon)
{
  g_autoptr (CaveDocument) document = cave_document_new (dungeon, NULL);

  return cave_workspace_new (document);
}

void
designer_drag (CaveWorkspace *workspace, CaveTool tool, CaveCell from, CaveCell to)
{
  cave_workspace_press (workspace, tool, from);
  cave_workspace_drag (workspace, to);
  cave_workspace_release (workspace);
}

static char
letter_at (const CaveFloor *floor, CaveCell cell)
{
  static const char letters[CAVE_N_OBJECT_TYPES] = {
    [CAVE_OBJECT_SPAWN] = 'S', [CAVE_OBJECT_EXIT] = 'E',  [CAVE_OBJECT_ENEMY] = 'c',
    [CAVE_OBJECT_DOOR] = 'D',  [CAVE_OBJECT_CHEST] = 'C', [CAVE_OBJECT_DARTS] = '>',
  };
  const CaveObject *object = cave_floor_object_at (floor, cell);

  if (object == NULL)
    return CAVE_TILE_SYMBOLS[cave_grid_get (floor->tiles, cell)];

  return (char) (letters[object->type] != '\0' ? letters[object->type] : '?');
}

char *
designer_sketch (CaveWorkspace *workspace)
{
  const CaveFloor *floor = cave_workspace_get_floor (workspace);
  CaveArea inside = cave_area_grown (cave_grid_area (floor->tiles), -1);
  GString *text = g_string_new (NULL);

  CAVE_FOREACH_CELL (cell, inside)
    g_string_append_printf (text, "%s%c", cell.x == 1 && cell.y > 1 ? "|" : "",
                            letter_at (floor, cell));

  return g_string_free (text, FALSE);
}

void
designer_assert_text (CaveDocument *document, const char *expected)
{
  g_autofree char *text = kit_text_of (cave_document_get_dungeon (document));

  g_assert_cmpstr (text, ==, expected);
}

void
designer_wait_for (const gboolean *flag)
{
  while (!*flag)
    g_main_context_iteration (NULL, TRUE);
}

void
designer_save (CaveDocument *document, const char *path)
{
  g_assert_true (cave_record_save (cave_document_get_dungeon (document), path, NULL));
  cave_document_mark_saved (document, path);
}
