#include <zlib.h>

#include "edit/media/frame-grid.h"
#include "render/art/sheet.h"
#include "targets.h"

#define SIGNATURE_SIZE 8
#define CHUNK_FRAME 12
#define TILE 24

/* Otherwise nearly every change would end at a checksum. */
static GBytes *
mend_checksums (GBytes *bytes)
{
  GByteArray *copy = g_bytes_unref_to_array (g_bytes_ref (bytes));
  guint32 word;

  for (guint at = SIGNATURE_SIZE, length; at + CHUNK_FRAME <= copy->len; at += length + CHUNK_FRAME)
    {
      memcpy (&word, copy->data + at, sizeof word);
      length = GUINT32_FROM_BE (word);
      if (length > copy->len - at - CHUNK_FRAME)
        break;

      word = GUINT32_TO_BE ((guint32) crc32 (0, copy->data + at + 4, length + 4));
      memcpy (copy->data + at + 8 + length, &word, sizeof word);
    }

  return g_byte_array_free_to_bytes (copy);
}

static void
wear (const char *folder, const char *name, CaveSkin skin)
{
  CaveSheet *sheet = cave_sheet_new (folder, name, skin, TILE, CAVE_ALL_FRAMES);

  g_assert_cmpint (cairo_surface_status (cave_sheet_get (sheet, &(int){ 0 })), ==,
                   CAIRO_STATUS_SUCCESS);
  cave_raster_job_unref (sheet);
}

gboolean
fuzz_picture (GBytes *bytes)
{
  g_autoptr (GBytes) mended = mend_checksums (bytes);
  g_autoptr (GError) error = NULL;
  g_autoptr (CavePng) png = cave_png_new (mended, &error);
  CaveCell grid;

  g_assert_true ((png == NULL) == (error != NULL));
  if (png == NULL)
    return FALSE;

  grid = cave_guess_frames (png);
  wear ("creatures", "dummy", cave_skin_of (&(CavePicture){ .png = png, grid.x, grid.y }, -1));
  wear (
    "portraits", "cow",
    cave_skin_of (
      &(CavePicture){ .png = png, 1 + (int) (png->id >> 8 & 15), 1 + (int) (png->id >> 12 & 15) },
      (int) (png->id >> 40)));
  return TRUE;
}
