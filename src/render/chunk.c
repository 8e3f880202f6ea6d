#include "render/chunk.h"

#include "base/hash.h"
#include "render/cutaway.h"
#include "render/palette.h"

#define TINT_STRENGTH 0.9
#define TINT_WASH 0.38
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

CaveSubject *
cave_subject_new (const CaveFloor *floor, gboolean takes_copy)
{
  CaveSubject *self = g_atomic_rc_box_new0 (CaveSubject);

  self->copy = takes_copy ? cave_record_copy (floor) : NULL;
  self->floor = takes_copy ? self->copy : floor;
  self->tints = g_ptr_array_new ();

  for (guint i = 0; i < floor->objects->len; i++)
    if (((const CaveObject *) floor->objects->pdata[i])->type == CAVE_OBJECT_TINT)
      g_ptr_array_add (self->tints, self->floor->objects->pdata[i]);

  return self;
}

static void
clear_subject (gpointer data)
{
  g_ptr_array_unref (((CaveSubject *) data)->tints);
  g_clear_pointer (&((CaveSubject *) data)->copy, cave_record_free);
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

static gboolean
tint_touches (const CaveObject *tint, CaveArea area)
{
  return cave_areas_meet (cave_area_grown (cave_tint_area (tint), 1), area);
}

guint64
cave_subject_hash (const CaveSubject *self, CaveArea area)
{
  const CaveFloor *floor = self->floor;
  guint64 hash = cave_hash_add (
    hash_tiles (floor->tiles, cave_area_grown (area, CAVE_LANDSCAPE_REACH)), floor->theme);

  hash = cave_hash_add (hash, cave_floor_is_side_on (floor) ? (guint64) floor->tiles->height : 0);

  for (guint i = 0; i < self->tints->len; i++)
    if (tint_touches (self->tints->pdata[i], area))
      hash = cave_fields_hash (hash, &cave_object_schema, self->tints->pdata[i]);

  return hash;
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
paint (const CaveSubject *self, CaveSprites *sprites, CaveArea area, int tile)
{
  const CaveFloor *floor = self->floor;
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

  for (guint i = 0; i < self->tints->len; i++)
    if (tint_touches (self->tints->pdata[i], area))
      paint_tint (cr, self->tints->pdata[i], area, tile,
                  is_side_on ? cave_nearest_pixel (TINT_OVERHANG * tile) : 0);

  cairo_destroy (cr);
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
