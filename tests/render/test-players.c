/* Scenes of a world with two players. */
#include "kit.h"
#include "render/scene.h"

#define WIDTH 640
#define HEIGHT 400

static const CaveFrame frame = { WIDTH, HEIGHT, 1, 1 };

/* Takes the dungeon. The second player has walked right for that many ticks. */
static CaveRun *
start_apart (CaveDungeon *dungeon, int ticks)
{
  CaveRun *run = kit_start (dungeon);

  cave_run_equip (run, 1, NULL, NULL);
  for (int tick = 0; tick < ticks; tick++)
    cave_run_step (run, (CaveCommand[]){ kit_move (0, 0), kit_move (1, 0) });

  return run;
}

static guint32 *
draw (CaveScene *scene, const CaveWorld *world, int viewer)
{
  cairo_surface_t *picture;

  cave_scene_enter (scene, world, &world->players.at[viewer], "");
  picture = cave_scene_draw (scene, &frame);
  cairo_surface_flush (picture);
  return g_memdup2 (cairo_image_surface_get_data (picture), sizeof (guint32) * WIDTH * HEIGHT);
}

/* Of the pixels that show the floor between those distances from a point. */
static int
count_changes (CaveScene *scene, const guint32 *before, const guint32 *after, CaveVec point,
               double from, double to)
{
  int count = 0;
  CaveVec shown;

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      count += before[y * WIDTH + x] != after[y * WIDTH + x] &&
               cave_scene_locate (scene, cave_vec (x, y), &shown) &&
               cave_vec_within (shown, point, to) && !cave_vec_within (shown, point, from);

  return count;
}

static void
assert_partner_is_drawn_and_lit (CaveDungeon *dungeon)
{
  g_autoptr (CaveRun) run = start_apart (dungeon, 45);
  g_autoptr (CaveScene) scene = cave_scene_new ();
  CavePlayer *partner = &run->world->players.at[1];
  g_autofree guint32 *before = draw (scene, run->world, 0);
  g_autofree guint32 *changed = NULL, *without = NULL;

  /* Another character casts the same light, so only the body differs. */
  partner->character = cave_map_find (run->catalogue->characters, g_intern_string ("wader"));
  changed = draw (scene, run->world, 0);
  g_assert_cmpint (count_changes (scene, before, changed, partner->body.position, 0, 1), >, 100);
  g_assert_cmpint (count_changes (scene, before, changed, partner->body.position, 1.5, 99), ==, 0);

  run->world->players.count = 1;
  without = draw (scene, run->world, 0);
  g_assert_cmpint (count_changes (scene, before, without, partner->body.position, 1.5, 2.5), >,
                   500);
}

static void
test_the_partner_is_drawn_and_lit_in_both_views (void)
{
  const char *rows = "...........|...........|S.........E";

  assert_partner_is_drawn_and_lit (kit_sketch (rows, NULL));
  assert_partner_is_drawn_and_lit (kit_side_sketch (rows, NULL));
}

static void
test_the_camera_is_on_the_viewer (void)
{
  g_autofree char *hall = g_strnfill (60, '.');
  g_autofree char *rows = g_strconcat (hall, "S", hall, hall, "E", NULL);
  CaveDungeon *dungeons[] = { kit_sketch (rows, NULL), kit_side_sketch (rows, NULL) };

  for (guint i = 0; i < G_N_ELEMENTS (dungeons); i++)
    {
      g_autoptr (CaveRun) run = start_apart (dungeons[i], 400);
      g_autoptr (CaveScene) scene = cave_scene_new ();
      CaveVec middle;

      g_assert_cmpfloat (run->world->players.at[1].body.position.x, >, 90);
      CAVE_FOREACH_PLAYER (viewer, run->world)
        {
          g_free (draw (scene, run->world, viewer->index));
          g_assert_true (cave_scene_locate (scene, cave_vec (WIDTH / 2.0, HEIGHT / 2.0), &middle));
          g_assert_cmpfloat_with_epsilon (middle.x, viewer->body.position.x, 4);
        }
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_partner_is_drawn_and_lit_in_both_views);
  KIT_ADD (test_the_camera_is_on_the_viewer);
  return g_test_run ();
}
