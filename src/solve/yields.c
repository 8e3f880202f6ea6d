#include "solve/yields.h"

#include "dungeon/loot.h"
#include "sim/prop-class.h"

struct _CaveYields
{
  const CaveCatalogue *catalogue;
  int depth;
  GHashTable *known;  /* From a kind or a table to its CaveHaul. */
  CaveHaul best_item; /* The most that one item gives, of each thing. */
};

static int
add_up (int count, int more, gint64 times)
{
  return (int) MIN (count + more * MIN (times, CAVE_PLENTY), CAVE_PLENTY);
}

void
cave_haul_add (CaveHaul *self, CaveHaul more, gint64 times)
{
  *self = (CaveHaul){
    add_up (self->keys, more.keys, times),           add_up (self->coins, more.coins, times),
    add_up (self->speed_ups, more.speed_ups, times), add_up (self->boots, more.boots, times),
    add_up (self->kills, more.kills, times),         self->boons | (times > 0 ? more.boons : 0)
  };
}

static CaveHaul
larger_of (CaveHaul a, CaveHaul b)
{
  return (CaveHaul){ MAX (a.keys, b.keys),   MAX (a.coins, b.coins), MAX (a.speed_ups, b.speed_ups),
                     MAX (a.boots, b.boots), MAX (a.kills, b.kills), a.boons | b.boons };
}

/* To what so many items could give. */
static CaveHaul
limit (const CaveYields *self, CaveHaul haul, int items)
{
  CaveHaul most = { 0 };

  cave_haul_add (&most, self->best_item, items);
  return (CaveHaul){ MIN (haul.keys, most.keys), MIN (haul.coins, most.coins),
                     MIN (haul.speed_ups, most.speed_ups), MIN (haul.boots, most.boots),
                     .boons = haul.boons & most.boons };
}

CaveBoons
cave_boons_of (const GPtrArray *changes, const GPtrArray *triggers)
{
  CaveBoons boons = 0;

  for (guint i = 0; i < changes->len; i++)
    {
      CaveStat stat = ((const CaveChange *) changes->pdata[i])->stat;

      boons |= stat == CAVE_STAT_SPEED    ? CAVE_BOON_SPEED
               : stat == CAVE_STAT_PRICES ? CAVE_BOON_COINS
                                          : 0;
    }

  for (guint i = 0; i < triggers->len; i++)
    {
      const CaveTrigger *trigger = triggers->pdata[i];

      if (trigger->action == CAVE_DO_COINS)
        boons |= CAVE_BOON_COINS;
      else if (trigger->action == CAVE_DO_DROP)
        boons |= CAVE_BOON_SPEED | CAVE_BOON_COINS | CAVE_BOON_KEYS;
    }

  return boons;
}

static CaveHaul
haul_of_item (const CaveItem *item)
{
  return (CaveHaul){ item->effect == CAVE_EFFECT_KEY ? (int) item->amount : 0,
                     item->effect == CAVE_EFFECT_COIN ? (int) item->amount : 0,
                     item->effect == CAVE_EFFECT_SPEED, item->effect == CAVE_EFFECT_TRAP_BOOTS,
                     .boons = cave_boons_of (item->changes, item->triggers) };
}

CaveHaul
cave_yield_of_start (const CaveCatalogue *catalogue, const CaveStart *start)
{
  CaveHaul haul = { 0 };

  for (int i = 0; start != NULL && start->items != NULL && i < start->items->count; i++)
    {
      const CaveItem *item = cave_map_find (catalogue->items, start->items->at[i]);

      if (item != NULL)
        cave_haul_add (&haul, haul_of_item (item), 1);
    }

  return haul;
}

CaveYields *
cave_yields_new (const CaveCatalogue *catalogue, int depth)
{
  CaveYields *self = g_new (CaveYields, 1);

  *self = (CaveYields){ catalogue, depth, g_hash_table_new_full (NULL, NULL, NULL, g_free) };
  for (guint i = 0; i < catalogue->items->len; i++)
    self->best_item = larger_of (self->best_item, haul_of_item (catalogue->items->pdata[i]));

  return self;
}

