/* What editor-view.c, which puts the editor together, shares with editor-pages.c. */
#pragma once

#include "app/editor/actions/clipboard.h"
#include "app/editor/actions/play-watcher.h"
#include "app/editor/actions/playtest-launcher.h"
#include "app/editor/actions/saver.h"
#include "app/editor/definitions/derived-panel.h"
#include "app/editor/editor-view.h"
#include "app/editor/flows/flow-pane.h"
#include "app/editor/panels/first-steps-card.h"
#include "app/editor/panels/floor-panel.h"
#include "app/editor/panels/floor-strip.h"
#include "app/editor/panels/generator-bar.h"
#include "app/editor/panels/locks-bar.h"
#include "app/editor/panels/problems-panel.h"
#include "app/editor/panels/seed-gallery.h"
#include "app/editor/panels/setup-button.h"
#include "app/editor/panels/steps-panel.h"
#include "app/editor/panels/tool-bar.h"
#include "app/editor/panels/tool-palette.h"
#include "app/editor/panels/trail-bar.h"
#include "app/editor/panels/undo-note.h"
#include "app/editor/report/report-panel.h"
#include "app/editor/templates/template-bar.h"
#include "app/editor/templates/templates-page.h"
#include "app/forms/form.h"

struct _CaveEditorView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  CaveSetupButton *setup_button;
  CaveToolBar *tool_bar;
  CaveToolPalette *palette;
  CaveFirstStepsCard *first_steps;
  GtkStack *middle, *panels, *gear, *about;
  CaveRangeView *range;
  GtkStack *pages;
  GtkWidget *bars, *side_box, *settings, *cost_toggle, *tool_row;
  CaveTemplatesPage *templates_page;
  CaveTemplateBar *template_bar;
  CaveFlowPane *flow_pane;
  CaveCanvas *canvas;
  CaveSeedGallery *gallery;
  CaveGeneratorBar *generator_bar;
  CaveLocksBar *locks_bar;
  CaveTrailBar *trail_bar;
  GPtrArray *wins;
  GtkWidget *reach_toggle;
  GtkToggleButton *gallery_toggle, *graph_toggle, *sidebar_toggle, *report_toggle;
  GtkLabel *status;
  CaveUndoNote *undo_note;
  GtkWidget *undo, *redo;
  CaveStepsPanel *steps;
  CaveProblemsPanel *problems;
  AdwButtonContent *problems_summary;
  CaveFloorStrip *floor_strip;
  CaveFloorPanel *floor_panel;
  CaveForm *dungeon_form;
  CaveReportPanel *report;

  CaveWorkspace *workspace;
  int slot;
  gconstpointer selected; /* Only to tell when something else is. */

  CaveEditorActions *actions;
  CaveSaver *saver;
  CaveClipboard *clipboard;
  CavePlaytestLauncher *launcher;
  CavePlaytester *playtester, *scout; /* For the report, and for cheap ways. */
  CavePlayWatcher *watcher, *scout_watcher;
};

/* The page of a sort of definitions, which its stack names by the sort's key; or NULL. */
CaveDefinitionPage *cave_editor_pages_find (CaveEditorView *self, const char *key);
/* Once its panels are bound. */
void cave_editor_pages_attach (CaveEditorView *self);
/* Gives the focus to what is being worked on. */
gboolean cave_editor_pages_grab_focus (GtkWidget *widget);
