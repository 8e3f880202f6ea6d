#include "kit.h"
#include "render/scene.h"

#define WIDTH 640
#define HEIGHT 400

static guint32 *
draw (CaveElite elite)
{
  CaveDungeon *dungeon = kit_sketch (".......|S....x.|.......", KIT_X ("dummy", ""));
  g_autoptr (CaveScene) scene = cave_scene_new ();
  g_autoptr (CaveRun) run = NULL;
  cairo_surface_t *picture;

  ((CaveObject *) cave_floor_find (dungeon->floors->pdata[0], CAVE_OBJECT_ENEMY))->elite = elite;
  run = kit_start (dungeon);
  kit_wait (run, 5);
  cave_scene_enter (scene, run->world, run->world->players.at, "");
  picture = cave_scene_draw (scene, &(CaveFrame){ WIDTH, HEIGHT, 1, 1 });
  cairo_surface_flush (picture);
  return g_memdup2 (cairo_image_surface_get_data (picture), sizeof (guint32) * WIDTH * HEIGHT);
}

static void
test_each_elite_looks_unlike_the_rest (void)
{
  g_autoptr (GPtrArray) pictures = g_ptr_array_new_with_free_func (g_free);

  for (CaveElite elite = CAVE_ELITE_NONE; elite < CAVE_N_ELITES; elite++)
    {
      guint32 *picture = draw (elite);

      for (guint other = 0; other < pictures->len; other++)
        {
          int unlike = 0;

          for (int i = 0; i < WIDTH * HEIGHT; i++)
            unlike += picture[i] != ((guint32 *) pictures->pdata[other])[i];

          g_assert_cmpint (unlike, >, 500);
        }

      g_ptr_array_add (pictures, picture);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_each_elite_looks_unlike_the_rest);
  return g_test_run ();
}
