/* Bombs, kegs and slicks, and blows to an area. None of them hurts past a wall or cover. */
#pragma once

#include "sim/world-private.h"

/* A bomb with the enemy's damage, which has yet to be given a time. */
CavePeril cave_peril_of (const CaveWorld *world, const CaveEnemy *enemy, CaveVec position,
                         double radius);
/* It bursts after those seconds. A full pool gives up its driest slick, or else drops it. */
void cave_peril_add (CaveWorld *world, CavePeril peril, double seconds);
/* The slick that such a bomb would leave. */
void cave_slick_add (CaveWorld *world, CavePeril bomb, double seconds);
/* One burst of a volley with a `blast`, along the enemy's heading and as far as its target. */
void cave_enemy_lob (CaveWorld *world, const CaveEnemy *enemy, const CaveVolley *volley);
/* Hurts the players within its strike radius of `centre`, and tells of that by the event. */
void cave_enemy_strike_round (CaveWorld *world, CaveEnemy *enemy, CaveVec centre,
                              CaveEventType type);
