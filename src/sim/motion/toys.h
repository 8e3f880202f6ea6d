/* The toys of a side-view floor: moving platforms, crumbling ledges, conveyors, springs and dash
 * refills. It knows no world. What a toy will do follows from its clock, so a search can look any
 * number of ticks ahead. riding.h has what they do to bodies. */
#pragma once

#include "dungeon/floor.h"
#include "sim/tick/timer.h"

/* In ticks from a touch: a crumbling ledge gives way; it is back, as a refill is. */
#define CAVE_CRUMBLING_TICKS 30
#define CAVE_RETURNING_TICKS 150

typedef struct
{
  CaveVec place; /* Of its top left corner. */
  int clock;     /* At which it is there. */
} CaveToyStop;

typedef struct
{
  gboolean is_on;
  int clock;   /* The ticks for which it has run, less whole laps. */
  int used_at; /* The tick at which a player last set it off; or 0. */
} CaveToyState;

typedef struct
{
  const CaveObject *object;
  CaveArea range;     /* Every tile that it ever touches lies in this. */
  CaveToyStop *stops; /* The first and the last are its own tile. */
  int n_stops;
  int lap; /* In ticks; 0 if it stays where it is. */
  CaveToyState state;
} CaveToy;

typedef struct
{
  CaveToy *at; /* In the floor's order. */
  int count;
  int now; /* The last tick that has been played. */

  /* For each column and each row, a bit for each toy that comes near it. */
  guint64 *columns, *rows;
  int width, height, n_words;
} CaveToys;

/* As the floor begins, all with power; NULL if it has none. It borrows the floor's objects. */
CaveToys *cave_toys_new (const CaveFloor *floor);
void cave_toys_free (CaveToys *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveToys, cave_toys_free)

/* Makes them as `other` is, which is of the same floor. */
void cave_toys_copy_state (CaveToys *self, const CaveToys *other);

/* The next toy after `last`, or the first, that a body at the point could touch; or NULL. */
const CaveToy *cave_toys_next_near (const CaveToys *self, CaveVec point, const CaveToy *last);

#define CAVE_FOREACH_TOY_NEAR(toy, toys, point)                                                    \
  for (const CaveToy *(toy) = cave_toys_next_near (toys, point, NULL); (toy) != NULL;              \
       (toy) = cave_toys_next_near (toys, point, toy))

/* NULL if the object is none of them. */
const CaveToy *cave_toys_find (const CaveToys *self, const CaveObject *object);

/* The first ledge that a body which is let go in the tile may come down on; or NULL. */
const CaveToy *cave_toys_find_below (const CaveToys *self, const CaveGrid *terrain, CaveCell cell);

/* Whether any has been set off, and is not yet back. */
gboolean cave_toys_are_any_spent (const CaveToys *self);

/* Its clock and its top left corner, so many ticks from now if its power stays as it is. */
static inline int
cave_toy_clock (const CaveToy *self, int ahead)
{
  return self->lap > 0 ? (self->state.clock + (self->state.is_on ? ahead : 0)) % self->lap : 0;
}

CaveVec cave_toy_place_at (const CaveToy *self, int clock);

static inline CaveVec
cave_toy_place (const CaveToy *self, int ahead)
{
  return cave_toy_place_at (self, cave_toy_clock (self, ahead));
}

static inline gboolean
cave_toy_is_moving (const CaveToy *self)
{
  return self->lap > 0 && self->state.is_on;
}

/* Whether it can be stood on. */
static inline gboolean
cave_toy_is_ledge (const CaveToy *self)
{
  return cave_object_is (self->object, CAVE_TRAIT_STRIP);
}

/* To the right, in tiles a second, while it has power. 0 for any other object. */
static inline double
cave_conveyor_speed (const CaveObject *object)
{
  return object->type == CAVE_OBJECT_CONVEYOR ? cave_side_step (object->facing).x * object->speed
                                              : 0;
}
