#include "sim/world-private.h"

#define SPARE_ENEMIES 256
#define SPARE_BODIES 1024

#define POOL_INIT(pool, size)                                                                      \
  ((pool).capacity = (size), (pool).at = g_malloc0_n ((gsize) (pool).capacity, sizeof *(pool).at))

static CaveHero
fresh_hero (const CaveRules *rules)
{
  const CaveCharacter *character = rules->characters->pdata[0];
  const CaveWeapon *weapon = rules->weapons->pdata[0];

  return (CaveHero){
    .character = character->name,
    .weapon = weapon->name,
    .weapon_level = 1,
    .health = character->health,
    .max_health = character->health,
    .speed_factor = 1,
    .cooldown_factor = 1,
  };
}

static void
make_pools (CaveWorld *self)
{
  int enemies = cave_floor_count (self->floor, CAVE_OBJECT_ENEMY);
  int pickups = cave_floor_count (self->floor, CAVE_OBJECT_PICKUP);

  POOL_INIT (self->exits, cave_floor_count (self->floor, CAVE_OBJECT_EXIT));
  POOL_INIT (self->enemies, enemies + SPARE_ENEMIES);
  POOL_INIT (self->projectiles, enemies + SPARE_BODIES);
  POOL_INIT (self->pickups, pickups + enemies + SPARE_BODIES);
  POOL_INIT (self->events, CAVE_MOST_EVENTS);
  self->buckets = cave_buckets_new (self->enemies.capacity);
}

static void
add_object (CaveWorld *self, const CaveObject *object)
{
  if (object->type == CAVE_OBJECT_EXIT)
    self->exits.at[self->exits.count++] = object->cell;
  else if (object->type == CAVE_OBJECT_PICKUP)
    cave_pickup_add (self, cave_map_find (self->catalogue->rules->items, object->item),
                     cave_cell_centre (object->cell));
  else if (object->type == CAVE_OBJECT_ENEMY)
    {
      CaveEnemy *enemy = cave_enemy_add (self, object->kind, object->cell);

      enemy->starting = TRUE;
      enemy->loot = object->loot;
    }
}

CaveWorld *
cave_world_new (const CaveCatalogue *catalogue, CaveFloor *floor, guint64 seed,
                const CaveWorld *previous)
{
  CaveWorld *self = g_new0 (CaveWorld, 1);

  self->catalogue = catalogue;
  self->floor = floor;
  self->random = cave_random_new (seed, 0);
  self->hero = previous != NULL ? previous->hero : fresh_hero (catalogue->rules);
  self->character = cave_map_find (catalogue->rules->characters, self->hero.character);
  self->weapon = cave_map_find (catalogue->rules->weapons, self->hero.weapon);
  self->ledger = cave_ledger_new (catalogue);
  if (previous != NULL)
    g_array_append_vals (self->ledger, previous->ledger->data, previous->ledger->len);

  self->spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell;
  self->player = (CavePlayer){
    .position = cave_cell_centre (self->spawn),
    .previous = cave_cell_centre (self->spawn),
    .aim = previous != NULL ? previous->player.aim : cave_vec (1, 0),
    .since_shot = CAVE_LONG_AGO,
    .since_hurt = CAVE_LONG_AGO,
  };

  make_pools (self);
  for (guint i = 0; i < floor->objects->len; i++)
    add_object (self, floor->objects->pdata[i]);

  self->kills_to_open = cave_floor_kills_to_open (floor);
  cave_paths_init (&self->paths, floor->tiles);
  cave_spawning_init (self);

  return self;
}

void
cave_world_free (CaveWorld *self)
{
  cave_paths_clear (&self->paths);
  cave_record_free (self->floor);
  g_array_unref (self->ledger);
  g_free (self->exits.at);
  g_free (self->spawn_spots.at);
  g_free (self->enemies.at);
  g_free (self->projectiles.at);
  g_free (self->pickups.at);
  g_free (self->events.at);
  g_free (self->buckets);
  g_free (self);
}

int
cave_world_kills_needed (const CaveWorld *self)
{
  return MAX (self->kills_to_open - self->starting_kills, 0);
}

static void
step_exits (CaveWorld *self)
{
  if (cave_world_kills_needed (self) > 0)
    return;

  for (int i = 0; i < self->exits.count; i++)
    if (cave_vec_within (self->player.position, cave_cell_centre (self->exits.at[i]),
                         self->catalogue->rules->exit_radius))
      self->status = CAVE_WORLD_LEFT;
}

void
cave_world_step (CaveWorld *self, const CaveCommand *command)
{
  g_return_if_fail (self->status == CAVE_WORLD_PLAYING);

  self->events.count = 0;
  self->tick++;
  self->player.previous = self->player.position;

  cave_step_terrain (self);
  if (self->status == CAVE_WORLD_PLAYING)
    cave_step_player (self, command);
  cave_step_enemies (self);
  cave_step_projectiles (self);

  /* The dead take no pickup and no exit. */
  if (self->status != CAVE_WORLD_PLAYING)
    return;

  cave_step_pickups (self);
  step_exits (self);
  cave_step_spawning (self);
}
