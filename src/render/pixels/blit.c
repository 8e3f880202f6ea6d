#include "render/pixels/blit.h"

#include "render/pixels/simd.h"

/* Multiplies each byte by a share of 255, and rounds as Cairo does. */
G_ALWAYS_INLINE static inline void
scale (CavePairs *pixels, const CavePairs *share)
{
  CavePairs even = (*pixels & 0xff) * *share + 0x80, odd = (*pixels >> 8) * *share + 0x80;

  *pixels = (even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00);
}

G_ALWAYS_INLINE static inline void
lay_over (guint32 *under, const guint32 *over, guint16 alpha)
{
  CavePairs top = *(const CavePairs *) over, bottom = *(CavePairs *) under;
  CavePairs share = (CavePairs){ 0 } + alpha;
  CavePixels clear;

  if (alpha < 255)
    scale (&top, &share);

  clear = ~(CavePixels) top >> 24;
  share = (CavePairs) (clear | clear << 16);
  scale (&bottom, &share);
  *(CavePairs *) under = top + bottom;
}

CAVE_WIDE static void
lay_rows_over (CaveImage under, CaveImage over, guint16 alpha)
{
  int whole = under.area.width / CAVE_LANES * CAVE_LANES;
  gsize rest = (gsize) (under.area.width - whole) * sizeof (guint32);

  for (int y = 0; y < under.area.height; y++)
    {
      guint32 *to = under.pixels + y * under.stride;
      const guint32 *from = over.pixels + y * over.stride;

      for (int x = 0; x < whole; x += CAVE_LANES)
        lay_over (to + x, from + x, alpha);

      if (rest > 0)
        {
          guint32 bottom[CAVE_LANES] = { 0 }, top[CAVE_LANES] = { 0 };

          memcpy (bottom, to + whole, rest);
          memcpy (top, from + whole, rest);
          lay_over (bottom, top, alpha);
          memcpy (to + whole, bottom, rest);
        }
    }
}

/* Cuts both down to where they meet. FALSE if they do not. */
static inline gboolean
line_up (CaveImage *under, CaveImage *over, CaveCell corner)
{
  under->area = cave_area_overlap (under->area, cave_area_moved (over->area, corner));
  if (cave_area_is_empty (under->area))
    return FALSE;

  under->pixels += under->area.y * under->stride + under->area.x;
  over->pixels += (under->area.y - corner.y) * over->stride + under->area.x - corner.x;
  return TRUE;
}

void
cave_blit (CaveImage under, CaveImage over, CaveCell corner, double alpha)
{
  if (line_up (&under, &over, corner))
    lay_rows_over (under, over, (guint16) (CLAMP (alpha, 0, 1) * 255 + 0.5));
}

void
cave_blit_scaled (CaveImage under, CaveImage over, CaveArea box, double alpha)
{
  CaveArea shown = cave_area_overlap (under.area, box);
  g_autofree guint32 *row = g_new (guint32, (gsize) MAX (shown.width, 0));
  gint64 step = ((gint64) over.area.width << 16) / box.width;

  /* A row is stretched once, and laid over all those that show it. */
  for (int y = shown.y, end; y < shown.y + shown.height && shown.width > 0; y = end)
    {
      int from = (y - box.y) * over.area.height / box.height;
      const guint32 *source = over.pixels + from * over.stride;

      end = box.y + ((from + 1) * box.height + over.area.height - 1) / over.area.height;

      for (int x = 0; x < shown.width; x++)
        row[x] = source[(shown.x - box.x + x) * step >> 16];

      cave_blit (under, (CaveImage){ row, 0, { 0, 0, shown.width, end - y } },
                 cave_cell (shown.x, y), alpha);
    }
}

void
cave_blit_opaque (CaveImage under, CaveImage over, CaveCell corner)
{
  if (line_up (&under, &over, corner))
    for (int y = 0; y < under.area.height; y++)
      memcpy (under.pixels + y * under.stride, over.pixels + y * over.stride,
              (gsize) under.area.width * sizeof (guint32));
}

void
cave_blit_box (CaveImage image, CaveArea box, CaveColour colour)
{
  box = cave_area_overlap (box, image.area);

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      image.pixels[y * image.stride + x] = 0xff000000 | colour;
}

CAVE_WIDE static void
dim_row (guint32 *row, int width, guint32 share)
{
  for (int x = 0; x < width; x++)
    row[x] = 0xff000000 | (((row[x] & 0xff00ff) * share + 0x800080) >> 8 & 0xff00ff) |
             (((row[x] & 0xff00) * share + 0x8000) >> 8 & 0xff00);
}

void
cave_blit_dim (CaveImage image, double kept)
{
  for (int y = image.area.y; y < image.area.y + image.area.height; y++)
    dim_row (image.pixels + y * image.stride + image.area.x, image.area.width,
             (guint32) (CLAMP (kept, 0, 1) * 256));
}

/* Where a pixel of the picture falls in the draft, in 256ths of a pixel. */
static int
place_in_draft (int pixel, int picture_side, int draft_side, double zoom)
{
  double place = (pixel + 0.5 - picture_side / 2.0) / zoom + draft_side / 2.0 - 0.5;

  return CLAMP ((int) (place * 256), 0, (draft_side - 1) * 256 - 1);
}

