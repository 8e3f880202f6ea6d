/* Samples of 16 bits, kept in about half the room without losing any. A wave changes smoothly, so
 * each is stored as its distance from the line through the two before it. */
#pragma once

#include <glib.h>

#define CAVE_PACKET_SAMPLES 64

typedef struct CavePackedWave CavePackedWave;

/* One reader's place in one wave. It starts as zeroes. */
typedef struct
{
  int first, end; /* The samples that it has unpacked, but for one more at the end. */
  gint16 samples[CAVE_PACKET_SAMPLES + 1];
} CaveWaveReader;

CavePackedWave *cave_packed_wave_new (const gint16 *samples, int length);
void cave_packed_wave_free (CavePackedWave *self);

void cave_packed_wave_unpack (const CavePackedWave *self, CaveWaveReader *reader, int index);

/* That sample and the next, which after the last is 0. They last until the reader's next use. */
static inline const gint16 *
cave_packed_wave_read (const CavePackedWave *self, CaveWaveReader *reader, int index)
{
  if (index < reader->first || index >= reader->end)
    cave_packed_wave_unpack (self, reader, index);

  return &reader->samples[index - reader->first];
}
