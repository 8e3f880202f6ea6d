/* Walks over all that has changes and triggers for a player, in an order that does not depend on
 * when each was taken. */
#pragma once

#include "sim/world-private.h"

typedef struct
{
  const GPtrArray *changes, *triggers;
  const CaveItem *item; /* NULL for a character or a weapon. */
  int copies;
  const CaveMemory *memory;
} CaveSource;

static inline int
cave_player_count_sources (const CavePlayer *player)
{
  return CAVE_GEAR_SPARE_WEAPON + player->hero.build.items.count;
}

static inline CaveSource
cave_player_source (const CavePlayer *player, int number)
{
  static const GPtrArray none;
  const CaveBuild *build = &player->hero.build;
  const CaveItem *item = player->ability;
  int index;

  switch (number)
    {
    case CAVE_GEAR_CHARACTER:
      return (CaveSource){ player->character->changes, player->character->triggers, NULL, 1,
                           &build->gear[number] };
    case CAVE_GEAR_ABILITY:
      return (CaveSource){ item != NULL ? item->changes : &none,
                           item != NULL ? item->triggers : &none, item, 1, &build->gear[number] };
    case CAVE_GEAR_WEAPON:
      return (CaveSource){ player->weapon->changes, player->weapon->triggers, NULL, 1,
                           &build->gear[number] };
    default:
      index = player->holdings.by_name[number - CAVE_GEAR_SPARE_WEAPON];
      item = player->holdings.items[index];
      return (CaveSource){ item->changes, item->triggers, item, build->items.at[index].count,
                           &build->items.at[index].memory };
    }
}

static inline gboolean
cave_player_minds_motion (const CavePlayer *player)
{
  return (player->holdings.conditions &
          (1u << CAVE_CONDITION_STILL | 1u << CAVE_CONDITION_MOVING)) != 0;
}

/* The memory of that source, for changing it. */
static inline CaveMemory *
cave_player_memory (CavePlayer *player, int number)
{
  return (CaveMemory *) cave_player_source (player, number).memory;
}
