#include "app/import/map-picture.h"

#include "app/common/thumbnails.h"
#include "app/import/tile-images.h"
#include "base/abandon.h"
#include "tiled/map/stamps.h"

#define LARGEST_TILE 96
#define LONGEST_CUTTING 512
/* In pixels: of all the tiles that are kept, and of all that is painted. */
#define MOST_KEPT (8 << 20)
#define MOST_PAINTED (256 << 20)
/* What any stamp costs, in the time of that many pixels. */
#define LEAST_COST 64

/* A picture, at the largest size that the map shows it. */
typedef struct
{
  const CaveTiledPicture *picture;
  int width, height;
  cairo_surface_t *surface; /* May be NULL. */
} Cutting;

typedef struct
{
  CaveVec scale;        /* Pixels to a tile. */
  GHashTable *cuttings; /* By their pictures. */
  GPtrArray *in_order;  /* Which owns them. */
  cairo_t *cr;
  double painted;
} Painter;

static void
free_cutting (gpointer cutting)
{
  g_clear_pointer (&((Cutting *) cutting)->surface, cairo_surface_destroy);
  g_free (cutting);
}

static int
to_pixels (double length)
{
  return (int) CLAMP (round (fabs (length)), 1, LONGEST_CUTTING);
}

static gboolean
plan_cutting (const CaveTiledStamp *stamp, gpointer data)
{
  Painter *self = data;
  const CaveTiledPicture *picture = stamp->piece->picture;
  Cutting *cutting = g_hash_table_lookup (self->cuttings, picture);

  if (picture == NULL || picture->path == NULL)
    return TRUE;

  if (cutting == NULL)
    {
      cutting = g_memdup2 (&(Cutting){ picture }, sizeof *cutting);
      g_hash_table_insert (self->cuttings, (gpointer) picture, cutting);
      g_ptr_array_add (self->in_order, cutting);
    }

  cutting->width = MAX (cutting->width, to_pixels (stamp->size.x * self->scale.x));
  cutting->height = MAX (cutting->height, to_pixels (stamp->size.y * self->scale.y));
  return TRUE;
}

static cairo_surface_t *
to_surface (GdkPixbuf *pixels)
{
  g_autoptr (GdkTexture) texture = gdk_texture_new_for_pixbuf (pixels);
  cairo_surface_t *surface = cairo_image_surface_create (
    CAIRO_FORMAT_ARGB32, gdk_pixbuf_get_width (pixels), gdk_pixbuf_get_height (pixels));

  gdk_texture_download (texture, cairo_image_surface_get_data (surface),
                        (gsize) cairo_image_surface_get_stride (surface));
  cairo_surface_mark_dirty (surface);
  return surface;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(Cutting *const *) a)->picture->path, (*(Cutting *const *) b)->picture->path);
}

static void
cut_all (GPtrArray *cuttings)
{
  g_autoptr (CaveTileImage) image = NULL;
  int kept = 0;

  g_ptr_array_sort (cuttings, compare_paths);

  for (guint i = 0; i < cuttings->len && kept < MOST_KEPT && !cave_is_abandoned (); i++)
    {
      Cutting *cutting = cuttings->pdata[i];
      g_autoptr (GdkPixbuf) pixels = NULL;

      if (i == 0 || compare_paths (&cuttings->pdata[i - 1], &cutting) != 0)
        {
          g_clear_pointer (&image, cave_tile_image_close);
          image = cave_tile_image_open (cutting->picture->path);
        }

      if (cave_area_is_empty (cave_tile_image_find (image, cutting->picture)))
        continue;

      pixels = cave_tile_image_cut (image, cutting->picture, cutting->width, cutting->height);
      cutting->surface = to_surface (pixels);
      kept += cutting->width * cutting->height;
    }
}

/* A colour that follows from the piece's id. */
static void
set_colour (cairo_t *cr, const CaveTiledPiece *piece, double opacity)
{
  guint hash = g_str_hash (piece->id) * 2654435761U;
  float red, green, blue;

  gtk_hsv_to_rgb ((float) (hash >> 24) / 256, 0.45F, 0.8F, &red, &green, &blue);
  cairo_set_source_rgba (cr, red, green, blue, opacity);
}

/* Makes the stamp the square from 0 to 1. */
static void
enter_stamp (cairo_t *cr, const CaveTiledStamp *stamp, CaveVec size)
{
  cairo_rotate (cr, stamp->rotation * G_PI / 180);
  cairo_scale (cr, stamp->flips & CAVE_TILED_FLIP_ACROSS ? -size.x : size.x,
               stamp->flips & CAVE_TILED_FLIP_DOWN ? -size.y : size.y);
  if (stamp->flips & CAVE_TILED_FLIP_DIAGONAL)
    cairo_transform (cr, &(cairo_matrix_t){ .yx = 1, .xy = 1 });
  cairo_translate (cr, -0.5, -0.5);
}

