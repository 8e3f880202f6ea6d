#include "sim/search/prospects.h"

static double
time_to_fall (const CavePhysics *physics, double speed, double drop)
{
  double gravity = physics->floor->gravity * physics->rules->fall_gravity;
  double fastest = physics->rules->fastest_fall;
  double gathering = (fastest * fastest - speed * speed) / (2 * gravity);

  if (drop < gathering)
    return (sqrt (speed * speed + 2 * gravity * drop) - speed) / gravity;

  return (fastest - speed) / gravity + (drop - gathering) / fastest;
}

/* What it costs to get up to speed in the air, from `speed` in that direction. */
static double
lag (const CavePlatforming *platforming, const CaveBody *player, double speed)
{
  double lack = MAX (platforming->speed - speed, 0);

  return lack * (cave_time_seconds (player->stance.kick_left) +
                 lack * platforming->physics.rules->air_run_up / (2 * platforming->speed));
}

CaveProspects
cave_prospects_of (const CavePlatforming *platforming, const CaveBody *player, double level)
{
  const CavePhysics *physics = &platforming->physics;
  const CaveSideRules *rules = physics->rules;
  CaveMeans means = cave_means_of (player);
  double now = MAX (-player->velocity.y, 0), falling = MAX (player->velocity.y, 0);
  double first = means & CAVE_MEANS_PUSH_OFF ? rules->jump_speed : 0;
  double second = means & CAVE_MEANS_AIR_JUMP ? rules->air_jump_speed : 0;
  double per_speed = 1 / physics->floor->gravity;
  double rise = (now * now + first * first + second * second) * per_speed / 2;
  /* A held jump spends longer near its top: as long as it would take to lose this much speed. */
  double hang =
    (1 / rules->hang_gravity - 1) *
    (2 * rules->hang_speed * ((first > 0) + (second > 0)) +
     (player->stance.is_jumping ? MIN (now, rules->hang_speed) + rules->hang_speed - falling : 0));
  /* A jump or a dash ends a fall. */
  double time = (now + first + second + hang) * per_speed +
                time_to_fall (physics, means == 0 ? falling : 0, level - player->position.y + rise);
  double range = platforming->speed * time +
                 (means & CAVE_MEANS_DASH ? platforming->character->dash_distance : 0);

  return (CaveProspects){ range - lag (platforming, player, -player->velocity.x),
                          range - lag (platforming, player, player->velocity.x), rise };
}
