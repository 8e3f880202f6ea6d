/* What a player sees of wiring. */

#include "kit.h"
#include "render/art/palette.h"
#include "render/cameras/camera-director.h"
#include "render/hud/minimap.h"
#include "render/scene.h"
#include "render/world/countdowns.h"

#define WIDTH 640
#define HEIGHT 400

/* The player starts at 1, 1, with a lever "a" under their feet. */
#define LEVER "{'type': 'lever', 'id': 'a', 'x': 1, 'y': 1}"
#define BY_LEVER "'when': ['a']"

#define SHORT "S.......|........|........"
#define LONG_ROW "............................................................"
#define LONG "S" LONG_ROW "|." LONG_ROW "|." LONG_ROW

typedef struct
{
  CaveRun *run;
  CaveScene *scene;
} Stage;

static void
stage_clear (Stage *self)
{
  cave_scene_free (self->scene);
  cave_run_free (self->run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, stage_clear)

static CaveDungeon *
sketch (const char *rows, const char *objects, const char *rooms)
{
  g_autofree char *members = g_strdup_printf (
    "'floors': [{'tiles': ['.'], 'objects': [%s], 'rooms': [%s]}]", objects, rooms);
  g_autoptr (CaveDungeon) parts = kit_dungeon (members);
  CaveDungeon *dungeon = kit_sketch (rows, NULL);
  const CaveFloor *from = cave_dungeon_floor (parts, 1);
  CaveFloor *to = cave_dungeon_floor (dungeon, 1);

  for (guint i = 0; i < from->objects->len; i++)
    g_ptr_array_add (to->objects, cave_record_copy (from->objects->pdata[i]));
  for (guint i = 0; i < from->rooms->len; i++)
    g_ptr_array_add (to->rooms, cave_record_copy (from->rooms->pdata[i]));

  return dungeon;
}

static GBytes *
draw (const Stage *stage)
{
  cairo_surface_t *picture = cave_scene_draw (stage->scene, &(CaveFrame){ WIDTH, HEIGHT, 1, 1 });

  cairo_surface_flush (picture);
  return g_bytes_new (cairo_image_surface_get_data (picture), cave_count_bytes (picture));
}

static Stage
stage_of (CaveRun *run)
{
  Stage stage = { run, cave_scene_new () };

  cave_scene_enter (stage.scene, run->world, run->world->players.at, "");
  g_bytes_unref (draw (&stage));
  return stage;
}

static Stage
stage_new (const char *rows, const char *objects)
{
  return stage_of (kit_start (sketch (rows, objects, "")));
}

static void
play (const Stage *stage, CaveCommand command, int ticks)
{
  while (ticks-- > 0)
    {
      kit_hold (stage->run, command, 1);
      cave_scene_observe (stage->scene);
      cave_scene_advance (stage->scene, CAVE_TICK_SECONDS);
    }
}

static void
pull (const Stage *stage)
{
  play (stage, kit_press (0, 0, CAVE_BUTTON_USE), 1);
  play (stage, kit_move (0, 0), 3);
}

static gboolean
look_alike (const Stage *one, const Stage *other)
{
  g_autoptr (GBytes) first = draw (one), second = draw (other);

  return g_bytes_equal (first, second);
}

static const CaveObject *
find (const Stage *stage, CaveObjectType type)
{
  return cave_floor_find (stage->run->world->floor, type);
}

static void
test_what_is_absent_or_unseen_leaves_no_trace (void)
{
  g_auto (Stage) bare = stage_new (SHORT, LEVER);
  g_auto (Stage) wired = stage_new (
    SHORT, LEVER ", {'type': 'chest', 'x': 3, 'y': 1, " BY_LEVER "},"
                 "{'type': 'stand', 'item': 'heal', 'x': 4, 'y': 1, " BY_LEVER "},"
                 "{'type': 'enemy', 'kind': 'chaser', 'x': 8, 'y': 3, " BY_LEVER "},"
                 "{'type': 'offer', 'x': 4, 'y': 3, " BY_LEVER "},"
                 "{'type': 'tint', 'x': 2, 'y': 1, 'width': 3, 'height': 2, " BY_LEVER "},"
                 "{'type': 'patch', 'tile': 'lava', 'x': 7, 'y': 1, " BY_LEVER "},"
                 "{'type': 'zone', 'x': 5, 'y': 1}, {'type': 'timer', 'x': 6, 'y': 1},"
                 "{'type': 'relay', 'x': 6, 'y': 2}");

  g_assert_true (look_alike (&bare, &wired));
}

static void
test_power_changes_how_each_thing_looks (void)
{
  static const char *const types[] = { "torch", "sign",       "vent", "darts",  "exit",
                                       "door",  "teleporter", "tint", "lever",  "plate",
                                       "gate",  "target",     "pit",  "stakes", "treasure" };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autofree char *off = g_strdup_printf (
        LEVER ", {'type': '%s', 'x': 6, 'y': 2, " BY_LEVER ", 'invert': false}", types[i]);
      g_autofree char *on = g_strdup_printf (
        LEVER ", {'type': '%s', 'x': 6, 'y': 2, " BY_LEVER ", 'invert': true}", types[i]);
      g_auto (Stage) without = stage_new (SHORT, off);
      g_auto (Stage) with = stage_new (SHORT, on);

      g_test_message ("%s", types[i]);
      g_assert_false (look_alike (&without, &with));
    }
}

