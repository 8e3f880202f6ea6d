#include "tiled/syntax/layer-data.h"

#include <glib/gi18n.h>
#include <zstd.h>

#include "tiled/syntax/tmj-reader.h"

enum
{
  CSV,
  BASE64,
  ELEMENTS /* The XML reader has made CSV of them. */
};

enum
{
  PLAIN,
  ZLIB,
  GZIP,
  ZSTD
};

static const char *const encodings[] = { "csv", "base64", "xml", NULL };
static const char *const compressions[] = { "none", "zlib", "gzip", "zstd", NULL };

gboolean
cave_tiled_read_coding (CaveReader *reader, const CaveNode *layer, CaveTiledCoding *coding)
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

static const char *
pass_blanks (const char *text)
{
  while (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t')
    text++;

  return text;
}

/* Takes digits, with the blanks round them and a comma. FALSE if it is anything else. */
static gboolean
take_number (const char **text, guint32 *gid)
{
  const char *start = pass_blanks (*text), *end = start;
  guint64 number = 0;

  while (g_ascii_isdigit (*end) && number <= G_MAXUINT32)
    number = number * 10 + (guint64) (*end++ - '0');

  end = pass_blanks (end);
  if (end == start || number > G_MAXUINT32 || (*end != ',' && *end != '\0'))
    return FALSE;

  *gid = (guint32) number;
  *text = end + (*end == ',');
  return TRUE;
}

/* One that JSON spells in some other way, or that is no number. */
static gboolean
take_member (CaveReader *reader, CaveJsonText *rest, gsize index, guint32 *gid)
{
  CaveReader trial = cave_reader_on_trial (*reader, NULL);
  g_autoptr (CaveNode) node = NULL;
  CaveJsonMember member;

  cave_json_take_member (rest, &member);
  node = cave_tmj_begin_node (NULL, NULL, member.value);
  if (cave_tiled_read_gid (&trial, node, gid))
    return TRUE;

  /* Spelling out a path costs more than reading a number, so only one that fails gets its own. */
  cave_reader_enter_index (reader, (guint) index);
  return cave_tiled_read_gid (reader, node, gid);
}

static gboolean
read_list (CaveReader *reader, const CaveNode *list, guint32 *gids, gsize count)
{
  g_autoptr (JsonNode) other = NULL;
  CaveJsonText rest;

  if (list == NULL || list->kind != CAVE_NODE_LIST)
    {
      other = cave_node_to_json (list);
      return cave_reader_array (reader, other, 0, 0) != NULL;
    }

  if (list->text == NULL || list->length != count)
    return fail_to_fill (reader, count);

  rest = (CaveJsonText){ list->text, list->text + strlen (list->text) };
  for (gsize i = 0; i < count; i++)
    if (!take_number (&rest.start, &gids[i]) && !take_member (reader, &rest, i, &gids[i]))
      return FALSE;

  return TRUE;
}

static gboolean
read_csv (CaveReader *reader, const char *text, guint32 *gids, gsize count)
{
  gsize i = 0;

  for (; i < count && *pass_blanks (text) != '\0'; i++)
    if (!take_number (&text, &gids[i]))
      {
        cave_reader_enter_index (reader, (guint) i);
        return cave_reader_fail (reader, _ ("this is not a tile’s number"));
      }

  return (i == count && *pass_blanks (text) == '\0') || fail_to_fill (reader, count);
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
    {
      is_whole = packed_size == size;
      if (is_whole)
        memcpy (gids, packed, size);
    }

  if (!is_whole)
    return fail_to_fill (reader, count);

  for (gsize i = 0; i < count; i++)
    gids[i] = GUINT32_FROM_LE (gids[i]);

  return TRUE;
}

guint32 *
cave_tiled_read_data (CaveReader *reader, const CaveNode *holder, CaveTiledCoding coding,
                      gsize count)
{
  g_autofree guint32 *gids = g_new0 (guint32, count + 1);
  const CaveNode *node = cave_node_member (holder, "data");
  gsize mark = cave_reader_enter_key (reader, "data");
  const char *text = cave_node_text (node);
  gboolean is_read;

  if (text == NULL)
    is_read = read_list (reader, node, gids, count);
  else if (coding.encoding == BASE64)
    is_read = read_base64 (reader, text, coding.compression, gids, count);
  else
    is_read = read_csv (reader, text, gids, count);

  if (!is_read)
    return NULL;

  cave_reader_leave (reader, mark);
  return g_steal_pointer (&gids);
}
