#include "render/terrain.h"

#include "base/hash.h"
#include "render/cutaway.h"
#include "render/palette.h"

#define CHUNK_PIXELS 256
#define MOST_CHUNK_TILES 64

/* The cache holds this many screens' worth before those out of sight go. */
#define SCREENS_KEPT 2

#define TINT_STRENGTH 0.9
#define TINT_WASH 0.38
/* From the side, a platform's crust and outline stand out of its tiles by this much. */
#define TINT_OVERHANG 0.08

typedef struct
{
  gint64 place; /* First, as the key. */
  guint64 hash;
  guint last_frame;
  cairo_surface_t *surface;
} Chunk;

struct _CaveTerrain
{
  GHashTable *chunks;
  GPtrArray *tints; /* Of the floor that is being drawn. */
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
  self->tints = g_ptr_array_new ();
  return self;
}

void
cave_terrain_free (CaveTerrain *self)
{
  g_hash_table_unref (self->chunks);
  g_ptr_array_unref (self->tints);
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

static gboolean
tint_touches (const CaveObject *tint, CaveArea area)
{
  return cave_areas_meet (cave_area_grown (cave_tint_area (tint), 1), area);
}

/* Of all that a chunk is painted from. */
static guint64
hash_chunk (const CaveTerrain *self, const CaveFloor *floor, CaveArea area)
{
  guint64 hash = cave_hash_add (
    hash_tiles (floor->tiles, cave_area_grown (area, CAVE_LANDSCAPE_REACH)), floor->theme);

  hash = cave_hash_add (hash, cave_floor_is_side_on (floor) ? (guint64) floor->tiles->height : 0);

  for (guint i = 0; i < self->tints->len; i++)
    if (tint_touches (self->tints->pdata[i], area))
      hash = cave_fields_hash (hash, &cave_object_schema, self->tints->pdata[i]);

  return hash;
}

static void
list_tints (CaveTerrain *self, const CaveFloor *floor)
{
  g_ptr_array_set_size (self->tints, 0);

  for (guint i = 0; i < floor->objects->len; i++)
    if (((const CaveObject *) floor->objects->pdata[i])->type == CAVE_OBJECT_TINT)
      g_ptr_array_add (self->tints, floor->objects->pdata[i]);
}

/* What is there takes the tint's hue and some of its lightness, and keeps its detail. Air stays
 * clear. */
static void
paint_tint (cairo_t *cr, const CaveObject *tint, CaveArea chunk, int tile, int overhang)
{
  cairo_save (cr);
  cairo_rectangle (cr, tint->cell.x * tile - overhang, tint->cell.y * tile - overhang,
                   tint->width * tile + 2 * overhang, tint->height * tile + 2 * overhang);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_set_source_surface (cr, cairo_get_target (cr), chunk.x * tile, chunk.y * tile);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_HSL_COLOR);
  cave_use_colour (cr, (CaveColour) tint->colour, TINT_STRENGTH);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
  cave_use_colour (cr, (CaveColour) tint->colour, TINT_WASH);
  cairo_paint (cr);
  cairo_pop_group_to_source (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  cairo_paint (cr);
  cairo_restore (cr);
}

static cairo_surface_t *
paint_chunk (const CaveTerrain *self, CaveSprites *sprites, const CaveFloor *floor, CaveArea area,
             int tile)
{
  gboolean is_side_on = cave_floor_is_side_on (floor);
  cairo_surface_t *surface = cairo_image_surface_create (
    is_side_on ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, area.width * tile, area.height * tile);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, -area.x * tile, -area.y * tile);

  if (tile < CAVE_SMALLEST_DETAILED_TILE)
    {
      cave_use_colour (cr, cave_tile_colour (CAVE_TILE_WALL), 1);
      cairo_paint (cr);
      cave_landscape_paint_map (cr, floor, area, tile);
    }
  else if (is_side_on)
    cave_cutaway_paint (cr, sprites, floor, area, tile);
  else
    cave_landscape_paint (cr, sprites, floor, area, tile);

  for (guint i = 0; i < self->tints->len; i++)
    if (tint_touches (self->tints->pdata[i], area))
      paint_tint (cr, self->tints->pdata[i], area, tile,
                  is_side_on ? cave_nearest_pixel (TINT_OVERHANG * tile) : 0);

  cairo_destroy (cr);
  return surface;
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
  int span = span_of (camera);
  CaveArea area = { which.x * span, which.y * span, span, span };
  gint64 place = ((gint64) camera->tile * (1 << 20) + which.y) * (1 << 20) + which.x;
  guint64 hash = hash_chunk (self, floor, area);
  Chunk *chunk = g_hash_table_lookup (self->chunks, &place);

  if (chunk == NULL || chunk->hash != hash)
    {
      chunk = g_new (Chunk, 1);
      *chunk = (Chunk){ place, hash, 0, paint_chunk (self, sprites, floor, area, camera->tile) };
      g_hash_table_add (self->chunks, chunk);
      self->n_painted++;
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
  list_tints (self, floor);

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

  list_tints (self, floor);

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
