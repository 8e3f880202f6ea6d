#include "render/hud/place-choice.h"

/* What it costs to hide each; a harmful tile costs 1. */
#define PLAYER 100000
#define THREAT 10000
#define OTHER 200
#define SHORTEST_STAY 1.0 /* In seconds. */

static int
judge (const CavePainter *painter, const CaveWorld *world, CaveArea box, const GArray *others)
{
  int cost = PLAYER * cave_box_covers_player (&painter->camera, box, world) +
             THREAT * cave_box_covers_threat (&painter->camera, box, world) +
             cave_box_count_hazards (painter, box);

  for (guint i = 0; others != NULL && i < others->len; i++)
    cost += OTHER * cave_areas_meet (box, g_array_index (others, CaveArea, i));

  return cost;
}

CaveArea
cave_choose_place (CavePlaceChoice *self, const CavePainter *painter, const CaveWorld *world,
                   const CaveArea *places, int count, const GArray *others)
{
  int least = judge (painter, world, places[self->index], others);
  gboolean may_move =
    !self->is_placed || least >= PLAYER || painter->time - self->moved_at >= SHORTEST_STAY;

  if (!self->is_placed)
    self->moved_at = painter->time;
  self->is_placed = TRUE;

  for (int i = 0; i < count && may_move && least > 0; i++)
    {
      int cost = judge (painter, world, places[i], others);

      if (cost < least)
        {
          least = cost;
          self->index = i;
          self->moved_at = painter->time;
        }
    }

  return places[self->index];
}