const CaveCatalogue *
cave_yields_get_catalogue (const CaveYields *self)
{
  return self->catalogue;
}

void
cave_yields_free (CaveYields *self)
{
  g_hash_table_unref (self->known);
  g_free (self);
}

/* Empty until it is worked out, so that a cycle ends. */
static CaveHaul *
remember (CaveYields *self, gconstpointer definition)
{
  CaveHaul *haul = g_new0 (CaveHaul, 1);

  g_hash_table_insert (self->known, (gpointer) definition, haul);
  return haul;
}

static CaveHaul
yield_of_item (const CaveYields *self, const char *name)
{
  const CaveItem *item = cave_map_find (self->catalogue->items, name);

  return item != NULL ? haul_of_item (item) : (CaveHaul){ 0 };
}

static CaveHaul
yield_of_goods (const CaveYields *self, const CaveLootEntry *entry)
{
  g_autoptr (GArray) goods = cave_loot_entry_list_goods (entry, self->catalogue);
  CaveHaul best = { 0 };

  for (guint i = 0; i < goods->len; i++)
    if (g_array_index (goods, CaveGoods, i).item != NULL)
      best = larger_of (best, haul_of_item (g_array_index (goods, CaveGoods, i).item));

  return best;
}

static CaveHaul
yield_of_table (CaveYields *self, const char *name)
{
  const CaveLootTable *table = cave_map_find (self->catalogue->loot_tables, name);
  CaveHaul *known = g_hash_table_lookup (self->known, table), best = { 0 };

  if (table == NULL || known != NULL)
    return known != NULL ? *known : best;

  known = remember (self, table);
  for (guint i = 0; i < table->entries->len; i++)
    {
      const CaveLootEntry *entry = table->entries->pdata[i];
      CaveHaul haul = { 0 };

      if (cave_loot_entry_weight (entry, self->depth) > 0)
        cave_haul_add (&haul,
                       entry->table != NULL ? yield_of_table (self, entry->table)
                                            : yield_of_goods (self, entry),
                       MAX (entry->count, entry->max_count));

      best = larger_of (best, haul);
    }

  return *known = limit (self, best, CAVE_MOST_DROPS);
}

static void
add_summons (CaveYields *self, CaveHaul *haul, const GPtrArray *volleys)
{
  for (guint i = 0; volleys != NULL && i < volleys->len; i++)
    {
      CaveHaul summoned =
        cave_yield_of_enemy (self, ((const CaveVolley *) volleys->pdata[i])->summon, NULL);

      summoned.kills = 0;
      cave_haul_add (haul, summoned, CAVE_PLENTY);
    }
}

/* All but its loot table. */
static CaveHaul
yield_of_kind (CaveYields *self, const CaveEnemyKind *kind)
{
  CaveHaul *known = g_hash_table_lookup (self->known, kind), haul;

  if (known != NULL)
    return *known;

  known = remember (self, kind);
  haul = yield_of_item (self, kind->carries);
  haul.kills = 1;
  cave_haul_add (&haul, cave_yield_of_enemy (self, kind->splits_into, NULL), kind->splits);

  if (cave_enemy_kind_ever_has (kind, CAVE_GOAL_SHOOT))
    {
      add_summons (self, &haul, kind->volleys);
      for (guint i = 0; i < kind->phases->len; i++)
        add_summons (self, &haul, ((const CavePhase *) kind->phases->pdata[i])->volleys);
    }

  return *known = haul;
}

static CaveHaul
yield_of_foe (CaveYields *self, const char *kind_name, const char *loot, gboolean is_elite)
{
  const CaveEnemyKind *kind = cave_map_find (self->catalogue->enemy_kinds, kind_name);
  CaveHaul haul = { 0 };

  if (kind != NULL)
    {
      CaveEnemyDrops drops = cave_enemy_drops (kind, loot, is_elite);

      haul = yield_of_kind (self, kind);
      cave_haul_add (&haul, yield_of_table (self, drops.table), drops.rolls);
    }

  return haul;
}

