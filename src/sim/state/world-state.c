#include "sim/state/world-state.h"

#include <glib/gi18n.h>

#include "base/schema/columns.h"
#include "dungeon/problems/validate.h"
#include "sim/state/state-fields.h"
#include "sim/world-private.h"

/* The parts of a world that files hold as objects. */
typedef struct
{
  CaveStoredHero hero, arrival_hero;
  CaveBody body;
  CavePathsState paths;
  CaveTraveller arrival;
} Parts;

static Parts
gather_parts (const CaveWorld *self)
{
  const CavePlayer *player = &self->players.at[0];
  const CaveTraveller *arrival = &self->arrival.players.at[0];

  return (Parts){ { player->hero, self->purse },
                  { arrival->hero, self->arrival.purse },
                  player->body,
                  self->paths.state,
                  *arrival };
}

/* How the player arrived matters only to a floor that starts anew. */
static const struct
{
  const char *key;
  const CaveSchema *schema;
  gsize offset;
  gboolean is_arrival;
} parts[] = {
  { "hero", &cave_hero_schema, offsetof (Parts, hero) },
  { "player", &cave_body_schema, offsetof (Parts, body) },
  { "paths", &cave_paths_schema, offsetof (Parts, paths) },
  { "arrival", &cave_arrival_schema, offsetof (Parts, arrival), TRUE },
  { "arrival_hero", &cave_hero_schema, offsetof (Parts, arrival_hero), TRUE },
};

static gboolean
has_part (const CaveWorld *self, guint index)
{
  return !parts[index].is_arrival || self->floor->reroll_on_load;
}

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
  Pool at[7];
} Pools;

static Pools
list_pools (const CaveWorld *self)
{
  const GArray *arrival = self->arrival.ledger;

  return (Pools){ {
    { "enemies", &cave_enemy_schema, self->enemies.at, self->enemies.count },
    { "projectiles", &cave_projectile_schema, self->projectiles.at, self->projectiles.count },
    { "pickups", &cave_pickup_schema, self->pickups.at, self->pickups.count },
    { "ledger", &cave_credit_schema, self->ledger->data, (int) self->ledger->len },
    { "props", &cave_prop_schema, self->props.at, self->props.count, TRUE },
    { "zones", &cave_zone_schema, self->zones.at, self->zones.count, TRUE },
    { "arrival_ledger", &cave_credit_schema, arrival->data,
      self->floor->reroll_on_load ? (int) arrival->len : 0, TRUE },
  } };
}

void
cave_world_write (CaveWriter *writer, const char *key, const CaveWorld *self)
{
  Pools pools = list_pools (self);
  Parts stored = gather_parts (self);

  cave_writer_begin_object (writer, key, CAVE_LAYOUT_BLOCK);
  cave_fields_write (writer, &cave_world_schema, self);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (has_part (self, i))
      {
        cave_writer_begin_object (writer, parts[i].key, parts[i].schema->layout);
        cave_fields_write (writer, parts[i].schema, G_STRUCT_MEMBER_P (&stored, parts[i].offset));
        cave_writer_end_object (writer);
      }

  for (const Pool *pool = pools.at; pool < pools.at + G_N_ELEMENTS (pools.at); pool++)
    if (pool->count > 0 || !pool->is_optional)
      cave_columns_write (writer, pool->key, pool->schema, pool->rows, pool->count);

  cave_record_write (writer, "floor", self->floor);
  cave_writer_end_object (writer);
}

guint64
cave_world_hash_without_floor (guint64 hash, const CaveWorld *self)
{
  Pools pools = list_pools (self);
  Parts stored = gather_parts (self);

  hash = cave_fields_hash (hash, &cave_world_schema, self);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (has_part (self, i))
      hash = cave_fields_hash (hash, parts[i].schema, G_STRUCT_MEMBER_P (&stored, parts[i].offset));

  for (const Pool *pool = pools.at; pool < pools.at + G_N_ELEMENTS (pools.at); pool++)
    if (pool->count > 0 || !pool->is_optional)
      hash = cave_columns_hash (hash, pool->schema, pool->rows, pool->count);

  return hash;
}

