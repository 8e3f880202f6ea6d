#include "sim/world-state.h"

#include <glib/gi18n.h>

#include "base/columns.h"
#include "dungeon/validate.h"

/* Each table below defines OWNER as the struct that it describes. */
#define FIELD(member, kind) CAVE_FIELD (OWNER, member, #member, kind)
#define NAME(member, key) CAVE_FIELD (OWNER, member, key, NAME), .flags = CAVE_FIELD_REQUIRED
#define COUNT(member) FIELD (member, INTEGER), .max = CAVE_MOST_OF_ANYTHING
#define AMOUNT(member) FIELD (member, NUMBER), .max = 1e15
#define TIMER(member) FIELD (member, INTEGER), CAVE_RANGE (-CAVE_TICK, CAVE_LONGEST_TIME)
#define SINCE(member) FIELD (member, INTEGER), .max = CAVE_LONG_AGO, .fallback = CAVE_LONG_AGO
#define PLACE(axis)                                                                                \
  CAVE_FIELD (OWNER, position.axis, #axis, NUMBER), .max = CAVE_LONGEST_SIDE,                      \
                                                    .flags = CAVE_FIELD_REQUIRED
#define PART(member, key, most) CAVE_FIELD (OWNER, member, key, NUMBER), CAVE_RANGE (-(most), most)

#define FASTEST 200

#define OWNER CaveWorld
static const char *const statuses[] = { "playing", "dead", "left", NULL };
static const CaveField world_fields[] = {
  { FIELD (status, CHOICE), .choices = statuses, .flags = CAVE_FIELD_REQUIRED },
  { COUNT (tick) },
  { CAVE_FIELD (OWNER, random.state, "random", BITS), .flags = CAVE_FIELD_REQUIRED },
  { COUNT (next_id) },
  { COUNT (starting_kills) },
  { COUNT (timed_pickups) },
  { TIMER (enemy_timer) },
  { TIMER (pickup_timer) },
};
static const CaveSchema world_schema = { CAVE_SCHEMA (OWNER, world_fields) };
#undef OWNER

#define OWNER CaveHero
static const CaveField hero_fields[] = {
  { NAME (character, "character") },
  { NAME (weapon, "weapon") },
  { FIELD (weapon_level, INTEGER), CAVE_RANGE (1, 3), .fallback = 1 },
  { FIELD (health, NUMBER), .max = CAVE_MOST_OF_ANYTHING, .flags = CAVE_FIELD_REQUIRED },
  { FIELD (max_health, NUMBER), CAVE_RANGE (1, CAVE_MOST_OF_ANYTHING),
    .flags = CAVE_FIELD_REQUIRED },
  { FIELD (damage_bonus, NUMBER), .max = CAVE_MOST_OF_ANYTHING },
  { FIELD (speed_factor, NUMBER), CAVE_RANGE (0.1, 10), .fallback = 1 },
  { FIELD (cooldown_factor, NUMBER), CAVE_RANGE (0.1, 10), .fallback = 1 },
  { COUNT (coins) },
  { COUNT (keys) },
  { COUNT (kills) },
};
static const CaveSchema hero_schema = { CAVE_SCHEMA (OWNER, hero_fields), CAVE_LAYOUT_LINE };
#undef OWNER

#define OWNER CavePlayer
static const CaveField player_fields[] = {
  { PLACE (x) },
  { PLACE (y) },
  { PART (velocity.x, "velocity_x", FASTEST) },
  { PART (velocity.y, "velocity_y", FASTEST) },
  { PART (aim.x, "aim_x", 1) },
  { PART (aim.y, "aim_y", 1) },
  { PART (dash_direction.x, "dash_direction_x", 1) },
  { PART (dash_direction.y, "dash_direction_y", 1) },
  { TIMER (fire_timer) },
  { TIMER (dash_timer) },
  { TIMER (dash_left) },
  { TIMER (hazard_timer) },
  { SINCE (since_shot) },
  { SINCE (since_hurt) },
};
static const CaveSchema player_schema = { CAVE_SCHEMA (OWNER, player_fields), CAVE_LAYOUT_LINE };
#undef OWNER

#define OWNER CaveEnemy
static const CaveField enemy_fields[] = {
  { NAME (kind_name, "kind") },
  { FIELD (loot, NAME) },
  { COUNT (id) },
  { FIELD (starting, INTEGER), .max = 1 },
  { PLACE (x) },
  { PLACE (y) },
  { PART (knockback.x, "knockback_x", FASTEST) },
  { PART (knockback.y, "knockback_y", FASTEST) },
  { FIELD (facing, NUMBER), CAVE_RANGE (-1, 1), .fallback = 1 },
  { AMOUNT (health), .flags = CAVE_FIELD_REQUIRED },
  { TIMER (attack_timer) },
  { SINCE (since_attack) },
  { SINCE (since_hurt) },
};
static const CaveSchema enemy_schema = { CAVE_SCHEMA (OWNER, enemy_fields) };
#undef OWNER

#define OWNER CaveProjectile
static const CaveField projectile_fields[] = {
  { PLACE (x) },
  { PLACE (y) },
  { PART (velocity.x, "velocity_x", FASTEST) },
  { PART (velocity.y, "velocity_y", FASTEST) },
  { AMOUNT (damage) },
  { FIELD (radius, NUMBER), CAVE_RANGE (0.01, 2), .flags = CAVE_FIELD_REQUIRED },
  { FIELD (knockback, NUMBER), .max = FASTEST },
  { TIMER (life) },
};
static const CaveSchema projectile_schema = { CAVE_SCHEMA (OWNER, projectile_fields) };
#undef OWNER

#define OWNER CavePickup
static const CaveField pickup_fields[] = {
  { NAME (item_name, "item") },
  { PLACE (x) },
  { PLACE (y) },
};
static const CaveSchema pickup_schema = { CAVE_SCHEMA (OWNER, pickup_fields) };
#undef OWNER

static const struct
{
  const char *key;
  const CaveSchema *schema;
  gsize offset;
} parts[] = {
  { "hero", &hero_schema, offsetof (CaveWorld, hero) },
  { "player", &player_schema, offsetof (CaveWorld, player) },
  { "paths", &cave_paths_schema, offsetof (CaveWorld, paths.state) },
};

void
cave_world_write (CaveWriter *writer, const char *key, const CaveWorld *self)
{
  cave_writer_begin_object (writer, key, CAVE_LAYOUT_BLOCK);
  cave_fields_write (writer, &world_schema, self);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      cave_writer_begin_object (writer, parts[i].key, parts[i].schema->layout);
      cave_fields_write (writer, parts[i].schema, G_STRUCT_MEMBER_P (self, parts[i].offset));
      cave_writer_end_object (writer);
    }

  cave_columns_write (writer, "enemies", &enemy_schema, self->enemies.at, self->enemies.count);
  cave_columns_write (writer, "projectiles", &projectile_schema, self->projectiles.at,
                      self->projectiles.count);
  cave_columns_write (writer, "pickups", &pickup_schema, self->pickups.at, self->pickups.count);
  cave_columns_write (writer, "ledger", &cave_credit_schema, self->ledger->data,
                      (int) self->ledger->len);
  cave_record_write (writer, "floor", self->floor);
  cave_writer_end_object (writer);
}

