#include "kit.h"
#include "render/editor/swatch.h"

#define SIDE 64

/* Returns its top row of pixels. */
static guint32 *
draw (CaveView view, const CaveCatalogue *catalogue, int wave)
{
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (CaveObject) enemy = cave_object_new (CAVE_OBJECT_ENEMY, cave_cell (0, 0));
  guint32 *top = g_new (guint32, SIDE);

  enemy->kind = g_intern_string ("x");
  enemy->wave = wave;
  cave_draw_swatch (painter, &(CaveSwatch){ SIDE, view, .object = enemy }, catalogue);
  cairo_surface_flush (painter->picture);
  return memcpy (top, cave_image_of (painter->picture).pixels, SIDE * sizeof *top);
}

/* An enemy of a later wave is faint, so any of it that touched the top would change that row. */
static void
test_no_portrait_loses_its_head (void)
{
  static const double radii[] = { 0.3, 0.8, 2 };
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S", KIT_X ("chaser", ""));
  CaveEnemyKind *kind = dungeon->enemy_kinds->pdata[0];

  for (kind->look = 0; cave_looks[kind->look] != NULL; kind->look++)
    for (guint i = 0; i < 2 * G_N_ELEMENTS (radii); i++)
      {
        CaveView view = i % 2 == 0 ? CAVE_VIEW_TOP_DOWN : CAVE_VIEW_SIDE;
        g_autoptr (CaveCatalogue) catalogue = NULL;
        g_autofree guint32 *solid = NULL, *faint = NULL;

        kind->radius = radii[i / 2];
        catalogue = cave_catalogue_new (dungeon);
        solid = draw (view, catalogue, 1);
        faint = draw (view, catalogue, 2);
        g_assert_cmpmem (solid, SIDE * sizeof *solid, faint, SIDE * sizeof *faint);
      }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_no_portrait_loses_its_head);
  return g_test_run ();
}