static void
test_a_sign_without_power_has_no_words (void)
{
  g_auto (Stage) blank = stage_new (SHORT, "{'type': 'lever', 'id': 'a', 'x': 8, 'y': 3},"
                                           "{'type': 'sign', 'x': 2, 'y': 1, " BY_LEVER "}");
  g_auto (Stage) worded =
    stage_new (SHORT, "{'type': 'lever', 'id': 'a', 'x': 8, 'y': 3},"
                      "{'type': 'sign', 'text': 'Hello', 'x': 2, 'y': 1, " BY_LEVER "}");

  g_assert_true (look_alike (&blank, &worded));
}

static void
test_a_gate_sinks_and_a_lever_is_pulled (void)
{
  g_auto (Stage) stage =
    stage_new (SHORT, LEVER ", {'type': 'gate', 'x': 6, 'y': 2, " BY_LEVER "}");
  const CaveWorld *world = stage.run->world;
  CaveDrawnObject lever = cave_drawn_prop (world, world->wiring.props[1]);
  CaveDrawnObject gate = cave_drawn_prop (world, world->wiring.props[2]);
  g_autofree char *action = cave_drawn_object_describe_use (&lever).action;

  g_assert_cmpstr (action, ==, "Pull");
  pull (&stage);
  g_assert_cmpint (cave_drawn_object_layer (&gate), ==, CAVE_DRAWN_STANDING);
  play (&stage, kit_move (0, 0), 12);
  g_assert_cmpint (cave_drawn_object_layer (&gate), ==, CAVE_DRAWN_ON_GROUND);
  pull (&stage);
  g_assert_cmpint (cave_drawn_object_layer (&gate), ==, CAVE_DRAWN_STANDING);
}

#define BRIDGED                                                                                    \
  LEVER ", {'type': 'pit', 'x': 4, 'y': 1, 'width': 2, 'height': 3},"                              \
        "{'type': 'patch', 'tile': 'ledge', 'x': 4, 'y': 2, 'width': 2, " BY_LEVER "}"

static int
count_pits (const Stage *stage)
{
  const CaveGrid *ground;
  int count = 0;

  g_bytes_unref (draw (stage));
  ground = cave_scene_get_painter (stage->scene)->ground;

  CAVE_FOREACH_CELL (cell, cave_grid_area (ground))
    {
      gboolean is_pit = cave_grid_get (ground, cell) == CAVE_TILE_PIT;

      g_assert_cmpint (is_pit, ==, cave_world_find_pitfall (stage->run->world, cell) != NULL);
      count += is_pit;
    }

  return count;
}

