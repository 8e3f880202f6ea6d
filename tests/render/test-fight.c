/* Reading a fight: the player, threats and the aim stay in plain view, and hits have weight. */
#include "kit.h"
#include "render/cameras/camera-director.h"
#include "render/hud/callouts.h"
#include "render/hud/hud.h"
#include "render/scene.h"
#include "run/pacer.h"

#define WIDTH 800
#define HEIGHT 552
#define DUMMY KIT_X ("chaser", ", 'health': 100000, 'speed': 0, 'damage': 0")

typedef struct
{
  guint32 at[HEIGHT][WIDTH];
} Picture;

typedef struct
{
  CaveRun *run;
  CaveWorld *world;
  CavePlayer *player;
  CaveScene *scene;
  const CaveCamera *camera;
} Stage;

static void
clear_stage (Stage *self)
{
  cave_scene_free (self->scene);
  cave_run_free (self->run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, clear_stage)

static Picture *
take_picture (const Stage *stage)
{
  cairo_surface_t *picture = cave_scene_draw (stage->scene, &(CaveFrame){ WIDTH, HEIGHT, 1, 1 });

  cairo_surface_flush (picture);
  return g_memdup2 (cairo_image_surface_get_data (picture), sizeof (Picture));
}

/* Takes the dungeon. Nothing flickers, so two pictures differ only by what a test has changed. */
static Stage
set_stage (CaveDungeon *dungeon)
{
  CaveRun *run = kit_start (dungeon);
  Stage self = { run, run->world, run->world->players.at, cave_scene_new () };

  self.camera = &cave_scene_get_painter (self.scene)->camera;
  cave_scene_set_comfort (self.scene, (CaveComfort){ 1, 1, .fewer_flashes = TRUE });
  cave_scene_enter (self.scene, self.world, self.player, "A field");
  g_free (take_picture (&self));
  return self;
}

/* Larger than the picture, with the player and one enemy in the middle. */
static CaveDungeon *
sketch_field (void)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int y = 0; y < 31; y++)
    g_string_append_printf (rows, "....................%s...............%s",
                            y == 15 ? "S...x" : ".....", y == 30 ? "E" : ".|");

  return kit_sketch (rows->str, DUMMY);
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

static CaveArea
box_round (const Stage *stage, CaveVec point, int half)
{
  return cave_area_grown (
    cave_cell_area (cave_cell_at (cave_camera_to_pixel (stage->camera, point))), half);
}

/* The pixels in the box that have changed by more than that share. */
static int
count_changes (const Stage *stage, const Picture *before, CaveArea box, double share)
{
  g_autofree Picture *after = take_picture (stage);
  int count = 0;

  CAVE_FOREACH_CELL (at, box)
    {
      double most = 0;

      for (int part = 0; part < 3; part++)
        most = MAX (most, fabs (cave_colour_part (before->at[at.y][at.x], part) -
                                cave_colour_part (after->at[at.y][at.x], part)));

      count += most > share;
    }

  return count;
}

static int
count_colour (const Stage *stage, CaveArea box, CaveColour colour)
{
  g_autofree Picture *picture = take_picture (stage);
  int count = 0;

  CAVE_FOREACH_CELL (at, box)
    count += (picture->at[at.y][at.x] & 0xffffff) == colour;

  return count;
}

static void
put_shot (const Stage *stage, CaveVec place)
{
  stage->world->projectiles.at[stage->world->projectiles.count++] =
    (CaveProjectile){ place,          place, { 1, 0 }, .radius = 0.3, .look = CAVE_SHOT_SPORE,
                      .hostile = TRUE };
}

