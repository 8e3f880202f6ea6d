#include "render/pixels/light.h"

#include "render/pixels/simd.h"

#define STEP CAVE_LANES /* Pixels from one sample to the next. */
#define PARTS 4
#define UNIT 128 /* Light that leaves a colour as it is. */
#define BRIGHTEST 185
/* Of a sample's parts together. Where it is this bright already, another light would not show. */
#define GLARE 12

/* A sample's parts are in the order of a pixel's bytes. */
#define BYTE_OF(part) (G_BYTE_ORDER == G_LITTLE_ENDIAN ? 2 - (part) : 1 + (part))

typedef float Sample __attribute__ ((vector_size (PARTS * sizeof (float)), aligned (4)));

struct _CaveLight
{
  int columns, rows;
  Sample *samples;
};

CaveLight *
cave_light_new (void)
{
  return g_new0 (CaveLight, 1);
}

void
cave_light_free (CaveLight *self)
{
  g_free (self->samples);
  g_free (self);
}

static Sample
sample_of (CaveColour colour, double strength)
{
  Sample sample = { 0 };

  for (int part = 0; part < 3; part++)
    sample[BYTE_OF (part)] = (float) (cave_colour_part (colour, part) * strength);

  return sample;
}

void
cave_light_reset (CaveLight *self, int width, int height, CaveColour ambient)
{
  int columns = width / STEP + 2, rows = height / STEP + 2;
  Sample base = sample_of (ambient, 1);

  if (columns != self->columns || rows != self->rows)
    {
      self->columns = columns;
      self->rows = rows;
      self->samples = g_renew (Sample, self->samples, (gsize) columns * (gsize) rows);
    }

  for (int i = 0; i < columns * rows; i++)
    self->samples[i] = base;
}

static gboolean
is_in_glare (const CaveLight *self, CaveVec pixel)
{
  CaveCell at = cave_area_clamp ((CaveArea){ 0, 0, self->columns, self->rows },
                                 cave_cell_at (cave_vec_scale (pixel, 1.0 / STEP)));
  Sample sample = self->samples[at.y * self->columns + at.x];

  return sample[0] + sample[1] + sample[2] + sample[3] > GLARE;
}

void
cave_light_add (CaveLight *self, CaveVec centre, double radius, CaveColour colour, double strength)
{
  Sample light = sample_of (colour, strength);
  float x0 = (float) (centre.x / STEP), y0 = (float) (centre.y / STEP);
  float reach = (float) (radius / STEP), falloff = 1 / (reach * reach);
  int top = MAX ((int) (y0 - reach), 0), bottom = MIN ((int) (y0 + reach), self->rows - 1);

  if (is_in_glare (self, centre))
    return;

  for (int y = top; y <= bottom; y++)
    {
      Sample *row = &self->samples[(gsize) y * (gsize) self->columns];
      float peak = 1 - ((float) y - y0) * ((float) y - y0) * falloff;
      float half = peak > 0 ? reach * sqrtf (peak) : -1;
      int left = (int) MAX (x0 - half + 1, 0), right = MIN ((int) (x0 + half + 1), self->columns);
      float dx = (float) left - x0;

      for (int x = left; x < right; x++)
        {
          float share = peak - dx * dx * falloff;

          row[x] += light * (share * share);
          dx += 1;
        }
    }
}

void
cave_light_shade (CaveLight *self, CaveVec first, CaveVec last, double edge, double kept)
{
  int left = MAX ((int) (first.x - edge) / STEP, 0),
      right = MIN ((int) (last.x + edge) / STEP, self->columns - 1);
  int top = MAX ((int) (first.y - edge) / STEP, 0),
      bottom = MIN ((int) (last.y + edge) / STEP, self->rows - 1);

  for (int y = top; y <= bottom; y++)
    for (int x = left; x <= right; x++)
      {
        double across = MAX (first.x - x * STEP, x * STEP - last.x),
               down = MAX (first.y - y * STEP, y * STEP - last.y);
        double outside = MAX (across, down) / edge;
        float share = (float) (kept + (1 - kept) * CLAMP (outside, 0, 1));

        self->samples[y * self->columns + x] *= share;
      }
}