CaveHaul
cave_yield_of_enemy (CaveYields *self, const char *kind_name, const char *loot)
{
  return yield_of_foe (self, kind_name, loot, FALSE);
}

CaveHaul
cave_yield_of_object (CaveYields *self, const CaveObject *object)
{
  CaveReward reward = cave_object_reward (object);
  CaveHaul haul;

  if (reward.enemy_kind != NULL)
    haul = yield_of_foe (self, reward.enemy_kind, reward.table, reward.is_elite);
  else if (reward.item != NULL)
    haul = yield_of_item (self, reward.item);
  else if (reward.is_one_item)
    haul = limit (self, yield_of_table (self, reward.table), 1);
  else
    haul = yield_of_table (self, reward.table);

  haul.coins = MIN (haul.coins + reward.coins, CAVE_PLENTY);
  return haul;
}

CaveHaul
cave_yield_of_spawning (CaveYields *self, const CaveSpawning *spawning)
{
  CaveHaul haul = { 0 };

  if (spawning != NULL && spawning->pickup_every > 0)
    {
      cave_haul_add (&haul, yield_of_table (self, spawning->pickup_loot), CAVE_PLENTY);
      haul = limit (self, haul, spawning->pickup_limit >= 0 ? spawning->pickup_limit : CAVE_PLENTY);
    }

  if (spawning != NULL && spawning->enemy_every > 0)
    cave_haul_add (&haul, yield_of_foe (self, spawning->enemy_kind, NULL, spawning->elites > 0),
                   CAVE_PLENTY);

  return haul;
}

static CaveHaul
yield_of_mix (CaveYields *self, const CaveGenerator *generator)
{
  CaveHaul best = { 0 };
  gboolean is_mixed = FALSE, has_elites = generator->elites + generator->elites_per_depth > 0;

  for (guint i = 0; generator->mix != NULL && i < generator->mix->len; i++)
    {
      const CaveShare *share = generator->mix->pdata[i];

      if (share->weight > 0)
        best =
          larger_of (best, yield_of_foe (self, share->kind, generator->enemy_loot, has_elites));

      is_mixed |= share->weight > 0;
    }

  return is_mixed ? best
                  : yield_of_foe (self, generator->enemy_kind, generator->enemy_loot, has_elites);
}

/* The members that a generator's type does not have are zero, so one sum does for all types. */
static CaveHaul
yield_of_generator (CaveYields *self, const CaveGenerator *generator)
{
  const CaveFurnishing *furnishing = &generator->furnishing;
  gint64 battles = (generator->type == CAVE_GENERATOR_ARENA) + generator->rooms.high +
                   generator->branches.high * generator->branch_rooms.high;
  gint64 enemies =
    generator->enemies + (gint64) ceil (generator->enemies_per_depth * (self->depth - 1));
  gint64 pickups =
    generator->pickups + (gint64) ceil (generator->pickups_per_depth * (self->depth - 1));
  CaveHaul haul = { .coins = generator->coins > 0 ? generator->length : 0 };

  cave_haul_add (&haul, yield_of_mix (self, generator),
                 enemies + battles * furnishing->waves.high * furnishing->enemies.high);
  cave_haul_add (&haul, yield_of_table (self, generator->pickup_loot), pickups);
  cave_haul_add (&haul, yield_of_table (self, furnishing->cover_loot),
                 battles * furnishing->cover.high);
  cave_haul_add (&haul, yield_of_table (self, generator->chest_loot), generator->branches.high);
  cave_haul_add (&haul, (CaveHaul){ .coins = generator->chest_coins.high },
                 generator->branches.high);
  cave_haul_add (&haul, cave_yield_of_enemy (self, generator->carrier, NULL),
                 generator->locks.high);
  cave_haul_add (&haul, cave_yield_of_enemy (self, generator->boss, NULL), 1);
  cave_haul_add (&haul, limit (self, yield_of_table (self, generator->offer), 1), 1);
  return haul;
}

