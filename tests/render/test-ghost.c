#include "kit.h"
#include "render/scene.h"
#include "render/world/player-renderer.h"

#define WIDTH 640
#define HEIGHT 400

static const CaveFrame frame = { WIDTH, HEIGHT, 1, 1 };

static guint32 *
draw (CaveScene *scene)
{
  cairo_surface_t *picture = cave_scene_draw (scene, &frame);

  cairo_surface_flush (picture);
  return g_memdup2 (cairo_image_surface_get_data (picture), sizeof (guint32) * WIDTH * HEIGHT);
}

/* Of the pixels that differ: how many show the floor within a tile of the point, and how many not.
 */
static CaveCell
count_changes (CaveScene *scene, const guint32 *before, const guint32 *after, CaveVec point)
{
  CaveCell count = { 0, 0 };
  CaveVec shown;

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      if (((before[y * WIDTH + x] ^ after[y * WIDTH + x]) & 0xffffff) != 0 &&
          cave_scene_locate (scene, cave_vec (x, y), &shown))
        *(cave_vec_within (shown, point, 1) ? &count.x : &count.y) += 1;

  return count;
}

static void
assert_ghost_shows (const CaveRun *run)
{
  g_autoptr (CaveScene) scene = cave_scene_new ();
  CaveVec place = cave_vec_add (run->world->players.at[0].body.position, cave_vec (3, 0));
  g_autofree guint32 *alone = NULL, *raced = NULL, *hidden = NULL;
  CaveCell changes;

  cave_scene_enter (scene, run->world, run->world->players.at, "");
  alone = draw (scene);
  cave_scene_show_ghost (scene, place, cave_vec (6, -9));
  raced = draw (scene);
  cave_scene_hide_ghost (scene);
  hidden = draw (scene);

  changes = count_changes (scene, alone, raced, place);
  g_assert_cmpint (changes.x, >, 200);
  g_assert_cmpint (changes.y, ==, 0);
  g_assert_cmpint (count_changes (scene, alone, hidden, place).x, ==, 0);
}

static void
test_a_ghost_shows_where_it_is_in_both_views (void)
{
  g_autoptr (CaveRun) above = kit_start (kit_sketch (".......|S.....E|.......", NULL));
  g_autoptr (CaveRun) side = kit_start_side (".......|.......|S.....E", NULL);

  assert_ghost_shows (above);
  assert_ghost_shows (side);
}

static void
test_a_scene_follows_a_ghost_and_leaves_the_world_alone (void)
{
  g_autofree char *hall = g_strnfill (120, '.');
  g_autofree char *rows = g_strconcat ("S", hall, "E", NULL);
  g_autoptr (CaveRun) above = kit_start (kit_sketch (rows, NULL));
  g_autoptr (CaveRun) side = kit_start_side (rows, NULL);
  const CaveWorld *worlds[] = { above->world, side->world };

  for (guint i = 0; i < G_N_ELEMENTS (worlds); i++)
    {
      g_autoptr (CaveScene) scene = cave_scene_new ();
      CaveVec middle;

      cave_scene_enter_as_ghost (scene, worlds[i], worlds[i]->players.at, "");
      cave_scene_show_ghost (scene, cave_vec (60, 1.5), cave_vec (0, 0));
      cave_scene_draw (scene, &frame);

      g_assert_true (cave_scene_locate (scene, cave_vec (WIDTH / 2.0, HEIGHT / 2.0), &middle));
      g_assert_cmpfloat_with_epsilon (middle.x, 60, 4);
      g_assert_cmpfloat (worlds[i]->players.at[0].body.position.x, <, 2);
    }
}

static void
test_a_ghost_that_stops_keeps_facing_the_same_way (void)
{
  CaveGhost ghost = { 0 };

  cave_ghost_move (&ghost, cave_vec (5, 5), cave_vec (-6, 0));
  cave_ghost_move (&ghost, cave_vec (5, 5), cave_vec (0, 6));
  g_assert_true (ghost.faces_left);
  cave_ghost_move (&ghost, cave_vec (5, 5), cave_vec (6, 0));
  g_assert_false (ghost.faces_left);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_ghost_shows_where_it_is_in_both_views);
  KIT_ADD (test_a_scene_follows_a_ghost_and_leaves_the_world_alone);
  KIT_ADD (test_a_ghost_that_stops_keeps_facing_the_same_way);
  return g_test_run ();
}
