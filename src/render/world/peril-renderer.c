#include "render/world/peril-renderer.h"

#include "render/art/palette.h"
#include "render/painter/contrast.h"
#include "render/painter/harm-marks.h"
#include "render/painter/strokes.h"
#include "render/world/enemy-renderer.h"
#include "sim/motion/sweep.h"

#define MENDING_COLOUR 0x70ff50
/* More than these of each would tell nothing, and slow the frame. */
#define MOST_CIRCLES 40
#define MOST_LINES 48
#define LONGEST_LINE 40
#define TETHER_BEADS 5

/* The frames of things/bomb. */
enum
{
  CORKED,
  POD,
  ROCK,
  KEG,
};

#define FOREACH_PERIL(peril, world)                                                                \
  for (const CavePeril *(peril) = (world)->perils.at;                                              \
       (peril) < (world)->perils.at + (world)->perils.count; (peril)++)

static void
put_pool (CavePainter *painter, const CavePeril *slick, double inset, CaveColour colour)
{
  double radius = cave_slick_radius (slick) - inset;
  CaveVec half = { radius, 0 };

  if (radius <= 0)
    return;

  if (cave_floor_is_side_on (painter->floor))
    cave_put_line (painter, cave_vec_sub (slick->position, half),
                   cave_vec_add (slick->position, half), 0.18 - inset, colour, 1);
  else
    cave_put_disc (painter, slick->position, radius, colour, 1);
}

static void
put_bubbles (CavePainter *painter, const CavePeril *slick)
{
  double radius = cave_slick_radius (slick);
  int phase = cave_phase_at (slick->position);

  for (int i = 0; i < 1 + (int) (2.5 * radius); i++)
    {
      CaveVec offset =
        cave_vec_turn (cave_vec (radius * (0.25 + 0.2 * (i % 3)), 0), 47.0 * phase + 137.5 * i);
      double size = 0.1 + 0.035 * cave_painter_flicker (painter, 3, phase + 2 * i);

      if (cave_floor_is_side_on (painter->floor))
        offset.y = -0.15;

      cave_put_ring (
        painter,
        (CaveRing){ cave_vec_add (slick->position, offset), MIN (size, radius / 4), 0.035 },
        CAVE_COLOUR_THREAT, 0.85);
    }
}

/* Layer by layer, so that a trail is one shape with one edge. */
void
cave_draw_slicks (CavePainter *painter, const CaveWorld *world)
{
  static const struct
  {
    double inset;
    CaveColour colour;
  } layers[] = { { 0, CAVE_COLOUR_THREAT },
                 { 0.07, CAVE_COLOUR_THREAT_LINE },
                 { 0.12, CAVE_COLOUR_THREAT_HEART } };
  const CavePeril *slicks[CAVE_MOST_PERILS];
  GArray *reached[CAVE_MOST_PERILS];
  int count = 0;

  FOREACH_PERIL (peril, world)
  if (peril->type == CAVE_PERIL_SLICK &&
      cave_camera_sees (&painter->camera, peril->position, peril->radius))
    {
      slicks[count] = peril;
      reached[count++] =
        cave_list_reached_tiles (world->terrain, peril->position, cave_slick_radius (peril));
    }

  for (guint layer = 0; layer < G_N_ELEMENTS (layers); layer++)
    for (int i = 0; i < count; i++)
      {
        painter->stencil = reached[i];
        put_pool (painter, slicks[i], layers[layer].inset, layers[layer].colour);
      }

  for (int i = 0; i < count; i++)
    {
      painter->stencil = reached[i];
      put_bubbles (painter, slicks[i]);
      g_clear_pointer (&reached[i], g_array_unref);
    }

  painter->stencil = NULL;
}

/* Returns whether it is in the picture. */
static gboolean
put_circle (CavePainter *painter, const CaveWorld *world, CaveWarning warning)
{
  if (!cave_camera_sees (&painter->camera, warning.centre, warning.radius))
    return FALSE;

  cave_put_warning (painter, world->terrain, warning);
  return TRUE;
}

static gboolean
has_sight_lines (const CaveEnemy *enemy)
{
  return cave_enemy_is_in (enemy,
                           CAVE_ACTS (AIMING) | CAVE_ACTS (FIRING) | CAVE_ACTS (LOCKED_ON)) &&
         cave_enemy_volley (enemy)->lock > 0;
}

