/* Which particles, marks, flares and shake each of a world's events gives. They have their own
 * random numbers, and never reach back into it. */
#pragma once

#include "render/painter/creature-pose.h"
#include "sim/world.h"

typedef struct _CaveEffects CaveEffects;

CaveEffects *cave_effects_new (void);
void cave_effects_free (CaveEffects *self);
/* Clears them for another world, which must last until the next call. */
void cave_effects_enter (CaveEffects *self, const CaveWorld *world);

void cave_effects_add (CaveEffects *self, const CaveEvent *event);

/* At its entrance. */
void cave_effects_greet_boss (CaveEffects *self, const CaveEnemy *boss);
/* Dust behind a player who dashes, or slides down a wall. */
void cave_effects_add_trail (CaveEffects *self, CaveVec position);

void cave_effects_advance (CaveEffects *self, double seconds);

/* How far the camera is thrown, in tiles. */
CaveVec cave_effects_shake (const CaveEffects *self);

/* The seconds since the player last landed hard. */
double cave_effects_since_landing (const CaveEffects *self, const CavePlayer *player);

int cave_effects_count_particles (const CaveEffects *self);
int cave_effects_count_flares (const CaveEffects *self);

/* From the lowest: what stays, the fallen, what spreads under the creatures, and what flies over
 * them. */
void cave_effects_draw_debris (const CaveEffects *self, CavePainter *painter);
void cave_effects_draw_ground (const CaveEffects *self, CavePainter *painter);
void cave_effects_draw_blasts (const CaveEffects *self, CavePainter *painter);
void cave_effects_draw_air (const CaveEffects *self, CavePainter *painter);
