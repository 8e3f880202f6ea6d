#include "render/world/elite-renderer.h"

#define FADED_OPACITY 0.3
#define PULSE_SECONDS 0.4
/* Each image of a trail is where the creature was so many ticks before the last. */
#define TRAIL_TICKS 5

static void
put (CavePainter *painter, CaveSprite sprite, const CaveCreaturePose *pose, CaveVec position,
     double alpha)
{
  cave_painter_put (painter, &sprite, cave_creature_middle (pose, position), alpha);
}

static void
draw_trail (CavePainter *painter, const CaveEnemy *enemy, const CaveCreaturePose *pose,
            CaveVec position, double alpha)
{
  CaveVec back = cave_vec_limit (cave_vec_sub (enemy->previous, enemy->position), 0.07);

  for (int i = 2; i > 0 && !cave_vec_is_zero (back); i--)
    cave_draw_creature (painter, pose, cave_vec_along (position, back, i * TRAIL_TICKS),
                        alpha * 0.35 / i);
}

double
cave_draw_under_elite (CavePainter *painter, const CaveEnemy *enemy, CaveCreaturePose *pose,
                       CaveVec position, double alpha)
{
  double since_pulse = CAVE_MENDING_SECONDS - cave_time_seconds (enemy->elite_timer);

  if (enemy->is_faded)
    {
      pose->sprite.outline = cave_elite_colour (enemy->elite);
      return alpha * FADED_OPACITY;
    }

  cave_draw_elite_halo (painter, enemy->elite, pose, position, alpha);

  if (enemy->elite == CAVE_ELITE_SWIFT)
    draw_trail (painter, enemy, pose, position, alpha);
  else if (enemy->elite == CAVE_ELITE_SPITEFUL)
    put (painter, cave_elite_sprite (pose, "thorns", cave_enemy_is_bristling (enemy), 2), pose,
         position, alpha);
  else if (enemy->elite == CAVE_ELITE_MENDING && since_pulse >= 0 && since_pulse < PULSE_SECONDS)
    put (painter,
         (CaveSprite){ "elites", "pulse", (int) (CAVE_FRAMES_IN_ROW * since_pulse / PULSE_SECONDS),
                       .grow = 48, .is_budgeted = TRUE },
         pose, position, alpha);

  return alpha;
}

void
cave_draw_over_elite (CavePainter *painter, const CaveWorld *world, const CaveEnemy *enemy,
                      const CaveCreaturePose *pose, CaveVec position, double alpha)
{
  if (enemy->shield > 0)
    {
      gboolean is_cracked = enemy->shield < cave_elite_shield_strength (world, enemy) / 2;
      CaveSprite shield = cave_elite_sprite (pose, "shield", is_cracked, 1.75);

      shield.turn = cave_turn_towards (enemy->shield_facing);
      put (painter, shield, pose, position, alpha);
    }

  cave_draw_elite_badge (painter, enemy->elite, pose, position, alpha);
}
