/* What a player can do about hostile shots: wipe them away, or send them back. */

#include "sim/shots/targets.h"
#include "sim/shots/trick-shot.h"

/* A shot goes back this much harder and faster than it came. */
#define BATTED_FORCE 2
#define SLOWEST_BATTED 12
#define BATTED_SECONDS 1

typedef void (*Fate) (CaveWorld *world, const CavePlayer *player, const CaveProjectile *shot);

static void
wipe (CaveWorld *world, G_GNUC_UNUSED const CavePlayer *player, const CaveProjectile *shot)
{
  cave_world_emit (world, (CaveEvent){ CAVE_EVENT_SHOT_ENDED, shot->position,
                                       cave_vec_unit (shot->velocity), shot->damage,
                                       .harm = &cave_harm_shot });
}

static void
send_back (CaveWorld *world, const CavePlayer *player, const CaveProjectile *shot)
{
  CaveVec back = cave_vec_unit (cave_vec_scale (shot->velocity, -1));
  double speed = cave_vec_length (shot->velocity) * BATTED_FORCE;
  CaveTrickShot batted =
    cave_trick_shot_new (world, player, shot->position,
                         MAX (shot->damage * BATTED_FORCE, cave_player_damage (player) / 2));

  batted.body.velocity = cave_vec_scale (back, CLAMP (speed, SLOWEST_BATTED, CAVE_FASTEST_SHOT));
  batted.body.radius = shot->radius;
  batted.body.life = cave_time (BATTED_SECONDS);
  batted.body.look = CAVE_SHOT_BALL;
  cave_trick_shot_add (world, &batted);
  cave_world_emit (
    world, (CaveEvent){ CAVE_EVENT_SHOT_REFLECTED, shot->position, back, .player = player });
}

static int
take_away (CaveWorld *world, const CavePlayer *player, CaveVec centre, double radius,
           CaveVec middle, double arc, Fate fate)
{
  CaveProjectile *shots = world->projectiles.at;
  int taken = 0;

  for (int i = 0; i < world->projectiles.count; i++)
    if (shots[i].hostile && shots[i].life > 0 &&
        cave_is_in_arc (cave_vec_sub (shots[i].position, centre), shots[i].radius, radius, middle,
                        arc) &&
        cave_is_in_sight (world->terrain, centre, shots[i].position))
      {
        fate (world, player, &shots[i]);
        taken++;
      }
    else if (taken > 0)
      shots[i - taken] = shots[i];

  world->projectiles.count -= taken;
  return taken;
}

int
cave_shots_bat (CaveWorld *world, const CavePlayer *player, CaveVec centre, double radius,
                CaveVec middle, double arc)
{
  return take_away (world, player, centre, radius, middle, arc, send_back);
}

int
cave_shots_reflect (CaveWorld *world, const CavePlayer *player, CaveVec centre, double radius)
{
  return cave_shots_bat (world, player, centre, radius, cave_vec (1, 0), 360);
}

int
cave_shots_clear (CaveWorld *world, CaveVec centre, double radius)
{
  return take_away (world, NULL, centre, radius, cave_vec (1, 0), 360, wipe);
}
