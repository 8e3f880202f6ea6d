/* The tables of all that a world saves and hashes. A new field's default must be what earlier saves
 * meant by not having it. Pools hold their enums as numbers, so those only grow at the end. */

#pragma once

#include "base/schema/schema.h"
#include "sim/party.h"

/* Files keep the purse among the first hero's fields. */
typedef struct
{
  CaveHero hero;
  CavePurse purse;
} CaveStoredHero;

extern const CaveSchema cave_world_schema;
/* Of a CavePlayer. Files keep those of the first among the world's. */
extern const CaveSchema cave_player_schema;
extern const CaveSchema cave_pairing_schema;
extern const CaveSchema cave_hero_schema;
extern const CaveSchema cave_memory_schema, cave_held_schema, cave_pet_schema;
extern const CaveSchema cave_body_schema;
extern const CaveSchema cave_enemy_schema;
extern const CaveSchema cave_projectile_schema;
extern const CaveSchema cave_trick_shot_schema;
extern const CaveSchema cave_puddle_schema;
extern const CaveSchema cave_peril_schema;
extern const CaveSchema cave_pickup_schema;
extern const CaveSchema cave_prop_schema;
extern const CaveSchema cave_zone_schema;
extern const CaveSchema cave_signal_schema;
extern const CaveSchema cave_arrival_schema;
extern const CaveSchema cave_ware_schema;
