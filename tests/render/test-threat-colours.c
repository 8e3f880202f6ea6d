/* What hurts is told from all else, as it is really drawn, with each kind of colour blindness. */
#include "kit.h"
#include "render/art/palette.h"
#include "render/painter/badge.h"
#include "render/world/world-renderer.h"

/* Nearly the smallest at which the game is played. */
#define TILE 32
#define SIDE (3 * TILE)
#define FIELD "S......|.......|.......|.......|......E"
/* A thing is judged by the mean colours of rings round its middle, as if it were only glimpsed. */
#define RINGS 4
#define RING_WIDTH 2.0
/* Distances in CIELAB, where 2 can just be seen. */
#define PLAINLY 20
#define STARKLY 40

static const CaveVec place = { 4.5, 3.5 };

/* In linear RGB: full vision, and then protanopia, deuteranopia and tritanopia as Machado, Oliveira
 * and Fernandes (2009) model them. */
#define VISIONS 4
static const double visions[VISIONS][3][3] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.152, 1.053, -0.205 }, { 0.115, 0.786, 0.099 }, { -0.004, -0.048, 1.052 } },
  { { 0.367, 0.861, -0.228 }, { 0.280, 0.673, 0.047 }, { -0.012, 0.043, 0.969 } },
  { { 1.256, -0.077, -0.179 }, { -0.078, 0.931, 0.148 }, { 0.005, 0.691, 0.304 } },
};

typedef struct
{
  double lightness, a, b;
} Lab;

typedef struct
{
  const char *name;
  Lab rings[VISIONS][RINGS];
} Glimpse;

typedef struct
{
  CaveRun *run;
  CaveWorld *world;
  CavePainter *painter;
} Stage;

static void
clear_stage (Stage *self)
{
  cave_painter_free (self->painter);
  cave_run_free (self->run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, clear_stage)

static Stage
set_stage (CaveTheme theme)
{
  CaveDungeon *dungeon = kit_sketch (FIELD, NULL);
  CaveRun *run;

  cave_dungeon_floor (dungeon, 1)->theme = theme;
  run = kit_start (dungeon);
  return (Stage){ run, run->world, cave_painter_new () };
}

static double
mix (const double weights[3], const double parts[3])
{
  return CLAMP (weights[0] * parts[0] + weights[1] * parts[1] + weights[2] * parts[2], 0, 1);
}

static Lab
see (CaveColour colour, int vision)
{
  static const double to_xyz[3][3] = { { 0.434, 0.376, 0.190 },
                                       { 0.213, 0.715, 0.072 },
                                       { 0.018, 0.109, 0.873 } };
  double light[3], seen[3], xyz[3];

  for (int i = 0; i < 3; i++)
    {
      double part = cave_colour_part (colour, i);

      light[i] = part <= 0.04045 ? part / 12.92 : pow ((part + 0.055) / 1.055, 2.4);
    }

  for (int i = 0; i < 3; i++)
    seen[i] = mix (visions[vision][i], light);

  for (int i = 0; i < 3; i++)
    {
      double part = mix (to_xyz[i], seen);

      xyz[i] = part > 0.008856 ? cbrt (part) : 7.787 * part + 16.0 / 116;
    }

  return (Lab){ 116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2]) };
}

static double
distance (Lab one, Lab other)
{
  return hypot (one.lightness - other.lightness, hypot (one.a - other.a, one.b - other.b));
}

/* It then clears the floor. */
static CaveImage
draw (const Stage *stage, CaveVec middle)
{
  CaveCamera camera = { SIDE, SIDE, TILE };
  CaveWorld *world = stage->world;

  cave_camera_look_at (&camera, middle);
  cave_draw_world (stage->painter, &camera, &(CaveInterpolatedWorld){ world, NULL, 1 });
  cairo_surface_flush (stage->painter->picture);
  world->projectiles.count = world->pickups.count = world->perils.count = 0;
  return cave_image_of (stage->painter->picture);
}

