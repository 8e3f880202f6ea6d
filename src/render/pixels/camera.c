#include "render/pixels/camera.h"

/* In logical pixels. */
#define SMALLEST_READABLE_TILE 30
#define SMALLEST_FOLLOWED_TILE 38

#define ROWS_WHEN_FOLLOWING 17
#define FEWEST_ROWS 12
#define ROWS_FROM_THE_SIDE 15.0
#define WIDEST_SIDE_ZOOM 0.66
#define FEWEST_COLUMNS_FROM_THE_SIDE 21.0

/* Rock round the cave, which is also where the HUD stands. */
#define FITTED_MARGIN 1.4
#define FOLLOWED_MARGIN 3
#define LONG_ROOM 2.1 /* Times as long as it is broad. */

static const double rows_among_rooms[CAVE_ROOM_ZOOMS] = { 13, 16, 19 };

int
cave_camera_fitting_tile (const CaveCamera *self, CaveArea area, double margin)
{
  double across = self->width / (area.width + 2 * margin);
  double down = self->height / (area.height + 2 * margin);

  return MAX ((int) MIN (across, down), 1);
}

void
cave_camera_look_at (CaveCamera *self, CaveVec point)
{
  self->origin = cave_cell (self->width / 2 - cave_nearest_pixel (point.x * self->tile),
                            self->height / 2 - cave_nearest_pixel (point.y * self->tile));
}

static double
keep_within (double wanted, double middle, double length, double shown)
{
  double leeway = MAX (length - shown, 0) / 2;

  return CLAMP (wanted, middle - leeway, middle + leeway);
}

void
cave_camera_look_within (CaveCamera *self, CaveVec point, CaveArea area, double margin)
{
  CaveVec middle = cave_area_centre (area);

  point.x =
    keep_within (point.x, middle.x, area.width + 2 * margin, (double) self->width / self->tile);
  point.y =
    keep_within (point.y, middle.y, area.height + 2 * margin, (double) self->height / self->tile);
  cave_camera_look_at (self, point);
}

void
cave_camera_frame_play (CaveCamera *self, CaveArea area, CaveVec player, double scale)
{
  int fitting = cave_camera_fitting_tile (self, area, FITTED_MARGIN);
  int followed = MAX (self->height / ROWS_WHEN_FOLLOWING, (int) (SMALLEST_FOLLOWED_TILE * scale));
  int largest = MAX (self->height / FEWEST_ROWS, followed);

  if (fitting >= SMALLEST_READABLE_TILE * scale)
    {
      self->tile = MIN (fitting, largest);
      cave_camera_look_at (self, cave_area_centre (area));
    }
  else
    {
      self->tile = followed;
      cave_camera_look_within (self, player, area, FOLLOWED_MARGIN);
    }
}

int
cave_camera_side_tile (const CaveCamera *self, double gravity, double scale)
{
  double zoom = CLAMP (sqrt (gravity / CAVE_DEFAULT_GRAVITY), WIDEST_SIDE_ZOOM, 1);

  return (int) (zoom * MAX (MIN (self->height / ROWS_FROM_THE_SIDE,
                                 self->width / FEWEST_COLUMNS_FROM_THE_SIDE),
                            SMALLEST_FOLLOWED_TILE * scale));
}

int
cave_camera_room_tile (const CaveCamera *self, int zoom, double scale)
{
  return (int) MAX (self->height / rows_among_rooms[zoom], SMALLEST_READABLE_TILE * scale);
}

void
cave_camera_frame_room (CaveCamera *self, CaveArea room, CaveVec player, double scale)
{
  CaveArea fitted = room;

  if (room.width >= LONG_ROOM * room.height)
    fitted.width = 1;
  else if (room.height >= LONG_ROOM * room.width)
    fitted.height = (int) rows_among_rooms[0];

  for (int zoom = 0; zoom < CAVE_ROOM_ZOOMS; zoom++)
    {
      self->tile = cave_camera_room_tile (self, zoom, scale);

      if (self->tile <= cave_camera_fitting_tile (self, fitted, FITTED_MARGIN))
        break;
    }

  cave_camera_look_within (self, player, room, FITTED_MARGIN);
}

void
cave_camera_frame_passage (CaveCamera *self, CaveArea passage, CaveVec player, double scale)
{
  if (self->tile == 0)
    self->tile = cave_camera_room_tile (self, 1, scale);

  /* Stretched, so that the camera follows however short the passage is. */
  if (passage.width > passage.height)
    passage = (CaveArea){ passage.x - CAVE_LONGEST_SIDE, passage.y,
                          passage.width + 2 * CAVE_LONGEST_SIDE, passage.height };
  else
    passage = (CaveArea){ passage.x, passage.y - CAVE_LONGEST_SIDE, passage.width,
                          passage.height + 2 * CAVE_LONGEST_SIDE };

  cave_camera_look_within (self, player, passage, FOLLOWED_MARGIN);
}

CaveArea
cave_camera_visible (const CaveCamera *self, int margin)
{
  CaveCell first = cave_cell_at (cave_camera_to_floor (self, cave_vec (0, 0)));
  CaveCell last =
    cave_cell_at (cave_camera_to_floor (self, cave_vec (self->width - 1, self->height - 1)));

  return cave_area_grown (
    (CaveArea){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 }, margin);
}