static void
test_no_enemy_crumb_or_number_covers_the_player (void)
{
  g_auto (Stage) stage = set_stage (sketch_field ());
  g_autofree Picture *alone = take_picture (&stage);
  CaveVec place = stage.player->body.position;
  CaveEnemy *enemy = stage.world->enemies.at;
  CaveEffects *effects = cave_scene_get_effects (stage.scene);

  enemy->position = enemy->previous = cave_below (place, 0.1);
  cave_effects_add (effects, &(CaveEvent){ CAVE_EVENT_COVER_BROKE, place });
  cave_effects_add (effects,
                    &(CaveEvent){ CAVE_EVENT_ENEMY_HURT, cave_below (place, 0.7), .amount = 888 });

  g_assert_cmpint (
    count_changes (&stage, alone, box_round (&stage, cave_below (place, -0.1), 4), 0.1), ==, 0);
}

static void
test_a_ring_marks_a_player_whom_enemies_press (void)
{
  g_auto (Stage) stage = set_stage (sketch_field ());
  CaveArea round = box_round (&stage, stage.player->body.position, stage.camera->tile);
  CaveEnemy *enemies = stage.world->enemies.at;

  g_assert_cmpint (count_colour (&stage, round, CAVE_COLOUR_PLAYER), ==, 0);
  enemies->position = enemies->previous = cave_below (stage.player->body.position, 0.6);
  enemies[stage.world->enemies.count++] = enemies[0];
  g_assert_cmpint (count_colour (&stage, round, CAVE_COLOUR_PLAYER), >, 100);
}

static void
test_low_health_shows_on_the_player_and_round_the_edge (void)
{
  g_auto (Stage) stage = set_stage (sketch_field ());
  g_autofree Picture *well = take_picture (&stage);
  CaveArea edge = { 0, HEIGHT / 2, 5, 20 };
  CaveArea overhead = box_round (&stage, cave_below (stage.player->body.position, -1), 4);

  for (int is_low = FALSE; is_low <= TRUE; is_low++)
    {
      stage.player->hero.health = is_low ? 35 : 36;
      g_assert_cmpint (count_changes (&stage, well, edge, 0.08) > 50, ==, is_low);
      g_assert_cmpint (count_changes (&stage, well, overhead, 0.2) > 50, ==, is_low);
    }
}

static void
test_slicks_and_warnings_stop_at_a_wall (void)
{
  for (CavePerilType type = 0; type < CAVE_N_PERILS; type++)
    {
      g_auto (Stage) stage =
        set_stage (kit_sketch ("S...#...|....#...|....#...|....#...|....#...|.......E", NULL));
      g_autofree Picture *bare = take_picture (&stage);
      CaveVec place = { 4.2, 3.5 };

      stage.world->perils.at[stage.world->perils.count++] =
        (CavePeril){ type, place, place, 2.6, .left = cave_time (1), .whole = cave_time (9) };

      g_assert_cmpint (count_changes (&stage, bare,
                                      cave_camera_box (stage.camera, (CaveArea){ 3, 4, 2, 1 }),
                                      0.05),
                       >, 1000);
      g_assert_cmpint (
        count_changes (&stage, bare, cave_camera_box (stage.camera, (CaveArea){ 5, 2, 2, 3 }), 0),
        ==, 0);
    }
}

static void
test_the_minimap_keeps_what_the_dark_hides (void)
{
  for (int is_dark = FALSE; is_dark <= TRUE; is_dark++)
    {
      CaveDungeon *dungeon = kit_sketch ("S.............x.E", DUMMY);
      g_auto (Stage) stage = { 0 };

      cave_dungeon_floor (dungeon, 1)->darkness = is_dark;
      stage = set_stage (dungeon);
      g_assert_cmpint (count_colour (&stage, (CaveArea){ WIDTH - 200, HEIGHT - 60, 200, 60 },
                                     CAVE_COLOUR_HARM) == 0,
                       ==, is_dark);
    }
}

