/* Ornaments, the signs of doors, and themes, as a player sees them. */

#include "designer.h"
#include "dungeon/objects/door-sign.h"
#include "dungeon/objects/ornament.h"
#include "render/editor/floor-renderer.h"
#include "render/objects/door-signs.h"
#include "render/world/world-renderer.h"
#include "sim/props.h"

#define TILE 24
#define HALL "S........|.........|.........|.........|.........|........."
/* A gate of three doors in column 5, and one in row 3. */
#define GATE_DOWN "....#....|....D....|S...D....|....D....|....#...."
#define GATE_ACROSS "....S....|.........|###DDD###|.........|........."

static const CaveCamera camera = { 11 * TILE, 8 * TILE, TILE };
static const CaveArea everything = { 0, 0, 11 * TILE, 8 * TILE };

/* `box` is in pixels. */
static GBytes *
copy_pixels (const CavePainter *painter, CaveArea box)
{
  const guint8 *pixels = cairo_image_surface_get_data (painter->picture);
  gsize stride = (gsize) cairo_image_surface_get_stride (painter->picture);
  GByteArray *copy = g_byte_array_new ();

  cairo_surface_flush (painter->picture);
  for (int y = box.y; y < box.y + box.height; y++)
    g_byte_array_append (copy, pixels + (gsize) y * stride + (gsize) box.x * 4,
                         (guint) box.width * 4);

  return g_byte_array_free_to_bytes (copy);
}

static GHashTable *
new_album (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

/* Whether the editor's picture of the first floor is new to the album. */
static gboolean
add_picture (GHashTable *album, CavePainter *painter, const CaveDungeon *dungeon)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  cave_draw_floor (painter, &camera, cave_dungeon_floor (dungeon, 1), catalogue);
  return g_hash_table_add (album, copy_pixels (painter, everything));
}

static GBytes *
draw_in_play (const CaveRun *run, CaveArea box)
{
  g_autoptr (CavePainter) painter = cave_painter_new ();

  cave_draw_world (painter, &camera, &(CaveInterpolatedWorld){ .world = run->world, .blend = 1 });
  return copy_pixels (painter, box);
}

static gboolean
look_alike (const CaveRun *a, const CaveRun *b, CaveArea box)
{
  g_autoptr (GBytes) first = draw_in_play (a, box), second = draw_in_play (b, box);

  return g_bytes_equal (first, second);
}

static CaveArea
middle_of (int x, int y)
{
  return (CaveArea){ x * TILE + TILE / 2 - 1, y * TILE + TILE / 2 - 1, 2, 2 };
}

static CaveRun *
start_with (const char *rows, const char *objects)
{
  CaveDungeon *dungeon = kit_sketch (rows, NULL);

  if (objects != NULL)
    designer_add_objects (cave_dungeon_floor (dungeon, 1), objects);

  return kit_start (dungeon);
}

/* With one painter, so that terrain which it kept too long would show. */
static void
test_every_ornament_has_a_look_of_its_own_in_each_view (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      g_autoptr (CaveDungeon) dungeon = kit_sketch (HALL, NULL);
      g_autoptr (CavePainter) painter = cave_painter_new ();
      g_autoptr (GHashTable) album = new_album ();
      CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
      CaveObject *ornament;

      floor->view = view;
      add_picture (album, painter, dungeon);
      ornament = cave_floor_add (floor, CAVE_OBJECT_ORNAMENT, cave_cell (5, 6));
      for (ornament->look = 0; ornament->look < CAVE_N_ORNAMENT_LOOKS; ornament->look++)
        g_assert_true (add_picture (album, painter, dungeon));
    }
}

static void
test_a_carpet_covers_its_area_and_hides_no_trap (void)
{
  g_autoptr (CaveRun) bare = start_with ("S........|....V^...|.........", NULL);
  g_autoptr (CaveRun) laid =
    start_with ("S........|....V^...|.........",
                "'type': 'ornament', 'look': 'carpet', 'x': 3, 'width': 5, 'height': 3");

  g_assert_false (look_alike (bare, laid, middle_of (7, 3)));
  g_assert_true (look_alike (bare, laid, middle_of (8, 3)));
  g_assert_true (look_alike (bare, laid, middle_of (5, 2)));
}

static void
test_a_wired_carpet_waits_for_power (void)
{
  g_autoptr (CaveRun) bare = start_with (HALL, NULL);
  g_autoptr (CaveRun) laid =
    start_with (HALL, "'type': 'ornament', 'look': 'carpet', 'x': 7, 'delay': 1");

  g_assert_true (look_alike (bare, laid, middle_of (7, 1)));
  kit_wait (bare, 90);
  kit_wait (laid, 90);
  g_assert_false (look_alike (bare, laid, middle_of (7, 1)));
}

