#include "render/terrain/backdrop.h"

/* The layers are slow to rasterise, so their size goes in steps, and follows the picture's height
 * rather than the editor's zoom. */
#define TILE_STEP 16
#define ROWS 15
#define USUAL_TILE 48

static const struct
{
  const char *name;
  double speed;
} layers[CAVE_BACKDROP_LAYERS] = { { "far", 0.25 }, { "near", 0.5 } };

void
cave_backdrop_clear (CaveBackdrop *self)
{
  for (int i = 0; i < CAVE_BACKDROP_LAYERS; i++)
    g_clear_pointer (&self->layers[i], cave_raster_job_abandon);
}

static int
first_start (int origin, double speed, int side)
{
  return cave_nearest_pixel (origin * speed) % side - side;
}

static void
draw_layer (CaveSheet *sheet, CaveImage strip, const CaveCamera *camera, double speed,
            gboolean is_opaque)
{
  int side;
  CaveImage layer = cave_image_of (cave_sheet_get (sheet, &side));

  for (int y = first_start (camera->origin.y, speed, side); y < camera->height; y += side)
    for (int x = first_start (camera->origin.x, speed, side); x < camera->width; x += side)
      if (is_opaque)
        cave_blit_opaque (strip, layer, cave_cell (x, y));
      else
        cave_blit (strip, layer, cave_cell (x, y), 1);
}

static void
fit (CaveBackdrop *self, const CaveThemeArt *theme, const CaveCamera *camera)
{
  int wanted = MIN (camera->height / ROWS, MAX (camera->tile, USUAL_TILE));
  int tile = MAX ((wanted + TILE_STEP / 2) / TILE_STEP, 1) * TILE_STEP;

  if (tile == self->tile && theme->base == self->base &&
      cave_skin_equal (theme->ground, self->skin))
    return;

  cave_backdrop_clear (self);
  *self = (CaveBackdrop){ theme->base, theme->ground, tile };

  for (int i = 0; i < CAVE_BACKDROP_LAYERS; i++)
    self->layers[i] =
      cave_sheet_new (theme->folder, layers[i].name, self->skin, tile, CAVE_ALL_FRAMES);
}

gboolean
cave_backdrop_await (CaveBackdrop *self, CaveRasterQueue *queue, const CaveThemeArt *theme,
                     const CaveCamera *camera, gint64 deadline)
{
  gboolean is_ready = TRUE;

  fit (self, theme, camera);
  for (int i = 0; i < CAVE_BACKDROP_LAYERS; i++)
    is_ready &= cave_raster_queue_await (queue, self->layers[i], deadline);

  return is_ready;
}

void
cave_backdrop_draw (CaveBackdrop *self, CaveImage strip, const CaveThemeArt *theme,
                    const CaveCamera *camera, gboolean has_depth)
{
  fit (self, theme, camera);

  for (int i = 0; i < CAVE_BACKDROP_LAYERS; i++)
    draw_layer (self->layers[i], strip, camera, has_depth ? layers[i].speed : 1, i == 0);
}
