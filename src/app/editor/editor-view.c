#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/editor/inputs.h"
#include "app/widgets.h"
#include "generate/generate.h"
#include "run/slot.h"

G_DEFINE_FINAL_TYPE (CaveEditorView, cave_editor_view, ADW_TYPE_BIN)

static const char *
title_of (CaveEditorView *self)
{
  return cave_dungeon_title (cave_document_get_dungeon (self->document)->name);
}

static void
show_title (CaveEditorView *self)
{
  gboolean is_modified = cave_document_is_modified (self->document);
  gboolean has_file = cave_document_get_path (self->document) != NULL;
  g_autofree char *title = g_strconcat (is_modified ? "• " : "", title_of (self), NULL);
  const char *state = has_file ? _ ("Saved") : _ ("Not saved yet");

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, is_modified ? _ ("Unsaved changes") : state);
}

static void
show_floors (CaveEditorView *self)
{
  guint count = cave_document_get_dungeon (self->document)->floors->len;
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (count, g_free, TRUE);

  for (guint i = 1; i <= count; i++)
    g_ptr_array_add (labels, g_strdup_printf (_ ("Floor %d of %u"), (int) i, count));

  self->is_refreshing = TRUE;
  cave_chooser_show (self->floors, (const char *const *) labels->pdata,
                     (guint) cave_workspace_get_floor_number (self->workspace) - 1);
  self->is_refreshing = FALSE;
}

static void
show_generated_bar (CaveEditorView *self)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  const CaveGenerator *generator = floor->generator;
  g_autoptr (GError) error = NULL;

  gtk_widget_set_visible (self->generated_bar, generator != NULL);
  if (generator == NULL)
    return;

  if (!cave_generator_check (floor, &error))
    cave_label_printf (self->generated_label, "%s", error->message);
  else if (generator->seed.fixed)
    cave_label_printf (self->generated_label, _ ("The same in every run"));
  else
    cave_label_printf (self->generated_label, _ ("An example; each run differs"));
}

static void
hold_logout (CaveEditorView *self, gboolean hold)
{
  GtkApplication *application = GTK_APPLICATION (g_application_get_default ());

  if (hold && self->logout_cookie == 0)
    self->logout_cookie = gtk_application_inhibit (
      application, NULL, GTK_APPLICATION_INHIBIT_LOGOUT, _ ("A dungeon has unsaved changes"));
  else if (!hold && self->logout_cookie != 0)
    {
      gtk_application_uninhibit (application, self->logout_cookie);
      self->logout_cookie = 0;
    }
}

static void
on_workspace_changed (CaveEditorView *self)
{
  gboolean is_modified = cave_document_is_modified (self->document);

  if (is_modified != self->was_modified)
    hold_logout (self, is_modified);
  self->was_modified = is_modified;

  show_title (self);
  show_floors (self);
  show_generated_bar (self);
  gtk_widget_set_visible (self->reach_toggle,
                          cave_floor_is_side_on (cave_workspace_get_floor (self->workspace)));
  cave_form_show (self->dungeon_form, self->document, cave_document_get_dungeon (self->document));
  cave_editor_actions_update (self);
}

static void
on_floor_chosen (CaveEditorView *self)
{
  if (!self->is_refreshing)
    cave_workspace_go_to_floor (self->workspace,
                                (int) gtk_drop_down_get_selected (self->floors) + 1);
}

static void
on_reach_toggled (CaveEditorView *self, GtkToggleButton *button)
{
  cave_canvas_show_reach (self->canvas, gtk_toggle_button_get_active (button));
}

static void
on_tile_chosen (CaveEditorView *self, int x, int y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  cave_canvas_point_at (self->canvas, cave_cell (x, y));
}

void
cave_editor_view_settle (CaveEditorView *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *spinner = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  cave_workspace_release (self->workspace);
  if (spinner != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spinner));
}

static gboolean
write_file (CaveEditorView *self)
{
  const char *path = cave_document_get_path (self->document);
  g_autoptr (GError) error = NULL;
  g_autofree char *new_path = path == NULL ? cave_slot_new_dungeon_path (self->slot, &error) : NULL;

  if (error == NULL && cave_document_save (self->document, path != NULL ? path : new_path, &error))
    return TRUE;

  g_prefix_error (&error, "%s\n\n",
                  _ ("Your changes are still here. Try again, or export a copy from the menu."));
  cave_show_error (self, _ ("Could Not Save the Dungeon"), error);
  return FALSE;
}

static void
overwrite (gpointer owner, const char *answer, const char *text)
{
  write_file (owner);
}

