#include "app/editor/editor-view-private.h"

#include "app/common/focus.h"
#include "app/common/widgets.h"
#include "app/editor/panels/kind-panel.h"
#include "app/editor/panels/loot-panel.h"
#include "app/forms/inputs.h"

G_DEFINE_FINAL_TYPE (CaveEditorView, cave_editor_view, ADW_TYPE_BIN)

/* What is placed is selected too, but then the designer may be trying out a kind or a table. */
static void
show_settings_of_selection (CaveEditorView *self)
{
  const CaveSelection *selection = cave_workspace_get_selection (self->workspace);
  gconstpointer selected =
    selection->object != NULL ? (gconstpointer) selection->object : selection->room;

  if (selected != NULL && selected != self->selected)
    {
      cave_floor_panel_reveal_selection (self->floor_panel);
      if (cave_workspace_get_tool (self->workspace)->type != CAVE_TOOL_PLACE)
        gtk_stack_set_visible_child_name (self->panels, "floor");
    }

  self->selected = selected;
}

/* GTK would pass the focus to the new page's first field, which would then take the tools' keys. */
static void
on_page_changed (CaveEditorView *self)
{
  cave_give_up_focus (GTK_WIDGET (self->panels));
}

static void
on_workspace_changed (CaveEditorView *self)
{
  cave_editor_files_update (self);
  cave_editor_actions_update (self);

  /* Nothing may change the canvas's size under a stroke. */
  if (cave_workspace_get_stroke (self->workspace) != NULL)
    return;

  show_settings_of_selection (self);
  cave_editor_generating_update (self);
  cave_editor_trail_update (self);
  gtk_widget_set_visible (self->reach_toggle,
                          cave_floor_is_side_on (cave_workspace_get_floor (self->workspace)));
  cave_form_show (self->dungeon_form, self->document, cave_document_get_dungeon (self->document));
}

static void
on_gallery_toggled (CaveEditorView *self)
{
  gtk_stack_set_visible_child_name (
    self->middle, gtk_toggle_button_get_active (self->gallery_toggle) ? "gallery" : "canvas");
}

