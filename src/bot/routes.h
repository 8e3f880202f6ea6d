/* Routes through a side-view floor, found with the game's own movement. */
#pragma once

#include "bot/errands.h"
#include "sim/motion/platforming.h"

/* One tick of a route. */
typedef struct
{
  CaveCommand command;
  CaveBody after;
} CaveBeat;

/* How the player moves on the floor as it is. */
CavePlatforming cave_route_platforming (const CaveWorld *world, const CavePlayer *player,
                                        CaveHandicaps handicaps);

/* Plays a command after the last of a GArray of CaveBeat, or after `start` if that is empty, and
 * adds it. Returns whether the player lives. */
gboolean cave_beats_add (GArray *beats, const CavePlatforming *platforming, const CaveBody *start,
                         CaveCommand command);

static inline const CaveBody *
cave_beats_end (const GArray *beats, const CaveBody *start)
{
  return beats->len > 0 ? &g_array_index (beats, CaveBeat, beats->len - 1).after : start;
}

/* Fills `beats` with a route to the first need that has one, which ends on the ground or at an
 * exit. Returns that errand, or NULL. Errands that are not vital and are found to be out of the
 * way are added to `shunned`, a set of tiles. */
const CaveErrand *cave_find_route (const CaveWorld *world, const CavePlayer *player,
                                   CaveHandicaps handicaps, const GArray *errands,
                                   GHashTable *shunned, GArray *beats);

/* Whether it is near enough to be worth a search, and has not been shunned. */
gboolean cave_errand_is_open (const CaveErrand *errand, const CaveWorld *world,
                              const CavePlayer *player, GHashTable *shunned);

/* The tiles of the terrain that a coarse search gets to. Its ticks are taken from `budget`. */
CaveFlood *cave_find_reach (const CaveWorld *world, const CavePlayer *player, gint64 *budget);

/* A CaveCell for each tile that the player can get to, and that has ground under it. */
GArray *cave_list_footholds (const CaveMind *mind);
