#include "designer.h"

#include "base/schema/schema-json.h"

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

CaveObject *
designer_try_object (const char *members, GError **error)
{
  g_autofree char *text = g_strdup_printf ("{%s}", members);
  g_autoptr (GBytes) bytes = kit_json (text);
  g_auto (CaveReader) reader = cave_reader_new (NULL, error);

  return cave_record_read (&reader, &cave_object_schema,
                           cave_reader_open (&reader, bytes, CAVE_DOCUMENT_LIMITS));
}

void
designer_add_objects (CaveFloor *floor, const char *list)
{
  g_auto (GStrv) objects = g_strsplit (list, "|", -1);

  for (char **members = objects; *members != NULL; members++)
    {
      g_autoptr (GError) error = NULL;
      CaveObject *object = designer_try_object (*members, &error);

      g_assert_no_error (error);
      object->cell.y = 1;
      g_ptr_array_add (floor->objects, object);
    }
}

static void
describe_wires (const CaveObject *object, GString *text)
{
  g_autofree char *when = object->when != NULL ? g_strjoinv (",", object->when) : NULL;
  g_autoptr (GString) settings = g_string_new (NULL);

  for (const char *const *key = cave_wire_setting_keys; *key != NULL; key++)
    {
      const CaveField *field = cave_record_field (object, *key);

      if (field != NULL && !cave_value_is_default (field, cave_field_get (field, object)))
        g_string_append_printf (settings, ",%s", *key);
    }

  if (object->type == CAVE_OBJECT_TELEPORTER && object->to != NULL)
    g_string_append_printf (text, ">%s", object->to);
  if (when != NULL)
    g_string_append_printf (text, "[%s]", when);
  if (settings->len > 0)
    g_string_append_printf (text, "{%s}", settings->str + 1);

  for (guint i = 0; object->type == CAVE_OBJECT_SPEAKER && i < object->pages->len; i++)
    {
      const CavePage *page = object->pages->pdata[i];
      g_autofree char *ids = page->when != NULL ? g_strjoinv (",", page->when) : g_strdup ("");

      g_string_append_printf (text, "(%s%s)", page->invert ? "!" : "", ids);
    }
}

char *
designer_describe_wiring (const CaveFloor *floor)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    {
      gconstpointer part = cave_floor_part (floor, i);
      g_autoptr (GString) own = g_string_new (cave_part_id (part));

      if (i < floor->objects->len)
        describe_wires (part, own);
      if (own->len > 0)
        g_string_append_printf (text, " %s", own->str);
    }

  return g_strchug (g_string_free (text, FALSE));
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
