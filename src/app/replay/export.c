#include "app/replay/export.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/toasts.h"

#define REPLAY "replay-to-export"

static void
export_to (gpointer owner, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (cave_replay_save (g_object_get_data (owner, REPLAY), path, &error))
    cave_show_toast (owner, cave_toast_new (_ ("Replay exported")));
  else
    cave_show_error (owner, _ ("Could Not Export the Replay"), error);
}

void
cave_export_replay (GtkWidget *owner, const CaveReplay *replay)
{
  /* Translators: a dungeon's name. This suggests the name of a file. */
  g_autofree char *title =
    g_strdup_printf (_ ("%s replay"), cave_dungeon_title (replay->dungeon->name));

  g_object_set_data (G_OBJECT (owner), REPLAY, (gpointer) replay);
  cave_choose_replay (owner, _ ("Export Replay"), title, export_to);
}
