#include "render/world/build-renderer.h"

#include "render/art/palette.h"
#include "render/painter/strokes.h"
#include "render/world/enemy-renderer.h"

#define BUTT_TICKS 10
#define SHIELD_RADIUS 0.72
#define MOST_SHIELD_RINGS 3

void
cave_draw_companions (CavePainter *painter, const CaveInterpolatedWorld *now,
                      const CavePlayer *player)
{
  for (int i = 0; i < player->pets.count; i++)
    {
      const CavePet *pet = &player->pets.at[i];
      const CaveCompanion *companion = pet->item->companion;
      CaveVec place = cave_vec_mix (pet->previous, pet->position, now->blend);
      gboolean moves = !cave_vec_within (pet->position, pet->previous, 0.01);
      double lunge = (double) MAX (BUTT_TICKS - pet->since_attack, 0) / BUTT_TICKS;

      if (!cave_floor_is_side_on (painter->floor))
        cave_painter_put (painter, &(CaveSprite){ "things", "shadow", .grow = -5 },
                          cave_below (place, 0.28), 0.8);

      /* A shot throws it back, and a butt forward. */
      place.x += lunge * pet->facing * (companion->volley != NULL ? -0.1 : 0.3);
      cave_painter_put (painter,
                        &(CaveSprite){ "companions", cave_companion_looks[companion->look],
                                       cave_painter_frame (painter, moves ? 8 : 2, 2, i),
                                       .flip_x = pet->facing < 0 },
                        place, 1);
    }
}

static gboolean
is_boosted (const CaveBuild *build)
{
  for (int i = 0; i < CAVE_GEAR_SPARE_WEAPON; i++)
    if (build->gear[i].boost_left > 0)
      return TRUE;

  for (int i = 0; i < build->items.count; i++)
    if (build->items.at[i].memory.boost_left > 0)
      return TRUE;

  return FALSE;
}

void
cave_draw_behind_player (CavePainter *painter, const CavePlayer *player, CaveVec middle)
{
  const CaveBuild *build = &player->hero.build;

  if (build->reflect_left > 0)
    {
      double alpha = MIN (3 * cave_time_seconds (build->reflect_left), 1);

      cave_put_disc (painter, middle, build->reflect_radius, CAVE_COLOUR_CREAM, 0.1 * alpha);
      cave_put_ring (painter, (CaveRing){ middle, build->reflect_radius, 0.06 }, CAVE_COLOUR_CHEESE,
                     0.9 * alpha);
      cave_put_ring (painter,
                     (CaveRing){ middle, 0.9 * build->reflect_radius, 0.14, { -0.6, -0.8 }, 70 },
                     CAVE_COLOUR_PAPER, 0.6 * alpha);
    }

  if (is_boosted (build))
    cave_painter_put (painter,
                      &(CaveSprite){ "things", "boost",
                                     cave_painter_frame (painter, 10, CAVE_FRAMES_IN_ROW, 0),
                                     .grow = 8 },
                      cave_below (middle, -0.1), 0.9);
}

/* A ring for each blow that it will take, up to a few. */
static void
draw_shield (CavePainter *painter, CaveVec centre, int blows)
{
  cave_put_disc (painter, centre, SHIELD_RADIUS, CAVE_COLOUR_PAPER, 0.12);
  cave_put_ring (painter, (CaveRing){ centre, SHIELD_RADIUS - 0.1, 0.08, { -0.6, -0.8 }, 70 },
                 CAVE_COLOUR_PAPER, 0.8);

  for (int i = 0; i < MIN (blows, MOST_SHIELD_RINGS); i++)
    cave_put_ring (painter, (CaveRing){ centre, SHIELD_RADIUS + 0.09 * i, 0.045 },
                   CAVE_COLOUR_PAPER, 0.85 - 0.2 * i);
}

/* A glow swells at the weapon's tip, while a ring closes on it. */
static void
draw_charge (CavePainter *painter, CaveVec tip, double charge)
{
  cave_put_disc (painter, tip, 0.08 + 0.2 * charge, CAVE_COLOUR_CHEESE, 0.7);
  cave_put_disc (painter, tip, 0.03 + 0.13 * charge, CAVE_COLOUR_PAPER, 1);
  cave_put_ring (painter, (CaveRing){ tip, 0.7 - 0.42 * charge, 0.05 }, CAVE_COLOUR_CREAM,
                 0.25 + 0.75 * charge);
}

void
cave_draw_before_player (CavePainter *painter, const CavePlayer *player, CaveVec middle)
{
  int blows = cave_build_count_shields (&player->hero.build);

  if (blows > 0)
    draw_shield (painter, cave_below (middle, -0.1), blows);

  if (player->body.charge > 0)
    draw_charge (painter, cave_vec_along (cave_below (middle, 0.08), player->body.aim, 0.8),
                 player->body.charge);
}

void
cave_draw_ailments (CavePainter *painter, const CaveInterpolatedWorld *now, const CaveEnemy *enemy)
{
  CaveCreaturePose pose = cave_enemy_pose (enemy->kind, CAVE_MOTION_IDLE, 0, FALSE);
  CaveVec place = cave_creature_pose_place (painter, &pose, cave_interpolate_enemy (now, enemy),
                                            cave_enemy_kind_wall_radius (enemy->kind));
  /* On a boss they stay small, and hide none of its warnings. */
  double scale = MIN (0.9 * pose.size, 1.5);
  CaveSprite frost = cave_sprite_scaled ((CaveSprite){ "things", "frost" }, scale);
  CaveSprite flames = cave_sprite_scaled (
    (CaveSprite){ "things", "alight",
                  cave_painter_frame (painter, 10, CAVE_FRAMES_IN_ROW, enemy->id) },
    0.65 * scale);

  if (enemy->ailments.chill_left > 0)
    cave_painter_put (painter, &frost, cave_below (place, 0.34 * (pose.size - scale) + 0.06), 0.75);

  if (enemy->ailments.burn_left > 0)
    cave_painter_put (painter, &flames, cave_below (place, -0.6 * pose.height), 0.9);
}
