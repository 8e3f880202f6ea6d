/* A room that a generator is filling, and the spots in it where things may stand: a margin from
 * every wall, and spaced apart. */

#pragma once

#include "base/random.h"
#include "dungeon/floor.h"

typedef struct
{
  const CaveGenerator *generator;
  CaveFloor *floor;
  CaveRandom random;
  CaveArea area;
  CaveCell entrances[CAVE_N_SIDES]; /* The first is the one by which the player comes. */
  int n_entrances;
} CaveSite;

/* How many spots a room has: in all, and out of the way of its entrances. */
typedef struct
{
  int all, aside;
} CaveCapacity;

/* What a plain room of this size is sure to have, and what the site has as it is. */
CaveCapacity cave_plain_capacity (const CaveFurnishing *furnishing, int width, int height,
                                  int n_entrances);
CaveCapacity cave_site_capacity (const CaveSite *self);

/* `count` spots, within the capacity. The first `n_aside` are never in a doorway. As far as the
 * room allows, the next `n_distant` keep the safe distance from the first entrance, and the rest
 * keep out of doorways. */
GArray *cave_site_pick_spots (CaveSite *self, int count, int n_aside, int n_distant);

gboolean cave_site_is_inside_margin (const CaveSite *self, CaveCell cell);
gboolean cave_site_is_in_doorway (const CaveSite *self, CaveCell cell);
/* The last open tile of the room on the way from `from` towards a side. */
CaveCell cave_site_find_edge (const CaveSite *self, CaveCell from, CaveSide side);
/* Whether that tile has a wall behind it, and nothing on it or coming through it. */
gboolean cave_site_edge_is_free (const CaveSite *self, CaveCell cell, CaveSide side);

/* Walls up a box of this size in some corners: a bit for each, clockwise from the top left. */
void cave_site_cut_corners (CaveSite *self, guint corners, int width, int height);
void cave_site_add_torches (CaveSite *self);
