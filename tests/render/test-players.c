/* Scenes of a world with two players. */
#include "kit.h"
#include "render/painter/badge.h"
#include "render/scene.h"
#include "render/world/world-renderer.h"
#include "sim/pair.h"

#define WIDTH 640
#define HEIGHT 400

static const CaveFrame frame = { WIDTH, HEIGHT, 1, 1 };

/* Takes the dungeon. The second player has walked right for that many ticks. */
static CaveRun *
start_apart (CaveDungeon *dungeon, int ticks)
{
  CaveRun *run = kit_start (dungeon);

  cave_run_equip (run, 1, NULL, NULL);
  for (int tick = 0; tick < ticks; tick++)
    cave_run_step (run, (CaveCommand[]){ kit_move (0, 0), kit_move (1, 0) });

  return run;
}

static guint32 *
draw (CaveScene *scene, const CaveWorld *world)
{
  cairo_surface_t *picture;

  cave_scene_enter (scene, world, world->players.at, "");
  picture = cave_scene_draw (scene, &frame);
  cairo_surface_flush (picture);
  return g_memdup2 (cairo_image_surface_get_data (picture), sizeof (guint32) * WIDTH * HEIGHT);
}

/* Of the pixels that show the floor between those distances from a point. */
static int
count_changes (CaveScene *scene, const guint32 *before, const guint32 *after, CaveVec point,
               double from, double to)
{
  int count = 0;
  CaveVec shown;

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      count += before[y * WIDTH + x] != after[y * WIDTH + x] &&
               cave_scene_locate (scene, cave_vec (x, y), &shown) &&
               cave_vec_within (shown, point, to) && !cave_vec_within (shown, point, from);

  return count;
}

static void
assert_partner_is_drawn (CaveDungeon *dungeon)
{
  g_autoptr (CaveRun) run = start_apart (dungeon, 45);
  g_autoptr (CaveScene) scene = cave_scene_new ();
  CavePlayer *partner = &run->world->players.at[1];
  g_autofree guint32 *before = draw (scene, run->world);
  g_autofree guint32 *changed = NULL;

  /* Another character casts the same light, so only the body differs. */
  partner->character = cave_map_find (run->catalogue->characters, g_intern_string ("wader"));
  changed = draw (scene, run->world);
  g_assert_cmpint (count_changes (scene, before, changed, partner->body.position, 0, 1), >, 100);
  g_assert_cmpint (count_changes (scene, before, changed, partner->body.position, 1.5, 99), ==, 0);
}

static void
test_the_partner_is_drawn_in_both_views (void)
{
  const char *rows = "...........|...........|S.........E";

  assert_partner_is_drawn (kit_sketch (rows, NULL));
  assert_partner_is_drawn (kit_side_sketch (rows, NULL));
}

static guint32
draw_ground_by (CavePainter *painter, const CaveWorld *world, CaveVec point)
{
  CaveCamera camera = { 64, 64, 32 };

  cave_camera_look_at (&camera, cave_vec (point.x + 2, point.y));
  cave_draw_world (painter, &camera, &(CaveInterpolatedWorld){ world, NULL, 1 });
  cairo_surface_flush (painter->picture);
  return cave_image_of (painter->picture).pixels[32 * 64 + 32] >> 8 & 0xff;
}

static void
test_the_partner_has_a_lamp (void)
{
  g_autoptr (CaveRun) run = start_apart (kit_sketch ("S..................E", NULL), 100);
  g_autoptr (CavePainter) painter = cave_painter_new ();
  CaveVec place = run->world->players.at[1].body.position;
  guint32 green = draw_ground_by (painter, run->world, place);

  run->world->players.count = 1;
  g_assert_cmpuint (draw_ground_by (painter, run->world, place), <, green);
}

#define FIELD_WIDTH 90
#define FIELD_HEIGHT 50

typedef enum
{
  IN_A_CAVE,
  AMONG_ROOMS,
  FROM_THE_SIDE,
  N_SETTINGS
} Setting;

/* The rules do not run, so the players stay where they are put. */
typedef struct
{
  CaveRun *run;
  CaveScene *scene;
  CaveFrame frame;
  CavePlayer *first, *second;
} Stage;

