#include "render/painter/painter.h"

#include "render/pixels/strips.h"
#include "render/terrain/terrain-top.h"

#define FEW_THINGS 16

CavePainter *
cave_painter_new (void)
{
  CavePainter *self = g_new0 (CavePainter, 1);

  self->comfort = CAVE_USUAL_COMFORT;
  self->density = 1;
  self->patience = CAVE_NO_DEADLINE;
  self->sprites = cave_sprites_new ();
  self->terrain = cave_terrain_new ();
  self->light = cave_light_new ();
  self->batch = cave_batch_new ();
  self->labels = cave_labels_new ();
  return self;
}

static cairo_surface_t *
new_draft (CavePainter *self, int width, int height)
{
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_RGB24, width);
  gsize bytes = (gsize) stride * (gsize) height;

  if (bytes > self->draft_bytes)
    {
      self->draft_pixels = g_realloc (self->draft_pixels, bytes);
      self->draft_bytes = bytes;
    }

  return cairo_image_surface_create_for_data ((guchar *) self->draft_pixels, CAIRO_FORMAT_RGB24,
                                              width, height, stride);
}

/* The context owns the picture. */
static void
fit_picture (CavePainter *self, const CaveCamera *camera)
{
  self->camera = *camera;

  if (self->is_dry_run ||
      (self->picture != NULL && cairo_image_surface_get_width (self->picture) == camera->width &&
       cairo_image_surface_get_height (self->picture) == camera->height))
    return;

  cairo_destroy (self->cr);
  self->picture =
    self->is_draft ? new_draft (self, camera->width, camera->height)
                   : cairo_image_surface_create (CAIRO_FORMAT_RGB24, camera->width, camera->height);
  self->cr = cairo_create (self->picture);
  cairo_surface_destroy (self->picture);
}

void
cave_painter_free (CavePainter *self)
{
  cairo_destroy (self->cr);
  cairo_destroy (self->other_cr);
  g_free (self->draft_pixels);
  g_clear_pointer (&self->queue, cave_raster_queue_free);
  cave_sprites_free (self->sprites);
  cave_terrain_free (self->terrain);
  cave_backdrop_clear (&self->backdrop);
  cave_light_free (self->light);
  g_array_unref (self->batch);
  cave_labels_free (self->labels);
  g_free (self);
}

void
cave_painter_expect (CavePainter *self, const int *tiles, int count)
{
  if (self->queue == NULL)
    self->queue = cave_raster_queue_new ();

  cave_sprites_expect (self->sprites, self->queue, tiles, count);
}

void
cave_painter_set_patience (CavePainter *self, gint64 patience)
{
  self->patience = patience;
  if (self->queue == NULL)
    cave_painter_expect (self, NULL, 0);
}

static void
begin (CavePainter *self, const CaveCamera *camera, const CaveFloor *floor,
       const CaveCatalogue *catalogue, const CaveWorld *world)
{
  fit_picture (self, camera);
  self->floor = floor;
  self->theme = cave_floor_theme_art (floor, catalogue);
  self->is_ready = TRUE;
  self->pixels_put = 0;
  self->deadline = self->patience == CAVE_NO_DEADLINE ? CAVE_NO_DEADLINE
                                                      : g_get_monotonic_time () + self->patience;
  cave_sprites_set_tile (self->sprites, camera->tile);
  cave_sprites_begin (self->sprites, self->deadline);
  cave_terrain_begin (self->terrain, floor, catalogue, &self->theme, world, camera);
  self->ground = cave_terrain_get_tiles (self->terrain);
}

void
cave_painter_begin (CavePainter *self, const CaveCamera *camera, const CaveFloor *floor,
                    const CaveCatalogue *catalogue, CaveColour ambient)
{
  begin (self, camera, floor, catalogue, NULL);
  cave_light_reset (self->light, camera->width, camera->height, ambient);
}

void
cave_painter_begin_world (CavePainter *self, const CaveCamera *camera, const CaveWorld *world)
{
  begin (self, camera, world->floor, world->catalogue, world);
  cave_light_reset (self->light, camera->width, camera->height,
                    cave_darken (cave_theme_dark (&self->theme, world->floor), world->floor));
}

