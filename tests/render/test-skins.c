/* Pictures, dyes and themes of a dungeon's own, as they are drawn. */

#include "designer.h"
#include "dungeon/objects/ornament.h"
#include "edit/media/frame-grid.h"
#include "edit/media/pictures.h"
#include "render/art/dye.h"
#include "render/art/looks.h"
#include "render/editor/floor-renderer.h"
#include "render/editor/sheet-export.h"
#include "render/painter/creature-pose.h"
#include "render/world/boss-renderer.h"

#define TILE 32
#define BLUE 0xff3080ff

static CavePicture *
load_toad (void)
{
  return cave_picture_load (g_test_get_filename (G_TEST_DIST, "data", "picture-toad.png", NULL),
                            NULL);
}

static cairo_surface_t *
draw_frame (const char *name, CaveSkin skin, int frame)
{
  CaveSheet *sheet = cave_sheet_new ("creatures", name, skin, CAVE_UNITS_IN_TILE, frame);
  cairo_surface_t *surface = cairo_surface_reference (cave_sheet_get (sheet, &(int){ 0 }));

  cave_raster_job_unref (sheet);
  return surface;
}

static CaveArea
measure_ink (const char *name, CaveSkin skin, int frame)
{
  cairo_surface_t *surface = draw_frame (name, skin, frame);
  CaveArea ink = cave_find_ink (cave_image_of (surface));

  cairo_surface_destroy (surface);
  return ink;
}

static int
frame_of (CaveMotion motion, int beat)
{
  return (int) motion * CAVE_FRAMES_IN_ROW + beat;
}

static void
test_a_still_picture_stands_where_its_look_does_and_moves (void)
{
  g_autoptr (CavePicture) toad = load_toad ();
  CaveSkin skin = cave_skin_of (toad, -1);
  CaveArea look = measure_ink ("rat-king", (CaveSkin){ 0 }, 0),
           still = measure_ink ("rat-king", skin, 0);
  CaveArea hop = measure_ink ("rat-king", skin, frame_of (CAVE_MOTION_WALK, 1));
  CaveArea dead = measure_ink ("rat-king", skin, frame_of (CAVE_MOTION_DEATH, 3));

  g_assert_cmpint (still.y + still.height, ==, look.y + look.height);
  g_assert_cmpfloat_with_epsilon ((double) still.width * still.height / look.width / look.height, 1,
                                  0.2);
  g_assert_cmpint (hop.y + hop.height, <, still.y + still.height - 3);
  g_assert_cmpint (dead.height, <, still.height / 2);
}

static void
test_pixel_art_has_no_colour_between_its_own (void)
{
  g_autoptr (CavePicture) toad = load_toad ();
  g_autoptr (GHashTable) colours = g_hash_table_new (NULL, NULL);
  cairo_surface_t *surface = draw_frame ("rat-king", cave_skin_of (toad, -1), 0);
  CaveImage image = cave_image_of (surface);

  CAVE_FOREACH_CELL (at, image.area)
    g_hash_table_add (colours, GUINT_TO_POINTER (image.pixels[at.y * image.stride + at.x]));

  g_assert_cmpuint (g_hash_table_size (colours), ==, 7);
  cairo_surface_destroy (surface);
}

static void
test_an_exported_sheet_comes_back_frame_for_frame (void)
{
  g_autoptr (GBytes) bytes = cave_export_sheet (&(CaveSprite){ "creatures", "gunner" });
  g_autoptr (CavePng) png = cave_png_new (bytes, NULL);
  CaveCell grid = cave_guess_frames (png);

  g_assert_true (cave_cell_equal (grid, cave_cell (4, 5)));
  for (int frame = 0; frame < 20; frame += 3)
    {
      CaveArea look = measure_ink ("gunner", (CaveSkin){ 0 }, frame);
      CaveArea own = measure_ink ("gunner", (CaveSkin){ png->id, 4, 5 }, frame);

      g_assert_true (cave_area_holds (cave_area_grown (look, 3), own));
      g_assert_true (cave_area_holds (cave_area_grown (own, 3), look));
    }
}

/* The largest of each shape. */
static void
test_exported_sheets_are_within_the_limits (void)
{
  static const CaveSprite sprites[] = { { "creatures", "sphinx" },
                                        { "creatures", "rindworm" },
                                        { "speakers", "cow" },
                                        { "ornaments", "throne" } };

  for (guint i = 0; i < G_N_ELEMENTS (sprites); i++)
    {
      const CaveArt *art = cave_art_find (sprites[i].folder, sprites[i].name);
      g_autoptr (GBytes) bytes = cave_export_sheet (&sprites[i]);
      g_autoptr (CavePng) png = cave_png_new (bytes, NULL);

      g_assert_nonnull (png);
      g_assert_true (
        cave_cell_equal (cave_guess_frames (png), cave_cell (art->columns, art->rows)));
    }
}

static void
test_a_picture_is_not_swapped_for_built_in_art (void)
{
  g_autoptr (CavePicture) toad = load_toad ();
  CaveCreaturePose boss = { { "creatures", "rat-king", .skin = cave_skin_of (toad, -1) } };
  CaveCreaturePose leaper = { { "creatures", "caver", .skin = boss.sprite.skin } };

  g_assert_false (cave_creature_pose_enrage (&boss));
  cave_creature_pose_leap (&leaper, CAVE_LEAP_TOP);
  g_assert_cmpstr (leaper.sprite.folder, ==, "creatures");
}