static void
test_a_body_shows_through_an_ornament (void)
{
  static const char throne[] = "'type': 'ornament', 'look': 'throne', 'x': 5, 'height': 1";
  GBytes *pictures[2];

  for (int i = 0; i < 2; i++)
    {
      CaveDungeon *dungeon = kit_sketch (
        i == 0 ? HALL : "S........|.........|....c....|.........|.........|.........", NULL);
      CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
      g_autoptr (CaveRun) run = NULL;

      designer_add_objects (floor, throne);
      cave_floor_find (floor, CAVE_OBJECT_ORNAMENT)->cell.y = 4;
      run = kit_start (dungeon);
      pictures[i] = draw_in_play (run, middle_of (5, 3));
    }

  g_assert_false (g_bytes_equal (pictures[0], pictures[1]));
  g_bytes_unref (pictures[0]);
  g_bytes_unref (pictures[1]);
}

static void
test_an_ornament_stops_nobody (void)
{
  g_autoptr (CaveRun) bare = start_with (HALL, NULL);
  g_autoptr (CaveRun) adorned = start_with (HALL, "'type': 'ornament', 'look': 'throne', 'x': 3");

  kit_hold (bare, kit_move (1, 0), 60);
  kit_hold (adorned, kit_move (1, 0), 60);
  g_assert_cmpfloat (adorned->world->players.at->body.position.x, >, 4);
  kit_assert_near (adorned->world->players.at->body.position.x,
                   bare->world->players.at->body.position.x);
}

/* Gives the sign to the last `count` doors. */
static CaveDungeon *
sketch_signed (const char *rows, CaveDoorSign sign, int count)
{
  CaveDungeon *dungeon = kit_sketch (rows, NULL);
  const GPtrArray *objects = cave_dungeon_floor (dungeon, 1)->objects;

  for (guint i = objects->len; i > 0; i--)
    {
      CaveObject *object = objects->pdata[i - 1];

      if (object->type == CAVE_OBJECT_DOOR && count-- > 0)
        object->sign = sign;
    }

  return dungeon;
}

static void
test_every_sign_has_a_badge_of_its_own (void)
{
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (GHashTable) album = new_album ();

  for (CaveDoorSign sign = 0; sign < CAVE_N_DOOR_SIGNS; sign++)
    {
      g_autoptr (CaveDungeon) dungeon = sketch_signed (GATE_DOWN, sign, 3);

      g_assert_true (add_picture (album, painter, dungeon));
    }
}

static void
test_a_gate_has_one_badge_on_the_wall_beside_it (void)
{
  static const struct
  {
    const char *rows;
    CaveCell wall;
  } gates[] = { { GATE_DOWN, { 5, 1 } }, { GATE_ACROSS, { 3, 3 } } };

  for (guint i = 0; i < G_N_ELEMENTS (gates); i++)
    {
      g_autoptr (CaveRun) plain = start_with (gates[i].rows, NULL);
      g_autoptr (CaveRun) one = kit_start (sketch_signed (gates[i].rows, CAVE_DOOR_SIGN_SHOP, 1));
      g_autoptr (CaveRun) all = kit_start (sketch_signed (gates[i].rows, CAVE_DOOR_SIGN_SHOP, 3));

      g_assert_false (look_alike (plain, one, middle_of (gates[i].wall.x, gates[i].wall.y)));
      g_assert_true (look_alike (one, all, everything));
    }
}

static void
test_a_sign_goes_when_its_door_has_opened (void)
{
  g_autoptr (CaveRun) plain = kit_start (kit_with_battle (kit_sketch (GATE_DOWN, NULL), 6, 4));
  g_autoptr (CaveRun) run =
    kit_start (kit_with_battle (sketch_signed (GATE_DOWN, CAVE_DOOR_SIGN_BOSS, 3), 6, 4));
  CaveDrawnObject door =
    cave_drawn_prop (run->world, cave_obstacle_at (run->world, cave_cell (5, 3)));

  g_assert_false (look_alike (plain, run, middle_of (5, 1)));
  g_assert_cmpfloat (cave_mark_door_sign (&door).size, >, 0);

  kit_hold (plain, kit_move (1, 0), 90);
  kit_hold (run, kit_move (1, 0), 90);
  g_assert_true (look_alike (plain, run, everything));
  g_assert_cmpfloat (cave_mark_door_sign (&door).size, ==, 0);
}

static void
test_every_theme_has_a_look_of_its_own_in_each_view (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch (HALL, NULL);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (GHashTable) album = new_album ();
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  for (floor->view = CAVE_VIEW_TOP_DOWN; floor->view <= CAVE_VIEW_SIDE; floor->view++)
    for (floor->theme = 0; floor->theme < CAVE_N_THEMES; floor->theme++)
      g_assert_true (add_picture (album, painter, dungeon));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_ornament_has_a_look_of_its_own_in_each_view);
  KIT_ADD (test_a_carpet_covers_its_area_and_hides_no_trap);
  KIT_ADD (test_a_wired_carpet_waits_for_power);
  KIT_ADD (test_a_body_shows_through_an_ornament);
  KIT_ADD (test_an_ornament_stops_nobody);
  KIT_ADD (test_every_sign_has_a_badge_of_its_own);
  KIT_ADD (test_a_gate_has_one_badge_on_the_wall_beside_it);
  KIT_ADD (test_a_sign_goes_when_its_door_has_opened);
  KIT_ADD (test_every_theme_has_a_look_of_its_own_in_each_view);
  return g_test_run ();
}
