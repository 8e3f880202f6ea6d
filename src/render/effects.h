/* Crumbs, puffs, fallen enemies, damage numbers and shake. They follow a world's events, have their
 * own random numbers, and never reach back into it. */
#pragma once

#include "render/figures.h"
#include "sim/event.h"

typedef struct _CaveEffects CaveEffects;

CaveEffects *cave_effects_new (void);
void cave_effects_free (CaveEffects *self);
void cave_effects_clear (CaveEffects *self);

/* The event's enemy kind must last until the effects are cleared. */
void cave_effects_add (CaveEffects *self, const CaveEvent *event);

/* Dust behind a dashing player. */
void cave_effects_add_trail (CaveEffects *self, CaveVec position);

void cave_effects_advance (CaveEffects *self, double seconds);

/* How far the camera is thrown, in tiles. */
CaveVec cave_effects_shake (const CaveEffects *self);

int cave_effects_count_particles (const CaveEffects *self);

/* What lies under the creatures, and what flies over them. */
void cave_effects_draw_ground (const CaveEffects *self, CaveStage *stage);
void cave_effects_draw_air (const CaveEffects *self, CaveStage *stage);
