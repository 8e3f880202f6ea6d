#include "analyze/check.h"
#include "analyze/reroll.h"
#include "edit/areas.h"
#include "edit/floors.h"
#include "generate/generate.h"
#include "generate/splice.h"
#include "kit.h"

static CaveDocument *
open_painted (const char *blueprint, guint64 seed)
{
  CaveDocument *document =
    cave_document_new (cave_dungeon_new_with (cave_floor_new_from (blueprint)), NULL);
  CaveDungeon *dungeon = cave_document_get_dungeon (document);
  g_autoptr (CaveFloor) painted =
    cave_generate_floor (dungeon, cave_document_get_catalogue (document), 1, seed, NULL);

  cave_edit_paint_generated (document, cave_dungeon_floor (dungeon, 1), painted);
  return document;
}

static char *
describe_area (const CaveFloor *floor, CaveArea area)
{
  g_autoptr (CaveFloor) clip = cave_clip_new (floor, area);

  return kit_text_of (clip);
}

/* A room with its walls or, where there is none, a patch round some object. */
static CaveArea
pick_area (const CaveFloor *floor, CaveRandom *random)
{
  const CaveObject *object =
    floor->objects->pdata[cave_random_below (random, (int) floor->objects->len)];
  CaveArea area = cave_area_grown (cave_cell_area (object->cell), 3);

  if (floor->rooms->len > 1)
    area = cave_area_grown (
      ((const CaveRoom *) floor->rooms->pdata[cave_random_below (random, (int) floor->rooms->len)])
        ->area,
      1);

  return cave_area_overlap (area, cave_grid_area (floor->tiles));
}

static void
assert_rerolls (const char *blueprint, int seeds)
{
  for (guint64 seed = 1; seed <= (guint64) seeds; seed++)
    {
      g_autoptr (CaveDocument) document = open_painted (blueprint, seed);
      CaveDungeon *dungeon = cave_document_get_dungeon (document);
      CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
      CaveRandom random = cave_random_new (seed, 1);
      CaveArea area = pick_area (floor, &random);
      g_autofree char *locked = describe_area (floor, area);
      guint64 whole = cave_record_hash (floor);
      g_autoptr (GError) error = NULL;
      g_autoptr (CaveFloor) rerolled = NULL;
      g_autoptr (GPtrArray) problems = NULL;
      g_autofree char *kept = NULL;
      const CaveProblem *problem;

      cave_edit_lock (document, floor, area);
      rerolled = cave_reroll (dungeon, 1, 1000 * seed, &error);
      g_assert_no_error (error);
      cave_edit_paint_generated (document, floor, rerolled);

      kept = describe_area (floor, area);
      g_assert_cmpstr (kept, ==, locked);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_SPAWN), ==, 1);
      if (g_str_equal (blueprint, "arena"))
        g_assert_cmpuint (floor->rooms->len, ==, 1);

      problems = cave_check_dungeon (dungeon);
      problem = cave_problems_find (problems, CAVE_SEVERITY_ERROR);
      g_assert_cmpstr (problem != NULL ? problem->message : NULL, ==, NULL);

      cave_edit_unlock (document, floor, area);
      g_assert_cmpuint (cave_record_hash (floor), !=, whole);
    }
}

static void
test_every_generator_keeps_a_locked_area_and_joins_up_with_it (void)
{
  assert_rerolls ("cave", KIT_ROUNDS (100));
  assert_rerolls ("rooms", KIT_ROUNDS (100));
  assert_rerolls ("arena", KIT_ROUNDS (50));
  assert_rerolls ("ledges", KIT_ROUNDS (10));
}

static void
test_every_doorway_is_dug_out_to_without_touching_the_area (void)
{
  g_autoptr (CaveDungeon) own =
    kit_sketch ("#########|#########|#########|###D.D###|#########|#########", NULL);
  g_autoptr (CaveDungeon) other =
    kit_sketch ("S########|.########|#########|#########|########.|########E", NULL);
  CaveFloor *kept = cave_dungeon_floor (own, 1), *fresh = cave_dungeon_floor (other, 1);
  g_autoptr (CaveFlood) flood = NULL;

  g_ptr_array_add (kept->locked_areas, cave_patch_new ((CaveArea){ 4, 3, 3, 3 }));
  cave_splice (fresh, kept);
  flood = cave_flood_new_from (fresh->tiles, cave_cell (1, 1));
  g_assert_cmpint (cave_flood_distance (flood, cave_cell (5, 4)), ==, 7);
  g_assert_cmpint (cave_flood_distance (flood, cave_cell (9, 6)), ==, 13);
  g_assert_cmpint (flood->n_reached, ==, 14);
}

static void
test_an_area_that_is_walled_in_is_refused (void)
{
  g_autoptr (CaveDocument) document =
    cave_document_new (kit_sketch ("S.###|..#C#|E.###", NULL), NULL);
  CaveDungeon *dungeon = cave_document_get_dungeon (document);
  g_autoptr (GError) error = NULL;

  cave_edit_lock (document, cave_dungeon_floor (dungeon, 1), (CaveArea){ 3, 1, 3, 3 });
  g_assert_null (cave_reroll (dungeon, 1, 1, &error));
  kit_assert_contains (error->message, "at 3, 1 is walled in");
}

static void
test_the_game_pays_no_heed_to_locks (void)
{
  g_autoptr (CaveRun) plain = kit_start (kit_sketch ("S.c.E", NULL));
  CaveDungeon *dungeon = kit_sketch ("S.c.E", NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  g_autoptr (CaveRun) run = NULL;

  floor->painted_from = cave_record_new (&cave_generator_schema, 0);
  floor->painted_from->enemy_kind = g_intern_string ("gone");
  g_ptr_array_add (floor->locked_areas, cave_patch_new ((CaveArea){ 1, 1, 9, 9 }));
  run = kit_start (dungeon);
  g_assert_cmpuint (cave_record_hash (run->world->floor), ==,
                    cave_record_hash (plain->world->floor));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_generator_keeps_a_locked_area_and_joins_up_with_it);
  KIT_ADD (test_every_doorway_is_dug_out_to_without_touching_the_area);
  KIT_ADD (test_an_area_that_is_walled_in_is_refused);
  KIT_ADD (test_the_game_pays_no_heed_to_locks);
  return g_test_run ();
}
