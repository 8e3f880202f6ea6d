#include "kit.h"
#include "render/hud/signpost.h"
#include "render/scene.h"

#define GERMAN                                                                                      \
  "Früher, als die Käsereifungskellerverwaltungsgesellschaft noch Schlüssel ausgab, brauchte "   \
  "niemand Hebel. Heute musst du zuerst die Überschwemmungsschleuse schließen, dann über die "   \
  "Zugbrücke zurücklaufen und, während die Druckplatte noch gedrückt ist, auf die Zielscheibe " \
  "schießen. Viel Glück, Kleine!"
#define ROW "...................."
#define ROWS ROW "|" ROW "|" ROW "|" ROW "|"
#define HALL ROWS "S..................E|" ROWS ROW "|" ROW "|" ROW

static const CaveFrame frame = { 800, 600, 1, 1 };

static CaveObject *
add_speaker (CaveDungeon *dungeon, CaveCell cell, const char *text)
{
  CaveObject *speaker = cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_SPEAKER, cell);

  for (int i = 0; i < 3; i++)
    {
      CavePage *page = cave_record_new (&cave_page_schema, 0);

      page->text = g_strdup (text);
      g_ptr_array_add (speaker->pages, page);
    }

  return speaker;
}

static CaveScene *
show (const CaveRun *run)
{
  CaveScene *scene = cave_scene_new ();

  cave_scene_enter (scene, run->world, run->world->players.at, "Hall");
  cave_scene_name_keys (scene, 0, (CaveKeyNames){ .of[CAVE_KEY_USE] = g_strdup ("E") });
  return scene;
}

static void
hold (CaveScene *scene, CaveRun *run, CaveCommand command, int ticks)
{
  for (int i = 0; i < ticks; i++)
    {
      kit_hold (run, command, 1);
      cave_scene_observe (scene);
      cave_scene_advance (scene, CAVE_TICK_SECONDS);
    }
}

static void
press (CaveScene *scene, CaveRun *run)
{
  hold (scene, run, kit_press (0, 0, CAVE_BUTTON_USE), 1);
  hold (scene, run, kit_move (0, 0), 1);
}

static const CaveSpeechBox *
draw (CaveScene *scene)
{
  cave_scene_draw (scene, &frame);
  return &cave_scene_get_speech (scene)->box;
}

/* Its text is NULL if nobody talks. */
static CaveUtterance
overhear (CaveScene *scene, const CaveRun *run)
{
  CaveUtterance utterance = { 0 };

  cave_speech_find (cave_scene_get_speech (scene), run->world, run->world->players.at, &utterance);
  return utterance;
}

static gboolean
covers (CaveScene *scene, CaveArea box, CaveVec point)
{
  const CaveCamera *camera = &cave_scene_get_painter (scene)->camera;

  return cave_area_contains (cave_area_grown (box, camera->tile / 2),
                             cave_cell_at (cave_camera_to_pixel (camera, point)));
}

static int
count_paper (CaveScene *scene, CaveArea box)
{
  cairo_surface_t *picture = cave_scene_draw (scene, &frame);
  CaveImage image = cave_image_of (picture);
  int count = 0;

  cairo_surface_flush (picture);
  CAVE_FOREACH_CELL (pixel, box)
    count += (image.pixels[pixel.y * image.stride + pixel.x] & 0xffffff) == CAVE_COLOUR_PAPER;

  return count;
}

static void
test_a_long_page_fits_and_keeps_clear_of_the_player (void)
{
  g_assert_cmpint (g_utf8_strlen (GERMAN, -1), ==, 300);

  for (int y = 1; y <= 12; y++)
    {
      CaveDungeon *dungeon = kit_sketch (HALL, NULL);
      CaveCell spawn = { y % 2 ? 2 : 19, y };
      g_autoptr (CaveRun) run = NULL;
      g_autoptr (CaveScene) scene = NULL;
      const CaveSpeechBox *box;

      cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_SPAWN)->cell = spawn;
      add_speaker (dungeon, cave_cell (spawn.x - 1, y), GERMAN)->portrait = y % 4;
      run = kit_start (dungeon);
      scene = show (run);
      press (scene, run);
      box = draw (scene);

      g_assert_false (pango_layout_is_ellipsized (box->layout));
      g_assert_cmpint (box->box.x, >, 0);
      g_assert_cmpint (box->box.x + box->box.width, <, frame.width);
      g_assert_cmpint (box->box.y, >, 0);
      g_assert_cmpint (box->box.y + box->box.height, <, frame.height);
      g_assert_false (covers (scene, box->box, run->world->players.at[0].body.position));
    }
}

