/* Templates in a cave's rock, and along a course of ledges. */
#include "generate/generate.h"
#include "templates.h"

#define CAVE "'floors': [{'generator': {'type': 'cave', 'enemies': 5, 'pickups': 2, 'torches': 4"
#define LEDGES                                                                                     \
  "'floors': [{'generator': {'type': 'ledges', 'length': 70, 'enemies': 2, 'difficulty': 0.8"

static CaveDungeon *
new_cave (const char *stamps)
{
  g_autofree char *members = g_strdup_printf (CAVE ", 'stamps': [%s]}}]", stamps);
  CaveDungeon *dungeon = kit_dungeon (members);

  templates_add (dungeon, "larder", "loot", kit_sketch ("#######|#..C..#|#.....D|###D###", NULL));
  templates_add (dungeon, "vault", "loot", kit_sketch ("#####|#.C.#|##L##", NULL));
  templates_add (dungeon, "lair", "",
                 kit_sketch ("###########|#.........#|#.E.....c.D|#.........D|###########", NULL));
  return dungeon;
}

static CaveDungeon *
new_course (const char *pieces)
{
  g_autofree char *members = g_strdup_printf (LEDGES ", 'pieces': [%s]}}]", pieces);
  CaveDungeon *dungeon = kit_dungeon (members);

  templates_add (
    dungeon, "stair", "",
    kit_side_sketch (
      "##########|#........D|#.......VD|#......###|#........#|D...--...#|D........#|##########",
      NULL));
  templates_add (
    dungeon, "drop", "",
    kit_side_sketch (
      "############|D..........#|D..........#|##.........#|##.........D|##.......V.D|####...#####",
      NULL));
  return dungeon;
}

static CaveFloor *
paint (CaveDungeon *taken, guint64 seed)
{
  g_autoptr (CaveDungeon) dungeon = taken;
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  return cave_generate_floor (dungeon, catalogue, 1, seed, NULL);
}

static void
stamps_take_only_rock (void)
{
  for (guint64 seed = 0; seed < KIT_ROUNDS (200); seed++)
    {
      g_autoptr (CaveFloor) plain = paint (new_cave (""), seed);
      g_autoptr (CaveFloor) floor = paint (new_cave ("{'tag': 'loot', 'count': 2}"), seed);
      CaveCell shift = cave_cell_sub (cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell,
                                      cave_floor_find (plain, CAVE_OBJECT_SPAWN)->cell);

      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_CHEST), ==, 2);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_DOOR), ==, 1);
      g_assert_cmpuint (floor->rooms->len, ==, 0);
      CAVE_FOREACH_CELL (cell, cave_grid_area (plain->tiles))
        g_assert_true (cave_floor_is_solid (plain, cell) ||
                       !cave_floor_is_solid (floor, cave_cell_add (cell, shift)));

      for (guint i = 0; i < plain->objects->len; i++)
        g_assert_true (cave_cell_equal (
          ((const CaveObject *) floor->objects->pdata[i])->cell,
          cave_cell_add (((const CaveObject *) plain->objects->pdata[i])->cell, shift)));
    }
}

static void
a_stamp_may_bring_the_exit (void)
{
  g_autoptr (CaveDungeon) dungeon =
    new_cave ("{'tag': 'lair'}, {'tag': 'larder', 'count': [2, 16]}");

  cave_dungeon_floor (dungeon, 1)->exit_kills = 1;
  for (guint64 seed = 0; seed < KIT_ROUNDS (200); seed++)
    {
      g_autoptr (CaveFloor) floor = paint (cave_record_copy (dungeon), seed);

      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_EXIT), ==, 1);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_ENEMY), ==, 6);
      templates_assert_clean (dungeon, 1, seed);
    }
}

static void
pieces_leave_a_course_that_can_be_run (void)
{
  g_autoptr (CaveDungeon) dungeon = new_course ("{'count': 3}");
  g_autofree char *codes = templates_list_codes (dungeon);

  g_assert_cmpstr (codes, ==, "");
  for (guint64 seed = 0; seed < KIT_ROUNDS (60); seed++)
    {
      g_autoptr (CaveFloor) plain = paint (new_course (""), seed);
      g_autoptr (CaveFloor) floor = paint (cave_record_copy (dungeon), seed);

      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_VENT), ==, 3);
      g_assert_cmpint (cave_floor_count (floor, CAVE_OBJECT_CHECKPOINT), ==,
                       cave_floor_count (plain, CAVE_OBJECT_CHECKPOINT) + 3);
      g_assert_null (cave_floor_find (floor, CAVE_OBJECT_DOOR));
      templates_assert_clean (dungeon, 1, seed);
    }
}

static void
a_tag_that_nothing_has_is_named (void)
{
  g_autoptr (CaveDungeon) cave = new_cave ("{'tag': 'kitchen'}");
  g_autoptr (CaveDungeon) course = new_course ("{'tag': 'kitchen'}");
  const CaveDungeon *dungeons[] = { cave, course };

  for (guint i = 0; i < G_N_ELEMENTS (dungeons); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (cave_generator_check (dungeons[i], 1, &error));
      kit_assert_contains (error->message, "“kitchen”");
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (stamps_take_only_rock);
  KIT_ADD (a_stamp_may_bring_the_exit);
  KIT_ADD (pieces_leave_a_course_that_can_be_run);
  KIT_ADD (a_tag_that_nothing_has_is_named);
  return g_test_run ();
}
