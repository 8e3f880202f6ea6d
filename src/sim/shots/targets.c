#include "sim/shots/targets.h"

/* See cave_nearby (). */
#define WIDEST_SEARCH 7.4

gboolean
cave_is_in_sight (const CaveGrid *terrain, CaveVec from, CaveVec to)
{
  CaveCell cell = cave_cell_at (from), end = cave_cell_at (to);
  CaveVec path = cave_vec_sub (to, from);
  CaveCell way = { path.x > 0 ? 1 : -1, path.y > 0 ? 1 : -1 };
  /* How far the line has to go to the next column and row, each times the other's length. */
  double to_column = fabs (cell.x + (path.x > 0) - from.x) * fabs (path.y);
  double to_row = fabs (cell.y + (path.y > 0) - from.y) * fabs (path.x);
  /* A lob may come down on cover. */
  CaveTileSet blocking = CAVE_TILES_OPAQUE;

  for (; !cave_cell_equal (cell, end); blocking = CAVE_TILES_SOLID)
    {
      if (cave_grid_is (terrain, cell, blocking))
        return FALSE;

      if (cell.y == end.y || (cell.x != end.x && to_column < to_row))
        {
          cell.x += way.x;
          to_column += fabs (path.y);
        }
      else
        {
          cell.y += way.y;
          to_row += fabs (path.x);
        }
    }

  return TRUE;
}

CaveTargets
cave_targets (CaveWorld *world, CaveVec centre, double radius)
{
  double reach = radius + world->largest_radius;
  CaveTargets self = { world, centre, radius, world->shots_are_flying && reach < WIDEST_SEARCH };

  if (self.uses_buckets)
    self.nearby = cave_nearby (world->buckets, centre, reach);

  return self;
}

/* It leaves sight to the caller, since that is the dear part. */
G_ALWAYS_INLINE static inline CaveEnemy *
next_in_range (CaveTargets *self)
{
  CaveWorld *world = self->world;
  int index = 0;

  while (self->uses_buckets ? cave_nearby_next (&self->nearby, &index)
                            : (index = self->next++) < world->enemies.count)
    {
      CaveEnemy *enemy = &world->enemies.at[index];

      if (cave_vec_within (enemy->position, self->centre, self->radius + enemy->kind->radius) &&
          cave_enemy_can_be_hurt (world, enemy))
        return enemy;
    }

  return NULL;
}

CaveEnemy *
cave_targets_next (CaveTargets *self)
{
  CaveEnemy *enemy;

  do
    enemy = next_in_range (self);
  while (enemy != NULL && !cave_is_in_sight (self->world->terrain, self->centre, enemy->position));

  return enemy;
}

static CaveEnemy *
find_nearest (CaveTargets targets, const int *spared, int n_spared)
{
  CaveEnemy *nearest = NULL, *enemy;
  double least = G_MAXDOUBLE;

  while ((enemy = next_in_range (&targets)) != NULL)
    {
      CaveVec gap = cave_vec_sub (enemy->position, targets.centre);

      if (cave_vec_dot (gap, gap) < least && !cave_enemy_is_among (enemy, spared, n_spared) &&
          cave_is_in_sight (targets.world->terrain, targets.centre, enemy->position))
        {
          least = cave_vec_dot (gap, gap);
          nearest = enemy;
        }
    }

  return nearest;
}

CaveEnemy *
cave_targets_nearest (CaveWorld *world, CaveVec centre, double radius, const int *spared,
                      int n_spared)
{
  /* In a crowd, a search close by is enough, and much cheaper. */
  CaveEnemy *close = world->shots_are_flying
                       ? find_nearest (cave_targets (world, centre, radius / 3), spared, n_spared)
                       : NULL;

  return close != NULL ? close
                       : find_nearest (cave_targets (world, centre, radius), spared, n_spared);
}

/* A wall hides its own middle, so it is seen just in front of its nearest point. */
static CaveVec
face_of (const CaveWorld *world, CaveCell cell, CaveVec from)
{
  if (cave_grid_get (world->terrain, cell) == CAVE_TILE_COVER)
    return cave_cell_centre (cell);

  return cave_vec (CLAMP (from.x, cell.x - 0.1, cell.x + 1.1),
                   CLAMP (from.y, cell.y - 0.1, cell.y + 1.1));
}

void
cave_cover_hit_round (CaveWorld *world, CaveVec centre, double radius, CaveVec middle, double arc,
                      double damage)
{
  CaveArea around = cave_area_grown (cave_cell_area (cave_cell_at (centre)), (int) radius + 1);
  CaveTileSet strikable = world->retiling.painted != NULL ? CAVE_TILES_SOLID : CAVE_TILES (COVER);

  if (world->props.count == 0)
    return;

  CAVE_FOREACH_CELL (cell, around)
    if (cave_grid_is (world->terrain, cell, strikable) &&
        cave_is_in_arc (cave_vec_sub (cave_cell_centre (cell), centre), 0.5, radius, middle, arc) &&
        cave_is_in_sight (world->terrain, centre, face_of (world, cell, centre)))
      cave_obstacle_shoot (world, cell, damage);
}

gboolean
cave_is_in_arc (CaveVec gap, double size, double radius, CaveVec middle, double arc)
{
  return cave_vec_within (gap, cave_vec (0, 0), radius + size) &&
         (arc >= 360 || cave_vec_dot (gap, middle) + size >=
                          cave_vec_length (gap) * cave_vec_turn (cave_vec (1, 0), arc / 2).x);
}