void
cave_editor_view_settle (CaveEditorView *self)
{
  GtkSpinButton *spinner = cave_find_focused_spinner (GTK_WIDGET (self));

  cave_workspace_release (self->workspace);
  if (spinner != NULL)
    gtk_spin_button_update (spinner);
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

  cave_editor_view_settle (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
cave_editor_view_grab_focus (GtkWidget *widget)
{
  CaveEditorView *self = CAVE_EDITOR_VIEW (widget);

  return gtk_widget_grab_focus (gtk_toggle_button_get_active (self->gallery_toggle)
                                  ? GTK_WIDGET (self->gallery_toggle)
                                  : GTK_WIDGET (self->canvas));
}

static void
on_seed_chosen (CaveEditorView *self)
{
  gtk_toggle_button_set_active (self->gallery_toggle, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* It leaves the window only once its work is saved or given up, and may be freed much later. */
static void
cave_editor_view_unroot (GtkWidget *widget)
{
  CaveEditorView *self = CAVE_EDITOR_VIEW (widget);

  g_signal_handlers_disconnect_by_data (self->workspace, self);
  g_clear_pointer (&self->reroller, cave_worker_free);
  g_clear_pointer (&self->paster, cave_worker_free);
  cave_editor_give_up_watching (self);
  g_clear_pointer (&self->repeater, cave_worker_free);
  cave_playtester_cancel (self->playtester);
  cave_editor_files_close (self);

  GTK_WIDGET_CLASS (cave_editor_view_parent_class)->unroot (widget);
}

static void
cave_editor_view_finalize (GObject *object)
{
  CaveEditorView *self = CAVE_EDITOR_VIEW (object);

  g_free (self->copied);
  g_free (self->pasted);
  g_clear_pointer (&self->trail, g_ptr_array_unref);
  g_clear_pointer (&self->played, g_array_unref);
  g_clear_object (&self->playtester);
  g_clear_object (&self->workspace);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (cave_editor_view_parent_class)->finalize (object);
}

static void
cave_editor_view_class_init (CaveEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_editor_view_finalize;
  cave_focus_install (widget_class, cave_editor_view_grab_focus);
  widget_class->unroot = cave_editor_view_unroot;
  cave_editor_actions_install (widget_class);

  g_type_ensure (CAVE_TYPE_CANVAS);
  g_type_ensure (CAVE_TYPE_DEFINITION_PAGE);
  g_type_ensure (CAVE_TYPE_FLOOR_PANEL);
  g_type_ensure (CAVE_TYPE_FLOOR_STRIP);
  g_type_ensure (CAVE_TYPE_FORM);
  g_type_ensure (CAVE_TYPE_SEED_GALLERY);
  g_type_ensure (CAVE_TYPE_PROBLEMS_PANEL);
  g_type_ensure (CAVE_TYPE_REPORT_PANEL);
  g_type_ensure (CAVE_TYPE_TOOL_BAR);
  g_type_ensure (CAVE_TYPE_TOOL_PALETTE);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("editor-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, title);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, tool_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, palette);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, middle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, panels);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, canvas);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, gallery);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, generated_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, locks_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, trail_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, reach_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, gallery_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, seed_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, sidebar_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, status);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, generated_label);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, locks_label);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, trail_label);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, problems);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, problems_summary);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, floor_strip);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, floor_panel);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, loot_page);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, kinds_page);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, dungeon_form);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, sidebar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, report_toggle);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, report);
  gtk_widget_class_bind_template_callback (widget_class, on_gallery_toggled);
  gtk_widget_class_bind_template_callback (widget_class, cave_editor_report_update);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_chosen);
  gtk_widget_class_bind_template_callback (widget_class, cave_editor_toggle_seed);
}

static void
cave_editor_view_init (CaveEditorView *self)
{
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  cave_editor_actions_add_shortcuts (self);
  g_signal_connect_object (self->panels, "notify::visible-child", G_CALLBACK (on_page_changed),
                           self, G_CONNECT_SWAPPED);
}

CaveEditorView *
cave_editor_view_new (CaveDocument *document, GPtrArray *warnings,
                      const CaveDestination *destination)
{
  CaveEditorView *self = g_object_new (CAVE_TYPE_EDITOR_VIEW, NULL);
  g_autoptr (CaveChecker) checker = NULL;
  g_autoptr (CaveSwatches) swatches = NULL;

  cave_editor_files_open (self, document, destination);
  self->workspace = cave_workspace_new (self->document);
  if (destination->seed.fixed)
    cave_workspace_set_preview_seed (self->workspace, destination->seed.value);

  self->playtester = cave_playtester_new (self->workspace);
  checker = cave_checker_new (self->workspace, warnings);
  swatches = cave_swatches_new (self->workspace);
  cave_canvas_bind (self->canvas, self->workspace, checker, self->status);
  cave_tool_bar_bind (self->tool_bar, self->workspace);
  cave_tool_palette_bind (self->palette, self->workspace, swatches);
  cave_seed_gallery_bind (self->gallery, self->workspace);
  cave_problems_panel_bind (self->problems, checker, self->problems_summary);
  cave_floor_strip_bind (self->floor_strip, self->workspace, checker);
  cave_floor_panel_bind (self->floor_panel, self->workspace);
  cave_definition_page_bind (self->loot_page, &cave_loot_tables_type, self->workspace, swatches);
  cave_definition_page_bind (self->kinds_page, &cave_enemy_kinds_type, self->workspace, swatches);
  cave_report_panel_bind (self->report, self->workspace, self->playtester, self->canvas);
  cave_follow (self->workspace, self, G_CALLBACK (on_workspace_changed));
  return self;
}
