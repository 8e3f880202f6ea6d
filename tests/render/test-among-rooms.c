#include "dungeon/definitions/shipped.h"
#include "dungeon/definitions/titles.h"
#include "kit.h"
#include "raider.h"
#include "render/cameras/camera-director.h"
#include "render/hud/hud.h"
#include "render/hud/minimap.h"
#include "render/painter/creature-pose.h"
#include "render/scene.h"

static const CaveCamera picture = { 1280, 752 };

static const CaveArea rooms[] = { { 5, 5, 11, 9 }, { 5, 5, 19, 13 }, { 5, 5, 26, 16 } };

static CaveRoomZooms
choose_zooms (void)
{
  return cave_camera_choose_zooms (&picture, rooms, G_N_ELEMENTS (rooms), 1);
}

static CaveCamera
frame_room (CaveArea room, double x, double y)
{
  CaveCamera camera = picture;
  CaveRoomZooms zooms = choose_zooms ();

  cave_camera_frame_room (&camera, room, cave_vec (x, y), &zooms);
  return camera;
}

static void
test_the_camera_holds_still_and_zooms_to_fit (void)
{
  int last_tile = G_MAXINT;

  for (guint i = 0; i < G_N_ELEMENTS (rooms); i++)
    {
      CaveVec corner = { 5 + rooms[i].width, 5 + rooms[i].height };
      CaveCamera one = frame_room (rooms[i], 5, 5),
                 other = frame_room (rooms[i], corner.x, corner.y);

      g_assert_true (cave_cell_equal (one.origin, other.origin));
      g_assert_true (cave_camera_sees (&one, cave_vec (5, 5), -1) &&
                     cave_camera_sees (&one, corner, -1));
      g_assert_cmpint (one.tile, <, last_tile);
      last_tile = one.tile;
    }
}

static void
test_the_camera_follows_along_one_axis (void)
{
  CaveArea wide = { 0, 0, 28, 9 }, tall = { 0, 0, 9, 28 };
  CaveCamera here = picture, there = picture;
  CaveRoomZooms zooms = choose_zooms ();

  g_assert_cmpint (frame_room (wide, 1, 1).origin.x, >, frame_room (wide, 27, 8).origin.x);
  g_assert_cmpint (frame_room (wide, 1, 1).origin.y, ==, frame_room (wide, 27, 8).origin.y);
  g_assert_cmpint (frame_room (tall, 1, 1).origin.y, >, frame_room (tall, 8, 27).origin.y);
  g_assert_cmpint (frame_room (tall, 1, 1).origin.x, ==, frame_room (tall, 8, 27).origin.x);

  cave_camera_frame_passage (&here, (CaveArea){ 0, 0, 5, 2 }, cave_vec (1, 0.5), &zooms);
  cave_camera_frame_passage (&there, (CaveArea){ 0, 0, 5, 2 }, cave_vec (4, 1.5), &zooms);
  g_assert_cmpint (here.origin.x - there.origin.x, ==, 3L * here.tile);
  g_assert_cmpint (here.origin.y, ==, there.origin.y);
}

static void
test_the_camera_never_jumps_nor_loses_the_player (void)
{
  g_autoptr (CaveRun) run = kit_start (cave_dungeon_load ("vault", NULL, NULL));
  CaveCameraDirector director = cave_camera_director_new (run->world, run->world->players.at);
  gboolean has_zoomed = FALSE;

  cave_camera_director_aim (&director, picture, run->world->players.at[0].body.position, 1);

  while (cave_run_status (run) == CAVE_RUN_PLAYING)
    {
      CaveFraming before = director.shown;
      CaveVec gap;

      run->world->players.at[0].hero.health = 100;
      raider_play (run, 1, 1);
      cave_camera_director_advance (&director, CAVE_TICK_SECONDS);
      cave_camera_director_aim (&director, picture, run->world->players.at[0].body.position, 1);
      gap = cave_vec_scale (
        cave_vec_sub (run->world->players.at[0].body.position, director.shown.centre),
        director.shown.tile);
      g_assert_true (cave_vec_within (before.centre, director.shown.centre, 0.7));
      g_assert_cmpfloat (fabs (before.tile - director.shown.tile), <, 1.1);
      g_assert_true (fabs (gap.x) < picture.width / 2.0 && fabs (gap.y) < picture.height / 2.0);
      has_zoomed |= before.tile != director.shown.tile;
    }

  g_assert_true (has_zoomed);
}

static int
count_mapped (CaveMinimap *minimap, const CaveWorld *world)
{
  const guint32 *pixels = (const void *) cairo_image_surface_get_data (minimap->tiles);
  int count = 0;

  cave_minimap_fill_in (minimap, world);

  for (int i = 0; i < minimap->area.width * minimap->area.height; i++)
    count += pixels[i] != 0;

  return count;
}

