/* What of a floor can decide whether it is finished, and what a player can do about that. */
#pragma once

#include "sim/props.h"

typedef struct
{
  const CaveObject *object; /* NULL for a key that has been dropped. */
  CaveDeed deed;
  int node;             /* Or −1. */
  CaveArea area;        /* Of a thing that is touched: the tiles on which that happens. */
  int cost, gain;       /* In keys. */
  int room;             /* Of an enemy: the node of its battle room; or −1. */
  int wave;             /* 0 for one that comes by a signal. */
  gboolean is_doubtful; /* It may take coins, or a bargain. */
  gboolean toggles;
  gboolean is_harmless; /* But for its cost. */
  gboolean only_helps;  /* Doing it as soon as one can never spoils anything. */
} CaveTask;

typedef struct
{
  const CaveWorld *world;
  CaveCircuit *circuit; /* Of only the parts that matter. */
  GArray *all;          /* Of CaveTask. Keys that have been dropped are last. */
  int n_placed;         /* Those before them. */
  int *task_of;         /* For each node; −1 if it has none. */
  int n_locks;
  gboolean has_clock; /* How long things take may matter. */
} CaveTasks;

/* It borrows a world that has a circuit. */
CaveTasks *cave_tasks_new (const CaveWorld *world);
void cave_tasks_free (CaveTasks *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveTasks, cave_tasks_free)

/* Lists again the keys that lie about in the world. */
void cave_tasks_update (CaveTasks *self);

/* The node of the battle room that holds the tile, if that matters; or −1. */
int cave_tasks_room_at (const CaveTasks *self, CaveCell cell);

/* Changes whenever the world's signals do that matter. */
guint64 cave_tasks_hash_signals (const CaveTasks *self);

/* Whether doing the deed of an object may spoil the puzzle, other than by the key that it takes. */
gboolean cave_tasks_may_be_spoilt_by (const CaveTasks *self, const CaveObject *object);

static inline const CaveTask *
cave_tasks_get (const CaveTasks *self, int index)
{
  return &g_array_index (self->all, CaveTask, index);
}
