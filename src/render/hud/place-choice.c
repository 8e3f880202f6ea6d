#include "render/hud/place-choice.h"

/* What it costs to hide each. */
#define PLAYER 100000
#define THREAT 10000
#define OTHER 400
#define HAZARD 3
#define PICKUP 1
#define SHORTEST_STAY 1.0 /* In seconds. */

static int
judge (const CavePainter *painter, const CaveWorld *world, CaveArea box, const GArray *others)
{
  int cost = PLAYER * cave_box_covers_player (&painter->camera, box, world) +
             THREAT * cave_box_covers_threat (&painter->camera, box, world) +
             HAZARD * cave_box_count_hazards (painter, box);

  /* Coins come and go too quickly. */
  for (const CavePickup *pickup = world->pickups.at;
       pickup < world->pickups.at + world->pickups.count; pickup++)
    if (pickup->item->effect != CAVE_EFFECT_COIN &&
        cave_area_contains (
          box, cave_cell_at (cave_camera_to_pixel (&painter->camera, pickup->position))))
      cost += PICKUP;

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
