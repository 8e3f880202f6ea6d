#include "base/files/png-chunks.h"

#include <glib/gstdio.h>
#include <png.h>

#define SIGNATURE_SIZE 8
/* The signature, and the chunk IHDR. */
#define HEAD_SIZE 33
#define TYPE_SIZE 4

gboolean
cave_is_png (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= SIGNATURE_SIZE &&
         png_sig_cmp (g_bytes_get_data (bytes, NULL), 0, SIGNATURE_SIZE) == 0;
}

gboolean
cave_is_png_file (const char *path)
{
  FILE *file = g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_fopen (path, "rbe") : NULL;
  png_byte start[SIGNATURE_SIZE];
  gboolean is_png;

  if (file == NULL)
    return FALSE;

  is_png = fread (start, sizeof start, 1, file) == 1 && png_sig_cmp (start, 0, sizeof start) == 0;
  (void) fclose (file);
  return is_png;
}

typedef struct
{
  const guint8 *at;
  gsize left;
  CavePngChunk *chunks;
} Search;

static void
give_up (png_structp png, const char *message)
{
  png_longjmp (png, 1);
}

static void
ignore (png_structp png, const char *message)
{
}

static void
read_on (png_structp png, png_bytep into, size_t size)
{
  Search *search = png_get_io_ptr (png);

  if (size > search->left)
    png_error (png, "cut short");

  memcpy (into, search->at, size);
  search->at += size;
  search->left -= size;
}

static void
keep (CavePngChunk *chunks, const png_byte *type, gconstpointer data, gsize size)
{
  for (CavePngChunk *chunk = chunks; chunk->type != NULL; chunk++)
    if (chunk->data == NULL && memcmp (chunk->type, type, TYPE_SIZE) == 0)
      chunk->data = g_bytes_new (data, size);
}

static int
on_chunk (png_structp png, png_unknown_chunkp chunk)
{
  keep (((Search *) png_get_io_ptr (png))->chunks, chunk->name, chunk->data, chunk->size);
  return 1;
}

static gboolean
read_to_end (png_structp png, png_infop info)
{
  if (setjmp (png_jmpbuf (png)) != 0)
    return FALSE;

  /* libpng inflates no chunk that it is told it does not know: neither texts nor pixels. */
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_keep_unknown_chunks (png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "IDAT", 1);
  png_read_info (png, info);
  png_read_end (png, info);
  return TRUE;
}

CavePngOutline
cave_png_find_chunks (GBytes *bytes, CavePngChunk *chunks)
{
  Search search = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), chunks };
  png_structp png = png_create_read_struct (PNG_LIBPNG_VER_STRING, NULL, give_up, ignore);
  png_infop info = png_create_info_struct (png);
  CavePngOutline outline;
  png_byte last_type[TYPE_SIZE];

  png_set_read_fn (png, &search, read_on);
  png_set_read_user_chunk_fn (png, NULL, on_chunk);
  png_set_crc_action (png, PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
  png_set_user_limits (png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  png_set_chunk_malloc_max (png, search.left);

  outline.is_whole = read_to_end (png, info);
  outline.width = png_get_image_width (png, info);
  outline.height = png_get_image_height (png, info);
  png_save_uint_32 (last_type, png_get_io_chunk_type (png));
  keep (chunks, last_type, NULL, 0);

  png_destroy_read_struct (&png, &info, NULL);
  return outline;
}

static void
write_on (png_structp png, png_bytep data, size_t size)
{
  g_byte_array_append (png_get_io_ptr (png), data, (guint) size);
}

GBytes *
cave_png_add_chunks (GBytes *bytes, const CavePngChunk *chunks)
{
  gsize size;
  const guint8 *old = g_bytes_get_data (bytes, &size);
  GByteArray *copy = g_byte_array_new ();
  png_structp png = png_create_write_struct (PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);

  g_assert (size > HEAD_SIZE);

  g_byte_array_append (copy, old, HEAD_SIZE);
  png_set_write_fn (png, copy, write_on, NULL);
  for (const CavePngChunk *chunk = chunks; chunk->type != NULL; chunk++)
    if (chunk->data != NULL)
      png_write_chunk (png, (png_const_bytep) chunk->type, g_bytes_get_data (chunk->data, NULL),
                       g_bytes_get_size (chunk->data));

  png_destroy_write_struct (&png, NULL);
  g_byte_array_append (copy, old + HEAD_SIZE, (guint) (size - HEAD_SIZE));
  return g_byte_array_free_to_bytes (copy);
}
