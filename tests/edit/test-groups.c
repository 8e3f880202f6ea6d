#include "designer.h"
#include "edit/definitions.h"
#include "edit/floors.h"
#include "edit/objects/group.h"
#include "edit/selection.h"

static const CaveTool move = { CAVE_TOOL_MOVE };

static void
gather (CaveWorkspace *workspace, CaveCell from, CaveCell to)
{
  cave_workspace_constrain (workspace, TRUE);
  designer_drag (workspace, move, from, to);
  cave_workspace_constrain (workspace, FALSE);
}

static guint
count_selected (CaveWorkspace *workspace)
{
  const CaveSelection *selection = cave_workspace_get_selection (workspace);

  return selection->group != NULL ? selection->group->len : selection->object != NULL;
}

static CaveObject *
object_at (CaveWorkspace *workspace, int x, int y)
{
  return cave_floor_object_at (cave_workspace_get_floor (workspace), cave_cell (x, y));
}

/* In row 1. */
static CaveObject *
place (CaveWorkspace *workspace, CaveObjectType type, const char *name, int x)
{
  designer_drag (workspace,
                 (CaveTool){ CAVE_TOOL_PLACE, .object = type, .name = g_intern_string (name) },
                 cave_cell (x, 1), cave_cell (x, 1));
  return object_at (workspace, x, 1);
}

static void
test_objects_are_gathered_by_clicks_boxes_and_likeness (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("c.c.C|..D.c", NULL));

  gather (workspace, cave_cell (1, 1), cave_cell (1, 1));
  gather (workspace, cave_cell (2, 1), cave_cell (2, 1));
  g_assert_cmpuint (count_selected (workspace), ==, 1);
  gather (workspace, cave_cell (4, 2), cave_cell (1, 1));
  g_assert_cmpuint (count_selected (workspace), ==, 3);
  gather (workspace, cave_cell (3, 2), cave_cell (3, 2));
  g_assert_cmpuint (count_selected (workspace), ==, 2);
  cave_selection_take_alike (workspace);
  g_assert_cmpuint (count_selected (workspace), ==, 3);

  designer_drag (workspace, move, cave_cell (3, 1), cave_cell (3, 1));
  g_assert_true (cave_workspace_get_selection (workspace)->object == object_at (workspace, 3, 1));

  cave_workspace_select (workspace, (CaveSelection){ .area = { 1, 2, 2, 1 } });
  g_assert_false (cave_selection_take_objects (workspace));
  cave_workspace_select (workspace, (CaveSelection){ .area = { 3, 1, 3, 2 } });
  g_assert_true (cave_selection_take_objects (workspace));
  g_assert_cmpuint (count_selected (workspace), ==, 4);
  g_assert_false (cave_document_can_undo (cave_workspace_get_document (workspace)));
}

static void
test_a_group_keeps_its_formation_and_goes_in_one_step (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("cc....|c...C.", NULL));

  gather (workspace, cave_cell (1, 1), cave_cell (2, 2));
  designer_drag (workspace, move, cave_cell (1, 1), cave_cell (9, 1));
  designer_assert_sketch (workspace, "...cc.|...cC.");
  cave_selection_delete (workspace);
  designer_assert_sketch (workspace, "......|....C.");
  g_assert_cmpuint (count_selected (workspace), ==, 0);

  cave_workspace_undo (workspace);
  designer_assert_sketch (workspace, "...cc.|...cC.");
  cave_workspace_undo (workspace);
  designer_assert_sketch (workspace, "cc....|c...C.");
}

static void
test_a_group_lets_go_of_what_undo_takes_away (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("c..", NULL));

  place (workspace, CAVE_OBJECT_ENEMY, "chaser", 3);
  cave_selection_take_alike (workspace);
  g_assert_cmpuint (count_selected (workspace), ==, 2);
  cave_workspace_undo (workspace);
  g_assert_true (cave_workspace_get_selection (workspace)->object == object_at (workspace, 1, 1));
}

