/* A room of a floor, or the floor itself, as a dungeon of its own for a bot to try. */
#pragma once

#include "dungeon/dungeon.h"

/* In place of a room's index. */
#define CAVE_WHOLE_FLOOR (-1)

/* `painted` is floor `number`, or what its generator made. A room is walled in. It is entered by
 * the opening that is nearest to the floor's spawn, and left by the furthest from that; wires from
 * outside it are dropped. NULL if it has no two tiles to stand on. */
CaveDungeon *cave_room_trial_new (const CaveDungeon *dungeon, int number, const CaveFloor *painted,
                                  int room);
