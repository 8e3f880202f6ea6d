/* Whatever a dungeon holds, a picture takes only so much memory and work. */
#include "base/hash.h"
#include "bot/bot.h"
#include "kit.h"
#include "render/editor/floor-renderer.h"
#include "render/editor/guides.h"
#include "render/scene.h"
#include "render/terrain/tint-map.h"

#define WIDTH 20
#define HEIGHT 14
/* The first looks, before those of bosses. */
#define SMALL_LOOKS 11
/* The game's own art, and the stand-ins. */
#define UNBUDGETED ((gsize) 32 << 20)

static const CaveFrame large_frame = { 3840, 2160, 2, 1 };

/* A hall that fits in one view, with 256 kinds of enemy, each of another size. */
static CaveDungeon *
new_hall (int enemies, const char *members)
{
  g_autoptr (GString) kinds = g_string_new ("'enemy_kinds': {");
  g_autoptr (GString) rows = g_string_new ("S................E");
  CaveDungeon *dungeon;

  for (int i = 0; i < 256; i++)
    g_string_append_printf (
      kinds, "%s'k%d': {'based_on': 'chaser', 'damage': 0, 'look': '%s', 'radius': %de-3%s}",
      i > 0 ? ", " : "", i, cave_looks[i % SMALL_LOOKS], 2000 - 7 * i, members);

  for (int y = 3; y < HEIGHT; y++)
    g_string_append (rows, "|..................");

  dungeon = kit_sketch (rows->str, g_string_append (kinds, "}")->str);

  for (int i = 0; i < enemies; i++)
    cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_ENEMY,
                    cave_cell (4 + i % 14, 4 + i / 14 % 8))
      ->kind = cave_map_key (dungeon->enemy_kinds->pdata[i % 256]);

  return dungeon;
}

static void
assert_within_budget (const CavePainter *painter)
{
  g_assert_cmpuint (cave_sprites_count_bytes (painter->sprites), <=, CAVE_ART_BUDGET + UNBUDGETED);
  g_assert_cmpint (painter->pixels_put, >, 0);
  g_assert_cmpint (painter->pixels_put, <=,
                   2L * CAVE_MOST_LAYERS_OF_THINGS * painter->camera.width *
                     painter->camera.height);
}

static void
test_a_crowd_of_every_size_keeps_to_the_budget (void)
{
  g_autoptr (CaveRun) run = kit_start (new_hall (CAVE_MOST_OBJECTS - 2, ""));
  g_autoptr (CaveScene) scene = cave_scene_new ();
  g_autoptr (CavePainter) still = cave_painter_new ();

  cave_scene_enter (scene, run->world, run->world->players.at, "");

  for (int i = 0; i < 3; i++)
    {
      cave_scene_advance (scene, 0.2);
      cave_scene_draw (scene, &large_frame);
      assert_within_budget (cave_scene_get_painter (scene));
    }

  cave_draw_floor (still, &(CaveCamera){ WIDTH * 128, HEIGHT * 128, 128 }, run->world->floor,
                   run->world->catalogue);
  assert_within_budget (still);
}

static void
test_a_dry_run_of_every_size_ends (void)
{
  g_autoptr (CaveRun) before = kit_start (kit_new_room ());
  g_autoptr (CaveRun) run = kit_start (new_hall (256, ""));
  g_autoptr (CaveScene) scene = cave_scene_new ();
  CaveFrame frame = { 1280, 720, 1, 1 };

  cave_scene_enter (scene, before->world, before->world->players.at, "");
  cave_scene_draw (scene, &frame);
  cave_scene_enter (scene, run->world, run->world->players.at, "");
  cave_scene_fade (scene, TRUE);

  while (cave_scene_is_fading_out (scene))
    {
      cave_scene_draw (scene, &frame);
      cave_scene_advance (scene, CAVE_TICK_SECONDS);
      g_usleep (G_USEC_PER_SEC / 60);
    }

  cave_scene_draw (scene, &frame);
  assert_within_budget (cave_scene_get_painter (scene));
}

