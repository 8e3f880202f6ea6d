#include "render/world/interpolated-world.h"

#define REVEAL_TICKS 14
#define LIGHT_REACH 5

CaveVec
cave_interpolate_player (const CaveInterpolatedWorld *self, const CavePlayer *player)
{
  return cave_vec_mix (player->body.previous, player->body.position, self->blend);
}

double
cave_zone_visibility (const CaveInterpolatedWorld *self, const CaveZone *zone)
{
  if (zone == NULL || !zone->has_doors || cave_zone_has_player (self->world, zone))
    return 1;

  return cave_progress_since (self->world, zone->seen_at, REVEAL_TICKS);
}

double
cave_visibility_at (const CaveInterpolatedWorld *self, CaveVec point)
{
  return cave_zone_visibility (self, cave_world_zone_at (self->world, cave_cell_at (point)));
}

GArray *
cave_list_visible_objects (const CaveInterpolatedWorld *self, const CaveCamera *camera)
{
  GArray *visible = g_array_new (FALSE, FALSE, sizeof (CaveDrawnObject));
  CaveDrawnObjectIter iter = { self->world };
  CaveDrawnObject drawn;

  while (cave_drawn_object_iter_next (&iter, &drawn))
    {
      CaveVec place = cave_cell_centre (drawn.object->cell);

      drawn.lag = 1 - self->blend;
      if (cave_object_is (drawn.object, CAVE_TRAIT_TOY))
        place = cave_drawn_toy_nearest (&drawn, cave_camera_centre (camera));

      if (!cave_camera_sees (camera, place, LIGHT_REACH))
        continue;

      if (!cave_object_drawing (drawn.object)->is_seen_from_outside)
        drawn.alpha = cave_visibility_at (self, place);

      if (drawn.alpha > 0)
        g_array_append_val (visible, drawn);
    }

  return visible;
}
