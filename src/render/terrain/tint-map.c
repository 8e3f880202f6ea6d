#include "render/terrain/tint-map.h"

#include "base/hash.h"
#include "sim/signals.h"

#define HUE_SHARE 0.9F
#define WASH_SHARE 0.38F
/* What lies under this many tints no longer shows. */
#define MOST_LAYERS 8
/* The rock round a floor is tinted as far out as a player can see. */
#define REACH_PAST_EDGE 32

typedef struct
{
  CaveColour top;
  CaveColour wash; /* Premultiplied; its opacity follows from the layers. */
  guint32 layers;
} Coat;

struct _CaveTintMap
{
  guint64 hash;  /* Of the tints. */
  CaveArea area; /* It holds them all, and may be empty. */
  Coat *coats;
};

/* The share that shows through so many washes: powers of 1 − WASH_SHARE. */
static const float seen_through[MOST_LAYERS] = { 1,       0.62F,   0.3844F, 0.2383F,
                                                 0.1478F, 0.0916F, 0.0568F, 0.0352F };

/* A tint, and what it adds to a wash that has so many layers above it. */
typedef struct
{
  CaveArea area;
  guint32 shares[MOST_LAYERS];
} Tint;

static Tint
new_tint (CaveArea area, CaveColour colour)
{
  Tint tint = { area, { colour } };

  for (int above = 1; above < MOST_LAYERS; above++)
    for (int part = 0; part < 3; part++)
      tint.shares[above] =
        tint.shares[above] << 8 |
        (guint32) (255 * cave_colour_part (colour, part) * WASH_SHARE * seen_through[above - 1] +
                   0.5);

  return tint;
}

static void
add_beneath (Coat *coat, const Tint *tint)
{
  if (coat->layers == 0)
    coat->top = tint->shares[0];
  else
    coat->wash += tint->shares[coat->layers];

  coat->layers++;
}

/* Each tile of `onward` leads towards the next in its row that is not yet covered. */
static int
skip_covered (guint16 *onward, int x)
{
  while (onward[x] != x)
    x = onward[x] = onward[onward[x]];

  return x;
}

/* From the top down, so that a covered tile is never visited again. */
static void
coat_row (CaveTintMap *self, const GArray *tints, int y)
{
  Coat *row = &self->coats[(gsize) (y - self->area.y) * (gsize) self->area.width];
  guint16 onward[CAVE_LONGEST_SIDE + 2 * REACH_PAST_EDGE + 1] = { 0 };

  for (int x = 0; x <= self->area.width; x++)
    onward[x] = (guint16) x;

  for (guint i = tints->len; i-- > 0 && skip_covered (onward, 0) < self->area.width;)
    {
      const Tint *tint = &g_array_index (tints, Tint, i);
      CaveArea area = tint->area;
      int left = area.x - self->area.x;

      if (y < area.y || y >= area.y + area.height)
        continue;

      for (int x = skip_covered (onward, left); x < left + area.width;
           x = skip_covered (onward, x + 1))
        {
          add_beneath (&row[x], tint);
          onward[x] += row[x].layers == MOST_LAYERS;
        }
    }
}

/* Empty for any other object, and for a tint without power. */
static CaveArea
find_tinted (const CaveFloor *floor, const CaveWorld *world, const CaveObject *object)
{
  if (object->type != CAVE_OBJECT_TINT || (world != NULL && !cave_object_works (world, object)))
    return (CaveArea){ 0 };

  return cave_area_overlap (cave_object_area (object),
                            cave_area_grown (cave_grid_area (floor->tiles), REACH_PAST_EDGE));
}

static guint64
hash_tints (const CaveFloor *floor, const CaveWorld *world)
{
  guint64 hash = 0;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      CaveArea area = find_tinted (floor, world, object);

      if (!cave_area_is_empty (area))
        hash = cave_hash_add_bytes (hash + (guint) object->colour, &area, sizeof area);
    }

  return hash;
}

CaveTintMap *
cave_tint_map_new (const CaveFloor *floor, const CaveWorld *world, CaveTintMap *last)
{
  g_autoptr (GArray) tints = g_array_new (FALSE, FALSE, sizeof (Tint));
  guint64 hash = hash_tints (floor, world);
  CaveTintMap *self;

  if (last != NULL && last->hash == hash)
    return cave_tint_map_ref (last);

  self = g_atomic_rc_box_new0 (CaveTintMap);
  self->hash = hash;

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];
      CaveArea area = find_tinted (floor, world, object);
      Tint tint;

      if (cave_area_is_empty (area))
        continue;

      tint = new_tint (area, (CaveColour) object->colour);
      self->area = tints->len > 0 ? cave_area_union (self->area, area) : area;
      g_array_append_val (tints, tint);
    }

  self->coats = g_new0 (Coat, (gsize) self->area.width * (gsize) self->area.height);

  for (int y = self->area.y; y < self->area.y + self->area.height; y++)
    coat_row (self, tints, y);

  return self;
}

CaveTintMap *
cave_tint_map_ref (CaveTintMap *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  g_free (((CaveTintMap *) self)->coats);
}

