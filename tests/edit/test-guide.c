#include "designer.h"
#include "edit/guide/first-steps.h"
#include "edit/guide/palette.h"

static CaveTool
placing (CaveObjectType type, const char *name)
{
  return (CaveTool){ CAVE_TOOL_PLACE, .object = type, .name = g_intern_string (name) };
}

static const char *
line_of (const GPtrArray *entries, CaveTool tool)
{
  const CavePaletteEntry *entry = cave_palette_find (entries, &tool);

  g_assert_nonnull (entry);
  return entry->line;
}

static void
test_everything_has_a_name_and_a_line_of_its_own (void)
{
  gboolean is_offered[CAVE_N_OBJECT_TYPES] = { FALSE };

  for (int is_side_on = 0; is_side_on < 2; is_side_on++)
    {
      g_autoptr (CaveWorkspace) workspace = designer_open (
        cave_dungeon_new_with (is_side_on ? cave_floor_new_course () : cave_floor_new_room ()));
      g_autoptr (GPtrArray) entries = cave_palette_list (workspace);
      g_autoptr (GHashTable) lines = g_hash_table_new (g_str_hash, g_str_equal);
      CavePaletteGroup group = 0;

      for (guint i = 0; i < entries->len; i++)
        {
          const CavePaletteEntry *entry = entries->pdata[i];

          g_assert_cmpstr (entry->title, !=, "");
          g_assert_cmpstr (entry->line, !=, "");
          g_assert_true (g_hash_table_add (lines, entry->line));
          g_assert_cmpint (entry->group, >=, group);
          group = entry->group;
          is_offered[entry->tool.object] |= entry->tool.type == CAVE_TOOL_PLACE;

          cave_palette_entry_take (entry, workspace);
          g_assert_true (cave_palette_find (entries, cave_workspace_get_tool (workspace)) == entry);
        }

      g_assert_cmpint (
        cave_palette_find (entries, &(CaveTool){ CAVE_TOOL_FILL, CAVE_TILE_LEDGE }) != NULL, ==,
        is_side_on);
    }

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    g_assert_true (is_offered[type]);
}

static void
test_own_definitions_are_told_by_their_fields (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_dungeon (
    "'enemy_kinds': { 'owl': { 'based_on': 'gunner', 'description': 'Hoots\\nat you' },"
    " 'sniper': { 'based_on': 'chaser', 'goals': [ 'chase', 'idle', 'attack', 'trail' ] } },"
    "'items': { 'ruby': { 'based_on': 'coin', 'amount': 50 },"
    " 'heal': { 'based_on': 'heal', 'amount': 0.1 },"
    " 'tithe': { 'changes': [ { 'stat': 'damage', 'times': 2 } ] } },"
    "'floors': [ { } ]"));
  g_autoptr (GPtrArray) entries = cave_palette_list (workspace);

  g_assert_cmpstr (line_of (entries, placing (CAVE_OBJECT_ENEMY, "owl")), ==, "Hoots at you");
  g_assert_cmpstr (line_of (entries, placing (CAVE_OBJECT_ENEMY, "sniper")), ==,
                   "Chase, Trail. At depth 1: health 47, damage 10");
  g_assert_cmpstr (line_of (entries, placing (CAVE_OBJECT_PICKUP, "ruby")), ==,
                   "Gives 50 coins to spend");
  g_assert_cmpstr (line_of (entries, placing (CAVE_OBJECT_PICKUP, "heal")), ==,
                   "Restores 10% of full health");
  g_assert_cmpstr (line_of (entries, placing (CAVE_OBJECT_PICKUP, "tithe")), ==,
                   "Kept for the run. It changes: Damage");
}

