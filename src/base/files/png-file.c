#include "base/files/png-file.h"

#include <glib/gi18n.h>
#include <png.h>

#include "base/error.h"
#include "base/files/file.h"
#include "base/files/png-chunks.h"

#define SIGNATURE_SIZE 8
#define CHUNK_FRAME 12 /* Its length, type and checksum. */
/* A file may have much in it beside its pixels. */
#define LARGEST_FILE (8 * CAVE_LARGEST_PNG)

static GMutex lock;
static GHashTable *held; /* By id. */

static gboolean
is_needed (const guint8 *type)
{
  return g_ascii_isupper (type[0]) || memcmp (type, "tRNS", 4) == 0;
}

/* Text and profiles may be private, and may inflate to gigabytes. */
static GBytes *
keep_needed_chunks (GBytes *bytes)
{
  gsize size, at = SIGNATURE_SIZE;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  GByteArray *kept = g_byte_array_append (g_byte_array_new (), data, SIGNATURE_SIZE);

  while (size - at >= CHUNK_FRAME && png_get_uint_32 (data + at) <= size - at - CHUNK_FRAME)
    {
      guint length = png_get_uint_32 (data + at) + CHUNK_FRAME;

      if (is_needed (data + at + 4))
        g_byte_array_append (kept, data + at, length);
      at += length;
    }

  return g_byte_array_free_to_bytes (kept);
}

static gpointer
fail_as_damaged (const png_image *image, GError **error)
{
  g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID, _ ("the picture is damaged (%s)"),
               image->message);
  return NULL;
}

/* Rows of straight RGBA. */
static guint8 *
read_pixels (GBytes *bytes, png_image *image, GError **error)
{
  g_autofree guint8 *pixels = NULL;

  *image = (png_image){ .version = PNG_IMAGE_VERSION };
  if (!png_image_begin_read_from_memory (image, g_bytes_get_data (bytes, NULL),
                                         g_bytes_get_size (bytes)))
    return fail_as_damaged (image, error);

  if (MAX (image->width, image->height) > CAVE_LONGEST_PNG_SIDE)
    {
      g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                   _ ("the picture has %u × %u pixels, and the limit is %d a side"), image->width,
                   image->height, CAVE_LONGEST_PNG_SIDE);
      png_image_free (image);
      return NULL;
    }

  image->format = PNG_FORMAT_RGBA;
  image->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  pixels = g_malloc_n ((gsize) image->width * image->height, 4);
  return png_image_finish_read (image, NULL, pixels, 0, NULL) ? g_steal_pointer (&pixels)
                                                              : fail_as_damaged (image, error);
}

static guint64
identify (GBytes *bytes)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  digest[16] = '\0';
  return g_ascii_strtoull (digest, NULL, 16) | 1;
}

CavePng *
cave_png_find (guint64 id)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  CavePng *self = held != NULL ? g_hash_table_lookup (held, &id) : NULL;

  if (self != NULL)
    self->references++;

  return self;
}

/* Another thread may have read the same one meanwhile. */
static CavePng *
hold (CavePng png)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  CavePng *self;

  if (held == NULL)
    held = g_hash_table_new (g_int64_hash, g_int64_equal);

  self = g_hash_table_lookup (held, &png.id);
  if (self == NULL)
    {
      self = g_memdup2 (&png, sizeof png);
      g_bytes_ref (self->bytes);
      g_hash_table_insert (held, &self->id, self);
    }

  self->references++;
  return self;
}

static CavePng *
check_and_hold (GBytes *bytes, GError **error)
{
  guint64 id = identify (bytes);
  CavePng *known = cave_png_find (id);
  g_autofree guint8 *pixels = NULL;
  png_image image;

  if (known != NULL)
    return known;

  pixels = read_pixels (bytes, &image, error);
  return pixels != NULL ? hold ((CavePng){ bytes, (int) image.width, (int) image.height, id })
                        : NULL;
}

CavePng *
cave_png_new (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) needed = cave_is_png (bytes) ? keep_needed_chunks (bytes) : NULL;

  if (needed == NULL)
    g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID, _ ("a picture must be a PNG"));
  else if (g_bytes_get_size (needed) > CAVE_LARGEST_PNG)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                 _ ("the picture is over the limit of %u MB"), (guint) (CAVE_LARGEST_PNG >> 20));
  else
    return check_and_hold (needed, error);

  return NULL;
}

CavePng *
cave_png_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, LARGEST_FILE, error);
  CavePng *self = bytes != NULL ? cave_png_new (bytes, error) : NULL;

  if (bytes != NULL && self == NULL)
    cave_file_name_error (error, path);

  return self;
}

CavePng *
cave_png_ref (CavePng *self)
{
  return cave_png_find (self->id);
}

void
cave_png_unref (CavePng *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  if (--self->references > 0)
    return;

  g_hash_table_remove (held, &self->id);
  g_bytes_unref (self->bytes);
  g_free (self);
}

guint32 *
cave_png_decode (const CavePng *self)
{
  png_image image;
  guint32 *pixels = (guint32 *) read_pixels (self->bytes, &image, NULL);

  g_assert (pixels != NULL);
  for (int i = 0; i < self->width * self->height; i++)
    {
      const guint8 *rgba = (const guint8 *) &pixels[i];
      guint32 alpha = rgba[3];

      pixels[i] = alpha << 24 | (rgba[0] * alpha / 255) << 16 | (rgba[1] * alpha / 255) << 8 |
                  rgba[2] * alpha / 255;
    }

  return pixels;
}
