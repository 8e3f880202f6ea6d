/* What a designer sees of wires: arrows on the canvas, and signals in a playtest. */
#include "designer.h"
#include "render/editor/signals.h"
#include "render/editor/wires.h"

static const CaveCamera camera = { 480, 200, 40, { 0, 80 } };

/* A lever in column 2, and a gate in column 8. */
static CaveDungeon *
new_wired (void)
{
  CaveDungeon *dungeon = kit_sketch ("S........E", NULL);

  designer_add_objects (cave_dungeon_floor (dungeon, 1),
                        "'type': 'lever', 'x': 2, 'id': 'a'|'type': 'gate', 'x': 8, 'when': ['a']");
  return dungeon;
}

/* With a black picture. */
static CavePainter *
new_painter (const CaveFloor *floor)
{
  CavePainter *painter = cave_painter_new ();

  cave_painter_begin (painter, &camera, floor, cave_catalogue_of_rules (), 0);
  cave_use_colour (painter->cr, 0, 1);
  cairo_paint (painter->cr);
  return painter;
}

/* The pixels in which a part of the colour is above `least`. */
static int
count_lit (CavePainter *painter, int part, double least)
{
  int count = 0;

  cairo_surface_flush (painter->picture);
  for (int i = 0; i < camera.width * camera.height; i++)
    count += cave_colour_part (cave_image_of (painter->picture).pixels[i], part) > least;

  return count;
}

static int
count_wire (const CaveFloor *floor, gconstpointer selected, double least)
{
  g_autoptr (CavePainter) painter = new_painter (floor);

  cave_draw_links (painter, floor, selected);
  return count_lit (painter, 0, least);
}

static void
test_only_the_wires_of_the_selection_are_bright (void)
{
  g_autoptr (CaveDungeon) dungeon = new_wired ();
  const CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  g_assert_cmpint (count_wire (floor, NULL, 0.3), >, 200);
  g_assert_cmpint (count_wire (floor, cave_floor_find (floor, CAVE_OBJECT_EXIT), 0.95), ==, 0);
  g_assert_cmpint (count_wire (floor, cave_floor_find (floor, CAVE_OBJECT_LEVER), 0.95), >, 200);
  g_assert_cmpint (count_wire (floor, cave_floor_find (floor, CAVE_OBJECT_GATE), 0.95), >, 200);
}

static void
test_an_inverted_wire_has_another_shape (void)
{
  g_autoptr (CaveDungeon) dungeon = new_wired ();
  const CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  int plain = count_wire (floor, NULL, 0.3);

  cave_floor_find (floor, CAVE_OBJECT_GATE)->invert = TRUE;
  g_assert_cmpint (count_wire (floor, NULL, 0.3), >, plain + 20);
}

static void
test_a_point_on_a_wire_finds_its_far_end (void)
{
  g_autoptr (CaveDungeon) dungeon = new_wired ();
  const CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  gpointer lever = cave_floor_find (floor, CAVE_OBJECT_LEVER);
  gpointer gate = cave_floor_find (floor, CAVE_OBJECT_GATE);
  CaveVec top_of_bow = { 5.5, 0.8 };

  g_assert_true (cave_find_far_end (floor, lever, top_of_bow, 0.15) == gate);
  g_assert_true (cave_find_far_end (floor, gate, top_of_bow, 0.15) == lever);
  g_assert_null (cave_find_far_end (floor, lever, cave_vec (5.5, 1.5), 0.15));
  g_assert_null (cave_find_far_end (floor, floor->objects->pdata[0], top_of_bow, 0.15));
}

static void
test_arrows_stop_when_their_budget_is_spent (void)
{
  g_autoptr (CaveDungeon) dungeon = new_wired ();
  g_autoptr (CavePainter) painter = new_painter (cave_dungeon_floor (dungeon, 1));
  CaveArrow near = { { 1, 1 }, { 9, 1 } }, far = { { 101, 1 }, { 109, 1 } };
  int budget = 100;

  cave_draw_arrow (painter, &far, CAVE_ARROW_BRIGHT, &budget);
  g_assert_cmpint (budget, ==, 100);
  cave_draw_arrow (painter, &near, CAVE_ARROW_BRIGHT, &(int){ 0 });
  g_assert_cmpint (count_lit (painter, 0, 0), ==, 0);
  cave_draw_arrow (painter, &near, CAVE_ARROW_BRIGHT, &budget);
  g_assert_cmpint (budget, <, -200);
}

static int
count_live (const CaveRun *run)
{
  g_autoptr (CavePainter) painter = new_painter (run->world->floor);

  cave_draw_signals (painter, run->world);
  return count_lit (painter, 1, 0.9);
}

static void
test_signals_light_up_with_their_lever (void)
{
  g_autoptr (CaveRun) run = kit_start (new_wired ());

  g_assert_cmpint (count_live (run), ==, 0);
  kit_hold (run, kit_move (1, 0), 8);
  kit_hold (run, (CaveCommand){ .buttons = CAVE_BUTTON_USE }, 5);
  kit_wait (run, 2);
  g_assert_cmpint (count_live (run), >, 600);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_only_the_wires_of_the_selection_are_bright);
  KIT_ADD (test_an_inverted_wire_has_another_shape);
  KIT_ADD (test_a_point_on_a_wire_finds_its_far_end);
  KIT_ADD (test_arrows_stop_when_their_budget_is_spent);
  KIT_ADD (test_signals_light_up_with_their_lever);
  return g_test_run ();
}
