/* All of this file is revision 1 of `rooms` and `arena`. */

#include "generate/furnish.h"

#include <glib/gi18n.h>

#include "generate/mix.h"
#include "generate/pools.h"

#define TRAP_DELAYS 8
#define TRAP_DELAY_STEP 0.25

typedef struct
{
  int n_waves, waves[CAVE_MOST_WAVES];
  int cover, traps, pools;
} Counts;

/* A key carrier or a boss. */
static int
count_guests (const CaveGenerator *generator)
{
  return generator->locks.high > 0 || generator->boss != NULL;
}

int
cave_furnish_least (const CaveGenerator *generator)
{
  const CaveFurnishing *f = &generator->furnishing;

  return count_guests (generator) + f->waves.low * f->enemies.low + f->cover.low + f->traps.low +
         f->pools.low;
}

int
cave_furnish_most (const CaveGenerator *generator, int width, int height)
{
  const CaveFurnishing *f = &generator->furnishing;
  int wanted =
    count_guests (generator) + f->waves.high * f->enemies.high + f->cover.high + f->traps.high;

  return MIN (wanted, cave_plain_capacity (f, width, height)) +
         2 * (MAX (width, height) / f->torch_spacing + 2);
}

static gboolean
check_weights (const char *key, CaveSpan span, const double *weights, int count, GError **error)
{
  double total = 0;

  for (int i = 0; i < count; i++)
    total += weights[i];

  if (span.high > 0 && total == 0)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
                 _ ("“%s” is up to %d, but every kind has a weight of 0"), key, span.high);

  return span.high == 0 || total > 0;
}

gboolean
cave_furnish_check (const CaveGenerator *generator, int width, int height, GError **error)
{
  const CaveFurnishing *f = &generator->furnishing;
  const struct
  {
    const char *key;
    int count;
  } needs[] = {
    { generator->boss != NULL ? "boss" : "locks", count_guests (generator) },
    { "enemies", f->enemies.low },
    { "waves", (f->waves.low - 1) * f->enemies.low },
    { "cover", f->cover.low },
    { "traps", f->traps.low },
    { "pools", f->pools.low },
  };
  int room = cave_plain_capacity (f, width, height);

  for (guint i = 0; i < G_N_ELEMENTS (needs); i++)
    {
      if (needs[i].count > room)
        {
          g_set_error (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
                       ngettext ("“%s” needs %d spot, but a room of %d × %d has %d left with this "
                                 "“margin” and “spacing”",
                                 "“%s” needs %d spots, but a room of %d × %d has %d left with this "
                                 "“margin” and “spacing”",
                                 (gulong) needs[i].count),
                       needs[i].key, needs[i].count, width, height, room);
          return FALSE;
        }

      room -= needs[i].count;
    }

  return check_weights ("traps", f->traps, f->trap_weights, CAVE_N_TRAPS, error) &&
         check_weights ("pools", f->pools, f->pool_weights, CAVE_N_POOLS, error);
}

/* Picks a count from its part of a range, and pays for what is above the low end out of `spare`. */
static int
afford (CaveSite *site, const CaveBattlePlan *plan, CaveSpan span, int cost, int *spare)
{
  int width = span.high - span.low;
  int extra =
    cave_random_between (&site->random, (int) (width * plan->from), (int) (width * plan->to + 0.5));

  extra = cost > 0 ? MIN (extra, *spare / cost) : extra;
  *spare -= extra * cost;
  return span.low + extra;
}

static Counts
count_out (CaveSite *site, const CaveBattlePlan *plan)
{
  const CaveFurnishing *f = &site->generator->furnishing;
  int spare = cave_site_capacity (site) - cave_furnish_least (site->generator);
  Counts counts = { afford (site, plan, f->waves, f->enemies.low, &spare) };

  for (int i = 0; i < counts.n_waves; i++)
    counts.waves[i] = afford (site, plan, f->enemies, 1, &spare);

  counts.cover = afford (site, plan, f->cover, 1, &spare);
  counts.traps = afford (site, plan, f->traps, 1, &spare);
  counts.pools = afford (site, plan, f->pools, 1, &spare);
  return counts;
}

