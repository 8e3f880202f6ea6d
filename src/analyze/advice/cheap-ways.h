/* Has the bot play in each style, and without each of its means, all on the same seeds; and says
 * what that shows can be skipped or farmed. */
#pragma once

#include "analyze/report/playtest.h"

#define CAVE_MOST_MANNERS (CAVE_N_STYLES + CAVE_N_HANDICAPS)

/* Whether that floor, or for 0 any, is seen from the side. */
gboolean cave_dungeon_has_side_view (const CaveDungeon *dungeon, int floor);

/* Plain play comes first. Returns how many there are. */
int cave_list_manners (gboolean has_jumps, CavePlayManner manners[CAVE_MOST_MANNERS]);

/* For a manner that is one style or one handicap: translated, and as commands spell it. */
const char *cave_manner_title (CavePlayManner self);
const char *cave_manner_name (CavePlayManner self);

typedef enum
{
  CAVE_CHEAP_NOT,
  CAVE_CHEAP_WINS_MORE,
  CAVE_CHEAP_SKIPS,
  CAVE_CHEAP_FARMS,
  CAVE_CHEAP_DOES_WITHOUT,
} CaveCheapness;

/* Of playtests that have run. */
CaveCheapness cave_judge_manner (const CavePlaytest *playtest, const CavePlaytest *plain);
/* As output spells it. */
const char *cave_cheapness_name (CaveCheapness self);
/* Translated: what it shows, and then its figures. */
char *cave_describe_manner (const CavePlaytest *playtest, const CavePlaytest *plain);
