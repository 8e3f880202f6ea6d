#include "render/world/zoom-renderer.h"

#include "render/world/enemy-renderer.h"
#include "render/world/world-renderer.h"

/* A draft is a multiple of this many pixels each way, and no smaller than the picture, so that one
 * size nearly always does: a new one costs several milliseconds. */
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

/* A camera with that size of tile that sees all that the framing does. */
static CaveCamera
cover (const CaveZoomRenderer *self, CaveFraming framing, int tile)
{
  CaveCamera camera = { self->director->target.width, self->director->target.height, tile };
  double zoom = framing.tile / tile;

  if (zoom != 1)
    {
      camera.width =
        ((int) (camera.width / MIN (zoom, 1)) + DRAFT_STEP + 2) / DRAFT_STEP * DRAFT_STEP;
      camera.height =
        ((int) (camera.height / MIN (zoom, 1)) + DRAFT_STEP + 2) / DRAFT_STEP * DRAFT_STEP;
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

void
cave_zoom_renderer_draw (CaveZoomRenderer *self, const CaveInterpolatedWorld *now)
{
  CavePainter *painter = self->painter;
  CaveFraming shown = self->director->shown;
  double zoom = shown.tile / self->drawn_tile;
  CaveCamera camera = self->director->target, draft;

  shown.centre = cave_vec_along (shown.centre, cave_effects_shake (now->effects),
                                 painter->comfort.reduced_motion ? 0 : -painter->comfort.shake);
  draft = cover (self, shown, self->drawn_tile);

  if (zoom != 1)
    cave_painter_begin_draft (painter);

  cave_draw_world (painter, &draft, now);

  if (zoom != 1)
    {
      camera.tile = cave_nearest_pixel (shown.tile);
      cave_camera_look_at (&camera, shown.centre);
      cave_painter_stretch_draft (painter, &camera, zoom);
    }

  look_ahead (self, shown);
}
