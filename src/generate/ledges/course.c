/* All of this file is revision 1. Whatever would change a floor needs a new revision. */

#include "generate/ledges/course.h"

#define END_WIDTH 6
#define FIGHTING_WIDTH 8
#define ROWS_UNDER 4 /* The lowest platform. */
/* Under the lowest platform beside it, so that a plain one is a short climb. */
#define BED_DEPTH 2
#define MOST_JUMPS 32

/* What the next platform is for. */
typedef struct
{
  gboolean checkpoint, fight;
} Needs;

static gboolean
happens (CaveRandom *random, double chance)
{
  return cave_random_range (random, 0, 1) < chance;
}

/* The course gets harder towards its end, and harder jumps crowd out the easy ones. NULL if none
 * has room. */
static const CaveJump *
pick_jump (const CaveGenerator *generator, const CavePlatform *from, CaveRandom *random)
{
  int edge = from->x + from->width, picked;
  double level = generator->difficulty * MIN (0.6 + 0.8 * edge / generator->length, 1);
  double weights[MOST_JUMPS];

  g_assert (cave_n_jumps <= MOST_JUMPS);

  for (int i = 0; i < cave_n_jumps; i++)
    {
      const CaveJump *jump = &cave_jumps[i];
      int top = from->top - jump->rise;
      gboolean fits = top > CAVE_JUMP_HEADROOM && top <= generator->height - ROWS_UNDER &&
                      edge + jump->gap + END_WIDTH < generator->length &&
                      (jump->gap > 0 || from->build == CAVE_BUILD_PILLAR);

      weights[i] = fits && jump->difficulty <= level ? 1 + 8 * jump->difficulty : 0;
    }

  picked = cave_random_pick (random, weights, cave_n_jumps);
  return picked >= 0 ? &cave_jumps[picked] : NULL;
}

static CaveBed
pick_bed (const CaveGenerator *generator, const CavePlatform *from, CaveRandom *random)
{
  static const double harmful[] = {
    [CAVE_BED_SPIKES] = 1, [CAVE_BED_LAVA] = 2, [CAVE_BED_PIT] = 2
  };

  if (from->build != CAVE_BUILD_PILLAR)
    return from->bed;

  return happens (random, generator->hazards)
           ? (CaveBed) cave_random_pick (random, harmful, G_N_ELEMENTS (harmful))
           : CAVE_BED_GROUND;
}

static CavePlatform
plan_platform (const CaveGenerator *generator, const CavePlatform *from, const CaveJump *jump,
               Needs needs, CaveRandom *random)
{
  static const double builds[] = {
    [CAVE_BUILD_PILLAR] = 1.5, [CAVE_BUILD_ISLAND] = 2, [CAVE_BUILD_LEDGE] = 2
  };
  CavePlatform self = { jump, from->x + from->width + jump->gap, .top = from->top - jump->rise,
                        .has_checkpoint = needs.checkpoint };
  int room = generator->length - 1 - self.x;

  self.bed = pick_bed (generator, from, random);
  self.width =
    CAVE_NARROWEST_PLATFORM + cave_random_below (random, 5 - (int) (3 * generator->difficulty));

  if (needs.fight)
    self.width += FIGHTING_WIDTH - CAVE_NARROWEST_PLATFORM;
  else if (!needs.checkpoint && cave_jump_suits_islands (jump) && room > 2 * END_WIDTH + self.width)
    self.build = (CaveCourseBuild) cave_random_pick (random, builds, G_N_ELEMENTS (builds));

  self.width = MIN (self.width, room);
  self.is_icy = self.build != CAVE_BUILD_LEDGE && jump->style != CAVE_JUMP_WALL &&
                !needs.checkpoint && happens (random, generator->ice);
  return self;
}

GArray *
cave_course_plan (const CaveGenerator *generator, CaveRandom *random)
{
  GArray *platforms = g_array_new (FALSE, FALSE, sizeof (CavePlatform));
  CavePlatform last = { NULL, 1, END_WIDTH,
                        (generator->height + CAVE_JUMP_HEADROOM + ROWS_UNDER) / 2 - 1,
                        .has_checkpoint = generator->checkpoint_every > 0 };
  int safe_at = last.x, fights = 0;
  const CaveJump *jump;

  while ((jump = pick_jump (generator, &last, random)) != NULL)
    {
      int x = last.x + last.width + jump->gap;
      int fights_owed = generator->enemies * x / generator->length - fights;
      Needs needs = { generator->checkpoint_every > 0 &&
                      x - safe_at >= generator->checkpoint_every &&
                      x + 3 * END_WIDTH < generator->length };

      /* A checkpoint and the platform after it are left in peace, unless the enemies would
       * otherwise run out of room. */
      needs.fight = fights_owed > (needs.checkpoint || last.has_checkpoint ? 2 : 0);
      fights += needs.fight;
      safe_at = needs.checkpoint ? x : safe_at;
      g_array_append_val (platforms, last);
      last = plan_platform (generator, &last, jump, needs, random);
    }

  last.width = generator->length - 1 - last.x;
  last.build = CAVE_BUILD_PILLAR;
  last.is_icy = FALSE;
  return g_array_append_val (platforms, last);
}

