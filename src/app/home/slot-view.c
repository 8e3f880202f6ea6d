#include "app/home/slot-view.h"

#include <glib/gi18n.h>

#include "app/career/book-page.h"
#include "app/career/feats-page.h"
#include "app/collection/list-search.h"
#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/focus.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/home/dungeon-row.h"
#include "app/home/menu-backdrop.h"
#include "app/home/records-page.h"
#include "app/home/replays-page.h"
#include "app/home/slot-files.h"
#include "base/files/file.h"
#include "base/worker.h"
#include "run/slots/slot.h"

#define UNDO_SECONDS 10

struct _CaveSlotView
{
  AdwBin parent_instance;

  AdwViewStack *pages;
  GtkLabel *number, *tally;
  CaveListSearch *search;
  CaveFileList *own_list, *replaced_list, *shipped_list;
  GtkWidget *spinner, *empty, *unfound, *create, *back, *switcher;
  CaveRecordsPage *records;
  CaveReplaysPage *replays;
  AdwBin *feats, *book;

  int slot;
  CaveWorker *career_reader;
  CaveCareer *career; /* NULL until a page needs it. */
};

G_DEFINE_FINAL_TYPE (CaveSlotView, cave_slot_view, ADW_TYPE_BIN)

static void
on_list_changed (CaveSlotView *self)
{
  int count = cave_file_list_count (self->own_list);
  int shown = cave_file_list_count_shown (self->own_list);
  int unread = cave_file_list_count_unread (self->own_list);
  gboolean is_searching = *cave_list_search_get_query (self->search) != '\0';

  gtk_widget_set_visible (self->spinner, FALSE);
  gtk_widget_set_visible (self->empty, count == 0);
  gtk_widget_set_visible (self->unfound, count > 0 && shown == 0 && unread == 0);
  if (count == 0 && !is_searching)
    cave_give_up_focus (GTK_WIDGET (self->search));
  gtk_widget_set_visible (GTK_WIDGET (self->search), count > 0 || is_searching);

  if (unread > 0)
    cave_label_printf (self->tally, _ ("Read %d of %d…"), count - unread, count);
  else if (shown < count)
    cave_label_printf (self->tally, _ ("%d of %d"), shown, count);
  else
    gtk_label_set_text (self->tally, "");
}

static void
on_search_changed (CaveSlotView *self)
{
  CaveFileList *lists[] = { self->own_list, self->replaced_list, self->shipped_list };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    cave_file_list_search (lists[i], cave_list_search_get_query (self->search),
                           cave_list_search_get_order (self->search));
}

static void
on_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveSlotView *self = CAVE_SLOT_VIEW (widget);

  if (gtk_widget_get_mapped (GTK_WIDGET (self->search)))
    cave_list_search_begin (self->search);
}

static void
on_focus_found (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveSlotView *self = CAVE_SLOT_VIEW (widget);

  if (!cave_file_list_focus_first (self->own_list) &&
      !cave_file_list_focus_first (self->replaced_list))
    cave_file_list_focus_first (self->shipped_list);
}

/* It ends a search first. */
static void
on_escape (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveSlotView *self = CAVE_SLOT_VIEW (widget);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self->search)) || !cave_list_search_clear (self->search))
    gtk_widget_activate_action (widget, "slot.back", NULL);
}

static void
reload (CaveSlotView *self)
{
  cave_file_list_load (self->own_list, &cave_own_dungeon_rows, self->slot);
  cave_file_list_load (self->replaced_list, &cave_replaced_dungeon_rows, self->slot);
  cave_replays_page_load (self->replays, self->slot);
}

/* The feats and the book are each made when first shown. */
static void
fill_page (CaveSlotView *self)
{
  gpointer page = adw_view_stack_get_visible_child (self->pages);

  if ((page != self->feats && page != self->book) || adw_bin_get_child (page) != NULL)
    return;

  if (self->career != NULL)
    adw_bin_set_child (page, page == self->feats ? cave_feats_page_new (self->career, self->slot)
                                                 : cave_book_page_new (self->career, self->slot));
  else if (!cave_worker_is_busy (self->career_reader))
    {
      cave_worker_start (self->career_reader);
      cave_worker_wait (self->career_reader, cave_get_end_of_patience ());
    }
}