static Glimpse
glimpse (const Stage *stage, const char *name, CaveVec middle)
{
  CaveImage image = draw (stage, middle);
  Glimpse self = { name };
  int counts[RINGS] = { 0 };

  CAVE_FOREACH_CELL (at, image.area)
    {
      int ring = (int) (hypot (at.x + 0.5 - SIDE / 2.0, at.y + 0.5 - SIDE / 2.0) / RING_WIDTH);

      for (int vision = 0; vision < VISIONS && ring < RINGS; vision++)
        {
          Lab pixel = see (image.pixels[at.y * image.stride + at.x], vision);
          Lab *mean = &self.rings[vision][ring];

          counts[ring] += vision == 0;
          mean->lightness += (pixel.lightness - mean->lightness) / counts[ring];
          mean->a += (pixel.a - mean->a) / counts[ring];
          mean->b += (pixel.b - mean->b) / counts[ring];
        }
    }

  return self;
}

static Glimpse
glimpse_shot (const Stage *stage, CaveShotLook look, gboolean is_hostile)
{
  stage->world->projectiles.at[stage->world->projectiles.count++] =
    (CaveProjectile){ place, place, { 1, 0 }, .radius = 0.13, .look = look, .hostile = is_hostile };
  return glimpse (stage, cave_shot_looks[look], place);
}

static Glimpse
glimpse_pickup (const Stage *stage, const CaveItem *item)
{
  stage->world->pickups.at[stage->world->pickups.count++] =
    (CavePickup){ .position = place, .previous = place, .item = item };
  return glimpse (stage, item->look, cave_below (place, -0.08));
}

static void
add_peril (const Stage *stage, CavePerilType type, CaveShotLook look, double radius)
{
  stage->world->perils.at[stage->world->perils.count++] =
    (CavePeril){ type,
                 place,
                 place,
                 radius,
                 .left = cave_time (type == CAVE_PERIL_SLICK ? 5 : 10),
                 .whole = cave_time (10),
                 .look = look };
}

/* In the ring that differs most, to the eyes that see least. */
static void
assert_apart (const Glimpse *one, const Glimpse *other, double least)
{
  for (int vision = 0; vision < VISIONS; vision++)
    {
      double most = 0;

      for (int ring = 0; ring < RINGS; ring++)
        most = MAX (most, distance (one->rings[vision][ring], other->rings[vision][ring]));

      if (most < least)
        g_test_fail_printf ("%s and %s are %.0f apart in vision %d", one->name, other->name, most,
                            vision);
    }
}

/* A GArray of Glimpse. A designer may give an enemy or a trap any look. */
static GArray *
list_threats (const Stage *stage)
{
  static const CaveShotLook bombs[] = { CAVE_SHOT_FIREBALL, CAVE_SHOT_SPORE, CAVE_SHOT_SHARD };
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Glimpse));
  Glimpse one;

  for (CaveShotLook look = 0; look < CAVE_N_SHOT_LOOKS; look++)
    {
      one = glimpse_shot (stage, look, TRUE);
      g_array_append_val (all, one);
    }

  for (guint i = 0; i <= G_N_ELEMENTS (bombs); i++)
    {
      if (i < G_N_ELEMENTS (bombs))
        add_peril (stage, CAVE_PERIL_BOMB, bombs[i], 1.2);
      else
        add_peril (stage, CAVE_PERIL_KEG, 0, 1.2);

      one = glimpse (stage, "a bomb", place);
      g_array_append_val (all, one);
    }

  return all;
}

static void
assert_unlike_threats (const GArray *threats, Glimpse other)
{
  for (guint i = 0; i < threats->len; i++)
    assert_apart (&g_array_index (threats, Glimpse, i), &other, PLAINLY);
}

