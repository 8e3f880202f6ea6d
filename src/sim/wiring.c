/* Joins a world to its circuit: it tells the sources what players do, and the other objects'
 * classes what their signals do. */

#include "dungeon/parts/part.h"
#include "sim/world-private.h"

#define HURRY_TICKS (CAVE_TICK_RATE / 2)

/* The flags of `shown`. */
enum
{
  WORKS = 1 << 0,
  IS_ON = 1 << 1,
  KEEPS_TIME = 1 << 2, /* A timer drives it, so its changes are no news. */
};

static gboolean
needs_circuit (const CaveFloor *floor)
{
  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    if (cave_part_id (cave_floor_part (floor, i)) != NULL ||
        (i < floor->objects->len && cave_object_on_for (floor->objects->pdata[i]) > 0))
      return TRUE;

  return cave_floor_is_puzzle (floor);
}

static void
mark_timekeepers (CaveWiring *self)
{
  const CaveCircuit *circuit = self->circuit;
  g_autofree int *queue = g_new (int, (gsize) circuit->count);
  int count = 0;

  for (int i = 0; i < circuit->count; i++)
    if (circuit->nodes[i].off_for > 0)
      self->shown[queue[count++] = i] |= KEEPS_TIME;

  for (int i = 0; i < count; i++)
    for (int j = 0; j < circuit->nodes[queue[i]].n_listeners; j++)
      {
        int listener = circuit->nodes[queue[i]].listeners[j];

        if (!(self->shown[listener] & KEEPS_TIME) && !circuit->nodes[listener].latches)
          self->shown[queue[count++] = listener] |= KEEPS_TIME;
      }
}

static guint8
look_at (const CaveWorld *world, int node)
{
  const CaveSignal *signal = &world->signals.at[node];

  return (world->wiring.shown[node] & KEEPS_TIME) | (signal->is_on ? IS_ON : 0) |
         (cave_node_works (&world->wiring.circuit->nodes[node], signal) ? WORKS : 0);
}

static void
forget_places (CaveWiring *self)
{
  memset (&self->sensed_from, 0x7f, sizeof self->sensed_from);
}

void
cave_wiring_init (CaveWorld *world)
{
  CaveWiring *self = &world->wiring;

  if (!needs_circuit (world->floor))
    return;

  self->circuit = cave_circuit_new (world->floor, NULL);
  self->props = g_new0 (CaveProp *, (gsize) self->circuit->count);
  self->shown = g_new0 (guint8, (gsize) self->circuit->count);
  world->signals = cave_circuit_start (self->circuit);
  mark_timekeepers (self);

  CAVE_POOL_INIT (self->sensors, self->circuit->count);
  for (guint i = 0; i < world->floor->objects->len; i++)
    if (cave_object_deed (world->floor->objects->pdata[i]) == CAVE_DEED_STAND)
      self->sensors.at[self->sensors.count++] = (int) i;
}

void
cave_wiring_restore (CaveWorld *world)
{
  for (int i = 0; i < world->signals.count; i++)
    world->wiring.shown[i] = look_at (world, i);

  forget_places (&world->wiring);
  world->wiring.is_waiting = world->signals.is_restless = TRUE;
}

void
cave_wiring_clear (CaveWorld *world)
{
  g_clear_pointer (&world->wiring.circuit, cave_circuit_free);
  g_free (world->wiring.props);
  g_free (world->wiring.shown);
  g_free (world->wiring.sensors.at);
  g_free (world->signals.at);
}

void
cave_world_signal (CaveWorld *world, int number, gboolean is_on)
{
  if (number > 0 && world->wiring.circuit != NULL)
    world->wiring.is_waiting |=
      cave_circuit_set (world->wiring.circuit, &world->signals, number - 1, is_on);
}

void
cave_object_set_on (CaveWorld *world, const CaveObject *object, gboolean is_on)
{
  if (world->wiring.circuit != NULL)
    cave_world_signal (world, cave_circuit_find (world->wiring.circuit, object) + 1, is_on);
}

