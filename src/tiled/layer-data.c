#include "tiled/layer-data.h"

#include <glib/gi18n.h>
#include <zstd.h>

#define BLANKS " \t\r\n"

enum
{
  CSV,
  BASE64
};

enum
{
  PLAIN,
  ZLIB,
  GZIP,
  ZSTD
};

static const char *const encodings[] = { "csv", "base64", NULL };
static const char *const compressions[] = { "none", "zlib", "gzip", "zstd", NULL };

gboolean
cave_tiled_read_coding (CaveReader *reader, JsonObject *layer, CaveTiledCoding *coding)
{
  *coding = (CaveTiledCoding){ CSV, PLAIN };

  return cave_tiled_get_choice (reader, layer, "encoding", encodings, &coding->encoding) &&
         cave_tiled_get_choice (reader, layer, "compression", compressions, &coding->compression);
}

static gboolean
fail_to_fill (CaveReader *reader, gsize count)
{
  return cave_reader_fail (reader,
                           ngettext ("this is damaged, or is not the %u tile that is declared",
                                     "this is damaged, or is not the %u tiles that are declared",
                                     count),
                           (guint) count);
}

static gboolean
read_array (CaveReader *reader, JsonNode *node, guint32 *gids, gsize count)
{
  CaveReader trial = cave_reader_on_trial (*reader, NULL);
  JsonArray *array = cave_reader_array (&trial, node, (guint) count, (guint) count);

  if (array == NULL && node != NULL && JSON_NODE_HOLDS_ARRAY (node))
    return fail_to_fill (reader, count);
  if (array == NULL)
    return cave_reader_array (reader, node, 0, 0) != NULL;

  /* Spelling out a path costs more than reading a number, so only one that fails gets its own. */
  for (guint i = 0; i < count; i++)
    if (!cave_tiled_read_gid (&trial, json_array_get_element (array, i), &gids[i]))
      {
        cave_reader_enter_index (reader, i);
        return cave_tiled_read_gid (reader, json_array_get_element (array, i), &gids[i]);
      }

  return TRUE;
}

static gboolean
read_csv (CaveReader *reader, const char *text, guint32 *gids, gsize count)
{
  gsize i = 0;

  for (text += strspn (text, BLANKS); i < count && *text != '\0'; i++)
    {
      const char *start = text;
      guint64 number = 0;

      while (g_ascii_isdigit (*text) && number <= G_MAXUINT32)
        number = number * 10 + (guint64) (*text++ - '0');

      text += strspn (text, BLANKS);
      if (text == start || number > G_MAXUINT32 || (*text != ',' && *text != '\0'))
        {
          cave_reader_enter_index (reader, (guint) i);
          return cave_reader_fail (reader, _ ("this is not a tile’s number"));
        }

      gids[i] = number & CAVE_TILED_GID_MASK;
      text += *text == ',';
      text += strspn (text, BLANKS);
    }

  return (i == count && *text == '\0') || fail_to_fill (reader, count);
}

/* `out` has a byte to spare, which shows data that runs on. */
static gboolean
inflate_exactly (GZlibCompressorFormat format, const guint8 *in, gsize in_size, guint8 *out,
                 gsize size)
{
  g_autoptr (GZlibDecompressor) zlib = g_zlib_decompressor_new (format);
  gsize taken, made;

  return g_converter_convert (G_CONVERTER (zlib), in, in_size, out, size + 1,
                              G_CONVERTER_INPUT_AT_END, &taken, &made,
                              NULL) == G_CONVERTER_FINISHED &&
         made == size;
}

static gboolean
read_base64 (CaveReader *reader, const char *text, int compression, guint32 *gids, gsize count)
{
  gsize size = count * sizeof *gids, packed_size;
  g_autofree guint8 *packed = g_base64_decode (text, &packed_size);
  gboolean is_whole;

  if (compression == ZSTD)
    is_whole = ZSTD_decompress (gids, size, packed, packed_size) == size;
  else if (compression != PLAIN)
    is_whole =
      packed_size > 0 && inflate_exactly (compression == GZIP ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                              : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                                          packed, packed_size, (guint8 *) gids, size);
  else
    is_whole = packed_size == size && memcpy (gids, packed, size) != NULL;

  if (!is_whole)
    return fail_to_fill (reader, count);

  for (gsize i = 0; i < count; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]) & CAVE_TILED_GID_MASK;

  return TRUE;
}

guint32 *
cave_tiled_read_data (CaveReader *reader, JsonObject *holder, CaveTiledCoding coding, gsize count)
{
  g_autofree guint32 *gids = g_new0 (guint32, count + 1);
  JsonNode *node = cave_tiled_member (holder, "data");
  gsize mark = cave_reader_enter_key (reader, "data");
  const char *text = cave_tiled_read_text (reader, node);

  if (!(text == NULL             ? read_array (reader, node, gids, count)
        : coding.encoding == CSV ? read_csv (reader, text, gids, count)
                                 : read_base64 (reader, text, coding.compression, gids, count)))
    return NULL;

  cave_reader_leave (reader, mark);
  return g_steal_pointer (&gids);
}
