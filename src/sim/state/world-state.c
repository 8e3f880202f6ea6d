#include "sim/state/world-state.h"

#include <glib/gi18n.h>

#include "base/schema/columns.h"
#include "dungeon/problems/validate.h"
#include "sim/state/party-state.h"
#include "sim/state/state-fields.h"
#include "sim/world-private.h"

typedef struct
{
  const char *key;
  const CaveSchema *schema;
  gconstpointer rows;
  int count;
  gboolean is_optional; /* Left out when empty. */
} Pool;

typedef struct
{
  Pool at[12];
} Pools;

static Pools
list_pools (const CaveWorld *self)
{
  const GArray *arrival = self->arrival.ledger;

  return (Pools){ {
    { "enemies", &cave_enemy_schema, self->enemies.at, self->enemies.count },
    { "projectiles", &cave_projectile_schema, self->projectiles.at, self->projectiles.count },
    { "trick_shots", &cave_trick_shot_schema, self->trick_shots.at, self->trick_shots.count, TRUE },
    { "puddles", &cave_puddle_schema, self->puddles.at, self->puddles.count, TRUE },
    { "pickups", &cave_pickup_schema, self->pickups.at, self->pickups.count },
    { "ledger", &cave_credit_schema, self->ledger->data, (int) self->ledger->len },
    { "props", &cave_prop_schema, self->props.at, self->props.count, TRUE },
    { "wares", &cave_ware_schema, self->wares.at, self->wares.count, TRUE },
    { "zones", &cave_zone_schema, self->zones.at, self->zones.count, TRUE },
    { "arrival_ledger", &cave_credit_schema, arrival->data,
      self->floor->reroll_on_load ? (int) arrival->len : 0, TRUE },
    { "signals", &cave_signal_schema, self->signals.at, self->signals.count, TRUE },
    { "perils", &cave_peril_schema, self->perils.at, self->perils.count, TRUE },
  } };
}

void
cave_world_write (CaveWriter *writer, const char *key, const CaveWorld *self)
{
  Pools pools = list_pools (self);
  CaveFloor floor = cave_world_painted_floor (self);

  cave_writer_begin_object (writer, key, CAVE_LAYOUT_BLOCK);
  cave_fields_write (writer, &cave_world_schema, self);
  cave_party_write (writer, self);

  for (const Pool *pool = pools.at; pool < pools.at + G_N_ELEMENTS (pools.at); pool++)
    if (pool->count > 0 || !pool->is_optional)
      cave_columns_write (writer, pool->key, pool->schema, pool->rows, pool->count);

  cave_record_write (writer, "floor", &floor);
  cave_writer_end_object (writer);
}

guint64
cave_world_hash_without_floor (guint64 hash, const CaveWorld *self)
{
  Pools pools = list_pools (self);

  hash = cave_fields_hash (hash, &cave_world_schema, self);
  hash = cave_party_hash (hash, self);

  for (const Pool *pool = pools.at; pool < pools.at + G_N_ELEMENTS (pools.at); pool++)
    if (pool->count > 0 || !pool->is_optional)
      hash = cave_columns_hash (hash, pool->schema, pool->rows, pool->count);

  return hash;
}

guint64
cave_world_hash (guint64 hash, const CaveWorld *self)
{
  CaveFloor floor = cave_world_painted_floor (self);

  return cave_fields_hash (cave_world_hash_without_floor (hash, self), &cave_floor_schema, &floor);
}

static CaveFloor *
read_floor (CaveReader *reader, JsonObject *object, const CaveCatalogue *catalogue)
{
  gsize mark = cave_reader_enter_key (reader, "floor");
  g_autoptr (CaveFloor) floor =
    cave_record_read (reader, &cave_floor_schema, cave_json_member (object, "floor"));
  g_autoptr (GPtrArray) problems = cave_problems_new ();
  const CaveProblem *fatal;

  if (floor == NULL)
    return NULL;

  cave_validate_floor (floor, 0, catalogue, problems);
  fatal = cave_problems_find (problems, CAVE_SEVERITY_FATAL);
  if (fatal != NULL || floor->tiles == NULL || floor->depth == 0)
    {
      cave_reader_fail (
        reader, "%s", fatal != NULL ? fatal->message : _ ("a floor in play has tiles and a depth"));
      return NULL;
    }

  cave_reader_leave (reader, mark);
  return g_steal_pointer (&floor);
}

#define READ_POOL(pool, schema)                                                                    \
  cave_columns_read (reader, object, #pool, &(schema), self->pool.at, self->pool.capacity,         \
                     &self->pool.count)

