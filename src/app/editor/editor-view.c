#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/common/focus.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/editor/actions/canvas-actions.h"
#include "app/editor/actions/edit-actions.h"
#include "app/editor/actions/editor-keys.h"
#include "app/editor/actions/exporting.h"
#include "app/editor/actions/floor-actions.h"
#include "app/editor/definitions/loot-panel.h"
#include "app/editor/definitions/picture-panel.h"
#include "app/editor/definitions/score-panel.h"
#include "app/editor/definitions/theme-panel.h"
#include "app/editor/flows/flow-actions.h"
#include "app/editor/flows/flow-panel.h"
#include "app/editor/panels/side-panes.h"
#include "app/editor/panels/split.h"
#include "app/editor/templates/template-actions.h"
#include "run/cards/win.h"

G_DEFINE_FINAL_TYPE (CaveEditorView, cave_editor_view, ADW_TYPE_BIN)

static void
show_title (CaveEditorView *self)
{
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  gboolean is_modified = cave_document_is_modified (document);
  const char *state = cave_document_get_path (document) != NULL ? _ ("Saved") : _ ("Not saved yet");
  g_autofree char *title = g_strconcat (
    is_modified ? "• " : "", cave_dungeon_title (cave_document_get_dungeon (document)->name), NULL);

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, is_modified ? _ ("Unsaved changes") : state);
}

static void
show_reach_toggle (CaveEditorView *self)
{
  gtk_widget_set_visible (self->reach_toggle,
                          cave_floor_is_side_on (cave_workspace_get_floor (self->workspace)));
}

static void
show_dungeon_form (CaveEditorView *self)
{
  cave_form_show (self->dungeon_form, cave_workspace_get_document (self->workspace),
                  cave_workspace_get_dungeon (self->workspace));
}

static void
go_back (gpointer owner)
{
  CaveEditorView *self = owner;

  cave_go (GTK_WIDGET (self), &(CaveDestination){ CAVE_PLACE_DUNGEONS, self->slot });
}

static void
share (gpointer view)
{
  cave_go (view, &(CaveDestination){ CAVE_PLACE_SHARE });
}

/* Most of what can be clicked takes no focus. A field would keep the keys, and what was typed would
 * go to whatever it showed by then. */
static void
on_pressed (CaveEditorView *self, int count, double x, double y)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *field = GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : NULL;
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  if (field == NULL || target == NULL || target == field || gtk_widget_is_ancestor (target, field))
    return;

  cave_editor_actions_settle (self->actions);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* It leaves the window only once its work is saved or given up, and may be freed much later. */
static void
cave_editor_view_unroot (GtkWidget *widget)
{
  CaveEditorView *self = CAVE_EDITOR_VIEW (widget);

  g_clear_pointer (&self->clipboard, cave_clipboard_free);
  g_clear_pointer (&self->watcher, cave_play_watcher_free);
  g_clear_pointer (&self->scout_watcher, cave_play_watcher_free);
  cave_playtester_cancel (self->playtester);
  cave_playtester_cancel (self->scout);
  cave_saver_close (self->saver);

  GTK_WIDGET_CLASS (cave_editor_view_parent_class)->unroot (widget);
}

static void
cave_editor_view_finalize (GObject *object)
{
  CaveEditorView *self = CAVE_EDITOR_VIEW (object);

  g_free (self->launcher);
  g_ptr_array_unref (self->wins);
  g_clear_object (&self->playtester);
  g_clear_object (&self->scout);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_editor_view_parent_class)->finalize (object);
}