static void
test_a_bridge_covers_a_pit_and_only_that_is_repainted (void)
{
  g_auto (Stage) stage = stage_new (LONG, BRIDGED);
  const CaveTerrain *terrain = cave_scene_get_painter (stage.scene)->terrain;
  guint at_first = cave_terrain_count_painted (terrain);

  g_assert_cmpint (count_pits (&stage), ==, 6);
  g_assert_cmpuint (cave_terrain_count_painted (terrain), ==, at_first);
  pull (&stage);
  g_assert_cmpint (count_pits (&stage), ==, 4);
  g_assert_cmpuint (cave_terrain_count_painted (terrain), >, at_first);
  g_assert_cmpuint (cave_terrain_count_painted (terrain) - at_first, <, at_first / 2);
}

/* As after a seek in a replay. */
static void
test_a_scene_that_is_given_another_moment_shows_just_that (void)
{
  g_auto (Stage) stage = stage_new (SHORT, BRIDGED);
  g_auto (Stage) earlier = stage_of (kit_save_and_load (stage.run));
  const CaveWorld *world = earlier.run->world;

  kit_hold (stage.run, kit_press (0, 0, CAVE_BUTTON_USE), 5);
  g_assert_false (look_alike (&stage, &earlier));
  cave_scene_enter (stage.scene, world, world->players.at, "");
  g_assert_true (look_alike (&stage, &earlier));
}

static int
count_plain_ground (GBytes *picture)
{
  const guint32 *pixels = g_bytes_get_data (picture, NULL);
  int count = 0;

  for (int i = 0; i < WIDTH * HEIGHT; i++)
    count += (pixels[i] & 0xffffff) == cave_tile_colour (CAVE_TILE_OPEN);

  return count;
}

static void
test_terrain_that_is_late_stays_as_it_was (void)
{
  g_autoptr (CaveRun) run = kit_start (sketch (SHORT, BRIDGED, ""));
  CaveTerrain *terrain = cave_terrain_new ();
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  CaveCamera camera = { WIDTH, HEIGHT, 64 };
  g_autoptr (GBytes) pixels =
    g_bytes_new_static (cairo_image_surface_get_data (picture), cave_count_bytes (picture));

  for (int i = 0; i < 5; i++)
    {
      cave_terrain_begin (terrain, run->world->floor, run->world->catalogue,
                          cave_theme_art (CAVE_THEME_CAVE), run->world, &camera);
      cave_terrain_await (terrain, &camera, i == 0 ? CAVE_NO_DEADLINE : 0);
      cave_terrain_draw (terrain, cave_image_of (picture), &camera);
      g_assert_cmpint (count_plain_ground (pixels), <, 64L * 64 / 4);
      kit_hold (run, kit_press (0, 0, CAVE_BUTTON_USE), 1);
      kit_wait (run, 3);
    }

  cave_terrain_free (terrain);
  cairo_surface_destroy (picture);
}

static int
count_mapped (CaveMinimap *minimap, const CaveWorld *world)
{
  int count = 0;

  cave_minimap_fill_in (minimap, world);
  for (int i = 0; i < minimap->area.width * minimap->area.height; i++)
    count += cave_image_of (minimap->tiles).pixels[i] != 0;

  return count;
}

#define SECRET "{'type': 'crack', 'x': 5, 'y': 1, 'width': 3}"

static void
test_a_secret_is_not_on_the_minimap_until_it_is_found (void)
{
  static const char *const rooms[] = {
    "", "{'kind': 'preparation', 'x': 1, 'y': 1, 'width': 7, 'height': 1}"
  };

  for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
    {
      g_autoptr (CaveRun) run = kit_start (sketch ("S...###", SECRET, rooms[i]));
      CaveArea open = cave_camera_director_new (run->world, run->world->players.at).open_area;
      CaveMinimap minimap = { 0 };
      int width;

      g_assert_true (cave_area_equal (open, (CaveArea){ 1, 1, 7, 1 }));
      cave_minimap_set_floor (&minimap, run->world->floor, open);
      g_assert_cmpint (count_mapped (&minimap, run->world), ==, 4);
      width = minimap.known.width;

      kit_hold (run, kit_fire (1, 0), 60);
      g_assert_cmpint (count_mapped (&minimap, run->world), ==, 7);
      g_assert_cmpint (minimap.known.width, ==, width + 3);
      cave_minimap_clear (&minimap);
    }
}

