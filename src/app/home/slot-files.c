#include "app/home/slot-files.h"

#include <glib/gi18n.h>

#include "app/collection/dungeon-import.h"
#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/focus.h"
#include "app/common/navigation.h"
#include "app/common/toasts.h"
#include "app/home/menu-backdrop.h"
#include "run/slots/shelf.h"
#include "run/slots/slot.h"
#include "tiled/import.h"

typedef struct _Transfer Transfer;

struct _Transfer
{
  const char *failure; /* The heading of an error. */
  void (*tell) (GtkWidget *owner, const Transfer *transfer);

  char *source;
  char *path; /* Where it goes; NULL for a new file in the slot. */
  int slot;
  char *name; /* A new one for the dungeon; or NULL. */
  gboolean is_duplicate, is_import;

  /* What the source holds: one of these. */
  gboolean is_map;
  CaveDungeon *dungeon;
  CaveReplay *replay;
};

static void
free_transfer (gpointer data)
{
  Transfer *transfer = data;

  g_free (transfer->source);
  g_free (transfer->path);
  g_free (transfer->name);
  g_clear_pointer (&transfer->dungeon, cave_record_free);
  g_clear_pointer (&transfer->replay, cave_replay_free);
  g_free (transfer);
}

static void
write_file (gpointer data, GError **error)
{
  Transfer *transfer = data;
  CaveDungeon *dungeon = transfer->dungeon;

  if (dungeon != NULL && transfer->name != NULL)
    cave_dungeon_set_name (dungeon, transfer->name);
  if (dungeon != NULL && transfer->is_duplicate)
    cave_dungeon_name_as_copy (dungeon);

  if (transfer->path != NULL)
    cave_record_save (dungeon != NULL ? (gpointer) dungeon : transfer->replay, transfer->path,
                      error);
  else if (dungeon != NULL)
    transfer->path = cave_slot_add_dungeon (transfer->slot, dungeon, error);
  else
    transfer->path = cave_shelf_import (transfer->slot, transfer->replay, error);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  const Transfer *transfer = data;

  if (error == NULL)
    transfer->tell (owner, transfer);
  else
    cave_show_error (owner, transfer->failure, error);
}

static void
read_file (gpointer data, GError **error)
{
  Transfer *transfer = data;

  transfer->is_map = cave_is_map_file (transfer->source);
  if (!transfer->is_map)
    cave_load_dungeon_or_replay (transfer->source, &transfer->dungeon, &transfer->replay, NULL,
                                 error);
}

/* By now the window may show another view. Each of the menus' has a backdrop inside it. */
static void
show_dungeons (GtkWidget *window)
{
  GtkWidget *inside = cave_find_shown (window, CAVE_TYPE_MENU_BACKDROP);

  if (inside != NULL && gtk_widget_activate_action (inside, "slot.show", "s", "dungeons"))
    gtk_widget_activate_action (inside, "slot.reload", NULL);
}

static void
on_read (gpointer owner, gpointer data, const GError *error)
{
  static const CaveWait wait = { N_ ("Saving…"), FALSE, write_file, on_written, free_transfer };
  Transfer *transfer = data;
  Transfer whole = *transfer;

  if (error != NULL)
    {
      cave_show_error (owner, transfer->failure, error);
      return;
    }

  if (transfer->is_map)
    {
      cave_go (owner, &(CaveDestination){ CAVE_PLACE_IMPORT, .source = transfer->source });
      return;
    }

  if (transfer->is_import && transfer->dungeon != NULL)
    {
      cave_import_dungeon (owner, g_steal_pointer (&transfer->dungeon), transfer->source,
                           transfer->slot, transfer->failure, show_dungeons);
      return;
    }

  *transfer = (Transfer){ 0 };
  cave_wait_for (owner, &wait, g_memdup2 (&whole, sizeof whole));
}

/* In two steps, so that it can be given up until it begins to write. */
static void
start (GtkWidget *owner, const char *source, Transfer transfer)
{
  static const CaveWait wait = { N_ ("Opening…"), TRUE, read_file, on_read, free_transfer };

  transfer.source = g_strdup (source);
  cave_wait_for (owner, &wait, g_memdup2 (&transfer, sizeof transfer));
}

static const char *
title_of (const Transfer *transfer)
{
  return cave_dungeon_title (transfer->dungeon != NULL ? transfer->dungeon->name
                                                       : transfer->replay->dungeon->name);
}

static void
reload (GtkWidget *owner, const Transfer *transfer)
{
  gtk_widget_activate_action (owner, "slot.reload", NULL);
}

void
cave_rename_dungeon (GtkWidget *owner, const char *source, const char *name)
{
  start (owner, source,
         (Transfer){ _ ("Could Not Rename the Dungeon"), reload, .path = g_strdup (source),
                     .name = g_strdup (name) });
}

void
cave_duplicate_dungeon (GtkWidget *owner, const char *source, int slot)
{
  start (
    owner, source,
    (Transfer){ _ ("Could Not Copy the Dungeon"), reload, .slot = slot, .is_duplicate = TRUE });
}

static void
tell_of_copy (GtkWidget *owner, const Transfer *transfer)
{
  cave_show_toast (
    owner, cave_toast_new (_ ("“%s” copied to slot %d"), title_of (transfer), transfer->slot));
}

void
cave_copy_dungeon (GtkWidget *owner, const char *source, int other_slot)
{
  start (owner, source,
         (Transfer){ _ ("Could Not Copy the Dungeon"), tell_of_copy, .slot = other_slot });
}

static void
tell_of_export (GtkWidget *owner, const Transfer *transfer)
{
  cave_show_toast (owner, cave_toast_new (_ ("“%s” exported"), title_of (transfer)));
}

void
cave_export_file (GtkWidget *owner, const char *source, const char *path, const char *failure)
{
  start (owner, source, (Transfer){ failure, tell_of_export, .path = g_strdup (path) });
}

static void
tell_of_replay (GtkWidget *owner, const Transfer *transfer)
{
  cave_show_toast (owner, cave_toast_new (_ ("“%s” imported"), title_of (transfer)));
  gtk_widget_activate_action (owner, "slot.show", "s", "replays");
  reload (owner, transfer);
}

void
cave_import_file (GtkWidget *owner, const char *source, int slot, const char *failure)
{
  start (owner, source, (Transfer){ failure, tell_of_replay, .slot = slot, .is_import = TRUE });
}
