#include "app/home/replay-row.h"

#include <glib/gi18n.h>

#include "app/common/damaged-file.h"
#include "app/common/run-words.h"
#include "app/common/widgets.h"
#include "app/home/slot-files.h"
#include "app/replay/replay-export.h"
#include "base/files/file.h"
#include "run/slots/shelf.h"

struct _CaveReplayRow
{
  AdwActionRow parent_instance;

  GtkPicture *picture;
  GtkWidget *thumbnail, *watch, *race, *export, *remove;

  char *path;
};

G_DEFINE_FINAL_TYPE (CaveReplayRow, cave_replay_row, ADW_TYPE_ACTION_ROW)

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlace place = g_str_equal (action, "replay.race") ? CAVE_PLACE_RACE : CAVE_PLACE_REPLAY;

  cave_go (widget, &(CaveDestination){ place, .source = CAVE_REPLAY_ROW (widget)->path });
}

static void
export_to (gpointer owner, const char *path)
{
  cave_export_file (owner, CAVE_REPLAY_ROW (owner)->path, path, _ ("Could Not Export the Replay"));
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_choose_replay_to_write (widget, adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)),
                               export_to);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "slot.delete-replay", "(^ays)",
                              CAVE_REPLAY_ROW (widget)->path,
                              adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)));
}

static void
cave_replay_row_finalize (GObject *object)
{
  g_free (CAVE_REPLAY_ROW (object)->path);

  G_OBJECT_CLASS (cave_replay_row_parent_class)->finalize (object);
}

static void
cave_replay_row_class_init (CaveReplayRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_replay_row_finalize;

  gtk_widget_class_install_action (widget_class, "replay.watch", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "replay.race", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "replay.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "replay.delete", NULL, on_delete);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("replay-row"));
  gtk_widget_class_bind_template_child (widget_class, CaveReplayRow, picture);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayRow, watch);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayRow, race);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayRow, export);
  gtk_widget_class_bind_template_child (widget_class, CaveReplayRow, remove);
}

static void
cave_replay_row_init (CaveReplayRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
make_row (int slot, const CaveListing *listing, GtkPicture **picture)
{
  CaveReplayRow *self = g_object_new (CAVE_TYPE_REPLAY_ROW, NULL);
  g_autofree char *last = cave_shelf_last_path (slot);

  *picture = self->picture;
  self->path = g_strdup (listing->path);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), listing->title);
  gtk_widget_set_visible (self->remove, !g_str_equal (self->path, last));

  if (listing->error == NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self), listing->is_read ? listing->subtitle : "…");
  else
    cave_row_show_damage (
      ADW_ACTION_ROW (self), _ ("Could Not Open the Replay"), self->path, listing->error,
      CAVE_PLACE_REPLAYS,
      (GtkWidget *[]){ self->watch, self->race, self->export, self->thumbnail, NULL });

  return GTK_WIDGET (self);
}

static CaveDungeon *
read_replay (const char *path, char **subtitle, GError **error)
{
  g_autoptr (CaveReplay) replay = cave_replay_load (path, NULL, error);

  if (replay == NULL)
    return NULL;

  *subtitle = cave_describe_replay (replay);
  return g_steal_pointer (&replay->dungeon);
}

static GPtrArray *
list_last (int slot)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *path = cave_shelf_last_path (slot);

  if (cave_file_exists (path))
    g_ptr_array_add (paths, g_steal_pointer (&path));

  return paths;
}

const CaveFileListKind cave_last_replay_rows = { { list_last, read_replay }, make_row };
const CaveFileListKind cave_best_replay_rows = { { cave_shelf_list_best, read_replay },
                                                 make_row,
                                                 TRUE };
const CaveFileListKind cave_imported_replay_rows = { { cave_shelf_list_imported, read_replay },
                                                     make_row };
