/* What the rest of the simulation can do with a player's shots. Whatever these make takes the
 * world's `trigger_depth`. None of them removes the enemies that it kills. */
#pragma once

#include "sim/world-private.h"

typedef struct
{
  const CaveVolley *volley; /* NULL for the weapon's own, in its way of firing. */
  CaveVec from, aim;        /* The second is a unit. */
  double damage;            /* Of each shot. */
  double homing;            /* On top of the player's. */
  const CaveEnemy *spared;  /* The shots pass through it. May be NULL. */
} CaveFiring;

/* The shots have the player's effects. It makes no event. */
void cave_player_fire_volley (CaveWorld *world, const CavePlayer *player, const CaveFiring *firing);
/* A tick of the weapon in hand, as the player's command has it. Returns whether it fired. */
gboolean cave_player_work_weapon (CaveWorld *world, CavePlayer *player);

/* Hurts and pushes the enemies, and hits the cover, that no wall shelters. */
void cave_explode (CaveWorld *world, const CavePlayer *player, CaveVec centre, double radius,
                   double damage);
/* `damage` is for each second. */
void cave_puddle_add (CaveWorld *world, const CavePlayer *player, CaveVec centre, double radius,
                      double damage, double seconds);

/* Both return how many hostile shots there were within the radius. Those that are reflected become
 * the player's, with their effects. */
int cave_shots_reflect (CaveWorld *world, const CavePlayer *player, CaveVec centre, double radius);
int cave_shots_clear (CaveWorld *world, CaveVec centre, double radius);
