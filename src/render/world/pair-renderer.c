#include "render/world/pair-renderer.h"

#include "render/painter/badge.h"
#include "render/painter/heartbeat.h"
#include "render/painter/strokes.h"

/* In tiles. */
#define BADGE_HEIGHT 1.08
#define RAISED_BADGE_HEIGHT 1.6 /* Over a heart, a ring or a bubble. */
#define GAUGE_RADIUS 1.0
#define GAUGE_WIDTH 0.09 /* From the middle of its line. */
#define GAUGE_STEPS 32
/* In pixels: on tiles that are smaller, badges are drawn larger. */
#define SMALL_TILE 28
/* A tap of Use is no call. */
#define LEAST_CALL 0.15

static CaveVec
point_of_gauge (CaveVec centre, double share)
{
  return cave_vec_along (centre, cave_vec (sin (2 * G_PI * share), -cos (2 * G_PI * share)),
                         GAUGE_RADIUS);
}

/* It fills clockwise from the top. */
static void
draw_gauge (CavePainter *painter, CaveVec centre, double share, CaveColour colour)
{
  cave_put_ring (painter, (CaveRing){ centre, GAUGE_RADIUS + 1.6 * GAUGE_WIDTH, 3.2 * GAUGE_WIDTH },
                 CAVE_COLOUR_INK, 0.85);
  cave_put_ring (painter, (CaveRing){ centre, GAUGE_RADIUS + GAUGE_WIDTH, 2 * GAUGE_WIDTH }, colour,
                 0.3);

  for (int step = 0; step < share * GAUGE_STEPS; step++)
    cave_put_line (painter, point_of_gauge (centre, (double) step / GAUGE_STEPS),
                   point_of_gauge (centre, MIN ((step + 1.0) / GAUGE_STEPS, share)), GAUGE_WIDTH,
                   colour, 1);
}

void
cave_draw_under_pair (CavePainter *painter, const CaveInterpolatedWorld *now)
{
  /* The ground on which to stand. */
  CAVE_FOREACH_PLAYER (player, now->world)
    if (cave_player_awaits_help (now->world, player) && !cave_player_is_floating (player))
      {
        CaveVec place = cave_interpolate_player (now, player);
        CaveColour colour = cave_player_colour (player->index);

        cave_put_disc (painter, place, CAVE_HELPING_REACH, colour,
                       0.18 + 0.06 * cave_pulse (painter, place));
        cave_put_ring (painter, (CaveRing){ place, CAVE_HELPING_REACH, 0.05 }, colour, 0.8);
      }
}

void
cave_draw_over_pair (CavePainter *painter, const CaveInterpolatedWorld *now)
{
  gboolean is_far_out = painter->camera.tile < SMALL_TILE;

  CAVE_FOREACH_PLAYER (player, now->world)
    {
      CaveVec place = cave_interpolate_player (now, player);
      CaveColour colour = cave_player_colour (player->index);
      CaveSprite badge = cave_badge_sprite (player->index, is_far_out ? 3 : -2);
      double height = RAISED_BADGE_HEIGHT;

      if (cave_player_is_floating (player))
        cave_painter_put (painter, &(CaveSprite){ "things", "cheese-bubble" },
                          cave_below (place, -0.1), 1);
      else if (cave_player_awaits_help (now->world, player))
        draw_gauge (painter, place, cave_player_helped_share (player), colour);
      else if (cave_player_called_share (player) > LEAST_CALL)
        draw_gauge (painter, place, cave_player_called_share (player), colour);
      else if (!cave_is_low_on_health (player))
        height = BADGE_HEIGHT;

      cave_painter_put (painter, &badge, cave_below (place, -height), 1);
    }
}