/* Thin while they follow the player, and bright once they are locked. Returns how many. */
static int
put_sight_lines (CavePainter *painter, const CaveInterpolatedWorld *now, const CaveEnemy *enemy)
{
  const CaveVolley *volley = cave_enemy_volley (enemy);
  gboolean is_locked = enemy->act == CAVE_ACT_LOCKED_ON;
  CaveVec from = cave_interpolate_enemy (now, enemy), aim = enemy->heading;
  double length = MIN (cave_volley_range (volley), LONGEST_LINE);

  if (!cave_camera_sees (&painter->camera, from, length))
    return 0;

  if (!is_locked && enemy->bursts_fired > 0 && volley->turn != 0)
    aim = cave_vec_turn (aim, volley->turn);
  else if (!is_locked)
    aim = cave_vec_unit (cave_vec_sub (
      cave_interpolate_player (now, cave_world_nearest_player (now->world, from)), from));

  for (int i = 0; i < volley->count.high; i++)
    {
      CaveVec way = cave_vec_turn (aim, cave_volley_angle (volley, i, volley->count.high));
      CaveVec to = cave_sweep_line (now->world->terrain, CAVE_TILES_SOLID, from, way, length);

      cave_put_line (painter, from, to, is_locked ? 0.09 : 0.025, CAVE_COLOUR_THREAT,
                     is_locked ? 0.85 : 0.7);
      cave_put_disc (painter, to, is_locked ? 0.16 : 0.08, CAVE_COLOUR_THREAT, 0.9);
      cave_put_line (painter, from, to, is_locked ? 0.028 : 0.008, CAVE_COLOUR_THREAT_LINE,
                     is_locked ? 1 : 0.5);
    }

  return volley->count.high;
}

/* Beads run along it to the patient. */
static void
put_tether (CavePainter *painter, CaveVec from, CaveVec to)
{
  CaveColour colour = MENDING_COLOUR;
  double flow = painter->comfort.reduced_motion ? 0.5 : fmod (2.5 * painter->time, 1);

  cave_put_line (painter, from, to, 0.11, colour, 0.25);
  cave_put_line (painter, from, to, 0.035, colour, 0.95);
  cave_put_ring (painter, (CaveRing){ to, 0.6, 0.07 }, colour, 0.8);

  for (int i = 0; i < TETHER_BEADS; i++)
    cave_put_disc (painter, cave_vec_mix (from, to, (i + flow) / TETHER_BEADS), 0.1, colour, 1);
}

void
cave_draw_marks (CavePainter *painter, const CaveInterpolatedWorld *now)
{
  const CaveWorld *world = now->world;
  int circles = 0, lines = 0;
  CaveWarning warning;

  FOREACH_PERIL (peril, world)
  if (peril->type != CAVE_PERIL_SLICK && circles < MOST_CIRCLES)
    circles +=
      put_circle (painter, world,
                  (CaveWarning){ peril->position, peril->radius, cave_time_seconds (peril->left),
                                 cave_time_seconds (peril->whole) });

  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (enemy->act == CAVE_ACT_NONE)
      {
        if (enemy->mended_at > 0 && enemy->mended_at == world->tick)
          put_tether (painter, cave_interpolate_enemy (now, enemy), enemy->mark);
      }
    else if (circles < MOST_CIRCLES && cave_enemy_get_warning (enemy, &warning))
      circles += put_circle (painter, world, warning);
    else if (lines < MOST_LINES && has_sight_lines (enemy))
      lines += put_sight_lines (painter, now, enemy);
}

static void
put_bomb (CavePainter *painter, const CavePeril *bomb, double blend)
{
  double whole = cave_time_seconds (bomb->whole);
  double share = CLAMP ((cave_peril_age (bomb) - (1 - blend) * CAVE_TICK_SECONDS) / whole, 0, 1);
  CaveVec ground = cave_vec_mix (bomb->thrown_from, bomb->position, share);
  CaveSprite sprite = { "things", "bomb",
                        bomb->look == CAVE_SHOT_SPORE   ? POD
                        : bomb->look == CAVE_SHOT_SHARD ? ROCK
                                                        : CORKED,
                        .turn = (int) (share * 8) * CAVE_TURNS / 8 % CAVE_TURNS,
                        .outline = cave_outline (painter, CAVE_OUTLINE_FOE) };

  if (!cave_floor_is_side_on (painter->floor))
    cave_put_disc (painter, ground, 0.16, CAVE_COLOUR_INK, 0.35);

  cave_painter_put (painter, &sprite,
                    cave_below (ground, -9 * MIN (whole, 1.5) * share * (1 - share)), 1);
}

void
cave_draw_bombs (CavePainter *painter, const CaveInterpolatedWorld *now)
{
  FOREACH_PERIL (peril, now->world)
  if (peril->type == CAVE_PERIL_BOMB)
    put_bomb (painter, peril, now->blend);
  else if (peril->type == CAVE_PERIL_KEG)
    cave_painter_put (
      painter,
      &(CaveSprite){ "things", "bomb", KEG, .flash = cave_painter_flicker (painter, 18, 0) > 0.5 },
      peril->position, 1);
}