static void
swap_with_draft (CavePainter *self)
{
  cairo_t *cr = self->other_cr;

  self->other_cr = self->cr;
  self->cr = cr;
  self->picture = cr != NULL ? cairo_get_target (cr) : NULL;
  self->is_draft = !self->is_draft;
}

void
cave_painter_begin_draft (CavePainter *self)
{
  if (!self->is_dry_run)
    swap_with_draft (self);
}

typedef struct
{
  CaveImage draft;
  int height;
  double zoom;
} Stretch;

static void
stretch_strip (CaveImage strip, gconstpointer data)
{
  const Stretch *stretch = data;
  CaveArea draft = stretch->draft.area;

  if (stretch->zoom == 2 && draft.width == (strip.area.width + 1) / 2 &&
      draft.height == (stretch->height + 1) / 2)
    cave_blit_doubled (strip, stretch->draft);
  else
    cave_blit_stretched (strip, stretch->height, stretch->draft, stretch->zoom);
}

void
cave_painter_stretch_draft (CavePainter *self, const CaveCamera *camera, double zoom)
{
  Stretch stretch = { cave_image_of (self->picture), camera->height, zoom };

  self->camera = *camera;
  if (self->is_dry_run)
    return;

  swap_with_draft (self);
  fit_picture (self, camera);
  cave_draw_in_strips (self->picture, stretch_strip, &stretch);
}

static void
dim_strip (CaveImage strip, gconstpointer kept)
{
  cave_blit_dim (strip, *(const double *) kept);
}

void
cave_painter_dim (CavePainter *self, double kept)
{
  if (!self->is_dry_run)
    cave_draw_in_strips (self->picture, dim_strip, &kept);
}

void
cave_painter_blacken (CavePainter *self, int width, int height)
{
  fit_picture (self, &(CaveCamera){ width, height });
  cave_painter_dim (self, 0);
}

/* It is drawn on a draft of one pixel. */
void
cave_painter_begin_dry_run (CavePainter *self)
{
  swap_with_draft (self);
  fit_picture (self, &(CaveCamera){ 1, 1 });
  self->is_dry_run = TRUE;
}

gboolean
cave_painter_end_dry_run (CavePainter *self)
{
  self->is_dry_run = FALSE;
  swap_with_draft (self);
  return self->is_ready;
}

void
cave_painter_reserve_draft (CavePainter *self, int width, int height)
{
  CaveCamera camera = self->camera;

  if (sizeof (guint32) * (gsize) width * (gsize) height <= self->draft_bytes)
    return;

  self->is_dry_run = FALSE;
  cave_painter_blacken (self, width, height);
  self->is_dry_run = TRUE;
  self->camera = camera;
}

void
cave_painter_add_light (CavePainter *self, CaveVec point, double radius, CaveColour colour,
                        double strength)
{
  if (cave_camera_sees (&self->camera, point, radius) && !self->is_dry_run)
    cave_light_add (self->light, cave_camera_to_pixel (&self->camera, point),
                    radius * self->camera.tile, colour, strength);
}

static gboolean
has_backdrop (const CavePainter *self)
{
  return cave_floor_is_side_on (self->floor) && self->camera.tile >= CAVE_SMALLEST_DETAILED_TILE;
}

static gboolean
await_backdrop (CavePainter *self, gint64 deadline)
{
  gboolean is_there =
    cave_backdrop_await (&self->backdrop, self->queue, &self->theme, &self->camera, deadline);

  self->is_ready &= is_there;
  return is_there;
}

/* All that could wait or change is settled before the threads see it. */
typedef struct
{
  const CavePainter *painter;
  CaveBackdrop *backdrop; /* NULL if there is none to draw. */
} Pass;

static void
draw_lit_terrain (const CavePainter *self, CaveBackdrop *backdrop, CaveImage strip)
{
  if (backdrop != NULL)
    cave_backdrop_draw (backdrop, strip, &self->theme, &self->camera,
                        !self->comfort.reduced_motion);
  else if (cave_floor_is_side_on (self->floor))
    cave_blit_box (strip, strip.area, CAVE_COLOUR_INK);

  cave_terrain_draw (self->terrain, strip, &self->camera);
  cave_light_apply (self->light, strip);
}

