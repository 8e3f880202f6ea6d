/* A floor's battle rooms: where each battle begins, and whether it can be won from there. */
#pragma once

#include "analyze/vantage.h"

typedef struct
{
  const CaveRoom *room;
  GPtrArray *enemies, *doors;
  GArray *starts; /* Each CaveCell on which a player begins the battle. */
  gboolean is_entered;
  gboolean is_enclosed; /* There is no way out while the doors are barred. */
  /* For each outlook, an enemy that cannot be killed; or NULL. */
  const CaveObject *survivor[CAVE_N_OUTLOOKS];
  const CaveObject *distant; /* One that is out of the shortest weapon's range; or NULL. */
} CaveBattleRoom;

/* An array that owns a CaveBattleRoom for each battle room that has enemies. */
GPtrArray *cave_battle_rooms_new (const CaveInspection *site);

gboolean cave_battle_room_can_begin (const CaveBattleRoom *self, CaveVantage *vantage);

/* Reports the battles that may never end, and gives `severity` to those that surely cannot. Returns
 * whether there was one of those. */
gboolean cave_check_battles (const CaveInspection *site, const GPtrArray *battles,
                             CaveSeverity severity);
