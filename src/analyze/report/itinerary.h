/* The floors that a bot has been to, and so which exits it should want. */
#pragma once

#include "dungeon/dungeon.h"

typedef struct _CaveItinerary CaveItinerary;

/* It borrows the dungeon. */
CaveItinerary *cave_itinerary_new (const CaveDungeon *dungeon);
void cave_itinerary_free (CaveItinerary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveItinerary, cave_itinerary_free)

/* FALSE if it has come to no new floor for so long that it is going round in a circle. */
gboolean cave_itinerary_arrive (CaveItinerary *self, int floor);

/* A CaveExitRank. An ending is best; then the floor that it has been to least, and of those the
 * nearest to an ending. Last come those from which there is no way to one. Few players find an exit
 * in a cracked wall, so one in plain sight comes before it unless its floor has been visited more.
 */
int cave_itinerary_rank_exit (const CaveObject *exit, gconstpointer itinerary);