static void
draw_strip (CaveImage strip, gconstpointer data)
{
  const Pass *pass = data;

  if (pass->painter->is_terrain_due)
    draw_lit_terrain (pass->painter, pass->backdrop, strip);

  cave_batch_draw (pass->painter->batch, strip);
}

static void
draw_batch (CavePainter *self)
{
  Pass pass = { self };

  if (self->is_terrain_due)
    {
      if (has_backdrop (self) && await_backdrop (self, self->deadline))
        pass.backdrop = &self->backdrop;

      self->is_ready &= cave_terrain_await (self->terrain, &self->camera, self->deadline);
    }

  /* A few things are not worth waking a thread for. */
  if (self->is_terrain_due || self->batch->len > FEW_THINGS)
    cave_draw_in_strips (self->picture, draw_strip, &pass);
  else
    {
      cairo_surface_flush (self->picture);
      cave_batch_draw (self->batch, cave_image_of (self->picture));
      cairo_surface_mark_dirty (self->picture);
    }
}

void
cave_painter_catch_up (CavePainter *self)
{
  self->pixels_put += cave_batch_thin_out (self->batch, cave_image_of (self->picture).area);
  if (!self->is_dry_run)
    draw_batch (self);

  cave_batch_clear (self->batch);
  self->is_terrain_due = FALSE;
}

void
cave_painter_gather (CavePainter *self, gboolean gathers)
{
  self->is_gathering = gathers;
  if (!gathers)
    cave_painter_catch_up (self);
}

static void
put_stamp (CavePainter *self, CaveStamp stamp, double alpha)
{
  self->is_ready &= !stamp.is_late;

  if (!self->is_gathering)
    cave_stamp_draw (&stamp, self->cr, alpha);
  else if (stamp.surface != NULL)
    cave_batch_add (self->batch, stamp.surface, stamp.box, alpha);
}

void
cave_painter_put (CavePainter *self, const CaveSprite *sprite, CaveVec point, double alpha)
{
  CaveVec pixel = cave_camera_to_pixel (&self->camera, point);

  if (!cave_camera_sees (&self->camera, point, 1.5 + 1.5 * MAX (sprite->grow, 0) / 16))
    return;

  if (self->is_dry_run)
    self->is_ready &=
      (self->skips_budgeted && sprite->is_budgeted) || cave_sprites_rush (self->sprites, sprite);
  else
    put_stamp (self, cave_sprites_place (self->sprites, sprite, pixel), alpha);
}

void
cave_painter_put_box (CavePainter *self, CaveArea box, CaveColour colour)
{
  cave_batch_add_box (self->batch, box, colour);
  if (!self->is_gathering)
    cave_painter_catch_up (self);
}

void
cave_painter_put_label (CavePainter *self, const CaveLabel *label, CaveVec point, double alpha)
{
  cairo_surface_t *surface;
  CaveCell corner;

  if (!cave_camera_sees (&self->camera, point, 1))
    return;

  surface =
    cave_labels_place (self->labels, label, cave_camera_to_pixel (&self->camera, point), &corner);
  put_stamp (self, (CaveStamp){ surface, cave_area_moved (cave_image_of (surface).area, corner) },
             alpha);
}

void
cave_painter_write (CavePainter *self, const char *text, CaveColour colour, CaveVec point,
                    double alpha)
{
  cave_painter_put_label (self, &(CaveLabel){ text, self->camera.tile * 7 / 16, colour, 0.5 },
                          point, alpha);
}

double
cave_painter_flicker (const CavePainter *self, double speed, double phase)
{
  return self->comfort.fewer_flashes || self->comfort.reduced_motion
           ? 0
           : sin (speed * self->time + phase);
}

int
cave_painter_frame (const CavePainter *self, double rate, int frames, int phase)
{
  return (int) (((guint64) (self->time * rate) + (guint) phase) % (guint) frames);
}

static void
order_terrain (CavePainter *self)
{
  self->is_ready &= cave_terrain_order (self->terrain, &self->camera, 0);

  if (has_backdrop (self))
    await_backdrop (self, 0);
}

void
cave_painter_draw_terrain (CavePainter *self)
{
  self->is_terrain_due = TRUE;

  if (self->is_dry_run)
    order_terrain (self);
  else if (!self->is_gathering)
    cave_painter_catch_up (self);
}
