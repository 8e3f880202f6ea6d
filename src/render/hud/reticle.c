#include "render/hud/reticle.h"

#include "render/painter/badge.h"
#include "sim/motion/sweep.h"

#define SPREAD_TICKS 5
#define HIT_TICKS 8
/* In tiles from the player. */
#define FIRST_DOT 1.3
#define DOT_PITCH 0.6
#define FURTHEST 3.6
#define NEAREST 1.2

/* The frames of hud/reticle. */
enum
{
  AT_REST,
  SPREAD,
  CROSSED,
};

void
cave_reticle_observe (CaveReticle *self, const CaveWorld *world, const CavePlayer *player)
{
  self->hit_left = MAX (self->hit_left - 1, 0);

  for (int i = 0; i < world->events.count; i++)
    if (world->events.at[i].type == CAVE_EVENT_ENEMY_HURT && world->events.at[i].player == player)
      self->hit_left = HIT_TICKS;
}

static void
draw_sight (const CaveReticle *self, const CaveHudPainter *hud, const CavePlayer *player,
            CaveVec pixel, double alpha)
{
  CaveComfort comfort = hud->painter->comfort;
  CaveSprite sight = { "hud", player->index == 0 ? "reticle" : "second-reticle", AT_REST,
                       .grow = self->place == CAVE_RETICLE_AHEAD ? 5 : 9 };

  if (self->hit_left > 0 && !comfort.fewer_flashes)
    sight.frame = CROSSED;
  else if (player->body.since_shot < SPREAD_TICKS && !comfort.reduced_motion &&
           !comfort.fewer_flashes)
    sight.frame = SPREAD;

  cave_sprites_draw (hud->icons, hud->painter->cr, &sight, pixel, alpha);
}

static void
draw_dots (CavePainter *painter, CaveVec start, CaveVec aim, double length, CaveColour colour)
{
  for (int i = 0; FIRST_DOT + DOT_PITCH * (i + 1) < length; i++)
    {
      CaveVec pixel = cave_camera_to_pixel (&painter->camera,
                                            cave_vec_along (start, aim, FIRST_DOT + DOT_PITCH * i));

      cairo_new_sub_path (painter->cr);
      cairo_arc (painter->cr, pixel.x, pixel.y, painter->camera.tile * 0.055, 0, 2 * G_PI);
    }

  cave_stroke_path (painter->cr, CAVE_COLOUR_INK, 0.6, painter->camera.tile / 16.0);
  cave_use_colour (painter->cr, colour, 0.85);
  cairo_fill (painter->cr);
}

/* It stops where a shot would. */
static void
draw_ahead (const CaveReticle *self, const CaveHudPainter *hud, const CaveInterpolatedWorld *now,
            const CavePlayer *player)
{
  CaveVec start = cave_interpolate_player (now, player), aim = player->body.aim;
  CaveVec end = cave_sweep_line (now->world->terrain, CAVE_TILES_SOLID, start, aim, FURTHEST);
  double length = MAX (cave_vec_length (cave_vec_sub (end, start)), NEAREST);

  draw_dots (hud->painter, start, aim, length, cave_player_colour (player->index));
  draw_sight (self, hud, player,
              cave_camera_to_pixel (&hud->painter->camera, cave_vec_along (start, aim, length)),
              0.85);
}

void
cave_reticle_draw (const CaveReticle *self, const CaveHudPainter *hud,
                   const CaveInterpolatedWorld *now, const CavePlayer *player)
{
  if (self->place == CAVE_RETICLE_AT_POINTER)
    draw_sight (self, hud, player, self->pointer, 1);
  else if (self->place == CAVE_RETICLE_AHEAD && cave_player_is_up (now->world, player))
    draw_ahead (self, hud, now, player);
}
