#include "solve/tasks.h"

#include "base/hash.h"
#include "dungeon/tiles/flood.h"
#include "solve/yields.h"

/* More than these are not counted on. */
#define MOST_DROPPED_KEYS 16

static int
count_locks (const CaveFloor *floor)
{
  int count = 0;

  for (guint i = 0; i < floor->objects->len; i++)
    count += ((const CaveObject *) floor->objects->pdata[i])->locked;

  return count;
}

/* Its index among the floor's parts; or −1. */
static int
find_battle_room (const CaveWorld *world, CaveCell cell)
{
  const CaveZone *zone = cave_world_zone_at (world, cell);

  return zone != NULL && zone->last_wave > 0
           ? (int) (world->floor->objects->len + (zone - world->zones.at))
           : -1;
}

static gboolean
is_left_out (const CaveWorld *world, guint index)
{
  return cave_prop_class (world->floor->objects->pdata[index])->has_state &&
         world->wiring.props[index] == NULL;
}

static gboolean
lays_plain_ground (const CaveObject *coat)
{
  return cave_prop_class (coat)->coat == CAVE_COAT_PATCH &&
         !((CAVE_TILES_UNWALKABLE | CAVE_TILES (ICE)) >> coat->tile & 1);
}

/* The tiles, with wall wherever something may be other than plain ground. */
static CaveGrid *
map_plain_ground (const CaveWorld *world)
{
  CaveGrid *ground = cave_grid_copy (cave_world_bare_tiles (world));

  for (int i = 0; i < world->retiling.coats.count; i++)
    if (!lays_plain_ground (world->retiling.coats.at[i]->object))
      cave_grid_fill (ground,
                      cave_floor_area_of (world->floor, world->retiling.coats.at[i]->object),
                      CAVE_TILE_WALL);

  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (cave_object_is (prop->object, CAVE_TRAIT_BLOCKS) &&
        cave_object_deed (prop->object) != CAVE_DEED_BREAK)
      cave_grid_set (ground, prop->object->cell, CAVE_TILE_WALL);

  return ground;
}

/* From above, a flood or spikes on plain ground may hurt, but bar no way. */
static gboolean
leaves_ways_alone (const CaveFloor *floor, const CaveObject *object, const CaveGrid *ground)
{
  if (cave_floor_is_side_on (floor) || !lays_plain_ground (object))
    return FALSE;

  CAVE_FOREACH_CELL (cell, cave_floor_area_of (floor, object))
    if (cave_grid_is (ground, cell, CAVE_TILES_UNWALKABLE))
      return FALSE;

  return TRUE;
}

/* Whether it bars or opens a way by itself, whatever listens to it. */
static gboolean
matters_itself (const CaveTasks *self, const CaveObject *object, CaveYields *yields)
{
  if (cave_object_is (object, CAVE_TRAIT_RETILES | CAVE_TRAIT_WAY_OUT) || object->locked ||
      cave_object_deed (object) == CAVE_DEED_TRAVEL || object->type == CAVE_OBJECT_CHECKPOINT)
    return TRUE;
  if (cave_object_is (object, CAVE_TRAIT_SIDE_ONLY) || cave_object_is_door (object) ||
      object->type == CAVE_OBJECT_GATE)
    return cave_object_is_wired (object) || cave_object_is (object, CAVE_TRAIT_PUZZLE);
  if (cave_object_deed (object) == CAVE_DEED_KILL &&
      (self->world->kills_to_open > 0 || find_battle_room (self->world, object->cell) >= 0))
    return TRUE;

  return self->n_locks > 0 && cave_yield_of_object (yields, object).keys > 0;
}

static void
keep_part (gboolean *keep, GArray *queue, int part)
{
  if (part >= 0 && !keep[part])
    {
      keep[part] = TRUE;
      g_array_append_val (queue, part);
    }
}

/* The node of what a teleporter leads to, if that may be in the way; or −1. */
static int
find_blocked_end (const CaveCircuit *circuit, const CaveObject *object)
{
  int node = object != NULL && cave_object_deed (object) == CAVE_DEED_TRAVEL
               ? cave_circuit_find_id (circuit, object->to)
               : -1;
  const CaveObject *end = node >= 0 ? circuit->nodes[node].object : NULL;

  return end != NULL && cave_object_is (end, CAVE_TRAIT_BLOCKS) ? node : -1;
}