static void
test_the_minimap_fills_in (void)
{
  g_autoptr (CaveRun) run = kit_start (cave_dungeon_load ("vault", NULL, NULL));
  CaveMinimap minimap = { 0 };

  cave_minimap_set_floor (&minimap, run->world->floor,
                          cave_grid_open_area (run->world->floor->tiles));
  g_assert_cmpint (count_mapped (&minimap, run->world), ==, 88);
  kit_hold (run, kit_move (1, 0), 80);
  g_assert_cmpint (count_mapped (&minimap, run->world), ==, 88 + 10);
  kit_hold (run, kit_move (1, 0), 60);
  g_assert_cmpint (count_mapped (&minimap, run->world), ==, 88 + 10 + 198);
  cave_minimap_clear (&minimap);
}

/* A missing file of art ends the program, so this also shows that each is there. */
static void
test_every_location_draws_from_start_to_finish (void)
{
  static const int floors[] = { 4, 5, 8, 9, 13, 15, 16 };
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("expedition", NULL, NULL);
  g_autoptr (CaveScene) scene = cave_scene_new ();
  const CaveCatalogue *built_in = cave_catalogue_of_rules ();

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      g_autoptr (CaveRun) run = cave_run_new (dungeon, 1, floors[i], NULL);

      cave_run_equip (run, 0, cave_map_key (built_in->characters->pdata[i % 3]),
                      cave_map_key (built_in->weapons->pdata[i % 4]));
      run->world->players.at[0].hero =
        (CaveHero){ run->outfits[0].character, run->outfits[0].weapon, .weapon_level = 3,
                    .health = 10000,           .max_health = 10000,    .damage_bonus = 3,
                    .speed_factor = 1,         .cooldown_factor = 1,   .trap_boots = TRUE };
      cave_scene_enter (scene, run->world, run->world->players.at, "");

      for (int tick = 0;
           tick < 2500 && run->floor == floors[i] && cave_run_status (run) == CAVE_RUN_PLAYING;
           tick++)
        {
          cave_scene_observe (scene);
          cave_scene_advance (scene, CAVE_TICK_SECONDS);

          if (tick % 19 == 0)
            {
              cairo_surface_t *drawn = cave_scene_draw (scene, &(CaveFrame){ 640, 500, 1, 1 });

              g_assert_cmpint (cairo_surface_status (drawn), ==, CAIRO_STATUS_SUCCESS);
              g_assert_cmpint (cairo_image_surface_get_width (drawn), ==, 640);
            }

          raider_play (run, 1, 1);
        }
    }
}

static void
test_all_that_is_built_in_has_a_title_and_a_look_of_its_own (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_new_room ();
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  const GPtrArray *maps[] = { catalogue->characters, catalogue->weapons, catalogue->items,
                              catalogue->enemy_kinds };

  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    for (guint j = 0; j < maps[i]->len; j++)
      g_assert_cmpstr (cave_definition_title (maps[i]->pdata[j]), !=,
                       cave_map_key (maps[i]->pdata[j]));

  for (guint i = 0; i < catalogue->enemy_kinds->len; i++)
    {
      const CaveEnemyKind *kind = catalogue->enemy_kinds->pdata[i];

      g_assert_cmpstr (cave_enemy_pose (kind, CAVE_MOTION_IDLE, 0, FALSE).sprite.name, ==,
                       kind->name);
      g_assert_cmpint (cave_art_find ("creatures", kind->name)->size > 2, ==,
                       cave_enemy_kind_is_boss (kind));
    }
}

static void
test_an_arena_counts_its_first_wave_before_the_first_tick (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_with_battle (kit_sketch ("S....c.2.3", KIT_X ("chaser", "")), 1, 10));

  g_assert_cmpint (cave_hud_count_enemies (run->world, run->world->players.at), ==, 1);
  kit_wait (run, 1);
  g_assert_nonnull (cave_player_battle (run->world, run->world->players.at));
  g_assert_cmpint (cave_hud_count_enemies (run->world, run->world->players.at), ==, 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_camera_holds_still_and_zooms_to_fit);
  KIT_ADD (test_the_camera_follows_along_one_axis);
  KIT_ADD (test_the_camera_never_jumps_nor_loses_the_player);
  KIT_ADD (test_the_minimap_fills_in);
  KIT_ADD (test_every_location_draws_from_start_to_finish);
  KIT_ADD (test_all_that_is_built_in_has_a_title_and_a_look_of_its_own);
  KIT_ADD (test_an_arena_counts_its_first_wave_before_the_first_tick);
  return g_test_run ();
}
