#include "dungeon/tiles/theme-names.h"

#include <glib/gi18n.h>

const char *const cave_theme_names[] = { "cave",   "cellar",  "mine", "desert",  "abyss",
                                         "grotto", "glacier", "hive", "furnace", NULL };
const char *const cave_theme_labels[] = {
  N_ ("Cave"),   N_ ("Cellar"),  N_ ("Crystal Mine"), N_ ("Desert Tomb"), N_ ("Abyss"),
  N_ ("Grotto"), N_ ("Glacier"), N_ ("Hive"),         N_ ("Furnace"),     NULL
};
