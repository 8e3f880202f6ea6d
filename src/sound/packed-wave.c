#include "sound/packed-wave.h"

#include "base/fold.h"

/* It can be unpacked without those before it. */
typedef struct
{
  guint32 start;        /* Its first plane. The next packet's start ends them. */
  gint16 before, first; /* Two samples as they are; the planes have those that follow. */
} Packet;

struct CavePackedWave
{
  guint64 *planes; /* Each has one bit of each of a packet's errors, the lowest bit first. */
  Packet packets[];
};

G_STATIC_ASSERT (CAVE_PACKET_SAMPLES == 8 * sizeof (guint64));

/* `samples` has one before the packet's, and one after. */
static Packet
pack (const gint16 *samples, GArray *planes)
{
  Packet packet = { planes->len, samples[-1], samples[0] };
  guint codes[CAVE_PACKET_SAMPLES], used = 0;

  for (int i = 0; i < CAVE_PACKET_SAMPLES; i++)
    {
      codes[i] = (guint) cave_fold_sign (samples[i + 1] - 2 * samples[i] + samples[i - 1]);
      used |= codes[i];
    }

  for (int bit = 0; used >> bit != 0; bit++)
    {
      guint64 plane = 0;

      for (int i = 0; i < CAVE_PACKET_SAMPLES; i++)
        plane |= (guint64) (codes[i] >> bit & 1) << i;

      g_array_append_val (planes, plane);
    }

  return packet;
}

CavePackedWave *
cave_packed_wave_new (const gint16 *samples, int length)
{
  gsize count = ((gsize) length + CAVE_PACKET_SAMPLES - 1) / CAVE_PACKET_SAMPLES;
  CavePackedWave *self = g_malloc (sizeof *self + (count + 1) * sizeof (Packet));
  g_autoptr (GArray) planes = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autofree gint16 *padded = g_new0 (gint16, count * CAVE_PACKET_SAMPLES + 2);

  memcpy (padded + 1, samples, (gsize) length * sizeof *samples);
  for (gsize i = 0; i < count; i++)
    self->packets[i] = pack (padded + 1 + i * CAVE_PACKET_SAMPLES, planes);

  self->packets[count] = (Packet){ planes->len };
  self->planes = g_memdup2 (planes->data, planes->len * sizeof (guint64));
  return self;
}

void
cave_packed_wave_free (CavePackedWave *self)
{
  g_free (self->planes);
  g_free (self);
}

void
cave_packed_wave_unpack (const CavePackedWave *self, CaveWaveReader *reader, int index)
{
  const Packet *packet = &self->packets[index / CAVE_PACKET_SAMPLES];
  int slope = packet->first - packet->before;

  reader->first = index - index % CAVE_PACKET_SAMPLES;
  reader->end = reader->first + CAVE_PACKET_SAMPLES;
  reader->samples[0] = packet->first;

  for (int i = 0; i < CAVE_PACKET_SAMPLES; i++)
    {
      guint code = 0;

      for (guint32 plane = packet[1].start; plane > packet->start; plane--)
        code = code << 1 | (guint) (self->planes[plane - 1] >> i & 1);

      slope += (int) cave_unfold_sign (code);
      reader->samples[i + 1] = (gint16) (reader->samples[i] + slope);
    }
}
