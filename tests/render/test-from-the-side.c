#include "climber.h"
#include "kit.h"
#include "render/cameras/camera-director.h"
#include "render/editor/floor-renderer.h"
#include "render/scene.h"
#include "render/world/world-renderer.h"

#define TILE 24

static guint32
pixel_at (cairo_surface_t *picture, int x, int y)
{
  cairo_surface_flush (picture);
  return ((guint32 *) (void *) (cairo_image_surface_get_data (picture) +
                                (gssize) y * cairo_image_surface_get_stride (picture)))[x] &
         0xffffff;
}

static void
test_the_near_layer_moves_at_half_the_speed (void)
{
  CaveBackdrop backdrop = { 0 };
  cairo_surface_t *pictures[2];
  int side, stride, compared = 0;
  cairo_surface_t *near;

  for (int i = 0; i < 2; i++)
    {
      pictures[i] = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 240);
      cave_backdrop_draw (&backdrop, cave_image_of (pictures[i]), cave_theme_art (CAVE_THEME_ABYSS),
                          &(CaveCamera){ 400, 240, TILE, { -80 * i, -40 * i } }, TRUE);
    }

  near = cave_sheet_get (backdrop.layers[1], &side);
  stride = cairo_image_surface_get_stride (near);

  /* Wherever that layer hides the other. */
  CAVE_FOREACH_CELL (cell, ((CaveArea){ 40, 20, side - 40, 200 }))
    if (((guint32 *) (void *) (cairo_image_surface_get_data (near) +
                               (gssize) cell.y * stride))[cell.x] >>
          24 ==
        0xff)
      {
        g_assert_cmphex (pixel_at (pictures[1], cell.x - 40, cell.y - 20), ==,
                         pixel_at (pictures[0], cell.x, cell.y));
        compared++;
      }

  g_assert_cmpint (compared, >, 1000);
  cairo_surface_destroy (pictures[0]);
  cairo_surface_destroy (pictures[1]);
  cave_backdrop_clear (&backdrop);
}

static guint32
draw_tile (CavePainter *painter, const CaveDungeon *dungeon, int x, int y)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  cave_draw_floor (painter, &(CaveCamera){ 12 * TILE, 6 * TILE, TILE },
                   cave_dungeon_floor (dungeon, 1), catalogue);
  return pixel_at (painter->picture, x * TILE + TILE / 2, y * TILE + TILE * 2 / 3);
}

