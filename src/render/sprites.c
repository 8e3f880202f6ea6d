#include "render/sprites.h"

#include "base/hash.h"
#include "dungeon/grid.h"

/* In place of a frame. */
#define WHOLE_SHEET (-1)
#define SHORT_SHEET (-2)

typedef struct
{
  CaveSprite sprite; /* First, as the key. */
  cairo_surface_t *surface;
  CaveCell corner;  /* Of the surface, from the frame's centre. */
  CaveSheet *sheet; /* In place of those two, for a whole sheet. */
} Raster;

typedef struct
{
  int tile;
  GHashTable *rasters;
} Size;

struct _CaveSprites
{
  GThreadPool *worker;         /* May be NULL. */
  int n_expected;              /* The first sizes. */
  Size sizes[CAVE_SIZES_KEPT]; /* The one in use, then the others by when they last were. */
};

static guint
hash_sprite (gconstpointer key)
{
  const CaveSprite *s = key;
  int pose = ((s->frame * CAVE_TURNS + s->turn) * 256 + s->grow) * 8 + s->flip_x * 4 +
             s->flip_y * 2 + s->flash;

  return (guint) cave_hash_scramble (GPOINTER_TO_SIZE (s->name) ^ (guint64) pose << 32);
}

static gboolean
sprites_equal (gconstpointer first, gconstpointer second)
{
  const CaveSprite *a = first, *b = second;

  return a->folder == b->folder && a->name == b->name && a->frame == b->frame &&
         a->turn == b->turn && a->grow == b->grow && a->flip_x == b->flip_x &&
         a->flip_y == b->flip_y && a->flash == b->flash && a->outline == b->outline;
}

static void
free_raster (gpointer data)
{
  Raster *raster = data;

  cairo_surface_destroy (raster->surface);
  g_clear_pointer (&raster->sheet, cave_sheet_free);
  g_free (data);
}

CaveSprites *
cave_sprites_new (void)
{
  CaveSprites *self = g_new0 (CaveSprites, 1);

  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    self->sizes[i].rasters = g_hash_table_new_full (hash_sprite, sprites_equal, free_raster, NULL);

  return self;
}

void
cave_sprites_free (CaveSprites *self)
{
  g_clear_pointer (&self->worker, cave_sheet_worker_free);

  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    g_hash_table_unref (self->sizes[i].rasters);

  g_free (self);
}

void
cave_sprites_set_tile (CaveSprites *self, int pixels)
{
  int index = 0;
  Size size;

  while (index < CAVE_SIZES_KEPT - 1 && self->sizes[index].tile != pixels)
    index++;

  size = self->sizes[index];

  if (size.tile != pixels)
    g_hash_table_remove_all (size.rasters);

  for (; index > 0; index--)
    self->sizes[index] = self->sizes[index - 1];

  self->sizes[0] = (Size){ pixels, size.rasters };
}

/* The sheet that a sprite is cut from. A turned frame's is twice the size, to stay sharp. Where no
 * sizes are expected, the picture is a still one, and a first frame is likely to be the only one.
 */
static CaveSprite
sheet_of (const CaveSprites *self, const CaveSprite *sprite)
{
  return (CaveSprite){ sprite->folder, sprite->name,
                       sprite->frame == 0 && self->n_expected == 0 ? SHORT_SHEET : WHOLE_SHEET,
                       .grow = sprite->turn != 0 ? 16 + 2 * sprite->grow : sprite->grow };
}

static CaveSheet *
add_sheet (const Size *size, const CaveSprite *key)
{
  Raster *raster = g_new0 (Raster, 1);

  raster->sprite = *key;
  raster->sheet = cave_sheet_new (key->folder, key->name, size->tile * (16 + key->grow) / 16.0,
                                  key->frame == SHORT_SHEET);
  g_hash_table_add (size->rasters, raster);
  return raster->sheet;
}

void
cave_sprites_order (CaveSprites *self, const CaveSprite *sprite)
{
  CaveSprite key = sheet_of (self, sprite);

  for (int i = 0; i < self->n_expected; i++)
    if (!g_hash_table_contains (self->sizes[i].rasters, &key))
      cave_sheet_order (add_sheet (&self->sizes[i], &key), self->worker);
}

void
cave_sprites_expect (CaveSprites *self, const int *tiles, int count)
{
  if (self->worker == NULL)
    self->worker = cave_sheet_worker_new ();

  self->n_expected = 0;

  for (int i = 0; i < count; i++)
    {
      self->n_expected += i == 0 || tiles[i] != tiles[i - 1];
      cave_sprites_set_tile (self, tiles[i]);
    }
}

static cairo_surface_t *
get_sheet (CaveSprites *self, const CaveSprite *sprite, int *side)
{
  CaveSprite key = sheet_of (self, sprite);
  const Raster *raster = g_hash_table_lookup (self->sizes[0].rasters, &key);
  CaveSheet *sheet = raster != NULL ? raster->sheet : add_sheet (&self->sizes[0], &key);

  cave_sprites_order (self, sprite);
  return cave_sheet_get (sheet, side);
}

