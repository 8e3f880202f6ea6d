#include "solve/idle-wires.h"

#include <glib/gi18n.h>

#include "dungeon/parts/ids.h"

/* What a signal may ever be. */
enum
{
  MAY_BE_ON = 1 << 0,
  MAY_BE_OFF = 1 << 1,
};

typedef struct
{
  const CaveWorld *world;
  const CaveCircuit *circuit;
  const CaveSolver *explored;
  guint8 *signals;
} Survey;

/* Whether the wires of a node may ever feed it, and ever not. */
static guint8
judge_feed (const Survey *self, const CaveCircuitNode *node)
{
  int most = 0, fewest = 0;
  gboolean may_be_enough, may_be_short;

  for (int i = 0; i < node->n_sources; i++)
    {
      most += (self->signals[node->sources[i]] & MAY_BE_ON) != 0;
      fewest += (self->signals[node->sources[i]] & MAY_BE_OFF) == 0;
    }

  may_be_enough = most >= node->needs;
  may_be_short = fewest < node->needs;
  return ((node->inverts ? may_be_short : may_be_enough) ? MAY_BE_ON : 0) |
         ((node->inverts ? may_be_enough : may_be_short) ? MAY_BE_OFF : 0);
}

static gboolean
is_in_reach (const Survey *self, const CaveObject *source)
{
  CaveDeed deed = cave_object_deed (source);

  if (self->explored == NULL || (deed != CAVE_DEED_USE && deed != CAVE_DEED_STAND))
    return TRUE;

  CAVE_FOREACH_CELL (
    cell, cave_area_grown (cave_floor_area_of (self->world->floor, source), deed == CAVE_DEED_USE))
    if (cave_solver_has_reached (self->explored, cell))
      return TRUE;

  return FALSE;
}

static guint8
judge_signal (const Survey *self, int index)
{
  const CaveCircuitNode *node = &self->circuit->nodes[index];
  guint8 feed = judge_feed (self, node);

  if (node->object == NULL)
    return MAY_BE_OFF |
           (self->world->zones.at[node->part - (int) self->world->floor->objects->len].last_wave > 0
              ? MAY_BE_ON
              : 0);
  if (!node->is_source)
    return feed | (node->delay > 0 || node->hidden_by >= 0 ? MAY_BE_OFF : 0);

  return MAY_BE_OFF | ((feed & MAY_BE_ON) && is_in_reach (self, node->object) ? MAY_BE_ON : 0);
}

/* From the signals as they begin. Each gains a state at most once, so each wire is followed twice.
 */
static void
spread_signals (Survey *self)
{
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; i < self->circuit->count; i++)
    {
      self->signals[i] = self->world->signals.at[i].is_on ? MAY_BE_ON : MAY_BE_OFF;
      g_array_append_val (queue, i);
    }

  for (guint i = 0; i < queue->len; i++)
    {
      int index = g_array_index (queue, int, i);
      guint8 news = self->signals[index] == (MAY_BE_ON | MAY_BE_OFF)
                      ? 0
                      : judge_signal (self, index) & ~self->signals[index];

      self->signals[index] |= news;
      if (news != 0)
        g_array_append_vals (queue, self->circuit->nodes[index].listeners,
                             (guint) self->circuit->nodes[index].n_listeners);
    }
}

static void
note_reference (gconstpointer part, const char *id, gpointer heard)
{
  g_hash_table_add (heard, (gpointer) id);
}

/* The first of its wires that never changes, as a message; or NULL. */
static char *
find_dead_wire (const Survey *self, const CaveCircuitNode *node)
{
  for (int i = 0; i < node->n_sources; i++)
    {
      const char *id =
        cave_part_id (cave_floor_part (self->world->floor, (guint) node->sources[i]));

      if (self->signals[node->sources[i]] == MAY_BE_OFF)
        return g_strdup_printf (_ ("Its wire from “%s” does nothing, since that is never on"), id);
      if (self->signals[node->sources[i]] == MAY_BE_ON)
        return g_strdup_printf (_ ("Its wire from “%s” does nothing, since that is always on"), id);
    }

  return NULL;
}

static char *
find_fault (const Survey *self, const CaveCircuitNode *node, GHashTable *heard)
{
  const CaveObject *object = node->object;
  const char *title = cave_object_title (object, self->world->catalogue);
  gboolean only_signals = cave_object_is (object, CAVE_TRAIT_PUZZLE) &&
                          !cave_object_is (object, CAVE_TRAIT_RETILES) &&
                          cave_object_is (object, CAVE_TRAIT_SOURCE | CAVE_TRAIT_UNSEEN);

  if (only_signals && (object->id == NULL || !g_hash_table_contains (heard, object->id)))
    return g_strdup_printf (_ ("“%s” is wired to nothing"), title);
  if (node->needs > 0 && node->n_sources == 0)
    return g_strdup (_ ("Nothing is wired to this gate, so it never opens"));
  if (cave_object_deed (object) == CAVE_DEED_TRAVEL && object->to == NULL)
    return g_strdup (_ ("This teleporter leads nowhere"));

  return find_dead_wire (self, node);
}

void
cave_check_wires (const CaveWorld *world, const CaveSolver *explored, int number,
                  GPtrArray *problems)
{
  const CaveCircuit *circuit = world->wiring.circuit;
  g_autofree guint8 *signals = g_new (guint8, (gsize) circuit->count);
  g_autoptr (GHashTable) heard = g_hash_table_new (g_str_hash, g_str_equal);
  Survey self = { world, circuit, explored, signals };

  spread_signals (&self);
  cave_floor_foreach_reference (world->floor, note_reference, heard);

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      g_autofree char *fault = find_fault (&self, &circuit->nodes[i], heard);

      if (fault != NULL)
        cave_problems_add (problems, CAVE_SEVERITY_WARNING, "wire-idle", number,
                           circuit->nodes[i].object->cell, "%s", fault);
    }
}