static gboolean
read_ledger (CaveReader *reader, JsonObject *object, const char *key,
             const CaveCatalogue *catalogue, GArray *ledger)
{
  int capacity = (int) catalogue->loot_tables->len * CAVE_MOST_LOOT_ENTRIES, count;
  g_autofree CaveCredit *credits = g_new (CaveCredit, (gsize) capacity);

  if (!cave_columns_read (reader, object, key, &cave_credit_schema, credits, capacity, &count))
    return FALSE;

  g_array_append_vals (g_array_set_size (ledger, 0), credits, (guint) count);
  return TRUE;
}

static gboolean
refuse_misfit (CaveReader *reader, const char *key)
{
  return cave_reader_fail (reader, _ ("“%s” does not fit the floor"), key);
}

/* A pool whose rows the floor decides. It is left out if there are none. */
static gboolean
read_fixed_pool (CaveReader *reader, JsonObject *object, const char *key, const CaveSchema *schema,
                 gpointer rows, int expected)
{
  int count = 0;

  if (cave_json_member (object, key) != NULL &&
      !cave_columns_read (reader, object, key, schema, rows, expected, &count))
    return FALSE;

  return count == expected || refuse_misfit (reader, key);
}

/* Those that the floor placed may all have been taken. */
static gboolean
read_wares (CaveReader *reader, JsonObject *object, CaveWorld *self)
{
  self->wares.count = 0;
  if (cave_json_member (object, "wares") != NULL && !READ_POOL (wares, cave_ware_schema))
    return FALSE;

  return cave_wares_link (self) || refuse_misfit (reader, "wares");
}

static gboolean
read_pools (CaveReader *reader, JsonObject *object, CaveWorld *self)
{
  return READ_POOL (enemies, cave_enemy_schema) &&
         READ_POOL (projectiles, cave_projectile_schema) &&
         (cave_json_member (object, "trick_shots") == NULL ||
          READ_POOL (trick_shots, cave_trick_shot_schema)) &&
         (cave_json_member (object, "puddles") == NULL ||
          READ_POOL (puddles, cave_puddle_schema)) &&
         (cave_json_member (object, "perils") == NULL || READ_POOL (perils, cave_peril_schema)) &&
         READ_POOL (pickups, cave_pickup_schema) && read_wares (reader, object, self) &&
         read_ledger (reader, object, "ledger", self->catalogue, self->ledger) &&
         read_fixed_pool (reader, object, "props", &cave_prop_schema, self->props.at,
                          self->props.count) &&
         read_fixed_pool (reader, object, "zones", &cave_zone_schema, self->zones.at,
                          self->zones.count) &&
         read_fixed_pool (reader, object, "signals", &cave_signal_schema, self->signals.at,
                          self->signals.count) &&
         (cave_json_member (object, "arrival_ledger") == NULL ||
          read_ledger (reader, object, "arrival_ledger", self->catalogue, self->arrival.ledger));
}

static gconstpointer
look_up (CaveReader *reader, const GPtrArray *map, const char *name)
{
  gconstpointer found = cave_map_find (map, name);

  if (found == NULL)
    cave_reader_fail (reader, _ ("nothing is called “%s”"), name);

  return found;
}

static gboolean
check_inside (CaveReader *reader, const CaveWorld *self, CaveVec position)
{
  return cave_grid_contains (self->terrain, cave_cell_at (position)) ||
         cave_reader_fail (reader, _ ("something is outside the floor"));
}

static gboolean
link_bodies (CaveReader *reader, CaveWorld *self)
{
  for (int i = 0; i < self->enemies.count; i++)
    {
      CaveEnemy *enemy = &self->enemies.at[i];

      enemy->previous = enemy->position;
      enemy->kind = look_up (reader, self->catalogue->enemy_kinds, enemy->kind_name);
      if (enemy->kind == NULL || !check_inside (reader, self, enemy->position))
        return FALSE;

      if (enemy->hurt_by >= self->players.count || enemy->room > (int) self->floor->rooms->len ||
          enemy->object > (int) self->floor->objects->len ||
          enemy->phase > (int) enemy->kind->phases->len)
        return refuse_misfit (reader, "enemies");
    }

  for (int i = 0; i < self->pickups.count; i++)
    {
      CavePickup *pickup = &self->pickups.at[i];

      pickup->previous = pickup->position;
      pickup->item = look_up (reader, self->catalogue->items, pickup->item_name);
      if (pickup->item == NULL || !check_inside (reader, self, pickup->position))
        return FALSE;

      if (pickup->object > self->signals.count)
        return refuse_misfit (reader, "pickups");
    }

  for (int i = 0; i < self->wares.count; i++)
    if (self->wares.at[i].object > self->signals.count)
      return refuse_misfit (reader, "wares");

  for (int i = 0; i < self->projectiles.count; i++)
    {
      CaveProjectile *shot = &self->projectiles.at[i];

      shot->previous = shot->position;
      if (shot->owner >= self->players.count)
        return refuse_misfit (reader, "projectiles");
    }

  for (int i = 0; i < self->trick_shots.count; i++)
    {
      CaveProjectile *shot = &self->trick_shots.at[i].body;

      shot->previous = shot->position;
      if (shot->owner >= self->players.count)
        return refuse_misfit (reader, "trick_shots");
    }

  for (int i = 0; i < self->puddles.count; i++)
    if (self->puddles.at[i].owner >= self->players.count)
      return refuse_misfit (reader, "puddles");

  for (int i = 0; i < self->perils.count; i++)
    if (self->perils.at[i].owner >= self->players.count ||
        self->perils.at[i].left > self->perils.at[i].whole)
      return refuse_misfit (reader, "perils");

  return TRUE;
}