static gboolean *
choose_parts (const CaveTasks *self, CaveYields *yields, const CaveGrid *ground)
{
  const CaveWorld *world = self->world;
  const CaveCircuit *whole = world->wiring.circuit;
  gboolean *keep = g_new0 (gboolean, (gsize) whole->count);
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = 0; i < world->floor->objects->len; i++)
    if (!is_left_out (world, i) &&
        !leaves_ways_alone (world->floor, world->floor->objects->pdata[i], ground) &&
        matters_itself (self, world->floor->objects->pdata[i], yields))
      keep_part (keep, queue, (int) i);

  for (guint i = 0; i < queue->len; i++)
    {
      const CaveCircuitNode *node = &whole->nodes[g_array_index (queue, int, i)];

      for (int j = 0; j < node->n_sources; j++)
        keep_part (keep, queue, node->sources[j]);
      keep_part (keep, queue, find_blocked_end (whole, node->object));
      if (node->object != NULL && cave_object_deed (node->object) == CAVE_DEED_KILL)
        keep_part (keep, queue, find_battle_room (world, node->object->cell));
    }

  return keep;
}

int
cave_tasks_room_at (const CaveTasks *self, CaveCell cell)
{
  const CaveZone *zone = cave_world_zone_at (self->world, cell);

  return zone != NULL && zone->last_wave > 0
           ? cave_circuit_find (self->circuit, (gconstpointer) zone->room)
           : -1;
}

/* A plain door opens to whoever comes near, but a one-way door only from behind. */
static CaveArea
find_doorstep (const CaveObject *door)
{
  CaveArea round = cave_area_grown (cave_object_area (door), 1);

  return door->one_way >= 0 ? cave_area_edge (round, cave_side_opposite ((CaveSide) door->one_way))
                            : round;
}

static CaveTask
describe (const CaveTasks *self, int index, CaveYields *yields)
{
  const CaveWorld *world = self->world;
  const CaveCircuitNode *node = &self->circuit->nodes[index];
  const CaveObject *object = node->object;
  const CaveItem *item = cave_map_find (world->catalogue->items, cave_object_reward (object).item);
  CaveTask task = {
    object,         cave_object_deed (object),
    index,          cave_floor_area_of (world->floor, object),
    object->locked, self->n_locks > 0 ? cave_yield_of_object (yields, object).keys : 0,
    .room = -1
  };

  task.toggles = cave_prop_class (object)->toggles && !object->once;
  task.is_doubtful =
    cave_object_is_sale (object) ? object->price != 0 : item != NULL && cave_item_is_bargain (item);

  if (cave_object_is_door (object) && !object->locked)
    {
      task.deed = CAVE_DEED_TOUCH;
      task.area = cave_area_overlap (find_doorstep (object), cave_grid_area (world->floor->tiles));
    }
  else if (task.deed == CAVE_DEED_KILL)
    {
      task.room = cave_tasks_room_at (self, object->cell);
      task.wave =
        task.room < 0 || cave_object_is_wired (object) || node->hidden_by >= 0 ? 0 : object->wave;
    }

  return task;
}

/* Whether all of a room's ground is plain and joined. */
static gboolean
is_all_of_a_piece (const CaveWorld *world, CaveArea area, const CaveGrid *ground)
{
  g_autoptr (CaveGrid) inside = cave_grid_cut (ground, area);
  g_autoptr (CaveFlood) flood = NULL;

  CAVE_FOREACH_CELL (cell, cave_grid_area (inside))
    {
      if (cave_grid_is (cave_world_bare_tiles (world),
                        cave_cell_add (cell, cave_area_corner (area)), CAVE_TILES_UNWALKABLE))
        continue;

      flood = flood != NULL ? flood : cave_flood_new_from (inside, cell);
      if (!cave_flood_has (flood, cell) || cave_grid_is (inside, cell, CAVE_TILES_UNWALKABLE))
        return FALSE;
    }

  return TRUE;
}