guint64
cave_world_hash (guint64 hash, const CaveWorld *self)
{
  hash = cave_fields_hash (hash, &world_schema, self);
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    hash = cave_fields_hash (hash, parts[i].schema, G_STRUCT_MEMBER_P (self, parts[i].offset));

  hash = cave_columns_hash (hash, &enemy_schema, self->enemies.at, self->enemies.count);
  hash =
    cave_columns_hash (hash, &projectile_schema, self->projectiles.at, self->projectiles.count);
  hash = cave_columns_hash (hash, &pickup_schema, self->pickups.at, self->pickups.count);
  hash = cave_columns_hash (hash, &cave_credit_schema, self->ledger->data, (int) self->ledger->len);
  return cave_fields_hash (hash, &cave_floor_schema, self->floor);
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
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      gsize mark = cave_reader_enter_key (reader, parts[i].key);
      JsonObject *part = cave_reader_object (reader, cave_json_member (object, parts[i].key));

      if (part == NULL || !cave_fields_read (reader, parts[i].schema, part,
                                             G_STRUCT_MEMBER_P (self, parts[i].offset)))
        return FALSE;
      cave_reader_leave (reader, mark);
    }

  return TRUE;
}

#define READ_POOL(pool, schema)                                                                    \
  cave_columns_read (reader, object, #pool, &(schema), self->pool.at, self->pool.capacity,         \
                     &self->pool.count)

