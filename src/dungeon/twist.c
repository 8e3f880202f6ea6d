#include "dungeon/twist.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/definition.h"

#define FIELD(member, kind) CAVE_FIELD (CaveTwist, member, #member, kind)

static const CaveField fields[] = {
  { FIELD (title, TEXT), .max = 40, .label = N_ ("Title") },
  { FIELD (theme, CHOICE), .choices = cave_theme_names, .choice_labels = cave_theme_labels,
    .label = N_ ("Theme") },
  { CAVE_DARKNESS_FIELD (CaveTwist) },
  CAVE_GROUND_FIELDS (CaveTwist, 0),
  { FIELD (enemy_kind, NAME), .schema = &cave_enemy_kind_schema, .label = N_ ("Enemy kind"),
    .unset_label = N_ ("None") },
};

const CaveSchema cave_twist_schema = { CAVE_SCHEMA (CaveTwist, fields), CAVE_LAYOUT_LINE };
