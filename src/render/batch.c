#include "render/batch.h"

typedef struct
{
  CaveArea box;
  cairo_surface_t *stamp; /* NULL for a box of plain colour. */
  CaveImage image;
  double alpha;
  CaveColour colour;
} Item;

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
cave_batch_add (CaveBatch *self, cairo_surface_t *stamp, CaveCell corner, double alpha)
{
  CaveImage image = cave_image_of (stamp);
  Item item = { cave_area_moved (image.area, corner), cairo_surface_reference (stamp), image,
                alpha };

  g_array_append_val (self, item);
}

void
cave_batch_add_box (CaveBatch *self, CaveArea box, CaveColour colour)
{
  Item item = { box, .colour = colour };

  g_array_append_val (self, item);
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

      if (item->stamp != NULL)
        cave_blit (strip, item->image, cave_area_corner (item->box), item->alpha);
      else
        cave_blit_box (strip, item->box, item->colour);
    }
}

void
cave_batch_clear (CaveBatch *self)
{
  g_array_set_size (self, 0);
}
