#include "solve/situation.h"

#include "dungeon/tiles/door.h"

void
cave_situation_init (CaveSituation *self, const CaveTasks *tasks)
{
  gsize count = (gsize) tasks->circuit->count;

  *self = (CaveSituation){ tasks,
                           { g_new0 (CaveSignal, count + 1), (int) count },
                           g_new0 (guint8, tasks->all->len + 1),
                           .waves = g_new0 (guint8, count + 1) };
}

void
cave_situation_clear (CaveSituation *self)
{
  g_free (self->signals.at);
  g_free (self->is_done);
  g_free (self->waves);
}

/* Rooms are the circuit's last nodes. One is on once it has had enemies, and has none. */
static void
follow_battles (CaveSituation *self)
{
  const CaveCircuit *circuit = self->tasks->circuit;
  gboolean has_dead[CAVE_MOST_ROOMS];
  int first = circuit->count;

  for (; first > 0 && circuit->nodes[first - 1].object == NULL; first--)
    self->waves[first - 1] = has_dead[circuit->count - first] = 0;

  for (int i = 0; i < self->tasks->n_placed && first < circuit->count; i++)
    {
      const CaveTask *task = cave_tasks_get (self->tasks, i);
      guint8 wave = (guint8) (task->wave > 0 ? task->wave : CAVE_MOST_WAVES);

      if (task->room >= 0 && self->is_done[i])
        has_dead[circuit->count - 1 - task->room] = TRUE;
      else if (task->room >= 0 && cave_situation_works (self, task->node))
        self->waves[task->room] =
          self->waves[task->room] > 0 ? MIN (self->waves[task->room], wave) : wave;
    }

  for (int room = first; room < circuit->count; room++)
    cave_circuit_set (circuit, &self->signals, room,
                      self->waves[room] == 0 && has_dead[circuit->count - 1 - room]);
}

static gboolean
is_repeatable (const CaveSituation *self, const CaveTask *task)
{
  return task->node >= 0 && (task->toggles || self->tasks->circuit->nodes[task->node].on_for > 0);
}

void
cave_situation_read (CaveSituation *self, int keys)
{
  const CaveTasks *tasks = self->tasks;
  const CaveWorld *world = tasks->world;

  for (int i = 0; i < self->signals.count; i++)
    {
      self->signals.at[i] = world->signals.at[tasks->circuit->nodes[i].part];
      self->signals.at[i].turn_left *= tasks->circuit->nodes[i].on_for > 0;
    }

  for (int i = 0; i < (int) tasks->all->len; i++)
    {
      const CaveTask *task = cave_tasks_get (tasks, i);

      self->is_done[i] = task->node >= 0 && self->signals.at[task->node].is_on &&
                         (task->deed == CAVE_DEED_KILL || !is_repeatable (self, task));
    }

  /* One that has got up again has been counted. */
  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    {
      int node =
        cave_enemy_has_got_up (enemy)
          ? cave_circuit_find (tasks->circuit, world->floor->objects->pdata[enemy->object - 1])
          : -1;

      if (node >= 0 && tasks->task_of[node] >= 0)
        self->is_done[tasks->task_of[node]] = TRUE;
    }

  self->signals.is_restless = world->signals.is_restless;
  self->keys = MIN (keys, tasks->n_locks);
  self->kills = MIN (world->starting_kills, world->kills_to_open);
  self->checkpoint = world->checkpoint;
  follow_battles (self);
}

void
cave_situation_copy (CaveSituation *self, const CaveSituation *other)
{
  gsize count = (gsize) self->signals.count;

  memcpy (self->signals.at, other->signals.at, count * sizeof (CaveSignal));
  memcpy (self->is_done, other->is_done, self->tasks->all->len);
  memcpy (self->waves, other->waves, count);
  self->signals.is_restless = other->signals.is_restless;
  self->keys = other->keys;
  self->kills = other->kills;
  self->checkpoint = other->checkpoint;
  self->has_partner = other->has_partner;
  self->partner = other->partner;
}

