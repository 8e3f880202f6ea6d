#include "analyze/lock-order.h"

/* The sets of open locks that are tried before giving up. */
#define BUDGET 200000
#define FEW_LOCKS 8

typedef struct
{
  const CaveLockMap *map;
  int arrival;
  CaveLockSet twins[CAVE_MOST_LOCKS]; /* For each lock, an earlier one that is just like it. */
  GHashTable *known;                  /* From a set of open locks to whether the exit can be had. */
  CaveLockVerdict verdict;
  CaveLockSet best, worst; /* What is open when the most keys are left, and the fewest. */
} Search;

static CaveLockSet
bit (int lock)
{
  return (CaveLockSet) 1 << lock;
}

static int
count_keys (const Search *self, CaveLockSet open)
{
  const GArray *stores = self->map->stores;
  int keys = self->arrival;

  for (guint i = 0; i < stores->len; i++)
    if (g_array_index (stores, CaveKeyStore, i).ways & open)
      keys = MIN (keys + g_array_index (stores, CaveKeyStore, i).keys, CAVE_PLENTY);

  for (int lock = 0; lock < self->map->n_locks; lock++)
    keys -= (open & bit (lock)) != 0;

  return keys;
}

/* The fewest keys are left by a player who opens all that can be opened. */
static void
note_leaving (Search *self, CaveLockSet open, int keys, gboolean is_stuck)
{
  if (keys > self->verdict.most_left)
    {
      self->verdict.most_left = keys;
      self->best = open;
    }

  if (is_stuck && keys < self->verdict.fewest_left)
    {
      self->verdict.fewest_left = keys;
      self->worst = open;
    }
}

static gboolean
can_leave (Search *self, CaveLockSet open)
{
  gboolean is_out = (self->map->ways_out & open) != 0, leaves = is_out, is_stuck = TRUE;
  int keys, ruinous = -1;
  gpointer known;

  if (g_hash_table_lookup_extended (self->known, &open, NULL, &known))
    return known != NULL;

  self->verdict.is_decided &= g_hash_table_size (self->known) < BUDGET;
  keys = count_keys (self, open);

  for (int lock = 0; lock < self->map->n_locks && keys > 0 && self->verdict.is_decided; lock++)
    {
      if ((open & bit (lock)) || !(self->map->locks[lock].ways & open) ||
          (self->twins[lock] & ~open))
        continue;

      is_stuck = FALSE;
      if (can_leave (self, open | bit (lock)))
        leaves = TRUE;
      else if (ruinous < 0)
        ruinous = lock;
    }

  if (is_out)
    note_leaving (self, open, keys, is_stuck);
  if (leaves && ruinous >= 0)
    self->verdict.ruinous = ruinous;

  g_hash_table_insert (self->known, g_memdup2 (&open, sizeof open), GINT_TO_POINTER (leaves));
  return leaves;
}

static gboolean
is_chest_without_keys (const CaveLockMap *map, int lock)
{
  for (guint i = 0; i < map->stores->len; i++)
    if (g_array_index (map->stores, CaveKeyStore, i).ways & bit (lock))
      return FALSE;

  return map->locks[lock].is_chest;
}

/* It makes no difference which of a room's plain chests is opened first. */
static void
find_twins (Search *self)
{
  const CaveLockMap *map = self->map;

  for (int lock = 0; lock < map->n_locks; lock++)
    for (int other = 0; other < lock && is_chest_without_keys (map, lock); other++)
      if (map->locks[other].ways == map->locks[lock].ways && is_chest_without_keys (map, other))
        self->twins[lock] = bit (other);
}

/* With a key for every lock the order does not matter, so none need be searched. */
static CaveLockVerdict
open_them_all (const Search *self)
{
  CaveLockVerdict verdict = { TRUE, TRUE, CAVE_PLENTY, count_keys (self, G_MAXUINT64), -1, -1 };

  for (int lock = self->map->n_locks - 1; lock >= 0; lock--)
    if (is_chest_without_keys (self->map, lock))
      verdict.needless = lock;

  return verdict;
}

CaveLockVerdict
cave_lock_order_solve (const CaveLockMap *map, int keys)
{
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Search self = { map, keys, .known = known, .verdict = { TRUE, FALSE, -1, G_MAXINT, -1, -1 } };

  if (map->n_locks > FEW_LOCKS && count_keys (&self, CAVE_FROM_THE_SPAWN) >= map->n_locks)
    return open_them_all (&self);

  find_twins (&self);
  self.verdict.can_leave = can_leave (&self, CAVE_FROM_THE_SPAWN);

  for (int lock = 0; lock < map->n_locks && self.verdict.needless < 0; lock++)
    if (self.worst & ~self.best & bit (lock))
      self.verdict.needless = lock;

  return self.verdict;
}