static void
test_every_part_of_the_hud_gives_way_to_a_threat (void)
{
  /* Health, the title, a counter, the minimap, the weapon and the hint. */
  static const CaveCell parts[] = { { 100, 24 },  { 400, 24 }, { 765, 24 },
                                    { 720, 490 }, { 60, 527 }, { 400, 478 } };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_auto (Stage) stage = set_stage (sketch_field ());
      CaveArea box = cave_area_grown (cave_cell_area (parts[i]), 14);
      CavePrompt hint = { 0 };
      g_autofree Picture *covered = NULL;

      cave_prompt_add (&hint, g_strsplit ("W,A,S,D", ",", 0), "Move about");
      cave_scene_teach (stage.scene, 0, hint);
      put_shot (&stage, cave_camera_to_floor (stage.camera, cave_vec (parts[i].x, parts[i].y)));
      covered = take_picture (&stage);
      cave_scene_advance (stage.scene, 0.2);

      g_test_message ("Part %u", i);
      g_assert_cmpint (count_changes (&stage, covered, box, 0.3), >, 150);
    }
}

static void
test_the_lane_of_a_charge_is_a_threat (void)
{
  g_auto (Stage) stage = set_stage (kit_sketch ("S.....x.E", KIT_X ("charger", "")));
  CaveArea between = box_round (&stage, cave_vec (3.5, 1.5), 4);

  g_assert_false (cave_box_covers_threat (stage.camera, between, stage.world));
  for (int tick = 0; tick < 300 && stage.world->enemies.at[0].act != CAVE_ACT_WINDING_UP; tick++)
    kit_wait (stage.run, 1);

  g_assert_cmpfloat (stage.world->enemies.at[0].position.x, >, 4.5);
  g_assert_true (cave_box_covers_threat (stage.camera, between, stage.world));
}

static void
test_messages_keep_off_a_threat (void)
{
  g_auto (Stage) stage = set_stage (sketch_field ());
  g_autofree Picture *silent = NULL;
  CaveArea low = { 300, 470, 200, 30 }, high = { 300, 80, 200, 30 };

  put_shot (&stage, cave_camera_to_floor (stage.camera, cave_area_centre (low)));
  silent = take_picture (&stage);
  cave_scene_say (stage.scene, g_strdup ("Here come more"));

  g_assert_cmpint (count_changes (&stage, silent, low, 0), ==, 0);
  g_assert_cmpint (count_changes (&stage, silent, high, 0.3), >, 200);
}

/* Sets the stage with a sign on that tile, and returns where its words go. */
static CaveArea
place_sign (Stage *stage, CaveDungeon *dungeon, CaveCell cell)
{
  g_autoptr (CaveSprites) icons = cave_sprites_new ();
  CaveObject *sign = cave_object_new (CAVE_OBJECT_SIGN, cell);
  CaveCallouts callouts = { 0 };

  sign->text = g_strdup ("Mind how you go, and what you tread in");
  g_ptr_array_add (cave_dungeon_floor (dungeon, 1)->objects, sign);
  *stage = set_stage (dungeon);
  cave_sprites_set_tile (icons, CAVE_ICON_SIDE);
  cave_callouts_draw (&callouts,
                      &(CaveHudPainter){ cave_scene_get_painter (stage->scene), icons, 1 },
                      &(CaveInterpolatedWorld){ stage->world, NULL, 1 }, stage->player,
                      &(CaveKeyNames){ 0 }, (CaveArea){ 0 });
  g_assert_false (cave_area_is_empty (callouts.placard.box));
  return callouts.placard.box;
}

static void
test_a_sign_covers_neither_lava_nor_a_price (void)
{
  for (int is_shop = FALSE; is_shop <= TRUE; is_shop++)
    {
      CaveDungeon *dungeon =
        kit_sketch (is_shop ? ".......|.......|...$...|.......|.......|..S....|.......|......E"
                            : ".......|.......|.......|.......|.......|..S....|.......|......E",
                    NULL);
      g_auto (Stage) stage = { 0 };
      CaveArea placard;

      if (!is_shop)
        cave_grid_set (cave_dungeon_floor (dungeon, 1)->tiles, cave_cell (4, 4), CAVE_TILE_LAVA);

      placard = place_sign (&stage, dungeon, cave_cell (4, 5 + !is_shop));
      g_assert_false (
        cave_areas_meet (placard, cave_camera_box (stage.camera, (CaveArea){ 4, 4, 1, 1 })));
      g_assert_false (cave_box_covers_player (stage.camera, placard, stage.world));
    }
}