static gboolean
read_pools (CaveReader *reader, JsonObject *object, CaveWorld *self)
{
  int capacity = (int) self->catalogue->loot_tables->len * CAVE_MOST_LOOT_ENTRIES, count;
  g_autofree CaveCredit *credits = g_new (CaveCredit, (gsize) capacity);

  if (!READ_POOL (enemies, enemy_schema) || !READ_POOL (projectiles, projectile_schema) ||
      !READ_POOL (pickups, pickup_schema) ||
      !cave_columns_read (reader, object, "ledger", &cave_credit_schema, credits, capacity, &count))
    return FALSE;

  g_array_append_vals (self->ledger, credits, (guint) count);
  return TRUE;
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
  return cave_grid_contains (self->floor->tiles, cave_cell_at (position)) ||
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
    }

  for (int i = 0; i < self->pickups.count; i++)
    {
      CavePickup *pickup = &self->pickups.at[i];

      pickup->item = look_up (reader, self->catalogue->rules->items, pickup->item_name);
      if (pickup->item == NULL || !check_inside (reader, self, pickup->position))
        return FALSE;
    }

  for (int i = 0; i < self->projectiles.count; i++)
    self->projectiles.at[i].previous = self->projectiles.at[i].position;

  return TRUE;
}

static gboolean
link_player (CaveReader *reader, CaveWorld *self)
{
  const CaveHero *hero = &self->hero;

  self->player.previous = self->player.position;
  self->character = look_up (reader, self->catalogue->rules->characters, hero->character);
  if (self->character == NULL)
    return FALSE;

  self->weapon = look_up (reader, self->catalogue->rules->weapons, hero->weapon);
  if (self->weapon == NULL)
    return FALSE;

  if (cave_grid_is (self->floor->tiles, cave_cell_at (self->player.position), CAVE_TILES_SOLID))
    return cave_reader_fail (reader, _ ("the player is inside a wall"));
  if (hero->health > hero->max_health || (hero->health == 0) != (self->status == CAVE_WORLD_DEAD))
    return cave_reader_fail (reader, _ ("the player’s health is impossible"));

  return cave_paths_restore (&self->paths) ||
         cave_reader_fail (reader, _ ("something is outside the floor"));
}

CaveWorld *
cave_world_read (CaveReader *reader, JsonNode *node, const CaveCatalogue *catalogue)
{
  JsonObject *object = cave_reader_object (reader, node);
  CaveFloor *floor = object != NULL ? read_floor (reader, object, catalogue) : NULL;
  g_autoptr (CaveWorld) self = NULL;

  if (floor == NULL)
    return NULL;

  self = cave_world_new (catalogue, floor, 0, NULL);
  if (!cave_fields_read (reader, &world_schema, object, self) ||
      !read_parts (reader, object, self) || !read_pools (reader, object, self) ||
      !link_bodies (reader, self) || !link_player (reader, self))
    return NULL;

  return g_steal_pointer (&self);
}
