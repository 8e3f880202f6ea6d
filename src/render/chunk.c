#include "render/chunk.h"

#include "base/hash.h"
#include "render/cutaway.h"
#include "render/palette.h"

/* From the side, a platform's crust and outline stand out of its tiles by this much. */
#define TINT_OVERHANG 0.08

struct _CaveBrushes
{
  GMutex lock;
  CaveSprites *sprites;
};

CaveBrushes *
cave_brushes_new (void)
{
  CaveBrushes *self = g_atomic_rc_box_new0 (CaveBrushes);

  g_mutex_init (&self->lock);
  self->sprites = cave_sprites_new ();
  return self;
}

static void
clear_brushes (gpointer data)
{
  g_mutex_clear (&((CaveBrushes *) data)->lock);
  cave_sprites_free (((CaveBrushes *) data)->sprites);
}

void
cave_brushes_unref (CaveBrushes *self)
{
  g_atomic_rc_box_release_full (self, clear_brushes);
}

static gboolean
is_same_ground (const CaveFloor *a, const CaveFloor *b)
{
  return a->theme == b->theme && a->view == b->view &&
         cave_area_equal (cave_grid_area (a->tiles), cave_grid_area (b->tiles)) &&
         memcmp (a->tiles->tiles, b->tiles->tiles, cave_grid_count (a->tiles)) == 0;
}

CaveSubject *
cave_subject_new (const CaveFloor *floor, CaveSubject *last)
{
  g_autoptr (CaveGlaze) glaze = cave_glaze_new (floor, last != NULL ? last->glaze : NULL);
  CaveSubject *self;

  if (last != NULL && glaze == last->glaze && is_same_ground (floor, &last->floor))
    return g_atomic_rc_box_acquire (last);

  self = g_atomic_rc_box_new (CaveSubject);
  *self = (CaveSubject){
    { .view = floor->view, .theme = floor->theme, .tiles = cave_grid_copy (floor->tiles) },
    g_steal_pointer (&glaze)
  };
  return self;
}

static void
clear_subject (gpointer data)
{
  g_free (((CaveSubject *) data)->floor.tiles);
  cave_glaze_unref (((CaveSubject *) data)->glaze);
}

void
cave_subject_unref (CaveSubject *self)
{
  g_atomic_rc_box_release_full (self, clear_subject);
}

static guint64
hash_tiles (const CaveGrid *grid, CaveArea area)
{
  guint8 row[CAVE_MOST_CHUNK_TILES + 2 * CAVE_LANDSCAPE_REACH];
  guint64 hash = 0;

  for (int y = 0; y < area.height; y++)
    {
      for (int x = 0; x < area.width; x++)
        row[x] = (guint8) cave_grid_get (grid, cave_cell (area.x + x, area.y + y));
      hash = cave_hash_add_bytes (hash, row, (gsize) area.width);
    }

  return hash;
}

guint64
cave_subject_hash (const CaveSubject *self, CaveArea area)
{
  const CaveFloor *floor = &self->floor;
  guint64 hash = cave_hash_add (
    hash_tiles (floor->tiles, cave_area_grown (area, CAVE_LANDSCAPE_REACH)), floor->theme);

  hash = cave_hash_add (hash, cave_floor_is_side_on (floor) ? (guint64) floor->tiles->height : 0);
  return cave_glaze_hash (self->glaze, hash, area);
}

static cairo_surface_t *
paint (const CaveSubject *self, CaveSprites *sprites, CaveArea area, int tile)
{
  const CaveFloor *floor = &self->floor;
  gboolean is_side_on = cave_floor_is_side_on (floor);
  cairo_surface_t *surface = cairo_image_surface_create (
    is_side_on ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, area.width * tile, area.height * tile);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -area.x * tile, -area.y * tile);

  if (tile < CAVE_SMALLEST_DETAILED_TILE)
    {
      cave_use_colour (cr, cave_tile_colour (CAVE_TILE_WALL), 1);
      cairo_paint (cr);
      cave_landscape_paint_map (surface, floor, area, tile);
    }
  else if (is_side_on)
    cave_cutaway_paint (cr, sprites, floor, area, tile);
  else
    cave_landscape_paint (cr, sprites, floor, area, tile);

  cairo_destroy (cr);
  cave_glaze_paint (self->glaze, surface, area, tile,
                    is_side_on ? cave_nearest_pixel (TINT_OVERHANG * tile) : 0);
  return surface;
}

static void
make (gpointer piece)
{
  CaveChunk *self = piece;

  g_mutex_lock (&self->brushes->lock);
  cave_sprites_set_tile (self->brushes->sprites, self->tile);
  self->surface = paint (self->subject, self->brushes->sprites, self->area, self->tile);
  g_mutex_unlock (&self->brushes->lock);
  g_clear_pointer (&self->subject, cave_subject_unref);
}

static void
clear (gpointer piece)
{
  CaveChunk *self = piece;

  cairo_surface_destroy (self->surface);
  g_clear_pointer (&self->subject, cave_subject_unref);
  cave_brushes_unref (self->brushes);
}

CaveChunk *
cave_chunk_new (CaveBrushes *brushes, CaveSubject *subject, CaveArea area, int tile)
{
  static const CaveCraft craft = { sizeof (CaveChunk), make, clear };
  CaveChunk *self = cave_piece_new (&craft);

  self->brushes = g_atomic_rc_box_acquire (brushes);
  self->subject = g_atomic_rc_box_acquire (subject);
  self->area = area;
  self->tile = tile;
  return self;
}
