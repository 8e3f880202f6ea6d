#include "dungeon/volley.h"

#include "dungeon/enemy-kind.h"

const char *const cave_shot_looks[] = { "wedge", "shred", "drop",  "round", "fireball",
                                        "spore", "shard", "curse", "dart",  NULL };

#define FIELD(member, kind) CAVE_FIELD (CaveVolley, member, #member, kind)

static const CaveField fields[] = {
  { FIELD (look, CHOICE), .choices = cave_shot_looks, .fallback = CAVE_SHOT_FIREBALL },
  { FIELD (count, SPAN), CAVE_RANGE (1, 64), .fallback_span = { 1, 1 } },
  { FIELD (spread, NUMBER), .max = 360 },
  { FIELD (scatter, NUMBER), .max = 180 },
  { FIELD (speed, NUMBER), CAVE_RANGE (0.5, 60), .fallback = 7 },
  { FIELD (speed_scatter, NUMBER), .max = 0.9 },
  { FIELD (radius, NUMBER), CAVE_RANGE (0.05, 1), .fallback = 0.12 },
  { FIELD (life, NUMBER), CAVE_RANGE (0.05, 60), .fallback = 5 },
  { FIELD (bursts, INTEGER), CAVE_RANGE (1, CAVE_MOST_BURSTS), .fallback = 1 },
  { FIELD (burst_every, NUMBER), CAVE_RANGE (0.02, 10), .fallback = 0.2 },
  { FIELD (turn, NUMBER), CAVE_RANGE (-180, 180) },
  { FIELD (summon, NAME), .schema = &cave_enemy_kind_schema },
};

const CaveSchema cave_volley_schema = { CAVE_SCHEMA (CaveVolley, fields), CAVE_LAYOUT_LINE };
