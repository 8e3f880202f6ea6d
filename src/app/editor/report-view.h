/* The figures of a playtest report: its win rate, curve, damage and coins. */
#pragma once

#include <adwaita.h>

#include "analyze/report.h"

#define CAVE_TYPE_REPORT_VIEW (cave_report_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveReportView, cave_report_view, CAVE, REPORT_VIEW, AdwBin)

/* It keeps nothing of the report. */
void cave_report_view_show (CaveReportView *self, const CaveReport *report);
void cave_report_view_mark_floor (CaveReportView *self, int number);