typedef struct
{
  int slot;
  CaveCareer *career;
} Reading;

static gpointer
prepare_reading (gpointer owner)
{
  return g_memdup2 (&(Reading){ CAVE_SLOT_VIEW (owner)->slot }, sizeof (Reading));
}

static void
read_career (gpointer data)
{
  Reading *reading = data;

  reading->career = cave_career_load (reading->slot);
}

static void
take_career (gpointer owner, gpointer reading)
{
  CAVE_SLOT_VIEW (owner)->career = g_steal_pointer (&((Reading *) reading)->career);
  fill_page (owner);
}

static void
free_reading (gpointer reading)
{
  g_clear_pointer (&((Reading *) reading)->career, cave_career_free);
  g_free (reading);
}

static void
on_show (GtkWidget *widget, const char *action, GVariant *page)
{
  adw_view_stack_set_visible_child_name (CAVE_SLOT_VIEW (widget)->pages,
                                         g_variant_get_string (page, NULL));
}

static void
on_reload (GtkWidget *widget, const char *action, GVariant *parameter)
{
  reload (CAVE_SLOT_VIEW (widget));
}

typedef struct
{
  GtkWidget *window;
  char *path, *hidden; /* `hidden` is NULL once undone. */
  const char *heading;
} Deletion;

static void
undo_deletion (AdwToast *toast, Deletion *deletion)
{
  GtkWidget *view = cave_find_shown (deletion->window, CAVE_TYPE_SLOT_VIEW);
  g_autofree char *hidden = g_steal_pointer (&deletion->hidden);
  g_autoptr (GError) error = NULL;

  if (hidden != NULL && !cave_file_move (hidden, deletion->path, &error))
    cave_show_error (deletion->window, deletion->heading, error);
  else if (view != NULL)
    reload (CAVE_SLOT_VIEW (view));
}

static void
finish_deletion (gpointer data, GClosure *closure)
{
  Deletion *deletion = data;

  if (deletion->hidden != NULL && cave_file_remove (deletion->hidden, NULL))
    cave_file_forget (deletion->path);

  g_free (deletion->hidden);
  g_free (deletion->path);
  g_free (deletion);
}

/* Offers Undo until the toast goes. The headings are for the errors of deleting and of undoing. */
static void
delete_file (CaveSlotView *self, const char *path, const char *title, const char *heading,
             const char *undo_heading)
{
  g_autoptr (GError) error = NULL;
  char *hidden = cave_slot_hide_file (path, &error);
  Deletion *deletion;
  AdwToast *toast;

  if (hidden == NULL)
    {
      cave_show_error (self, heading, error);
      return;
    }

  deletion = g_new (Deletion, 1);
  *deletion = (Deletion){ GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), g_strdup (path),
                          hidden, undo_heading };

  toast = cave_toast_new (_ ("“%s” deleted"), title);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_timeout (toast, UNDO_SECONDS);
  g_signal_connect_data (toast, "button-clicked", G_CALLBACK (undo_deletion), deletion,
                         finish_deletion, G_CONNECT_DEFAULT);
  cave_show_toast (self, toast);
  reload (self);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *path, *title;

  g_variant_get (parameter, "(^&ay&s)", &path, &title);
  if (g_str_equal (action, "slot.delete-dungeon"))
    delete_file (CAVE_SLOT_VIEW (widget), path, title, _ ("Could Not Delete the Dungeon"),
                 _ ("Could Not Bring the Dungeon Back"));
  else
    delete_file (CAVE_SLOT_VIEW (widget), path, title, _ ("Could Not Delete the Replay"),
                 _ ("Could Not Bring the Replay Back"));
}

static void
import_replay (gpointer owner, const char *source)
{
  cave_import_file (owner, source, CAVE_SLOT_VIEW (owner)->slot, _ ("Could Not Import the Replay"));
}

static void
import_dungeon (gpointer owner, const char *source)
{
  cave_import_file (owner, source, CAVE_SLOT_VIEW (owner)->slot,
                    _ ("Could Not Import the Dungeon"));
}

