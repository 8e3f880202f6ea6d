/* What tells an elite at a glance, in play and in the editor: an outline and a halo in its colour,
 * and a badge whose shape does not depend on seeing that. */
#pragma once

#include "dungeon/definitions/elite.h"
#include "render/painter/creature-pose.h"

CaveColour cave_elite_colour (CaveElite elite);

/* A sprite of art/elites that fits round the creature, `scale` times over. */
CaveSprite cave_elite_sprite (const CaveCreaturePose *pose, const char *name, int frame,
                              double scale);
/* The middle of a creature that stands at `position`. */
CaveVec cave_creature_middle (const CaveCreaturePose *pose, CaveVec position);

/* The first goes under the creature, and gives its pose the outline. The second goes over it. */
void cave_draw_elite_halo (CavePainter *painter, CaveElite elite, CaveCreaturePose *pose,
                           CaveVec position, double alpha);
void cave_draw_elite_badge (CavePainter *painter, CaveElite elite, const CaveCreaturePose *pose,
                            CaveVec position, double alpha);