void
cave_tint_map_unref (CaveTintMap *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* NULL for a tile without a tint. */
static const Coat *
find_coat (const CaveTintMap *self, CaveCell cell)
{
  const Coat *coat =
    cave_area_contains (self->area, cell)
      ? &self->coats[(cell.y - self->area.y) * self->area.width + cell.x - self->area.x]
      : NULL;

  return coat != NULL && coat->layers > 0 ? coat : NULL;
}

guint64
cave_tint_map_hash (const CaveTintMap *self, guint64 hash, CaveArea area)
{
  CaveArea near = cave_area_overlap (cave_area_grown (area, 1), self->area);

  /* A sum, so that the processor need not wait for one tile before the next. */
  CAVE_FOREACH_CELL (cell, near)
    {
      const Coat *coat = find_coat (self, cell);

      if (coat != NULL)
        hash += cave_hash_add ((guint64) cell.y << 32 | (guint) cell.x,
                               (guint64) (coat->layers << 24 | coat->wash) << 32 | coat->top);
    }

  return hash;
}

static inline float
part_of (CaveColour colour, int part)
{
  return (float) (int) (colour >> (16 - 8 * part) & 0xff);
}

static inline float
lightness_of (const float parts[3])
{
  return 0.3F * parts[0] + 0.59F * parts[1] + 0.11F * parts[2];
}

/* The wash, then Cairo's HSL_COLOR and OVER with the top colour, all ATOP what is there. */
static void
paint_coat (CaveImage image, CaveArea box, const Coat *coat, gboolean is_opaque)
{
  CaveColour wash = coat->wash;
  float kept = seen_through[coat->layers - 1];
  float top[3] = { part_of (coat->top, 0), part_of (coat->top, 1), part_of (coat->top, 2) };
  float light = lightness_of (top);
  /* How far the hue reaches below and above its own lightness. */
  float per_below = 1 / MAX (light - MIN (top[0], MIN (top[1], top[2])), 1e-3F);
  float per_above = 1 / MAX (MAX (top[0], MAX (top[1], top[2])) - light, 1e-3F);

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      {
        guint32 *pixel = &image.pixels[y * image.stride + x];
        guint32 out = is_opaque ? 255 : *pixel >> 24;
        float alpha = (float) out / 255, under[3], lightness, depth;
        float gap = (1 - WASH_SHARE) * (1 - HUE_SHARE) * (1 - alpha);

        for (int part = 0; part < 3; part++)
          under[part] = kept * part_of (*pixel, part) + alpha * part_of (wash, part);

        lightness = lightness_of (under);
        depth = MIN (alpha, MIN (lightness * per_below, (255 * alpha - lightness) * per_above));

        for (int part = 0; part < 3; part++)
          {
            float hue = lightness + (top[part] - light) * depth + (1 - alpha) * top[part];
            float mixed = (1 - WASH_SHARE) * (HUE_SHARE * hue + (1 - HUE_SHARE) * under[part]) +
                          WASH_SHARE * top[part];

            out = out << 8 |
                  (guint32) (int) (MIN (alpha * mixed + gap * under[part], 255 * alpha) + 0.5F);
          }

        *pixel = out;
      }
}

/* The edges and corners of a bare tile, each from a tinted tile that it touches. */
static void
paint_overhangs (const CaveTintMap *self, CaveImage image, CaveArea box, CaveCell cell,
                 int overhang)
{
  const int starts[] = { 0, overhang, box.width - overhang, box.width };
  const CaveArea ninths = { 0, 0, 3, 3 };

  CAVE_FOREACH_CELL (ninth, ninths)
    {
      CaveArea touched =
        cave_area_between (cell, cave_cell_add (cell, cave_cell (ninth.x - 1, ninth.y - 1)));
      const Coat *coat = NULL;

      CAVE_FOREACH_CELL (beside, touched)
        coat = coat != NULL ? coat : find_coat (self, beside);

      if (coat != NULL)
        paint_coat (image,
                    (CaveArea){ box.x + starts[ninth.x], box.y + starts[ninth.y],
                                starts[ninth.x + 1] - starts[ninth.x],
                                starts[ninth.y + 1] - starts[ninth.y] },
                    coat, FALSE);
    }
}

void
cave_tint_map_paint (const CaveTintMap *self, cairo_surface_t *surface, CaveArea area, int tile,
                     int overhang)
{
  CaveArea near = cave_area_overlap (area, cave_area_grown (self->area, 1));
  gboolean is_opaque = cairo_image_surface_get_format (surface) == CAIRO_FORMAT_RGB24;
  CaveImage image = cave_image_of (surface);

  cairo_surface_flush (surface);

  CAVE_FOREACH_CELL (cell, near)
    {
      CaveArea box = { (cell.x - area.x) * tile, (cell.y - area.y) * tile, tile, tile };
      const Coat *coat = find_coat (self, cell);

      if (coat != NULL)
        paint_coat (image, box, coat, is_opaque);
      else if (overhang > 0)
        paint_overhangs (self, image, box, cell, overhang);
    }

  cairo_surface_mark_dirty (surface);
}