static void
on_import (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (CAVE_SLOT_VIEW (widget)->replays)))
    cave_choose_file_to_read (widget, _ ("Import Replay"), CAVE_FILE_REPLAY, import_replay);
  else
    cave_choose_file_to_read (widget, _ ("Import Dungeon"), CAVE_FILE_DUNGEON_OR_MAP,
                              import_dungeon);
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
cave_slot_view_dispose (GObject *object)
{
  CaveSlotView *self = CAVE_SLOT_VIEW (object);

  /* The stack turns its pages as it loses them. */
  if (self->career_reader != NULL)
    g_signal_handlers_disconnect_by_func (self->pages, fill_page, self);

  g_clear_pointer (&self->career_reader, cave_worker_free);
  g_clear_pointer (&self->career, cave_career_free);

  G_OBJECT_CLASS (cave_slot_view_parent_class)->dispose (object);
}

static void
cave_slot_view_class_init (CaveSlotViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_slot_view_dispose;
  cave_focus_install (widget_class, cave_slot_view_grab_focus);

  gtk_widget_class_install_action (widget_class, "slot.back", NULL, on_go);
  gtk_widget_class_install_action (widget_class, "slot.new-dungeon", NULL, on_go);
  gtk_widget_class_install_action (widget_class, "slot.import", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "slot.delete-dungeon", "(ays)", on_delete);
  gtk_widget_class_install_action (widget_class, "slot.delete-replay", "(ays)", on_delete);
  gtk_widget_class_install_action (widget_class, "slot.reload", NULL, on_reload);
  gtk_widget_class_install_action (widget_class, "slot.show", "s", on_show);
  gtk_widget_class_install_action (widget_class, "slot.search", NULL, on_search);
  gtk_widget_class_install_action (widget_class, "slot.focus-found", NULL, on_focus_found);
  gtk_widget_class_install_action (widget_class, "slot.escape", NULL, on_escape);

  g_type_ensure (CAVE_TYPE_FILE_LIST);
  g_type_ensure (CAVE_TYPE_LIST_SEARCH);
  g_type_ensure (CAVE_TYPE_MENU_BACKDROP);
  g_type_ensure (CAVE_TYPE_RECORDS_PAGE);
  g_type_ensure (CAVE_TYPE_REPLAYS_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("slot-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, pages);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, number);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, own_list);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, replaced_list);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, tally);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, search);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, unfound);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, shipped_list);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, spinner);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, empty);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, create);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, back);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, switcher);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, records);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, replays);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, feats);
  gtk_widget_class_bind_template_child (widget_class, CaveSlotView, book);
  gtk_widget_class_bind_template_callback (widget_class, on_list_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

/* With GTK 4.8, a click on the rim of a tab's icon brings a warning when the tab goes. */
static void
shield_tabs (GtkWidget *switcher)
{
  for (GtkWidget *tab = gtk_widget_get_first_child (switcher); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    gtk_widget_set_can_target (gtk_widget_get_first_child (tab), FALSE);
}

static void
cave_slot_view_init (CaveSlotView *self)
{
  static const CaveWork work = { prepare_reading, read_career, take_career, free_reading };

  gtk_widget_init_template (GTK_WIDGET (self));
  shield_tabs (self->switcher);
  self->career_reader = cave_worker_new (&work, self, 0);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (fill_page), self);
}

CaveSlotView *
cave_slot_view_new (int slot, CavePlace place)
{
  static const char *const pages[] = {
    [CAVE_PLACE_DUNGEONS] = "dungeons", [CAVE_PLACE_RECORDS] = "records",
    [CAVE_PLACE_REPLAYS] = "replays",   [CAVE_PLACE_FEATS] = "feats",
    [CAVE_PLACE_BOOK] = "book",
  };
  CaveSlotView *self = g_object_new (CAVE_TYPE_SLOT_VIEW, NULL);

  self->slot = slot;
  cave_label_printf (self->number, _ ("Slot %d"), slot);
  on_search_changed (self);
  cave_file_list_load (self->shipped_list, &cave_shipped_dungeon_rows, slot);
  cave_records_page_load (self->records, slot);
  reload (self);
  cave_file_list_wait (self->own_list);
  cave_file_list_wait (self->replaced_list);
  cave_file_list_wait (self->shipped_list);

  adw_view_stack_set_visible_child_name (self->pages, pages[place]);
  return self;
}