static void
test_shots_of_every_size_and_turn_keep_to_the_budget (void)
{
  g_autoptr (CaveRun) run = kit_start (
    new_hall (64, ", 'goals': ['shoot'], 'shoot_range': 64, 'shoot_every': 0.1, 'volleys': ["
                  "{'look': 'curse', 'radius': 1, 'count': 32, 'spread': 360, 'speed': 1}, "
                  "{'look': 'shard', 'radius': 0.4, 'count': 32, 'spread': 360, 'speed': 1}]"));
  g_autoptr (CaveScene) scene = cave_scene_new ();

  cave_scene_enter (scene, run->world, run->world->players.at, "");
  kit_wait (run, 60);
  g_assert_cmpint (kit_count_hostile (run), >, 500);
  cave_scene_draw (scene, &large_frame);
  assert_within_budget (cave_scene_get_painter (scene));
}

static void
test_a_stand_in_is_as_large_as_its_sprite (void)
{
  g_autoptr (CaveSprites) crowded = cave_sprites_new ();
  CaveSprite sprite = { "creatures", "chaser", .is_budgeted = TRUE };
  int stand_ins = 0;

  cave_sprites_set_tile (crowded, 180);

  for (sprite.grow = 104; sprite.grow > 0; sprite.grow -= 2)
    {
      g_autoptr (CaveSprites) alone = cave_sprites_new ();
      CaveStamp stamp = cave_sprites_place (crowded, &sprite, cave_vec (0, 0));
      CaveArea exact;

      g_assert_nonnull (stamp.surface);
      if (stamp.box.height == cairo_image_surface_get_height (stamp.surface) || stand_ins++ % 8 > 0)
        continue;

      cave_sprites_set_tile (alone, 180);
      exact = cave_sprites_place (alone, &sprite, cave_vec (0, 0)).box;
      g_assert_false (cave_sprites_have_stand_ins (alone));
      g_assert_cmpint (abs (stamp.box.height - exact.height), <=, exact.height / 10);
      g_assert_cmpint (abs (stamp.box.x - exact.x) + abs (stamp.box.y - exact.y), <=,
                       exact.height / 10);
    }

  g_assert_cmpint (stand_ins, >, 0);
}

/* Their whole sheets would not fit. */
static void
test_a_few_poses_of_many_sizes_need_no_stand_ins (void)
{
  g_autoptr (CaveSprites) sprites = cave_sprites_new ();
  CaveSprite sprite = { "creatures", "chaser", 1, .is_budgeted = TRUE };

  cave_sprites_set_tile (sprites, 166);
  for (sprite.grow = 0; sprite.grow < 20; sprite.grow++)
    g_assert_nonnull (cave_sprites_place (sprites, &sprite, cave_vec (0, 0)).surface);

  g_assert_false (cave_sprites_have_stand_ins (sprites));
}

static void
test_a_heap_hides_nothing_that_stands_apart (void)
{
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 100, 100);
  CaveImage image = cave_image_of (picture);
  g_autoptr (GArray) batch = cave_batch_new ();

  cave_batch_add_box (batch, (CaveArea){ 90, 90, 8, 8 }, 0xabcdef);
  for (CaveColour colour = 1; colour <= 5000; colour++)
    cave_batch_add_box (batch, (CaveArea){ 0, 0, 80, 80 }, colour);

  g_assert_cmpint (cave_batch_thin_out (batch, image.area), <=,
                   CAVE_MOST_LAYERS_OF_THINGS * 10000L);
  g_assert_cmpuint (batch->len, <, 20);
  cave_batch_draw (batch, image);
  g_assert_cmphex (image.pixels[0] & 0xffffff, ==, 5000);
  g_assert_cmphex (image.pixels[95 * image.stride + 95] & 0xffffff, ==, 0xabcdef);
  cairo_surface_destroy (picture);
}

