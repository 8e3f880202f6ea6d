#include "render/world/camera-director.h"

#define EASE_TIME 0.5
/* A passage this short is only a doorway, through which the camera waits. */
#define LONGEST_DOORWAY 2
/* The tiles that show round a side-view floor, behind the HUD. */
#define SIDE_MARGIN 1

CaveCameraDirector
cave_camera_director_new (const CaveWorld *world, const CavePlayer *player)
{
  return (CaveCameraDirector){ world, player, cave_grid_open_area (world->floor->tiles),
                               .side_camera = cave_side_camera_new (&player->body) };
}

void
cave_camera_director_advance (CaveCameraDirector *self, double seconds)
{
  self->ease_left = MAX (self->ease_left - seconds, 0);
  self->unfollowed += seconds;
}

static const CaveZone *
choose_zone (const CaveCameraDirector *self)
{
  const CaveZone *zone = cave_floor_is_side_on (self->world->floor)
                           ? NULL
                           : cave_player_zone (self->world, self->player);
  gboolean is_doorway = zone != NULL && zone->room == NULL &&
                        MAX (zone->area.width, zone->area.height) <= LONGEST_DOORWAY;

  return is_doorway && self->zone != NULL ? self->zone : zone;
}

static void
follow (CaveCameraDirector *self, CaveCamera *picture, CaveVec position, double scale)
{
  cave_side_camera_advance (&self->side_camera, self->world, self->player, position,
                            self->unfollowed);
  self->unfollowed = 0;
  picture->tile = cave_camera_side_tile (picture, self->world->floor->gravity, scale);
  cave_camera_look_within (picture, self->side_camera.focus,
                           cave_grid_area (self->world->floor->tiles), SIDE_MARGIN);
}

void
cave_camera_director_aim (CaveCameraDirector *self, CaveCamera picture, CaveVec position,
                          double scale)
{
  const CaveZone *zone = choose_zone (self);
  gboolean is_steady = picture.width == self->target.width && picture.height == self->target.height;
  CaveVec centre;
  double left;

  picture.tile = is_steady ? self->target.tile : 0;

  if (cave_floor_is_side_on (self->world->floor))
    follow (self, &picture, position, scale);
  else if (zone == NULL)
    cave_camera_frame_play (&picture, self->open_area, position, scale);
  else if (zone->room != NULL)
    cave_camera_frame_room (&picture, cave_area_overlap (zone->area, self->open_area), position,
                            scale);
  else
    cave_camera_frame_passage (&picture, zone->area, position, scale);

  centre = cave_camera_centre (&picture);

  if (!is_steady || self->cuts)
    self->ease_left = 0;
  else if (zone != self->zone)
    {
      self->lag =
        (CaveFraming){ cave_vec_sub (self->shown.centre, centre), self->shown.tile - picture.tile };
      self->ease_left = EASE_TIME;
    }

  left = self->ease_left / EASE_TIME;
  left = left * left * (3 - 2 * left);
  self->zone = zone;
  self->target = picture;
  self->shown = (CaveFraming){ cave_vec_add (centre, cave_vec_scale (self->lag.centre, left)),
                               picture.tile + self->lag.tile * left };
}
