#include "app/home/slot-view.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/focus.h"
#include "app/home/dungeon-row.h"
#include "app/home/records-page.h"
#include "app/home/replays-page.h"
#include "app/toasts.h"
#include "app/widgets.h"
#include "app/window.h"
#include "base/file.h"
#include "dungeon/shipped.h"
#include "run/slot.h"
#include "tiled/import.h"

#define UNDO_SECONDS 10

struct _CaveSlotView
{
  AdwBin parent_instance;

  AdwViewStack *pages;
  GtkLabel *number;
  GtkListBox *own_list, *shipped_list;
  GtkWidget *empty, *create, *back;
  CaveRecordsPage *records;
  CaveReplaysPage *replays;

  int slot;
};

G_DEFINE_FINAL_TYPE (CaveSlotView, cave_slot_view, ADW_TYPE_BIN)

static int
compare_rows (GtkListBoxRow *a, GtkListBoxRow *b, gpointer unused)
{
  return g_utf8_collate (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (a)),
                         adw_preferences_row_get_title (ADW_PREFERENCES_ROW (b)));
}

static void
list_dungeons (CaveSlotView *self)
{
  g_autoptr (GPtrArray) paths = cave_slot_list_dungeons (self->slot);
  g_autoptr (CaveStage) stage = cave_stage_new ();

  cave_list_box_clear (self->own_list);
  for (guint i = 0; i < paths->len; i++)
    gtk_list_box_append (self->own_list, cave_dungeon_row_new (self->slot, paths->pdata[i], stage));

  gtk_widget_set_visible (GTK_WIDGET (self->own_list), paths->len > 0);
  gtk_widget_set_visible (self->empty, paths->len == 0);
}

static gboolean
list_dungeons_now (gpointer self)
{
  if (gtk_widget_get_root (self) != NULL)
    list_dungeons (self);

  return G_SOURCE_REMOVE;
}

/* Not at once, since a row's own menu is usually what asks. */
static void
reload (CaveSlotView *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT_IDLE, list_dungeons_now, g_object_ref (self), g_object_unref);
  cave_replays_page_load (self->replays, self->slot);
}

static void
on_reload (GtkWidget *widget, const char *action, GVariant *parameter)
{
  reload (CAVE_SLOT_VIEW (widget));
}

typedef struct
{
  GtkWindow *window;
  char *path, *hidden; /* `hidden` is NULL once undone. */
  const char *heading;
} Deletion;

static void
undo_deletion (AdwToast *toast, Deletion *deletion)
{
  GtkWidget *view = cave_window_get_view (CAVE_WINDOW (deletion->window));
  g_autofree char *hidden = g_steal_pointer (&deletion->hidden);
  g_autoptr (GError) error = NULL;

  if (hidden != NULL && !cave_file_move (hidden, deletion->path, &error))
    cave_show_error (deletion->window, deletion->heading, error);
  else if (CAVE_IS_SLOT_VIEW (view))
    reload (CAVE_SLOT_VIEW (view));
}

static void
finish_deletion (gpointer data, GClosure *closure)
{
  Deletion *deletion = data;

  if (deletion->hidden != NULL && cave_file_remove (deletion->hidden, NULL))
    cave_previous_copy_remove (deletion->path);

  g_free (deletion->hidden);
  g_free (deletion->path);
  g_free (deletion);
}

void
cave_slot_view_delete (GtkWidget *row, const char *path, const char *heading,
                       const char *undo_heading)
{
  CaveSlotView *self = CAVE_SLOT_VIEW (gtk_widget_get_ancestor (row, CAVE_TYPE_SLOT_VIEW));
  g_autoptr (GError) error = NULL;
  char *hidden = cave_slot_hide_dungeon (path, &error);
  Deletion *deletion;
  AdwToast *toast;

  if (hidden == NULL)
    {
      cave_show_error (self, heading, error);
      return;
    }

  deletion = g_new (Deletion, 1);
  *deletion = (Deletion){ GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), g_strdup (path),
                          hidden, undo_heading };

  toast =
    cave_toast_new (_ ("“%s” deleted"), adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (undo_deletion), deletion,
                         finish_deletion, G_CONNECT_DEFAULT);
  cave_show_toast (self, toast);
  reload (self);
}