static void
test_words_appear_as_they_are_said_and_stay_plain (void)
{
  static const char text[] =
    "<b>%s &amp; {use}</b>\n\n\n\n\n\n\n\n\n\n\nand all that comes after it";
  CaveDungeon *dungeon = kit_sketch (HALL, NULL);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveScene) scene = NULL;
  const CaveSpeechBox *box;
  int at_first;

  add_speaker (dungeon, cave_cell (2, 5), text)->name = g_strdup ("Old\nTom");
  run = kit_start (dungeon);
  scene = show (run);
  press (scene, run);
  press (scene, run);
  g_assert_cmpstr (overhear (scene, run).name, ==, "Old Tom");
  g_assert_cmpint (overhear (scene, run).page, ==, 2);
  g_assert_cmpint (overhear (scene, run).pages, ==, 3);

  box = draw (scene);
  g_assert_true (g_str_has_prefix (pango_layout_get_text (box->layout), "<b>%s &amp; {use}</b> "));
  at_first = count_paper (scene, box->box);
  hold (scene, run, kit_move (0, 0), CAVE_TICK_RATE);
  g_assert_cmpint (count_paper (scene, box->box), >, at_first + 100);

  hold (scene, run, kit_move (1, 0), CAVE_TICK_RATE);
  g_assert_cmpint (draw (scene)->box.width, ==, 0);
}

static void
test_the_box_makes_way_for_a_threat (void)
{
  CaveDungeon *dungeon = kit_sketch (HALL, NULL);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveScene) scene = NULL;
  CaveArea before;
  CaveEnemy *enemy;

  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_SPAWN)->cell = cave_cell (1, 6);
  cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_ENEMY, cave_cell (20, 6));
  add_speaker (dungeon, cave_cell (2, 6), "Behind you");
  run = kit_start (dungeon);
  scene = show (run);
  press (scene, run);
  before = draw (scene)->box;

  enemy = run->world->enemies.at;
  enemy->position = cave_camera_to_floor (&cave_scene_get_painter (scene)->camera,
                                          cave_vec (before.x + 200, before.y + 40));
  cave_scene_advance (scene, 0.1);
  g_assert_false (covers (scene, draw (scene)->box, enemy->position));
}

static void
test_a_shopkeeper_greets_refuses_and_thanks (void)
{
  CaveDungeon *dungeon = kit_sketch ("S.........$........E|" ROW, NULL);
  g_autoptr (GHashTable) heard = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveScene) scene = NULL;
  const char *refusal;

  cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_SHOPKEEPER, cave_cell (11, 2));
  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_STAND)->item =
    g_intern_string ("key");
  run = kit_start (dungeon);
  scene = show (run);
  hold (scene, run, kit_move (0, 0), 5);
  g_assert_null (overhear (scene, run).text);

  while (run->world->players.at[0].body.position.x < 11)
    hold (scene, run, kit_move (1, 0), 1);

  g_assert_cmpstr (overhear (scene, run).name, ==, "Shopkeeper");
  g_assert_cmpint (draw (scene)->box.width, >, 0);
  g_hash_table_add (heard, (gpointer) overhear (scene, run).text);

  for (int i = 0; i < 5; i++)
    {
      hold (scene, run, kit_press (0, 0, CAVE_BUTTON_USE), 1);
      refusal = overhear (scene, run).text;
      g_assert_true (g_hash_table_add (heard, (gpointer) refusal));
      press (scene, run);
      g_assert_cmpstr (overhear (scene, run).text, ==, refusal);
    }

  run->world->purse.coins = 1000;
  press (scene, run);
  g_assert_true (g_hash_table_add (heard, (gpointer) overhear (scene, run).text));
  hold (scene, run, kit_move (0, 0), 5 * CAVE_TICK_RATE);
  g_assert_null (overhear (scene, run).text);
}

static void
test_an_exit_says_where_it_leads (void)
{
  CaveDungeon *dungeon = kit_sketch (ROWS "S.E.................|" ROWS ROW, NULL);
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveScene) scene = NULL;
  g_autofree char *titled = NULL, *untitled = NULL;
  g_autofree guint32 *before = NULL;
  gsize size = sizeof *before * (gsize) frame.width * (gsize) frame.height;

  kit_add_floor (dungeon, "S.E")->title = g_strdup ("The\nDairy");
  cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_EXIT)->to_floor = 2;
  titled = cave_name_destination (dungeon, 2);
  untitled = cave_name_destination (dungeon, 1);
  g_assert_cmpstr (titled, ==, "The Dairy");
  g_assert_cmpstr (untitled, ==, "Floor 1");

  run = kit_start (dungeon);
  scene = show (run);
  before = g_memdup2 (cave_image_of (cave_scene_draw (scene, &frame)).pixels, size);
  cave_scene_name_floors (scene, run->dungeon);
  g_assert_cmpint (memcmp (before, cave_image_of (cave_scene_draw (scene, &frame)).pixels, size),
                   !=, 0);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_long_page_fits_and_keeps_clear_of_the_player);
  KIT_ADD (test_words_appear_as_they_are_said_and_stay_plain);
  KIT_ADD (test_the_box_makes_way_for_a_threat);
  KIT_ADD (test_a_shopkeeper_greets_refuses_and_thanks);
  KIT_ADD (test_an_exit_says_where_it_leads);
  return g_test_run ();
}
