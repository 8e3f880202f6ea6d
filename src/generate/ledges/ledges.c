/* All of this file is revision 1. Whatever would change a floor needs a new revision. */

#include "generate/ledges/ledges.h"

#include <glib/gi18n.h>

#include "dungeon/loot.h"
#include "generate/ledges/course.h"
#include "generate/ledges/pieces.h"
#include "generate/parts/mix.h"
#include "generate/parts/offers.h"

/* The tiles of length that no enemy or pickup can count on, and that each of them needs. */
#define UNUSABLE_LENGTH 24
#define LENGTH_FOR_EACH 6
#define TORCH_SPACING 11
/* An enemy this near to where the player appears would be upon them at once. */
#define PEACEFUL_DISTANCE 14
#define CROWDING 2

enum
{
  STREAM_COURSE,
  STREAM_ENEMIES,
  STREAM_PICKUPS,
  STREAM_COINS,
};

gboolean
cave_ledges_check (const CaveGenerator *generator, GError **error)
{
  int room = (generator->length - UNUSABLE_LENGTH) / LENGTH_FOR_EACH;

  if (generator->enemies <= room && generator->pickups <= room)
    return TRUE;

  return cave_generator_refuse (error, _ ("“%s” can be %d at most when “length” is %d"),
                                generator->enemies > room ? "enemies" : "pickups", room,
                                generator->length);
}

static CaveObject *
stand (CaveFloor *floor, CaveObjectType type, const CavePlatform *platform, int along)
{
  return cave_floor_add (floor, type, cave_cell (platform->x + along, platform->top - 1));
}

static void
place_landmarks (CaveFloor *floor, const GArray *platforms)
{
  const CavePlatform *last = cave_course_platform (platforms, platforms->len - 1);
  int lit_at = -TORCH_SPACING;

  stand (floor, CAVE_OBJECT_SPAWN, cave_course_platform (platforms, 0), 2);
  stand (floor, CAVE_OBJECT_EXIT, last, last->width - 2);

  for (guint i = 0; i < platforms->len; i++)
    {
      const CavePlatform *platform = cave_course_platform (platforms, i);

      if (platform->has_checkpoint)
        stand (floor, CAVE_OBJECT_CHECKPOINT, platform, 1);
      else if (platform->x - lit_at >= TORCH_SPACING && platform->build != CAVE_BUILD_LEDGE &&
               !platform->is_icy)
        stand (floor, CAVE_OBJECT_TORCH, platform, 0);
      else
        continue;

      lit_at = platform->x;
    }
}

/* By how many tiles it is too near the spawn or a checkpoint. */
static int
measure_crowding (const GArray *platforms, const CavePlatform *platform)
{
  int most = 0;

  for (guint i = 0; i < platforms->len; i++)
    {
      const CavePlatform *start = cave_course_platform (platforms, i);

      if (i == 0 || start->has_checkpoint)
        most = MAX (most, PEACEFUL_DISTANCE - abs (platform->x + platform->width / 2 - start->x));
    }

  return most;
}

/* The widest platforms take enemies first, and those near where the player appears last. One is
 * never put on the tiles at either end, where the player lands and takes off. */
static const CavePlatform *
pick_post (const GArray *platforms, const int *crowding, int *taken, CaveRandom *random)
{
  guint best = 0;
  double highest = -G_MAXDOUBLE;

  for (guint i = 1; i < platforms->len; i++)
    {
      const CavePlatform *platform = cave_course_platform (platforms, i);
      double rating = (double) platform->width / (1 + taken[i]) + cave_random_range (random, 0, 2) -
                      CROWDING * crowding[i];

      if (rating > highest &&
          taken[i] < platform->width - 2 - platform->has_checkpoint - (i + 1 == platforms->len))
        {
          best = i;
          highest = rating;
        }
    }

  taken[best]++;
  return best > 0 ? cave_course_platform (platforms, best) : NULL;
}

static gboolean
patrols (const CaveCatalogue *catalogue, const char *name)
{
  const CaveEnemyKind *kind = cave_map_find (catalogue->enemy_kinds, name);

  return kind != NULL && cave_goals_have (kind->goals, CAVE_GOAL_PATROL);
}