guint64
cave_world_hash (guint64 hash, const CaveWorld *self)
{
  return cave_fields_hash (cave_world_hash_without_floor (hash, self), &cave_floor_schema,
                           self->floor);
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

static gboolean
read_parts (CaveReader *reader, JsonObject *object, CaveWorld *self)
{
  Parts stored = gather_parts (self);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      JsonNode *node = cave_json_member (object, parts[i].key);
      JsonObject *part;
      gsize mark;

      if (!has_part (self, i))
        continue;

      mark = cave_reader_enter_key (reader, parts[i].key);
      part = cave_reader_object (reader, node);

      if (part == NULL || !cave_fields_read (reader, parts[i].schema, part,
                                             G_STRUCT_MEMBER_P (&stored, parts[i].offset)))
        return FALSE;

      cave_reader_leave (reader, mark);
    }

  self->players.at[0].hero = stored.hero.hero;
  self->players.at[0].body = stored.body;
  self->purse = stored.hero.purse;
  self->paths.state = stored.paths;
  /* The arrival is not stored, but the bot counts revivals from it. */
  if (!self->floor->reroll_on_load)
    stored.arrival_hero = stored.hero;
  self->arrival.players.at[0] = (CaveTraveller){ stored.arrival_hero.hero, stored.arrival.aim };
  self->arrival.purse = stored.arrival_hero.purse;
  return TRUE;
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

static gboolean
read_pools (CaveReader *reader, JsonObject *object, CaveWorld *self)
{
  return READ_POOL (enemies, cave_enemy_schema) &&
         READ_POOL (projectiles, cave_projectile_schema) &&
         READ_POOL (pickups, cave_pickup_schema) &&
         read_ledger (reader, object, "ledger", self->catalogue, self->ledger) &&
         read_fixed_pool (reader, object, "props", &cave_prop_schema, self->props.at,
                          self->props.count) &&
         read_fixed_pool (reader, object, "zones", &cave_zone_schema, self->zones.at,
                          self->zones.count) &&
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

      if (enemy->room > (int) self->floor->rooms->len ||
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
    }

  for (int i = 0; i < self->projectiles.count; i++)
    self->projectiles.at[i].previous = self->projectiles.at[i].position;

  return TRUE;
}

gboolean
cave_world_restore_floor (CaveWorld *world)
{
  CavePathsState paths = world->paths.state;

  cave_battles_restore (world);
  cave_doors_restore (world);
  cave_props_restore (world);
  /* Changing the terrain forgot the searches, which were made on the terrain as it is now. */
  world->paths.state = paths;
  return cave_paths_restore (&world->paths);
}

static gboolean
link_floor (CaveReader *reader, CaveWorld *self)
{
  gboolean zones_fit = self->players.at[0].zone <= self->zones.count;

  for (int i = 0; i < self->zones.count; i++)
    zones_fit &= self->zones.at[i].battle == CAVE_BATTLE_NONE || self->zones.at[i].last_wave > 0;

  if (!zones_fit)
    return refuse_misfit (reader, "zones");

  for (int i = 0; i < self->props.count; i++)
    {
      const CaveProp *prop = &self->props.at[i];
      const CavePropClass *class = cave_prop_class (prop->object);

      if (prop->holds == NULL ? class->is_never_empty : class->holds == NULL)
        return refuse_misfit (reader, "props");

      if (prop->holds != NULL &&
          look_up (reader, cave_catalogue_map (self->catalogue, class->holds), prop->holds) == NULL)
        return FALSE;
    }

  return cave_world_restore_floor (self) ||
         cave_reader_fail (reader, _ ("something is outside the floor"));
}

static gboolean
is_within_limits (const GPtrArray *items, const CaveHero *hero)
{
  double fastest = 1, shortest = 1;

  for (guint i = 0; i < items->len; i++)
    {
      const CaveItem *item = items->pdata[i];

      if (item->effect == CAVE_EFFECT_SPEED)
        fastest = MAX (fastest, cave_item_limit (item));
      else if (item->effect == CAVE_EFFECT_FIRE_RATE)
        shortest = MIN (shortest, cave_item_limit (item));
    }

  return hero->speed_factor <= fastest && hero->cooldown_factor >= shortest;
}

static gboolean
check_hero (CaveReader *reader, const CaveCatalogue *catalogue, const CaveHero *hero,
            gboolean is_dead)
{
  if (look_up (reader, catalogue->characters, hero->character) == NULL ||
      look_up (reader, catalogue->weapons, hero->weapon) == NULL)
    return FALSE;

  if (!is_within_limits (catalogue->items, hero))
    return cave_reader_fail (reader, _ ("the player has more than any upgrade gives"));

  return (hero->health <= hero->max_health && (hero->health == 0) == is_dead) ||
         cave_reader_fail (reader, _ ("the player’s health is impossible"));
}

static gboolean
has_true_checkpoint (const CaveWorld *self)
{
  for (int i = 0; i < self->checkpoints.count; i++)
    if (self->checkpoints.at[i] == self->checkpoint)
      return !cave_floor_is_solid (self->floor, cave_world_checkpoint (self)->cell);

  return self->checkpoint == 0 && self->players.at[0].revival_left == 0;
}

static gboolean
is_in_pit (const CaveWorld *self, CaveCell cell)
{
  return cave_grid_contains (self->terrain, cell) && !cave_grid_contains (self->floor->tiles, cell);
}

static gboolean
link_player (CaveReader *reader, CaveWorld *self)
{
  const CaveCatalogue *catalogue = self->catalogue;
  gboolean is_dead = self->status == CAVE_WORLD_DEAD;
  CaveCell cell = cave_cell_at (self->players.at[0].body.position);

  if (!has_true_checkpoint (self))
    return refuse_misfit (reader, "checkpoint");

  if (!check_hero (reader, catalogue, &self->players.at[0].hero,
                   is_dead || self->players.at[0].revival_left > 0) ||
      (self->floor->reroll_on_load && !is_dead &&
       !check_hero (reader, catalogue, &self->arrival.players.at[0].hero, FALSE)))
    return FALSE;

  self->players.at[0].body.previous = self->players.at[0].body.position;
  cave_player_equip (self, self->players.at);
  return is_in_pit (self, cell) || !cave_floor_is_solid (self->floor, cell) ||
         cave_reader_fail (reader, _ ("the player is inside a wall"));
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
      !read_parts (reader, object, self) || !read_pools (reader, object, self) ||
      !link_bodies (reader, self) || !link_floor (reader, self) || !link_player (reader, self))
    return NULL;

  return g_steal_pointer (&self);
}