/* Crops the raster to its ink: most of a frame is empty, and copying that costs as much. */
static void
trim (Raster *raster)
{
  cairo_surface_t *loose = raster->surface;
  int side = cairo_image_surface_get_width (loose);
  CaveCell first = { side, side }, last = { -1, -1 };
  cairo_t *cr;

  cairo_surface_flush (loose);
  for (int y = 0; y < side; y++)
    {
      const guint32 *row = (const void *) (cairo_image_surface_get_data (loose) +
                                           (gssize) y * cairo_image_surface_get_stride (loose));

      for (int x = 0; x < side; x++)
        if (row[x] != 0)
          {
            first = cave_cell (MIN (first.x, x), MIN (first.y, y));
            last = cave_cell (MAX (last.x, x), y);
          }
    }

  raster->corner = cave_cell (first.x - side / 2, first.y - side / 2);
  raster->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (last.x - first.x + 1, 1),
                                                MAX (last.y - first.y + 1, 1));
  cr = cairo_create (raster->surface);
  cairo_set_source_surface (cr, loose, -first.x, -first.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (loose);
}

/* Stamps its shape all round it, in a larger surface with the same centre. */
static void
add_outline (Raster *raster, int thickness)
{
  cairo_surface_t *plain = raster->surface;
  int side = cairo_image_surface_get_width (plain) + 2 * thickness;
  cairo_t *cr;

  raster->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cr = cairo_create (raster->surface);
  cave_use_colour (cr, raster->sprite.outline, 1);

  for (int degrees = 0; degrees < 360; degrees += 45)
    {
      CaveVec offset = cave_vec_turn (cave_vec (thickness, 0), degrees);

      cairo_mask_surface (cr, plain, thickness + cave_nearest_pixel (offset.x),
                          thickness + cave_nearest_pixel (offset.y));
    }

  cairo_set_source_surface (cr, plain, thickness, thickness);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (plain);
}

static void
rasterise_frame (CaveSprites *self, Raster *raster)
{
  const CaveSprite *sprite = &raster->sprite;
  int zoom = sprite->turn != 0 ? 2 : 1, frame_side;
  cairo_surface_t *sheet = get_sheet (self, sprite, &frame_side);
  int columns = cairo_image_surface_get_width (sheet) / frame_side;
  CaveCell cut = { sprite->frame % columns * frame_side, sprite->frame / columns * frame_side };
  int side = sprite->turn != 0 ? frame_side * 3 / 4 + 1 : frame_side;
  cairo_t *cr;

  raster->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cr = cairo_create (raster->surface);
  cairo_translate (cr, side / 2.0, side / 2.0);
  cairo_rotate (cr, sprite->turn * 2 * G_PI / CAVE_TURNS);
  cairo_scale (cr, (sprite->flip_x ? -1.0 : 1.0) / zoom, (sprite->flip_y ? -1.0 : 1.0) / zoom);
  cairo_translate (cr, -frame_side / 2.0, -frame_side / 2.0);
  cairo_set_source_surface (cr, sheet, -cut.x, -cut.y);
  cairo_rectangle (cr, 0, 0, frame_side, frame_side);
  cairo_fill (cr);

  if (sprite->flash)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      cairo_set_source_rgba (cr, 1, 1, 1, 0.75);
      cairo_paint (cr);
    }

  cairo_destroy (cr);

  if (sprite->outline != 0)
    add_outline (raster, self->sizes[0].tile / 28 + 1);

  trim (raster);
}

static const Raster *
get_raster (CaveSprites *self, const CaveSprite *sprite)
{
  Raster *raster = g_hash_table_lookup (self->sizes[0].rasters, sprite);

  if (raster != NULL)
    return raster;

  raster = g_new0 (Raster, 1);
  raster->sprite = *sprite;
  rasterise_frame (self, raster);

  g_hash_table_add (self->sizes[0].rasters, raster);
  return raster;
}

void
cave_sprites_draw (CaveSprites *self, cairo_t *cr, const CaveSprite *sprite, CaveVec pixel,
                   double alpha)
{
  const Raster *raster = get_raster (self, sprite);

  cairo_set_source_surface (cr, raster->surface, cave_nearest_pixel (pixel.x) + raster->corner.x,
                            cave_nearest_pixel (pixel.y) + raster->corner.y);
  cairo_paint_with_alpha (cr, alpha);
}

void
cave_sprites_use_texture (CaveSprites *self, cairo_t *cr, const char *folder, const char *name)
{
  int side;

  cairo_set_source_surface (cr, get_sheet (self, &(CaveSprite){ folder, name, WHOLE_SHEET }, &side),
                            0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
}

int
cave_turn_towards (CaveVec direction)
{
  return cave_nearest_pixel (atan2 (direction.y, direction.x) * CAVE_TURNS / (2 * G_PI)) &
         (CAVE_TURNS - 1);
}
