#include "render/sprites.h"

#include <librsvg/rsvg.h>

#include "base/hash.h"
#include "dungeon/grid.h"
#include "dungeon/shipped.h"

#define UNITS_IN_TILE 64
#define SIZES_KEPT 3     /* As many as the room camera has. */
#define WHOLE_SHEET (-1) /* In place of a frame. */

typedef struct
{
  CaveSprite sprite; /* First, as the key. */
  cairo_surface_t *surface;
  CaveCell corner; /* Of the surface, from the frame's centre. */
  int side;        /* Of a frame, in a whole sheet. */
} Raster;

typedef struct
{
  int tile;
  GHashTable *rasters;
} Size;

struct _CaveSprites
{
  GHashTable *drawings;   /* From a path to an RsvgHandle. */
  Size sizes[SIZES_KEPT]; /* The one in use, then the others by when they last were. */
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
         a->flip_y == b->flip_y && a->flash == b->flash;
}

static void
free_raster (gpointer data)
{
  cairo_surface_destroy (((Raster *) data)->surface);
  g_free (data);
}

CaveSprites *
cave_sprites_new (void)
{
  CaveSprites *self = g_new0 (CaveSprites, 1);

  self->drawings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  for (int i = 0; i < SIZES_KEPT; i++)
    self->sizes[i].rasters = g_hash_table_new_full (hash_sprite, sprites_equal, free_raster, NULL);

  return self;
}

void
cave_sprites_free (CaveSprites *self)
{
  g_hash_table_unref (self->drawings);

  for (int i = 0; i < SIZES_KEPT; i++)
    g_hash_table_unref (self->sizes[i].rasters);

  g_free (self);
}

void
cave_sprites_set_tile (CaveSprites *self, int pixels)
{
  int index = 0;
  Size size;

  while (index < SIZES_KEPT - 1 && self->sizes[index].tile != pixels)
    index++;

  size = self->sizes[index];

  if (size.tile != pixels)
    g_hash_table_remove_all (size.rasters);

  for (; index > 0; index--)
    self->sizes[index] = self->sizes[index - 1];

  self->sizes[0] = (Size){ pixels, size.rasters };
}

static RsvgHandle *
get_drawing (CaveSprites *self, const CaveSprite *sprite)
{
  g_autofree char *path = g_strdup_printf ("art/%s/%s.svg", sprite->folder, sprite->name);
  RsvgHandle *drawing = g_hash_table_lookup (self->drawings, path);

  if (drawing == NULL)
    {
      g_autoptr (GBytes) bytes = cave_shipped_file (path);
      g_autoptr (GError) error = NULL;

      drawing = rsvg_handle_new_from_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                           &error);
      if (drawing == NULL)
        g_error ("%s: %s", path, error->message);
      g_hash_table_insert (self->drawings, g_steal_pointer (&path), drawing);
    }

  return drawing;
}

static void
rasterise_sheet (CaveSprites *self, Raster *raster)
{
  RsvgHandle *drawing = get_drawing (self, &raster->sprite);
  double scale = self->sizes[0].tile * (16 + raster->sprite.grow) / (16.0 * UNITS_IN_TILE);
  RsvgRectangle viewport = { 0 };
  double width, height, side;
  cairo_t *cr;

  rsvg_handle_get_intrinsic_size_in_pixels (drawing, &width, &height);
  side = height > width ? width / CAVE_FRAMES_IN_ROW : height;

  /* Frames are a whole number of pixels, so that each can be cut out cleanly. */
  raster->side = MAX (cave_nearest_pixel (side * scale), 1);
  viewport.width = width / side * raster->side;
  viewport.height = height / side * raster->side;
  raster->surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, cave_nearest_pixel (viewport.width), cave_nearest_pixel (viewport.height));

  cr = cairo_create (raster->surface);
  rsvg_handle_render_document (drawing, cr, &viewport, NULL);
  cairo_destroy (cr);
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

static const Raster *get_raster (CaveSprites *self, const CaveSprite *sprite);

static void
rasterise_frame (CaveSprites *self, Raster *raster)
{
  const CaveSprite *sprite = &raster->sprite;
  /* A turned frame is taken from a sheet of twice the size, to stay sharp. */
  int zoom = sprite->turn != 0 ? 2 : 1;
  const Raster *sheet = get_raster (self, &(CaveSprite){ sprite->folder, sprite->name, WHOLE_SHEET,
                                                         .grow = (16 + sprite->grow) * zoom - 16 });
  int columns = cairo_image_surface_get_width (sheet->surface) / sheet->side;
  CaveCell cut = { sprite->frame % columns * sheet->side, sprite->frame / columns * sheet->side };
  int side = sprite->turn != 0 ? sheet->side * 3 / 4 + 1 : sheet->side;
  cairo_t *cr;

  raster->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  cr = cairo_create (raster->surface);
  cairo_translate (cr, side / 2.0, side / 2.0);
  cairo_rotate (cr, sprite->turn * 2 * G_PI / CAVE_TURNS);
  cairo_scale (cr, (sprite->flip_x ? -1.0 : 1.0) / zoom, (sprite->flip_y ? -1.0 : 1.0) / zoom);
  cairo_translate (cr, -sheet->side / 2.0, -sheet->side / 2.0);
  cairo_set_source_surface (cr, sheet->surface, -cut.x, -cut.y);
  cairo_rectangle (cr, 0, 0, sheet->side, sheet->side);
  cairo_fill (cr);

  if (sprite->flash)
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
      cairo_set_source_rgba (cr, 1, 1, 1, 0.75);
      cairo_paint (cr);
    }

  cairo_destroy (cr);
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
  if (sprite->frame == WHOLE_SHEET)
    rasterise_sheet (self, raster);
  else
    rasterise_frame (self, raster);

  g_hash_table_add (self->sizes[0].rasters, raster);
  return raster;
}

gboolean
cave_sprites_catch_up (CaveSprites *self)
{
  GHashTableIter iter;
  gpointer key;

  g_hash_table_iter_init (&iter, self->sizes[1].rasters);

  while (g_hash_table_iter_next (&iter, &key, NULL))
    if (((CaveSprite *) key)->frame == WHOLE_SHEET &&
        !g_hash_table_contains (self->sizes[0].rasters, key))
      {
        get_raster (self, key);
        return FALSE;
      }

  return TRUE;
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
  cairo_set_source_surface (
    cr, get_raster (self, &(CaveSprite){ folder, name, WHOLE_SHEET })->surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
}

int
cave_turn_towards (CaveVec direction)
{
  return cave_nearest_pixel (atan2 (direction.y, direction.x) * CAVE_TURNS / (2 * G_PI)) &
         (CAVE_TURNS - 1);
}
