/* Which part of a floor the picture shows. A tile is a whole number of device pixels and starts on
 * one, so that cached terrain is copied without filtering or seams. */
#pragma once

#include "dungeon/floor.h"

typedef struct
{
  int width, height; /* Of the picture, in device pixels. */
  int tile;
  CaveCell origin; /* The pixel at which tile 0, 0 starts. */
} CaveCamera;

/* The largest tile at which the area fits the picture, less a margin in tiles; at least 1. */
int cave_camera_fitting_tile (const CaveCamera *self, CaveArea area, double margin);

void cave_camera_look_at (CaveCamera *self, CaveVec point);

/* Looks at `point`, or as near as it can without showing more than a margin past the area. */
void cave_camera_look_within (CaveCamera *self, CaveVec point, CaveArea area, double margin);

/* Shows the whole area if it fits at a readable size, and otherwise follows the player.
 * `scale` is the device pixels in a logical one. */
void cave_camera_frame_play (CaveCamera *self, CaveArea area, CaveVec player, double scale);

/* The size of tile in the side view. With less gravity it is smaller, so that a jump fits. */
int cave_camera_side_tile (const CaveCamera *self, double gravity, double scale);

/* The sizes of tile among a floor's rooms, the largest first. They are few, since the art is made
 * for each. */
#define CAVE_ROOM_ZOOMS 3
typedef struct
{
  int tiles[CAVE_ROOM_ZOOMS];
} CaveRoomZooms;

/* Those at which the rooms, taken together, fill the picture best. */
CaveRoomZooms cave_camera_choose_zooms (const CaveCamera *self, const CaveArea *rooms, int count,
                                        double scale);
/* Holds still on a room at the closest of those sizes at which it fits. A long room is fitted
 * across, and followed along, as is any room that fits at none. */
void cave_camera_frame_room (CaveCamera *self, CaveArea room, CaveVec player,
                             const CaveRoomZooms *zooms);
/* Keeps the size of tile, if it has one, and follows the player along the passage. */
void cave_camera_frame_passage (CaveCamera *self, CaveArea passage, CaveVec player,
                                const CaveRoomZooms *zooms);

/* The tiles that the picture shows, and `margin` more all round. */
CaveArea cave_camera_visible (const CaveCamera *self, int margin);

static inline CaveVec
cave_camera_to_pixel (const CaveCamera *self, CaveVec point)
{
  return cave_vec (point.x * self->tile + self->origin.x, point.y * self->tile + self->origin.y);
}

static inline CaveVec
cave_camera_to_floor (const CaveCamera *self, CaveVec pixel)
{
  return cave_vec ((pixel.x - self->origin.x) / self->tile,
                   (pixel.y - self->origin.y) / self->tile);
}

/* The pixels of an area. */
static inline CaveArea
cave_camera_box (const CaveCamera *self, CaveArea area)
{
  return (CaveArea){ self->origin.x + area.x * self->tile, self->origin.y + area.y * self->tile,
                     area.width * self->tile, area.height * self->tile };
}

/* Whether anything within `radius` tiles of the point is in the picture. */
static inline gboolean
cave_camera_sees (const CaveCamera *self, CaveVec point, double radius)
{
  CaveVec pixel = cave_camera_to_pixel (self, point);
  double margin = radius * self->tile;

  return pixel.x > -margin && pixel.y > -margin && pixel.x < self->width + margin &&
         pixel.y < self->height + margin;
}

/* The point of the floor in the middle of the picture. */
static inline CaveVec
cave_camera_centre (const CaveCamera *self)
{
  return cave_camera_to_floor (self,
                               cave_vec (floor (self->width / 2.0), floor (self->height / 2.0)));
}
