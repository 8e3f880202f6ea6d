#include "kit.h"
#include "render/objects/object-drawing.h"

static CaveDrawnObject
find_drawn (const CaveRun *run, CaveObjectType type)
{
  CaveDrawnObjectIter iter = { run->world };
  CaveDrawnObject drawn;

  while (cave_drawn_object_iter_next (&iter, &drawn))
    if (drawn.object->type == type)
      return drawn;

  g_assert_not_reached ();
}

static CaveMinimapMark
mark_of (const CaveDrawnObject *drawn)
{
  return cave_object_drawing (drawn->object)->get_minimap_mark (drawn);
}

static void
assert_prompt (const CaveRun *run, CaveObjectType type, const char *expected)
{
  CaveDrawnObject drawn = find_drawn (run, type);
  g_autofree char *action = cave_drawn_object_describe_use (&drawn).action;

  g_assert_cmpstr (action, ==, expected);
}

static void
test_bodies_are_left_to_the_world (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.h.C.c.B.E", NULL));
  g_autoptr (GString) found = g_string_new (NULL);
  CaveDrawnObjectIter iter = { run->world };
  CaveDrawnObject drawn;

  while (cave_drawn_object_iter_next (&iter, &drawn))
    {
      g_string_append_printf (found, "%s ", cave_object_type_name (drawn.object->type));
      g_assert_true (drawn.prop == NULL || drawn.prop->object == drawn.object);
    }

  g_assert_cmpstr (found->str, ==, "spawn chest cover exit ");
}

static void
test_a_door_lies_flat_and_leaves_the_map_once_it_is_open (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S..D.....", NULL));
  CaveDrawnObject door = find_drawn (run, CAVE_OBJECT_DOOR);

  g_assert_cmpint (cave_drawn_object_layer (&door), ==, CAVE_DRAWN_STANDING);
  g_assert_cmpfloat (mark_of (&door).front.size, ==, 1);

  kit_hold (run, kit_move (1, 0), 60);
  g_assert_cmpint (cave_drawn_object_layer (&door), ==, CAVE_DRAWN_ON_GROUND);
  g_assert_cmpfloat (mark_of (&door).front.size, ==, 0);
}

static void
test_a_checkpoint_is_marked_once_it_is_reached (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S...F....", NULL));
  CaveDrawnObject checkpoint = find_drawn (run, CAVE_OBJECT_CHECKPOINT);

  g_assert_cmpfloat (mark_of (&checkpoint).front.size, ==, 0);

  kit_hold (run, kit_move (1, 0), 60);
  g_assert_cmpint (mark_of (&checkpoint).front.shape, ==, CAVE_MARK_FLAG);
  g_assert_cmpint (mark_of (&checkpoint).rank, ==, CAVE_MARK_LANDMARK);
}

static void
test_each_thing_says_what_use_would_do (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S..C..R..L", NULL));

  assert_prompt (run, CAVE_OBJECT_CHEST, "Open");
  assert_prompt (run, CAVE_OBJECT_RACK, "Swap for the Grater");
  assert_prompt (run, CAVE_OBJECT_DOOR, "Unlock with a key");
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_bodies_are_left_to_the_world);
  KIT_ADD (test_a_door_lies_flat_and_leaves_the_map_once_it_is_open);
  KIT_ADD (test_a_checkpoint_is_marked_once_it_is_reached);
  KIT_ADD (test_each_thing_says_what_use_would_do);
  return g_test_run ();
}