static void
test_a_cracked_wall_shows_neither_its_depth_nor_what_it_hides (void)
{
  const char *rows = "S...#####.|....#####.|....#####.";
  g_auto (Stage) whole = stage_new (rows, "");
  g_auto (Stage) shallow = stage_new (rows, "{'type': 'crack', 'x': 5, 'y': 2}");
  g_auto (Stage) deep = stage_new (
    rows, "{'type': 'crack', 'x': 5, 'y': 2, 'width': 3}, {'type': 'exit', 'x': 7, 'y': 2}");

  g_assert_false (look_alike (&whole, &shallow));
  g_assert_true (look_alike (&shallow, &deep));
}

#define TWO_ROOMS "S.D..###|..#..###"
#define DOORED(x, width) "{'kind': 'shop', 'x': " #x ", 'y': 1, 'width': " #width ", 'height': 2}"

static void
test_the_dark_shows_no_secret (void)
{
  g_auto (Stage) plain =
    stage_of (kit_start (sketch (TWO_ROOMS, "", DOORED (4, 2) "," DOORED (1, 2))));
  g_auto (Stage) secret = stage_of (kit_start (
    sketch (TWO_ROOMS, "{'type': 'crack', 'x': 6, 'y': 1}", DOORED (4, 2) "," DOORED (1, 2))));

  g_assert_true (look_alike (&plain, &secret));
}

static void
test_the_camera_allows_for_what_a_patch_may_open (void)
{
  g_autoptr (CaveRun) run = kit_start (
    sketch ("S.####", LEVER ", {'type': 'patch', 'x': 3, 'y': 1, 'width': 2, " BY_LEVER "}", ""));

  g_assert_cmpint (cave_camera_director_new (run->world, run->world->players.at).open_area.width,
                   ==, 4);
}

static void
test_the_camera_cuts_to_a_player_who_is_teleported (void)
{
  for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
    {
      CaveDungeon *dungeon =
        sketch ("S" LONG_ROW, "{'type': 'teleporter', 'x': 2, 'y': 1, 'to': 'far'}",
                "{'kind': 'preparation', 'x': 1, 'y': 1, 'width': 6, 'height': 1},"
                "{'kind': 'preparation', 'id': 'far', 'x': 54, 'y': 1, 'width': 6, 'height': 1}");
      g_auto (Stage) stage = { 0 };
      const CaveBody *body;

      cave_dungeon_floor (dungeon, 1)->view = view;
      stage = stage_of (kit_start (dungeon));
      body = &stage.run->world->players.at[0].body;

      for (int i = 0; i < 60 && body->position.x < 50; i++)
        play (&stage, kit_move (1, 0), 1);

      g_assert_cmpfloat (body->position.x, >, 50);
      for (int i = 0; i < 3; i++)
        {
          g_bytes_unref (draw (&stage));
          g_assert_true (
            cave_camera_sees (&cave_scene_get_painter (stage.scene)->camera, body->position, -1));
          play (&stage, kit_move (0, 0), 1);
        }
    }
}

static void
test_a_lever_is_answered_in_words_only_out_of_sight (void)
{
  g_auto (Stage) near = stage_new (LONG, LEVER ", {'type': 'gate', 'x': 5, 'y': 2, " BY_LEVER "}");
  g_auto (Stage) far = stage_new (LONG, LEVER ", {'type': 'gate', 'x': 55, 'y': 2, " BY_LEVER "}");
  const CaveCues *cues = cave_scene_get_cues (far.scene);
  const CaveMessages *messages = cave_scene_get_messages (far.scene);

  pull (&near);
  g_assert_cmpint (cave_scene_get_cues (near.scene)->count, ==, 1);
  g_assert_cmpint (cave_scene_get_messages (near.scene)->count, ==, 0);

  pull (&far);
  kit_assert_near (cues->at[0].from.x, 1.5);
  kit_assert_near (cues->at[0].to.x, 55.5);
  g_assert_cmpstr (messages->lines[0].text, ==, "A gate opens");

  pull (&far);
  g_assert_cmpint (cues->count, ==, 1);
  g_assert_cmpint (messages->count, ==, 1);
  g_assert_cmpstr (messages->lines[0].text, ==, "A gate shuts");

  play (&far, kit_move (0, 0), 3 * CAVE_TICK_RATE);
  g_assert_cmpint (cues->count, ==, 0);
}

