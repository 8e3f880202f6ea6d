#include "render/terrain/chunk.h"

#include "base/hash.h"
#include "render/art/palette.h"
#include "render/terrain/decals.h"
#include "render/terrain/pits.h"
#include "render/terrain/terrain-side.h"

/* From the side, a platform's crust and outline stand out of its tiles by this much. */
#define TINT_OVERHANG 0.08

struct _CaveChunkArt
{
  GMutex lock;
  CaveSprites *sprites;
};

CaveChunkArt *
cave_chunk_art_new (void)
{
  CaveChunkArt *self = g_atomic_rc_box_new0 (CaveChunkArt);

  g_mutex_init (&self->lock);
  self->sprites = cave_sprites_new ();
  return self;
}

static void
clear_brushes (gpointer data)
{
  g_mutex_clear (&((CaveChunkArt *) data)->lock);
  cave_sprites_free (((CaveChunkArt *) data)->sprites);
}

void
cave_chunk_art_unref (CaveChunkArt *self)
{
  g_atomic_rc_box_release_full (self, clear_brushes);
}

static gboolean
is_same_ground (const CaveFloor *a, const CaveFloor *b)
{
  return a->view == b->view &&
         cave_area_equal (cave_grid_area (a->tiles), cave_grid_area (b->tiles)) &&
         memcmp (a->tiles->tiles, b->tiles->tiles, cave_grid_count (a->tiles)) == 0;
}

CaveChunkSource *
cave_chunk_source_new (const CaveFloor *floor, const CaveCatalogue *catalogue,
                       const CaveThemeArt *theme, const CaveWorld *world, CaveChunkSource *last)
{
  g_autoptr (CaveTintMap) tint_map =
    cave_tint_map_new (floor, world, last != NULL ? last->tint_map : NULL);
  g_autoptr (CaveGrid) dug = cave_dig_pits (floor, world);
  g_autoptr (GArray) decals = cave_list_decals (floor, catalogue, world);
  CaveFloor ground = { .view = floor->view, .tiles = dug != NULL ? dug : floor->tiles };
  CaveChunkSource *self;

  if (last != NULL && tint_map == last->tint_map && cave_decals_equal (decals, last->decals) &&
      cave_theme_art_hash (0, theme) == cave_theme_art_hash (0, &last->theme) &&
      is_same_ground (&ground, &last->floor))
    return g_atomic_rc_box_acquire (last);

  self = g_atomic_rc_box_new (CaveChunkSource);
  *self =
    (CaveChunkSource){ ground, *theme, g_steal_pointer (&tint_map), g_steal_pointer (&decals) };
  self->floor.tiles = cave_grid_copy (ground.tiles);
  return self;
}

static void
clear_subject (gpointer data)
{
  g_free (((CaveChunkSource *) data)->floor.tiles);
  cave_tint_map_unref (((CaveChunkSource *) data)->tint_map);
  g_array_unref (((CaveChunkSource *) data)->decals);
}

void
cave_chunk_source_unref (CaveChunkSource *self)
{
  g_atomic_rc_box_release_full (self, clear_subject);
}

gboolean
cave_chunk_source_find_edit (const CaveChunkSource *self, const CaveChunkSource *last,
                             CaveArea *edited)
{
  const CaveGrid *grid = self->floor.tiles;

  *edited = (CaveArea){ 0 };
  if (self->floor.view != last->floor.view ||
      !cave_area_equal (cave_grid_area (grid), cave_grid_area (last->floor.tiles)) ||
      self->tint_map != last->tint_map || !cave_decals_equal (self->decals, last->decals) ||
      cave_theme_art_hash (0, &self->theme) != cave_theme_art_hash (0, &last->theme))
    return FALSE;

  for (int y = 0; y < grid->height; y++)
    {
      gsize start = (gsize) y * (gsize) grid->width;
      const guint8 *new = &grid->tiles[start], *old = &last->floor.tiles->tiles[start];
      CaveCell left = { 0, y }, right = { grid->width - 1, y };

      if (memcmp (new, old, (gsize) grid->width) == 0)
        continue;

      while (new[left.x] == old[left.x])
        left.x++;
      while (new[right.x] == old[right.x])
        right.x--;

      *edited = cave_area_union (cave_area_is_empty (*edited) ? cave_cell_area (left) : *edited,
                                 cave_area_between (left, right));
    }

  return TRUE;
}

