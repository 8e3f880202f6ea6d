#include "render/world/interpolated-world.h"

#include "sim/pair.h"

#define REVEAL_TICKS 14
#define FLOAT_HEIGHT 0.8 /* In tiles, half-way. */

static CaveVec
follow_float (const CaveInterpolatedWorld *self, const CavePlayer *player)
{
  double seconds = cave_time_seconds (player->pair.float_left) - self->blend * CAVE_TICK_SECONDS;
  double left = CLAMP (seconds / CAVE_FLOAT_SECONDS, 0, 1);
  CaveVec place =
    cave_vec_mix (player->body.position, player->pair.float_from, left * left * (3 - 2 * left));

  return cave_below (place, -FLOAT_HEIGHT * 4 * left * (1 - left));
}

CaveVec
cave_interpolate_player (const CaveInterpolatedWorld *self, const CavePlayer *player)
{
  if (cave_player_is_floating (player))
    return follow_float (self, player);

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

/* An area may lie in several rooms, and goes by the part that is nearest to a player. */
static double
measure_visibility (const CaveInterpolatedWorld *self, const CaveDrawnObject *drawn)
{
  CaveVec middle = cave_drawn_object_middle (drawn);
  CaveCell player = cave_cell_at (cave_world_nearest_player (self->world, middle)->body.position);

  if (!cave_object_is (drawn->object, CAVE_TRAIT_TOY))
    middle = cave_cell_centre (cave_area_clamp (cave_object_area (drawn->object), player));

  return cave_visibility_at (self, middle);
}

static gboolean
may_show (const CaveDrawnObject *drawn, const CaveCamera *camera)
{
  if (!cave_object_is (drawn->object, CAVE_TRAIT_TOY))
    return cave_object_may_show (drawn->object, camera);

  return cave_camera_sees (camera, cave_drawn_toy_nearest (drawn, cave_camera_centre (camera)),
                           CAVE_OBJECT_LIGHT_REACH);
}

GArray *
cave_list_visible_objects (const CaveInterpolatedWorld *self, const CaveCamera *camera)
{
  GArray *visible = g_array_new (FALSE, FALSE, sizeof (CaveDrawnObject));
  CaveDrawnObjectIter iter = { self->world };
  CaveDrawnObject drawn;

  while (cave_drawn_object_iter_next (&iter, &drawn))
    {
      drawn.lag = 1 - self->blend;
      if (!may_show (&drawn, camera))
        continue;

      if (!cave_object_drawing (drawn.object)->is_seen_from_outside)
        drawn.alpha = measure_visibility (self, &drawn);

      if (drawn.alpha > 0)
        g_array_append_val (visible, drawn);
    }

  return visible;
}