static void
paint_cutting (cairo_t *cr, const Cutting *cutting, double opacity)
{
  cairo_clip (cr);
  cairo_scale (cr, 1.0 / cutting->width, 1.0 / cutting->height);
  cairo_set_source_surface (cr, cutting->surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, opacity);
}

static void
paint_shape (cairo_t *cr, const CaveTiledStamp *stamp)
{
  cairo_identity_matrix (cr);
  if (stamp->is_closed)
    {
      cairo_close_path (cr);
      set_colour (cr, stamp->piece, 0.25);
      cairo_fill_preserve (cr);
    }

  set_colour (cr, stamp->piece, 1);
  cairo_stroke (cr);
}

static gboolean
paint_stamp (const CaveTiledStamp *stamp, gpointer data)
{
  Painter *self = data;
  cairo_t *cr = self->cr;
  const CaveTiledPiece *piece = stamp->piece;
  const Cutting *cutting = g_hash_table_lookup (self->cuttings, piece->picture);
  /* A point is shown as a small square. */
  CaveVec size = { CLAMP (stamp->size.x, 0.4, CAVE_LONGEST_SIDE) * self->scale.x,
                   CLAMP (stamp->size.y, 0.4, CAVE_LONGEST_SIDE) * self->scale.y };

  cairo_save (cr);

  if (stamp->outline != NULL)
    for (guint i = 0; i < stamp->outline->len; i++)
      cairo_line_to (cr, g_array_index (stamp->outline, CaveVec, i).x * self->scale.x,
                     g_array_index (stamp->outline, CaveVec, i).y * self->scale.y);
  else
    {
      cairo_translate (cr, stamp->middle.x * self->scale.x, stamp->middle.y * self->scale.y);
      enter_stamp (cr, stamp, size);
      cairo_rectangle (cr, 0, 0, 1, 1);
    }

  if (piece->picture == NULL || stamp->outline != NULL)
    paint_shape (cr, stamp);
  else if (cutting != NULL && cutting->surface != NULL)
    paint_cutting (cr, cutting, piece->layer->opacity);
  else
    {
      set_colour (cr, piece, piece->layer->opacity);
      cairo_fill (cr);
    }

  cairo_restore (cr);
  self->painted += CLAMP (size.x * size.y, LEAST_COST, CAVE_LONGEST_SIDE * CAVE_LONGEST_SIDE);
  return self->painted < MOST_PAINTED && !cave_is_abandoned ();
}

/* Whole pixels, so that no seams show. */
static CaveVec
fit (CaveVec tile, CaveArea bounds, int width, int height)
{
  double zoom = MIN (width / (tile.x * bounds.width), height / (tile.y * bounds.height));

  zoom = MIN (zoom, LARGEST_TILE / MAX (tile.x, tile.y));
  return cave_vec (MAX (floor (tile.x * zoom), 1), MAX (floor (tile.y * zoom), 1));
}

GdkTexture *
cave_draw_map (const CaveTiledMap *map, int width, int height)
{
  g_autofree CaveTiledLegend *legend = cave_tiled_legend_new (map);
  g_autoptr (GHashTable) cuttings = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) in_order = g_ptr_array_new_with_free_func (free_cutting);
  CaveArea bounds = cave_tiled_map_get_bounds (map, legend);
  Painter self = { .cuttings = cuttings, .in_order = in_order };
  cairo_surface_t *surface;
  GdkTexture *texture;

  bounds.width = MIN (bounds.width, CAVE_LONGEST_SIDE);
  bounds.height = MIN (bounds.height, CAVE_LONGEST_SIDE);
  self.scale = fit (cave_tiled_map_get_tile_size (map), bounds, width, height);
  cave_tiled_map_foreach_stamp (map, plan_cutting, &self);
  cut_all (in_order);

  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, bounds.width * (int) self.scale.x,
                                        bounds.height * (int) self.scale.y);
  self.cr = cairo_create (surface);
  cairo_translate (self.cr, -bounds.x * self.scale.x, -bounds.y * self.scale.y);
  cave_tiled_map_foreach_stamp (map, paint_stamp, &self);
  cairo_destroy (self.cr);

  texture = cave_texture_of_picture (surface);
  cairo_surface_destroy (surface);
  return texture;
}
