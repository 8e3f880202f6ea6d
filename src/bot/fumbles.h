/* A bot's routes are exact, and its fingers are not. As it comes to each jump, it plays the most
 * forgiving way to the same place in its head, with each press a little early or late. If that
 * misses, it is what the bot does. */
#pragma once

#include "bot/routes.h"

typedef enum
{
  CAVE_FUMBLE_NONE,
  CAVE_FUMBLE_MISS,     /* The beats from `first` on are now the miss. */
  CAVE_FUMBLE_TOO_HARD, /* It would rather not try. */
} CaveFumble;

/* For the route that is left in a GArray of CaveBeat from `first` on. `next` is set to the beat
 * before which to ask again. With `is_optional`, it takes no jump that it could miss. */
CaveFumble cave_try_next_jump (CaveMind *mind, GArray *beats, guint first, gboolean is_optional,
                               guint *next);