static void
clear_stage (Stage *self)
{
  cave_scene_free (self->scene);
  cave_run_free (self->run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, clear_stage)

static void
put (CavePlayer *player, double x, double y)
{
  player->body.position = player->body.previous = cave_vec (x, y);
}

static Stage
set_stage (Setting setting)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autofree char *row = g_strnfill (FIELD_WIDTH - 2, '.');
  Stage self = { .scene = cave_scene_new (), .frame = { 800, 600, 1, 1 } };
  CaveDungeon *dungeon;

  for (int y = 1; y < FIELD_HEIGHT; y++)
    g_string_append_printf (rows, ".%s.|", row);
  g_string_append_printf (rows, "S%sE", row);

  dungeon = (setting == FROM_THE_SIDE ? kit_side_sketch : kit_sketch) (rows->str, NULL);
  self.run = start_apart (setting == AMONG_ROOMS ? kit_with_battle (dungeon, 20, 40) : dungeon, 0);
  self.first = &self.run->world->players.at[0];
  self.second = &self.run->world->players.at[1];
  put (self.first, 30, 20);
  put (self.second, 34, 20);
  cave_scene_enter (self.scene, self.run->world, self.first,
                    "A Floor with a Title That Goes On and On");
  return self;
}

static CaveImage
show (const Stage *self, double seconds)
{
  cairo_surface_t *picture;

  cave_scene_advance (self->scene, seconds);
  picture = cave_scene_draw (self->scene, &self->frame);
  cairo_surface_flush (picture);
  return cave_image_of (picture);
}

/* The first picture begins a zoom, and the second is after it. */
static CaveImage
settle (const Stage *self)
{
  show (self, 0.9);
  return show (self, 2);
}

static CaveVec
locate (const Stage *self, double x, double y)
{
  CaveVec point;

  g_assert_true (cave_scene_locate (self->scene, cave_vec (x, y), &point));
  return point;
}

static double
measure_tile (const Stage *self)
{
  return 100 / (locate (self, 100, 0).x - locate (self, 0, 0).x);
}

static CaveVec
find_pixel (const Stage *self, CaveVec point)
{
  return cave_vec_scale (cave_vec_sub (point, locate (self, 0, 0)), measure_tile (self));
}

static gboolean
is_in_the_clear (const Stage *self, const CavePlayer *player)
{
  const CaveHud *hud = cave_scene_get_hud (self->scene);
  CaveArea body =
    cave_area_grown (cave_cell_area (cave_cell_at (find_pixel (self, player->body.position))),
                     (int) (measure_tile (self) / 2));
  int foot = MIN (hud->minimap_box.y, MIN (hud->player_boxes[0].y, hud->player_boxes[1].y));

  return body.x >= 0 && body.x + body.width <= self->frame.width &&
         body.y >= hud->title_box.y + hud->title_box.height && body.y + body.height <= foot;
}

static int
count_colour (CaveImage image, CaveArea box, int player)
{
  int count = 0;

  box = cave_area_overlap (box, image.area);
  CAVE_FOREACH_CELL (cell, box)
    count +=
      (image.pixels[cell.y * image.stride + cell.x] & 0xffffff) == cave_player_colour (player);

  return count;
}

/* Of the colour of `owner`, round a point of the floor. */
static int
count_near (const Stage *self, CaveImage image, CaveVec point, double reach, int owner)
{
  return count_colour (image,
                       cave_area_grown (cave_cell_area (cave_cell_at (find_pixel (self, point))),
                                        (int) (reach * measure_tile (self))),
                       owner);
}

static void
test_both_are_framed_at_the_full_span_in_each_view (void)
{
  for (Setting setting = 0; setting < N_SETTINGS; setting++)
    {
      g_auto (Stage) stage = set_stage (setting);
      CaveVec span = cave_pair_span (stage.run->world);
      CaveImage image;
      double close;

      show (&stage, 0);
      close = measure_tile (&stage);
      put (stage.second, 30 + span.x, 20 + span.y);
      image = settle (&stage);
      g_assert_cmpfloat (measure_tile (&stage), <, close);

      /* Each is drawn where the mouse would find them, in their own colour alone. */
      CAVE_FOREACH_PLAYER (player, stage.run->world)
        {
          g_assert_true (is_in_the_clear (&stage, player));
          g_assert_cmpint (count_near (&stage, image, player->body.position, 1.5, player->index), >,
                           5);
          g_assert_cmpint (
            count_near (&stage, image, player->body.position, 1.5, 1 - player->index), ==, 0);
        }
    }
}

