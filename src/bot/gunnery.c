/* Whom the bot shoots at, and how well. */
#include "bot/mind.h"
#include "bot/ray.h"
#include "sim/shots/targets.h"
#include "sim/weapon-profile.h"

#define LONGEST_SHOT 15
#define SHORTEST_NOTICE 5 /* With less reach than this, it still turns to face an enemy. */
#define FAVOURITE_DISTANCE 5.5
#define LEAST_DISTANCE 1.2
#define SWING_SLACK 0.6
#define CLOSING_PACE 0.5 /* Tiles nearer for each second in which it gets nowhere. */
#define WIDEST_LANE 0.2
#define STRAY_TICKS 12 /* For which one error of aim lasts. */
#define LONGEST_LEAD 0.7

/* These count as so many tiles nearer or further. */
#define LOYALTY 1.0
#define HARMLESS 8.0
#define A_SOURCE 4.5
#define SHIELDED 3.0
/* From close by, it is quicker round a shield than that can turn. */
#define FLANKING_DISTANCE 2.8

double
cave_longest_shot (const CavePlayer *player)
{
  return MIN (cave_weapon_reach (player->weapon, player->stats), LONGEST_SHOT);
}

double
cave_fighting_distance (const CaveMind *self)
{
  return MAX (self->liked_distance - CLOSING_PACE * MAX (self->idle_for - 2, 0),
              MIN (self->liked_distance, LEAST_DISTANCE));
}

gboolean
cave_has_line_of_fire (const CaveWorld *world, const CavePlayer *player, CaveVec from, CaveVec to)
{
  gboolean clears_cover =
    player->weapon->fires == CAVE_FIRES_LOB && !cave_floor_is_side_on (world->floor);
  double radius = player->weapon->volley->radius * player->stats[CAVE_STAT_SIZE];

  return cave_lane_is_clear (world->terrain, clears_cover ? CAVE_TILES_OPAQUE : CAVE_TILES_SOLID,
                             MIN (radius, WIDEST_LANE), from, to);
}

/* Near enough for a fan to hit, and with room to spare if the enemy backs off. */
static double
find_liked_distance (const CavePlayer *player)
{
  CaveWeaponProfile profile = cave_weapon_profile (player->weapon, player->stats);

  if (player->weapon->fires == CAVE_FIRES_SWING)
    return MAX (profile.range - SWING_SLACK, profile.range / 2);

  return MIN (MIN (FAVOURITE_DISTANCE, 0.6 * profile.range), profile.useful_range + 1);
}

gboolean
cave_foe_is_shielded_from (const CaveFoe *foe, CaveVec place)
{
  return !cave_vec_is_zero (foe->guard) &&
         cave_is_in_arc (cave_vec_unit (cave_vec_sub (place, foe->position)), 0, 2, foe->guard,
                         foe->kind->shield_arc);
}

void
cave_choose_target (CaveMind *self)
{
  const CaveGlimpse *belief = self->belief;
  double least = G_MAXDOUBLE, range = MAX (cave_longest_shot (self->player), SHORTEST_NOTICE);

  self->target = NULL;
  if (self->manner.handicaps & CAVE_WITHOUT_FIRE)
    return;

  for (const CaveFoe *foe = belief->foes; foe < belief->foes + belief->n_foes; foe++)
    {
      double gap = foe->distance - foe->kind->radius;
      double score =
        gap + (foe->is_hostile && !foe->is_arriving && !foe->is_out_of_reach ? 0 : HARMLESS) +
        (cave_foe_is_shielded_from (foe, self->player->body.position) ? SHIELDED : 0) -
        (foe->is_a_source ? A_SOURCE : 0) - (foe->id == self->target_id ? LOYALTY : 0);

      if (foe->is_in_view && score < least && gap <= range &&
          cave_has_line_of_fire (self->world, self->player, self->player->body.position,
                                 foe->position))
        {
          least = score;
          self->target = foe;
        }
    }

  self->target_id = self->target != NULL ? self->target->id : -1;
  if (self->target == NULL)
    return;

  self->liked_distance = find_liked_distance (self->player);
  if (!cave_vec_is_zero (self->target->guard))
    self->liked_distance = MIN (self->liked_distance, FLANKING_DISTANCE);
}

