/* All of this file is revision 1 of `rooms` and `arena`. */

#include "generate/parts/furnish.h"

#include <glib/gi18n.h>

#include "generate/parts/commission.h"
#include "generate/parts/mix.h"
#include "generate/parts/pools.h"
#include "generate/parts/span.h"

#define TRAP_DELAYS 8
#define TRAP_DELAY_STEP 0.25

typedef struct
{
  int n_waves, waves[CAVE_MOST_WAVES];
  int enemy_spots; /* Waves that outnumber these come on the same ones. */
  int cover, traps, pools;
} Counts;

/* A key carrier or a boss. */
static int
count_guests (const CaveGenerator *generator)
{
  return generator->locks.high > 0 || generator->boss != NULL;
}

/* What the site has left over once the low end of every range has its spots. */
static CaveCapacity
find_spare (const CaveSite *site)
{
  const CaveFurnishing *f = &site->generator->furnishing;
  CaveCapacity spare = cave_site_capacity (site);

  spare.aside -= f->traps.low + f->pools.low;
  spare.all -=
    count_guests (site->generator) + f->enemies.low + f->cover.low + f->traps.low + f->pools.low;
  return spare;
}

gboolean
cave_furnish_fits (const CaveSite *site)
{
  CaveCapacity spare = find_spare (site);

  return spare.all >= 0 && spare.aside >= 0;
}

int
cave_furnish_most (const CaveGenerator *generator, int width, int height)
{
  const CaveFurnishing *f = &generator->furnishing;
  int spots = cave_plain_capacity (f, width, height, 0).all;

  return count_guests (generator) + f->waves.high * MIN (f->enemies.high, spots) +
         MIN (f->cover.high + f->traps.high, spots) +
         2 * (MAX (width, height) / f->torch_spacing + 2);
}

static gboolean
check_weights (const char *key, CaveSpan span, const double *weights, int count, GError **error)
{
  double total = 0;

  for (int i = 0; i < count; i++)
    total += weights[i];

  if (span.high > 0 && total == 0)
    return cave_generator_refuse (error, _ ("“%s” is up to %d, but every kind has a weight of 0"),
                                  key, span.high);

  return TRUE;
}

typedef struct
{
  const char *key;
  int count;
} Need;

/* It names the greatest of the needs, which is the one most worth lowering. */
static gboolean
check_needs (const Need *needs, int count, int room, CaveCell size, GError **error)
{
  const Need *greatest = needs;
  int total = 0;

  for (const Need *need = needs; need < needs + count; need++)
    {
      total += need->count;
      greatest = need->count > greatest->count ? need : greatest;
    }

  if (total > room)
    return cave_generator_refuse (
      error,
      _ ("“%s” is at least %d, but a room of %d × %d has space for %d with this "
         "“margin” and “spacing”"),
      greatest->key, greatest->count, size.x, size.y, MAX (room - total + greatest->count, 0));

  return TRUE;
}

gboolean
cave_furnish_check (const CaveGenerator *generator, int width, int height, GError **error)
{
  const CaveFurnishing *f = &generator->furnishing;
  gboolean is_arena = generator->type == CAVE_GENERATOR_ARENA;
  CaveCapacity room = cave_plain_capacity (f, width, height, is_arena ? 2 : CAVE_N_SIDES);
  const Need needs[] = {
    { "traps", f->traps.low },
    { "pools", f->pools.low },
    { "enemies", f->enemies.low },
    { "cover", f->cover.low },
    { is_arena ? "boss" : "locks", count_guests (generator) },
  };

  return check_needs (needs, G_N_ELEMENTS (needs), room.all, cave_cell (width, height), error) &&
         check_needs (needs, 2, room.aside, cave_cell (width, height), error) &&
         check_weights ("traps", f->traps, f->trap_weights, CAVE_N_TRAPS, error) &&
         check_weights ("pools", f->pools, f->pool_weights, CAVE_N_POOLS, error);
}

static int
draw (CaveSite *site, const CaveBattlePlan *plan, CaveSpan span)
{
  int one = cave_pick_in_span (&site->random, span);
  int other = plan->bias != 0 ? cave_pick_in_span (&site->random, span) : one;

  return plan->bias < 0 ? MIN (one, other) : MAX (one, other);
}

