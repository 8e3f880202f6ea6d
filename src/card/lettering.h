/* Words on a card. They are always plain text, and never leave their box. */
#pragma once

#include "render/pixels/colour.h"

typedef struct
{
  const char *text;
  int size; /* In pixels. */
  CaveColour colour;
  int width;
  gboolean is_heavy;
  int least_size; /* To which it may shrink before it is cut short; 0 for three quarters. */
  int height;     /* With this, it may take as many lines as fit. */
} CaveWords;

int cave_words_measure (const CaveWords *self);

/* `y` is half-way up. With an `align` of 0 it starts at `x`, and with 1 it ends there. Returns its
 * width. */
int cave_words_draw (const CaveWords *self, cairo_t *cr, int x, int y, double align);
