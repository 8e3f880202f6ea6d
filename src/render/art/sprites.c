#include "render/art/sprites.h"

#include "render/pixels/blit.h"

#define STAND_IN_TILE 64
#define MOST_SKINNED_STAND_INS 32
#define STAND_IN_TURN (CAVE_TURNS / 16)

struct _CaveSprites
{
  CaveSpriteCache *cache, *stand_ins;
  CaveRasterQueue *queue; /* May be NULL. */
  int tile;
  gint64 deadline;
  guint64 skinned[MOST_SKINNED_STAND_INS]; /* Hashes of their names and skins. */
  int n_skinned;
};

CaveSprites *
cave_sprites_new (void)
{
  CaveSprites *self = g_new (CaveSprites, 1);

  *self = (CaveSprites){ cave_sprite_cache_new (), cave_sprite_cache_new (),
                         .deadline = CAVE_NO_DEADLINE };
  cave_sprite_cache_set_tile (self->stand_ins, STAND_IN_TILE);
  return self;
}

void
cave_sprites_free (CaveSprites *self)
{
  cave_sprite_cache_free (self->cache);
  cave_sprite_cache_free (self->stand_ins);
  g_free (self);
}

void
cave_sprites_set_tile (CaveSprites *self, int pixels)
{
  self->tile = pixels;
  cave_sprite_cache_set_tile (self->cache, pixels);
}

void
cave_sprites_expect (CaveSprites *self, CaveRasterQueue *queue, const int *tiles, int count)
{
  self->queue = queue;
  cave_sprite_cache_expect (self->cache, queue, tiles, count);
  cave_sprite_cache_expect (self->stand_ins, queue, &(int){ STAND_IN_TILE }, MIN (count, 1));
}

void
cave_sprites_order (CaveSprites *self, const CaveSprite *sprite)
{
  cave_sprite_cache_order (self->cache, sprite);
}

void
cave_sprites_thin_out (CaveSprites *self)
{
  cave_sprite_cache_thin_out (self->cache);
  cave_sprite_cache_thin_out (self->stand_ins);
  self->n_skinned = 0;
}

void
cave_sprites_begin (CaveSprites *self, gint64 deadline)
{
  self->deadline = deadline;
  cave_sprite_cache_begin (self->cache);
}

/* Stand-ins have no budget, and a dungeon may have any number of skins. */
static gboolean
may_keep_skin (CaveSprites *self, const CaveSprite *sprite)
{
  guint64 hash = cave_skin_hash (GPOINTER_TO_SIZE (sprite->name), sprite->skin);

  for (int i = 0; i < self->n_skinned; i++)
    if (self->skinned[i] == hash)
      return TRUE;

  if (self->n_skinned == MOST_SKINNED_STAND_INS)
    return FALSE;

  self->skinned[self->n_skinned++] = hash;
  return TRUE;
}

static CaveRaster *
find_stand_in (CaveSprites *self, CaveSprite sprite)
{
  if (cave_skin_is_worn (sprite.skin) && !may_keep_skin (self, &sprite))
    sprite.skin = (CaveSkin){ 0 };

  sprite.grow = 0;
  sprite.turn = (sprite.turn + STAND_IN_TURN / 2) / STAND_IN_TURN * STAND_IN_TURN % CAVE_TURNS;
  sprite.is_budgeted = FALSE;
  return cave_sprite_cache_find (self->stand_ins, &sprite);
}

gboolean
cave_sprites_rush (CaveSprites *self, const CaveSprite *sprite)
{
  CaveRaster *raster;

  if (self->queue == NULL)
    return TRUE;

  raster = cave_sprite_cache_find (self->cache, sprite);
  return cave_raster_queue_rush (self->queue,
                                 raster != NULL ? raster : find_stand_in (self, *sprite));
}

/* Cutting it out is quick; the sheet is what takes time. */
static gboolean
await_raster (const CaveSprites *self, const CaveSpriteCache *cache, CaveRaster *raster)
{
  return cave_raster_queue_await (
    self->queue, raster,
    cave_sprite_cache_has_sheet (cache, &raster->sprite) ? CAVE_NO_DEADLINE : self->deadline);
}

/* Returns whether it is made. */
static gboolean
get_ready (const CaveSprites *self, const CaveSpriteCache *cache, CaveRaster *raster)
{
  if (cave_raster_job_is_made (raster))
    return TRUE;

  /* What has a stand-in gives way to what has none. */
  if (raster->sprite.is_budgeted && self->deadline != CAVE_NO_DEADLINE &&
      (cave_sprite_cache_is_full (cache) || g_get_monotonic_time () >= self->deadline))
    return cave_raster_queue_order (self->queue, raster);

  return await_raster (self, cache, raster);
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

/* A stand-in is of no use if it has yet to be drawn, and is larger than what it stands in for. */
static gboolean
is_sooner_than_stand_in (const CaveSprites *self, CaveSprite sprite)
{
  gboolean is_smaller = self->tile * (16 + sprite.grow) <= 16 * STAND_IN_TILE;

  sprite.grow = 0;
  sprite.is_budgeted = FALSE;
  return is_smaller && !cave_sprite_cache_has_sheet (self->stand_ins, &sprite);
}

CaveStamp
cave_sprites_place (CaveSprites *self, const CaveSprite *sprite, CaveVec pixel)
{
  CaveRaster *raster = cave_sprite_cache_find (self->cache, sprite), *stand_in;
  CaveStamp stamp = { NULL };

  if (raster != NULL && get_ready (self, self->cache, raster))
    return stamp_of (raster, pixel, 1);

  if (raster != NULL && sprite->is_budgeted && is_sooner_than_stand_in (self, *sprite))
    return await_raster (self, self->cache, raster) ? stamp_of (raster, pixel, 1)
                                                    : (CaveStamp){ .is_late = TRUE };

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

CaveSheet *
cave_sprites_ref_texture (CaveSprites *self, CaveSprite sprite)
{
  return cave_sprite_cache_ref_sheet (self->cache, sprite);
}

void
cave_sprites_use_texture (CaveSprites *self, cairo_t *cr, CaveSprite sprite)
{
  CaveSheet *sheet = cave_sprites_ref_texture (self, sprite);
  int side;

  cairo_set_source_surface (cr, cave_sheet_get (sheet, &side), 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cave_raster_job_unref (sheet);
}

gsize
cave_sprites_count_bytes (const CaveSprites *self)
{
  return cave_sprite_cache_count_bytes (self->cache) +
         cave_sprite_cache_count_bytes (self->stand_ins);
}

gboolean
cave_sprites_have_stand_ins (const CaveSprites *self)
{
  return cave_sprite_cache_count_bytes (self->stand_ins) > 0;
}

int
cave_turn_towards (CaveVec direction)
{
  return cave_nearest_pixel (atan2 (direction.y, direction.x) * CAVE_TURNS / (2 * G_PI)) &
         (CAVE_TURNS - 1);
}
