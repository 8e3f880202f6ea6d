#include "render/sprites.h"

#include "render/blit.h"

#define STAND_IN_TILE 64
#define STAND_IN_TURN (CAVE_TURNS / 16)

struct _CaveSprites
{
  CaveStore *store, *stand_ins;
  CaveWorkshop *workshop; /* May be NULL. */
  int tile;
  gint64 deadline;
};

CaveSprites *
cave_sprites_new (void)
{
  CaveSprites *self = g_new (CaveSprites, 1);

  *self = (CaveSprites){ cave_store_new (), cave_store_new (), .deadline = CAVE_NO_DEADLINE };
  cave_store_set_tile (self->stand_ins, STAND_IN_TILE);
  return self;
}

void
cave_sprites_free (CaveSprites *self)
{
  cave_store_free (self->store);
  cave_store_free (self->stand_ins);
  g_free (self);
}

void
cave_sprites_set_tile (CaveSprites *self, int pixels)
{
  self->tile = pixels;
  cave_store_set_tile (self->store, pixels);
}

void
cave_sprites_expect (CaveSprites *self, CaveWorkshop *workshop, const int *tiles, int count)
{
  self->workshop = workshop;
  cave_store_expect (self->store, workshop, tiles, count);
  cave_store_expect (self->stand_ins, workshop, &(int){ STAND_IN_TILE }, MIN (count, 1));
}

void
cave_sprites_order (CaveSprites *self, const CaveSprite *sprite)
{
  cave_store_order (self->store, sprite);
}

void
cave_sprites_thin_out (CaveSprites *self)
{
  cave_store_thin_out (self->store);
  cave_store_thin_out (self->stand_ins);
}

void
cave_sprites_begin (CaveSprites *self, gint64 deadline)
{
  self->deadline = deadline;
  cave_store_begin (self->store);
}

static CaveRaster *
find_stand_in (CaveSprites *self, CaveSprite sprite)
{
  sprite.grow = 0;
  sprite.turn = (sprite.turn + STAND_IN_TURN / 2) / STAND_IN_TURN * STAND_IN_TURN % CAVE_TURNS;
  sprite.is_budgeted = FALSE;
  return cave_store_find (self->stand_ins, &sprite);
}

gboolean
cave_sprites_rush (CaveSprites *self, const CaveSprite *sprite)
{
  CaveRaster *raster;

  if (self->workshop == NULL)
    return TRUE;

  raster = cave_store_find (self->store, sprite);
  return cave_workshop_rush (self->workshop,
                             raster != NULL ? raster : find_stand_in (self, *sprite));
}

/* Returns whether it is made. */
static gboolean
get_ready (const CaveSprites *self, const CaveStore *store, CaveRaster *raster)
{
  if (cave_piece_is_made (raster))
    return TRUE;

  /* What has a stand-in gives way to what has none. */
  if (raster->sprite.is_budgeted && self->deadline != CAVE_NO_DEADLINE &&
      (cave_store_is_full (store) || g_get_monotonic_time () >= self->deadline))
    return cave_workshop_order (self->workshop, raster);

  /* Cutting it out is quick; the sheet is what takes time. */
  return cave_workshop_await (self->workshop, raster,
                              cave_store_has_sheet (store, &raster->sprite) ? CAVE_NO_DEADLINE
                                                                            : self->deadline);
}

static CaveStamp
stamp_of (const CaveRaster *raster, CaveVec pixel, double zoom)
{
  CaveArea box = cave_area_moved (cave_image_of (raster->surface).area, raster->corner);

  if (zoom != 1)
    box = (CaveArea){ cave_nearest_pixel (zoom * box.x), cave_nearest_pixel (zoom * box.y),
                      (int) ceil (zoom * box.width), (int) ceil (zoom * box.height) };

  return (CaveStamp){ raster->surface,
                      cave_area_moved (box, cave_cell (cave_nearest_pixel (pixel.x),
                                                       cave_nearest_pixel (pixel.y))) };
}

CaveStamp
cave_sprites_place (CaveSprites *self, const CaveSprite *sprite, CaveVec pixel)
{
  CaveRaster *raster = cave_store_find (self->store, sprite), *stand_in;
  CaveStamp stamp = { NULL };

  if (raster != NULL && get_ready (self, self->store, raster))
    return stamp_of (raster, pixel, 1);

  stand_in = sprite->is_budgeted ? find_stand_in (self, *sprite) : NULL;
  if (stand_in != NULL && get_ready (self, self->stand_ins, stand_in))
    stamp = stamp_of (stand_in, pixel, self->tile * (16 + sprite->grow) / 16.0 / STAND_IN_TILE);

  stamp.is_late = raster != NULL || stamp.surface == NULL;
  return stamp;
}

void
cave_stamp_draw (const CaveStamp *self, cairo_t *cr, double alpha)
{
  if (self->surface == NULL)
    return;

  cairo_save (cr);
  cairo_translate (cr, self->box.x, self->box.y);
  cairo_scale (cr, (double) self->box.width / cairo_image_surface_get_width (self->surface),
               (double) self->box.height / cairo_image_surface_get_height (self->surface));
  cairo_set_source_surface (cr, self->surface, 0, 0);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

void
cave_sprites_draw (CaveSprites *self, cairo_t *cr, const CaveSprite *sprite, CaveVec pixel,
                   double alpha)
{
  CaveStamp stamp = cave_sprites_place (self, sprite, pixel);

  cave_stamp_draw (&stamp, cr, alpha);
}

void
cave_sprites_use_texture (CaveSprites *self, cairo_t *cr, const char *folder, const char *name)
{
  CaveSheet *sheet = cave_store_ref_sheet (self->store, folder, name);
  int side;

  cairo_set_source_surface (cr, cave_sheet_get (sheet, &side), 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cave_piece_unref (sheet);
}

gsize
cave_sprites_count_bytes (const CaveSprites *self)
{
  return cave_store_count_bytes (self->store) + cave_store_count_bytes (self->stand_ins);
}

gboolean
cave_sprites_have_stand_ins (const CaveSprites *self)
{
  return cave_store_count_bytes (self->stand_ins) > 0;
}

int
cave_turn_towards (CaveVec direction)
{
  return cave_nearest_pixel (atan2 (direction.y, direction.x) * CAVE_TURNS / (2 * G_PI)) &
         (CAVE_TURNS - 1);
}