gboolean
cave_world_restore_floor (CaveWorld *world)
{
  CavePathsState paths = world->paths.state;

  world->may_have_ailments = world->may_have_elites = world->may_have_habits = FALSE;
  for (int i = 0; i < world->enemies.count; i++)
    {
      world->may_have_ailments |= cave_ailments_are_any (&world->enemies.at[i].ailments);
      world->may_have_elites |= world->enemies.at[i].elite != CAVE_ELITE_NONE;
      world->may_have_habits |= cave_enemy_kind_has_habits (world->enemies.at[i].kind);
    }

  cave_battles_restore (world);
  cave_doors_restore (world);
  cave_props_restore (world);
  cave_world_retile (world);
  cave_wiring_restore (world);
  cave_world_restore_toys (world);
  /* Changing the terrain forgot the searches, which were made on the terrain as it is now. */
  world->paths.state = paths;
  return cave_paths_restore (&world->paths);
}

void
cave_world_restore_players (CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    cave_player_equip (world, player);
}

static gboolean
has_true_checkpoint (const CaveWorld *self)
{
  const CaveGrid *tiles = cave_world_bare_tiles (self);

  for (int i = 0; i < self->checkpoints.count; i++)
    if (self->checkpoints.at[i] == self->checkpoint)
      return !cave_grid_is (tiles, cave_world_checkpoint (self)->cell,
                            cave_floor_solids (self->floor));

  CAVE_FOREACH_PLAYER (player, self)
    if (player->revival_left > 0)
      return FALSE;

  return self->checkpoint == 0;
}

static gboolean
link_floor (CaveReader *reader, CaveWorld *self)
{
  gboolean zones_fit = TRUE;

  CAVE_FOREACH_PLAYER (player, self)
    zones_fit &= player->zone <= self->zones.count;

  for (int i = 0; i < self->zones.count; i++)
    zones_fit &= self->zones.at[i].battle == CAVE_BATTLE_NONE || self->zones.at[i].last_wave > 0;

  if (!zones_fit)
    return refuse_misfit (reader, "zones");

  if (!has_true_checkpoint (self))
    return refuse_misfit (reader, "checkpoint");

  for (int i = 0; i < self->props.count; i++)
    {
      const CaveProp *prop = &self->props.at[i];
      const CavePropClass *class = cave_prop_class (prop->object);

      if (prop->holds == NULL ? class->is_never_empty : class->holds == NULL)
        return refuse_misfit (reader, "props");

      if (prop->holds != NULL &&
          look_up (reader,
                   cave_catalogue_map (self->catalogue,
                                       prop->sells_weapon ? &cave_weapon_schema : class->holds),
                   prop->holds) == NULL)
        return FALSE;
    }

  return cave_world_restore_floor (self) ||
         cave_reader_fail (reader, _ ("something is outside the floor"));
}

CaveWorld *
cave_world_read (CaveReader *reader, JsonNode *node, const CaveCatalogue *catalogue)
{
  JsonObject *object = cave_reader_object (reader, node);
  CaveFloor *floor = object != NULL ? read_floor (reader, object, catalogue) : NULL;
  CaveArrival anyone = cave_arrival_new (catalogue->default_character, catalogue->default_weapon);
  g_autoptr (CaveWorld) self = NULL;

  if (floor == NULL)
    return NULL;

  self = cave_world_new (catalogue, floor, 0, &anyone);
  if (!cave_fields_read (reader, &cave_world_schema, object, self) ||
      !cave_party_read (reader, object, self) || !read_pools (reader, object, self) ||
      !link_bodies (reader, self) || !link_floor (reader, self))
    return NULL;

  cave_world_restore_players (self);
  return g_steal_pointer (&self);
}
