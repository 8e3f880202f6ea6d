/* What can be asked about a world's props and traps. */

#pragma once

#include "sim/prop-class.h"

typedef enum
{
  CAVE_REFUSAL_NONE,
  CAVE_REFUSAL_KEY,
  CAVE_REFUSAL_COINS,
  CAVE_REFUSAL_USELESS, /* The item would do nothing for this player. */
  CAVE_REFUSAL_PICKED,  /* They have had their pick of this offer. */
} CaveRefusal;

typedef enum
{
  CAVE_TRAP_RESTING,
  CAVE_TRAP_WARNING,
  CAVE_TRAP_STRIKING,
} CaveTrapState;

/* The prop on a tile that blocks it, or once did, or NULL. */
CaveProp *cave_obstacle_at (const CaveWorld *world, CaveCell cell);

/* What Use would act on, or NULL if there is none or a ware is nearer; and why that would fail. */
CaveProp *cave_player_find_usable (const CaveWorld *world, const CavePlayer *player);
CaveRefusal cave_prop_refusal (const CaveWorld *world, const CavePlayer *player,
                               const CaveProp *prop);

/* What a stand sells, which is empty if its stock gave nothing, and for how much. */
CaveGoods cave_stand_goods (const CaveWorld *world, const CaveProp *stand);
int cave_stand_price (const CaveWorld *world, const CaveProp *stand);
/* What a stand would ask for them, of a player whose `prices` are unchanged. */
int cave_price_at_depth (const CaveRules *rules, const CaveObject *stand, CaveGoods goods,
                         int depth);

CaveTrapState cave_trap_state (const CaveWorld *world, const CaveObject *trap);
/* Until one that is warning strikes. */
double cave_trap_seconds_left (const CaveWorld *world, const CaveObject *trap);

/* Whether it has power, or has had, and that tile is on a side from which it opens. */
gboolean cave_door_opens_from (const CaveWorld *world, const CaveProp *door, CaveCell cell);

/* Whether walking up to it would not open it. */
static inline gboolean
cave_door_is_locked (const CaveProp *door)
{
  return door->barred || (door->object->locked && door->used_at == 0);
}
