#include "analyze/cover-use.h"

#include "dungeon/definitions/rules.h"
#include "sim/motion/body.h"
#include "sim/prop-class.h"

/* A body that rests on a tile, or against it, is not in it. */
#define A_HAIR 1e-3

struct _CaveCovers
{
  const CaveFloor *floor;
  const CaveGrid *terrain;
  guint8 *numbers; /* For each tile: 0, or its piece's bit plus one. */
};

CaveCovers *
cave_covers_new (const CaveFloor *floor, const CaveGrid *terrain)
{
  CaveCovers self = { floor, terrain };
  int count = 0;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      if (cave_object_deed (object) != CAVE_DEED_BREAK || !cave_floor_is_side_on (floor) ||
          cave_grid_get (terrain, object->cell) != CAVE_TILE_LEDGE ||
          cave_grid_get (floor->tiles, object->cell) == CAVE_TILE_LEDGE)
        continue;

      if (self.numbers == NULL)
        self.numbers = g_malloc0 (cave_grid_count (terrain));

      self.numbers[cave_grid_index (terrain, object->cell)] = (guint8) (count++ % 64 + 1);
    }

  return count > 0 ? g_memdup2 (&self, sizeof self) : NULL;
}

void
cave_covers_free (CaveCovers *self)
{
  g_free (self->numbers);
  g_free (self);
}

static guint64
piece_at (const CaveCovers *self, CaveCell cell)
{
  int number = cave_grid_contains (self->terrain, cell)
                 ? self->numbers[cave_grid_index (self->terrain, cell)]
                 : 0;

  return number > 0 ? G_GUINT64_CONSTANT (1) << (number - 1) : 0;
}

/* Those that a level line through `middle`, as wide as a body, goes through. */
static guint64
pieces_across (const CaveCovers *self, CaveVec middle, double half)
{
  return piece_at (self, cave_cell_at (cave_vec (middle.x - half, middle.y))) |
         piece_at (self, cave_cell_at (cave_vec (middle.x + half, middle.y)));
}

void
cave_covers_follow (const CaveCovers *self, const GArray *trace, CaveCoverUse *use)
{
  double half = cave_rules_get ()->side->half - A_HAIR;

  for (guint i = 0; i < trace->len; i++)
    {
      const CaveBody *player = &g_array_index (trace, CaveBody, i);
      CaveVec middle = player->position;

      /* Crouching is the way down, and a crouching body is lower. */
      if (player->stance.is_crouching)
        continue;

      use->broken |= pieces_across (self, cave_vec (middle.x, middle.y - half), half) |
                     pieces_across (self, cave_vec (middle.x, middle.y + half), half);
      if (player->stance.is_grounded)
        use->misused |= use->broken & pieces_across (self, cave_vec (middle.x, middle.y + 1), half);
    }
}

CaveGrid *
cave_covers_decide (const CaveCovers *self, guint64 pieces, gboolean are_whole)
{
  CaveGrid *terrain = cave_grid_copy (self->terrain);

  CAVE_FOREACH_CELL (cell, cave_grid_area (terrain))
    if (piece_at (self, cell) & pieces)
      cave_grid_set (terrain, cell,
                     are_whole ? CAVE_TILE_COVER : cave_grid_get (self->floor->tiles, cell));

  return terrain;
}
