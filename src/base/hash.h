/* A 64-bit hash that is the same on every machine. Stored seeds depend on it: it never changes. */
#pragma once

#include <glib.h>
#include <string.h>

#define CAVE_GOLDEN_GAMMA G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* SplitMix64's finaliser: every input bit reaches every output bit. */
static inline guint64
cave_hash_scramble (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return bits ^ (bits >> 31);
}

static inline guint64
cave_hash_add (guint64 hash, guint64 value)
{
  return cave_hash_scramble (cave_hash_scramble (hash + CAVE_GOLDEN_GAMMA) ^ value);
}

static inline guint64
cave_hash_add_number (guint64 hash, double value)
{
  /* Adding zero turns −0 into 0, as saving and loading does. */
  union
  {
    double number;
    guint64 bits;
  } pun = { .number = value + 0.0 };

  return cave_hash_add (hash, pun.bits);
}

static inline guint64
cave_hash_add_bytes (guint64 hash, const void *bytes, gsize length)
{
  for (gsize done = 0; done < length; done += sizeof (guint64))
    {
      guint64 word = 0;

      memcpy (&word, (const char *) bytes + done, MIN (sizeof word, length - done));
      hash = cave_hash_add (hash, GUINT64_FROM_LE (word));
    }

  return cave_hash_add (hash, length);
}

/* NULL hashes as the empty string. */
static inline guint64
cave_hash_add_text (guint64 hash, const char *text)
{
  return cave_hash_add_bytes (hash, text, text != NULL ? strlen (text) : 0);
}
