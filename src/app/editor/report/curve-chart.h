/* A report's difficulty curve: for each floor, the health lost and the deaths. A click goes to that
 * floor. */
#pragma once

#include <adwaita.h>

#include "analyze/report/report.h"

#define CAVE_TYPE_CURVE_CHART (cave_curve_chart_get_type ())
G_DECLARE_FINAL_TYPE (CaveCurveChart, cave_curve_chart, CAVE, CURVE_CHART, GtkDrawingArea)

/* `scale` is set to say what the line and the bars stand for. */
void cave_curve_chart_show (CaveCurveChart *self, const CaveReport *report, GtkLabel *scale);
void cave_curve_chart_mark_floor (CaveCurveChart *self, int number);