/* Whether enemies that come into a room's battle only delay the player: they can be walked up to,
 * and nothing that the room works would go off again. */
static gboolean
can_take_an_ambush (const CaveTasks *self, const CaveCircuitNode *room, const CaveGrid *ground)
{
  const CaveWorld *world = self->world;

  for (int i = 0; i < room->n_listeners; i++)
    if (self->circuit->nodes[room->listeners[i]].is_switched)
      return FALSE;

  return !cave_floor_is_side_on (world->floor) &&
         is_all_of_a_piece (
           world,
           cave_area_overlap (world->zones.at[room->part - (int) world->floor->objects->len].area,
                              cave_grid_area (ground)),
           ground);
}

/* Whether it can be worse for this to have power than not, whatever listens to it. */
static gboolean
may_hinder (const CaveTasks *self, const CaveCircuitNode *node, const CaveGrid *ground,
            const gboolean *is_safe)
{
  const CaveObject *object = node->object;
  const CavePropClass *class = cave_prop_class (object);
  int room = class->deed == CAVE_DEED_KILL ? cave_tasks_room_at (self, object->cell) : -1;

  if (class->coat == CAVE_COAT_PATCH || class->coat == CAVE_COAT_HOLE)
    return cave_coat_tile (object) != CAVE_TILE_OPEN;

  return node->off_for > 0 || class->deed == CAVE_DEED_TRAVEL ||
         object->type == CAVE_OBJECT_CHECKPOINT || cave_object_is (object, CAVE_TRAIT_SIDE_ONLY) ||
         (room >= 0 &&
          (!is_safe[room] || cave_grid_is (ground, object->cell, CAVE_TILES_UNWALKABLE)));
}

/* For each node: whether its signal going on may spoil something. */
static gboolean *
find_spoilers (const CaveTasks *self, const CaveGrid *ground)
{
  const CaveCircuit *circuit = self->circuit;
  gboolean *spoils = g_new0 (gboolean, (gsize) circuit->count);
  g_autofree gboolean *is_safe = g_new0 (gboolean, (gsize) circuit->count); /* For each room. */
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = circuit->count - 1; i >= 0 && circuit->nodes[i].object == NULL; i--)
    is_safe[i] = can_take_an_ambush (self, &circuit->nodes[i], ground);

  for (const CaveCircuitNode *node = circuit->nodes; node < circuit->nodes + circuit->count; node++)
    {
      if (node->object == NULL || !(node->inverts || may_hinder (self, node, ground, is_safe)))
        continue;

      for (int i = 0; i < node->n_sources; i++)
        keep_part (spoils, queue, node->sources[i]);
      keep_part (spoils, queue, node->hidden_by);
      keep_part (spoils, queue, find_blocked_end (circuit, node->object));
    }

  for (guint i = 0; i < queue->len; i++)
    {
      const CaveCircuitNode *node = &circuit->nodes[g_array_index (queue, int, i)];

      for (int j = 0; j < node->n_sources; j++)
        keep_part (spoils, queue, node->sources[j]);
      keep_part (spoils, queue, node->hidden_by);
    }

  return spoils;
}

/* Such a lever can be thrown back from the gate, which then shuts behind the player. */
static gboolean
is_beside_its_gate (const CaveCircuit *circuit, const CaveCircuitNode *lever)
{
  for (int i = 0; i < lever->n_listeners; i++)
    {
      const CaveObject *listener = circuit->nodes[lever->listeners[i]].object;

      if (listener != NULL && cave_object_is (listener, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_RETILES) &&
          cave_area_contains (cave_area_grown (cave_object_area (listener), 1),
                              lever->object->cell))
        return TRUE;
    }

  return FALSE;
}

