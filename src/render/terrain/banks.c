#include "render/terrain/banks.h"

#include "render/art/palette.h"
#include "render/terrain/shore.h"

#define WALL_HEIGHT 0.56
#define PIT_DEPTH 0.58
#define SHADOW 0x1a1030

#define AT_LEAST_0(floats) (((floats) + CAVE_MAGNITUDES (floats)) * 0.5F)
/* The share of each pixel that is inside an outline, by its depth; and that is within a stroke.
 * Away from the edge it is exactly 0 or 1, so a coat that is skipped there would have changed
 * nothing. */
#define INSIDE(depths) (1 - AT_LEAST_0 (1 - AT_LEAST_0 ((depths) + 0.5F)))
#define ALONG(depths, width) (INSIDE ((depths) + (width) / 2) - INSIDE ((depths) - (width) / 2))
#define SHARES(floats) ((const CaveFloats[]){ floats })

#define PART(pixels, shift)                                                                        \
  __builtin_convertvector((CaveIntegers) ((pixels) >> (shift) &0xff), CaveFloats)
#define BYTE(floats, shift)                                                                        \
  ((CavePixels) __builtin_convertvector((floats) + 0.5F, CaveIntegers) << (shift))

typedef struct
{
  CaveFloats red, green, blue;
} Colours;

G_ALWAYS_INLINE static inline void
load (Colours *self, const guint32 *from)
{
  CavePixels pixels = *(const CavePixels *) from;

  self->red = PART (pixels, 16);
  self->green = PART (pixels, 8);
  self->blue = PART (pixels, 0);
}

G_ALWAYS_INLINE static inline void
store (const Colours *self, guint32 *to)
{
  *(CavePixels *) to =
    BYTE (self->red, 16) | BYTE (self->green, 8) | BYTE (self->blue, 0) | 0xff000000;
}

G_ALWAYS_INLINE static inline void
lay (Colours *self, CaveColour colour, const CaveFloats *shares)
{
  self->red += ((float) (colour >> 16 & 0xff) - self->red) * *shares;
  self->green += ((float) (colour >> 8 & 0xff) - self->green) * *shares;
  self->blue += ((float) (colour & 0xff) - self->blue) * *shares;
}

G_ALWAYS_INLINE static inline void
lay_texture (Colours *self, const guint32 *texture, const CaveFloats *shares)
{
  CavePixels pixels = *(const CavePixels *) texture;
  CaveFloats kept = 1 - PART (pixels, 24) * (1.0F / 255) * *shares;

  self->red = self->red * kept + PART (pixels, 16) * *shares;
  self->green = self->green * kept + PART (pixels, 8) * *shares;
  self->blue = self->blue * kept + PART (pixels, 0) * *shares;
}

G_ALWAYS_INLINE static inline gboolean
are_all_over (const CaveFloats *floats, float least)
{
  typedef guint64 Words __attribute__ ((vector_size (4 * CAVE_LANES)));
  Words signs = (Words) ((CavePixels) (*floats - least) >> 31);

  return (signs[0] | signs[1] | signs[2] | signs[3]) == 0;
}

/* One row of pixels and of each texture, with room for whole lanes. */
typedef struct
{
  const CaveBanks *banks;
  const CaveShore *shore;
  CaveCell start; /* In pixels from the corner of tile 0, 0. */
  int width;
  guint32 *pixels, *textures[2];
  CaveColour edge;
} Row;

/* Of the outline, were it moved right and down by so many tiles. */
static const float *
find_depths (const Row *row, double right, double down)
{
  return cave_shore_row (row->shore, row->start.x - cave_nearest_pixel (right * row->banks->tile),
                         row->start.y - cave_nearest_pixel (down * row->banks->tile));
}

CAVE_WIDE static void
paint_pool (const Row *row)
{
  const float *depths = find_depths (row, 0, 0), tile = (float) row->banks->tile;

  for (int x = 0; x < row->width; x += CAVE_LANES)
    {
      CaveFloats depth = *(const CaveFloats *) &depths[x], inside = INSIDE (depth);
      Colours colours;

      if (are_all_over (SHARES (-depth), 0.11F * tile + 1))
        continue;

      load (&colours, &row->pixels[x]);
      lay (&colours, CAVE_COLOUR_INK, SHARES (0.2F * ALONG (depth, 0.22F * tile)));
      lay_texture (&colours, &row->textures[0][x], &inside);
      lay (&colours, row->edge, SHARES (0.55F * inside * ALONG (depth, 0.24F * tile)));
      lay (&colours, CAVE_COLOUR_INK, SHARES (0.85F * ALONG (depth, (float) CAVE_OUTLINE * tile)));
      store (&colours, &row->pixels[x]);
    }
}

