#include "dungeon/definitions/start.h"

#include <glib/gi18n.h>

#define FIELD(member, kind) CAVE_FIELD (CaveStart, member, #member, kind)

static const CaveField fields[] = {
  { FIELD (character, NAME), .schema = &cave_character_schema, .label = N_ ("Character"),
    .unset_label = N_ ("The player’s choice") },
  { FIELD (weapon, NAME), .schema = &cave_weapon_schema, .label = N_ ("Weapon"),
    .unset_label = N_ ("The player’s choice") },
  { FIELD (items, CUSTOM), .codec = &cave_many_names_codec, .schema = &cave_item_schema,
    .label = N_ ("Items") },
};

const CaveSchema cave_start_schema = { CAVE_SCHEMA (CaveStart, fields), CAVE_LAYOUT_LINE };
