/* The reports that came before the one that shows, each with how that differs from it. */
#pragma once

#include <adwaita.h>

#include "analyze/report/playtest.h"

#define CAVE_TYPE_EARLIER_REPORTS (cave_earlier_reports_get_type ())
G_DECLARE_FINAL_TYPE (CaveEarlierReports, cave_earlier_reports, CAVE, EARLIER_REPORTS, AdwBin)

/* For each playtest that has run, with the hash of the dungeon as it was then. */
void cave_earlier_reports_add (CaveEarlierReports *self, const CavePlaytest *playtest,
                               guint64 dungeon_hash);
