/* All of this file is revision 1 of whatever lays templates. */

#include "generate/templates/choice.h"

static guint
count_uses (const GPtrArray *used, gconstpointer template)
{
  guint count = 0;

  for (guint i = 0; i < used->len; i++)
    count += used->pdata[i] == template;

  return count;
}

const CaveTemplate *
cave_pick_template (const GPtrArray *templates, GPtrArray *used, CaveRandom *random)
{
  double weights[CAVE_MOST_KEYS];
  guint uses[CAVE_MOST_KEYS], fewest = G_MAXUINT;

  for (guint i = 0; i < templates->len; i++)
    {
      uses[i] = count_uses (used, templates->pdata[i]);
      fewest = MIN (fewest, uses[i]);
    }

  for (guint i = 0; i < templates->len; i++)
    weights[i] = uses[i] == fewest ? ((const CaveTemplate *) templates->pdata[i])->weight : 0;

  g_ptr_array_add (used,
                   templates->pdata[cave_random_pick (random, weights, (int) templates->len)]);
  return used->pdata[used->len - 1];
}

CaveTransform
cave_template_pick_turn (const CaveTemplate *self, CaveRandom *random)
{
  static const int counts[] = {
    [CAVE_TURNS_ANY] = 8, [CAVE_TURNS_FLIPS] = 4, [CAVE_TURNS_MIRROR] = 2, [CAVE_TURNS_NONE] = 1
  };
  int turn = cave_random_below (random, counts[self->turns]);
  int across = turn & 1 ? -1 : 1, down = turn & 2 ? -1 : 1;
  CaveTransform transform = turn & 4 ? (CaveTransform){ { 0, across }, { down, 0 } }
                                     : (CaveTransform){ { across, 0 }, { 0, down } };
  CaveArea area = cave_transform_area (transform, cave_grid_area (self->floor.tiles));

  transform.origin = cave_cell (-area.x, -area.y);
  return transform;
}
