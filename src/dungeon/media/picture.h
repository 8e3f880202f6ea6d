/* A dungeon's own picture: a still one, or a sheet of frames. */
#pragma once

#include "base/files/png-file.h"
#include "base/schema/schema.h"

#define CAVE_MOST_PICTURES 64
#define CAVE_MOST_FRAMES_A_SIDE 16

typedef struct
{
  CaveRecord record;
  const char *name;
  char *spelling;
  CavePng *png;
  int columns, rows;
} CavePicture;

extern const CaveSchema cave_picture_schema;

/* What a thing wears over its built-in look. All zero is that look as it is. It is a plain value,
 * which may outlive its dungeon. */
typedef struct
{
  guint64 png; /* An id, or 0. */
  guint16 columns, rows;
  guint32 dye; /* 0, or an opaque 0xAARRGGBB. */
} CaveSkin;

static inline gboolean
cave_skin_equal (CaveSkin a, CaveSkin b)
{
  return a.png == b.png && a.dye == b.dye && a.columns == b.columns && a.rows == b.rows;
}

static inline gboolean
cave_skin_is_worn (CaveSkin self)
{
  return self.png != 0 || self.dye != 0;
}

/* `picture` may be NULL, and `colour` negative. */
CaveSkin cave_skin_of (const CavePicture *picture, int colour);
guint64 cave_skin_hash (guint64 hash, CaveSkin skin);

/* The two rows of whatever can wear a skin. Its struct has the members `picture` and `recolour`. */
/* clang-format off */
#define CAVE_SKIN_FIELDS(Struct)                                                                   \
  { CAVE_FIELD (Struct, picture, "picture", NAME), .schema = &cave_picture_schema, .since = 2,     \
    .label = N_ ("Picture"), .unset_label = N_ ("None"),                                           \
    .about = "One of the dungeon's pictures, shown in place of its look and as large" },           \
  { CAVE_FIELD (Struct, recolour, "recolour", COLOUR), .fallback = -1, .since = 2,                 \
    .label = N_ ("Recolour"), .unset_label = N_ ("Its own colours") }
/* clang-format on */