/* The pixels of the wires' colour at the right edge, above the minimap. */
static int
count_at_edge (const Stage *stage)
{
  g_autoptr (GBytes) picture = draw (stage);
  const guint32 *pixels = g_bytes_get_data (picture, NULL);
  CaveArea edge = { WIDTH - 80, 60, 80, HEIGHT - 140 };
  int count = 0;

  CAVE_FOREACH_CELL (pixel, edge)
    count += (pixels[pixel.y * WIDTH + pixel.x] & 0xffffff) == CAVE_COLOUR_POWER;

  return count;
}

static void
test_anything_out_of_sight_is_pointed_to (void)
{
  static const char *const types[] = { "gate", "tint", "patch", "pit", "chest" };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      g_autofree char *objects =
        g_strdup_printf (LEVER ", {'type': '%s', 'x': 55, 'y': 2, " BY_LEVER "}", types[i]);
      g_auto (Stage) stage = stage_new (LONG, objects);

      g_assert_cmpint (count_at_edge (&stage), ==, 0);
      pull (&stage);
      play (&stage, kit_move (0, 0), 80);
      g_assert_cmpint (count_at_edge (&stage), >, 100);
      play (&stage, kit_move (0, 0), 80);
      g_assert_cmpint (count_at_edge (&stage), ==, 0);
    }
}

static void
test_a_crowd_of_answers_gives_way_to_a_gate (void)
{
  g_autoptr (GString) objects = g_string_new (LEVER);
  g_auto (Stage) stage = { 0 };

  for (int x = 20; x < 50; x++)
    g_string_append_printf (objects, ", {'type': 'torch', 'x': %d, 'y': 1, " BY_LEVER "}", x);
  g_string_append (objects, ", {'type': 'gate', 'x': 55, 'y': 2, " BY_LEVER "}");

  stage = stage_new (LONG, objects->str);
  pull (&stage);
  g_assert_cmpint (cave_scene_get_cues (stage.scene)->count, ==, CAVE_MOST_CUES);
  g_assert_cmpint (cave_scene_get_messages (stage.scene)->count, ==, 1);
  g_assert_cmpstr (cave_scene_get_messages (stage.scene)->lines[0].text, ==, "A gate opens");
}

/* Whether the cue of a gate at 9, 1 draws anything half-way there, and on its ring. */
static void
assert_cue_shows (CaveComfort comfort, gboolean has_spark, gboolean has_ring)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch (SHORT, NULL);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  CaveCues cues = { { { NULL, { 1.5, 2 }, { 9.5, 2 }, TRUE, .age = 0.14 } }, 1 };
  CaveImage image;

  painter->comfort = comfort;
  cave_painter_begin (painter, &(CaveCamera){ WIDTH, HEIGHT, 40 }, cave_dungeon_floor (dungeon, 1),
                      cave_catalogue_of_rules (), 0);
  cave_cues_draw (&cues, painter);
  image = cave_image_of (painter->picture);
  g_assert_cmpint ((image.pixels[42 * image.stride + 220] & 0xffffff) != 0, ==, has_spark);
  g_assert_cmpint ((image.pixels[80 * image.stride + 422] & 0xffffff) != 0, ==, has_ring);
}

static void
test_with_reduced_motion_no_spark_flies (void)
{
  assert_cue_shows (CAVE_USUAL_COMFORT, TRUE, FALSE);
  assert_cue_shows ((CaveComfort){ 1, 1, .reduced_motion = TRUE }, FALSE, TRUE);
}

static void
test_a_timer_gives_neither_cue_nor_dial (void)
{
  g_auto (Stage) stage =
    stage_new (SHORT, "{'type': 'timer', 'id': 'a', 'every': 1, 'x': 3, 'y': 1},"
                      "{'type': 'gate', 'x': 6, 'y': 2, " BY_LEVER "}");

  play (&stage, kit_move (0, 0), 70);
  g_assert_cmpint (cave_scene_get_cues (stage.scene)->count, ==, 0);
  g_assert_cmpint (cave_object_countdown (stage.run->world, find (&stage, CAVE_OBJECT_GATE)).left,
                   ==, 0);
}

