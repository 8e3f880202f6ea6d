#include "render/cameras/camera-director.h"

#include "render/cameras/camera-lean.h"

#define EASE_TIME 0.55
/* The way that is left to lean shrinks by e this many times a second. */
#define LEAN_RATE 4
#define FASTEST_LEAN 5 /* In tiles a second. */
/* Ground between rooms that is this wide each way is framed as a floor without rooms is. */
#define NARROWEST_CAVERN 14
/* A passage this short is only a doorway, through which the camera waits. */
#define LONGEST_DOORWAY 2
/* The tiles that show round a side-view floor, behind the HUD. */
#define SIDE_MARGIN 1
/* From the side, the camera slides after a teleport that is no longer than this. */
#define LONGEST_SLIDE 6

static CaveArea
find_open_area (const CaveWorld *world)
{
  const CaveRetiling *retiling = &world->retiling;
  CaveArea open =
    cave_grid_open_area (retiling->base != NULL ? retiling->base : world->floor->tiles);

  for (int i = 0; i < retiling->coats.count; i++)
    {
      const CaveObject *object = retiling->coats.at[i]->object;
      CaveArea area = cave_floor_area_of (world->floor, object);

      if (object->type == CAVE_OBJECT_PATCH && object->tile != CAVE_TILE_WALL &&
          !cave_area_is_empty (area))
        open = cave_area_union (open, area);
    }

  return open;
}

CaveCameraDirector
cave_camera_director_new (const CaveWorld *world, const CavePlayer *player)
{
  return (CaveCameraDirector){ world, player, find_open_area (world),
                               .side_camera = cave_side_camera_new (&player->body) };
}

void
cave_camera_director_jump (CaveCameraDirector *self, double distance)
{
  self->jumped_at = self->world->tick;
  if (distance > LONGEST_SLIDE || self->cuts)
    self->side_camera = cave_side_camera_new (&self->player->body);
}

void
cave_camera_director_advance (CaveCameraDirector *self, double seconds)
{
  self->ease_left = MAX (self->ease_left - seconds, 0);
  self->unfollowed += seconds;
}

/* The world takes a tick to notice where a teleport has put them. */
static const CaveZone *
find_player_zone (const CaveCameraDirector *self)
{
  const CaveZone *here =
    cave_world_zone_at (self->world, cave_cell_at (self->player->body.position));

  return self->jumped_at > 0 && here != NULL ? here : cave_player_zone (self->world, self->player);
}

static const CaveZone *
choose_zone (const CaveCameraDirector *self)
{
  const CaveZone *zone =
    cave_floor_is_side_on (self->world->floor) ? NULL : find_player_zone (self);
  gboolean is_doorway = zone != NULL && zone->room == NULL &&
                        MAX (zone->area.width, zone->area.height) <= LONGEST_DOORWAY;

  return is_doorway && self->zone != NULL && self->jumped_at == 0 ? self->zone : zone;
}

static void
follow (CaveCameraDirector *self, CaveCamera *picture, CaveVec position, double scale)
{
  cave_side_camera_advance (&self->side_camera, self->world, self->player, position,
                            self->unfollowed);
  picture->tile = cave_camera_side_tile (picture, self->world->floor->gravity, scale);
  cave_camera_look_within (picture, self->side_camera.focus,
                           cave_grid_area (self->world->floor->tiles), SIDE_MARGIN);
}

static void
choose_zooms (CaveCameraDirector *self, const CaveCamera *picture, double scale)
{
  CaveArea rooms[CAVE_MOST_ZONES];
  int count = 0;

  for (int i = 0; i < self->world->zones.count; i++)
    if (self->world->zones.at[i].room != NULL)
      rooms[count++] = cave_area_overlap (self->world->zones.at[i].area, self->open_area);

  self->zooms = cave_camera_choose_zooms (picture, rooms, count, scale);
}

/* It eases, since ground can open all at once. */
static CaveVec
lean_from (CaveCameraDirector *self, const CaveCamera *picture, CaveVec centre, gboolean eases)
{
  CaveVec wanted = cave_camera_lean (picture, self->world, centre);
  CaveVec step =
    cave_vec_scale (cave_vec_sub (wanted, self->lean), 1 - exp (-LEAN_RATE * self->unfollowed));

  if (eases)
    self->lean = cave_vec_add (self->lean, cave_vec_limit (step, FASTEST_LEAN * self->unfollowed));
  else
    self->lean = wanted;

  return cave_vec_add (centre, self->lean);
}

/* The first framing gives the size of tile, which the lean needs. */
static void
frame_cavern (CaveCameraDirector *self, CaveCamera *picture, CaveArea area, CaveVec position,
              double scale, gboolean eases)
{
  cave_camera_frame_play (picture, area, position, scale);
  cave_camera_frame_play (picture, area, lean_from (self, picture, position, eases), scale);
}

void
cave_camera_director_aim (CaveCameraDirector *self, CaveCamera picture, CaveVec position,
                          double scale)
{
  const CaveZone *zone = choose_zone (self);
  gboolean is_steady = picture.width == self->target.width && picture.height == self->target.height;
  gboolean is_settled = is_steady && zone == self->zone && self->jumped_at == 0;
  CaveVec centre;
  double left;

  picture.tile = is_steady ? self->target.tile : 0;
  if (!is_steady)
    choose_zooms (self, &picture, scale);

  if (cave_floor_is_side_on (self->world->floor))
    follow (self, &picture, position, scale);
  else if (zone == NULL)
    frame_cavern (self, &picture, self->open_area, position, scale, is_settled);
  else if (zone->room != NULL)
    cave_camera_frame_room (&picture, cave_area_overlap (zone->area, self->open_area), position,
                            &self->zooms);
  else if (MIN (zone->area.width, zone->area.height) >= NARROWEST_CAVERN)
    frame_cavern (self, &picture, zone->area, position, scale, is_settled);
  else
    {
      cave_camera_frame_passage (&picture, zone->area, position, &self->zooms);
      cave_camera_look_at (&picture,
                           lean_from (self, &picture, cave_camera_centre (&picture), is_settled));
    }

  centre = cave_camera_centre (&picture);

  if (!is_steady || self->cuts || self->jumped_at > 0)
    self->ease_left = 0;
  else if (zone != self->zone)
    {
      self->lag =
        (CaveFraming){ cave_vec_sub (self->shown.centre, centre), self->shown.tile - picture.tile };
      self->ease_left = EASE_TIME;
    }

  left = self->ease_left / EASE_TIME;
  left = left * left * (3 - 2 * left);
  self->jumped_at = self->world->tick == self->jumped_at ? self->jumped_at : 0;
  self->unfollowed = 0;
  self->zone = zone;
  self->target = picture;
  self->shown = (CaveFraming){ cave_vec_add (centre, cave_vec_scale (self->lag.centre, left)),
                               picture.tile + self->lag.tile * left };
}