static void
import_from (gpointer owner, const char *source)
{
  CaveSlotView *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (source, NULL, &error);
  g_autofree char *path =
    dungeon != NULL ? cave_slot_add_dungeon (self->slot, dungeon, &error) : NULL;

  if (path == NULL)
    {
      cave_show_error (self, _ ("Could Not Import the Dungeon"), error);
      return;
    }

  cave_show_toast (self, cave_toast_new (_ ("“%s” imported"), cave_dungeon_title (dungeon->name)));
  reload (self);
}

static void
import_replay (gpointer owner, const char *source)
{
  CaveSlotView *self = owner;

  adw_view_stack_set_visible_child (self->pages, GTK_WIDGET (self->replays));
  cave_replays_page_import (self->replays, source);
}

static void
import_any (gpointer owner, const char *source)
{
  if (cave_is_tiled_path (source))
    cave_go (owner, &(CaveDestination){ CAVE_PLACE_EDITOR, .source = source });
  else if (cave_is_replay_file (source))
    import_replay (owner, source);
  else
    import_from (owner, source);
}

static void
on_import (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (CAVE_SLOT_VIEW (widget)->replays)))
    cave_choose_replay (widget, _ ("Import Replay"), NULL, import_replay);
  else
    cave_choose_dungeon (widget, _ ("Import Dungeon"), import_any);
}

static void
on_go (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlace place = g_str_equal (action, "slot.back") ? CAVE_PLACE_HOME : CAVE_PLACE_EDITOR;

  cave_go (widget, &(CaveDestination){ place, CAVE_SLOT_VIEW (widget)->slot });
}

static gboolean
cave_slot_view_grab_focus (GtkWidget *widget)
{
  CaveSlotView *self = CAVE_SLOT_VIEW (widget);
  gboolean shows_dungeons =
    g_str_equal (adw_view_stack_get_visible_child_name (self->pages), "dungeons");

  return gtk_widget_grab_focus (shows_dungeons ? self->create : self->back);
}

static void
cave_slot_view_class_init (CaveSlotViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  cave_focus_install (widget_class, cave_slot_view_grab_focus);

  gtk_widget_class_install_action (widget_class, "slot.back", NULL, on_go);
  gtk_widget_class_install_action (widget_class, "slot.new-dungeon", NULL, on_go);
  gtk_widget_class_install_action (widget_class, "slot.import", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "slot.reload", NULL, on_reload);

  g_type_ensure (CAVE_TYPE_RECORDS_PAGE);
  g_type_ensure (CAVE_TYPE_REPLAYS_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("slot-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, pages);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, number);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, own_list);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, shipped_list);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, empty);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, create);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, back);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, records);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, replays);
}

static void
cave_slot_view_init (CaveSlotView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_sort_func (self->own_list, compare_rows, NULL, NULL);
}

CaveSlotView *
cave_slot_view_new (int slot, CavePlace place)
{
  CaveSlotView *self = g_object_new (CAVE_TYPE_SLOT_VIEW, NULL);
  g_autoptr (CaveStage) stage = cave_stage_new ();

  self->slot = slot;
  cave_label_printf (self->number, _ ("Slot %d"), slot);
  list_dungeons (self);
  for (guint i = 0; cave_shipped_dungeons[i] != NULL; i++)
    gtk_list_box_append (self->shipped_list,
                         cave_dungeon_row_new (slot, cave_shipped_dungeons[i], stage));

  cave_records_page_load (self->records, slot);
  cave_replays_page_load (self->replays, slot);
  if (place != CAVE_PLACE_DUNGEONS)
    adw_view_stack_set_visible_child_name (self->pages,
                                           place == CAVE_PLACE_RECORDS ? "records" : "replays");

  return self;
}
