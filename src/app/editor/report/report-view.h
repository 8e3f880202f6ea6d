/* The figures of a playtest report: its win rate, curve, damage and coins. */
#pragma once

#include <adwaita.h>

#include "analyze/report/playtest.h"

#define CAVE_TYPE_REPORT_VIEW (cave_report_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveReportView, cave_report_view, CAVE, REPORT_VIEW, AdwBin)

/* Of a playtest that has run. It keeps nothing of it. */
void cave_report_view_show (CaveReportView *self, const CavePlaytest *playtest);
void cave_report_view_mark_floor (CaveReportView *self, int number);
