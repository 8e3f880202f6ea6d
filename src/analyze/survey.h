/* What a painted floor holds for a player, in a few figures by which to compare seeds. */
#pragma once

#include "dungeon/floor.h"

typedef struct
{
  /* A CaveCell for each tile of the shortest way from the spawn to an exit, in four-way steps round
   * walls and lava. It pays no heed to locks or gravity. Empty if there is none. */
  GArray *route;
  int enemies;
} CaveSurvey;

CaveSurvey cave_survey_floor (const CaveFloor *floor);
void cave_survey_clear (CaveSurvey *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveSurvey, cave_survey_clear)