static void
test_a_tint_colours_its_platform_and_not_the_air (void)
{
  g_autoptr (CaveDungeon) dungeon =
    kit_side_sketch ("..........|.#######..|..........|S.........", NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  g_autoptr (CavePainter) painter = cave_painter_new ();

  for (floor->theme = 0; floor->theme < CAVE_N_THEMES; floor->theme++)
    {
      guint32 air = draw_tile (painter, dungeon, 9, 2),
              outside = draw_tile (painter, dungeon, 3, 2), inside;
      CaveObject *tint = cave_floor_add (floor, CAVE_OBJECT_TINT, cave_cell (6, 1));

      tint->width = 5;
      tint->height = 3;
      tint->colour = 0x00ff00;
      inside = draw_tile (painter, dungeon, 7, 2);
      g_assert_cmpuint (inside >> 8 & 0xff, >, 2 * MAX (inside >> 16, inside & 0xff));
      g_assert_cmphex (draw_tile (painter, dungeon, 9, 2), ==, air);
      g_assert_cmphex (draw_tile (painter, dungeon, 3, 2), ==, outside);
      g_ptr_array_remove (floor->objects, tint);
    }
}

typedef struct
{
  CaveCameraDirector director;
  int floor, ticks_ahead, ticks_running;
} Watch;

static void
watch_camera (const CaveRun *run, gpointer data)
{
  Watch *watch = data;
  const CaveBody *player = &run->world->players.at[0].body;
  gboolean is_new = run->floor != watch->floor;
  CaveVec before = watch->director.shown.centre;

  if (is_new)
    watch->director = cave_camera_director_new (run->world, run->world->players.at);

  watch->floor = run->floor;
  cave_camera_director_advance (&watch->director, CAVE_TICK_SECONDS);
  cave_camera_director_aim (&watch->director, (CaveCamera){ 800, 552 }, player->position, 1);

  if (is_new || run->world->players.at[0].hero.revivals > 0 ||
      run->world->players.at[0].hero.health == 0)
    return;

  g_assert_true (cave_vec_within (before, watch->director.shown.centre, 0.6));
  g_assert_true (cave_camera_sees (&watch->director.target, player->position, -1));
  watch->ticks_running += player->velocity.x > 5;
  watch->ticks_ahead +=
    player->velocity.x > 5 && watch->director.shown.centre.x > player->position.x + 1;
}

static void
test_the_camera_looks_ahead_and_never_jumps_nor_loses_the_player (void)
{
  g_autoptr (CaveRun) run = kit_start (cave_dungeon_load ("abyss", NULL, NULL));
  Watch watch = { 0 };

  run->world->players.at[0].hero.health = run->world->players.at[0].hero.max_health = 10000;

  while (run->floor < 5)
    g_assert_true (climber_leave_floor (run, watch_camera, &watch));

  g_assert_cmpint (watch.ticks_running, >, 2000);
  g_assert_cmpint (watch.ticks_ahead, >, watch.ticks_running * 2 / 3);
}

static guint64
hash_player (CavePainter *painter, const CaveRun *run)
{
  CaveCamera camera = { 3 * TILE, 3 * TILE, TILE };
  guint64 hash = 0;

  cave_camera_look_at (&camera, run->world->players.at[0].body.position);
  cave_draw_world (painter, &camera, &(CaveInterpolatedWorld){ run->world, .blend = 1 });

  CAVE_FOREACH_CELL (cell, ((CaveArea){ 0, 0, 3 * TILE, 3 * TILE }))
    hash = hash * 31 + pixel_at (painter->picture, cell.x, cell.y);

  return hash;
}

static void
test_every_pose_has_its_own_picture_each_way (void)
{
  static const CaveBody poses[] = {
    { .stance = { .is_grounded = TRUE } },
    { .stance = { .is_grounded = TRUE }, .previous.x = 0.1 },
    { .stance = { .is_grounded = TRUE, .is_crouching = TRUE } },
    { .velocity.y = -15 },
    { .velocity.y = 15 },
    { .velocity.y = 3, .stance = { .is_clinging = TRUE } },
    { .dashed = TRUE },
  };
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  const GPtrArray *characters = cave_catalogue_built_in ()->characters;

  for (guint who = 0; who < characters->len; who++)
    for (guint i = 0; i < 2 * G_N_ELEMENTS (poses); i++)
      {
        g_autoptr (CaveRun) run = kit_start_as (kit_side_sketch (".....|..S..|.....", NULL),
                                                cave_map_key (characters->pdata[who]), NULL);
        CaveBody *player = &run->world->players.at[0].body;
        guint64 hash;

        player->stance = poses[i / 2].stance;
        player->velocity = poses[i / 2].velocity;
        player->dashed = poses[i / 2].dashed;
        player->previous.x += poses[i / 2].previous.x;
        player->stance.faces_left = (gboolean) (i % 2);
        player->stance.wall = i % 2 ? 1 : -1;
        hash = hash_player (painter, run);
        g_assert_true (g_hash_table_add (seen, g_memdup2 (&hash, sizeof hash)));
      }
}

static void
test_a_death_shakes_the_picture_and_everything_draws (void)
{
  CaveDungeon *dungeon = kit_dig_pit (
    kit_side_sketch ("^..--..>...~~..^|.SF.V.CB$RD.x.TE|#######**###!!.#", KIT_X ("stalker", "")));
  g_autoptr (CaveRun) run = kit_start (dungeon);
  g_autoptr (CaveScene) scene = cave_scene_new ();
  CaveCommand command = kit_press (1, 0, CAVE_BUTTON_FIRE);
  gboolean has_shaken = FALSE;

  cave_scene_enter (scene, run->world, run->world->players.at, "Floor");

  for (int tick = 0; tick < 400; tick++)
    {
      cave_run_step (run, &command);
      cave_scene_observe (scene);
      cave_scene_advance (scene, CAVE_TICK_SECONDS);
      has_shaken |= run->world->players.at[0].hero.health == 0 &&
                    !cave_vec_is_zero (cave_effects_shake (cave_scene_get_effects (scene)));

      if (tick % 10 == 0)
        g_assert_cmpint (
          cairo_surface_status (cave_scene_draw (scene, &(CaveFrame){ 640, 360, 1, 1 })), ==,
          CAIRO_STATUS_SUCCESS);
    }

  g_assert_true (has_shaken);
  g_assert_cmpint (run->world->players.at[0].hero.revivals, >, 0);
}

static void
test_only_the_names_of_keys_are_filled_in (void)
{
  g_auto (CaveKeyNames) keys = {
    { [CAVE_KEY_LEFT] = g_strdup ("Q"), [CAVE_KEY_JUMP] = g_strdup ("Espace") }
  };
  g_autofree char *text = cave_key_names_fill_in (&keys, "{left}, {jump}{jump} %s <b> {leap} {");

  g_assert_cmpstr (text, ==, "Q, EspaceEspace %s <b> {leap} {");
}

/* Of four tiles round the platform, between two ticks. */
static guint64
hash_platform (CavePainter *painter, const CaveRun *run, double blend)
{
  CaveCamera camera = { 4 * TILE, 2 * TILE, TILE };
  guint64 hash = 0;

  cave_camera_look_at (&camera, cave_vec (30, 2.5));
  cave_draw_world (painter, &camera, &(CaveInterpolatedWorld){ run->world, .blend = blend });

  CAVE_FOREACH_CELL (cell, ((CaveArea){ 0, 0, camera.width, camera.height }))
    hash = hash * 31 + pixel_at (painter->picture, cell.x, cell.y);

  return hash;
}

static void
test_a_platform_is_drawn_between_ticks_and_far_from_home (void)
{
  CaveDungeon *dungeon = kit_side_sketch ("........................................|"
                                          "........................................|"
                                          "S.......................................",
                                          NULL);
  CaveObject *mover =
    cave_floor_add (cave_dungeon_floor (dungeon, 1), CAVE_OBJECT_MOVER, cave_cell (5, 2));
  g_autoptr (CavePainter) painter = cave_painter_new ();
  g_autoptr (CaveRun) run = NULL;
  guint64 before;

  mover->route = cave_route_new (&(CaveCell){ 38, 2 }, 1);
  mover->speed = 12;
  run = kit_start (dungeon);
  kit_wait (run, 122);
  before = hash_platform (painter, run, 1);

  kit_wait (run, 1);
  g_assert_cmphex (hash_platform (painter, run, 0), ==, before);
  g_assert_cmphex (hash_platform (painter, run, 0.5), !=, before);
  g_assert_cmphex (hash_platform (painter, run, 0.5), !=, hash_platform (painter, run, 1));
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_near_layer_moves_at_half_the_speed);
  KIT_ADD (test_a_tint_colours_its_platform_and_not_the_air);
  KIT_ADD (test_the_camera_looks_ahead_and_never_jumps_nor_loses_the_player);
  KIT_ADD (test_every_pose_has_its_own_picture_each_way);
  KIT_ADD (test_a_death_shakes_the_picture_and_everything_draws);
  KIT_ADD (test_only_the_names_of_keys_are_filled_in);
  KIT_ADD (test_a_platform_is_drawn_between_ticks_and_far_from_home);
  return g_test_run ();
}