static void
sense (CaveWorld *world)
{
  CaveWiring *self = &world->wiring;
  CaveOrigins places = { 0 };

  CAVE_FOREACH_PLAYER (player, world)
    places.at[player->index] =
      cave_player_is_down (player) ? CAVE_NOWHERE : cave_cell_at (player->body.position);

  if (memcmp (&places, &self->sensed_from, sizeof places) == 0)
    return;

  self->sensed_from = places;
  for (int i = 0; i < self->sensors.count; i++)
    {
      int index = self->sensors.at[i];
      const CaveCircuitNode *node = &self->circuit->nodes[index];
      gboolean has_player = FALSE;

      for (int j = 0; j < world->players.count; j++)
        has_player |= cave_area_contains (cave_object_area (node->object), places.at[j]);

      if (has_player || world->signals.at[index].is_on)
        cave_world_signal (world, index + 1,
                           has_player && cave_node_works (node, &world->signals.at[index]));
    }
}

static void
announce (CaveWorld *world, int node, CaveEventType type, double amount)
{
  const CaveObject *object = world->wiring.circuit->nodes[node].object;
  CaveVec middle = cave_area_centre (cave_object_area (object));

  if (!cave_object_is (object, CAVE_TRAIT_UNSEEN) || type == CAVE_EVENT_HURRIED)
    cave_world_emit (world, (CaveEvent){ type, middle, .amount = amount, .object = object,
                                         .player = world->wiring.shown[node] & KEEPS_TIME
                                                     ? NULL
                                                     : cave_world_nearest_player (world, middle) });
}

static void
answer (CaveWorld *world, int index)
{
  CaveWiring *self = &world->wiring;
  const CaveCircuitNode *node = &self->circuit->nodes[index];
  const CavePropClass *class = cave_prop_class (node->object);
  guint8 now = look_at (world, index), changes = now ^ self->shown[index];

  self->shown[index] = now;
  if (changes & WORKS)
    {
      forget_places (self);
      if (cave_object_is_wired (node->object))
        announce (world, index, CAVE_EVENT_POWERED, (now & WORKS) != 0);
      if (class->strike != NULL && self->props[index] != NULL)
        self->props[index]->changed_at = world->tick;
      if (class->appear != NULL && (now & WORKS))
        class->appear (world, (guint) index, self->props[index]);
    }

  if ((changes & IS_ON) && node->is_source && cave_object_is (node->object, CAVE_TRAIT_PUZZLE) &&
      !cave_object_is (node->object, CAVE_TRAIT_HIDES))
    announce (world, index, CAVE_EVENT_SWITCHED, (now & IS_ON) != 0);
  if ((changes & IS_ON) && !(now & IS_ON) && class->spring_back != NULL)
    class->spring_back (world, (guint) index);

  if (class->follow_power != NULL && self->props[index] != NULL)
    self->is_waiting |= !class->follow_power (world, self->props[index], (now & WORKS) != 0);
}

/* Only the one that will go off first is heard. */
static void
hurry (CaveWorld *world)
{
  const CaveCircuit *circuit = world->wiring.circuit;
  int least = G_MAXINT, first = -1;

  for (int i = 0; i < circuit->n_clocked; i++)
    {
      int node = circuit->clocked[i];
      const CaveSignal *signal = &world->signals.at[node];
      int left = signal->power == CAVE_POWER_FADING ? signal->power_left : signal->turn_left;

      if (left > 0 && left < least && !(world->wiring.shown[node] & KEEPS_TIME) &&
          !cave_object_is (circuit->nodes[node].object, CAVE_TRAIT_BODY))
        {
          least = left;
          first = node;
        }
    }

  if (first >= 0 && least % HURRY_TICKS == 0)
    announce (world, first, CAVE_EVENT_HURRIED, least * CAVE_TICK_SECONDS);
}

void
cave_step_wiring (CaveWorld *world)
{
  sense (world);

  if (cave_circuit_step (world->wiring.circuit, &world->signals) || world->wiring.is_waiting)
    {
      world->wiring.is_waiting = FALSE;
      for (guint i = 0; i < world->floor->objects->len; i++)
        answer (world, (int) i);
    }

  if (world->retiling.is_stale)
    cave_world_retile (world);

  cave_world_finish_vacating (world);
  hurry (world);
}
