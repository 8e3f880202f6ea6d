#include "render/painter/darkness.h"

#include "render/painter/strokes.h"

/* The share of a far enemy that full darkness takes. */
#define MOST_HIDING 0.95
/* In tiles: an enemy is in plain sight up to the first, and fades until the second. */
#define PLAIN_SIGHT 5.5
#define LAST_SIGHT 8.0
/* The ticks for which a hit shows one. */
#define SHOWN_BY_A_HIT 90
#define LANTERN 0xffe8c0
#define EYES 0xffd84a

void
cave_light_lantern (CavePainter *painter, CaveVec position, CaveVec aim)
{
  double darkness = painter->floor->darkness;

  if (darkness == 0)
    return;

  cave_painter_add_light (painter, position, LAST_SIGHT, LANTERN, 0.4 * darkness);
  cave_painter_add_light (painter, cave_vec_along (position, aim, 4), 4, LANTERN, 0.3 * darkness);
}

double
cave_enemy_visibility (const CaveWorld *world, const CaveEnemy *enemy)
{
  CaveVec player;
  double far;

  if (world->floor->darkness == 0 || enemy->act != CAVE_ACT_NONE ||
      enemy->since_hurt < SHOWN_BY_A_HIT || cave_enemy_kind_is_boss (enemy->kind))
    return 1;

  player = cave_world_nearest_player (world, enemy->position)->body.position;
  far = (cave_vec_length (cave_vec_sub (enemy->position, player)) - PLAIN_SIGHT) /
        (LAST_SIGHT - PLAIN_SIGHT);
  return 1 - MOST_HIDING * world->floor->darkness * CLAMP (far, 0, 1);
}

void
cave_draw_eyes_in_the_dark (CavePainter *painter, const CaveWorld *world, const CaveEnemy *enemy,
                            CaveVec position)
{
  double hidden = 1 - cave_enemy_visibility (world, enemy);

  for (int side = -1; side <= 1 && hidden > 0; side += 2)
    {
      CaveVec eye = { position.x + 0.12 * (side + enemy->facing), position.y - 0.2 };

      cave_put_disc (painter, eye, 0.07, EYES, hidden * hidden);
    }
}
