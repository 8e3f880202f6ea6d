/* Every type of object. dungeon/objects, sim/props and render/objects each build their table of
 * classes from this list. A new type goes at its end, since exported maps number tiles by it. */
#pragma once

#define CAVE_OBJECT_TYPES(X)                                                                       \
  X (SPAWN, spawn)                                                                                 \
  X (EXIT, exit)                                                                                   \
  X (ENEMY, enemy)                                                                                 \
  X (PICKUP, pickup)                                                                               \
  X (TORCH, torch)                                                                                 \
  X (DOOR, door)                                                                                   \
  X (CHEST, chest)                                                                                 \
  X (COVER, cover)                                                                                 \
  X (DARTS, darts)                                                                                 \
  X (VENT, vent)                                                                                   \
  X (STAND, stand)                                                                                 \
  X (RACK, rack)                                                                                   \
  X (SHOPKEEPER, shopkeeper)                                                                       \
  X (SIGN, sign)                                                                                   \
  X (TREASURE, treasure)                                                                           \
  X (CHECKPOINT, checkpoint)                                                                       \
  X (TINT, tint)                                                                                   \
  X (OFFER, offer)                                                                                 \
  X (LEVER, lever)                                                                                 \
  X (PLATE, plate)                                                                                 \
  X (ZONE, zone)                                                                                   \
  X (TARGET, target)                                                                               \
  X (TIMER, timer)                                                                                 \
  X (RELAY, relay)                                                                                 \
  X (GATE, gate)                                                                                   \
  X (PATCH, patch)                                                                                 \
  X (TELEPORTER, teleporter)                                                                       \
  X (CRACK, crack)                                                                                 \
  X (PIT, pit)                                                                                     \
  X (STAKES, stakes)                                                                               \
  X (MOVER, mover)                                                                                 \
  X (CRUMBLE, crumble)                                                                             \
  X (CONVEYOR, conveyor)                                                                           \
  X (SPRING, spring)                                                                               \
  X (REFILL, refill)                                                                               \
  X (SPEAKER, speaker)                                                                             \
  X (ORNAMENT, ornament)

typedef enum
{
#define ENUMERATE(TYPE, type) CAVE_OBJECT_##TYPE,
  CAVE_OBJECT_TYPES (ENUMERATE)
#undef ENUMERATE
    CAVE_N_OBJECT_TYPES
} CaveObjectType;