/* Pays for what is above the low end out of `spare`. */
static int
afford (CaveSite *site, const CaveBattlePlan *plan, CaveSpan span, CaveCapacity *spare,
        gboolean is_hazard)
{
  int extra = draw (site, plan, span) - span.low;

  extra = MIN (extra, is_hazard ? MIN (spare->all, spare->aside) : spare->all);
  spare->all -= extra;
  spare->aside -= is_hazard ? extra : 0;
  return span.low + extra;
}

static Counts
count_out (CaveSite *site, const CaveBattlePlan *plan)
{
  const CaveFurnishing *f = &site->generator->furnishing;
  CaveCapacity spare = find_spare (site);
  Counts counts = { draw (site, plan, f->waves) };
  int later = 0;

  counts.waves[0] = afford (site, plan, f->enemies, &spare, FALSE);
  counts.cover = afford (site, plan, f->cover, &spare, FALSE);
  counts.traps = afford (site, plan, f->traps, &spare, TRUE);
  counts.pools = afford (site, plan, f->pools, &spare, TRUE);

  for (int i = 1; i < counts.n_waves; i++)
    {
      int wanted = draw (site, plan, f->enemies);

      counts.waves[i] = MIN (wanted, counts.waves[0] + spare.all);
      later += counts.waves[i];
    }

  counts.enemy_spots = counts.waves[0] + MIN (later, spare.all);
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

  add_enemy (site, cell, site->generator->carrier, 1)->route =
    cave_route_new (stops, G_N_ELEMENTS (stops));
}

static gboolean
is_in_line_with_entrance (const CaveSite *site, CaveCell cell, CaveSide side)
{
  for (int i = 0; i < site->n_entrances; i++)
    if (abs (cave_side_step (side).x != 0 ? cell.y - site->entrances[i].y
                                          : cell.x - site->entrances[i].x) <= 1)
      return TRUE;

  return FALSE;
}

/* It backs up to a wall and fires across its spot; with no wall free, it stands on the spot. */
static CaveObject *
add_darts (CaveSite *site, CaveCell spot)
{
  CaveSide side = (CaveSide) cave_random_below (&site->random, CAVE_N_SIDES);
  CaveObject *darts;

  for (int try = 0; try < CAVE_N_SIDES; try++, side = (side + 1) % CAVE_N_SIDES)
    if (!is_in_line_with_entrance (site, spot, side) &&
        cave_site_edge_is_free (site, cave_site_find_edge (site, spot, side), side))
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

static void
add_waves (CaveSite *site, const Counts *counts, const CaveCell *spots)
{
  int placed = 0;

  for (int wave = 0; wave < counts->n_waves && counts->enemy_spots > 0; wave++)
    for (int i = 0; i < counts->waves[wave]; i++)
      add_enemy (site, spots[placed++ % counts->enemy_spots],
                 cave_mix_pick (site->generator, &site->random), wave + 1);
}

void
cave_furnish (CaveSite *site, const CaveBattlePlan *plan)
{
  Counts counts = count_out (site, plan);
  int guests = plan->has_carrier || plan->boss != NULL, hazards = counts.traps + counts.pools;
  int total = hazards + guests + counts.enemy_spots + counts.cover;
  guint first_object = site->floor->objects->len;
  g_autoptr (GArray) picked = NULL;
  const CaveCell *spots;

  if (total == 0)
    return;

  /* Traps and pools have the first spots, since those are sure to be out of the doorways. */
  picked = cave_site_pick_spots (site, total, hazards, guests + counts.waves[0]);
  spots = &g_array_index (picked, CaveCell, 0);

  if (plan->has_carrier)
    add_carrier (site, spots[hazards]);
  else if (plan->boss != NULL)
    add_enemy (site, spots[hazards], plan->boss, counts.n_waves + 1)->loot = NULL;

  add_waves (site, &counts, spots + hazards + guests);

  for (int i = total - counts.cover; i < total; i++)
    cave_floor_add (site->floor, CAVE_OBJECT_COVER, spots[i])->loot =
      site->generator->furnishing.cover_loot;

  for (int i = 0; i < counts.traps; i++)
    add_trap (site, spots[i]);

  cave_site_add_pools (site, spots + counts.traps, counts.pools, first_object);
}
