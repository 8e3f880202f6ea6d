#include "base/files/card-file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "base/error.h"
#include "base/files/png-chunks.h"

/* Their capitals say that they are ancillary, private and safe to copy. */
#define DUNGEON_CHUNK "cvDn"
#define PROOF_CHUNK "cvPr"

static gboolean
check_size (gsize size, GError **error)
{
  if (size <= CAVE_LARGEST_CARD)
    return TRUE;

  g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
               _ ("what the card holds is over the limit of %u MiB"),
               (guint) (CAVE_LARGEST_CARD >> 20));
  return FALSE;
}

static void
fail_as_damaged (GError **error)
{
  g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID,
                       _ ("this picture is damaged or cut short. If it is a dungeon card, ask for "
                          "it to be sent again"));
}

void
cave_card_file_fail_as_stripped (GError **error)
{
  g_set_error_literal (
    error, CAVE_ERROR, CAVE_ERROR_INVALID,
    _ ("this picture has no dungeon in it. If it was a card, a chat program or a website has "
       "stripped its data. Ask for the original PNG, sent as a file or in a ZIP archive"));
}

/* Takes the converter. It stops as soon as the result is too large. */
static GBytes *
convert (gpointer taken, GBytes *bytes, GError **error)
{
  g_autoptr (GConverter) converter = taken;
  g_autoptr (GByteArray) result = g_byte_array_new ();
  GConverterResult state = G_CONVERTER_CONVERTED;
  gsize left = g_bytes_get_size (bytes), read, written;
  const char *at = left > 0 ? g_bytes_get_data (bytes, NULL) : "";
  guint8 block[65536];

  while (state != G_CONVERTER_FINISHED)
    {
      state = g_converter_convert (converter, at, left, block, sizeof block,
                                   G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
      if (state == G_CONVERTER_ERROR)
        {
          fail_as_damaged (error);
          return NULL;
        }

      if (!check_size (result->len + written, error))
        return NULL;

      g_byte_array_append (result, block, (guint) written);
      at += read;
      left -= read;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&result));
}

static GBytes *
compress (GBytes *text, GError **error)
{
  return check_size (g_bytes_get_size (text), error)
           ? convert (g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1), text, error)
           : NULL;
}

static GBytes *
expand (GBytes *packed, GError **error)
{
  return convert (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB), packed, error);
}

GBytes *
cave_card_file_pack (GBytes *picture, GBytes *dungeon, GBytes *proof, GError **error)
{
  g_autoptr (GBytes) packed_dungeon = compress (dungeon, error);
  g_autoptr (GBytes) packed_proof =
    packed_dungeon != NULL && proof != NULL ? compress (proof, error) : NULL;
  g_autoptr (GBytes) card = NULL;

  if (packed_dungeon == NULL || (proof != NULL && packed_proof == NULL))
    return NULL;

  card = cave_png_add_chunks (
    picture,
    (CavePngChunk[]){ { DUNGEON_CHUNK, packed_dungeon }, { PROOF_CHUNK, packed_proof }, { NULL } });
  return check_size (g_bytes_get_size (card), error) ? g_steal_pointer (&card) : NULL;
}

static gboolean
has_at (GBytes *file, gsize offset, const char *mark)
{
  gconstpointer found = g_bytes_get_region (file, 1, offset, strlen (mark));

  return found != NULL && memcmp (found, mark, strlen (mark)) == 0;
}

/* What chat programs turn a card into: JPEG, WebP, AVIF or GIF. */
static gboolean
is_other_picture (GBytes *file)
{
  return has_at (file, 0, "\xff\xd8\xff") ||
         (has_at (file, 0, "RIFF") && has_at (file, 8, "WEBP")) || has_at (file, 4, "ftypavif") ||
         has_at (file, 0, "GIF8");
}

static GBytes *
unpack_png (GBytes *file, GBytes **proof, GError **error)
{
  CavePngChunk chunks[] = { { DUNGEON_CHUNK }, { PROOF_CHUNK }, { NULL } };
  CavePngOutline outline = cave_png_find_chunks (file, chunks);
  g_autoptr (GBytes) packed_dungeon = chunks[0].data;
  g_autoptr (GBytes) packed_proof = chunks[1].data;
  GBytes *dungeon = NULL;

  if (packed_dungeon == NULL && outline.is_whole)
    cave_card_file_fail_as_stripped (error);
  else if (packed_dungeon == NULL)
    fail_as_damaged (error);
  else if (MAX (outline.width, outline.height) > CAVE_LONGEST_CARD_SIDE)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE,
                 _ ("the card is %u × %u pixels, over the limit of %d a side"), outline.width,
                 outline.height, CAVE_LONGEST_CARD_SIDE);
  else
    dungeon = expand (packed_dungeon, error);

  if (dungeon != NULL && proof != NULL && packed_proof != NULL)
    {
      *proof = expand (packed_proof, NULL);
      if (*proof == NULL)
        *proof = g_bytes_new_static ("", 0);
    }

  return dungeon;
}

GBytes *
cave_card_file_unpack (GBytes *file, GBytes **proof, GError **error)
{
  if (proof != NULL)
    *proof = NULL;

  if (cave_is_png (file))
    return unpack_png (file, proof, error);
  if (!is_other_picture (file))
    return g_bytes_ref (file);

  cave_card_file_fail_as_stripped (error);
  return NULL;
}
