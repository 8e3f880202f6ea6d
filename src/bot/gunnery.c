/* Whom the bot shoots at, and how well. */
#include "bot/mind.h"
#include "bot/ray.h"

#define LONGEST_SHOT 15
#define FAVOURITE_DISTANCE 5.5
#define LEAST_DISTANCE 1.2
#define CLOSING_PACE 0.5 /* Tiles nearer for each second in which it gets nowhere. */
#define WIDEST_LANE 0.2
#define STRAY_TICKS 12 /* For which one error of aim lasts. */
#define LONGEST_LEAD 0.7

/* These count as so many tiles nearer or further. */
#define LOYALTY 1.0
#define HARMLESS 8.0

double
cave_longest_shot (const CavePlayer *player)
{
  return MIN (cave_volley_range (player->weapon->volley), LONGEST_SHOT);
}

double
cave_fighting_distance (const CaveMind *self)
{
  double liked = MIN (FAVOURITE_DISTANCE, 0.6 * cave_longest_shot (self->player));

  return MAX (liked - CLOSING_PACE * MAX (self->idle_for - 2, 0), LEAST_DISTANCE);
}

gboolean
cave_has_line_of_fire (const CaveWorld *world, const CavePlayer *player, CaveVec from, CaveVec to)
{
  return cave_lane_is_clear (world->terrain, CAVE_TILES_SOLID,
                             MIN (player->weapon->volley->radius, WIDEST_LANE), from, to);
}

void
cave_choose_target (CaveMind *self)
{
  const CaveGlimpse *belief = self->belief;
  double least = G_MAXDOUBLE;

  self->target = NULL;

  for (const CaveFoe *foe = belief->foes; foe < belief->foes + belief->n_foes; foe++)
    {
      double gap = foe->distance - foe->kind->radius;
      double score = gap + (foe->is_hostile && !foe->is_arriving ? 0 : HARMLESS) -
                     (foe->id == self->target_id ? LOYALTY : 0);

      if (foe->is_in_view && score < least && gap <= cave_longest_shot (self->player) &&
          cave_has_line_of_fire (self->world, self->player, self->player->body.position,
                                 foe->position))
        {
          least = score;
          self->target = foe;
        }
    }

  self->target_id = self->target != NULL ? self->target->id : -1;
}

/* Where a shot would meet it, if it kept on. */
static CaveVec
lead (const CaveWorld *world, const CavePlayer *player, const CaveFoe *foe)
{
  CaveVec place = foe->position;

  for (int i = 0; i < 2; i++)
    {
      double flight = cave_vec_length (cave_vec_sub (place, player->body.position)) /
                      player->weapon->volley->speed;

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

void
cave_take_aim (CaveMind *self, const CaveVec *obstacle, CaveCommand *command)
{
  const CaveWorld *world = self->world;
  const CaveFoe *foe =
    self->target != NULL || obstacle != NULL ? self->target : find_sheltered (self);
  CaveVec way;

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
  command->buttons |= CAVE_BUTTON_FIRE;
}