static void
test_time_is_shown_where_it_runs_out (void)
{
  g_auto (Stage) stage =
    stage_new (SHORT, "{'type': 'lever', 'id': 'a', 'on_for': 2, 'x': 1, 'y': 1},"
                      "{'type': 'gate', 'x': 6, 'y': 2, " BY_LEVER "},"
                      "{'type': 'teleporter', 'hold': 1, 'x': 2, 'y': 3, " BY_LEVER "}");
  const CaveWorld *world = stage.run->world;
  const CaveObject *gate = find (&stage, CAVE_OBJECT_GATE),
                   *teleporter = find (&stage, CAVE_OBJECT_TELEPORTER);
  const CaveWireCue *cue = cave_scene_get_cues (stage.scene)->at;
  int left;

  pull (&stage);
  left = cave_object_countdown (world, find (&stage, CAVE_OBJECT_LEVER)).left;
  g_assert_cmpint (left, >, 110);
  g_assert_cmpint (cave_object_countdown (world, gate).left, ==, left);
  g_assert_cmpint (cave_object_countdown (world, gate).whole, ==, 120);
  g_assert_cmpint (cave_object_countdown (world, teleporter).left, ==, 0);

  play (&stage, kit_move (0, 0), left + 10);
  g_assert_cmpint (cave_object_countdown (world, gate).left, ==, 0);
  g_assert_cmpint (cave_object_countdown (world, teleporter).left, ==, 50);

  /* No spark says that the player shut it. */
  g_assert_true (cue->object == gate && !cue->is_on);
  kit_assert_near (cue->from.x, cue->to.x);
}

static void
test_an_area_shows_though_its_corner_is_far_away (void)
{
  g_autoptr (CaveDungeon) dungeon =
    sketch (LONG, "{'type': 'stakes', 'x': 2, 'y': 2, 'width': 55}", "");
  const CaveObject *stakes = cave_floor_find (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_STAKES);
  CaveCamera camera = { WIDTH, HEIGHT, 64 };

  cave_camera_look_at (&camera, cave_vec (50, 2));
  g_assert_true (cave_object_may_show (stakes, &camera));
  cave_camera_look_at (&camera, cave_vec (70, 2));
  g_assert_false (cave_object_may_show (stakes, &camera));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_what_is_absent_or_unseen_leaves_no_trace);
  KIT_ADD (test_power_changes_how_each_thing_looks);
  KIT_ADD (test_a_sign_without_power_has_no_words);
  KIT_ADD (test_a_gate_sinks_and_a_lever_is_pulled);
  KIT_ADD (test_a_bridge_covers_a_pit_and_only_that_is_repainted);
  KIT_ADD (test_a_scene_that_is_given_another_moment_shows_just_that);
  KIT_ADD (test_terrain_that_is_late_stays_as_it_was);
  KIT_ADD (test_a_secret_is_not_on_the_minimap_until_it_is_found);
  KIT_ADD (test_a_cracked_wall_shows_neither_its_depth_nor_what_it_hides);
  KIT_ADD (test_the_dark_shows_no_secret);
  KIT_ADD (test_the_camera_allows_for_what_a_patch_may_open);
  KIT_ADD (test_the_camera_cuts_to_a_player_who_is_teleported);
  KIT_ADD (test_a_lever_is_answered_in_words_only_out_of_sight);
  KIT_ADD (test_anything_out_of_sight_is_pointed_to);
  KIT_ADD (test_a_crowd_of_answers_gives_way_to_a_gate);
  KIT_ADD (test_with_reduced_motion_no_spark_flies);
  KIT_ADD (test_a_timer_gives_neither_cue_nor_dial);
  KIT_ADD (test_time_is_shown_where_it_runs_out);
  KIT_ADD (test_an_area_shows_though_its_corner_is_far_away);
  return g_test_run ();
}
