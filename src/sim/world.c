#include "sim/world-private.h"

#define SPARE_ENEMIES 256
#define SPARE_BODIES 1024
#define MOST_PIECES (2 * CAVE_MOST_OBJECTS)

CaveArrival
cave_world_depart (const CaveWorld *self)
{
  CaveArrival arrival = { .purse = self->purse, .ledger = self->ledger };

  CAVE_FOREACH_PLAYER (player, self)
    arrival.players.at[arrival.players.count++] =
      cave_traveller_rested ((CaveTraveller){ player->hero, player->body.aim });

  return arrival;
}

static int
count_pieces_of (const GPtrArray *kinds, const char *name)
{
  const CaveEnemyKind *kind = cave_map_find (kinds, name);
  int pieces = 1;

  while (kind != NULL && kind->splits > 0 && kind->splits_into != NULL && pieces < MOST_PIECES)
    {
      pieces *= kind->splits;
      kind = cave_map_find (kinds, kind->splits_into);
    }

  return pieces;
}

/* How many more enemies there are once all that the floor places have split as far as they can. */
static int
count_pieces (const CaveWorld *self)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  int count = 0;

  for (guint i = 0; i < self->floor->objects->len && count < MOST_PIECES; i++)
    {
      gpointer name = (gpointer) ((const CaveObject *) self->floor->objects->pdata[i])->kind;

      if (!g_hash_table_contains (known, name))
        g_hash_table_insert (
          known, name, GINT_TO_POINTER (count_pieces_of (self->catalogue->enemy_kinds, name)));

      count += GPOINTER_TO_INT (g_hash_table_lookup (known, name)) - 1;
    }

  return MIN (count, MOST_PIECES);
}

static void
make_pools (CaveWorld *self)
{
  const CaveFloor *floor = self->floor;
  int enemies = cave_floor_count (floor, CAVE_OBJECT_ENEMY);

  CAVE_POOL_INIT (self->enemies, enemies + count_pieces (self) + SPARE_ENEMIES);
  CAVE_POOL_INIT (self->projectiles, enemies + SPARE_BODIES);
  CAVE_POOL_INIT (self->trick_shots, CAVE_MOST_TRICK_SHOTS);
  CAVE_POOL_INIT (self->puddles, CAVE_MOST_PUDDLES);
  CAVE_POOL_INIT (self->perils, CAVE_MOST_PERILS);
  CAVE_POOL_INIT (self->beam_parts, CAVE_MOST_BEAM_PARTS);
  CAVE_POOL_INIT (self->pickups,
                  cave_floor_count (floor, CAVE_OBJECT_PICKUP) + enemies + SPARE_BODIES);
  CAVE_POOL_INIT (self->occasions, CAVE_MOST_OCCASIONS);
  CAVE_POOL_INIT (self->events, CAVE_MOST_EVENTS);
  self->summoned = g_new (int, floor->rooms->len + 1);
  self->buckets = cave_buckets_new (self->terrain, self->enemies.capacity);
}

static GArray *
copy_ledger (const CaveCatalogue *catalogue, const GArray *ledger)
{
  GArray *copy = cave_ledger_new (catalogue);

  return ledger != NULL ? g_array_append_vals (copy, ledger->data, ledger->len) : copy;
}

static void
welcome (CaveWorld *self, const CaveArrival *arrival)
{
  self->arrival = *arrival;
  self->arrival.ledger = copy_ledger (self->catalogue, arrival->ledger);
  self->ledger = copy_ledger (self->catalogue, arrival->ledger);
  self->purse = arrival->purse;

  CAVE_FOREACH_PLAYER (traveller, arrival)
    {
      CavePlayer *player = &self->players.at[self->players.count];

      *player = (CavePlayer){ self->players.count++, traveller->hero };
      cave_player_equip (self, player);
      cave_player_appear (player, self->spawn, traveller->aim);
    }
}

