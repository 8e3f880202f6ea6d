#include "designer.h"
#include "edit/areas.h"
#include "edit/definitions.h"
#include "edit/floors.h"

static const CaveTool brush = { CAVE_TOOL_PAINT, CAVE_TILE_WALL };

static void
note_signal (CaveWorkspace *workspace, GString *heard)
{
  const char *name = g_signal_name (g_signal_get_invocation_hint (workspace)->signal_id);

  g_string_append_printf (heard, "%s%.*s", heard->len > 0 ? " " : "", (int) strcspn (name, "-"),
                          name);
}

static void
free_string (gpointer string)
{
  g_string_free (string, TRUE);
}

/* Two floors, on the first. It has been edited, so that further edits leave the history as it is.
 */
static CaveWorkspace *
open_and_listen (void)
{
  CaveWorkspace *workspace = designer_open (cave_dungeon_new_with (cave_floor_new_room ()));
  GString *heard = g_string_new (NULL);
  guint count;
  g_autofree guint *ids = g_signal_list_ids (CAVE_TYPE_WORKSPACE, &count);

  cave_workspace_add_floor (workspace, cave_floor_new_room ());
  cave_workspace_go_to_floor (workspace, 1);

  g_object_set_data_full (G_OBJECT (workspace), "heard", heard, free_string);
  for (guint i = 0; i < count; i++)
    g_signal_connect (workspace, g_signal_name (ids[i]), G_CALLBACK (note_signal), heard);

  return workspace;
}

/* The signals since the last time, without "-changed". */
#define assert_heard(workspace, expected)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    GString *heard = g_object_get_data (G_OBJECT (workspace), "heard");                            \
    g_assert_cmpstr (heard->str, ==, (expected));                                                  \
    g_string_truncate (heard, 0);                                                                  \
  }                                                                                                \
  G_STMT_END

static void
test_each_edit_tells_only_of_its_part (void)
{
  g_autoptr (CaveWorkspace) workspace = open_and_listen ();
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  CaveLootTable *table;

  cave_document_set (document, cave_workspace_get_dungeon (workspace), "endless",
                     (CaveValue){ .integer = TRUE });
  assert_heard (workspace, "details");

  cave_document_set (document, floor, "depth", (CaveValue){ .integer = 5 });
  assert_heard (workspace, "settings");
  cave_edit_set_spawning (document, floor, TRUE);
  assert_heard (workspace, "settings");
  cave_document_amend (document, floor->spawning, "enemy_every", (CaveValue){ .number = 9 });
  assert_heard (workspace, "settings");

  cave_document_paint (document, floor, (CaveArea){ 3, 3, 2, 2 }, CAVE_TILE_WALL);
  assert_heard (workspace, "contents");
  cave_document_set (document, floor->objects->pdata[0], "x", (CaveValue){ .integer = 6 });
  assert_heard (workspace, "contents");
  /* The first lock also gives the floor a generator to reroll it with. */
  cave_edit_lock (document, floor, (CaveArea){ 3, 3, 2, 2 });
  assert_heard (workspace, "settings contents");
  cave_edit_unlock (document, floor, (CaveArea){ 3, 3, 2, 2 });
  assert_heard (workspace, "contents");
  cave_edit_resize_floor (document, floor, 30, 30, cave_cell (0, 0));
  assert_heard (workspace, "settings contents");

  table = cave_edit_define (document, &cave_loot_table_schema, "purse", NULL, NULL);
  assert_heard (workspace, "definitions");
  cave_document_set (document, table->entries->pdata[0], "weight", (CaveValue){ .number = 7 });
  assert_heard (workspace, "definitions");
}

static void
test_the_floor_changes_with_its_number (void)
{
  g_autoptr (CaveWorkspace) workspace = open_and_listen ();
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveDungeon *dungeon = cave_workspace_get_dungeon (workspace);

  cave_workspace_go_to_floor (workspace, 1);
  assert_heard (workspace, "");
  cave_workspace_go_to_floor (workspace, 2);
  assert_heard (workspace, "floor");

  cave_document_move (document, dungeon, "floors", 1, 0);
  assert_heard (workspace, "floor floors");
  cave_document_remove (document, dungeon, "floors", dungeon->floors->pdata[1]);
  assert_heard (workspace, "floors");

  cave_workspace_set_preview_seed (workspace, 7);
  assert_heard (workspace, "preview");
}

