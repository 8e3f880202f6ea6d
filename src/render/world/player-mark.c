#include "render/world/player-mark.h"

#include "render/painter/heartbeat.h"

#define ITEMS_FOR_A_MARK 10
/* In tiles, from an enemy's edge: it counts in full up to the first, and not at all past the
 * second. */
#define TOUCHING 0.8
#define NEAR 3.0
#define ENEMIES_FOR_A_MARK 1.2
#define HEART_HEIGHT 0.9

static double
measure_press (const CaveWorld *world, CaveVec place)
{
  double press = 0;

  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (cave_vec_within (enemy->position, place, NEAR + enemy->kind->radius) &&
        !cave_enemy_is_waiting (world, enemy))
      {
        double gap = cave_vec_length (cave_vec_sub (enemy->position, place)) - enemy->kind->radius;

        press += MIN ((NEAR - gap) / (NEAR - TOUCHING), 1);
      }

  return MIN (press / ENEMIES_FOR_A_MARK, 1);
}

/* From 0 to 1. */
static double
measure_strength (const CaveWorld *world, const CavePlayer *player, double clutter)
{
  double by_items = MIN (player->holdings.copies, ITEMS_FOR_A_MARK) / (double) ITEMS_FOR_A_MARK;
  double by_enemies = measure_press (world, player->body.position);

  if (cave_player_is_down (player))
    return 0;

  if (cave_is_low_on_health (player))
    return 1;

  return MAX (MAX (clutter, by_enemies), 0.75 * by_items * by_items);
}

void
cave_draw_player_mark (CavePainter *painter, const CaveInterpolatedWorld *now,
                       const CavePlayer *player, double clutter)
{
  CaveVec middle = cave_below (cave_interpolate_player (now, player), -0.1);
  double strength = measure_strength (now->world, player, clutter);
  int swell = 2 * cave_nearest_pixel (2 * cave_heartbeat (painter, now->world));

  if (strength > 0)
    cave_painter_put (painter,
                      &(CaveSprite){ "things", player->index == 0 ? "ring" : "second-ring" },
                      middle, MIN (1.3 * strength, 1));

  if (cave_is_low_on_health (player))
    cave_painter_put (
      painter, &(CaveSprite){ "hud", "heart", .grow = swell - 7, .outline = CAVE_COLOUR_PAPER },
      cave_below (middle, -HEART_HEIGHT), 1);
}
