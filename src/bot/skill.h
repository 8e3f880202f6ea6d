/* How well a bot plays, and in what manner. Every skill has the same logic, and differs only in
 * these figures. */
#pragma once

#include "sim/motion/handicaps.h"

typedef enum
{
  CAVE_SKILL_NOVICE,
  CAVE_SKILL_AVERAGE,
  CAVE_SKILL_EXPERT,
  CAVE_N_SKILLS
} CaveSkillLevel;

typedef struct
{
  const char *name;    /* As commands spell it. */
  const char *title;   /* Untranslated. */
  double reaction;     /* It sees enemies, shots and flames as they were this many seconds ago. */
  double aim_error;    /* The most degrees by which a shot is off, either way. */
  double foresight;    /* The seconds for which it thinks a move through. */
  double timing_error; /* The most seconds by which a press in a jump is early or late. */
} CaveSkill;

extern const CaveSkill cave_skills[CAVE_N_SKILLS];

typedef enum
{
  CAVE_STYLE_PLAIN,
  CAVE_STYLE_RUSHER,    /* It does nothing that the way out does not need. */
  CAVE_STYLE_COLLECTOR, /* It kills and takes all that it can get to. */
  CAVE_STYLE_CAMPER,    /* It lets enemies come to it, and waits where more will. */
  CAVE_N_STYLES
} CaveStyle;

/* All zero is plain play. */
typedef struct
{
  CaveStyle style;
  CaveHandicaps handicaps;
} CavePlayManner;

/* As commands spell them, and untranslated. Each ends with NULL. A handicap's index is its bit. */
extern const char *const cave_style_names[], *const cave_style_labels[];
extern const char *const cave_handicap_names[], *const cave_handicap_labels[];