static void
place_enemies (const CaveGenerator *generator, const CaveCatalogue *catalogue,
               const GArray *platforms, CaveRandom random, CaveFloor *floor)
{
  g_autofree int *taken = g_new0 (int, platforms->len);
  g_autofree int *crowding = g_new (int, platforms->len);
  const CavePlatform *post;

  for (guint i = 0; i < platforms->len; i++)
    crowding[i] = measure_crowding (platforms, cave_course_platform (platforms, i));

  for (int i = 0;
       i < generator->enemies && (post = pick_post (platforms, crowding, taken, &random)) != NULL;
       i++)
    {
      CaveCell ends[] = { { post->x + 1, post->top - 1 },
                          { post->x + post->width - 2, post->top - 1 } };
      int along = post->width - 2;
      CaveObject *enemy;

      while (cave_floor_object_at (floor, cave_cell (post->x + along, post->top - 1)) != NULL)
        along--;

      enemy = stand (floor, CAVE_OBJECT_ENEMY, post, along);
      enemy->kind = cave_mix_pick (generator, &random);
      enemy->loot = generator->enemy_loot;

      if (patrols (catalogue, enemy->kind))
        enemy->route = cave_route_new (ends, G_N_ELEMENTS (ends));
    }
}

static gboolean
is_free (const CaveFloor *floor, CaveCell cell)
{
  return cave_grid_get (floor->tiles, cell) == CAVE_TILE_OPEN &&
         cave_floor_object_at (floor, cell) == NULL;
}

static void
hang (CaveFloor *floor, const char *item, CaveCell cell)
{
  if (is_free (floor, cell))
    cave_floor_add (floor, CAVE_OBJECT_PICKUP, cell)->item = item;
}

/* Evenly along the course, each a jump above the ground. */
static void
place_pickups (const CaveGenerator *generator, const CaveCatalogue *catalogue,
               const GArray *platforms, CaveRandom random, CaveFloor *floor)
{
  g_autoptr (GArray) ledger = cave_ledger_new (catalogue);
  g_autoptr (CaveLoot) loot = cave_loot_new (catalogue, floor->depth);
  CaveLootRoll roll = { loot, &random, ledger };

  if (!cave_loot_can_drop (loot, generator->pickup_loot))
    return;

  for (int i = 0; i < generator->pickups; i++)
    {
      const CavePlatform *platform = cave_course_platform (
        platforms, platforms->len * (guint) (i + 1) / (guint) (generator->pickups + 1));
      CaveDrops drops;
      int next = 0;

      cave_loot_roll (&roll, generator->pickup_loot, &drops);

      for (int spot = 0; spot < 3 * platform->width && next < drops.count; spot++)
        {
          CaveCell cell = { platform->x + (platform->width / 2 + spot) % platform->width,
                            platform->top - 3 - spot / platform->width };

          /* A stand does not float. */
          if (drops.at[next].weapon != NULL)
            cell.y = platform->top - 1;
          if (is_free (floor, cell))
            cave_floor_add_goods (floor, drops.at[next++], cell);
        }
    }
}

/* Three over a gap show the arc to take. */
static void
place_coins (const CaveGenerator *generator, const GArray *platforms, CaveRandom random,
             CaveFloor *floor)
{
  for (guint i = 1; i < platforms->len; i++)
    {
      const CavePlatform *to = cave_course_platform (platforms, i);
      CaveCell peak = { to->x - (to->jump->gap + 1) / 2,
                        to->top - 4 - CLAMP (-to->jump->rise, -1, 6) };

      if (cave_random_range (&random, 0, 1) >= generator->coins || to->jump->gap < 2)
        continue;

      for (int dx = -1; dx <= 1; dx++)
        hang (floor, g_intern_static_string ("coin"), cave_cell (peak.x + dx, peak.y + abs (dx)));
    }
}

void
cave_ledges_paint (const CaveCommission *commission, CaveFloor *floor)
{
  const CaveGenerator *generator = commission->generator;
  CaveRandom random = cave_random_new (commission->seed, STREAM_COURSE);
  g_autoptr (GArray) platforms = cave_course_plan (generator, &random);

  floor->tiles = cave_course_carve (generator, platforms, &random);
  place_landmarks (floor, platforms);
  place_enemies (generator, commission->catalogue, platforms,
                 cave_random_new (commission->seed, STREAM_ENEMIES), floor);
  place_pickups (generator, commission->catalogue, platforms,
                 cave_random_new (commission->seed, STREAM_PICKUPS), floor);
  place_coins (generator, platforms, cave_random_new (commission->seed, STREAM_COINS), floor);
  cave_course_add_pieces (commission, platforms, floor);
}
