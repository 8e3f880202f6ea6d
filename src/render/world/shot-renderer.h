/* Shots, beams, swings and puddles. A player's are pale, and fade as they grow many. A hostile one
 * never does, and whatever its look it is drawn from the folder of threats. */
#pragma once

#include "render/world/interpolated-world.h"

/* From 0 to 1: how much the players' own shots and blasts crowd the picture. */
double cave_measure_clutter (const CaveInterpolatedWorld *now, const CaveCamera *camera);

void cave_light_shots (CavePainter *painter, const CaveInterpolatedWorld *now);

/* From the lowest layer to the highest. Creatures come between the second and the third. */
void cave_draw_puddles (CavePainter *painter, const CaveWorld *world);
void cave_draw_low_shots (CavePainter *painter, const CaveInterpolatedWorld *now, double clutter);
void cave_draw_high_shots (CavePainter *painter, const CaveInterpolatedWorld *now, double clutter);
void cave_draw_hostile_shots (CavePainter *painter, const CaveInterpolatedWorld *now,
                              double clutter);
