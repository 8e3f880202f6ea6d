/* What more than one part of the check says of an exit. */
#pragma once

#include <glib/gi18n.h>

#define CAVE_EXIT_IS_DOUBTFUL                                                                      \
  _ ("No sure way to this exit was found. It may take an upgrade, another character, a trick, or " \
     "an enemy that comes within reach.")
#define CAVE_EXIT_IS_TOO_FAR _ ("The floor is too large to tell whether this exit can be reached")
#define CAVE_EXIT_IS_DEADLY                                                                        \
  _ ("Every way to this exit costs more than full health in rivers and spikes")
#define CAVE_EXIT_NEVER_OPENS                                                                      \
  _ ("No order of steps opens a way to this exit, or not for long enough")
