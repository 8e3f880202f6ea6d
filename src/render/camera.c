#include "render/camera.h"

/* In logical pixels. */
#define SMALLEST_READABLE_TILE 30
#define SMALLEST_FOLLOWED_TILE 38

#define ROWS_WHEN_FOLLOWING 17
#define FEWEST_ROWS 12

/* Rock round the cave, which is also where the HUD stands. */
#define FITTED_MARGIN 1.4
#define FOLLOWED_MARGIN 3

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

CaveArea
cave_camera_visible (const CaveCamera *self, int margin)
{
  CaveCell first = cave_cell_at (cave_camera_to_floor (self, cave_vec (0, 0)));
  CaveCell last =
    cave_cell_at (cave_camera_to_floor (self, cave_vec (self->width - 1, self->height - 1)));

  return cave_area_grown (
    (CaveArea){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 }, margin);
}
