#include "edit/rooms/corridor.h"

#include "edit/rooms/walls.h"

/* What is ugly costs as much as so many more tiles of corridor. */
#define COST_OF_BEND 8
#define COST_OF_CORNER 20
#define COST_OF_GRAZE 3
#define COST_OF_BREACH 200
#define COST_OF_JOINING (-1)

/* A bent corridor goes no further than this along a wall to find its middle. */
#define FURTHEST_MIDDLE 6

typedef struct
{
  const CaveFloor *floor;
  CaveArea inside, diggable;
  CaveWayOut best;
  int least;
} Survey;

typedef struct
{
  CaveCell door, bend, at;
  CaveSide heading;
  int cost;
  int left, right; /* The wall that the door has on each hand, as far as that matters. */
} Digger;

static CaveSide
turned (CaveSide side, int quarters)
{
  return (side + (guint) quarters) % CAVE_N_SIDES;
}

static CaveCell
beside (CaveCell cell, CaveSide side)
{
  return cave_cell_add (cell, cave_side_step (side));
}

static gboolean
is_open (const Survey *self, CaveCell cell)
{
  return !cave_floor_is_blocked (self->floor, cell);
}

/* Open ground beside a corridor is a hole in some wall. */
static int
cost_of_tile (const Survey *self, const Digger *digger)
{
  int cost = 1;

  for (int quarters = 1; quarters < CAVE_N_SIDES; quarters += 2)
    {
      CaveCell flank = beside (digger->at, turned (digger->heading, quarters));

      if (is_open (self, flank))
        cost += cave_floor_room_at (self->floor, flank) >= 0 ? COST_OF_BREACH : COST_OF_GRAZE;
    }

  return cost;
}

static int
count_open (const Survey *self, CaveCell from, CaveSide side, int most)
{
  int count = 0;

  for (from = beside (from, side); count < most && is_open (self, from); from = beside (from, side))
    count++;

  return count;
}

static int
cost_of_corner (int left, int right)
{
  return MIN (left, right) == 0 && left + right > 1 ? COST_OF_CORNER : 0;
}

static gboolean
is_passage (const Survey *self, CaveCell cell, CaveSide heading)
{
  return is_open (self, cell) && !is_open (self, beside (cell, turned (heading, 1))) &&
         !is_open (self, beside (cell, turned (heading, 3)));
}

/* The bend of another corridor is no corner to keep away from, if this one runs on into it. */
static int
cost_of_arrival (const Survey *self, const Digger *digger)
{
  CaveCell ground = beside (digger->at, digger->heading);
  int left = count_open (self, ground, turned (digger->heading, 3), MAX (digger->left, 2));
  int right = count_open (self, ground, turned (digger->heading, 1), MAX (digger->right, 2));

  if (is_passage (self, beside (ground, digger->heading), digger->heading))
    return COST_OF_JOINING;

  return cost_of_corner (left, right) + abs (MIN (left, digger->left) - MIN (right, digger->right));
}

/* Digs one tile. FALSE once it has arrived, or can no longer be the best. */
static gboolean
dig_on (Survey *self, Digger *digger)
{
  if (!cave_area_contains (self->diggable, digger->at) || digger->cost >= self->least)
    return FALSE;

  digger->cost += cost_of_tile (self, digger);
  if (!is_open (self, beside (digger->at, digger->heading)))
    {
      digger->at = beside (digger->at, digger->heading);
      return TRUE;
    }

  digger->cost += cost_of_arrival (self, digger);
  if (digger->cost < self->least)
    {
      self->least = digger->cost;
      self->best = (CaveWayOut){ digger->door, digger->bend, digger->at };
    }

  return FALSE;
}

static void
dig_straight (Survey *self, Digger digger)
{
  while (dig_on (self, &digger))
    ;
}

static Digger
start_at (const Survey *self, CaveCell door, CaveSide side)
{
  CaveCell within = beside (door, cave_side_opposite (side));
  int left = count_open (self, within, turned (side, 3), G_MAXINT);
  int right = count_open (self, within, turned (side, 1), G_MAXINT);

  return (Digger){ door, door, door, side, cost_of_corner (left, right), left, right };
}

static void
dig_bent (Survey *self, Digger digger)
{
  digger.cost += COST_OF_BEND;
  while (dig_on (self, &digger))
    for (int quarters = 1; quarters < CAVE_N_SIDES; quarters += 2)
      dig_straight (self,
                    (Digger){ digger.door, digger.at, digger.at, turned (digger.heading, quarters),
                              digger.cost, FURTHEST_MIDDLE, FURTHEST_MIDDLE });
}

gboolean
cave_find_way_out (const CaveFloor *floor, CaveArea inside, CaveWayOut *way)
{
  Survey self = { floor, inside, cave_area_grown (cave_grid_area (floor->tiles), -1),
                  .least = G_MAXINT };

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveArea wall = cave_wall_beside (inside, side);

      CAVE_FOREACH_CELL (door, wall)
        dig_straight (&self, start_at (&self, door, side));
    }

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    dig_bent (
      &self,
      start_at (&self, cave_cell_at (cave_area_centre (cave_wall_beside (inside, side))), side));

  *way = self.best;
  return self.least < G_MAXINT;
}