static void
test_a_search_prefers_titles (void)
{
  const CavePaletteEntry entry = { placing (CAVE_OBJECT_ENEMY, "rat"), CAVE_GROUP_BOSSES,
                                   (char *) "Crème King", (char *) "Spits fireballs" };

  g_assert_cmpint (cave_palette_entry_match (&entry, "crème king "), ==, CAVE_MATCH_WHOLE_TITLE);
  g_assert_cmpint (cave_palette_entry_match (&entry, "KI creme"), ==, CAVE_MATCH_TITLE);
  g_assert_cmpint (cave_palette_entry_match (&entry, "king fire boss rat"), ==, CAVE_MATCH_WORDS);
  g_assert_cmpint (cave_palette_entry_match (&entry, "king ice"), ==, CAVE_MATCH_NONE);
}

static void
test_recent_tools_keep_their_places (void)
{
  CaveRecentTools recent = { 0 };

  for (CaveTile tile = 0; tile <= CAVE_MOST_RECENT; tile++)
    cave_recent_tools_add (&recent, &(CavePaletteEntry){ { CAVE_TOOL_PAINT, tile } });

  cave_recent_tools_add (&recent, &(CavePaletteEntry){ { CAVE_TOOL_PAINT, 2 } });
  g_assert_cmpint (recent.count, ==, CAVE_MOST_RECENT);
  for (int i = 0; i < CAVE_MOST_RECENT; i++)
    g_assert_cmpint (recent.tools[i].tile, ==, CAVE_MOST_RECENT - i);
}

static CaveFirstStep
next_step (CaveFirstSteps *steps, CaveWorkspace *workspace)
{
  cave_first_steps_update (steps, cave_workspace_get_document (workspace));
  return cave_first_steps_next (steps);
}

static void
place (CaveWorkspace *workspace, CaveTool tool, int x, int y)
{
  designer_drag (workspace, tool, cave_cell (x, y), cave_cell (x, y));
}

static void
test_first_steps_follow_what_is_done (void)
{
  g_autoptr (CaveWorkspace) workspace =
    designer_open (cave_dungeon_new_with (cave_floor_new_room ()));
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveFirstSteps steps;

  cave_first_steps_begin (&steps, document);
  place (workspace, placing (CAVE_OBJECT_ENEMY, "gunner"), 14, 4);
  g_assert_cmpint (next_step (&steps, workspace), ==, CAVE_FIRST_ROOM);
  designer_drag (workspace, (CaveTool){ CAVE_TOOL_BUILD }, cave_cell (10, 0), cave_cell (19, 14));
  g_assert_cmpint (next_step (&steps, workspace), ==, CAVE_FIRST_LOCK);
  place (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_DOOR, .locked = TRUE }, 10,
         7);
  place (workspace, placing (CAVE_OBJECT_PICKUP, "coin"), 4, 4);
  g_assert_cmpint (next_step (&steps, workspace), ==, CAVE_FIRST_KEY);
  place (workspace, placing (CAVE_OBJECT_ENEMY, "key-carrier"), 5, 5);
  g_assert_cmpint (next_step (&steps, workspace), ==, CAVE_FIRST_PLAYTEST);
  cave_workspace_undo (workspace);
  g_assert_cmpint (next_step (&steps, workspace), ==, CAVE_FIRST_KEY);
  place (workspace, placing (CAVE_OBJECT_PICKUP, "key"), 5, 5);
  steps.is_done[CAVE_FIRST_PLAYTEST] = TRUE;
  g_assert_cmpint (next_step (&steps, workspace), ==, CAVE_FIRST_SAVE);
  cave_document_mark_saved (document, "first.json");
  g_assert_cmpint (next_step (&steps, workspace), ==, CAVE_N_FIRST_STEPS);

  cave_first_steps_begin (&steps, document);
  for (CaveFirstStep step = 0; step < CAVE_N_FIRST_STEPS; step++)
    g_assert_false (steps.is_done[step]);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_everything_has_a_name_and_a_line_of_its_own);
  KIT_ADD (test_own_definitions_are_told_by_their_fields);
  KIT_ADD (test_a_search_prefers_titles);
  KIT_ADD (test_recent_tools_keep_their_places);
  KIT_ADD (test_first_steps_follow_what_is_done);
  return g_test_run ();
}
