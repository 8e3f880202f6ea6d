#include "dungeon/media/own-theme.h"

#include <glib/gi18n.h>

#define COLOUR(member)                                                                             \
  CAVE_FIELD (CaveOwnTheme, member, #member, COLOUR), .fallback = -1,                              \
                                                      .unset_label = N_ ("As its base")

static const CaveField fields[] = {
  { CAVE_NAME_FIELD (CaveOwnTheme) },
  { CAVE_SPELLING_FIELD (CaveOwnTheme) },
  { CAVE_FIELD (CaveOwnTheme, based_on, "based_on", CHOICE), .choices = cave_theme_names,
    .choice_labels = cave_theme_labels, .flags = CAVE_FIELD_ALWAYS, .label = N_ ("Based on") },
  { COLOUR (ground), .label = N_ ("Ground"), .about = "From the side, the backdrop" },
  { COLOUR (rock), .label = N_ ("Rock") },
  { COLOUR (glow), .label = N_ ("Glow"), .about = "What grows on the rock, and its glow" },
  { COLOUR (light), .label = N_ ("Light"), .about = "Where no lamp reaches" },
};

const CaveSchema cave_own_theme_schema = { CAVE_SCHEMA (CaveOwnTheme, fields), CAVE_LAYOUT_LINE };