static void
test_the_camera_keeps_up_and_does_not_pump (void)
{
  g_auto (Stage) stage = set_stage (IN_A_CAVE);
  double last = G_MAXDOUBLE;

  /* They part at 12 tiles a second, with a step back after every two. */
  for (int step = 0; step < 36; step++)
    {
      put (stage.second, 34, 20 + 0.4 * step + (step % 3 == 2 ? -0.8 : 0));
      show (&stage, 1 / 30.0);
      g_assert_true (is_in_the_clear (&stage, stage.first));
      g_assert_true (is_in_the_clear (&stage, stage.second));
      g_assert_cmpfloat (measure_tile (&stage), <=, last + 1e-6);
      last = measure_tile (&stage);
    }

  put (stage.second, 34, 20);
  show (&stage, 0.6);
  last = measure_tile (&stage);
  show (&stage, 0.3);
  g_assert_cmpfloat_with_epsilon (measure_tile (&stage), last, 1e-6);
  settle (&stage);
  g_assert_cmpfloat (measure_tile (&stage), >, last + 1);
}

static void
test_past_the_widest_it_keeps_to_the_leader_and_points_to_the_other (void)
{
  g_auto (Stage) stage = set_stage (IN_A_CAVE);
  const CaveArea left = { 0, 100, 80, 350 }, right = { 720, 100, 80, 350 };

  put (stage.second, 80, 24);
  g_assert_cmpint (count_colour (settle (&stage), right, 1), >, 100);
  g_assert_true (is_in_the_clear (&stage, stage.first));

  stage.second->pair.lead = 5;
  g_assert_cmpint (count_colour (settle (&stage), left, 0), >, 100);
  g_assert_true (is_in_the_clear (&stage, stage.second));
}

static void
test_a_player_may_go_and_come_between_two_pictures (void)
{
  for (Setting setting = 0; setting < N_SETTINGS; setting++)
    {
      g_auto (Stage) stage = set_stage (setting);
      CaveImage image;
      CaveVec before;

      put (stage.second, 50, 30);
      show (&stage, 0);
      for (int count = 1; count <= 2; count++)
        {
          before = locate (&stage, 400, 300);
          stage.run->world->players.count = count;
          show (&stage, 0);
          g_assert_true (cave_vec_within (locate (&stage, 400, 300), before, 0.01));
          image = settle (&stage);
          g_assert_cmpint (count_colour (image, image.area, 1) > 0, ==, count == 2);
        }

      g_assert_true (is_in_the_clear (&stage, stage.second));
    }
}

static void
give_everything (const Stage *stage, CavePlayer *player)
{
  const CaveItem *item = cave_catalogue_item_for (stage->run->catalogue, CAVE_EFFECT_DAMAGE);
  CaveKeyNames keys = { 0 };

  keys.of[CAVE_KEY_SWAP] = g_strdup ("Space");
  keys.of[CAVE_KEY_ABILITY] = g_strdup ("Shift");
  cave_scene_name_keys (stage->scene, player->index, keys);
  player->spare_weapon = player->weapon;
  player->hero.build.items.count = G_N_ELEMENTS (player->hero.build.items.at);
  for (int i = 0; i < player->hero.build.items.count; i++)
    {
      player->holdings.items[i] = item;
      player->hero.build.items.at[i].count = 1;
    }
}

static void
test_two_full_huds_fit_a_small_window (void)
{
  g_auto (Stage) stage = set_stage (IN_A_CAVE);
  const CaveHud *hud = cave_scene_get_hud (stage.scene);
  CaveComfort comfort = cave_scene_get_painter (stage.scene)->comfort;

  give_everything (&stage, stage.first);
  give_everything (&stage, stage.second);
  put (stage.second, 58, 37);

  for (int size = 1; size <= 2; size++)
    {
      const CaveArea *boxes[] = { &hud->player_boxes[0], &hud->player_boxes[1], &hud->minimap_box,
                                  &hud->title_box };
      CaveImage image;

      comfort.hud_size = size;
      cave_scene_set_comfort (stage.scene, comfort);
      image = settle (&stage);

      for (guint i = 0; i < G_N_ELEMENTS (boxes); i++)
        {
          g_assert_true (cave_area_contains (image.area, cave_area_corner (*boxes[i])));
          g_assert_cmpint (boxes[i]->x + boxes[i]->width, <=, 800);
          for (guint j = 0; j < i; j++)
            g_assert_false (cave_areas_meet (*boxes[i], *boxes[j]));
        }

      CAVE_FOREACH_PLAYER (player, stage.run->world)
        {
          g_assert_true (is_in_the_clear (&stage, player));
          g_assert_cmpint (count_colour (image, *boxes[player->index], player->index), >, 50);
          g_assert_cmpint (count_colour (image, hud->minimap_box, player->index), >, 5);
        }
    }
}

