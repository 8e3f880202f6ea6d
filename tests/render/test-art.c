/* The kit makes any use of the fallback picture fatal, so to draw a thing proves that it has art.
 */

#include "kit.h"
#include "render/art/theme.h"
#include "render/editor/floor-renderer.h"
#include "render/painter/creature-pose.h"

#define TILE 32
#define SIDE (5 * TILE)

static void
assert_has_frames (const char *folder, const char *name, int frames)
{
  const CaveArt *art = cave_art_find (folder, name);

  g_assert_cmpstr (art->name, ==, name);
  g_assert_cmpint ((gint64) art->columns * art->rows, >=, frames);
}

static void
test_every_built_in_definition_has_art (void)
{
  const CaveCatalogue *built_in = cave_catalogue_built_in ();
  int creature_frames = (CAVE_MOTION_DEATH + 1) * CAVE_FRAMES_IN_ROW;

  for (guint i = 0; i < built_in->characters->len; i++)
    {
      const CaveCharacter *character = built_in->characters->pdata[i];

      assert_has_frames ("creatures", character->look, creature_frames);
      assert_has_frames ("leaps", character->look, CAVE_LEAP_LANDING + 1);
    }

  for (guint i = 0; i < built_in->weapons->len; i++)
    assert_has_frames ("weapons", ((const CaveWeapon *) built_in->weapons->pdata[i])->look, 1);
  for (guint i = 0; i < built_in->items->len; i++)
    assert_has_frames ("items", ((const CaveItem *) built_in->items->pdata[i])->look, 1);
  for (const char *const *look = cave_looks; *look != NULL; look++)
    assert_has_frames ("creatures", *look, creature_frames);
  for (const char *const *look = cave_shot_looks; *look != NULL; look++)
    {
      assert_has_frames ("shots", *look, 1);
      assert_has_frames ("threats", *look, 1);
    }
}

static void
test_every_theme_has_every_piece (void)
{
  static const char *const pieces[] = { "boulders", "cover",  "crust",  "face", "far",  "floor",
                                        "fringe",   "growth", "litter", "near", "rock", "top" };

  for (CaveTheme theme = 0; theme < CAVE_N_THEMES; theme++)
    for (guint i = 0; i < G_N_ELEMENTS (pieces); i++)
      assert_has_frames (cave_theme_art (theme)->folder, pieces[i], 1);
}

static void
test_every_file_of_art_is_compiled_in (void)
{
  g_autofree char *root = g_test_build_filename (G_TEST_DIST, "..", "data", "art", NULL);
  g_autoptr (GDir) folders = g_dir_open (root, 0, NULL);
  int count = 0;

  for (const char *folder; (folder = g_dir_read_name (folders)) != NULL;)
    {
      g_autofree char *path = g_build_filename (root, folder, NULL);
      g_autoptr (GDir) files = g_dir_open (path, 0, NULL);

      for (const char *file; files != NULL && (file = g_dir_read_name (files)) != NULL;)
        if (g_str_has_suffix (file, ".svg"))
          {
            g_autofree char *name = g_strndup (file, strlen (file) - strlen (".svg"));

            assert_has_frames (folder, name, 1);
            count++;
          }
    }

  g_assert_cmpint (count, >, 100);
}

static GBytes *
copy_pixels (cairo_surface_t *picture)
{
  cairo_surface_flush (picture);
  return g_bytes_new (cairo_image_surface_get_data (picture), cave_count_bytes (picture));
}

/* Alone, or as a texture. */
static GBytes *
draw_sprite (CaveSprite sprite, gboolean is_texture)
{
  g_autoptr (CaveSprites) sprites = cave_sprites_new ();
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE, SIDE);
  cairo_t *cr = cairo_create (picture);
  GBytes *pixels;

  cave_sprites_set_tile (sprites, TILE);

  if (is_texture)
    {
      cave_sprites_use_texture (sprites, cr, sprite);
      cairo_paint (cr);
    }
  else
    cave_sprites_draw (sprites, cr, &sprite, cave_vec (SIDE / 2.0, SIDE / 2.0), 1);

  pixels = copy_pixels (picture);
  cairo_destroy (cr);
  cairo_surface_destroy (picture);
  return pixels;
}

