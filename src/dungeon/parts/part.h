/* A part of a floor is an object, a room or a locked area. These functions serve all three, and
 * find routes by a part's table of fields. */
#pragma once

#include "dungeon/floor.h"

/* Its objects and then its rooms: the parts that are copied, and that may have an id. */
static inline guint
cave_floor_count_parts (const CaveFloor *self)
{
  return self->objects->len + self->rooms->len;
}

static inline gpointer
cave_floor_part (const CaveFloor *self, guint index)
{
  return index < self->objects->len ? self->objects->pdata[index]
                                    : self->rooms->pdata[index - self->objects->len];
}

/* The key of the floor's list in which it belongs. */
const char *cave_part_list_key (gconstpointer part);

/* NULL if it has none, as for any record that is no part. */
const char *cave_part_id (gconstpointer part);

CaveArea cave_part_area (gconstpointer part);
/* An object that has no size takes only the corner. */
void cave_part_set_area (gpointer part, CaveArea area);

/* Cuts its area down to what is within the bounds. FALSE, and no change, if nothing is. */
gboolean cave_part_crop (gpointer part, CaveArea bounds);

typedef enum
{
  CAVE_STOP_KEEP,
  CAVE_STOP_DROP,
  CAVE_STOP_DROP_ROUTE,
} CaveStopFate;

/* It may move the stop. */
typedef CaveStopFate (*CaveStopFunc) (CaveCell *stop, gconstpointer data);

/* Visits the stops of its routes, and returns how many were dropped. */
guint cave_part_revise_stops (gpointer part, CaveStopFunc func, gconstpointer data);

/* What to do with a stop that is outside the CaveArea `bounds`. */
CaveStopFate cave_stop_clamp (CaveCell *stop, gconstpointer bounds);
CaveStopFate cave_stop_crop (CaveCell *stop, gconstpointer bounds);