static CaveObject *
add_enemy (CaveSite *site, CaveCell cell, const char *kind, int wave)
{
  CaveObject *enemy = cave_floor_add (site->floor, CAVE_OBJECT_ENEMY, cell);

  enemy->kind = kind;
  enemy->wave = wave;
  enemy->loot = site->generator->enemy_loot;
  return enemy;
}

/* It goes round by the middle of each wall, which is open in a room of any shape. */
static void
add_carrier (CaveSite *site, CaveCell cell)
{
  CaveArea a = site->area;
  CaveCell stops[] = { { a.x + a.width / 2, a.y },
                       { a.x + a.width - 1, a.y + a.height / 2 },
                       { a.x + a.width / 2, a.y + a.height - 1 },
                       { a.x, a.y + a.height / 2 } };

  add_enemy (site, cell, g_intern_static_string ("key-carrier"), 1)->route =
    cave_route_new (stops, G_N_ELEMENTS (stops));
}

/* It backs up to a wall and fires across its spot; with no wall free, it stands on the spot. */
static CaveObject *
add_darts (CaveSite *site, CaveCell spot)
{
  CaveSide side = (CaveSide) cave_random_below (&site->random, CAVE_N_SIDES);
  CaveObject *darts;

  for (int try = 0; try < CAVE_N_SIDES; try++, side = (side + 1) % CAVE_N_SIDES)
    if (cave_site_edge_is_free (site, cave_site_find_edge (site, spot, side), side))
      {
        spot = cave_site_find_edge (site, spot, side);
        break;
      }

  darts = cave_floor_add (site->floor, CAVE_OBJECT_DARTS, spot);
  darts->facing = cave_side_opposite (side);
  return darts;
}

static void
add_trap (CaveSite *site, CaveCell spot)
{
  int trap =
    cave_random_pick (&site->random, site->generator->furnishing.trap_weights, CAVE_N_TRAPS);
  double delay = cave_random_below (&site->random, TRAP_DELAYS) * TRAP_DELAY_STEP;

  if (trap == CAVE_TRAP_SPIKES)
    cave_grid_set (site->floor->tiles, spot, CAVE_TILE_SPIKES);
  else if (trap == CAVE_TRAP_DARTS)
    add_darts (site, spot)->delay = delay;
  else
    cave_floor_add (site->floor, CAVE_OBJECT_VENT, spot)->delay = delay;
}

void
cave_furnish (CaveSite *site, const CaveBattlePlan *plan)
{
  Counts counts = count_out (site, plan);
  int guests = plan->has_carrier || plan->boss != NULL;
  int total = guests + counts.cover + counts.traps + counts.pools;
  guint first_object = site->floor->objects->len;
  g_autoptr (GArray) spots = NULL;
  const CaveCell *spot;

  for (int i = 0; i < counts.n_waves; i++)
    total += counts.waves[i];

  if (total == 0)
    return;

  spots = cave_site_pick_spots (site, total, guests + counts.waves[0]);
  spot = &g_array_index (spots, CaveCell, 0);

  if (plan->has_carrier)
    add_carrier (site, *spot++);
  else if (plan->boss != NULL)
    add_enemy (site, *spot++, plan->boss, counts.n_waves + 1)->loot = NULL;

  for (int wave = 0; wave < counts.n_waves; wave++)
    for (int i = 0; i < counts.waves[wave]; i++)
      add_enemy (site, *spot++, cave_mix_pick (site->generator, &site->random), wave + 1);

  for (int i = 0; i < counts.cover; i++)
    cave_floor_add (site->floor, CAVE_OBJECT_COVER, *spot++)->loot =
      site->generator->furnishing.cover_loot;

  for (int i = 0; i < counts.traps; i++)
    add_trap (site, *spot++);

  cave_site_add_pools (site, spot, counts.pools, first_object);
}
