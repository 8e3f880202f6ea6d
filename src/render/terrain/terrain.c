#include "render/terrain/terrain.h"

#include "render/art/palette.h"
#include "render/terrain/chunk.h"

#define CHUNK_PIXELS 256

/* Beyond those that are in use, it keeps this many screens' worth. */
#define SPARE_SCREENS 0.25

typedef struct
{
  gint64 place; /* First, as the key. */
  guint64 hash;
  guint last_frame;
  CaveChunk *chunk;
  CaveChunk *outdated; /* It stands in until that is made; may be NULL. */
} Entry;

/* A chunk of the picture that is being drawn. */
typedef struct
{
  CaveArea tiles;
  cairo_surface_t *surface; /* Its entry's; NULL for a plain map. */
} Shown;

struct _CaveTerrain
{
  GHashTable *entries;
  GArray *shown;
  CaveChunkArt *art; /* Of one theme. */
  guint64 theme;     /* Its hash. */
  CaveRasterQueue *queue;
  CaveChunkSource *source; /* Of the picture that is being drawn. */
  guint frame, changed_in; /* The present one, and the last that had a new source. */
  guint n_in_use, n_painted;
  int depth;
  gboolean is_same_floor; /* In play, as in the picture before. */
  gboolean is_edit;       /* Before play: since that picture, only `edited` has changed. */
  CaveArea edited;
};

static void
free_entry (gpointer data)
{
  cave_raster_job_abandon (((Entry *) data)->chunk);
  g_clear_pointer (&((Entry *) data)->outdated, cave_raster_job_unref);
  g_free (data);
}

CaveTerrain *
cave_terrain_new (void)
{
  CaveTerrain *self = g_new0 (CaveTerrain, 1);

  self->entries = g_hash_table_new_full (g_int64_hash, g_int64_equal, free_entry, NULL);
  self->shown = g_array_new (FALSE, FALSE, sizeof (Shown));
  self->art = cave_chunk_art_new ();
  self->queue = cave_raster_queue_new ();
  return self;
}

void
cave_terrain_free (CaveTerrain *self)
{
  cave_raster_queue_free (self->queue);
  g_hash_table_unref (self->entries);
  g_array_unref (self->shown);
  g_clear_pointer (&self->source, cave_chunk_source_unref);
  cave_chunk_art_unref (self->art);
  g_free (self);
}

static int
span_of (const CaveCamera *camera)
{
  return CLAMP (CHUNK_PIXELS / camera->tile, 2, CAVE_MOST_CHUNK_TILES);
}

/* The chunks that the camera sees, with a margin in tiles; counted in chunks. */
static CaveArea
list_visible (const CaveCamera *camera, int margin)
{
  CaveArea tiles = cave_camera_visible (camera, margin);
  double span = span_of (camera);
  CaveCell first = cave_cell_at (cave_vec (tiles.x / span, tiles.y / span));
  CaveCell last = cave_cell_at (
    cave_vec ((tiles.x + tiles.width - 1) / span, (tiles.y + tiles.height - 1) / span));

  return cave_area_union (cave_cell_area (first), cave_cell_area (last));
}

static gboolean
is_out_of_use (gpointer entry, gpointer value, gpointer self)
{
  return ((Entry *) entry)->last_frame != ((CaveTerrain *) self)->frame;
}

void
cave_terrain_begin (CaveTerrain *self, const CaveFloor *floor, const CaveCatalogue *catalogue,
                    const CaveThemeArt *art, const CaveWorld *world, const CaveCamera *camera)
{
  CaveArea screen = list_visible (camera, 0);
  g_autoptr (CaveChunkSource) last = self->source;
  guint64 theme = cave_theme_art_hash (0, art);

  if (g_hash_table_size (self->entries) >
      self->n_in_use + SPARE_SCREENS * screen.width * screen.height)
    g_hash_table_foreach_remove (self->entries, is_out_of_use, self);

  /* A seek in a replay brings another copy of the same floor. */
  self->is_same_floor = world != NULL && last != NULL && floor->depth == self->depth &&
                        theme == self->theme && floor->view == last->floor.view;
  self->depth = floor->depth;

  if (theme != self->theme)
    {
      cave_chunk_art_unref (self->art);
      self->art = cave_chunk_art_new ();
      self->theme = theme;
    }

  g_array_set_size (self->shown, 0);
  self->frame++;
  self->n_in_use = 0;
  self->source = cave_chunk_source_new (floor, catalogue, art, world, last);
  self->changed_in = self->source != last ? self->frame : self->changed_in;
  self->edited = (CaveArea){ 0 };
  self->is_edit =
    world == NULL && last != NULL &&
    (self->source == last || cave_chunk_source_find_edit (self->source, last, &self->edited));
}

