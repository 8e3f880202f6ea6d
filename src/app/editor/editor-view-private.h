/* What editor-view.c and editor-actions.c share. */
#pragma once

#include "app/editor/canvas.h"
#include "app/editor/editor-view.h"
#include "app/editor/floor-panel.h"
#include "app/editor/form.h"
#include "app/editor/loot-panel.h"
#include "app/editor/problems-button.h"
#include "app/editor/toolbox.h"

struct _CaveEditorView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  AdwBin *floors_bin;
  GtkDropDown *floors;
  GtkWidget *generated_bar, *reach_toggle;
  GtkLabel *status, *generated_label;
  CaveCanvas *canvas;
  CaveToolbox *toolbox;
  CaveFloorPanel *floor_panel;
  CaveLootPanel *loot_panel;
  CaveForm *dungeon_form;
  CaveProblemsButton *problems;

  CaveDocument *document;
  CaveWorkspace *workspace;
  int slot;
  gboolean is_refreshing, was_modified;
  guint logout_cookie; /* Held while there is unsaved work. */

  CaveProceedFunc proceed;
  gpointer proceed_data;
};

void cave_editor_actions_install (GtkWidgetClass *widget_class);
void cave_editor_actions_update (CaveEditorView *self);

/* Takes in a number that is still being typed, and ends a stroke. */
void cave_editor_view_settle (CaveEditorView *self);

/* FALSE if it failed, or has to ask first. Either way it says so. */
gboolean cave_editor_view_save (CaveEditorView *self);