/* The far wall goes down into the dark. */
CAVE_WIDE static void
paint_pit (const Row *row)
{
  const float *depths = find_depths (row, 0, 0), tile = (float) row->banks->tile;
  const float *steps[] = { find_depths (row, 0, 0.16), find_depths (row, 0, 0.3),
                           find_depths (row, 0, 0.44), find_depths (row, 0, PIT_DEPTH) };
  CaveColour dark = cave_tile_colour (CAVE_TILE_PIT);

  for (int x = 0; x < row->width; x += CAVE_LANES)
    {
      CaveFloats depth = *(const CaveFloats *) &depths[x], inside = INSIDE (depth);
      Colours colours;

      load (&colours, &row->pixels[x]);
      lay (&colours, CAVE_COLOUR_PAPER, SHARES (0.2F * ALONG (depth, 0.24F * tile)));
      lay_texture (&colours, &row->textures[0][x], &inside);
      lay (&colours, dark, SHARES (0.25F * inside));
      for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
        lay (&colours, dark,
             SHARES ((float) (i + 1) / 4 * inside * INSIDE (*(const CaveFloats *) &steps[i][x])));

      lay (&colours, CAVE_COLOUR_INK, SHARES (ALONG (depth, 1.2F * (float) CAVE_OUTLINE * tile)));
      store (&colours, &row->pixels[x]);
    }
}

/* The outline is that of the ground, and the light comes from the upper left. The top is where the
 * rock overlaps itself lifted by its height; the rest of it is front face. */
CAVE_WIDE static void
paint_rock (const Row *row)
{
  const float *feet = find_depths (row, 0, 0), *brows = find_depths (row, 0, -WALL_HEIGHT);
  const float *shadows = find_depths (row, 0.17, 0.3);
  float tile = (float) row->banks->tile, outline = (float) CAVE_OUTLINE * tile;
  CaveColour rim_colour = row->banks->art->rim, edge = row->banks->art->edge;

  for (int x = 0; x < row->width; x += CAVE_LANES)
    {
      CaveFloats foot = *(const CaveFloats *) &feet[x], brow = *(const CaveFloats *) &brows[x];
      CaveFloats shadow = *(const CaveFloats *) &shadows[x];
      CaveFloats rim = (foot + brow + CAVE_MAGNITUDES (foot - brow)) * 0.5F; /* The greater. */
      Colours colours;

      /* Most of the ground is clear of it all. */
      if (are_all_over (&foot, 0.17F * tile + 1) && are_all_over (&shadow, 1))
        continue;

      /* So is most of the top. */
      if (are_all_over (SHARES (-rim), (float) CAVE_SHORE_REACH * tile + 0.5F) &&
          are_all_over (SHARES (PART (*(const CavePixels *) &row->textures[1][x], 24)), 255))
        {
          memcpy (&row->pixels[x], &row->textures[1][x], sizeof (CavePixels));
          continue;
        }

      load (&colours, &row->pixels[x]);
      lay (&colours, SHADOW, SHARES (0.3F * INSIDE (-shadow)));
      lay (&colours, SHADOW, SHARES (0.14F * ALONG (foot, 0.34F * tile)));

      if (!are_all_over (&foot, 1))
        {
          CaveFloats rock = INSIDE (-foot), top = rock * INSIDE (-brow);

          lay_texture (&colours, &row->textures[0][x], &rock);
          lay (&colours, CAVE_COLOUR_INK, SHARES (0.3F * rock * INSIDE (foot + 0.18F * tile)));
          lay_texture (&colours, &row->textures[1][x], &top);
          /* Wide enough to cover a pillar's top, which would otherwise look hollow. */
          lay (&colours, rim_colour,
               SHARES (0.3F * top * INSIDE (rim + (float) CAVE_SHORE_REACH * tile)));
          lay (&colours, rim_colour, SHARES (0.8F * top * INSIDE (rim + 0.26F * tile)));
          lay (&colours, edge, SHARES (0.45F * top * INSIDE (rim + 0.08F * tile)));
          lay (&colours, CAVE_COLOUR_INK, SHARES (rock * ALONG (brow, outline)));
        }

      lay (&colours, CAVE_COLOUR_INK, SHARES (ALONG (foot, 1.2F * outline)));
      store (&colours, &row->pixels[x]);
    }
}

