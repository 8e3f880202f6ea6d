/* Packs situations into a few bytes each, and numbers them. */

#include "base/hash.h"
#include "solve/situation.h"

typedef struct
{
  int number;
  guint size; /* Of all that follows. */
  int keys, kills, checkpoint;
  gboolean is_restless, has_partner;
  CaveCell partner;
  /* Two times for each node that has a clock; then a byte for each node and each task. */
  int times[];
} Packed;

struct _CaveMoments
{
  GPtrArray *all;
  GHashTable *set;
  Packed *draft;
};

static guint
hash_packed (gconstpointer data)
{
  const Packed *packed = data;

  return (guint) cave_hash_add_bytes (0, &packed->keys, packed->size);
}

static gboolean
equal_packed (gconstpointer a, gconstpointer b)
{
  return memcmp (&((const Packed *) a)->keys, &((const Packed *) b)->keys,
                 ((const Packed *) a)->size) == 0;
}

CaveMoments *
cave_moments_new (const CaveTasks *tasks)
{
  CaveMoments *self = g_new (CaveMoments, 1);
  const CaveCircuit *circuit = tasks->circuit;
  gsize size = sizeof (Packed) + 2 * sizeof (int) * (gsize) circuit->n_clocked +
               (gsize) circuit->count + tasks->all->len;

  self->all = g_ptr_array_new_with_free_func (g_free);
  self->set = g_hash_table_new (hash_packed, equal_packed);
  self->draft = g_malloc0 (size);
  self->draft->size = (guint) (size - offsetof (Packed, keys));
  return self;
}

void
cave_moments_free (CaveMoments *self)
{
  g_hash_table_unref (self->set);
  g_ptr_array_unref (self->all);
  g_free (self->draft);
  g_free (self);
}

static int
shift_time (int left, int ticks)
{
  return left > 0 ? left + ticks : 0;
}

CaveMoment
cave_moments_store (CaveMoments *self, const CaveSituation *situation)
{
  const CaveCircuit *circuit = situation->tasks->circuit;
  const CaveSignal *signals = situation->signals.at;
  int ticks = cave_circuit_ticks_to_change (circuit, &situation->signals),
      *time = self->draft->times;
  Packed *packed = self->draft;
  guint8 *bytes;

  packed->keys = situation->keys;
  packed->kills = situation->kills;
  packed->checkpoint = situation->checkpoint;
  packed->has_partner = situation->has_partner;
  packed->partner = situation->partner;
  packed->is_restless = situation->signals.is_restless;

  for (int i = 0; i < circuit->n_clocked; i++)
    {
      *time++ = shift_time (signals[circuit->clocked[i]].power_left, 1 - ticks);
      *time++ = shift_time (signals[circuit->clocked[i]].turn_left, 1 - ticks);
    }

  bytes = (guint8 *) time;
  for (int i = 0; i < circuit->count; i++)
    bytes[i] =
      (guint8) (circuit->nodes[i].object == NULL
                  ? situation->waves[i] << 1 | signals[i].is_on
                  : (int) signals[i].power << 2 | signals[i].has_had_power << 1 | signals[i].is_on);

  memcpy (bytes + circuit->count, situation->is_done, situation->tasks->all->len);
  packed = g_hash_table_lookup (self->set, self->draft);
  if (packed == NULL)
    {
      packed = g_memdup2 (self->draft, offsetof (Packed, keys) + self->draft->size);
      packed->number = (int) self->all->len;
      g_ptr_array_add (self->all, packed);
      g_hash_table_add (self->set, packed);
    }

  return (CaveMoment){ packed->number, ticks };
}

void
cave_moments_load (const CaveMoments *self, CaveMoment moment, CaveSituation *situation)
{
  const CaveCircuit *circuit = situation->tasks->circuit;
  const Packed *packed = self->all->pdata[moment.number];
  const int *time = packed->times;
  const guint8 *bytes = (const guint8 *) (time + 2 * (gsize) circuit->n_clocked);
  CaveSignal *signals = situation->signals.at;

  situation->keys = packed->keys;
  situation->kills = packed->kills;
  situation->checkpoint = packed->checkpoint;
  situation->has_partner = packed->has_partner;
  situation->partner = packed->partner;
  situation->signals.is_restless = packed->is_restless;
  memcpy (situation->is_done, bytes + circuit->count, situation->tasks->all->len);

  for (int i = 0; i < circuit->count; i++)
    if (circuit->nodes[i].object == NULL)
      {
        signals[i] = (CaveSignal){ bytes[i] & 1, CAVE_POWER_ON, TRUE };
        situation->waves[i] = bytes[i] >> 1;
      }
    else
      signals[i] = (CaveSignal){ bytes[i] & 1, (CavePower) (bytes[i] >> 2), bytes[i] >> 1 & 1 };

  for (int i = 0; i < circuit->n_clocked; i++)
    {
      signals[circuit->clocked[i]].power_left = shift_time (*time++, moment.ticks - 1);
      signals[circuit->clocked[i]].turn_left = shift_time (*time++, moment.ticks - 1);
    }
}
