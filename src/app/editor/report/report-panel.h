/* The side panel in which the bot is asked for a report, a difficulty or cheap ways. While it
 * shows, the canvas has the report's heat map. */
#pragma once

#include "app/editor/background/playtester.h"
#include "app/editor/canvas/canvas.h"

#define CAVE_TYPE_REPORT_PANEL (cave_report_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveReportPanel, cave_report_panel, CAVE, REPORT_PANEL, AdwBin)

/* The second playtester is for the cheap ways. */
void cave_report_panel_bind (CaveReportPanel *self, CaveWorkspace *workspace,
                             CavePlaytester *playtester, CavePlaytester *scout, CaveCanvas *canvas);

/* With the plan that its controls show. */
void cave_report_panel_start (CaveReportPanel *self);