CaveWorld *
cave_world_new (const CaveCatalogue *catalogue, CaveFloor *floor, guint64 seed,
                const CaveArrival *arrival)
{
  CaveWorld *self = g_new0 (CaveWorld, 1);

  self->catalogue = catalogue;
  self->floor = floor;
  self->loot = cave_loot_new (catalogue, floor->depth);
  cave_retiling_init (self);
  cave_wiring_init (self);
  self->terrain = cave_floor_copy_terrain (floor);
  self->random = cave_random_new (seed, 0);
  self->spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell;
  self->kills_to_open = cave_floor_kills_to_open (floor);
  welcome (self, arrival);
  make_pools (self);
  cave_paths_init (&self->paths, self->terrain, self->enemies.capacity);
  cave_zones_init (self);
  cave_wares_init (self);
  cave_props_init (self);
  cave_retiling_list_coats (self);
  cave_world_retile (self);
  cave_world_init_toys (self);
  cave_together_init (self);
  cave_battles_init (self);
  cave_spawning_init (self);
  cave_builds_init (self);
  cave_wiring_restore (self);
  return self;
}

void
cave_world_free (CaveWorld *self)
{
  cave_paths_clear (&self->paths);
  cave_wiring_clear (self);
  cave_world_clear_toys (self);
  cave_retiling_clear (self);
  cave_record_free (self->floor);
  cave_loot_free (self->loot);
  g_array_unref (self->ledger);
  g_array_unref (self->arrival.ledger);
  g_free (self->terrain);
  g_free (self->zone_map);
  g_free (self->zones.at);
  cave_props_clear (self);
  g_free (self->spawn_spots.at);
  g_free (self->enemies.at);
  g_free (self->projectiles.at);
  g_free (self->trick_shots.at);
  g_free (self->puddles.at);
  g_free (self->perils.at);
  g_free (self->beam_parts.at);
  g_free (self->pickups.at);
  g_free (self->wares.at);
  g_free (self->occasions.at);
  g_free (self->events.at);
  g_free (self->summoned);
  cave_buckets_free (self->buckets);
  g_free (self);
}

gboolean
cave_world_is_anyone_up (const CaveWorld *self)
{
  CAVE_FOREACH_PLAYER (player, self)
    if (cave_player_is_up (self, player))
      return TRUE;

  return FALSE;
}

int
cave_world_count_kills (const CaveWorld *self)
{
  int kills = 0;

  CAVE_FOREACH_PLAYER (player, self)
    cave_count_up (&kills, player->hero.kills);

  return kills;
}

static inline gboolean
has_active_build (const CaveWorld *self)
{
  CAVE_FOREACH_PLAYER (player, self)
    if (cave_player_has_active_build (player))
      return TRUE;

  return self->occasions.count > 0;
}

void
cave_world_step (CaveWorld *self, const CaveCommand *commands)
{
  g_return_if_fail (self->status == CAVE_WORLD_PLAYING);

  self->events.count = 0;
  self->tick++;
  cave_loot_allow (self->loot, CAVE_LOOT_WORK_IN_A_TICK);

  CAVE_FOREACH_PLAYER (player, self)
    {
      player->command = commands[player->index];
      player->body.previous = player->body.position;
    }

  cave_step_revivals (self);
  cave_step_zones (self);
  cave_step_props_before_players (self);
  cave_step_hazards (self);
  cave_step_players (self);
  cave_step_enemies (self);
  if (has_active_build (self))
    cave_step_builds (self);
  cave_step_shots (self);
  if (self->perils.count > 0)
    cave_step_perils (self);

  /* The dead take no pickup and no exit. */
  if (cave_world_is_anyone_up (self))
    {
      cave_step_pickups (self);
      cave_step_props_after_players (self);
      cave_step_exits (self);
      cave_step_spawning (self);
      cave_step_battles (self);
    }

  if (self->toys != NULL)
    cave_step_toys (self);
  if (self->wiring.circuit != NULL)
    cave_step_wiring (self);

  if (self->players.count > 1 && cave_world_is_anyone_up (self))
    cave_step_together (self);

  if (has_active_build (self))
    cave_settle_builds (self);
}
