#include "sim/state/snapshot.h"

#include "sim/state/state-fields.h"
#include "sim/state/world-state.h"
#include "sim/world-private.h"

struct _CaveSnapshot
{
  CaveFloor **floor; /* In a counted box. */
  CaveWorld
    state; /* Of its pointers, only the floor, the ledgers and the pools that change are its own. */
};

#define POOL_BYTES(pool) ((gsize) (pool).count * sizeof *(pool).at)
#define DETACH_POOL(pool) ((pool).at = g_memdup2 ((pool).at, POOL_BYTES (pool)))

static CaveFloor **
box_floor (const CaveWorld *world)
{
  CaveFloor **box = g_rc_box_new (CaveFloor *), floor = cave_world_painted_floor (world);

  *box = cave_record_copy (&floor);
  return box;
}

static void
empty_box (gpointer box)
{
  cave_record_free (*(CaveFloor **) box);
}

/* Unlike g_array_copy (), this reserves no spare room. */
static GArray *
copy_credits (const GArray *ledger)
{
  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (CaveCredit)), ledger->data,
                              ledger->len);
}

CaveSnapshot *
cave_snapshot_new (const CaveWorld *world, const CaveSnapshot *sibling)
{
  CaveSnapshot *self = g_new (CaveSnapshot, 1);

  self->floor = sibling != NULL ? g_rc_box_acquire (sibling->floor) : box_floor (world);
  self->state = *world;
  self->state.floor = *self->floor;
  self->state.retiling.painted = NULL;
  self->state.ledger = copy_credits (world->ledger);
  self->state.arrival.ledger = copy_credits (world->arrival.ledger);
  DETACH_POOL (self->state.enemies);
  DETACH_POOL (self->state.projectiles);
  DETACH_POOL (self->state.trick_shots);
  DETACH_POOL (self->state.puddles);
  DETACH_POOL (self->state.perils);
  DETACH_POOL (self->state.pickups);
  DETACH_POOL (self->state.wares);
  DETACH_POOL (self->state.props);
  DETACH_POOL (self->state.zones);
  DETACH_POOL (self->state.signals);
  return self;
}

void
cave_snapshot_free (CaveSnapshot *self)
{
  g_rc_box_release_full (self->floor, empty_box);
  g_array_unref (self->state.ledger);
  g_array_unref (self->state.arrival.ledger);
  g_free (self->state.enemies.at);
  g_free (self->state.projectiles.at);
  g_free (self->state.trick_shots.at);
  g_free (self->state.puddles.at);
  g_free (self->state.perils.at);
  g_free (self->state.pickups.at);
  g_free (self->state.wares.at);
  g_free (self->state.props.at);
  g_free (self->state.zones.at);
  g_free (self->state.signals.at);
  g_free (self);
}

const CaveWorld *
cave_snapshot_peek (const CaveSnapshot *self)
{
  return &self->state;
}

gsize
cave_snapshot_measure (const CaveSnapshot *self, const CaveSnapshot *other)
{
  const CaveWorld *state = &self->state;
  const CaveFloor *floor = *self->floor;
  gsize bytes = sizeof *self + POOL_BYTES (state->enemies) + POOL_BYTES (state->projectiles) +
                POOL_BYTES (state->trick_shots) + POOL_BYTES (state->puddles) +
                POOL_BYTES (state->perils) + POOL_BYTES (state->pickups) +
                POOL_BYTES (state->props) + POOL_BYTES (state->wares) + POOL_BYTES (state->zones) +
                POOL_BYTES (state->signals) +
                (state->ledger->len + state->arrival.ledger->len) * sizeof (CaveCredit);

  if (other != NULL && other->floor == self->floor)
    return bytes;

  return bytes + cave_grid_count (floor->tiles) + floor->objects->len * sizeof (CaveObject);
}

/* Only what a save would hold, so that `to` keeps its pointers into its own floor. */
static void
copy_rows (const CaveSchema *schema, gpointer to, gconstpointer from, int count)
{
  for (gsize at = 0; at < (gsize) count * schema->size; at += schema->size)
    for (guint i = 0; i < schema->n_fields; i++)
      cave_field_put (&schema->fields[i], (char *) to + at,
                      cave_field_get (&schema->fields[i], (const char *) from + at));
}

#define RESTORE_POOL(pool)                                                                         \
  for (world->pool.count = 0; world->pool.count < state->pool.count; world->pool.count++)          \
  world->pool.at[world->pool.count] = state->pool.at[world->pool.count]

CaveWorld *
cave_snapshot_lay_out (const CaveSnapshot *self, const CaveCatalogue *catalogue)
{
  return cave_world_new (catalogue, cave_record_copy (*self->floor), 0, &self->state.arrival);
}

/* The snapshot may be of another run, whose catalogue need not outlive this world. */
static void
link_definitions (CaveWorld *world)
{
  const CaveCatalogue *catalogue = world->catalogue;

  for (int i = 0; i < world->enemies.count; i++)
    world->enemies.at[i].kind =
      cave_map_find (catalogue->enemy_kinds, world->enemies.at[i].kind_name);

  for (int i = 0; i < world->pickups.count; i++)
    world->pickups.at[i].item = cave_map_find (catalogue->items, world->pickups.at[i].item_name);
}

void
cave_snapshot_restore (const CaveSnapshot *self, CaveWorld *world)
{
  const CaveWorld *state = &self->state;

  copy_rows (&cave_world_schema, world, state, 1);
  copy_rows (&cave_prop_schema, world->props.at, state->props.at, state->props.count);
  copy_rows (&cave_zone_schema, world->zones.at, state->zones.at, state->zones.count);
  RESTORE_POOL (enemies);
  RESTORE_POOL (projectiles);
  RESTORE_POOL (trick_shots);
  RESTORE_POOL (puddles);
  RESTORE_POOL (perils);
  RESTORE_POOL (pickups);
  RESTORE_POOL (wares);
  RESTORE_POOL (signals);
  g_array_append_vals (g_array_set_size (world->ledger, 0), state->ledger->data,
                       state->ledger->len);
  world->players = state->players;
  world->arrival.players = state->arrival.players;
  world->purse = state->purse;
  world->events.count = world->beam_parts.count = 0;
  cave_paths_forget (&world->paths);
  world->paths.state = state->paths.state;

  link_definitions (world);
  cave_wares_link (world);
  cave_world_restore_floor (world);
  cave_world_restore_players (world);
}
