/* Draws the way that a run came, as a trail that winds from floor to floor. */
#pragma once

#include <gtk/gtk.h>

#include "run/run.h"

#define CAVE_TYPE_JOURNEY_MAP (cave_journey_map_get_type ())
G_DECLARE_FINAL_TYPE (CaveJourneyMap, cave_journey_map, CAVE, JOURNEY_MAP, GtkWidget)

/* A flag stands on `best_floor`, if that is in sight. With one untitled floor to show, it hides. */
void cave_journey_map_show (CaveJourneyMap *self, const CaveRun *run, int best_floor);
