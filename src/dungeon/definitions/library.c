#include "dungeon/definitions/library.h"

#include "dungeon/definitions/shipped.h"

#define DEFINITIONS(member, of)                                                                    \
  CAVE_FIELD (CaveLibrary, member, #member, MAP), .max = CAVE_MOST_KEYS, .schema = &(of),          \
                                                  .about = "By name"

static const CaveField fields[] = {
  { DEFINITIONS (loot_tables, cave_loot_table_schema) },
  { DEFINITIONS (enemy_kinds, cave_enemy_kind_schema) },
  { DEFINITIONS (weapons, cave_weapon_schema) },
  { DEFINITIONS (items, cave_item_schema) },
  { DEFINITIONS (characters, cave_character_schema) },
  { CAVE_FIELD (CaveLibrary, ripeness, "ripeness", RECORD), .schema = &cave_ripeness_schema,
    .about = "The hardships of the run" },
};

const CaveSchema cave_library_schema = { CAVE_SCHEMA (CaveLibrary, fields) };

static gpointer
load_library (gpointer unused)
{
  return cave_shipped_record (&cave_library_schema, "library.json");
}

const CaveLibrary *
cave_library_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_library, NULL);
}
