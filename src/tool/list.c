/* The names that a dungeon may use. */

#include "base/text.h"
#include "dungeon/definitions/titles.h"
#include "tool/tool.h"

typedef struct
{
  const char *key;
  const CaveSchema *schema;
  gboolean only_bosses;
} List;

static const List lists[] = {
  { "weapons", &cave_weapon_schema },          { "items", &cave_item_schema },
  { "characters", &cave_character_schema },    { "enemy_kinds", &cave_enemy_kind_schema },
  { "bosses", &cave_enemy_kind_schema, TRUE }, { "loot_tables", &cave_loot_table_schema },
  { "templates", &cave_template_schema },
};

static GPtrArray *
find_members (const CaveDungeon *dungeon, const CaveCatalogue *catalogue, const List *list)
{
  const GPtrArray *map = list->schema == &cave_template_schema
                           ? dungeon->templates
                           : cave_catalogue_map (catalogue, list->schema);
  GPtrArray *members = g_ptr_array_new ();

  for (guint i = 0; i < map->len; i++)
    if (!list->only_bosses || cave_enemy_kind_is_boss (map->pdata[i]))
      g_ptr_array_add (members, map->pdata[i]);

  return members;
}

static GBytes *
format_json (const CaveDungeon *dungeon, const CaveCatalogue *catalogue)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  for (const List *list = lists; list < lists + G_N_ELEMENTS (lists); list++)
    {
      g_autoptr (GPtrArray) members = find_members (dungeon, catalogue, list);

      cave_writer_begin_array (&writer, list->key, CAVE_LAYOUT_LINE);
      for (guint i = 0; i < members->len; i++)
        cave_writer_text (&writer, NULL, cave_map_key (members->pdata[i]));
      cave_writer_end_array (&writer);
    }
  cave_writer_end_object (&writer);

  return cave_writer_finish (&writer);
}

static void
append_definition (GString *text, gconstpointer definition)
{
  const char *description = cave_definition_description (definition);

  g_string_append_printf (text, "  %-20s %s", cave_one_line (cave_map_key (definition)),
                          cave_definition_title (definition));
  if (description != NULL)
    g_string_append_printf (text, ": %s", description);
  g_string_append_c (text, '\n');
}

static void
append_template (GString *text, const CaveTemplate *template)
{
  g_string_append_printf (text, "  %-20s", cave_one_line (template->name));
  for (int i = 0; template->tags != NULL && i < template->tags->count; i++)
    g_string_append_printf (text, "%s %s", i > 0 ? "," : "", cave_one_line (template->tags->at[i]));
  g_string_append_c (text, '\n');
}

static GBytes *
format_text (const CaveDungeon *dungeon, const CaveCatalogue *catalogue)
{
  GString *text = g_string_new (NULL);

  for (const List *list = lists; list < lists + G_N_ELEMENTS (lists); list++)
    {
      g_autoptr (GPtrArray) members = find_members (dungeon, catalogue, list);

      if (members->len > 0)
        g_string_append_printf (text, "%s%s\n", text->len > 0 ? "\n" : "", list->key);
      for (guint i = 0; i < members->len; i++)
        if (list->schema == &cave_template_schema)
          append_template (text, members->pdata[i]);
        else
          append_definition (text, members->pdata[i]);
    }

  return g_string_free_to_bytes (text);
}

CaveExit
cave_tool_list (const CaveArguments *arguments, GError **error)
{
  g_autoptr (CaveDungeon) dungeon = NULL;
  g_autoptr (CaveCatalogue) catalogue = NULL;

  dungeon = arguments->files != NULL ? cave_tool_load (arguments, error) : cave_dungeon_new (NULL);
  if (dungeon == NULL)
    return CAVE_EXIT_TROUBLE;

  catalogue = cave_catalogue_new (dungeon);
  return cave_tool_print (
    arguments->json ? format_json (dungeon, catalogue) : format_text (dungeon, catalogue), error);
}
