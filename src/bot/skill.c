#include "bot/skill.h"

#include <glib/gi18n.h>

const CaveSkill cave_skills[CAVE_N_SKILLS] = {
  [CAVE_SKILL_NOVICE] = { "novice", N_ ("Novice"), 0.4, 12, 0.2, 0.3 },
  [CAVE_SKILL_AVERAGE] = { "average", N_ ("Average"), 0.25, 6, 0.3, 0.133 },
  [CAVE_SKILL_EXPERT] = { "expert", N_ ("Expert"), 0.12, 2, 0.4, 0.05 },
};

const char *const cave_style_names[] = { "plain", "rusher", "collector", "camper", NULL };
const char *const cave_style_labels[] = { N_ ("Plain Play"), N_ ("Rusher"), N_ ("Collector"),
                                          N_ ("Camper"), NULL };

const char *const cave_handicap_names[] = { "dash", "double-jump", "wall-jump", "fire", NULL };
const char *const cave_handicap_labels[] = { N_ ("Without the Dash"),
                                             N_ ("Without the Double Jump"),
                                             N_ ("Without the Wall Jump"), N_ ("Without a Shot"),
                                             NULL };
