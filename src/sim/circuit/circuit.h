/* A floor's wires, and how signals run along them. It knows no world, so that a search for a
 * solution runs this very code. A signal crosses one wire in a tick, so no loop can hang. */
#pragma once

#include "dungeon/floor.h"

typedef enum
{
  CAVE_POWER_OFF,
  CAVE_POWER_COMING, /* Its delay runs. */
  CAVE_POWER_ON,
  CAVE_POWER_FADING, /* Its hold runs. */
} CavePower;

/* The state of an object or a room. Times are in ticks, and 0 while they do not run. */
typedef struct
{
  gboolean is_on; /* What its wires carry. */
  CavePower power;
  gboolean has_had_power;
  int power_left; /* Of its delay or its hold. */
  int turn_left;  /* Until a source turns over by itself. */
} CaveSignal;

typedef struct
{
  CaveSignal *at; /* For each node. */
  int count;
  gboolean is_restless; /* Something has changed that the next step must pass on. */
} CaveSignals;

typedef struct
{
  const CaveObject *object; /* NULL for a room. */
  int part;                 /* Its index among the floor's objects and then its rooms. */
  const int *sources, *listeners;
  int n_sources, n_listeners;
  int needs;
  int hidden_by;                    /* The node of the cracked wall that it is in; or −1. */
  int delay, hold, on_for, off_for; /* In ticks. Only a timer has the last. */
  gboolean is_source, is_switched, inverts, latches;
} CaveCircuitNode;

typedef struct
{
  CaveCircuitNode *nodes;
  int count;
  int *clocked; /* The nodes that have a time. */
  int n_clocked;
  int *wires;
  GHashTable *by_object, *by_id; /* To a node's number, from 1. */
} CaveCircuit;

/* It borrows the floor, whose ids are sound. With `keep`, a flag for each part, it has only those
 * and the wires among them; otherwise each part's node has the part's index. */
CaveCircuit *cave_circuit_new (const CaveFloor *floor, const gboolean *keep);
void cave_circuit_free (CaveCircuit *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveCircuit, cave_circuit_free)

/* Each is a node, or −1. */
int cave_circuit_find (const CaveCircuit *self, const CaveObject *object);
int cave_circuit_find_id (const CaveCircuit *self, const char *id);

/* The signals as a floor begins. Free `at` with g_free (). */
CaveSignals cave_circuit_start (const CaveCircuit *self);

/* Turns a source on or off. Returns whether that changed it. */
gboolean cave_circuit_set (const CaveCircuit *self, CaveSignals *signals, int node, gboolean is_on);

/* One tick. FALSE if nothing has changed but times. */
gboolean cave_circuit_step (const CaveCircuit *self, CaveSignals *signals);

/* The steps up to and including the next that may change something; G_MAXINT if none will. */
int cave_circuit_ticks_to_change (const CaveCircuit *self, const CaveSignals *signals);
/* Fewer steps than that, at once. */
void cave_circuit_skip (const CaveCircuit *self, CaveSignals *signals, int ticks);

/* Whether it is switched on or, for a thing that appears, has appeared. */
static inline gboolean
cave_node_works (const CaveCircuitNode *self, const CaveSignal *signal)
{
  return self->is_switched ? signal->power >= CAVE_POWER_ON : signal->has_had_power;
}

static inline gboolean
cave_circuit_is_present (const CaveCircuit *self, const CaveSignals *signals, int index)
{
  const CaveCircuitNode *node = &self->nodes[index];

  return (node->hidden_by < 0 || signals->at[node->hidden_by].is_on) &&
         (node->is_switched || signals->at[index].has_had_power);
}
