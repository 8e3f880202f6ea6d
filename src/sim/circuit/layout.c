/* Lays a floor's wires out as a circuit. */

#include "dungeon/parts/part.h"
#include "sim/circuit/circuit.h"
#include "sim/tick/timer.h"

static int
ticks_of (double seconds)
{
  return (cave_time (seconds) + CAVE_TICK - 1) / CAVE_TICK;
}

static void
describe (CaveCircuitNode *node, const CaveObject *object)
{
  node->object = object;
  node->is_source = cave_object_is (object, CAVE_TRAIT_SOURCE);
  node->is_switched = cave_object_is (object, CAVE_TRAIT_SWITCHED);
  node->on_for = ticks_of (cave_object_on_for (object));
  node->delay = cave_object_is_wired (object) ? ticks_of (object->delay) : 0;

  if (object->when != NULL)
    {
      node->inverts = object->invert;
      node->latches = object->latch || !node->is_switched;
      node->hold = node->latches ? 0 : ticks_of (object->hold);
    }

  if (object->type == CAVE_OBJECT_TIMER)
    {
      int period = ticks_of (object->every);

      node->on_for = node->on_for > 0 ? MIN (node->on_for, period - 1) : period / 2;
      node->off_for = period - node->on_for;
    }
}

static void
add_node (CaveCircuit *self, const CaveFloor *floor, guint index)
{
  gpointer part = cave_floor_part (floor, index);
  CaveCircuitNode *node = &self->nodes[self->count++];

  *node = (CaveCircuitNode){ .part = (int) index, .hidden_by = -1, .is_source = TRUE };
  if (index < floor->objects->len)
    describe (node, part);

  g_hash_table_insert (self->by_object, part, GINT_TO_POINTER (self->count));
  if (cave_part_id (part) != NULL)
    g_hash_table_insert (self->by_id, (gpointer) cave_part_id (part),
                         GINT_TO_POINTER (self->count));
  if (node->delay > 0 || node->hold > 0 || node->on_for > 0)
    self->clocked[self->n_clocked++] = self->count - 1;
}

/* What is in two cracked walls goes by the first. One of them is not hidden by another. */
static void
find_hiding_places (CaveCircuit *self, const CaveFloor *floor)
{
  g_autoptr (GHashTable) hiders = g_hash_table_new (NULL, NULL);

  for (int i = self->count - 1; i >= 0; i--)
    if (self->nodes[i].object != NULL && cave_object_is (self->nodes[i].object, CAVE_TRAIT_HIDES))
      {
        CaveArea area = cave_floor_area_of (floor, self->nodes[i].object);

        CAVE_FOREACH_CELL (cell, area)
          g_hash_table_insert (hiders, GINT_TO_POINTER (cave_grid_index (floor->tiles, cell)),
                               GINT_TO_POINTER (i + 1));
      }

  for (CaveCircuitNode *node = self->nodes; node < self->nodes + self->count; node++)
    if (node->object != NULL &&
        !cave_object_is (node->object, CAVE_TRAIT_OVERLAY | CAVE_TRAIT_UNIQUE))
      node->hidden_by =
        GPOINTER_TO_INT (g_hash_table_lookup (
          hiders, GINT_TO_POINTER (cave_grid_index (floor->tiles, node->object->cell)))) -
        1;
}

static int
count_wires (const CaveCircuitNode *node)
{
  return node->object != NULL && node->object->when != NULL
           ? (int) g_strv_length (node->object->when)
           : 0;
}

/* Returns the end of what it has used of `wires`. */
static int *
list_sources (CaveCircuit *self, CaveCircuitNode *node, int *wires)
{
  int count = count_wires (node);

  node->sources = wires;
  node->needs =
    count > 0 && node->object->needs != CAVE_NEEDS_ALL ? MIN (node->object->needs, count) : count;

  /* Everything else has power unless it is wired. */
  if (node->object != NULL && node->object->type == CAVE_OBJECT_GATE &&
      !cave_object_is_wired (node->object))
    node->needs = 1;

  for (int i = 0; i < count; i++)
    {
      int source = cave_circuit_find_id (self, node->object->when[i]);

      if (source >= 0)
        {
          wires[node->n_sources++] = source;
          self->nodes[source].n_listeners++;
        }
    }

  if (node->hidden_by >= 0)
    self->nodes[node->hidden_by].n_listeners++;

  return wires + node->n_sources;
}

static void
add_listener (CaveCircuitNode *source, int listener)
{
  ((int *) source->listeners)[source->n_listeners++] = listener;
}

static void
lay_wires (CaveCircuit *self)
{
  gsize count = (gsize) self->count;
  int *next;

  for (int i = 0; i < self->count; i++)
    count += 2 * (gsize) count_wires (&self->nodes[i]);

  next = self->wires = g_new (int, count + 1);
  for (int i = 0; i < self->count; i++)
    next = list_sources (self, &self->nodes[i], next);

  for (CaveCircuitNode *node = self->nodes; node < self->nodes + self->count; node++)
    {
      node->listeners = next;
      next += node->n_listeners;
      node->n_listeners = 0;
    }

  for (int i = 0; i < self->count; i++)
    {
      const CaveCircuitNode *node = &self->nodes[i];

      for (int j = 0; j < node->n_sources; j++)
        add_listener (&self->nodes[node->sources[j]], i);
      if (node->hidden_by >= 0)
        add_listener (&self->nodes[node->hidden_by], i);
    }
}

CaveCircuit *
cave_circuit_new (const CaveFloor *floor, const gboolean *keep)
{
  CaveCircuit *self = g_new0 (CaveCircuit, 1);
  guint n_parts = cave_floor_count_parts (floor);

  self->nodes = g_new (CaveCircuitNode, n_parts);
  self->clocked = g_new (int, n_parts);
  self->by_object = g_hash_table_new (NULL, NULL);
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < n_parts; i++)
    if (keep == NULL || keep[i])
      add_node (self, floor, i);

  find_hiding_places (self, floor);
  lay_wires (self);
  return self;
}

void
cave_circuit_free (CaveCircuit *self)
{
  g_hash_table_unref (self->by_object);
  g_hash_table_unref (self->by_id);
  g_free (self->nodes);
  g_free (self->clocked);
  g_free (self->wires);
  g_free (self);
}

int
cave_circuit_find (const CaveCircuit *self, const CaveObject *object)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->by_object, object)) - 1;
}

int
cave_circuit_find_id (const CaveCircuit *self, const char *id)
{
  return id != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (self->by_id, id)) - 1 : -1;
}