gboolean
cave_editor_view_save (CaveEditorView *self)
{
  if (!cave_document_has_changed_on_disk (self->document))
    return write_file (self);

  cave_ask (self,
            &(CaveQuestion){ _ ("Replace the Changed File?"),
                             _ ("Another program has changed this dungeon’s file. To keep both "
                                "versions, export a copy from the menu instead."),
                             { { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } },
            overwrite);
  return FALSE;
}

static void
on_leaving_answered (gpointer owner, const char *answer, const char *text)
{
  CaveEditorView *self = owner;

  if (g_str_equal (answer, "discard") || cave_editor_view_save (self))
    self->proceed (self->proceed_data);
}

void
cave_editor_view_leave (CaveEditorView *self, CaveProceedFunc proceed, gpointer data)
{
  g_autofree char *body =
    g_strdup_printf (_ ("“%s” has changes that are not saved."), title_of (self));

  cave_editor_view_settle (self);
  if (!cave_document_is_modified (self->document))
    {
      proceed (data);
      return;
    }

  self->proceed = proceed;
  self->proceed_data = data;
  cave_ask (self,
            &(CaveQuestion){ _ ("Save Changes?"),
                             body,
                             { { "discard", _ ("_Discard"), ADW_RESPONSE_DESTRUCTIVE },
                               { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED } } },
            on_leaving_answered);
}

CaveRun *
cave_editor_view_make_playtest (CaveEditorView *self, GError **error)
{
  cave_editor_view_settle (self);
  return cave_run_new_trial (cave_document_get_dungeon (self->document),
                             cave_workspace_get_preview_seed (self->workspace),
                             cave_workspace_get_floor_number (self->workspace), error);
}

static gboolean
cave_editor_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CAVE_EDITOR_VIEW (widget)->canvas));
}

static void
cave_editor_view_finalize (GObject *object)
{
  CaveEditorView *self = CAVE_EDITOR_VIEW (object);

  hold_logout (self, FALSE);
  g_clear_object (&self->workspace);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (cave_editor_view_parent_class)->finalize (object);
}

static void
cave_editor_view_class_init (CaveEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_editor_view_finalize;
  widget_class->grab_focus = cave_editor_view_grab_focus;
  cave_editor_actions_install (widget_class);

  g_type_ensure (CAVE_TYPE_CANVAS);
  g_type_ensure (CAVE_TYPE_FLOOR_PANEL);
  g_type_ensure (CAVE_TYPE_FORM);
  g_type_ensure (CAVE_TYPE_LOOT_PANEL);
  g_type_ensure (CAVE_TYPE_PROBLEMS_BUTTON);
  g_type_ensure (CAVE_TYPE_TOOLBOX);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("editor-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, title);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, floors_bin);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, generated_bar);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, status);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, generated_label);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, canvas);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, toolbox);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, floor_panel);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, loot_panel);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, dungeon_form);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, problems);
  gtk_widget_class_bind_template_child (widget_class, CaveEditorView, reach_toggle);
  gtk_widget_class_bind_template_callback (widget_class, on_reach_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_tile_chosen);
}

static void
cave_editor_view_init (CaveEditorView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->floors = cave_chooser_new (_ ("Floor"));
  adw_bin_set_child (self->floors_bin, GTK_WIDGET (self->floors));
  g_signal_connect_object (self->floors, "notify::selected", G_CALLBACK (on_floor_chosen), self,
                           G_CONNECT_SWAPPED);
}

static CaveDocument *
open_document (const char *source, GPtrArray *warnings, GError **error)
{
  CaveDungeon *dungeon =
    source != NULL ? cave_dungeon_load (source, warnings, error) : cave_dungeon_new_room ();

  if (dungeon == NULL)
    return NULL;
  if (source == NULL || !cave_dungeon_is_shipped (source))
    return cave_document_new (dungeon, source);

  cave_dungeon_name_as_copy (dungeon);
  return cave_document_new (dungeon, NULL);
}

CaveEditorView *
cave_editor_view_new (const CaveDestination *destination, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  CaveDocument *document = open_document (destination->source, warnings, error);
  CaveEditorView *self;

  if (document == NULL)
    return NULL;

  self = g_object_new (CAVE_TYPE_EDITOR_VIEW, NULL);
  self->slot = destination->slot;
  self->document = document;
  self->workspace = cave_workspace_new (document);
  if (destination->seed.fixed)
    cave_workspace_set_preview_seed (self->workspace, destination->seed.value);

  cave_canvas_bind (self->canvas, self->workspace, self->status);
  cave_toolbox_bind (self->toolbox, self->workspace);
  cave_floor_panel_bind (self->floor_panel, self->workspace);
  cave_loot_panel_bind (self->loot_panel, self->workspace);
  cave_problems_button_bind (self->problems, self->workspace, warnings);
  cave_follow (self->workspace, self, G_CALLBACK (on_workspace_changed));
  return self;
}