gboolean
cave_situation_allows (const CaveSituation *self, int index)
{
  const CaveTask *task = cave_tasks_get (self->tasks, index);
  gboolean is_over = is_repeatable (self, task)
                       ? self->signals.at[task->node].is_on && (!task->toggles || task->only_helps)
                       : self->is_done[index];

  return !is_over && task->cost <= self->keys && cave_situation_works (self, task->node) &&
         (task->room < 0 || self->is_done[index] || task->wave <= self->waves[task->room]);
}

static void
finish (CaveSituation *self, int index)
{
  const CaveTask *task = cave_tasks_get (self->tasks, index);

  self->is_done[index] = task->deed == CAVE_DEED_KILL || !is_repeatable (self, task);
  if (task->node >= 0)
    cave_circuit_set (self->tasks->circuit, &self->signals, task->node,
                      !task->toggles || !self->signals.at[task->node].is_on);
}

/* Doors side by side open together, to one key. */
static void
open_along (CaveSituation *self, const CaveObject *first, CaveCell step)
{
  const CaveTasks *tasks = self->tasks;

  for (CaveCell cell = cave_cell_add (first->cell, step);; cell = cave_cell_add (cell, step))
    {
      const CaveProp *next = cave_obstacle_at (tasks->world, cell);
      int node = next != NULL && cave_doors_open_together (first, next->object)
                   ? cave_circuit_find (tasks->circuit, next->object)
                   : -1;

      if (node < 0 || !cave_situation_works (self, node) || self->signals.at[node].is_on)
        return;

      finish (self, tasks->task_of[node]);
    }
}

void
cave_situation_do (CaveSituation *self, int index)
{
  const CaveTask *task = cave_tasks_get (self->tasks, index);
  const CaveWorld *world = self->tasks->world;

  if (!self->is_done[index])
    {
      self->keys = MIN (self->keys - task->cost + task->gain, self->tasks->n_locks);
      self->kills = MIN (self->kills + (task->deed == CAVE_DEED_KILL), world->kills_to_open);
    }

  finish (self, index);
  if (task->object != NULL && cave_object_is_door (task->object))
    {
      CaveCell axis = cave_door_axis (world->floor->tiles, task->object->cell);

      open_along (self, task->object, axis);
      open_along (self, task->object, cave_cell (-axis.x, -axis.y));
    }

  if (task->room >= 0)
    follow_battles (self);
}

void
cave_situation_step (CaveSituation *self)
{
  if (cave_circuit_step (self->tasks->circuit, &self->signals))
    follow_battles (self);
}

gboolean
cave_situation_opens_exit (const CaveSituation *self, int node)
{
  int room = cave_tasks_room_at (self->tasks, self->tasks->circuit->nodes[node].object->cell);

  return cave_situation_works (self, node) && self->kills >= self->tasks->world->kills_to_open &&
         (room < 0 || self->waves[room] == 0);
}

gboolean
cave_situation_is_calm (const CaveSituation *self)
{
  const CaveCircuit *circuit = self->tasks->circuit;

  for (int i = 0; i < circuit->n_clocked; i++)
    {
      const CaveSignal *signal = &self->signals.at[circuit->clocked[i]];

      if (signal->power_left > 0 ||
          (signal->turn_left > 0 && circuit->nodes[circuit->clocked[i]].off_for == 0))
        return FALSE;
    }

  return !self->signals.is_restless;
}

gboolean
cave_situation_has_two_clocks (const CaveSituation *self)
{
  const CaveCircuit *circuit = self->tasks->circuit;
  int first = 0;

  for (int i = 0; i < 2 * circuit->n_clocked; i++)
    {
      const CaveSignal *signal = &self->signals.at[circuit->clocked[i / 2]];
      int left = i % 2 == 0 ? signal->power_left : signal->turn_left;

      if (left > 0 && first > 0 && left != first)
        return TRUE;

      first = MAX (first, left);
    }

  return FALSE;
}
