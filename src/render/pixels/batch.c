#include "render/pixels/batch.h"

/* Of those that are of one size and in one place, no more than this many are told apart. */
#define RANKS 32

typedef CaveBatchItem Item;

static void
clear_item (gpointer item)
{
  cairo_surface_destroy (((Item *) item)->stamp);
}

CaveBatch *
cave_batch_new (void)
{
  CaveBatch *self = g_array_new (FALSE, FALSE, sizeof (Item));

  g_array_set_clear_func (self, clear_item);
  return self;
}

void
cave_batch_add (CaveBatch *self, cairo_surface_t *stamp, CaveArea box, double alpha)
{
  Item item = { box, cairo_surface_reference (stamp), { cave_image_of (stamp) }, alpha };

  g_array_append_val (self, item);
}

void
cave_batch_add_box (CaveBatch *self, CaveArea box, CaveColour colour)
{
  Item item = { box, .shape = { 0 }, .colour = colour };

  g_array_append_val (self, item);
}

void
cave_batch_add_shape (CaveBatch *self, const CavePixelShape *shape, CaveArea box, CaveColour colour,
                      double alpha)
{
  Item item = { box, .shape = *shape, .alpha = alpha, .colour = colour };

  g_array_append_val (self, item);
}

static gboolean
is_shape (const Item *item)
{
  return item->stamp == NULL && item->shape.radius > 0;
}

/* Most of a shape's box is empty. */
static gint64
count_pixels (const Item *item, CaveArea picture)
{
  CaveArea shown = cave_area_overlap (item->box, picture);

  return cave_area_is_empty (shown) || is_shape (item) ? 0 : (gint64) shown.width * shown.height;
}

/* Its length as a power of two, and where its middle is in steps of that; in 16 bits. */
static guint
classify (int start, int length)
{
  guint power = g_bit_storage ((gulong) length) - 1;

  return power << 12 | ((guint) (start + length / 2) >> power & 0xfff);
}

static void
rank_items (CaveBatch *self, CaveArea picture, gint64 pixels[RANKS + 1])
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  for (guint i = self->len; i-- > 0;)
    {
      Item *item = &g_array_index (self, Item, i);
      gpointer key = GUINT_TO_POINTER (classify (item->box.x, item->box.width) << 16 |
                                       classify (item->box.y, item->box.height));

      if (is_shape (item))
        continue;

      item->rank = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key));
      pixels[item->rank] += count_pixels (item, picture);
      if (item->rank < RANKS)
        g_hash_table_insert (counts, key, GUINT_TO_POINTER (item->rank + 1));
    }
}

gint64
cave_batch_thin_out (CaveBatch *self, CaveArea picture)
{
  gint64 most = (gint64) CAVE_MOST_LAYERS_OF_THINGS * picture.width * picture.height;
  gint64 total = 0, pixels[RANKS + 1] = { 0 };
  guint ranks = 1, kept = 0;

  for (guint i = 0; i < self->len; i++)
    total += count_pixels (&g_array_index (self, Item, i), picture);

  if (total <= most)
    return total;

  rank_items (self, picture, pixels);

  for (total = pixels[0]; ranks < RANKS && total + pixels[ranks] <= most; ranks++)
    total += pixels[ranks];

  /* Those that are dropped gather at the end. */
  for (guint i = 0; i < self->len; i++)
    if (g_array_index (self, Item, i).rank < ranks)
      {
        Item item = g_array_index (self, Item, i);

        g_array_index (self, Item, i) = g_array_index (self, Item, kept);
        g_array_index (self, Item, kept++) = item;
      }

  g_array_set_size (self, kept);
  return total;
}

void
cave_batch_draw (const CaveBatch *self, CaveImage strip)
{
  for (guint i = 0; i < self->len; i++)
    {
      const Item *item = &g_array_index (self, Item, i);

      /* One comparison, which is nearly always false, in place of two that are each a toss-up. */
      if ((guint) (strip.area.y + strip.area.height - 1 - item->box.y) >=
          (guint) (strip.area.height + item->box.height - 1))
        continue;

      if (is_shape (item))
        cave_pixel_shape_draw (
          &item->shape,
          (CaveImage){ strip.pixels, strip.stride, cave_area_overlap (strip.area, item->box) },
          item->colour, item->alpha);
      else if (item->stamp == NULL)
        cave_blit_box (strip, item->box, item->colour);
      else if (item->box.width == item->image.area.width &&
               item->box.height == item->image.area.height)
        cave_blit (strip, item->image, cave_area_corner (item->box), item->alpha);
      else
        cave_blit_scaled (strip, item->image, item->box, item->alpha);
    }
}

void
cave_batch_clear (CaveBatch *self)
{
  g_array_set_size (self, 0);
}
