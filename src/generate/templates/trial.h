/* A template as a floor of its own, to be checked or played. */
#pragma once

#include "generate/templates/cast.h"

/* The tiles round the template, in which a porch lies outside a socket. */
#define CAVE_TRIAL_MARGIN 5

/* In place of a socket's index: the template's own spawn, or its own way out. */
#define CAVE_WITHIN (-1)

/* A player comes in by one socket, and is to leave by the same or another. */
typedef struct
{
  int from, to;
} CaveCrossing;

/* The one that a playtest takes: from its spawn or its first socket, to its way out or its last
 * socket. From the side, from left to right. */
CaveCrossing cave_template_usual_crossing (const CaveTemplate *self);

/* `is_absent` is as for a cast. Slots keep the kinds that stand in them. */
CaveFloor *cave_trial_floor_new (const CaveTemplate *template, CaveCrossing crossing,
                                 const gboolean *is_absent);

/* A dungeon of that one floor, by the usual crossing and with chance settled by the seed. It has
 * the dungeon's definitions and start. */
CaveDungeon *cave_trial_dungeon_new (const CaveDungeon *dungeon, const CaveTemplate *template,
                                     guint64 seed);

/* The first socket in that wall, or CAVE_WITHIN. */
int cave_sockets_find (const CaveSockets *self, CaveSide side);
