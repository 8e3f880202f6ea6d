/* Rolls loot tables. A fair table is random in order but not in total: a ledger remembers what each
 * entry is owed, and keeps its count within 2 of its share. */
#pragma once

#include "base/random.h"
#include "dungeon/definitions/catalogue.h"
#include "dungeon/definitions/goods.h"

/* One roll goes no further than these, whatever counts and nesting would multiply out to. */
#define CAVE_MOST_DROPS 256
#define CAVE_MOST_PICKS 4096
#define CAVE_MOST_LOOT_NESTING CAVE_MOST_KEYS

/* A row of the ledger: an entry's expected count less its real one. */
typedef struct
{
  const char *table;
  int entry;
  double owed;
} CaveCredit;

extern const CaveSchema cave_credit_schema;

/* How much rolling a tick may do, and the making of a floor or of a world; in about nanoseconds.
 * The costliest roll is a twentieth of the first. Past it, each roll ends after a few picks. */
#define CAVE_LOOT_WORK_IN_A_TICK 60000000
#define CAVE_LOOT_WORK_IN_A_FLOOR 800000000

/* A catalogue's tables at one depth, ready to be rolled by one thread. */
typedef struct _CaveLoot CaveLoot;

typedef struct
{
  CaveLoot *loot;
  CaveRandom *random;
  GArray *ledger;
} CaveLootRoll;

typedef struct
{
  int count;
  CaveGoods at[CAVE_MOST_DROPS];
} CaveDrops;

typedef struct
{
  CaveGoods goods;
  double weight;
} CaveStockLine;

/* The CaveGoods that an entry picks one of, evenly: none for a table, or a name that is unknown. */
GArray *cave_loot_entry_list_goods (const CaveLootEntry *entry, const CaveCatalogue *catalogue);

/* An empty GArray of CaveCredit, with room for every fair table so that rolling never allocates. */
GArray *cave_ledger_new (const CaveCatalogue *catalogue);

/* It is allowed a floor's work. */
CaveLoot *cave_loot_new (const CaveCatalogue *catalogue, int depth);
void cave_loot_free (CaveLoot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveLoot, cave_loot_free)

/* From now on, in place of what was left. */
void cave_loot_allow (CaveLoot *self, gint64 work);
gboolean cave_loot_is_spent (const CaveLoot *self);

/* If not, its rolls matter only for the random numbers and the ledger that they leave. */
gboolean cave_loot_can_drop (const CaveLoot *self, const char *table);

/* A CaveStockLine for all that a table can give, weighted by the chance of picking it, whatever the
 * counts. It is made when first asked for, and stays the loot's. */
const GArray *cave_loot_list_stock (CaveLoot *self, const char *table);

/* An unknown or NULL table drops nothing. */
void cave_loot_roll (const CaveLootRoll *roll, const char *table, CaveDrops *drops);
