/* Keeps the bot's plan for a floor that is a puzzle. It is the checker's own search, from the world
 * as it is. */
#pragma once

#include "bot/mind.h"

typedef struct _CavePlanner CavePlanner;

/* For one floor; NULL if that is no puzzle. */
CavePlanner *cave_planner_new (const CaveWorld *world, const CavePlayer *player);
void cave_planner_free (CavePlanner *self);

/* Call it in every tick. It sets the mind's agenda. */
void cave_planner_update (CavePlanner *self, CaveMind *mind);
