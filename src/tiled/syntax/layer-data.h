/* The numbers of a layer's tiles, from any of the ways in which Tiled stores them. */
#pragma once

#include "tiled/syntax/tree.h"

typedef struct
{
  int encoding, compression;
} CaveTiledCoding;

gboolean cave_tiled_read_coding (CaveReader *reader, const CaveNode *layer,
                                 CaveTiledCoding *coding);

/* The "data" of a layer or a chunk: exactly `count` numbers, with their flips. Decompression
 * stops there. */
guint32 *cave_tiled_read_data (CaveReader *reader, const CaveNode *holder, CaveTiledCoding coding,
                               gsize count);
