#include "designer.h"
#include "dungeon/reconcile.h"
#include "edit/clip.h"
#include "edit/templates/templates.h"
#include "edit/templates/whole-floor.h"

#define CAVE_WITH_A_DEN(health)                                                                    \
  "'floors': [{'title': 'Deep', 'generator': {'stamps': [{'tag': 'den'}]}}],"                      \
  "'enemy_kinds': {'toad': {'based_on': 'gunner', 'health': " health "}, 'unused': {}},"           \
  "'templates': {'den': {'tiles': ['#####', '#...#', '#####'],"                                    \
  "  'objects': [{'type': 'enemy', 'kind': 'toad', 'x': 2, 'y': 1}]}}"

static gboolean
paste (CaveWorkspace *workspace, const CaveDungeon *from)
{
  g_autofree char *text = cave_whole_floor_to_text (cave_dungeon_floor (from, 1), from);
  g_autoptr (CaveDungeon) guest = cave_whole_floor_from_text (text, NULL);

  cave_dungeon_reconcile (guest, cave_workspace_get_dungeon (workspace));
  cave_reconcile_templates (guest, cave_workspace_get_dungeon (workspace));
  return cave_edit_adopt_floor (workspace, guest, NULL);
}

static void
test_a_floor_brings_what_it_needs_in_one_step (void)
{
  g_autoptr (CaveDungeon) from = kit_dungeon (CAVE_WITH_A_DEN ("5"));
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_new_room ());
  const CaveDungeon *host = cave_workspace_get_dungeon (workspace);
  g_autofree char *before = kit_text_of (host);

  g_assert_true (paste (workspace, from));
  g_assert_cmpint (cave_workspace_get_floor_number (workspace), ==, 2);
  g_assert_cmpuint (cave_record_hash (cave_workspace_get_floor (workspace)), ==,
                    cave_record_hash (cave_dungeon_floor (from, 1)));
  g_assert_cmpuint (host->enemy_kinds->len, ==, 1);
  g_assert_cmpuint (host->templates->len, ==, 1);

  cave_workspace_undo (workspace);
  designer_assert_text (cave_workspace_get_document (workspace), before);
}

static void
test_what_clashes_gets_one_new_name (void)
{
  g_autoptr (CaveDungeon) from = kit_dungeon (CAVE_WITH_A_DEN ("5"));
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_dungeon (CAVE_WITH_A_DEN ("9")));
  const CaveDungeon *host = cave_workspace_get_dungeon (workspace);

  for (int i = 0; i < 2; i++)
    {
      const CaveSetPiece *stamp;

      g_assert_true (paste (workspace, from));
      stamp = cave_workspace_get_floor (workspace)->generator->stamps->pdata[0];
      g_assert_cmpstr (stamp->tag, ==, "den 2");
      g_assert_cmpuint (host->templates->len, ==, 2);
      g_assert_cmpstr (cave_floor_find (host->templates->pdata[1], CAVE_OBJECT_ENEMY)->kind, ==,
                       "toad 2");
    }
}

static void
test_exits_forget_the_old_floors (void)
{
  g_autoptr (CaveDungeon) from = kit_new_room ();
  g_autoptr (CaveWorkspace) workspace = designer_open (kit_new_room ());

  cave_floor_find (cave_dungeon_floor (from, 1), CAVE_OBJECT_EXIT)->to_floor = 1;
  g_assert_true (paste (workspace, from));
  g_assert_cmpint (
    cave_floor_find (cave_workspace_get_floor (workspace), CAVE_OBJECT_EXIT)->to_floor, ==, 0);
}

static void
test_a_full_dungeon_takes_nothing (void)
{
  g_autoptr (CaveDungeon) from = kit_dungeon (CAVE_WITH_A_DEN ("5"));
  CaveDungeon *host = kit_new_room ();
  g_autoptr (CaveWorkspace) workspace = NULL;

  while (host->floors->len < CAVE_MOST_FLOORS)
    g_ptr_array_add (host->floors, cave_floor_new_room ());

  workspace = designer_open (host);
  g_assert_false (paste (workspace, from));
  g_assert_cmpuint (host->enemy_kinds->len + host->templates->len, ==, 0);
  g_assert_false (cave_document_can_undo (cave_workspace_get_document (workspace)));
}

static void
test_anything_else_is_named (void)
{
  g_autoptr (CaveDungeon) from = kit_new_room ();
  g_autofree char *piece = cave_clip_to_text (cave_dungeon_floor (from, 1), from);
  g_autoptr (GError) error = NULL;

  g_assert_null (cave_whole_floor_from_text (piece, &error));
  kit_assert_contains (error->message, "a piece of a floor");
  g_clear_error (&error);
  g_assert_null (cave_whole_floor_from_text ("milk, rennet", &error));
  kit_assert_contains (error->message, "no floor");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_floor_brings_what_it_needs_in_one_step);
  KIT_ADD (test_what_clashes_gets_one_new_name);
  KIT_ADD (test_exits_forget_the_old_floors);
  KIT_ADD (test_a_full_dungeon_takes_nothing);
  KIT_ADD (test_anything_else_is_named);
  return g_test_run ();
}