static void
test_the_shipped_dungeons_need_no_stand_ins (void)
{
  static const struct
  {
    const char *name;
    int floor;
  } floors[] = { { "expedition", 4 },
                 { "expedition", 9 },
                 { "expedition", 13 },
                 { "expedition", 15 },
                 { "abyss", 4 } };

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (floors[i].name, NULL, NULL);
      g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, floors[i].floor, NULL);
      g_autoptr (CaveScene) scene = cave_scene_new ();
      g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);

      cave_scene_enter (scene, run->world, run->world->players.at, "");

      for (int tick = 0; tick < KIT_ROUNDS (1200) && run->floor == floors[i].floor; tick++)
        {
          CaveCommand command = cave_bot_decide (bot, run->world);

          if (tick % 59 == 0)
            cave_scene_draw (scene, &large_frame);

          cave_scene_advance (scene, CAVE_TICK_SECONDS);
          run->world->players.at[0].hero.health = run->world->players.at[0].hero.max_health;
          cave_run_step (run, &command);
        }

      g_assert_false (cave_sprites_have_stand_ins (cave_scene_get_painter (scene)->sprites));
    }
}

static guint64
hash_picture (cairo_surface_t *picture)
{
  return cave_hash_add_bytes (0, cairo_image_surface_get_data (picture),
                              cave_count_bytes (picture));
}

static void
test_a_picture_that_cannot_wait_is_made_good_later (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("abyss", NULL, NULL);
  g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, 2, NULL);
  g_autoptr (CaveScene) hasty = cave_scene_new ();
  g_autoptr (CaveScene) patient = cave_scene_new ();
  CaveFrame frame = { 640, 400, 1, 1 };

  cave_scene_set_patience (hasty, 0);
  cave_scene_enter (hasty, run->world, run->world->players.at, "");
  cave_scene_enter (patient, run->world, run->world->players.at, "");
  cave_scene_draw (hasty, &frame);
  g_assert_false (cave_scene_is_ready (hasty));

  while (!cave_scene_is_ready (hasty))
    {
      g_usleep (10000);
      cave_scene_draw (hasty, &frame);
    }

  g_assert_cmphex (hash_picture (cave_scene_draw (hasty, &frame)), ==,
                   hash_picture (cave_scene_draw (patient, &frame)));
}

static void
add_tint (CaveFloor *floor, CaveArea area, CaveColour colour)
{
  CaveObject *tint = cave_floor_add (floor, CAVE_OBJECT_TINT, cave_area_corner (area));

  cave_object_set_area (tint, area);
  tint->colour = (int) colour;
}

static void
test_buried_tints_repaint_nothing (void)
{
  g_autoptr (CaveDungeon) dungeon = new_hall (0, "");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveCamera camera = { WIDTH * 32, HEIGHT * 32, 32 };
  guint painted;

  for (CaveColour i = 0; floor->objects->len < CAVE_MOST_OBJECTS; i++)
    add_tint (floor, (CaveArea){ 1, 1, 1000, 1000 }, i * 78667 % 0xffffff);

  cave_draw_floor (painter, &camera, floor, catalogue);
  painted = cave_terrain_count_painted (painter->terrain);

  g_ptr_array_remove_range (floor->objects, 2, CAVE_MOST_OBJECTS - 20);
  cave_draw_floor (painter, &camera, floor, catalogue);
  g_assert_cmpuint (cave_terrain_count_painted (painter->terrain), ==, painted);

  add_tint (floor, (CaveArea){ 3, 3, 1, 1 }, 0x00ff00);
  cave_draw_floor (painter, &camera, floor, catalogue);
  g_assert_cmpuint (cave_terrain_count_painted (painter->terrain), ==, painted + 1);
}

