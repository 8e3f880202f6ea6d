/* What can be asked about a world's signals. All of it holds on a floor without wires too. */
#pragma once

#include "sim/world.h"

/* NULL on a floor without wires. */
static inline const CaveSignal *
cave_object_signal (const CaveWorld *world, const CaveObject *object)
{
  int node = world->wiring.circuit != NULL ? cave_circuit_find (world->wiring.circuit, object) : -1;

  return node >= 0 ? &world->signals.at[node] : NULL;
}

/* Whether it has power or, for a thing that appears, has appeared. */
static inline gboolean
cave_object_works (const CaveWorld *world, const CaveObject *object)
{
  const CaveSignal *signal = cave_object_signal (world, object);

  return signal == NULL ||
         cave_node_works (&world->wiring.circuit->nodes[signal - world->signals.at], signal);
}

/* FALSE while it has yet to appear, or is hidden in a cracked wall. */
static inline gboolean
cave_object_is_present (const CaveWorld *world, const CaveObject *object)
{
  const CaveSignal *signal = cave_object_signal (world, object);

  return signal == NULL || cave_circuit_is_present (world->wiring.circuit, &world->signals,
                                                    (int) (signal - world->signals.at));
}

static inline gboolean
cave_object_is_on (const CaveWorld *world, const CaveObject *object)
{
  const CaveSignal *signal = cave_object_signal (world, object);

  return signal != NULL && signal->is_on;
}

/* Whether it has been killed before, and has come back by its `respawn`. */
static inline gboolean
cave_enemy_has_got_up (const CaveEnemy *enemy)
{
  return enemy->object > 0 && !enemy->starting;
}

/* Of an object or a room. */
static inline gboolean
cave_world_id_is_on (const CaveWorld *world, const char *id)
{
  int node = world->wiring.circuit != NULL ? cave_circuit_find_id (world->wiring.circuit, id) : -1;

  return node >= 0 && world->signals.at[node].is_on;
}

/* Whether a pit or stakes make the tile deadly. */
static inline gboolean
cave_world_has_pitfall (const CaveWorld *world, CaveCell cell)
{
  return cave_grid_get (world->terrain, cell) == CAVE_TILE_LAVA &&
         cave_grid_get (world->floor->tiles, cell) != CAVE_TILE_LAVA;
}

/* The pit or the stakes on a tile that is deadly for that reason; or NULL. */
const CaveObject *cave_world_find_pitfall (const CaveWorld *world, CaveCell cell);

/* Where a teleporter leads; CAVE_NOWHERE if it names nothing. */
CaveCell cave_teleporter_destination (const CaveFloor *floor, const CaveCircuit *circuit,
                                      const CaveObject *teleporter);