static int
wrap (int place, int length)
{
  return (place % length + length) % length;
}

/* It repeats from the corner of tile 0, 0. */
static void
copy_texture (CaveImage texture, CaveCell start, int width, guint32 *out)
{
  const guint32 *row = texture.pixels + wrap (start.y, texture.area.height) * texture.stride;

  for (int x = 0, from = wrap (start.x, texture.area.width), run; x < width; x += run, from = 0)
    {
      run = MIN (texture.area.width - from, width - x);
      memcpy (out + x, row + from, (gsize) run * sizeof (guint32));
    }
}

/* Frees the row's shore, which may be NULL. */
static void
paint_rows (Row row, void (*paint) (const Row *row), const CaveSprite *textures, int n_textures)
{
  const CaveBanks *self = row.banks;
  g_autofree CaveShore *shore = (CaveShore *) row.shore;
  gsize padded = (gsize) self->image.area.width + CAVE_LANES;
  g_autofree guint32 *scratch = NULL;
  CaveSheet *sheets[G_N_ELEMENTS (row.textures)];
  CaveImage images[G_N_ELEMENTS (row.textures)];

  if (shore == NULL)
    return;

  row.pixels = scratch = g_new0 (guint32, (1 + (gsize) n_textures) * padded);
  row.width = self->image.area.width;
  for (int i = 0, side; i < n_textures; i++)
    {
      sheets[i] = cave_sprites_ref_texture (self->sprites, textures[i]);
      images[i] = cave_image_of (cave_sheet_get (sheets[i], &side));
      row.textures[i] = scratch + (1 + (gsize) i) * padded;
    }

  for (int y = 0; y < self->image.area.height; y++)
    {
      guint32 *pixels = self->image.pixels + y * self->image.stride;

      row.start = cave_cell (self->area.x * self->tile, self->area.y * self->tile + y);
      for (int i = 0; i < n_textures; i++)
        copy_texture (images[i], row.start, row.width, row.textures[i]);

      memcpy (row.pixels, pixels, (gsize) row.width * sizeof (guint32));
      paint (&row);
      memcpy (pixels, row.pixels, (gsize) row.width * sizeof (guint32));
    }

  for (int i = 0; i < n_textures; i++)
    cave_raster_job_unref (sheets[i]);
}

/* `margin` is how far it will be moved, in tiles. */
static CaveShore *
measure (const CaveBanks *self, CaveTileSet set, gboolean is_built, double margin)
{
  return cave_shore_new (self->grid, set, is_built, self->area, self->tile,
                         cave_nearest_pixel (margin * self->tile));
}

void
cave_banks_paint_pool (const CaveBanks *self, CaveTile tile, const char *texture, CaveColour edge)
{
  paint_rows ((Row){ self, measure (self, (CaveTileSet) 1 << tile, FALSE, 0), .edge = edge },
              paint_pool, &(CaveSprite){ CAVE_POOL_FOLDER, texture }, 1);
}

void
cave_banks_paint_pits (const CaveBanks *self)
{
  paint_rows ((Row){ self, measure (self, CAVE_TILES (PIT), self->art->is_built, PIT_DEPTH) },
              paint_pit, &(CaveSprite){ self->art->folder, "face", .skin = self->art->rock }, 1);
}

void
cave_banks_paint_rock (const CaveBanks *self)
{
  CaveSprite textures[] = { { self->art->folder, "face", .skin = self->art->rock },
                            { self->art->folder, "top", .skin = self->art->rock } };

  paint_rows ((Row){ self, measure (self, ~CAVE_TILES_SOLID, self->art->is_built, WALL_HEIGHT) },
              paint_rock, textures, G_N_ELEMENTS (textures));
}
