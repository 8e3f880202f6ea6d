#include "dungeon/media/picture.h"

#include <glib/gi18n.h>

#include "base/files/png-chunks.h"
#include "base/hash.h"

/* Base64 takes four characters for three bytes, and some tools break its lines. */
#define LONGEST_TEXT (2 * CAVE_LARGEST_PNG)

static gpointer
read_png (CaveReader *reader, JsonNode *node)
{
  const char *text = cave_reader_text (reader, node, LONGEST_TEXT);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  CavePng *png;
  guchar *data;
  gsize size;

  if (text == NULL)
    return NULL;

  data = g_base64_decode (text, &size);
  bytes = g_bytes_new_take (data, size);
  png = cave_png_new (bytes, &error);
  if (png == NULL)
    cave_reader_fail (
      reader, "%s",
      cave_is_png (bytes)
        ? error->message
        : _ ("a picture is a PNG in Base64, and never a file’s name or an address"));

  return png;
}

static void
write_png (CaveWriter *writer, const char *key, gconstpointer value)
{
  GBytes *bytes = ((const CavePng *) value)->bytes;
  g_autofree char *text =
    g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  cave_writer_text (writer, key, text);
}

static gpointer
copy_png (gconstpointer png)
{
  return cave_png_ref ((CavePng *) png);
}

static guint64
hash_png (guint64 hash, gconstpointer png)
{
  return cave_hash_add (hash, ((const CavePng *) png)->id);
}

static void
describe_png (CaveWriter *writer)
{
  cave_writer_text (writer, "type", "string");
  cave_writer_text (writer, "contentEncoding", "base64");
  cave_writer_text (writer, "contentMediaType", "image/png");
  cave_writer_number (writer, "maxLength", LONGEST_TEXT);
}

static const CaveCodec png_codec = {
  read_png, write_png, copy_png, hash_png, (GDestroyNotify) cave_png_unref, describe_png,
};

#define FRAMES(member)                                                                             \
  CAVE_FIELD (CavePicture, member, #member, INTEGER), CAVE_RANGE (1, CAVE_MOST_FRAMES_A_SIDE),     \
    .fallback = 1

static const CaveField fields[] = {
  { CAVE_NAME_FIELD (CavePicture) },
  { CAVE_SPELLING_FIELD (CavePicture) },
  { FRAMES (columns), .label = N_ ("Frames in a row") },
  { FRAMES (rows), .label = N_ ("Rows") },
  { CAVE_FIELD (CavePicture, png, "png", CUSTOM), .codec = &png_codec,
    .flags = CAVE_FIELD_REQUIRED | CAVE_FIELD_BARE, .about = "A PNG in Base64" },
};

const CaveSchema cave_picture_schema = { CAVE_SCHEMA (CavePicture, fields), CAVE_LAYOUT_LINE };

CaveSkin
cave_skin_of (const CavePicture *picture, int colour)
{
  guint32 dye = colour >= 0 ? 0xff000000 | (guint32) colour : 0;

  if (picture == NULL)
    return (CaveSkin){ .dye = dye };

  /* No frame is less than a pixel. */
  return (CaveSkin){ picture->png->id, (guint16) MIN (picture->columns, picture->png->width),
                     (guint16) MIN (picture->rows, picture->png->height), dye };
}

guint64
cave_skin_hash (guint64 hash, CaveSkin skin)
{
  return cave_hash_add (cave_hash_add (hash, skin.png),
                        (guint64) skin.dye << 32 | (guint32) skin.columns << 16 | skin.rows);
}
