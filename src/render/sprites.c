#include "render/sprites.h"

#include "base/hash.h"

/* In place of a frame. */
#define WHOLE_SHEET (-1)
#define SHORT_SHEET (-2)

typedef struct
{
  int tile;
  GHashTable *pieces; /* From a CaveSprite to its raster or, with such a frame, its sheet. */
} Size;

struct _CaveSprites
{
  CaveWorkshop *workshop;      /* May be NULL. */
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

CaveSprites *
cave_sprites_new (void)
{
  CaveSprites *self = g_new0 (CaveSprites, 1);

  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    self->sizes[i].pieces =
      g_hash_table_new_full (hash_sprite, sprites_equal, g_free, cave_piece_abandon);

  return self;
}

void
cave_sprites_free (CaveSprites *self)
{
  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    g_hash_table_unref (self->sizes[i].pieces);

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
    g_hash_table_remove_all (size.pieces);

  for (; index > 0; index--)
    self->sizes[index] = self->sizes[index - 1];

  self->sizes[0] = (Size){ pixels, size.pieces };
}

void
cave_sprites_expect (CaveSprites *self, CaveWorkshop *workshop, const int *tiles, int count)
{
  self->workshop = workshop;
  self->n_expected = 0;

  for (int i = 0; i < count; i++)
    {
      self->n_expected += i == 0 || tiles[i] != tiles[i - 1];
      cave_sprites_set_tile (self, tiles[i]);
    }
}

static gboolean
is_dear_to_keep (gpointer sprite, gpointer piece, gpointer unused)
{
  cairo_surface_t *sheet;
  int side;

  if (((CaveSprite *) sprite)->frame >= 0 || !cave_piece_is_made (piece))
    return TRUE;

  sheet = cave_sheet_get (piece, &side);
  return cairo_image_surface_get_height (sheet) > side;
}

void
cave_sprites_thin_out (CaveSprites *self)
{
  for (int i = 0; i < CAVE_SIZES_KEPT; i++)
    g_hash_table_foreach_remove (self->sizes[i].pieces, is_dear_to_keep, NULL);
}

/* The sheet that a sprite is cut from. Where no sizes are expected, the picture is a still one, and
 * a first frame is likely to be the only one. */
static CaveSheet *
find_sheet (const CaveSprites *self, const Size *size, const CaveSprite *sprite)
{
  CaveSprite key = { sprite->folder, sprite->name,
                     sprite->frame == 0 && self->n_expected == 0 ? SHORT_SHEET : WHOLE_SHEET,
                     .grow = sprite->turn != 0 ? 16 + 2 * sprite->grow : sprite->grow };
  CaveSheet *sheet = g_hash_table_lookup (size->pieces, &key);

  if (sheet == NULL)
    {
      sheet = cave_sheet_new (key.folder, key.name, size->tile * (16 + key.grow) / 16.0,
                              key.frame == SHORT_SHEET);
      g_hash_table_insert (size->pieces, g_memdup2 (&key, sizeof key), sheet);
    }

  return sheet;
}

static CaveRaster *
add_raster (const CaveSprites *self, const Size *size, const CaveSprite *sprite)
{
  CaveRaster *raster = cave_raster_new (sprite, find_sheet (self, size, sprite), size->tile);

  g_hash_table_insert (size->pieces, g_memdup2 (sprite, sizeof *sprite), raster);
  return raster;
}

static void
order_sizes (CaveSprites *self, const CaveSprite *sprite, int first)
{
  for (int i = first; i < self->n_expected; i++)
    if (!g_hash_table_contains (self->sizes[i].pieces, sprite))
      cave_workshop_order (self->workshop, add_raster (self, &self->sizes[i], sprite));
}

void
cave_sprites_order (CaveSprites *self, const CaveSprite *sprite)
{
  order_sizes (self, sprite, 0);
}

/* It may not be made yet. */
static CaveRaster *
find_raster (CaveSprites *self, const CaveSprite *sprite)
{
  CaveRaster *raster = g_hash_table_lookup (self->sizes[0].pieces, sprite);

  if (raster != NULL)
    return raster;

  order_sizes (self, sprite, 1);
  return add_raster (self, &self->sizes[0], sprite);
}

gboolean
cave_sprites_rush (CaveSprites *self, const CaveSprite *sprite)
{
  return self->workshop == NULL || cave_workshop_rush (self->workshop, find_raster (self, sprite));
}

cairo_surface_t *
cave_sprites_place (CaveSprites *self, const CaveSprite *sprite, CaveVec pixel, CaveCell *corner)
{
  const CaveRaster *raster = cave_piece_finish (find_raster (self, sprite));

  *corner = cave_cell_add (cave_cell (cave_nearest_pixel (pixel.x), cave_nearest_pixel (pixel.y)),
                           raster->corner);
  return raster->surface;
}

void
cave_sprites_draw (CaveSprites *self, cairo_t *cr, const CaveSprite *sprite, CaveVec pixel,
                   double alpha)
{
  CaveCell corner;
  cairo_surface_t *surface = cave_sprites_place (self, sprite, pixel, &corner);

  cairo_set_source_surface (cr, surface, corner.x, corner.y);
  cairo_paint_with_alpha (cr, alpha);
}

void
cave_sprites_use_texture (CaveSprites *self, cairo_t *cr, const char *folder, const char *name)
{
  CaveSheet *sheet = find_sheet (self, self->sizes, &(CaveSprite){ folder, name, WHOLE_SHEET });
  int side;

  cairo_set_source_surface (cr, cave_sheet_get (sheet, &side), 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
}

int
cave_turn_towards (CaveVec direction)
{
  return cave_nearest_pixel (atan2 (direction.y, direction.x) * CAVE_TURNS / (2 * G_PI)) &
         (CAVE_TURNS - 1);
}
