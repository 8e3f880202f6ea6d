#include "dungeon/generator.h"

#include <glib/gi18n.h>

#include "dungeon/grid.h"
#include "dungeon/rules.h"

static const char *const types[] = { "cave", NULL };

#define FIELD(member, kind) CAVE_FIELD (CaveGenerator, member, #member, kind)
#define PARAMETER(member, kind) FIELD (member, kind), .flags = CAVE_FIELD_ALWAYS

/* These defaults belong to revision 1: stored dungeons count on them. */
static const CaveField fields[] = {
  { FIELD (type, CHOICE), .choices = types, .flags = CAVE_FIELD_SELECTS },
  { PARAMETER (revision, INTEGER), CAVE_RANGE (1, 1), .fallback = 1 },
  { FIELD (seed, SEED), .label = N_ ("Seed"), .unset_label = N_ ("Seed: a new one each run") },
  { PARAMETER (width, INTEGER), CAVE_RANGE (5, CAVE_LONGEST_SIDE), .fallback = 40,
    .label = N_ ("Width") },
  { PARAMETER (height, INTEGER), CAVE_RANGE (5, CAVE_LONGEST_SIDE), .fallback = 22,
    .label = N_ ("Height") },
  { FIELD (fill, NUMBER), CAVE_RANGE (0.01, 1), .fallback = 0.4,
    .flags = CAVE_FIELD_ALWAYS | CAVE_FIELD_SHARE, .label = N_ ("Open ground (%)") },
  { PARAMETER (enemies, INTEGER), CAVE_RANGE (0, 10000), .label = N_ ("Enemies") },
  { PARAMETER (enemies_per_depth, NUMBER), CAVE_RANGE (0, 100), .label = N_ ("Enemies per depth"),
    .step = 0.5 },
  { PARAMETER (enemy_kind, NAME), .fallback_name = "chaser", .schema = &cave_enemy_kind_schema,
    .label = N_ ("Enemy kind") },
  { FIELD (enemy_loot, NAME), .schema = &cave_loot_table_schema, .label = N_ ("Enemies drop"),
    .unset_label = N_ ("As their kind") },
  { PARAMETER (pickups, INTEGER), CAVE_RANGE (0, 4000), .label = N_ ("Pickups") },
  { PARAMETER (pickups_per_depth, NUMBER), CAVE_RANGE (0, 100), .label = N_ ("Pickups per depth"),
    .step = 0.25 },
  { PARAMETER (pickup_loot, NAME), .fallback_name = "upgrades", .schema = &cave_loot_table_schema,
    .label = N_ ("Pickups from") },
  { PARAMETER (torches, INTEGER), CAVE_RANGE (0, 4000), .label = N_ ("Torches") },
};

const CaveSchema cave_generator_schema = { CAVE_SCHEMA (CaveGenerator, fields) };