static void
list_tasks (CaveTasks *self, CaveYields *yields, const CaveGrid *ground)
{
  g_autofree gboolean *spoils = find_spoilers (self, ground);

  for (int i = 0; i < self->circuit->count; i++)
    {
      const CaveCircuitNode *node = &self->circuit->nodes[i];
      CaveTask task;

      self->task_of[i] = -1;
      if (node->object == NULL || !node->is_source || node->off_for > 0 ||
          cave_object_deed (node->object) == CAVE_DEED_STAND ||
          is_left_out (self->world, (guint) node->part))
        continue;

      task = describe (self, i, yields);
      task.is_harmless = !spoils[i] && (node->on_for == 0 || node->n_listeners == 0) &&
                         (task.room < 0 || !spoils[task.room]) &&
                         !(task.toggles && is_beside_its_gate (self->circuit, node));
      task.only_helps = task.is_harmless && task.cost == 0;
      self->task_of[i] = self->n_placed++;
      g_array_append_val (self->all, task);
    }
}

/* A signal takes a tick for each wire, and a player who has stepped off a plate can use those. */
static gboolean
has_clock (const CaveCircuit *circuit)
{
  gboolean has_chain = FALSE, has_sensor = FALSE;

  for (const CaveCircuitNode *node = circuit->nodes; node < circuit->nodes + circuit->count; node++)
    {
      if (node->delay > 0 || node->hold > 0 || (node->on_for > 0 && node->n_listeners > 0))
        return TRUE;

      has_chain |= !node->is_source && node->n_listeners > 0;
      has_sensor |= node->object != NULL && cave_object_deed (node->object) == CAVE_DEED_STAND;
    }

  return has_chain && has_sensor;
}

CaveTasks *
cave_tasks_new (const CaveWorld *world)
{
  CaveTasks *self = g_new0 (CaveTasks, 1);
  g_autoptr (CaveYields) yields = cave_yields_new (world->catalogue, world->floor->depth);
  g_autoptr (CaveGrid) ground = map_plain_ground (world);
  g_autofree gboolean *keep = NULL;

  self->world = world;
  self->n_locks = count_locks (world->floor);
  keep = choose_parts (self, yields, ground);
  self->circuit = cave_circuit_new (world->floor, keep);
  self->all = g_array_new (FALSE, FALSE, sizeof (CaveTask));
  self->task_of = g_new (int, (gsize) self->circuit->count);
  self->has_clock = has_clock (self->circuit);
  list_tasks (self, yields, ground);

  /* One that gets up again, and tells nobody, is as good as dead. */
  self->circuit->n_clocked = 0;
  for (int i = 0; i < self->circuit->count; i++)
    {
      CaveCircuitNode *node = &self->circuit->nodes[i];

      node->on_for *= node->n_listeners > 0;
      if (node->delay > 0 || node->hold > 0 || node->on_for > 0)
        self->circuit->clocked[self->circuit->n_clocked++] = i;
    }

  return self;
}

void
cave_tasks_free (CaveTasks *self)
{
  cave_circuit_free (self->circuit);
  g_array_unref (self->all);
  g_free (self->task_of);
  g_free (self);
}

void
cave_tasks_update (CaveTasks *self)
{
  const CaveWorld *world = self->world;

  g_array_set_size (self->all, (guint) self->n_placed);
  for (int i = 0; i < world->pickups.count && self->n_locks > 0; i++)
    {
      const CavePickup *pickup = &world->pickups.at[i];
      CaveTask task = { NULL,       CAVE_DEED_TOUCH,
                        -1,         cave_cell_area (cave_cell_at (pickup->position)),
                        0,          (int) pickup->item->amount,
                        .room = -1, .only_helps = TRUE };

      if (pickup->object == 0 && pickup->item->effect == CAVE_EFFECT_KEY &&
          (int) self->all->len < self->n_placed + MOST_DROPPED_KEYS)
        g_array_append_val (self->all, task);
    }
}

gboolean
cave_tasks_may_be_spoilt_by (const CaveTasks *self, const CaveObject *object)
{
  int node = cave_circuit_find (self->circuit, object);

  return node >= 0 && self->task_of[node] >= 0 &&
         !cave_tasks_get (self, self->task_of[node])->is_harmless;
}

guint64
cave_tasks_hash_signals (const CaveTasks *self)
{
  guint64 hash = 0;

  for (int i = 0; i < self->circuit->count; i++)
    {
      const CaveSignal *signal = &self->world->signals.at[self->circuit->nodes[i].part];

      hash = cave_hash_add (hash, (guint64) signal->power << 1 | (guint64) signal->is_on);
    }

  return hash;
}
