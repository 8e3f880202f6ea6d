#include "render/pixels/shape.h"

/* Of a row, from the shape's own point. */
typedef struct
{
  float from, to;
} Span;

typedef struct
{
  const CavePixelShape *shape;
  CaveImage image;
  CaveColour colour;
  float opacity; /* In 256ths. */
} Brush;

static gboolean
is_line (const CavePixelShape *self)
{
  return self->thickness == 0 && (self->dx != 0 || self->dy != 0);
}

CaveArea
cave_pixel_shape_bounds (const CavePixelShape *self)
{
  float dx = is_line (self) ? self->dx : 0, dy = is_line (self) ? self->dy : 0;
  float reach = self->radius + 2;

  return (CaveArea){ (int) (self->x + MIN (dx, 0) - reach), (int) (self->y + MIN (dy, 0) - reach),
                     (int) (fabsf (dx) + 2 * reach) + 1, (int) (fabsf (dy) + 2 * reach) + 1 };
}

static inline void
blend (guint32 *pixel, CaveColour colour, guint32 share)
{
  guint32 rest = 256 - share;

  *pixel = 0xff000000 |
           (((*pixel & 0xff00ff) * rest + (colour & 0xff00ff) * share) >> 8 & 0xff00ff) |
           (((*pixel & 0xff00) * rest + (colour & 0xff00) * share) >> 8 & 0xff00);
}

/* How many pixels inside the shape a point is. */
static inline float
depth_at (const CavePixelShape *self, float x, float y)
{
  float distance, thickness = self->thickness;

  if (is_line (self))
    {
      float along = (x * self->dx + y * self->dy) / (self->dx * self->dx + self->dy * self->dy);

      along = CLAMP (along, 0, 1);
      x -= along * self->dx;
      y -= along * self->dy;
    }

  distance = sqrtf (x * x + y * y);
  if (thickness == 0)
    return self->radius - distance;

  if (self->tips > -1)
    thickness *=
      ((x * self->dx + y * self->dy) / MAX (distance, 1) - self->tips) / (1 - self->tips);

  return thickness > 0 ? MIN (self->radius - distance, distance - self->radius + thickness) : -1;
}

/* `is_inside` says that it touches no edge. Spans that meet share no pixel. */
static void
draw_span (const Brush *brush, int y, Span span, gboolean is_inside)
{
  const CavePixelShape *shape = brush->shape;
  CaveArea area = brush->image.area;
  guint32 *row = brush->image.pixels + y * brush->image.stride;
  int first = (int) MAX (shape->x + span.from, (float) area.x);
  int end = (int) MIN (shape->x + span.to, (float) (area.x + area.width));

  for (int x = first; x < end && is_inside; x++)
    blend (row + x, brush->colour, (guint32) brush->opacity);

  for (int x = first; x < end && !is_inside; x++)
    {
      float cover =
        depth_at (shape, (float) x + 0.5F - shape->x, (float) y + 0.5F - shape->y) + 0.5F;

      if (cover > 0)
        blend (row + x, brush->colour, (guint32) (MIN (cover, 1) * brush->opacity));
    }
}

static void
draw_row_of_line (const Brush *brush, int y)
{
  const CavePixelShape *line = brush->shape;
  float down = (float) y + 0.5F - line->y, reach = line->radius + 1.5F;
  float first = 0, last = 1; /* The shares of its length that come near this row. */

  if (fabsf (line->dy) > 1)
    {
      first = CLAMP ((down - reach) / line->dy, 0, 1);
      last = CLAMP ((down + reach) / line->dy, 0, 1);
    }

  first *= line->dx;
  last *= line->dx;
  draw_span (brush, y, (Span){ MIN (first, last) - reach, MAX (first, last) + reach }, FALSE);
}

static float
half_chord (float radius, float down)
{
  return radius > fabsf (down) ? sqrtf (radius * radius - down * down) : 0;
}

static void
draw_row_of_ring (const Brush *brush, int y)
{
  const CavePixelShape *ring = brush->shape;
  float down = (float) y + 0.5F - ring->y;
  float outer = half_chord (ring->radius + 2, down);
  float inner = half_chord (ring->radius - ring->thickness - 2, down);

  draw_span (brush, y, (Span){ -outer, -inner }, FALSE);
  draw_span (brush, y, (Span){ inner, outer }, FALSE);
  if (ring->thickness == 0)
    draw_span (brush, y, (Span){ -inner, inner }, TRUE);
}

void
cave_pixel_shape_draw (const CavePixelShape *self, CaveImage image, CaveColour colour, double alpha)
{
  Brush brush = { self, image, colour, (float) (256 * CLAMP (alpha, 0, 1)) };
  CaveArea rows = cave_area_overlap (cave_pixel_shape_bounds (self), image.area);

  for (int y = rows.y; y < rows.y + rows.height && rows.width > 0; y++)
    (is_line (self) ? draw_row_of_line : draw_row_of_ring) (&brush, y);
}
