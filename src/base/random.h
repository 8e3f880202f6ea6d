/* Random numbers (SplitMix64) whose whole state is one number, so that it can be saved.
 * Stored seeds depend on these sequences: they never change. */
#pragma once

#include "base/hash.h"

typedef struct
{
  guint64 state;
} CaveRandom;

/* Each stream of a seed is a sequence unrelated to the others. */
CaveRandom cave_random_new (guint64 seed, guint64 stream);

guint64 cave_random_next (CaveRandom *self);

/* As if that many numbers had been drawn. */
static inline void
cave_random_skip (CaveRandom *self, guint count)
{
  self->state += count * CAVE_GOLDEN_GAMMA;
}

/* From 0 to count − 1. */
int cave_random_below (CaveRandom *self, int count);

/* From low to high, both included. */
int cave_random_between (CaveRandom *self, int low, int high);

/* Puts `count` elements of `size` bytes in a random order. */
void cave_random_shuffle (CaveRandom *self, gpointer elements, int count, gsize size);
/* An index, each as likely as its weight; −1 if every weight is 0. */
int cave_random_pick (CaveRandom *self, const double *weights, int count);
/* From low, included, to high, not included. */
double cave_random_range (CaveRandom *self, double low, double high);