static void
test_a_group_shares_settings_within_the_range_of_each (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch (">V", NULL));
  CaveObject *darts = object_at (workspace, 1, 1), *vent = object_at (workspace, 2, 1);
  const CaveField *every = cave_record_field (darts, "every");
  const GPtrArray *group;

  cave_selection_take_objects (workspace);
  group = cave_workspace_get_selection (workspace)->group;
  for (const char *const *key = (const char *[]){ "type", "x", "y", "id", "when", "facing", NULL };
       *key != NULL; key++)
    g_assert_false (cave_group_shares (group, cave_record_field (darts, *key)));

  g_assert_true (cave_group_shares (group, every) && cave_group_differs (group, every));
  cave_edit_set_shared (cave_workspace_get_document (workspace), group, every,
                        (CaveValue){ .number = 5 });
  g_assert_false (cave_group_differs (group, every));
  cave_edit_set_shared (cave_workspace_get_document (workspace), group, every,
                        (CaveValue){ .number = 1 });
  g_assert_true (darts->every == 1 && vent->every == 2);
}

static void
test_a_route_goes_along_and_comes_back_whole (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("c......", NULL));
  CaveObject *enemy = object_at (workspace, 1, 1);

  enemy->route = cave_route_new ((CaveCell[]){ { 2, 1 }, { 6, 1 } }, 2);
  cave_workspace_press (workspace, move, enemy->cell);
  cave_workspace_drag (workspace, cave_cell (6, 1));
  g_assert_true (enemy->route->stops[0].x == 7 && enemy->route->stops[1].x == 8);
  cave_workspace_drag (workspace, cave_cell (2, 1));
  cave_workspace_release (workspace);
  g_assert_true (enemy->route->stops[0].x == 3 && enemy->route->stops[1].x == 7);

  cave_workspace_undo (workspace);
  g_assert_true (enemy->cell.x == 1 && enemy->route->stops[1].x == 6);
}

static void
test_a_new_object_takes_the_last_settings_of_its_kind (void)
{
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_sketch ("......", NULL));
  CaveDocument *document = cave_workspace_get_document (workspace);
  gpointer table = cave_edit_define (document, &cave_loot_table_schema, "purse", NULL, NULL);
  CaveObject *first = place (workspace, CAVE_OBJECT_ENEMY, "gunner", 1), *next;

  cave_document_set (document, first, "wave", (CaveValue){ .integer = 3 });
  cave_document_set (document, first, "loot", (CaveValue){ .name = cave_map_key (table) });
  cave_document_set (document, first, "id", (CaveValue){ .text = g_strdup ("guard") });
  cave_document_set (document, first, "when", (CaveValue){ .ids = g_strsplit ("bell", ",", -1) });
  cave_document_set (document, first, "delay", (CaveValue){ .number = 2 });
  cave_edit_splice_route (document, first, 0, 0, &first->cell);

  g_assert_cmpint (place (workspace, CAVE_OBJECT_ENEMY, "chaser", 2)->wave, ==, 1);
  next = place (workspace, CAVE_OBJECT_ENEMY, "gunner", 3);
  g_assert_true (next->wave == 3 && next->loot == first->loot);
  g_assert_true (next->id == NULL && next->when == NULL && next->delay == 0 && next->route == NULL);

  cave_edit_undefine (document, table);
  next = place (workspace, CAVE_OBJECT_ENEMY, "gunner", 4);
  g_assert_true (next->wave == 3 && next->loot == NULL);

  next = place (workspace, CAVE_OBJECT_DARTS, NULL, 5);
  cave_document_set (document, next, "delay", (CaveValue){ .number = 2 });
  g_assert_cmpfloat (place (workspace, CAVE_OBJECT_DARTS, NULL, 6)->delay, ==, 2);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_objects_are_gathered_by_clicks_boxes_and_likeness);
  KIT_ADD (test_a_group_keeps_its_formation_and_goes_in_one_step);
  KIT_ADD (test_a_group_lets_go_of_what_undo_takes_away);
  KIT_ADD (test_a_group_shares_settings_within_the_range_of_each);
  KIT_ADD (test_a_route_goes_along_and_comes_back_whole);
  KIT_ADD (test_a_new_object_takes_the_last_settings_of_its_kind);
  return g_test_run ();
}