static void
test_a_dye_keeps_outlines_and_highlights (void)
{
  CaveColour middle = cave_dye_colour (0xc04040, BLUE);

  g_assert_cmphex (cave_dye_colour (0xffffff, BLUE), ==, 0xffffff);
  g_assert_cmphex (cave_dye_colour (CAVE_COLOUR_INK, BLUE) & 0xe0e0e0, ==, 0);
  g_assert_cmpfloat (cave_colour_part (middle, 2), >, 3 * cave_colour_part (middle, 0));
  g_assert_cmphex (cave_dye_colour (0xc04040, 0), ==, 0xc04040);
}

static gboolean
is_new_picture (GHashTable *album, CavePainter *painter, const CaveDungeon *dungeon)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  cave_draw_floor (painter, &(CaveCamera){ 12 * TILE, 5 * TILE, TILE },
                   cave_dungeon_floor (dungeon, 1), catalogue);
  cairo_surface_flush (painter->picture);
  return g_hash_table_add (album, g_bytes_new (cairo_image_surface_get_data (painter->picture),
                                               cave_count_bytes (painter->picture)));
}

/* One painter draws them all, so a cache that overlooked a skin would repeat itself. */
static void
test_whatever_wears_a_skin_shows_it (void)
{
  g_autoptr (GHashTable) album =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (CaveDungeon) dungeon = kit_sketch (
    "..........|..........|S.c.o.R..E",
    "'enemy_kinds': {'chaser': {'based_on': 'chaser'}}, 'items': {'coin': {'based_on': 'coin'}}, "
    "'weapons': {'grater': {'based_on': 'grater'}}, 'characters': {'caver': {'based_on': "
    "'caver'}}, "
    "'themes': {'swamp': {}}");
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveOwnTheme *theme = dungeon->themes->pdata[0];
  int *colours[] = { &theme->ground, &theme->rock, &theme->glow, &theme->light };
  g_autoptr (GPtrArray) wearers = g_ptr_array_new ();

  g_ptr_array_add (dungeon->pictures, load_toad ());
  designer_add_objects (
    floor,
    "'type': 'speaker', 'x': 2|'type': 'ornament', 'x': 4, 'look': 'statue'|"
    "'type': 'ornament', 'x': 6, 'look': 'litter'|'type': 'ornament', 'x': 8, 'look': 'growth'");
  CAVE_FOREACH_SORT (sort)
    if (sort->skin_offset > 0)
      g_ptr_array_add (wearers, cave_definitions_in (dungeon, sort->schema)->pdata[0]);
  for (guint i = 2; i <= 4; i++)
    g_ptr_array_add (wearers, floor->objects->pdata[floor->objects->len - i]);

  floor->own_theme = theme->name;
  g_assert_true (is_new_picture (album, painter, dungeon));
  for (guint i = 0; i < wearers->len; i++)
    {
      gpointer wearer = wearers->pdata[i];

      cave_field_put (cave_record_field (wearer, "picture"), wearer,
                      (CaveValue){ .name = cave_map_key (dungeon->pictures->pdata[0]) });
      g_assert_true (is_new_picture (album, painter, dungeon));
      cave_field_put (cave_record_field (wearer, "recolour"), wearer,
                      (CaveValue){ .integer = 0xff });
      g_assert_true (is_new_picture (album, painter, dungeon));
    }

  for (guint i = 0; i < G_N_ELEMENTS (colours); i++)
    {
      *colours[i] = 0x40a040;
      g_assert_true (is_new_picture (album, painter, dungeon));
    }

  for (int from = CAVE_THEME_CELLAR; from < CAVE_N_THEMES; from++)
    {
      ((CaveObject *) floor->objects->pdata[floor->objects->len - 1])->theme = from;
      g_assert_true (is_new_picture (album, painter, dungeon));
    }
}

static void
test_a_colour_for_each_of_many_ornaments_keeps_to_the_budget (void)
{
  g_autoptr (CaveSprites) sprites = cave_sprites_new ();
  g_autoptr (CaveDungeon) dungeon = kit_new_room ();
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveObject *ornament = cave_floor_add (floor, CAVE_OBJECT_ORNAMENT, cave_cell (1, 1));

  /* Together they would take 1,000 times a frame of 3 MB. */
  ornament->look = CAVE_ORNAMENT_RUNE_CIRCLE;
  cave_sprites_set_tile (sprites, 300);
  for (ornament->recolour = 0; ornament->recolour < 1000; ornament->recolour++)
    {
      CaveSprite sprite = cave_ornament_sprite (ornament, floor, cave_catalogue_of_rules ());

      g_assert_nonnull (cave_sprites_place (sprites, &sprite, cave_vec (0, 0)).surface);
    }

  g_assert_cmpuint (cave_sprites_count_bytes (sprites), <, CAVE_ART_BUDGET);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_still_picture_stands_where_its_look_does_and_moves);
  KIT_ADD (test_pixel_art_has_no_colour_between_its_own);
  KIT_ADD (test_an_exported_sheet_comes_back_frame_for_frame);
  KIT_ADD (test_exported_sheets_are_within_the_limits);
  KIT_ADD (test_a_picture_is_not_swapped_for_built_in_art);
  KIT_ADD (test_a_dye_keeps_outlines_and_highlights);
  KIT_ADD (test_whatever_wears_a_skin_shows_it);
  KIT_ADD (test_a_colour_for_each_of_many_ornaments_keeps_to_the_budget);
  return g_test_run ();
}
