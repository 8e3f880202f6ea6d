/* A small room in which a scripted player shows what one definition does, under the game's own
 * rules. A weapon, an item or a character is used on dummies, chasers and a gunner. A kind of enemy
 * is worn down slowly, so that all its volleys and phases come up. */
#pragma once

#include "dungeon/dungeon.h"
#include "sim/world.h"

typedef struct
{
  CaveCatalogue *catalogue;
  CaveWorld *world;
  const CaveSchema *schema;
  const char *name;
  gboolean uses_ability; /* Only if it bears on what is shown, since its damage is counted. */
  int round;
  int fighting_ticks; /* Of all rounds, in which an enemy was alive. */
  int idle_ticks;     /* Since the last one died. */
  double dealt, taken;
} CaveFiringRange;

/* `name` is interned. NULL if the dungeon's definitions have a fault that would keep a run from
 * starting. It needs nothing of the dungeon afterwards. */
CaveFiringRange *cave_firing_range_new (const CaveDungeon *dungeon, const CaveSchema *schema,
                                        const char *name);
void cave_firing_range_free (CaveFiringRange *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveFiringRange, cave_firing_range_free)

/* One tick. When a round is over it replaces `world` instead, and returns FALSE. */
gboolean cave_firing_range_step (CaveFiringRange *self);

/* The damage in a second so far: to the player if it is an enemy that is shown, and else to
 * enemies. */
double cave_firing_range_damage_rate (const CaveFiringRange *self);
