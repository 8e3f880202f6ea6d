/* The side panel in which a playtest report is asked for and read. While it shows, the canvas has
 * the report's heat map. */
#pragma once

#include "app/editor/background/playtester.h"
#include "app/editor/canvas/canvas.h"

#define CAVE_TYPE_REPORT_PANEL (cave_report_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveReportPanel, cave_report_panel, CAVE, REPORT_PANEL, AdwBin)

void cave_report_panel_bind (CaveReportPanel *self, CaveWorkspace *workspace,
                             CavePlaytester *playtester, CaveCanvas *canvas);

/* With the plan that its controls show. */
void cave_report_panel_start (CaveReportPanel *self);
