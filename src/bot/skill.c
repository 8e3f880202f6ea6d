#include "bot/skill.h"

#include <glib/gi18n.h>

const CaveSkill cave_skills[CAVE_N_SKILLS] = {
  [CAVE_SKILL_NOVICE] = { "novice", N_ ("Novice"), 0.4, 12, 0.2 },
  [CAVE_SKILL_AVERAGE] = { "average", N_ ("Average"), 0.25, 6, 0.3 },
  [CAVE_SKILL_EXPERT] = { "expert", N_ ("Expert"), 0.12, 2, 0.4 },
};
