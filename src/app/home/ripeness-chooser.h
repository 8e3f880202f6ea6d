/* A slider for a new run's ripeness, with the hardships that it brings. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_RIPENESS_CHOOSER (cave_ripeness_chooser_get_type ())
G_DECLARE_FINAL_TYPE (CaveRipenessChooser, cave_ripeness_chooser, CAVE, RIPENESS_CHOOSER, AdwBin)

/* The level comes down to it, if need be. */
void cave_ripeness_chooser_set_ripest (CaveRipenessChooser *self, int ripest);
int cave_ripeness_chooser_get_level (CaveRipenessChooser *self);
