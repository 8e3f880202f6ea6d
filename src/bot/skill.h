/* How well a bot plays. Every skill has the same logic, and differs only in these figures. */
#pragma once

#include <glib.h>

typedef enum
{
  CAVE_SKILL_NOVICE,
  CAVE_SKILL_AVERAGE,
  CAVE_SKILL_EXPERT,
  CAVE_N_SKILLS
} CaveSkillLevel;

typedef struct
{
  const char *name;  /* As commands spell it. */
  const char *title; /* Untranslated. */
  double reaction;   /* It sees enemies, shots and flames as they were this many seconds ago. */
  double aim_error;  /* The most degrees by which a shot is off, either way. */
  double foresight;  /* The seconds for which it thinks a move through. */
} CaveSkill;

extern const CaveSkill cave_skills[CAVE_N_SKILLS];
