#include "render/light.h"

#define STEP 8 /* Pixels from one sample to the next. */
#define LANES 4
#define UNIT 128 /* Light that leaves a colour as it is. */
#define BRIGHTEST 1.45F

/* The lanes are a pixel's bytes in memory. */
#define LANE_OF(part) (G_BYTE_ORDER == G_LITTLE_ENDIAN ? 2 - (part) : 1 + (part))

typedef struct
{
  float lanes[LANES];
} Sample;

struct _CaveLight
{
  int columns, rows;
  Sample *samples;
  guint16 *above, *below; /* A row of samples each, spread out to a value for every byte. */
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
  g_free (self->above);
  g_free (self->below);
  g_free (self);
}

static Sample
sample_of (CaveColour colour, double strength)
{
  Sample sample = { { 0 } };

  for (int part = 0; part < 3; part++)
    sample.lanes[LANE_OF (part)] = (float) (cave_colour_part (colour, part) * strength);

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
      self->above = g_renew (guint16, self->above, (gsize) columns * STEP * LANES);
      self->below = g_renew (guint16, self->below, (gsize) columns * STEP * LANES);
    }

  for (int i = 0; i < columns * rows; i++)
    self->samples[i] = base;
}

void
cave_light_add (CaveLight *self, CaveVec centre, double radius, CaveColour colour, double strength)
{
  Sample light = sample_of (colour, strength);
  float x0 = (float) (centre.x / STEP), y0 = (float) (centre.y / STEP);
  float reach = (float) (radius / STEP), falloff = 1 / (reach * reach);
  int left = MAX ((int) (x0 - reach), 0), right = MIN ((int) (x0 + reach), self->columns - 1);
  int top = MAX ((int) (y0 - reach), 0), bottom = MIN ((int) (y0 + reach), self->rows - 1);

  for (int y = top; y <= bottom; y++)
    for (int x = left; x <= right; x++)
      {
        float dx = (float) x - x0, dy = (float) y - y0;
        float share = MAX (1 - (dx * dx + dy * dy) * falloff, 0);
        Sample *sample = &self->samples[y * self->columns + x];

        for (int lane = 0; lane < LANES; lane++)
          sample->lanes[lane] += light.lanes[lane] * share * share;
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

        for (int lane = 0; lane < LANES; lane++)
          self->samples[y * self->columns + x].lanes[lane] *= share;
      }
}

static void
spread_row (const CaveLight *self, int row, guint16 *restrict out)
{
  const Sample *samples = &self->samples[(gsize) row * (gsize) self->columns];

  for (int x = 0; x + 1 < self->columns; x++)
    {
      guint16 from[LANES], to[LANES];

      for (int lane = 0; lane < LANES; lane++)
        {
          from[lane] = (guint16) (MIN (samples[x].lanes[lane], BRIGHTEST) * UNIT);
          to[lane] = (guint16) (MIN (samples[x + 1].lanes[lane], BRIGHTEST) * UNIT);
        }

      for (int i = 0; i < STEP; i++)
        for (int lane = 0; lane < LANES; lane++)
          *out++ = (guint16) (from[lane] * (STEP - i) + to[lane] * i);
    }
}

/* Every sum fits 16 bits, so that the compiler does eight bytes at once. */
static void
multiply_row (guint8 *restrict bytes, const guint16 *restrict above, const guint16 *restrict below,
              guint16 down, int length)
{
  guint16 up = (guint16) (STEP - down);

  for (int i = 0; i < length; i++)
    {
      guint16 light = (guint16) (above[i] * up + below[i] * down) / (STEP * STEP);
      gint16 lit = (gint16) ((guint16) (bytes[i] * light) / UNIT);

      bytes[i] = (guint8) MIN (lit, 255);
    }
}

void
cave_light_apply (CaveLight *self, cairo_surface_t *picture)
{
  int width = cairo_image_surface_get_width (picture);
  int height = cairo_image_surface_get_height (picture);
  gssize stride = cairo_image_surface_get_stride (picture);
  guint8 *bytes;

  cairo_surface_flush (picture);
  bytes = cairo_image_surface_get_data (picture);
  spread_row (self, 0, self->below);

  for (int y = 0; y < height; y++)
    {
      if (y % STEP == 0)
        {
          guint16 *spare = self->above;

          self->above = self->below;
          self->below = spare;
          spread_row (self, y / STEP + 1, self->below);
        }

      multiply_row (bytes + y * stride, self->above, self->below, (guint16) (y % STEP),
                    width * LANES);
    }

  cairo_surface_mark_dirty (picture);
}
