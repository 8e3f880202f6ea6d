/* What the files of this folder share. Every way of firing makes CaveTrickShots, and each effect is
 * written once, for those. That is why any mix of them works on any weapon. */
#pragma once

#include "sim/shots/contact.h"
#include "sim/shots/shots.h"

/* In one tick, further blasts of shots and further leaps of chains are dropped. */
#define CAVE_MOST_BLASTS 24
#define CAVE_MOST_ARCS 64

#define CAVE_SMALLEST_SHOT 0.05
#define CAVE_LARGEST_SHOT 2
#define CAVE_FASTEST_SHOT 120

/* The parts of cave_step_shots (). */
void cave_step_trick_shots (CaveWorld *world);
void cave_step_projectiles (CaveWorld *world);
void cave_step_puddles (CaveWorld *world);

/* trick-shots.c. A full pool gives up an old shot for it or, while shots are flying, drops it. */
void cave_trick_shot_add (CaveWorld *world, const CaveTrickShot *shot);
/* One tick of its flight. Returns whether it goes on, as the next two do. */
gboolean cave_trick_shot_fly (CaveWorld *world, CaveTrickShot *shot);
gboolean cave_beam_trace (CaveWorld *world, CaveTrickShot *shot);
gboolean cave_swing_step (CaveWorld *world, CaveTrickShot *swing);

/* firing.c. A shot with the player's effects, which has yet to be given a speed and a life. */
CaveTrickShot cave_trick_shot_new (const CaveWorld *world, const CavePlayer *player, CaveVec from,
                                   double damage);

/* courses.c. Sends off a shot that has its velocity: into orbit, in a throw, or straight on. */
void cave_course_begin (const CaveWorld *world, CaveTrickShot *shot);
/* Steers and moves it. Only on its outward course is it ever blocked. */
CaveBlocked cave_course_advance (CaveWorld *world, CaveTrickShot *shot);
/* What is thrown spends a bounce wherever it would have burst for good. */
void cave_course_hop (const CaveWorld *world, CaveTrickShot *shot, CaveVec direction);
void cave_course_turn_back (CaveTrickShot *shot);
/* Whether it can strike anything just now. */
gboolean cave_course_is_live (const CaveTrickShot *shot);

/* effects.c */
void cave_trick_shot_strike (CaveWorld *world, CaveTrickShot *shot, CaveEnemy *enemy);
/* What it does where it comes down without having struck anyone. */
void cave_trick_shot_burst (CaveWorld *world, CaveTrickShot *shot, CaveVec onward);
void cave_trick_shot_explode (CaveWorld *world, const CaveTrickShot *shot, const CaveEnemy *spared);
/* Burns and chills it, for those seconds, as a blow of that damage does. */
void cave_enemy_afflict (CaveWorld *world, CaveEnemy *enemy, const CavePlayer *player,
                         double damage, double burn, double chill);

/* puddles.c */
void cave_puddle_pour (CaveWorld *world, CavePuddle puddle);

/* hostile-shots.c. Those within the radius, and the arc in degrees round `middle`. */
int cave_shots_bat (CaveWorld *world, const CavePlayer *player, CaveVec centre, double radius,
                    CaveVec middle, double arc);

static inline gboolean
cave_trick_shot_is_thrown (const CaveTrickShot *shot)
{
  return shot->way == CAVE_FIRES_LOB || shot->way == CAVE_FIRES_MINE;
}

static inline CavePlayer *
cave_trick_shot_owner (CaveWorld *world, const CaveTrickShot *shot)
{
  return &world->players.at[shot->body.owner];
}