static int
count_opaque (GBytes *picture)
{
  const guint32 *pixels = g_bytes_get_data (picture, NULL);
  int count = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    count += pixels[i] >> 24 == 0xff;

  return count;
}

static void
test_a_name_without_a_file_draws_the_fallback (void)
{
  static const CaveSprite unknown[] = {
    { "creatures", "yeti", 19 },
    { "items", "yeti" },
    { "weapons", "chest" },
    { "things", "yeti", 2 },
    { "tundra", "boulders", 3 },
    { "items", "../things/chest" },
    { "items", "" },
  };

  for (gboolean is_texture = FALSE; is_texture <= TRUE; is_texture++)
    {
      g_autoptr (GBytes) fallback = draw_sprite ((CaveSprite){ "things", "missing" }, is_texture);

      g_assert_cmpint (count_opaque (fallback), >, TILE * TILE / 3);

      for (guint i = 0; i < G_N_ELEMENTS (unknown); i++)
        {
          g_autoptr (GBytes) drawn = NULL;

          g_test_expect_message (CAVE_ART_LOG_DOMAIN, G_LOG_LEVEL_INFO, "No picture*");
          drawn = draw_sprite (unknown[i], is_texture);
          g_test_assert_expected_messages ();
          g_assert_true (g_bytes_equal (drawn, fallback));
        }
    }
}

static void
test_a_creature_without_leaps_keeps_its_pose (void)
{
  CaveCreaturePose leaper = { { "creatures", "stalker", 5 } },
                   plodder = { { "creatures", "chaser", 5 } };

  cave_creature_pose_leap (&leaper, CAVE_LEAP_TOP);
  cave_creature_pose_leap (&plodder, CAVE_LEAP_TOP);

  g_assert_cmpstr (leaper.sprite.folder, ==, "leaps");
  g_assert_cmpint (leaper.sprite.frame, ==, CAVE_LEAP_TOP);
  g_assert_cmpstr (plodder.sprite.folder, ==, "creatures");
  g_assert_cmpint (plodder.sprite.frame, ==, 5);
}

static void
test_every_type_of_object_has_a_look_of_its_own_in_each_view (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      g_autoptr (CaveDungeon) dungeon = kit_sketch ("...|...|...", NULL);
      g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
      g_autoptr (CavePainter) painter = cave_painter_new ();
      g_autoptr (GHashTable) looks =
        g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
      CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
      CaveCamera camera = { SIDE, SIDE, TILE };

      floor->view = view;
      cave_draw_floor (painter, &camera, floor, catalogue);
      g_hash_table_add (looks, copy_pixels (painter->picture));

      for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
        {
          /* From the side, a tint shows only on rock. */
          CaveCell cell = { 2, cave_object_type_is (type, CAVE_TRAIT_OVERLAY) ? 4 : 3 };

          g_test_message ("%s", cave_object_type_name (type));
          g_ptr_array_set_size (floor->objects, 0);
          g_ptr_array_add (floor->objects, cave_object_new (type, cell));
          cave_draw_floor (painter, &camera, floor, catalogue);
          g_assert_true (g_hash_table_add (looks, copy_pixels (painter->picture)));
        }
    }
}

/* Exported maps point into the picture by these columns. */
static void
test_the_tileset_keeps_its_released_columns (void)
{
  static const char *const released[] = {
    "spawn", "exit",  "enemy", "pickup",     "torch", "door",     "chest",      "cover", "darts",
    "vent",  "stand", "rack",  "shopkeeper", "sign",  "treasure", "checkpoint", "tint",
  };

  for (guint i = 0; i < G_N_ELEMENTS (released); i++)
    g_assert_cmpstr (cave_object_type_name (i), ==, released[i]);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_every_built_in_definition_has_art);
  KIT_ADD (test_every_theme_has_every_piece);
  KIT_ADD (test_every_file_of_art_is_compiled_in);
  KIT_ADD (test_a_name_without_a_file_draws_the_fallback);
  KIT_ADD (test_a_creature_without_leaps_keeps_its_pose);
  KIT_ADD (test_every_type_of_object_has_a_look_of_its_own_in_each_view);
  KIT_ADD (test_the_tileset_keeps_its_released_columns);
  return g_test_run ();
}
