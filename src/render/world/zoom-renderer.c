#include "render/world/zoom-renderer.h"

#include "render/world/enemy-renderer.h"
#include "render/world/world-renderer.h"

/* A zoom's draft is a multiple of this many pixels each way. */
#define DRAFT_STEP 128
#define TILES_AHEAD 2

void
cave_zoom_renderer_expect_sizes (CaveZoomRenderer *self)
{
  const CaveCameraDirector *director = self->director;
  const int *sizes = director->frames_pair ? director->pair.tiles : director->zooms.tiles;
  gboolean zooms = director->frames_pair || director->zone != NULL;
  int tiles[CAVE_ROOM_ZOOMS] = { director->target.tile }, count = 0;

  G_STATIC_ASSERT (CAVE_ROOM_ZOOMS <= CAVE_SIZES_KEPT && CAVE_PAIR_ZOOMS == CAVE_ROOM_ZOOMS);

  /* Rooms that are all alike have fewer. */
  for (int zoom = 0; zoom < CAVE_ROOM_ZOOMS && zooms; zoom++)
    if (count == 0 || sizes[zoom] != tiles[count - 1])
      tiles[count++] = sizes[zoom];

  cave_painter_expect (self->painter, tiles, MAX (count, 1));
  cave_order_creatures (self->painter, self->director->world);
}

void
cave_zoom_renderer_get_ready (CaveZoomRenderer *self)
{
  self->drawn_tile = self->director->target.tile;
  cave_zoom_renderer_expect_sizes (self);
}

static int
pad (int side)
{
  return (side + DRAFT_STEP + 2) / DRAFT_STEP * DRAFT_STEP;
}

/* A camera with that size of tile that sees all that the framing does. */
static CaveCamera
cover (const CaveZoomRenderer *self, CaveFraming framing, int tile)
{
  CaveCamera camera = { self->director->target.width, self->director->target.height, tile };
  double zoom = framing.tile / tile;
  /* A backdrop would jump each time that the draft shrank. */
  double shrink = cave_floor_is_side_on (self->director->world->floor) ? MIN (zoom, 1) : zoom;

  if (zoom != 1)
    {
      camera.width = pad ((int) (camera.width / shrink));
      camera.height = pad ((int) (camera.height / shrink));
    }

  cave_camera_look_at (&camera, framing.centre);
  return camera;
}

static gboolean
order_terrain (const CaveZoomRenderer *self, CaveFraming framing, int tile, int margin)
{
  CaveCamera camera = cover (self, framing, tile);

  return cave_terrain_order (self->painter->terrain, &camera, margin);
}

/* During a zoom it draws at the smaller size, so that the draft need not grow. */
static void
look_ahead (CaveZoomRenderer *self, CaveFraming shown)
{
  const CaveCameraDirector *director = self->director;
  CaveFraming target = { cave_camera_centre (&director->target), director->target.tile };
  int next =
    director->ease_left > 0 ? MIN (self->drawn_tile, director->target.tile) : director->target.tile;

  order_terrain (self, shown, self->drawn_tile, TILES_AHEAD);

  if (next != self->drawn_tile && order_terrain (self, shown, next, 1))
    self->drawn_tile = next;

  if (director->ease_left > 0)
    {
      order_terrain (self, target, next, 0);
      order_terrain (self, target, director->target.tile, 0);
    }
}

/* A door shows a whole room at once, and the camera may zoom as it does. */
static void
prepare_for_rooms (const CaveZoomRenderer *self)
{
  const CaveCameraDirector *director = self->director;

  cave_order_objects (self->painter, director->world);
  if (director->zooms.tiles[0] != director->zooms.tiles[CAVE_ROOM_ZOOMS - 1])
    cave_painter_reserve_draft (self->painter, pad (director->target.width),
                                pad (director->target.height));
}

void
cave_zoom_renderer_draw (CaveZoomRenderer *self, const CaveInterpolatedWorld *now,
                         CaveCamera picture, int enlargement)
{
  CavePainter *painter = self->painter;
  CaveFraming shown = self->director->shown;
  double zoom = enlargement * shown.tile / self->drawn_tile;
  gboolean is_stretched = zoom != 1 || enlargement > 1;
  CaveCamera draft;

  shown.centre = cave_vec_along (shown.centre, cave_effects_shake (now->effects),
                                 painter->comfort.reduced_motion ? 0 : -painter->comfort.shake);
  draft = cover (self, shown, self->drawn_tile);

  if (is_stretched)
    cave_painter_begin_draft (painter);

  cave_draw_world (painter, &draft, now);
  if (painter->is_dry_run && self->director->zone != NULL)
    prepare_for_rooms (self);

  if (is_stretched)
    {
      picture.tile = cave_nearest_pixel (enlargement * shown.tile);
      cave_camera_look_at (&picture, shown.centre);
      cave_painter_stretch_draft (painter, &picture, zoom);
    }

  look_ahead (self, shown);
}
