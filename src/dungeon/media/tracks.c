#include "dungeon/media/tracks.h"

#include <glib/gi18n.h>

const char *const cave_music_names[] = {
  "silence",      "ripening",     "wedge-issue",  "stalactite", "rat-run",        "rind-and-dine",
  "geode",        "runaway-cart", "first-cheese", "mirage",     "freefall",       "rat-king",
  "mother-mould", "geode-mole",   "rindworm",     "sphinx",     "scarab-pharaoh", NULL,
};

const char *const cave_music_labels[] = {
  N_ ("Silence"),      N_ ("Ripening"),       N_ ("Wedge Issue"),
  N_ ("Stalactite"),   N_ ("Rat Run"),        N_ ("Rind and Dine"),
  N_ ("Geode"),        N_ ("Runaway Cart"),   N_ ("First Cheese"),
  N_ ("Mirage"),       N_ ("Freefall"),       N_ ("Rat King"),
  N_ ("Mother Mould"), N_ ("Geode Mole"),     N_ ("Rindworm"),
  N_ ("Sphinx"),       N_ ("Scarab Pharaoh"), NULL,
};

G_STATIC_ASSERT (G_N_ELEMENTS (cave_music_names) == G_N_ELEMENTS (cave_music_labels));