static void
test_the_reticle_is_at_the_pointer_or_along_the_aim (void)
{
  g_auto (Stage) stage = set_stage (sketch_field ());
  g_autofree Picture *bare = NULL;
  CaveVec pointer = { 600, 150 };
  CaveArea there = cave_area_grown (cave_cell_area (cave_cell_at (pointer)), 20), ahead;

  play (&stage, kit_fire (-1, 0), 1);
  bare = take_picture (&stage);
  ahead = box_round (&stage, cave_vec_add (stage.player->body.position, cave_vec (-3.6, 0)), 14);

  cave_scene_show_reticle (stage.scene, 0, CAVE_RETICLE_AT_POINTER, pointer);
  g_assert_cmpint (count_changes (&stage, bare, there, 0.3), >, 100);
  g_assert_cmpint (count_changes (&stage, bare, ahead, 0), ==, 0);

  cave_scene_show_reticle (stage.scene, 0, CAVE_RETICLE_AHEAD, pointer);
  g_assert_cmpint (count_changes (&stage, bare, there, 0), ==, 0);
  g_assert_cmpint (count_changes (&stage, bare, ahead, 0.3), >, 50);
}

/* The share of a 1080p picture. */
static double
measure_rock (const CaveRun *run)
{
  CaveCameraDirector director = cave_camera_director_new (run->world, run->world->players.at);
  CaveArea shown;
  int rock = 0;

  cave_camera_director_aim (&director, (CaveCamera){ 1920, 1080 },
                            run->world->players.at[0].body.position, 1);
  g_assert_true (
    cave_camera_sees (&director.target, run->world->players.at[0].body.position, -1.5));
  shown = cave_camera_visible (&director.target, 0);
  CAVE_FOREACH_CELL (cell, shown)
    rock += cave_grid_get (run->world->floor->tiles, cell) == CAVE_TILE_WALL;

  return (double) rock / (shown.width * shown.height);
}

static void
test_the_camera_frames_open_ground (void)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (CaveRun) run = NULL;

  /* The player stands against a mass of rock that fills half the floor. */
  for (int y = 0; y < 29; y++)
    g_string_append_printf (
      rows, "%s%s%s", y == 0 ? "E........................" : "#########################",
      y == 14 ? "S" : ".", y == 28 ? "........................" : "........................|");

  run = kit_start (kit_sketch (rows->str, NULL));
  g_assert_cmpfloat (measure_rock (run), <, 0.33);
}

static void
test_rooms_are_shown_as_large_as_they_fit (void)
{
  static const CaveArea rooms[] = { { 0, 0, 13, 9 }, { 0, 0, 17, 11 }, { 0, 0, 23, 14 } };
  CaveCamera camera = { 1920, 1080 };
  CaveRoomZooms zooms = cave_camera_choose_zooms (&camera, rooms, G_N_ELEMENTS (rooms), 1);

  for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
    {
      cave_camera_frame_room (&camera, rooms[i], cave_vec (1, 1), &zooms);
      g_assert_cmpint (camera.tile, ==, camera.height / (rooms[i].height + 2));
    }
}

/* Fires at a row of rats for 200 ticks, as a window would. Returns the frames that that takes. */
static int
count_frames_of_a_fight (CaveComfort comfort, guint64 *hash)
{
  g_auto (Stage) stage = set_stage (kit_sketch ("S.....c.c.c.E", NULL));
  CavePacer pacer = { 0 };
  int frames = 0;

  cave_scene_set_comfort (stage.scene, comfort);
  while (stage.run->tick < 200)
    {
      cave_pacer_begin_frame (&pacer, 1 + (gint64) frames++ * G_USEC_PER_SEC / 60);
      while (stage.run->tick < 200 && cave_pacer_take_tick (&pacer))
        {
          play (&stage, kit_fire (1, 0), 1);
          cave_pacer_stop_for (&pacer, cave_scene_take_stop (stage.scene));
        }
    }

  *hash = cave_run_hash (stage.run);
  return frames;
}

