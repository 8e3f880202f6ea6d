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
  if (self->frames_pair && distance <= LONGEST_SLIDE)
    return;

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

/* The share of the lag that is left. */
static double
measure_ease (const CaveCameraDirector *self)
{
  double left = self->ease_left / EASE_TIME;

  return left * left * (3 - 2 * left);
}

static void
note_aim (CaveCameraDirector *self, CaveCamera picture, const CaveZone *zone, gboolean frames_pair)
{
  self->jumped_at = self->world->tick == self->jumped_at ? self->jumped_at : 0;
  self->unfollowed = 0;
  self->zone = zone;
  self->target = picture;
  self->frames_pair = frames_pair;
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

  picture.tile = is_steady && !self->frames_pair ? self->target.tile : 0;
  if (self->frames_pair)
    self->side_camera = cave_side_camera_new (&self->player->body);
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
  else if (zone != self->zone || self->frames_pair)
    {
      self->lag =
        (CaveFraming){ cave_vec_sub (self->shown.centre, centre), self->shown.tile - picture.tile };
      self->ease_left = EASE_TIME;
    }

  left = measure_ease (self);
  note_aim (self, picture, zone, FALSE);
  self->shown = (CaveFraming){ cave_vec_add (centre, cave_vec_scale (self->lag.centre, left)),
                               picture.tile + self->lag.tile * left };
}

/* The size that one player would usually have. */
static int
find_closest_tile (CaveCameraDirector *self, CaveCamera picture, double scale)
{
  choose_zooms (self, &picture, scale);
  if (cave_floor_is_side_on (self->world->floor))
    return MAX (cave_camera_side_tile (&picture, self->world->floor->gravity, scale), 1);

  if (self->world->floor->rooms->len > 0)
    return MAX (self->zooms.tiles[1], 1);

  cave_camera_frame_play (&picture, self->open_area, cave_vec (0, 0), scale);
  return MAX (picture.tile, 1);
}

/* Empty unless both are in one room, seen from above. */
static CaveArea
find_shared_room (const CaveCameraDirector *self)
{
  const CaveWorld *world = self->world;
  const CaveZone *zone = cave_player_zone (world, &world->players.at[0]);

  if (cave_floor_is_side_on (world->floor) || zone == NULL || zone->room == NULL ||
      zone != cave_player_zone (world, &world->players.at[1]))
    return (CaveArea){ 0 };

  return cave_area_overlap (zone->area, self->open_area);
}

void
cave_camera_director_aim_at_pair (CaveCameraDirector *self, CaveCamera picture,
                                  const CavePairView *view, double scale)
{
  const CaveWorld *world = self->world;
  gboolean is_steady = picture.width == self->target.width && picture.height == self->target.height;
  double seconds = is_steady && self->jumped_at == 0 ? self->unfollowed : INFINITY;
  CaveArea room = find_shared_room (self);
  CaveArea whole =
    cave_floor_is_side_on (world->floor) ? cave_grid_area (world->floor->tiles) : self->open_area;
  /* In pixels, from the middle of the clear to that of the picture. */
  CaveVec offset = cave_vec_sub (cave_vec (picture.width / 2.0, picture.height / 2.0),
                                 cave_area_centre (view->clear));

  if (is_steady && !self->frames_pair)
    {
      CaveVec focus = cave_vec_along (self->shown.centre, offset, -1 / self->shown.tile);

      self->pair = (CavePairCamera){ .focus = focus, .guide = focus };
    }

  cave_pair_camera_choose_sizes (&self->pair, world, view->clear,
                                 is_steady && self->frames_pair
                                   ? self->pair.tiles[0]
                                   : find_closest_tile (self, picture, scale));
  picture.tile = cave_pair_camera_zoom (&self->pair, world, view, room, seconds);

  if (isinf (seconds) || self->cuts)
    self->ease_left = 0;
  else if (picture.tile != self->target.tile)
    {
      self->lag = (CaveFraming){ .tile = self->shown.tile - picture.tile };
      self->ease_left = EASE_TIME;
    }

  self->shown.tile = picture.tile + self->lag.tile * measure_ease (self);
  cave_pair_camera_move (&self->pair, world, view, cave_area_is_empty (room) ? whole : room,
                         self->shown.tile, seconds);
  self->shown.centre = cave_vec_along (self->pair.focus, offset, 1 / self->shown.tile);
  cave_camera_look_at (&picture, self->shown.centre);
  note_aim (self, picture, NULL, TRUE);
}