static void
cave_editor_view_class_init (CaveEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_editor_view_finalize;
  cave_focus_install (widget_class, cave_editor_pages_grab_focus);
  widget_class->unroot = cave_editor_view_unroot;

  g_type_ensure (CAVE_TYPE_CANVAS);
  g_type_ensure (CAVE_TYPE_DEFINITION_PAGE);
  g_type_ensure (CAVE_TYPE_FIRST_STEPS_CARD);
  g_type_ensure (CAVE_TYPE_FLOOR_PANEL);
  g_type_ensure (CAVE_TYPE_FLOOR_STRIP);
  g_type_ensure (CAVE_TYPE_FLOW_PANE);
  g_type_ensure (CAVE_TYPE_FORM);
  g_type_ensure (CAVE_TYPE_GENERATOR_BAR);
  g_type_ensure (CAVE_TYPE_LOCKS_BAR);
  g_type_ensure (CAVE_TYPE_PROBLEMS_PANEL);
  g_type_ensure (CAVE_TYPE_RANGE_VIEW);
  g_type_ensure (CAVE_TYPE_REPORT_PANEL);
  g_type_ensure (CAVE_TYPE_SEED_GALLERY);
  g_type_ensure (CAVE_TYPE_SETUP_BUTTON);
  g_type_ensure (CAVE_TYPE_SIDE_PANES);
  g_type_ensure (CAVE_TYPE_SPLIT);
  g_type_ensure (CAVE_TYPE_STEPS_PANEL);
  g_type_ensure (CAVE_TYPE_TEMPLATE_BAR);
  g_type_ensure (CAVE_TYPE_TEMPLATES_PAGE);
  g_type_ensure (CAVE_TYPE_TOOL_BAR);
  g_type_ensure (CAVE_TYPE_TOOL_PALETTE);
  g_type_ensure (CAVE_TYPE_TRAIL_BAR);
  g_type_ensure (CAVE_TYPE_UNDO_NOTE);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("editor-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, title);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, setup_button);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, tool_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, palette);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, first_steps);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, middle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, panels);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, canvas);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, gallery);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, generator_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, locks_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, trail_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, reach_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, sidebar_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, status);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, undo_note);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, undo);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, redo);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, steps);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, problems);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, problems_summary);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, floor_strip);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, floor_panel);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, gear);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, about);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, range);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, dungeon_form);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, settings);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, cost_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, report_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, report);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, flow_pane);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, template_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, templates_page);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, pages);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, bars);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, side_box);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, tool_row);
}

static void
cave_editor_view_init (CaveEditorView *self)
{
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  cave_editor_keys_install (GTK_WIDGET (self));
  g_settings_bind (cave_settings_get (), "live-difficulty", self->cost_toggle, "active",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
}

static void
add_actions (CaveEditorView *self, const CaveDestination *destination)
{
  static const CaveEditorAction table[] = {
    { "back", NULL, go_back },
    { "share", NULL, share },
  };
  CaveEditorActions *actions = cave_editor_actions_attach (GTK_WIDGET (self), self->workspace);

  self->actions = actions;
  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table), self);
  cave_canvas_actions_add (actions, self->canvas);
  cave_edit_actions_add (actions);
  cave_undo_note_bind (self->undo_note, actions, self->canvas, self->undo, self->redo);
  cave_export_actions_add (actions);
  cave_floor_actions_add (actions);
  cave_flow_actions_add (actions);
  cave_template_actions_add (actions);
  self->saver = cave_saver_attach (actions, destination);
  self->clipboard = cave_clipboard_new (actions, self->canvas);
  self->launcher = cave_playtest_launcher_new (actions, self->canvas,
                                               cave_setup_button_get_setup (self->setup_button));
  self->watcher = cave_play_watcher_new (actions, self->playtester, "watch-play");
  self->scout_watcher = cave_play_watcher_new (actions, self->scout, "watch-cheap-way");
}

static void
bind_definition_pages (CaveEditorView *self, CaveSwatches *swatches)
{
  static const CaveDefinitionType *const types[] = {
    &cave_loot_tables_type, &cave_enemy_kinds_type, &cave_weapons_type, &cave_items_type,
    &cave_characters_type,  &cave_pictures_type,    &cave_themes_type,  &cave_scores_type,
  };

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    cave_definition_page_bind (cave_editor_pages_find (self, cave_sort_of (types[i]->schema)->key),
                               types[i], self->workspace, swatches, self->range);
}

