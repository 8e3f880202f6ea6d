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
  int tile;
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

static cairo_surface_t *
get_chunk (CaveTerrain *self, CaveSprites *sprites, const CaveGrid *grid, CaveArea area)
{
  gint64 place = (gint64) area.y * (1 << 24) + area.x;
  guint64 tiles_hash = hash_tiles (grid, cave_area_grown (area, CAVE_LANDSCAPE_REACH));
  Chunk *chunk = g_hash_table_lookup (self->chunks, &place);

  if (chunk == NULL || chunk->tiles_hash != tiles_hash)
    {
      int side = area.width * self->tile;
      cairo_t *cr;

      chunk = g_new (Chunk, 1);
      *chunk = (Chunk){ place, tiles_hash, 0,
                        cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side) };
      g_hash_table_add (self->chunks, chunk);
      self->n_painted++;

      cr = cairo_create (chunk->surface);
      cairo_translate (cr, -area.x * self->tile, -area.y * self->tile);
      cave_landscape_paint (cr, sprites, grid, area, self->tile);
      cairo_destroy (cr);
    }

  chunk->last_frame = self->frame;
  return chunk->surface;
}

static gboolean
is_out_of_sight (gpointer chunk, gpointer value, gpointer self)
{
  return ((Chunk *) chunk)->last_frame != ((CaveTerrain *) self)->frame;
}

void
cave_terrain_draw (CaveTerrain *self, cairo_t *cr, CaveSprites *sprites, const CaveGrid *grid,
                   const CaveCamera *camera)
{
  int span = CLAMP (CHUNK_PIXELS / camera->tile, 2, MOST_CHUNK_TILES);
  CaveArea visible = cave_camera_visible (camera, 0);
  CaveCell first = cave_cell_at (cave_vec ((double) visible.x / span, (double) visible.y / span));
  guint n_shown = 0;

  if (camera->tile != self->tile)
    g_hash_table_remove_all (self->chunks);
  self->tile = camera->tile;
  self->frame++;

  for (int y = first.y * span; y < visible.y + visible.height; y += span)
    for (int x = first.x * span; x < visible.x + visible.width; x += span, n_shown++)
      {
        CaveVec corner = cave_camera_to_pixel (camera, cave_vec (x, y));

        cairo_set_source_surface (
          cr, get_chunk (self, sprites, grid, (CaveArea){ x, y, span, span }), corner.x, corner.y);
        cairo_paint (cr);
      }

  if (g_hash_table_size (self->chunks) > SCREENS_KEPT * n_shown)
    g_hash_table_foreach_remove (self->chunks, is_out_of_sight, self);
}

guint
cave_terrain_count_painted (const CaveTerrain *self)
{
  return self->n_painted;
}