/* Each column is open from above the highest platform near it, with a ragged edge. */
static void
carve_roof (CaveGrid *tiles, const GArray *platforms, CaveRandom *random)
{
  int extra = 0;

  for (int x = 1; x < tiles->width - 1; x++)
    {
      int highest = tiles->height;

      for (guint i = 0; i < platforms->len; i++)
        {
          const CavePlatform *platform = cave_course_platform (platforms, i);
          const CavePlatform *next =
            cave_course_platform (platforms, MIN (i + 1, platforms->len - 1));
          int start = platform->x - (platform->jump != NULL ? platform->jump->gap : 0);

          if (x >= start - CAVE_NARROWEST_PLATFORM &&
              x < MAX (next->x, platform->x + platform->width) + CAVE_NARROWEST_PLATFORM)
            highest = MIN (highest, platform->top);
        }

      if (x % 2 == 0)
        extra += cave_random_between (random, extra > 0 ? -1 : 0, extra < 3 ? 1 : 0);

      highest = MAX (highest - CAVE_JUMP_HEADROOM - extra, 1);
      cave_grid_fill (tiles, (CaveArea){ x, highest, 1, tiles->height - highest }, CAVE_TILE_OPEN);
    }
}

static void
build_platform (CaveGrid *tiles, const CavePlatform *platform)
{
  CaveArea top = { platform->x, platform->top, platform->width, 1 };

  if (platform->build == CAVE_BUILD_PILLAR)
    cave_grid_fill (tiles, (CaveArea){ top.x, top.y, top.width, tiles->height - top.y },
                    CAVE_TILE_WALL);
  else if (platform->build == CAVE_BUILD_ISLAND)
    cave_grid_fill (tiles, (CaveArea){ top.x + 1, top.y + 1, top.width - 2, 1 }, CAVE_TILE_WALL);

  if (platform->build == CAVE_BUILD_LEDGE)
    cave_grid_fill (tiles, top, CAVE_TILE_LEDGE);
  else
    cave_grid_fill (tiles, top, platform->is_icy ? CAVE_TILE_ICE : CAVE_TILE_WALL);
}

/* One bed runs from a pillar to the next. Both have faces of rock, so there is always a way up. */
static void
lay_bed (CaveGrid *tiles, const CavePlatform *first, const CavePlatform *last)
{
  CaveArea row = { first->x + first->width, 0, last->x - first->x - first->width, 1 };

  for (const CavePlatform *platform = first; platform <= last; platform++)
    row.y = MAX (row.y, platform->top + BED_DEPTH + (platform->build != CAVE_BUILD_PILLAR));

  row.y = MIN (row.y, tiles->height - 2);

  if (last->bed == CAVE_BED_PIT)
    return;

  cave_grid_fill (tiles, (CaveArea){ row.x, row.y + 1, row.width, tiles->height - row.y - 1 },
                  CAVE_TILE_WALL);

  if (last->bed != CAVE_BED_GROUND)
    cave_grid_fill (tiles, row, last->bed == CAVE_BED_LAVA ? CAVE_TILE_LAVA : CAVE_TILE_SPIKES);
}

CaveGrid *
cave_course_carve (const CaveGenerator *generator, const GArray *platforms, CaveRandom *random)
{
  CaveGrid *tiles = cave_grid_new (generator->length, generator->height, CAVE_TILE_WALL);
  const CavePlatform *pillar = NULL;

  carve_roof (tiles, platforms, random);

  for (guint i = 0; i < platforms->len; i++)
    {
      const CavePlatform *platform = cave_course_platform (platforms, i);

      build_platform (tiles, platform);

      if (platform->build != CAVE_BUILD_PILLAR)
        continue;

      if (pillar != NULL)
        lay_bed (tiles, pillar, platform);

      pillar = platform;
    }

  return tiles;
}