static void
bind_panels (CaveEditorView *self, GPtrArray *warnings)
{
  g_autoptr (CaveChecker) checker = cave_checker_new (self->workspace, warnings);
  g_autoptr (CaveSwatches) swatches = cave_swatches_new (self->workspace);

  cave_canvas_bind (self->canvas, self->workspace, checker, self->status);
  cave_setup_button_bind (self->setup_button, self->workspace);
  cave_tool_bar_bind (self->tool_bar, self->workspace);
  cave_tool_palette_bind (self->palette, self->actions, swatches);
  cave_seed_gallery_bind (self->gallery, self->workspace);
  cave_steps_panel_bind (self->steps, self->workspace, cave_canvas_get_steps (self->canvas));
  cave_problems_panel_bind (self->problems, checker, cave_canvas_get_steps (self->canvas),
                            self->problems_summary);
  cave_floor_strip_bind (self->floor_strip, self->workspace, checker);
  cave_floor_panel_bind (self->floor_panel, self->workspace);
  cave_floor_panel_prepend (self->floor_panel, cave_flow_panel_new (self->workspace));
  cave_flow_pane_bind (self->flow_pane, self->workspace);
  cave_template_bar_bind (self->template_bar, self->workspace);
  cave_templates_page_bind (self->templates_page, self->workspace, checker);
  bind_definition_pages (self, swatches);
  cave_report_panel_bind (self->report, self->workspace, self->playtester, self->scout,
                          self->canvas);
  cave_generator_bar_bind (self->generator_bar, self->actions);
  cave_locks_bar_bind (self->locks_bar, self->actions);
  cave_trail_bar_bind (self->trail_bar, self->actions, self->canvas);
}

CaveEditorView *
cave_editor_view_new (CaveDocument *document, GPtrArray *warnings,
                      const CaveDestination *destination)
{
  CaveEditorView *self = g_object_new (CAVE_TYPE_EDITOR_VIEW, NULL);
  CaveWorkspace *workspace = cave_workspace_new (document);

  if (destination->seed.fixed)
    cave_workspace_set_preview_seed (workspace, destination->seed.value);

  self->workspace = workspace;
  self->slot = destination->slot;
  self->wins = cave_wins_new ();
  self->playtester = cave_playtester_new (workspace);
  self->scout = cave_playtester_new (workspace);
  add_actions (self, destination);
  bind_panels (self, warnings);
  cave_first_steps_card_bind (self->first_steps, self->actions, destination);

  cave_workspace_follow (workspace, CAVE_CHANGE_DETAILS | CAVE_CHANGE_HISTORY, self,
                         G_CALLBACK (show_title));
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS, self,
                         G_CALLBACK (show_reach_toggle));
  cave_workspace_follow (workspace, CAVE_CHANGE_DETAILS | CAVE_CHANGE_DEFINITIONS, self,
                         G_CALLBACK (show_dungeon_form));
  cave_editor_pages_attach (self);
  return self;
}

CaveDungeon *
cave_editor_view_plan_playtest (CaveEditorView *self, int *floor, guint64 *seed)
{
  return cave_playtest_launcher_plan (self->launcher, floor, seed);
}

GPtrArray *
cave_editor_view_begin_trail (CaveEditorView *self)
{
  cave_first_steps_card_note_playtest (self->first_steps);
  return cave_trail_bar_begin (self->trail_bar);
}

GPtrArray *
cave_editor_view_get_wins (CaveEditorView *self)
{
  return self->wins;
}

void
cave_editor_view_end_playtest (CaveEditorView *self)
{
  cave_trail_bar_refresh (self->trail_bar);
}

const CaveDungeon *
cave_editor_view_get_dungeon (CaveEditorView *self)
{
  return cave_workspace_get_dungeon (self->workspace);
}

void
cave_editor_view_add_floor (CaveEditorView *self, CaveDungeon *from)
{
  cave_floor_actions_adopt (self->actions, from);
}

void
cave_editor_view_leave (CaveEditorView *self, CaveProceedFunc proceed, gpointer data)
{
  cave_saver_leave (self->saver, proceed, data);
}

void
cave_editor_view_keep_work (CaveEditorView *self)
{
  cave_saver_keep_work (self->saver);
}