gboolean
cave_terrain_find_edit (const CaveTerrain *self, CaveArea *edited)
{
  *edited = self->edited;
  return self->is_edit;
}

const CaveGrid *
cave_terrain_get_tiles (const CaveTerrain *self)
{
  return self->source->floor.tiles;
}

/* Transfer full: what the entry showed in the last picture, if that may stand in; or NULL. */
static CaveChunk *
keep_shown (const CaveTerrain *self, const Entry *entry)
{
  CaveChunk *shown;

  if (entry == NULL || !self->is_same_floor || entry->last_frame + 1 != self->frame)
    return NULL;

  shown = cave_raster_job_is_made (entry->chunk) ? entry->chunk : entry->outdated;
  return shown != NULL ? cave_raster_job_ref (shown) : NULL;
}

/* Its chunk may not be made yet. */
static Entry *
find_entry (CaveTerrain *self, const CaveCamera *camera, CaveCell which)
{
  int span = span_of (camera);
  CaveArea area = { which.x * span, which.y * span, span, span };
  gint64 place = ((gint64) camera->tile * (1 << 20) + which.y) * (1 << 20) + which.x;
  Entry *entry = g_hash_table_lookup (self->entries, &place);
  guint64 hash;

  if (entry != NULL && entry->last_frame == self->frame)
    return entry;

  hash = entry != NULL && entry->last_frame >= self->changed_in
           ? entry->hash
           : cave_chunk_source_hash (self->source, area);
  if (entry == NULL || entry->hash != hash)
    {
      CaveChunk *outdated = keep_shown (self, entry);
      CaveChunk *chunk = cave_chunk_new (self->art, self->source, area, camera->tile);

      if (self->is_edit && entry != NULL && entry->last_frame + 1 == self->frame)
        cave_chunk_take_over (chunk, entry->chunk, self->edited);

      entry = g_new (Entry, 1);
      *entry = (Entry){ place, hash, 0, chunk, outdated };
      g_hash_table_add (self->entries, entry);
      self->n_painted++;
    }

  entry->last_frame = self->frame;
  self->n_in_use++;
  return entry;
}

static void
draw_plain (const CaveTerrain *self, CaveImage strip, const CaveCamera *camera, CaveArea area)
{
  const CaveFloor *floor = &self->source->floor;

  CAVE_FOREACH_CELL (cell, area)
    if (!cave_floor_is_side_on (floor) || cave_grid_get (floor->tiles, cell) != CAVE_TILE_OPEN)
      cave_blit_box (strip, cave_camera_box (camera, cave_cell_area (cell)),
                     cave_tile_colour (cave_grid_get (floor->tiles, cell)));
}

gboolean
cave_terrain_await (CaveTerrain *self, const CaveCamera *camera, gint64 deadline)
{
  gboolean is_whole = TRUE;
  CaveArea visible = list_visible (camera, 0);

  g_array_set_size (self->shown, 0);

  CAVE_FOREACH_CELL (which, visible)
    {
      Entry *entry = find_entry (self, camera, which);
      Shown shown = { entry->chunk->area };

      if (cave_raster_queue_await (self->queue, entry->chunk, deadline))
        {
          g_clear_pointer (&entry->outdated, cave_raster_job_unref);
          shown.surface = entry->chunk->surface;
        }
      else
        {
          is_whole = FALSE;
          shown.surface = entry->outdated != NULL ? entry->outdated->surface : NULL;
        }

      g_array_append_val (self->shown, shown);
    }

  return is_whole;
}

void
cave_terrain_draw (const CaveTerrain *self, CaveImage strip, const CaveCamera *camera)
{
  for (guint i = 0; i < self->shown->len; i++)
    {
      const Shown *shown = &g_array_index (self->shown, Shown, i);
      CaveArea box = cave_camera_box (camera, shown->tiles);

      if (!cave_areas_meet (strip.area, box))
        continue;

      if (shown->surface == NULL)
        draw_plain (self, strip, camera, shown->tiles);
      else if (cave_floor_is_side_on (&self->source->floor))
        cave_blit (strip, cave_image_of (shown->surface), cave_area_corner (box), 1);
      else
        cave_blit_opaque (strip, cave_image_of (shown->surface), cave_area_corner (box));
    }
}

gboolean
cave_terrain_order (CaveTerrain *self, const CaveCamera *camera, int margin)
{
  CaveArea wanted = list_visible (camera, margin);
  gboolean is_ready = TRUE;

  CAVE_FOREACH_CELL (which, wanted)
    is_ready &= cave_raster_queue_order (self->queue, find_entry (self, camera, which)->chunk);

  return is_ready;
}

guint
cave_terrain_count_painted (const CaveTerrain *self)
{
  return self->n_painted;
}
