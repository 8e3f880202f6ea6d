/* A cast is one of the rooms that a template can be: a floor of its size, in which chance has been
 * settled. */
#pragma once

#include "base/random.h"
#include "dungeon/parts/transform.h"
#include "generate/parts/commission.h"

/* A bit for each of a template's sockets. */
typedef guint CaveSocketSet;

/* `is_absent` has a flag for each of its objects. With an object go those that have no other wire
 * or place to lead to. Sockets that are not `open` become wall, and patches that never change
 * become tiles. */
CaveFloor *cave_template_cast (const CaveTemplate *self, CaveSocketSet open,
                               const gboolean *is_absent);

/* Those flags, by each object's chance. */
gboolean *cave_template_roll (const CaveTemplate *self, CaveRandom *random);

/* By such a roll. Slots are filled from the generator's mix. */
CaveFloor *cave_template_cast_at_random (const CaveTemplate *self, CaveSocketSet open,
                                         const CaveCommission *commission, CaveRandom *random);

/* Takes out every object with any of these traits, and the wires from them. */
void cave_floor_remove_all (CaveFloor *self, CaveTraits traits);

/* Copies a cast's tiles and parts on to a floor that they fit, with ids that are new there. */
void cave_floor_lay (CaveFloor *self, const CaveFloor *cast, CaveTransform transform);

/* How much of what a floor can hold something takes. */
typedef struct
{
  gint64 objects, rooms, retiled, toys;
} CaveBulk;

CaveBulk cave_floor_measure_bulk (const CaveFloor *self);
CaveBulk cave_bulk_add (CaveBulk a, CaveBulk b);
CaveBulk cave_bulk_max (CaveBulk a, CaveBulk b);
gboolean cave_bulk_fits_a_floor (CaveBulk self);
