#include "render/terrain.h"

#include "base/hash.h"
#include "render/landscape.h"

#define CHUNK_PIXELS 256
#define MOST_CHUNK_TILES 64

/* The cache holds this many screens' worth before those out of sight go. */
#define SCREENS_KEPT 2

typedef struct
{
  gint64 place; /* First, as the key. */
  guint64 tiles_hash;
  guint last_frame;
  cairo_surface_t *surface;
} Chunk;

struct _CaveTerrain
{
  GHashTable *chunks;
  guint frame;
  guint n_painted;
};

static void
free_chunk (gpointer data)
{
  cairo_surface_destroy (((Chunk *) data)->surface);
  g_free (data);
}

CaveTerrain *
cave_terrain_new (void)
{
  CaveTerrain *self = g_new0 (CaveTerrain, 1);

  self->chunks = g_hash_table_new_full (g_int64_hash, g_int64_equal, free_chunk, NULL);
  return self;
}

void
cave_terrain_free (CaveTerrain *self)
{
  g_hash_table_unref (self->chunks);
  g_free (self);
}

static guint64
hash_tiles (const CaveGrid *grid, CaveArea area)
{
  guint8 row[MOST_CHUNK_TILES + 2 * CAVE_LANDSCAPE_REACH];
  guint64 hash = 0;

  for (int y = 0; y < area.height; y++)
    {
      for (int x = 0; x < area.width; x++)
        row[x] = (guint8) cave_grid_get (grid, cave_cell (area.x + x, area.y + y));
      hash = cave_hash_add_bytes (hash, row, (gsize) area.width);
    }

  return hash;
}

static int
span_of (const CaveCamera *camera)
{
  return CLAMP (CHUNK_PIXELS / camera->tile, 2, MOST_CHUNK_TILES);
}

/* The chunks that the camera sees, counted in chunks. */
static CaveArea
list_visible (const CaveCamera *camera)
{
  CaveArea tiles = cave_camera_visible (camera, 0);
  double span = span_of (camera);
  CaveCell first = cave_cell_at (cave_vec (tiles.x / span, tiles.y / span));
  CaveCell last = cave_cell_at (
    cave_vec ((tiles.x + tiles.width - 1) / span, (tiles.y + tiles.height - 1) / span));

  return cave_area_union (cave_cell_area (first), cave_cell_area (last));
}

static cairo_surface_t *
get_chunk (CaveTerrain *self, CaveSprites *sprites, const CaveFloor *floor,
           const CaveCamera *camera, CaveCell which)
{
  int span = span_of (camera), side = span * camera->tile;
  CaveArea area = { which.x * span, which.y * span, span, span };
  gint64 place = ((gint64) camera->tile * (1 << 20) + which.y) * (1 << 20) + which.x;
  guint64 tiles_hash =
    hash_tiles (floor->tiles, cave_area_grown (area, CAVE_LANDSCAPE_REACH)) + floor->theme;
  Chunk *chunk = g_hash_table_lookup (self->chunks, &place);

  if (chunk == NULL || chunk->tiles_hash != tiles_hash)
    {
      cairo_t *cr;

      chunk = g_new (Chunk, 1);
      *chunk = (Chunk){ place, tiles_hash, 0,
                        cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side) };
      g_hash_table_add (self->chunks, chunk);
      self->n_painted++;
      cr = cairo_create (chunk->surface);
      cairo_translate (cr, -which.x * side, -which.y * side);
      cave_landscape_paint (cr, sprites, floor, area, camera->tile);
      cairo_destroy (cr);
    }

  chunk->last_frame = self->frame;
  return chunk->surface;
}

/* What was prepared after the last picture is in sight too. */
static gboolean
is_out_of_sight (gpointer chunk, gpointer value, gpointer self)
{
  return ((CaveTerrain *) self)->frame - ((Chunk *) chunk)->last_frame > 1;
}

void
cave_terrain_draw (CaveTerrain *self, cairo_t *cr, CaveSprites *sprites, const CaveFloor *floor,
                   const CaveCamera *camera)
{
  CaveArea visible = list_visible (camera);
  int side = span_of (camera) * camera->tile;

  self->frame++;

  CAVE_FOREACH_CELL (which, visible)
    {
      cairo_set_source_surface (cr, get_chunk (self, sprites, floor, camera, which),
                                camera->origin.x + which.x * side,
                                camera->origin.y + which.y * side);
      cairo_paint (cr);
    }

  if ((int) g_hash_table_size (self->chunks) > SCREENS_KEPT * visible.width * visible.height)
    g_hash_table_foreach_remove (self->chunks, is_out_of_sight, self);
}

gboolean
cave_terrain_prepare (CaveTerrain *self, CaveSprites *sprites, const CaveFloor *floor,
                      const CaveCamera *camera)
{
  CaveArea visible = list_visible (camera);
  guint before = self->n_painted;

  CAVE_FOREACH_CELL (which, visible)
    if (self->n_painted == before)
      get_chunk (self, sprites, floor, camera, which);

  return self->n_painted == before;
}

guint
cave_terrain_count_painted (const CaveTerrain *self)
{
  return self->n_painted;
}
