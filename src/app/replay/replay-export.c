#include "app/replay/replay-export.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/toasts.h"

#define REPLAY "replay-to-export"

typedef struct
{
  const CaveReplay *replay;
  char *path;
} Export;

static void
write_replay (gpointer data, GError **error)
{
  const Export *export = data;

  cave_replay_save (export->replay, export->path, error);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  if (error == NULL)
    cave_show_toast (owner, cave_toast_new (_ ("Replay exported")));
  else
    cave_show_error (owner, _ ("Could Not Export the Replay"), error);
}

static void
free_export (gpointer export)
{
  g_free (((Export *) export)->path);
  g_free (export);
}

static void
export_to (gpointer owner, const char *path)
{
  static const CaveWait wait = { N_ ("Saving…"), FALSE, write_replay, on_written, free_export };
  Export export = { g_object_get_data (owner, REPLAY), g_strdup (path) };

  cave_wait_for (owner, &wait, g_memdup2 (&export, sizeof export));
}

void
cave_choose_replay_to_write (GtkWidget *owner, const char *dungeon_title, CavePathFunc func)
{
  /* Translators: a dungeon's name. This suggests the name of a file. */
  g_autofree char *title = g_strdup_printf (_ ("%s replay"), dungeon_title);

  cave_choose_file_to_write (owner, _ ("Export Replay"), title, CAVE_FILE_REPLAY, func);
}

void
cave_export_replay (GtkWidget *owner, const CaveReplay *replay)
{
  g_object_set_data (G_OBJECT (owner), REPLAY, (gpointer) replay);
  cave_choose_replay_to_write (owner, cave_dungeon_title (replay->dungeon->name), export_to);
}
