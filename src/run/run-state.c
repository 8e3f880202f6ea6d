#include "run/run-state.h"

#include "sim/state/party-state.h"
#include "sim/state/world-state.h"

#define FIELD(member, kind) CAVE_FIELD (CaveRun, member, #member, kind)

static const CaveField fields[] = {
  { FIELD (seed, BITS), .flags = CAVE_FIELD_REQUIRED },
  { FIELD (floor, INTEGER), CAVE_RANGE (1, CAVE_MOST_OF_ANYTHING), .flags = CAVE_FIELD_REQUIRED },
  { FIELD (tick, INTEGER), .max = CAVE_MOST_OF_ANYTHING, .flags = CAVE_FIELD_REQUIRED },
  { FIELD (aged, FLAG) },
  { CAVE_FIELD (CaveRun, outfits[0].character, "character", NAME), .fallback_name = "caver" },
  { CAVE_FIELD (CaveRun, outfits[0].weapon, "weapon", NAME), .fallback_name = "launcher" },
  { FIELD (rerolls, INTEGER), .max = CAVE_MOST_OF_ANYTHING },
  CAVE_ASSIST_FIELDS (CaveRun),
  CAVE_SECOND_OUTFIT_FIELDS (CaveRun),
  { FIELD (jumps, INTEGER), .max = CAVE_MOST_OF_ANYTHING, .since = 2 },
  { FIELD (deepest, INTEGER), .max = CAVE_MOST_OF_ANYTHING, .since = 2 },
};

const CaveSchema cave_run_schema = { CAVE_SCHEMA (CaveRun, fields) };

static guint64
hash_own (const CaveRun *self)
{
  return cave_absent_hero_hash (cave_fields_hash (0, &cave_run_schema, self), &self->absent);
}

guint64
cave_run_hash (const CaveRun *self)
{
  return cave_world_hash (hash_own (self), self->world);
}

guint64
cave_run_hash_without_floor (const CaveRun *self)
{
  return cave_world_hash_without_floor (hash_own (self), self->world);
}
