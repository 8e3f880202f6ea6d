#include "app/import/tile-images.h"

#define LARGEST_IMAGE (8192.0 * 8192.0)
/* A larger tile is not copied to take its clear colour out. */
#define LARGEST_KEYED_TILE (2048 * 2048)

struct _CaveTileImage
{
  GdkPixbuf *pixels; /* May be NULL. */
};

G_LOCK_DEFINE_STATIC (open_image);

/* A map can name anything as its image: a pipe, or a picture that would fill the memory. */
static GdkPixbuf *
load (const char *path)
{
  int width, height;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
      gdk_pixbuf_get_file_info (path, &width, &height) == NULL ||
      (double) width * height > LARGEST_IMAGE)
    return NULL;

  return gdk_pixbuf_new_from_file (path, NULL);
}

CaveTileImage *
cave_tile_image_open (const char *path)
{
  CaveTileImage *self = g_new (CaveTileImage, 1);

  G_LOCK (open_image);
  self->pixels = load (path);
  return self;
}

void
cave_tile_image_close (CaveTileImage *self)
{
  g_clear_object (&self->pixels);
  g_free (self);
  G_UNLOCK (open_image);
}

CaveArea
cave_tile_image_find (const CaveTileImage *self, const CaveTiledPicture *picture)
{
  CaveArea all = { 0 };

  if (self->pixels != NULL)
    all =
      (CaveArea){ 0, 0, gdk_pixbuf_get_width (self->pixels), gdk_pixbuf_get_height (self->pixels) };

  return cave_area_is_empty (picture->area) ? all : cave_area_overlap (all, picture->area);
}

GdkPixbuf *
cave_tile_image_cut (const CaveTileImage *self, const CaveTiledPicture *picture, int width,
                     int height)
{
  CaveArea area = cave_tile_image_find (self, picture);
  g_autoptr (GdkPixbuf) tile =
    gdk_pixbuf_new_subpixbuf (self->pixels, area.x, area.y, area.width, area.height);
  g_autoptr (GdkPixbuf) keyed = NULL;
  int clear = picture->clear_colour;

  if (clear >= 0 && area.width * area.height <= LARGEST_KEYED_TILE)
    keyed = gdk_pixbuf_add_alpha (tile, TRUE, (guchar) (clear >> 16), (guchar) (clear >> 8),
                                  (guchar) clear);

  return gdk_pixbuf_scale_simple (keyed != NULL ? keyed : tile, width, height,
                                  area.width < width ? GDK_INTERP_NEAREST : GDK_INTERP_BILINEAR);
}
