/* 0, −1, 1, −2… become 0, 1, 2, 3…, so that a small number has few bits whichever its sign. */
#pragma once

#include <glib.h>

static inline guint64
cave_fold_sign (gint64 value)
{
  return (guint64) (value < 0 ? -2 * value - 1 : 2 * value);
}

static inline gint64
cave_unfold_sign (guint64 folded)
{
  return folded % 2 != 0 ? -(gint64) (folded / 2) - 1 : (gint64) (folded / 2);
}