static void
test_no_threat_is_like_a_pickup_a_players_shot_or_the_ground (void)
{
  const GPtrArray *items = cave_catalogue_built_in ()->items;

  for (CaveTheme theme = 0; theme < CAVE_N_THEMES; theme++)
    {
      g_auto (Stage) stage = set_stage (theme);
      g_autoptr (GArray) threats = list_threats (&stage);

      assert_unlike_threats (threats, glimpse (&stage, cave_theme_names[theme], place));
      for (CaveShotLook look = 0; look < CAVE_N_SHOT_LOOKS; look++)
        assert_unlike_threats (threats, glimpse_shot (&stage, look, FALSE));
      for (guint i = 0; i < items->len; i++)
        assert_unlike_threats (threats, glimpse_pickup (&stage, items->pdata[i]));
    }
}

static void
test_all_threats_are_red_round_a_light_line_round_a_dark_heart (void)
{
  g_auto (Stage) stage = set_stage (CAVE_THEME_CAVE);
  g_autoptr (GArray) threats = list_threats (&stage);

  for (guint i = 0; i < threats->len; i++)
    for (int vision = 0; vision < VISIONS; vision++)
      {
        const Glimpse *threat = &g_array_index (threats, Glimpse, i);
        const Lab *rings = threat->rings[vision];

        g_test_message ("%s in vision %d", threat->name, vision);
        g_assert_cmpfloat (rings[0].lightness, <, 15);
        g_assert_cmpfloat (MAX (rings[2].lightness, rings[3].lightness), >, 40);
        g_assert_cmpfloat (threat->rings[0][3].a, >, 20);
      }
}

static void
test_no_shot_of_a_players_is_like_a_coin (void)
{
  g_auto (Stage) stage = set_stage (CAVE_THEME_CAVE);
  Glimpse coin =
    glimpse_pickup (&stage, cave_catalogue_item_for (stage.world->catalogue, CAVE_EFFECT_COIN));

  for (CaveShotLook look = 0; look < CAVE_N_SHOT_LOOKS; look++)
    {
      Glimpse shot = glimpse_shot (&stage, look, FALSE);

      assert_apart (&shot, &coin, PLAINLY);
    }
}

static void
test_the_edge_of_a_slick_or_a_warning_shows_on_any_ground (void)
{
  for (CaveTheme theme = 0; theme < CAVE_N_THEMES; theme++)
    for (CavePerilType type = 0; type < CAVE_N_PERILS; type++)
      {
        g_auto (Stage) stage = set_stage (theme);
        CaveImage image = draw (&stage, place);
        const guint32 *row = image.pixels + image.stride * SIDE / 2 + SIDE / 2;
        CaveColour ground = row[TILE];

        add_peril (&stage, type, 0, 1);
        draw (&stage, place);

        for (int vision = 0; vision < VISIONS; vision++)
          {
            double most = 0;

            for (int x = TILE * 3 / 4; x <= TILE; x++)
              most = MAX (most, distance (see (row[x], vision), see (ground, vision)));

            g_assert_cmpfloat (most, >, STARKLY);
          }
      }
}

static void
test_two_players_are_told_from_each_other_and_from_threats (void)
{
  for (int vision = 0; vision < VISIONS; vision++)
    {
      Lab first = see (cave_player_colour (0), vision),
          second = see (cave_player_colour (1), vision);
      Lab threat = see (CAVE_COLOUR_THREAT, vision);

      g_assert_cmpfloat (distance (first, second), >, 1.5 * PLAINLY);
      g_assert_cmpfloat (distance (first, threat), >, STARKLY);
      g_assert_cmpfloat (distance (second, threat), >, STARKLY);
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_no_threat_is_like_a_pickup_a_players_shot_or_the_ground);
  KIT_ADD (test_all_threats_are_red_round_a_light_line_round_a_dark_heart);
  KIT_ADD (test_no_shot_of_a_players_is_like_a_coin);
  KIT_ADD (test_the_edge_of_a_slick_or_a_warning_shows_on_any_ground);
  KIT_ADD (test_two_players_are_told_from_each_other_and_from_threats);
  return g_test_run ();
}