static void
test_a_kill_stops_the_clock_for_an_instant_and_changes_nothing (void)
{
  guint64 hash, calm_hash;
  int calm = count_frames_of_a_fight ((CaveComfort){ 1, 1, .reduced_motion = TRUE }, &calm_hash);
  int frames = count_frames_of_a_fight (CAVE_USUAL_COMFORT, &hash);

  g_assert_cmpint (calm, <=, 202);
  g_assert_cmpint (frames, >=, calm + 3);
  g_assert_cmpint (frames, <, calm + 25);
  g_assert_cmpuint (hash, ==, calm_hash);
  g_assert_cmpint (count_frames_of_a_fight ((CaveComfort){ 0, 1 }, &hash), ==, calm);
}

static void
test_a_hit_throws_an_enemy_back_unless_motion_is_reduced (void)
{
  for (int is_calm = FALSE; is_calm <= TRUE; is_calm++)
    {
      g_auto (Stage) stage = set_stage (sketch_field ());
      CaveEnemy *enemy = stage.world->enemies.at;
      g_autofree Picture *just_hit = NULL;

      cave_scene_set_comfort (stage.scene, (CaveComfort){ 1, 1, TRUE, .reduced_motion = is_calm });
      enemy->since_hurt = 0;
      just_hit = take_picture (&stage);
      /* Its pose is the same. */
      enemy->since_hurt = 2;
      g_assert_cmpint (
        count_changes (&stage, just_hit, box_round (&stage, enemy->position, 14), 0.2) > 0, ==,
        !is_calm);
    }
}

static void
test_a_kill_leaves_debris_that_stays (void)
{
  g_auto (Stage) stage = set_stage (sketch_field ());
  CaveVec place = cave_below (stage.player->body.position, 3);
  g_autofree Picture *littered = NULL;

  cave_effects_add (
    cave_scene_get_effects (stage.scene),
    &(CaveEvent){ CAVE_EVENT_ENEMY_DIED, place, .kind = stage.world->enemies.at[0].kind });
  for (int tick = 0; tick < 60 * CAVE_TICK_RATE; tick++)
    cave_scene_advance (stage.scene, CAVE_TICK_SECONDS);

  littered = take_picture (&stage);
  cave_effects_enter (cave_scene_get_effects (stage.scene), stage.world);
  g_assert_cmpint (count_changes (&stage, littered, box_round (&stage, place, 40), 0.04), >, 150);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_no_enemy_crumb_or_number_covers_the_player);
  KIT_ADD (test_a_ring_marks_a_player_whom_enemies_press);
  KIT_ADD (test_low_health_shows_on_the_player_and_round_the_edge);
  KIT_ADD (test_slicks_and_warnings_stop_at_a_wall);
  KIT_ADD (test_the_minimap_keeps_what_the_dark_hides);
  KIT_ADD (test_every_part_of_the_hud_gives_way_to_a_threat);
  KIT_ADD (test_the_lane_of_a_charge_is_a_threat);
  KIT_ADD (test_messages_keep_off_a_threat);
  KIT_ADD (test_a_sign_covers_neither_lava_nor_a_price);
  KIT_ADD (test_the_reticle_is_at_the_pointer_or_along_the_aim);
  KIT_ADD (test_the_camera_frames_open_ground);
  KIT_ADD (test_rooms_are_shown_as_large_as_they_fit);
  KIT_ADD (test_a_kill_stops_the_clock_for_an_instant_and_changes_nothing);
  KIT_ADD (test_a_hit_throws_an_enemy_back_unless_motion_is_reduced);
  KIT_ADD (test_a_kill_leaves_debris_that_stays);
  return g_test_run ();
}
