/* All of a puzzle's state but where the player is; and a store that gives each such state a number.
 */
#pragma once

#include "solve/tasks.h"

typedef struct
{
  const CaveTasks *tasks;
  CaveSignals signals;
  guint8 *is_done; /* For each task. */
  int keys, kills;
  int checkpoint; /* The number, from 1, of its object; or 0. */

  /* In a search for two, one moves at a time. This is where the other stands meanwhile. */
  gboolean has_partner;
  CaveCell partner;

  /* For the node of each battle room: the lowest wave that is left, from 1; or 0 once it is won. */
  guint8 *waves;
} CaveSituation;

/* With room for the tasks as they are now. */
void cave_situation_init (CaveSituation *self, const CaveTasks *tasks);
void cave_situation_clear (CaveSituation *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveSituation, cave_situation_clear)

/* As the tasks' world is. */
void cave_situation_read (CaveSituation *self, int keys);
void cave_situation_copy (CaveSituation *self, const CaveSituation *other);

/* Each takes the index of a task. */
gboolean cave_situation_allows (const CaveSituation *self, int index);
void cave_situation_do (CaveSituation *self, int index);
/* The end of a tick. */
void cave_situation_step (CaveSituation *self);

gboolean cave_situation_opens_exit (const CaveSituation *self, int node);

/* Whether no time runs but that of timers. */
gboolean cave_situation_is_calm (const CaveSituation *self);
/* Whether two times run that will end apart. */
gboolean cave_situation_has_two_clocks (const CaveSituation *self);

static inline gboolean
cave_situation_works (const CaveSituation *self, int node)
{
  return node < 0 || cave_node_works (&self->tasks->circuit->nodes[node], &self->signals.at[node]);
}

static inline gboolean
cave_situation_partner_is_on (const CaveSituation *self, const CaveObject *sensor)
{
  return self->has_partner && cave_area_contains (cave_object_area (sensor), self->partner);
}

/* Situations that differ only in how long it is until their next change share a number, so that a
 * search can prefer whoever came first. */
typedef struct
{
  int number;
  int ticks; /* Until that change; G_MAXINT if there will be none. */
} CaveMoment;

typedef struct _CaveMoments CaveMoments;

CaveMoments *cave_moments_new (const CaveTasks *tasks);
void cave_moments_free (CaveMoments *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveMoments, cave_moments_free)

CaveMoment cave_moments_store (CaveMoments *self, const CaveSituation *situation);
void cave_moments_load (const CaveMoments *self, CaveMoment moment, CaveSituation *situation);
