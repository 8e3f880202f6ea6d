#include "sim/search/frontier.h"

#define FAR (G_MAXUINT16 - 1)
/* For what prospects leave out: a place within the tile, the run to an edge, grace and a kick. */
#define SPARE_RANGE 2.5
#define SPARE_RISE 1.5

/* The fewest steps of each kind, on any way to a goal. */
typedef struct
{
  guint16 across, up;
  guint8 is_goal, is_queued;
} Way;

struct _CaveFrontier
{
  const CavePlatforming *platforming;
  const CaveGrid *terrain;
  Way *ways;
  GArray *queue;
  CaveProspects utmost; /* From anywhere on the floor. */
};

static Way *
way_from (const CaveFrontier *self, CaveCell cell)
{
  return &self->ways[cave_grid_index (self->terrain, cell)];
}

static gboolean
is_foothold (const CavePhysics *physics, CaveCell cell)
{
  gboolean holds =
    cave_grid_is (physics->terrain, cave_cell (cell.x, cell.y + 1), CAVE_TILES_FOOTING);

  for (CaveCell wall = { cell.x - 1, cell.y }; wall.x <= cell.x + 1; wall.x += 2)
    holds |= cave_grid_is (physics->terrain, wall, CAVE_TILES_SOLID) &&
             cave_grid_get (physics->floor->tiles, wall) != CAVE_TILE_ICE;

  if (physics->toys != NULL)
    CAVE_FOREACH_TOY_NEAR (toy, physics->toys, cave_cell_centre (cell))
      holds |=
        cave_area_contains (toy->range, cave_cell (cell.x, cell.y + cave_toy_is_ledge (toy)));

  return holds && !cave_grid_is (physics->floor->tiles, cell, CAVE_TILES_UNWALKABLE);
}

static void
shorten (CaveFrontier *self, CaveCell cell, int across, int up)
{
  Way *way = way_from (self, cell);

  if (across >= way->across && up >= way->up)
    return;

  way->across = (guint16) MIN (way->across, across);
  way->up = (guint16) MIN (way->up, up);

  if (!way->is_queued)
    g_array_append_val (self->queue, cell);

  way->is_queued = TRUE;
}

/* Ranges are measured to the foot of the terrain, so a goal above that costs the fall that it cuts
 * short. */
static void
add_goal (CaveFrontier *self, CaveCell cell)
{
  double fall =
    (self->terrain->height - cell.y - 1) / self->platforming->physics.rules->fastest_fall;

  way_from (self, cell)->is_goal = TRUE;
  shorten (self, cell, (int) (fall * self->platforming->speed), 0);
}

/* With everything in hand. */
static CaveBody
fresh_player (const CavePlatforming *platforming, CaveCell cell)
{
  return (CaveBody){ cave_cell_centre (cell), .velocity.x = platforming->speed,
                     .stance = { .has_air_jump = TRUE, .grace_left = CAVE_TICK } };
}

static gboolean
is_within (const Way *way, CaveProspects prospects)
{
  return way->across <= MAX (prospects.left, prospects.right) + SPARE_RANGE &&
         way->up <= prospects.rise + SPARE_RISE;
}

/* Whether it is in a row of lava that no dash gets through. Only the corner of such a tile can be
 * cut. */
static gboolean
is_thick_lava (const CaveFrontier *self, CaveCell cell)
{
  int longest = (int) self->platforming->character->dash_distance, width = 1;

  if (cave_grid_get (self->terrain, cell) != CAVE_TILE_LAVA)
    return FALSE;

  for (int way = -1; way <= 1; way += 2)
    for (int x = cell.x + way;
         width <= longest && cave_grid_get (self->terrain, cave_cell (x, cell.y)) == CAVE_TILE_LAVA;
         x += way)
      width++;

  return width > longest;
}

static void
spread_from (CaveFrontier *self, CaveCell cell, const guint *visits)
{
  const CavePhysics *physics = &self->platforming->physics;
  Way *way = way_from (self, cell);
  gboolean is_thick = is_thick_lava (self, cell);

  if (!way->is_goal && visits[cave_grid_index (self->terrain, cell)] == 0 &&
      is_foothold (physics, cell))
    {
      CaveBody player = fresh_player (self->platforming, cell);

      if (cave_frontier_is_in_range (self, &player))
        add_goal (self, cell);
    }

  way->is_queued = FALSE;

  if (!is_within (way, self->utmost))
    return;

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveCell step = cave_side_step (side), from = cave_cell_add (cell, step);

      if (cave_grid_contains (self->terrain, from) &&
          (from.y >= physics->floor->tiles->height ||
           !cave_floor_is_solid (physics->floor, from)) &&
          !(is_thick && is_thick_lava (self, from)))
        shorten (self, from, way->across + abs (step.x), way->up + (step.y > 0));
    }
}

CaveFrontier *
cave_frontier_new (const CavePlatforming *platforming, const GArray *wanted, const guint *visits,
                   gint64 *budget)
{
  const CaveGrid *terrain = platforming->physics.terrain;
  CaveFrontier *self = g_new (CaveFrontier, 1);
  CaveBody best = fresh_player (platforming, cave_cell (0, 0));

  *self = (CaveFrontier){ platforming, terrain, g_new (Way, cave_grid_count (terrain)),
                          g_array_new (FALSE, FALSE, sizeof (CaveCell)),
                          cave_prospects_of (platforming, &best, terrain->height) };
  *budget -= (gint64) cave_grid_count (terrain) / 8;

  for (gsize i = 0; i < cave_grid_count (terrain); i++)
    self->ways[i] = (Way){ FAR, FAR };

  for (guint i = 0; i < wanted->len; i++)
    add_goal (self, g_array_index (wanted, CaveCell, i));

  while (self->queue->len > 0 && *budget > 0)
    {
      guint count = self->queue->len;

      for (guint i = 0; i < count; i++)
        spread_from (self, g_array_index (self->queue, CaveCell, i), visits);

      g_array_remove_range (self->queue, 0, count);
      *budget -= count;
    }

  return self;
}

void
cave_frontier_free (CaveFrontier *self)
{
  g_array_unref (self->queue);
  g_free (self->ways);
  g_free (self);
}

gboolean
cave_frontier_is_goal (const CaveFrontier *self, CaveCell cell)
{
  return way_from (self, cell)->is_goal;
}

gboolean
cave_frontier_is_in_range (const CaveFrontier *self, const CaveBody *player)
{
  const Way *way = way_from (self, cave_cell_at (player->position));

  return is_within (way, self->utmost) &&
         is_within (way, cave_prospects_of (self->platforming, player, self->terrain->height));
}
