#include "render/pixels/camera.h"

/* In logical pixels. */
#define SMALLEST_READABLE_TILE 30
#define SMALLEST_FOLLOWED_TILE 38

#define ROWS_WHEN_FOLLOWING 17
#define MOST_ROWS 23.0
#define FEWEST_ROWS 12
#define ROWS_FROM_THE_SIDE 15.0
#define WIDEST_SIDE_ZOOM 0.66
#define FEWEST_COLUMNS_FROM_THE_SIDE 21.0

/* Rock round the cave, which is also where the HUD stands. */
#define FITTED_MARGIN 1.4
#define ROOM_MARGIN 1
#define FOLLOWED_MARGIN 2
#define LONG_ROOM 2.1 /* Times as long as it is broad. */
#define ROWS_OF_A_LONG_ROOM 13
#define FEWEST_ROWS_IN_A_ROOM 11
#define MOST_ROWS_IN_A_ROOM 19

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

  if (fitting >= MAX (SMALLEST_READABLE_TILE * scale, self->height / MOST_ROWS))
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

static int
fit_room (const CaveCamera *self, CaveArea room)
{
  if (room.width >= LONG_ROOM * room.height)
    room.width = 1;
  else if (room.height >= LONG_ROOM * room.width)
    room.height = ROWS_OF_A_LONG_ROOM;

  return cave_camera_fitting_tile (self, room, ROOM_MARGIN);
}

static int
pick_zoom (const CaveRoomZooms *zooms, int fitting)
{
  int zoom = 0;

  while (zoom + 1 < CAVE_ROOM_ZOOMS && zooms->tiles[zoom] > fitting)
    zoom++;

  return zooms->tiles[zoom];
}

/* `rooms_at` says how many rooms would like each size, from the smallest of the zooms. */
static double
measure_filling (const CaveRoomZooms *zooms, const int *rooms_at, int sizes)
{
  int smallest = zooms->tiles[CAVE_ROOM_ZOOMS - 1];
  double filling = 0;

  for (int i = 0; i < sizes; i++)
    filling += rooms_at[i] * (double) pick_zoom (zooms, smallest + i) / (smallest + i);

  return filling;
}

CaveRoomZooms
cave_camera_choose_zooms (const CaveCamera *self, const CaveArea *rooms, int count, double scale)
{
  int least = MAX (self->height / MOST_ROWS_IN_A_ROOM, (int) (SMALLEST_READABLE_TILE * scale));
  int most = MAX (self->height / FEWEST_ROWS_IN_A_ROOM, least);
  int smallest = count > 0 ? most : (least + most) / 2, sizes;
  g_autofree int *rooms_at = NULL;
  CaveRoomZooms best;
  double best_filling = 0;

  for (int i = 0; i < count; i++)
    smallest = CLAMP (fit_room (self, rooms[i]), least, smallest);

  sizes = most - smallest + 1;
  rooms_at = g_new0 (int, (gsize) sizes);
  for (int i = 0; i < count; i++)
    rooms_at[CLAMP (fit_room (self, rooms[i]), smallest, most) - smallest]++;

  best = (CaveRoomZooms){ { smallest, smallest, smallest } };
  for (int close = 0; close < sizes; close++)
    for (int middle = 0; middle <= close && rooms_at[close] > 0; middle++)
      {
        CaveRoomZooms zooms = { { smallest + close, smallest + middle, smallest } };
        double filling = rooms_at[middle] > 0 ? measure_filling (&zooms, rooms_at, sizes) : 0;

        if (filling > best_filling)
          {
            best = zooms;
            best_filling = filling;
          }
      }

  return best;
}

void
cave_camera_frame_room (CaveCamera *self, CaveArea room, CaveVec player, const CaveRoomZooms *zooms)
{
  self->tile = pick_zoom (zooms, fit_room (self, room));
  cave_camera_look_within (self, player, room, ROOM_MARGIN);
}

void
cave_camera_frame_passage (CaveCamera *self, CaveArea passage, CaveVec player,
                           const CaveRoomZooms *zooms)
{
  if (self->tile == 0)
    self->tile = zooms->tiles[1];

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