/* Where a shot would meet it, if it kept on. */
static CaveVec
lead (const CaveWorld *world, const CavePlayer *player, const CaveFoe *foe)
{
  CaveVec place = foe->position;
  CaveFires way = player->weapon->fires;

  if (way == CAVE_FIRES_BEAM || way == CAVE_FIRES_SWING)
    return place;

  for (int i = 0; i < 2; i++)
    {
      double flight = cave_vec_length (cave_vec_sub (place, player->body.position)) /
                      (player->weapon->volley->speed * player->stats[CAVE_STAT_SHOT_SPEED]);

      place = cave_vec_along (foe->position, foe->velocity, MIN (flight, LONGEST_LEAD));
    }

  return cave_ray_is_clear (world->terrain, CAVE_TILES_SOLID, player->body.position, place)
           ? place
           : foe->position;
}

/* With nobody in the open, it wears down the cover that one is behind. */
static const CaveFoe *
find_sheltered (const CaveMind *self)
{
  const CaveGlimpse *belief = self->belief;

  for (const CaveFoe *foe = belief->foes; foe < belief->foes + belief->n_foes; foe++)
    if (foe->is_in_view && foe->is_hostile && foe->distance <= cave_longest_shot (self->player))
      return foe;

  return NULL;
}

/* For a swing: the nearest shot that is about to be within its reach; or NULL. */
static const CaveThreat *
find_shot_to_bat (const CaveMind *self)
{
  const CaveGlimpse *belief = self->belief;
  const CaveThreat *nearest = NULL;
  double least = cave_longest_shot (self->player) + 1;

  for (const CaveThreat *threat = belief->threats; threat < belief->threats + belief->n_threats;
       threat++)
    {
      CaveVec gap = cave_vec_sub (self->player->body.position, threat->position);

      if (cave_vec_dot (gap, threat->velocity) > 0 && cave_vec_length (gap) < least)
        {
          least = cave_vec_length (gap);
          nearest = threat;
        }
    }

  return nearest;
}

static gboolean
is_within_reach (const CaveMind *self, const CaveFoe *foe, double slack)
{
  return foe != NULL &&
         foe->distance - foe->kind->radius <= cave_longest_shot (self->player) + slack;
}

void
cave_take_aim (CaveMind *self, const CaveVec *obstacle, CaveCommand *command)
{
  const CaveWorld *world = self->world;
  const CaveFoe *foe =
    self->target != NULL || obstacle != NULL ? self->target : find_sheltered (self);
  gboolean swings = self->player->weapon->fires == CAVE_FIRES_SWING;
  const CaveThreat *shot =
    swings && !is_within_reach (self, foe, 0) ? find_shot_to_bat (self) : NULL;
  CaveVec way;

  if (shot != NULL)
    {
      foe = NULL;
      obstacle = &shot->position;
    }

  /* A charge is not thrown away because its target has gone behind a rock. */
  if (self->player->body.charge > 0 && self->belief->n_foes > 0)
    command->buttons |= CAVE_BUTTON_FIRE;

  if (world->tick % STRAY_TICKS == 0)
    self->stray =
      cave_random_range (&self->random, -self->skill->aim_error, self->skill->aim_error);

  if (foe == NULL && obstacle == NULL)
    {
      command->aim =
        cave_floor_is_side_on (world->floor) ? (CaveStick){ command->move.x, 0 } : command->move;
      return;
    }

  way = cave_vec_sub (foe != NULL ? lead (world, self->player, foe) : *obstacle,
                      self->player->body.position);
  command->aim = cave_stick (cave_vec_turn (cave_vec_unit (way), self->stray));

  if (foe != NULL && foe->is_out_of_reach)
    return;

  /* A swing at the air would leave it open just as the enemy arrives. */
  if (!swings || foe == NULL || is_within_reach (self, foe, SWING_SLACK / 2))
    command->buttons |= CAVE_BUTTON_FIRE;
}