/* `share` is that of the second, in 256ths. */
G_ALWAYS_INLINE static inline void
mix (guint32 *out, const CavePairs *first, const CavePairs *second, const CavePairs *share)
{
  CavePairs rest = 256 - *share;

  *(CavePairs *) out = ((*first & 0xff) * rest + (*second & 0xff) * *share) >> 8 |
                       (((*first >> 8) * rest + (*second >> 8) * *share) & 0xff00);
}

/* `places` rise, and none is past `last`. Where they are close together, one shuffle picks all. */
G_ALWAYS_INLINE static inline void
pick (CavePixels *out, const guint32 *row, const guint32 *places, guint32 last)
{
#ifndef __clang__
  if (places[CAVE_LANES - 1] - places[0] < CAVE_LANES && places[0] + CAVE_LANES <= last)
    {
      *out = __builtin_shuffle (*(const CavePixels *) (row + places[0]),
                                *(const CavePixels *) places - places[0]);
      return;
    }
#endif

  for (int i = 0; i < CAVE_LANES; i++)
    (*out)[i] = row[places[i]];
}

CAVE_WIDE static void
stretch_row (guint32 *out, const guint32 *row, const guint32 *lefts, const guint32 *shares,
             int width)
{
  for (int x = 0; x < width; x += CAVE_LANES)
    {
      CavePixels left, right;

      pick (&left, row, lefts + x, lefts[width - 1]);
      pick (&right, row + 1, lefts + x, lefts[width - 1]);
      mix (out + x, (CavePairs *) &left, (CavePairs *) &right, (const CavePairs *) (shares + x));
    }
}

/* The last lanes overlap those before them, so that none passes the end of the row. */
CAVE_WIDE static void
mix_rows (guint32 *out, const guint32 *above, const guint32 *below, guint16 share, int width)
{
  CavePairs shares = (CavePairs){ 0 } + share;

  for (int next = 0; next < width; next += CAVE_LANES)
    {
      int x = MIN (next, width - CAVE_LANES);

      mix (out + x, (const CavePairs *) (above + x), (const CavePairs *) (below + x), &shares);
    }
}

void
cave_blit_stretched (CaveImage to, int height, CaveImage from, double zoom)
{
  gsize padded = (gsize) to.area.width + CAVE_LANES;
  g_autofree guint32 *scratch = g_new0 (guint32, 4 * padded);
  guint32 *lefts = scratch, *shares = lefts + padded;
  guint32 *rows[] = { shares + padded, shares + 2 * padded }; /* Stretched: an even and an odd. */
  int held[] = { -1, -1 };

  for (int x = 0; x < to.area.width; x++)
    {
      int place = place_in_draft (x, to.area.width, from.area.width, zoom);

      lefts[x] = (guint32) place / 256;
      shares[x] = (guint32) place % 256 * 0x10001;
    }

  for (int y = to.area.y; y < to.area.y + to.area.height && to.area.width >= CAVE_LANES; y++)
    {
      int place = place_in_draft (y, height, from.area.height, zoom), top = place / 256;

      for (int row = top; row <= top + 1; row++)
        if (held[row % 2] != row)
          {
            stretch_row (rows[row % 2], from.pixels + row * from.stride, lefts, shares,
                         to.area.width);
            held[row % 2] = row;
          }

      mix_rows (to.pixels + y * to.stride, rows[top % 2], rows[(top + 1) % 2],
                (guint16) (place % 256), to.area.width);
    }
}

static inline guint32
average (guint32 a, guint32 b)
{
  return (a | b) - ((a ^ b) >> 1 & 0x7f7f7f7f);
}

/* Of the row that lies midway between two, which may be the same. */
CAVE_WIDE static void
double_row (guint32 *restrict out, const guint32 *above, const guint32 *below, int width)
{
  gssize last = (width - 1) / 2;

  for (gssize x = 0; x < last; x++)
    {
      guint32 left = average (above[x], below[x]);

      out[2 * x] = left;
      out[2 * x + 1] = average (left, average (above[x + 1], below[x + 1]));
    }

  out[2 * last] = out[width - 1] = average (above[last], below[last]);
}

void
cave_blit_doubled (CaveImage strip, CaveImage from)
{
  for (int y = strip.area.y; y < strip.area.y + strip.area.height; y++)
    double_row (strip.pixels + y * strip.stride, from.pixels + y / 2 * from.stride,
                from.pixels + MIN ((y + 1) / 2, from.area.height - 1) * from.stride,
                strip.area.width);
}

CaveArea
cave_find_ink (CaveImage image)
{
  CaveCell first = { G_MAXINT, G_MAXINT }, last = { -1, -1 };

  CAVE_FOREACH_CELL (at, image.area)
    if (image.pixels[at.y * image.stride + at.x] != 0)
      {
        first = cave_cell (MIN (first.x, at.x), MIN (first.y, at.y));
        last = cave_cell (MAX (last.x, at.x), at.y);
      }

  return last.x >= 0 ? cave_area_between (first, last) : (CaveArea){ 0 };
}