static void
test_undo_and_redo_tell_of_the_whole_step (void)
{
  g_autoptr (CaveWorkspace) workspace = open_and_listen ();
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  guint gesture = 0;

  cave_document_prolong (document, &gesture);
  cave_document_set (document, floor, "depth", (CaveValue){ .integer = 5 });
  cave_document_end (document);
  assert_heard (workspace, "settings");

  cave_document_prolong (document, &gesture);
  cave_document_paint (document, floor, (CaveArea){ 3, 3, 1, 1 }, CAVE_TILE_WALL);
  cave_document_end (document);
  assert_heard (workspace, "contents");

  cave_workspace_undo (workspace);
  assert_heard (workspace, "settings contents history");
  cave_workspace_redo (workspace);
  assert_heard (workspace, "settings contents history");

  cave_document_prolong (document, &gesture);
  cave_document_set (document, floor, "depth", (CaveValue){ .integer = 6 });
  cave_document_end (document);
  assert_heard (workspace, "settings");
  cave_document_prolong (document, &gesture);
  cave_document_revert (document);
  cave_document_end (document);
  assert_heard (workspace, "settings");

  cave_document_mark_saved (document, "nowhere.json");
  assert_heard (workspace, "history");
}

static void
test_a_stroke_tells_what_it_did_when_it_ends (void)
{
  g_autoptr (CaveWorkspace) workspace = open_and_listen ();
  const CaveTool torch = { CAVE_TOOL_PLACE, .object = CAVE_OBJECT_TORCH };

  cave_workspace_press (workspace, torch, cave_cell (3, 3));
  assert_heard (workspace, "stroke history");
  cave_workspace_drag (workspace, cave_cell (4, 3));
  assert_heard (workspace, "stroke");
  cave_workspace_release (workspace);
  assert_heard (workspace, "contents stroke selection history");

  cave_workspace_undo (workspace);
  assert_heard (workspace, "contents selection history");

  cave_workspace_press (workspace, brush, cave_cell (3, 3));
  assert_heard (workspace, "stroke history");
  cave_workspace_cancel (workspace);
  assert_heard (workspace, "contents stroke history");

  designer_drag (workspace, (CaveTool){ CAVE_TOOL_PICK }, cave_cell (0, 0), cave_cell (0, 0));
  assert_heard (workspace, "stroke history contents stroke tool history");
}

static void
test_the_selection_and_the_tool_tell_when_an_edit_changes_them (void)
{
  g_autoptr (CaveWorkspace) workspace = open_and_listen ();
  CaveDocument *document = cave_workspace_get_document (workspace);
  CaveFloor *floor = cave_workspace_get_floor (workspace);
  gpointer kind =
    cave_edit_define (document, &cave_enemy_kind_schema, "owl", g_intern_string ("chaser"), NULL);

  assert_heard (workspace, "definitions");
  cave_workspace_set_tool (workspace, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_ENEMY,
                                                  .name = cave_map_key (kind) });
  assert_heard (workspace, "tool");
  cave_edit_rename (document, kind, "hawk", NULL);
  assert_heard (workspace, "definitions tool");

  cave_workspace_select (workspace, (CaveSelection){ floor->objects->pdata[0] });
  assert_heard (workspace, "selection");
  cave_document_remove (document, floor, "objects", floor->objects->pdata[0]);
  assert_heard (workspace, "contents selection");

  cave_workspace_select (workspace, (CaveSelection){ .area = { 1, 1, 2, 2 } });
  cave_workspace_go_to_floor (workspace, 2);
  assert_heard (workspace, "selection floor selection");
}

static int calls;

static void
count_call (gpointer follower)
{
  calls++;
}

static void
test_a_follower_is_called_once_for_an_edit_while_it_lives (void)
{
  g_autoptr (CaveWorkspace) workspace = open_and_listen ();
  GObject *follower = g_object_new (G_TYPE_OBJECT, NULL);

  cave_workspace_follow (workspace, CAVE_CHANGE_SETTINGS | CAVE_CHANGE_CONTENTS, follower,
                         G_CALLBACK (count_call));
  g_assert_cmpint (calls, ==, 1);

  cave_workspace_set_tool (workspace, brush);
  g_assert_cmpint (calls, ==, 1);
  cave_edit_resize_floor (cave_workspace_get_document (workspace),
                          cave_workspace_get_floor (workspace), 30, 30, cave_cell (0, 0));
  g_assert_cmpint (calls, ==, 2);

  g_object_unref (follower);
  cave_workspace_undo (workspace);
  g_assert_cmpint (calls, ==, 2);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_each_edit_tells_only_of_its_part);
  KIT_ADD (test_the_floor_changes_with_its_number);
  KIT_ADD (test_undo_and_redo_tell_of_the_whole_step);
  KIT_ADD (test_a_stroke_tells_what_it_did_when_it_ends);
  KIT_ADD (test_the_selection_and_the_tool_tell_when_an_edit_changes_them);
  KIT_ADD (test_a_follower_is_called_once_for_an_edit_while_it_lives);
  return g_test_run ();
}
