/* A floor's tiles as a puzzle sees them. Tiles that have the same things on them are of one sort,
 * and are alike in every situation; those of a sort that touch are a region. */
#pragma once

#include "solve/situation.h"

/* What a sort of tile is in one situation. */
typedef struct
{
  CaveTile tile;       /* As bodies meet it; cover that can be broken counts as open. */
  gboolean is_patched; /* A patch has a say in it. */
  gboolean hides;      /* It stops a shot, though a player may get past: cover, or a door. */
  gboolean has_cover;
  gboolean is_shut;    /* By cover, or by a door that has yet to open. */
  int n_sensors, n_on; /* Of the plates and zones here that work, and of those that are on. */
  int touched;         /* A task that is done by coming here; or −1. */
  int room;            /* A node, or −1; and so is the next. */
  int exit;            /* That is open. */
  int checkpoint;      /* As a situation has it. */
  const CaveObject *door, *teleporter;
} CaveGround;

typedef struct _CaveTileSort CaveTileSort;

typedef struct
{
  const CaveTasks *tasks;
  int width, height;
  int *sort_of, *region_of; /* For each tile. Solid rock is in region −1. */
  guint8 *is_shore;         /* For each tile: a dash from there may cross lava. */
  int n_regions;
  /* The tiles at which each region may be left are from borders[first_border[region]]. */
  CaveCell *borders;
  int *first_border;
  GArray *sorts, *sensors; /* The second has nodes. */
  gboolean is_too_large;   /* Then nothing else is set. */

  const CaveSituation *situation;
  int n_on; /* Of all the sensors, but those that a partner holds on. */
  guint look;
} CaveBoard;

/* It borrows the tasks. */
CaveBoard *cave_board_new (const CaveTasks *tasks);
void cave_board_free (CaveBoard *self);

/* Borrows the situation, of which the rest then speak. */
void cave_board_look (CaveBoard *self, const CaveSituation *situation);
const CaveGround *cave_board_ground (CaveBoard *self, CaveCell cell);

/* In any situation. */
gboolean cave_board_may_be_deadly (const CaveBoard *self, CaveCell cell);

static inline int
cave_board_region (const CaveBoard *self, CaveCell cell)
{
  return (guint) cell.x < (guint) self->width && (guint) cell.y < (guint) self->height
           ? self->region_of[cell.y * self->width + cell.x]
           : -1;
}

static inline gboolean
cave_ground_is_solid (const CaveGround *self)
{
  return (CAVE_TILES_SOLID >> self->tile & 1) != 0;
}

/* Whether a player there would turn a plate or a zone on or off. */
static inline gboolean
cave_board_is_sensed (const CaveBoard *self, const CaveGround *ground)
{
  return ground->n_on != ground->n_sensors || ground->n_on != self->n_on;
}

/* Whether there may be no way back to it once it is left. */
static inline gboolean
cave_ground_is_threshold (const CaveGround *self)
{
  return cave_ground_is_solid (self) || (self->door != NULL && self->door->one_way >= 0);
}