static guint64
hash_tiles (const CaveGrid *grid, CaveArea area)
{
  guint8 row[CAVE_MOST_CHUNK_TILES + 2 * CAVE_TERRAIN_REACH];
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
cave_chunk_source_hash (const CaveChunkSource *self, CaveArea area)
{
  const CaveFloor *floor = &self->floor;
  guint64 hash = cave_theme_art_hash (
    hash_tiles (floor->tiles, cave_area_grown (area, CAVE_TERRAIN_REACH)), &self->theme);

  hash = cave_hash_add (hash, cave_floor_is_side_on (floor) ? (guint64) floor->tiles->height : 0);
  hash = cave_decals_hash (self->decals, hash, area);
  return cave_tint_map_hash (self->tint_map, hash, area);
}

static cairo_surface_t *
paint (const CaveChunkSource *self, CaveSprites *sprites, CaveArea area, int tile)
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
      cave_terrain_paint_map (surface, floor, area, tile);
    }
  else if (is_side_on)
    cave_terrain_side_paint (cr, sprites, floor, &self->theme, self->decals, area, tile);
  else
    cave_terrain_top_paint (cr, sprites, floor, &self->theme, self->decals, area, tile);

  cairo_destroy (cr);
  cave_tint_map_paint (self->tint_map, surface, area, tile,
                       is_side_on ? cave_nearest_pixel (TINT_OVERHANG * tile) : 0);
  return surface;
}

static void
make (gpointer job)
{
  CaveChunk *self = job;
  cairo_surface_t *painted;

  g_mutex_lock (&self->art->lock);
  cave_sprites_set_tile (self->art->sprites, self->tile);
  painted = paint (self->source, self->art->sprites, self->due, self->tile);
  g_mutex_unlock (&self->art->lock);
  g_clear_pointer (&self->source, cave_chunk_source_unref);

  if (self->surface == NULL)
    {
      self->surface = painted;
      return;
    }

  cave_blit_opaque (cave_image_of (self->surface), cave_image_of (painted),
                    cave_cell ((self->due.x - self->area.x) * self->tile,
                               (self->due.y - self->area.y) * self->tile));
  cairo_surface_destroy (painted);
}

static void
clear (gpointer job)
{
  CaveChunk *self = job;

  cairo_surface_destroy (self->surface);
  g_clear_pointer (&self->source, cave_chunk_source_unref);
  cave_chunk_art_unref (self->art);
}

CaveChunk *
cave_chunk_new (CaveChunkArt *art, CaveChunkSource *source, CaveArea area, int tile)
{
  static const CaveRasterJobClass klass = { sizeof (CaveChunk), make, clear };
  CaveChunk *self = cave_raster_job_new (&klass);

  self->art = g_atomic_rc_box_acquire (art);
  self->source = g_atomic_rc_box_acquire (source);
  self->area = self->due = area;
  self->tile = tile;
  return self;
}

/* Cairo's paths, which the side view has, come out a little differently in a smaller image. */
void
cave_chunk_take_over (CaveChunk *self, CaveChunk *old, CaveArea edited)
{
  CaveArea due = cave_area_overlap (cave_terrain_top_find_touched (edited), self->area);

  if (!cave_raster_job_is_made (old) || cave_floor_is_side_on (&self->source->floor) ||
      cave_decals_are_heaped (self->source->decals, self->area))
    return;

  self->surface = cairo_surface_reference (old->surface);
  self->due = cave_area_is_empty (due) ? cave_cell_area (cave_area_corner (self->area)) : due;
}