/* Of the richest that has the tag. Any of its enemies may be one of the mix. */
static CaveHaul
yield_of_tag (CaveYields *self, const CaveGenerator *generator, const char *tag,
              const GPtrArray *templates)
{
  g_autoptr (GPtrArray) fitting =
    cave_generator_list_templates (generator, tag, templates, self->depth);
  CaveHaul best = { 0 };

  for (guint i = 0; i < fitting->len; i++)
    {
      CaveHaul haul = cave_yield_of_floor (self, fitting->pdata[i]);

      cave_haul_add (&haul, yield_of_mix (self, generator),
                     cave_floor_count (fitting->pdata[i], CAVE_OBJECT_ENEMY));
      cave_haul_add (&haul, yield_of_table (self, generator->furnishing.cover_loot),
                     cave_floor_count (fitting->pdata[i], CAVE_OBJECT_COVER));
      best = larger_of (best, haul);
    }

  return best;
}

static CaveHaul
yield_of_flow (CaveYields *self, const CaveGenerator *generator, const CaveFlow *flow,
               const GPtrArray *templates)
{
  const CaveFurnishing *furnishing = &generator->furnishing;
  CaveHaul haul = { 0 }, prize = { 0 }, random_room = { .coins = generator->chest_coins.high };

  for (guint i = 0; i < generator->prizes->len; i++)
    prize = larger_of (
      prize, yield_of_table (self, ((const CavePrize *) generator->prizes->pdata[i])->loot));

  cave_haul_add (&random_room, yield_of_table (self, generator->chest_loot), 1);
  cave_haul_add (&random_room, yield_of_mix (self, generator),
                 (gint64) furnishing->waves.high * furnishing->enemies.high);
  cave_haul_add (&random_room, yield_of_table (self, furnishing->cover_loot),
                 furnishing->cover.high);

  for (int i = 0; i < (int) flow->nodes->len; i++)
    {
      const CaveFlowNode *node = cave_flow_node (flow, i);

      cave_haul_add (&haul,
                     node->room != CAVE_RANDOM_ROOM_NONE
                       ? random_room
                       : yield_of_tag (self, generator, node->tag, templates),
                     1);
      cave_haul_add (&haul, prize, node->prize);
    }

  for (int i = 0; i < (int) flow->links->len; i++)
    cave_haul_add (&haul, (CaveHaul){ .keys = 1 },
                   cave_flow_link (flow, i)->kind == CAVE_FLOW_LINK_LOCKED);

  return haul;
}

CaveHaul
cave_yield_of_templates (CaveYields *self, const CaveGenerator *generator,
                         const GPtrArray *templates)
{
  CaveHaul haul = { 0 };

  for (guint i = 0; generator->flows != NULL && i < generator->flows->len; i++)
    haul = larger_of (haul, yield_of_flow (self, generator, generator->flows->pdata[i], templates));

  for (guint i = 0; generator->stamps != NULL && i < generator->stamps->len; i++)
    {
      const CaveSetPiece *stamp = generator->stamps->pdata[i];

      cave_haul_add (&haul, yield_of_tag (self, generator, stamp->tag, templates),
                     stamp->count.high);
    }

  return haul;
}

CaveHaul
cave_yield_of_floor (CaveYields *self, const CaveFloor *floor)
{
  CaveHaul haul = cave_yield_of_spawning (self, floor->spawning);

  if (floor->generator != NULL)
    cave_haul_add (&haul, yield_of_generator (self, floor->generator), 1);

  for (guint i = 0; floor->generator == NULL && i < floor->objects->len; i++)
    cave_haul_add (&haul, cave_yield_of_object (self, floor->objects->pdata[i]), 1);

  return haul;
}