static void
test_a_ring_fills_round_one_who_is_helped_up (void)
{
  for (Setting setting = 0; setting < N_SETTINGS; setting += FROM_THE_SIDE)
    {
      g_auto (Stage) stage = set_stage (setting);
      CaveVec right = { 35, 20 }, left = { 33, 20 };
      CaveImage image;

      stage.second->hero.health = 0;
      g_assert_cmpint (count_near (&stage, show (&stage, 0.9), right, 0.1, 1), ==, 0);
      stage.second->pair.helped_for = cave_time (CAVE_HELPING_SECONDS / 2.0);
      image = show (&stage, 1);
      g_assert_cmpint (count_near (&stage, image, right, 0.1, 1), >, 10);
      g_assert_cmpint (count_near (&stage, image, left, 0.1, 1), ==, 0);
    }
}

static void
test_one_who_floats_is_drawn_on_the_way (void)
{
  g_auto (Stage) stage = set_stage (IN_A_CAVE);
  CaveImage image;

  stage.first->hero.health = 10;
  stage.second->pair.float_from = cave_vec (42, 20);
  stage.second->pair.float_left = cave_time (CAVE_FLOAT_SECONDS / 2);
  image = show (&stage, 1);
  g_assert_cmpint (count_near (&stage, image, cave_vec (38, 19), 2, 1), >, 20);
  g_assert_cmpint (count_near (&stage, image, stage.second->body.position, 1.5, 1), ==, 0);
}

static void
test_calling_is_taught_for_a_while_to_the_one_behind (void)
{
  g_auto (Stage) stage = set_stage (IN_A_CAVE);
  CaveKeyNames keys = { .of[CAVE_KEY_USE] = g_strdup ("E") };
  CaveVec above = { 48, 11.8 }; /* The box round this ends over their badge. */

  cave_scene_name_keys (stage.scene, 1, keys);
  put (stage.second, 50, 20);
  g_assert_cmpint (count_near (&stage, show (&stage, 0), above, 6, 1), ==, 0);
  g_assert_cmpint (count_near (&stage, show (&stage, 2), above, 6, 1), >, 10);
  g_assert_cmpint (count_near (&stage, show (&stage, 9), above, 6, 1), ==, 0);
}

static void
test_messages_say_whom_they_concern (void)
{
  g_auto (Stage) stage = set_stage (IN_A_CAVE);
  CaveMessages messages = { 0 };
  CaveEvent fall = { CAVE_EVENT_PLAYER_DIED, .harm = &cave_harm_shot, .player = stage.second };

  stage.second->hero.health = 0;
  cave_messages_tell_pair (&messages, stage.run->world, &fall);
  cave_messages_tell_pair (
    &messages, stage.run->world,
    &(CaveEvent){ CAVE_EVENT_PLAYER_HURT, .harm = &cave_harm_shot, .player = stage.first });
  g_assert_cmpint (messages.count, ==, 2);
  g_assert_cmpint (messages.lines[0].about, ==, 1);
  g_assert_cmpint (messages.lines[1].about, ==, 2);
  g_assert_cmpstr (messages.lines[1].text, ==, "Player 2 is down");
  cave_messages_clear (&messages);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_the_partner_is_drawn_in_both_views);
  KIT_ADD (test_the_partner_has_a_lamp);
  KIT_ADD (test_both_are_framed_at_the_full_span_in_each_view);
  KIT_ADD (test_the_camera_keeps_up_and_does_not_pump);
  KIT_ADD (test_past_the_widest_it_keeps_to_the_leader_and_points_to_the_other);
  KIT_ADD (test_a_player_may_go_and_come_between_two_pictures);
  KIT_ADD (test_two_full_huds_fit_a_small_window);
  KIT_ADD (test_a_ring_fills_round_one_who_is_helped_up);
  KIT_ADD (test_one_who_floats_is_drawn_on_the_way);
  KIT_ADD (test_calling_is_taught_for_a_while_to_the_one_behind);
  KIT_ADD (test_messages_say_whom_they_concern);
  return g_test_run ();
}
