/* What the editor's view shares with the files editor-*.c, each of which has one of its jobs. */
#pragma once

#include "app/editor/canvas/canvas.h"
#include "app/editor/editor-view.h"
#include "app/editor/panels/definition-page.h"
#include "app/editor/panels/floor-panel.h"
#include "app/editor/panels/floor-strip.h"
#include "app/editor/panels/problems-panel.h"
#include "app/editor/panels/report-panel.h"
#include "app/editor/panels/seed-gallery.h"
#include "app/editor/panels/tool-bar.h"
#include "app/editor/panels/tool-palette.h"
#include "app/forms/form.h"
#include "base/worker.h"
#include "edit/recovery.h"

struct _CaveEditorView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  CaveToolBar *tool_bar;
  CaveToolPalette *palette;
  GtkStack *middle, *sidebar, *panels;
  CaveCanvas *canvas;
  CaveSeedGallery *gallery;
  GtkWidget *generated_bar, *locks_bar, *trail_bar, *reach_toggle;
  GtkToggleButton *gallery_toggle, *seed_toggle, *sidebar_toggle, *report_toggle;
  GtkLabel *status, *generated_label, *locks_label, *trail_label;
  CaveProblemsPanel *problems;
  AdwButtonContent *problems_summary;
  CaveFloorStrip *floor_strip;
  CaveFloorPanel *floor_panel;
  CaveDefinitionPage *loot_page, *kinds_page;
  CaveForm *dungeon_form;
  CaveReportPanel *report;

  CaveDocument *document;
  CaveWorkspace *workspace;
  int slot;
  gconstpointer selected; /* Only to tell when something else is. */

  /* editor-files.c */
  CaveRecovery *recovery;
  guint logout_cookie; /* Held while there is unsaved work. */
  gboolean was_modified;
  CaveProceedFunc proceed;
  gpointer proceed_data;

  /* editor-playtest.c */
  gboolean starts_at_cursor;
  GPtrArray *trail; /* May be NULL. */
  GArray *played;   /* For each floor, a hash that tells whether the trail still fits it. */

  /* editor-report.c */
  CavePlaytester *playtester;
  CaveWorker *repeater;   /* May be NULL. */
  GCancellable *watching; /* While a play is being had again, to be watched. */
  int wanted_play, wanted_tick;

  /* editor-generating.c */
  CaveWorker *reroller; /* May be NULL. */
  /* What waits for the preview of that floor; may be NULL. */
  void (*previewed) (CaveEditorView *self);
  gconstpointer previewed_floor;

  /* editor-selection.c */
  CaveWorker *paster; /* May be NULL. */
  char *copied;       /* What it last gave the clipboard. */
  char *pasted;       /* Text that it has yet to take. */
};

/* Takes in a number that is still being typed, and ends a stroke. */
void cave_editor_view_settle (CaveEditorView *self);

void cave_editor_actions_install (GtkWidgetClass *widget_class);
void cave_editor_actions_add_shortcuts (CaveEditorView *self);
void cave_editor_actions_update (CaveEditorView *self);

/* Sets the document, the slot and the recovery. `warnings` gets those from reading the file. */
void cave_editor_files_open (CaveEditorView *self, CaveDocument *document,
                             const CaveDestination *destination);
void cave_editor_files_update (CaveEditorView *self);
void cave_editor_files_close (CaveEditorView *self);
void cave_editor_save (CaveEditorView *self);
void cave_editor_save_as (CaveEditorView *self);
void cave_editor_export_copy (CaveEditorView *self);
void cave_editor_export_picture (CaveEditorView *self);
void cave_editor_export_map (CaveEditorView *self);
void cave_editor_import_map (CaveEditorView *self);
const char *cave_editor_get_title (CaveEditorView *self);

/* `view` is a CaveView, and `type` a CaveGeneratorType. */
void cave_editor_add_painted (CaveEditorView *self, int view);
void cave_editor_add_generated (CaveEditorView *self, int type);
void cave_editor_duplicate_floor (CaveEditorView *self);
void cave_editor_remove_floor (CaveEditorView *self);
void cave_editor_move_floor (CaveEditorView *self, int by);
void cave_editor_step_floor (CaveEditorView *self, int by);

void cave_editor_take_tool (CaveEditorView *self, CaveToolType type);
void cave_editor_choose_tool (CaveEditorView *self, const char *name);
void cave_editor_resize_brush (CaveEditorView *self, int by);
void cave_editor_escape (CaveEditorView *self);

void cave_editor_zoom (CaveEditorView *self, int steps);
void cave_editor_zoom_to_fit (CaveEditorView *self);
void cave_editor_toggle_grid (CaveEditorView *self);
void cave_editor_focus_canvas (CaveEditorView *self);
/* With CAVE_NOWHERE, only the floor. */
void cave_editor_show_tile (CaveEditorView *self, int number, CaveCell cell);
/* `name` is interned. */
void cave_editor_show_definition (CaveEditorView *self, gboolean is_table, const char *name);

void cave_editor_select_all (CaveEditorView *self);
void cave_editor_remove_selection (CaveEditorView *self);
/* `way` is a CaveTurn. */
void cave_editor_turn (CaveEditorView *self, int way);
void cave_editor_copy (CaveEditorView *self);
void cave_editor_cut (CaveEditorView *self);
void cave_editor_paste (CaveEditorView *self);

void cave_editor_playtest (CaveEditorView *self);
void cave_editor_playtest_from_cursor (CaveEditorView *self);
void cave_editor_trail_update (CaveEditorView *self);
void cave_editor_hide_trail (CaveEditorView *self);

void cave_editor_report_update (CaveEditorView *self);
void cave_editor_run_report (CaveEditorView *self);
/* One of the report's, from a little before the tick. */
void cave_editor_watch_play (CaveEditorView *self, int play, int tick);
void cave_editor_give_up_watching (CaveEditorView *self);

void cave_editor_generating_update (CaveEditorView *self);
/* Calls `func` once the present floor's preview is up to date, unless another floor comes first. */
void cave_editor_after_preview (CaveEditorView *self, void (*func) (CaveEditorView *self));
void cave_editor_show_another (CaveEditorView *self);
void cave_editor_toggle_seed (CaveEditorView *self);
void cave_editor_turn_into_paint (CaveEditorView *self);
void cave_editor_toggle_lock (CaveEditorView *self);
void cave_editor_unlock_all (CaveEditorView *self);
void cave_editor_reroll (CaveEditorView *self);