/* The light of the even bytes along eight pixels, from one sample to the next; times STEP. */
G_ALWAYS_INLINE static inline void
spread (CavePairs *out, guint32 from, guint32 to)
{
  const CavePairs along = { 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7 };

  *out = (CavePairs) ((CavePixels){ 0 } + (from & 0x00ff00ff)) * (STEP - along) +
         (CavePairs) ((CavePixels){ 0 } + (to & 0x00ff00ff)) * along;
}

G_ALWAYS_INLINE static inline void
multiply (CavePairs *bytes, const CavePairs *light)
{
  CavePairs lit = *bytes * (*light / (STEP * STEP)) / UNIT;

  /* It is under 512, so the ninth bit says whether it is too bright. */
  *bytes = (lit | -(lit >> 8)) & 0xff;
}

/* The square of pixels between four samples: top left and right, then bottom left and right. Every
 * sum fits 16 bits. */
G_ALWAYS_INLINE static inline void
light_block (guint8 *bytes, gssize stride, const guint32 corners[4])
{
  CavePairs even, odd, even_step, odd_step;

  spread (&even, corners[0], corners[1]);
  spread (&odd, corners[0] >> 8, corners[1] >> 8);
  spread (&even_step, corners[2], corners[3]);
  spread (&odd_step, corners[2] >> 8, corners[3] >> 8);
  even_step -= even;
  odd_step -= odd;
  even *= STEP;
  odd *= STEP;

  for (int y = 0; y < STEP; y++, even += even_step, odd += odd_step)
    {
      CavePairs *row = (CavePairs *) (gpointer) (bytes + y * stride);
      CavePairs low = *row & 0xff, high = *row >> 8;

      multiply (&low, &even);
      multiply (&high, &odd);
      *row = (CavePairs) ((CavePixels) (low | high << 8) | 0xff000000);
    }
}

/* One that the picture's edge cuts through is lit in a copy. */
G_ALWAYS_INLINE static inline void
light_part_of_block (guint8 *bytes, gssize stride, const guint32 corners[4], CaveCell size)
{
  guint32 copy[STEP][STEP] = { { 0 } };

  for (int y = 0; y < size.y; y++)
    memcpy (copy[y], bytes + y * stride, (gsize) size.x * PARTS);

  light_block ((guint8 *) copy, sizeof *copy, corners);

  for (int y = 0; y < size.y; y++)
    memcpy (bytes + y * stride, copy[y], (gsize) size.x * PARTS);
}

CAVE_WIDE static void
light_strip (guint8 *bytes, gssize stride, CaveCell size, const guint32 *above,
             const guint32 *below)
{
  for (int x = 0; x < size.x; x += STEP, above++, below++, bytes += sizeof (CavePixels))
    {
      guint32 corners[] = { above[0], above[1], below[0], below[1] };

      if (size.x - x >= STEP && size.y == STEP)
        light_block (bytes, stride, corners);
      else
        light_part_of_block (bytes, stride, corners, cave_cell (MIN (size.x - x, STEP), size.y));
    }
}

/* Each sample becomes the bytes of a pixel. */
CAVE_WIDE static void
pack_row (const CaveLight *self, int row, guint32 *out)
{
  const float *restrict parts = (const float *) &self->samples[(gsize) row * (gsize) self->columns];
  guint8 *restrict bytes = (guint8 *) out;
  int count = self->columns * PARTS;

  for (int i = 0; i < count; i++)
    {
      int light = (int) (parts[i] * UNIT);

      bytes[i] = (guint8) MIN (light, BRIGHTEST);
    }
}

void
cave_light_apply (const CaveLight *self, CaveImage strip)
{
  int top = strip.area.y, bottom = top + strip.area.height;
  g_autofree guint32 *packed = g_new (guint32, 2 * (gsize) self->columns);
  guint32 *rows[] = { packed, packed + self->columns };

  pack_row (self, top / STEP, rows[top / STEP % 2]);

  for (int y = top, row = top / STEP; y < bottom; y += STEP, row++)
    {
      pack_row (self, row + 1, rows[(row + 1) % 2]);
      light_strip ((guint8 *) (strip.pixels + y * strip.stride), strip.stride * PARTS,
                   cave_cell (strip.area.width, MIN (bottom - y, STEP)), rows[row % 2],
                   rows[(row + 1) % 2]);
    }
}