/* One tint over another differs a little from two coats of paint; one alone, by rounding. */
static void
test_tints_are_what_cairo_paints (void)
{
  static const CaveColour colours[] = { 0xffb81e, 0x2040c0, 0x30e080, 0x808080 };
  g_autoptr (CaveDungeon) dungeon = new_hall (0, "");
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  for (guint count = 1; count <= G_N_ELEMENTS (colours); count++)
    {
      cairo_surface_t *pair = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2, 1);
      cairo_t *cr = cairo_create (pair);
      const guint32 *pixels = cave_image_of (pair).pixels;
      g_autoptr (CaveTintMap) tint_map = NULL;

      cave_use_colour (cr, 0x70503a, 1);
      cairo_paint (cr);

      for (guint i = 0; i < count; i++)
        {
          cairo_set_operator (cr, CAIRO_OPERATOR_HSL_COLOR);
          cave_use_colour (cr, colours[i], 0.9);
          cave_fill_box (cr, 1, 0, 1, 1);
          cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
          cave_use_colour (cr, colours[i], 0.38);
          cave_fill_box (cr, 1, 0, 1, 1);
        }

      add_tint (floor, (CaveArea){ 0, 0, 1, 1 }, colours[count - 1]);
      tint_map = cave_tint_map_new (floor, NULL, NULL);
      cave_tint_map_paint (tint_map, pair, (CaveArea){ 0, 0, 2, 1 }, 1, 0);

      for (int part = 0; part < 3; part++)
        g_assert_cmpfloat_with_epsilon (cave_colour_part (pixels[0], part),
                                        cave_colour_part (pixels[1], part),
                                        (count == 1 ? 2.5 : 8) / 255);

      cairo_destroy (cr);
      cairo_surface_destroy (pair);
    }
}

static void
test_words_keep_to_their_room (void)
{
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  CaveCell plain = cave_labels_measure (painter->labels, &(CaveLabel){ "W", 16 }), size;

  for (int i = 0; i < 100; i++)
    g_string_append (text, "W\n");

  size = cave_labels_measure (painter->labels, &(CaveLabel){ text->str, 16, .widest = 300 });
  g_assert_cmpint (size.x, <=, 310);
  g_assert_cmpint (size.y, <, 3 * plain.y / 2);

  size = cave_labels_measure (painter->labels, &(CaveLabel){ text->str, 16, .wrap = 300 });
  g_assert_cmpint (size.x, <=, 310);
  g_assert_cmpint (size.y, <, 400);
}

static void
test_routes_stop_when_the_thread_runs_out (void)
{
  g_autoptr (CaveDungeon) dungeon = new_hall (1, "");
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveObject *enemy = cave_floor_find (floor, CAVE_OBJECT_ENEMY);
  CaveCell stops[CAVE_LONGEST_ROUTE];
  int budget = CAVE_ROUTE_BUDGET;
  guint64 drawn;

  for (int i = 0; i < CAVE_LONGEST_ROUTE; i++)
    stops[i] = cave_cell (i % 2 * 1000, i % HEIGHT);

  enemy->route = cave_route_new (stops, CAVE_LONGEST_ROUTE);
  cave_draw_floor (painter, &(CaveCamera){ WIDTH * 32, HEIGHT * 32, 32 }, floor, catalogue);
  drawn = hash_picture (painter->picture);
  cave_draw_route_guide (painter, enemy, FALSE, &budget);
  g_assert_cmphex (hash_picture (painter->picture), !=, drawn);
  g_assert_cmpint (abs (budget), <, 2L * WIDTH * 32);

  drawn = hash_picture (painter->picture);
  cave_draw_route_guide (painter, enemy, FALSE, &budget);
  g_assert_cmphex (hash_picture (painter->picture), ==, drawn);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_crowd_of_every_size_keeps_to_the_budget);
  KIT_ADD (test_a_dry_run_of_every_size_ends);
  KIT_ADD (test_shots_of_every_size_and_turn_keep_to_the_budget);
  KIT_ADD (test_a_stand_in_is_as_large_as_its_sprite);
  KIT_ADD (test_a_few_poses_of_many_sizes_need_no_stand_ins);
  KIT_ADD (test_a_heap_hides_nothing_that_stands_apart);
  KIT_ADD (test_the_shipped_dungeons_need_no_stand_ins);
  KIT_ADD (test_a_picture_that_cannot_wait_is_made_good_later);
  KIT_ADD (test_buried_tints_repaint_nothing);
  KIT_ADD (test_tints_are_what_cairo_paints);
  KIT_ADD (test_words_keep_to_their_room);
  KIT_ADD (test_routes_stop_when_the_thread_runs_out);
  return g_test_run ();
}
