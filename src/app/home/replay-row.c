#include "app/home/replay-row.h"

#include <glib/gi18n.h>

#include "app/damage.h"
#include "app/home/slot-view.h"
#include "app/play/run-words.h"
#include "app/replay/export.h"
#include "app/thumbnails.h"
#include "app/widgets.h"

/* In device pixels: twice the template's. */
#define THUMBNAIL_WIDTH 168
#define THUMBNAIL_HEIGHT 104

struct _CaveReplayRow
{
  AdwActionRow parent_instance;

  GtkPicture *picture;
  GtkWidget *thumbnail, *watch, *race, *export, *remove;

  char *path;
  CaveReplay *replay; /* NULL if it cannot be read. */
};

G_DEFINE_FINAL_TYPE (CaveReplayRow, cave_replay_row, ADW_TYPE_ACTION_ROW)

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CavePlace place = g_str_equal (action, "replay.race") ? CAVE_PLACE_RACE : CAVE_PLACE_REPLAY;

  cave_go (widget, &(CaveDestination){ place, .replay = CAVE_REPLAY_ROW (widget)->replay });
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_export_replay (widget, CAVE_REPLAY_ROW (widget)->replay);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_slot_view_delete (widget, CAVE_REPLAY_ROW (widget)->path, _ ("Could Not Delete the Replay"),
                         _ ("Could Not Bring the Replay Back"));
}

static void
cave_replay_row_finalize (GObject *object)
{
  CaveReplayRow *self = CAVE_REPLAY_ROW (object);

  g_free (self->path);
  g_clear_pointer (&self->replay, cave_replay_free);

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

static void
describe (CaveReplayRow *self, CaveStage *stage)
{
  const CaveReplay *replay = self->replay;
  g_autofree char *result = cave_describe_result (replay->result);
  g_autoptr (GdkTexture) texture =
    cave_thumbnail_of_dungeon (stage, replay->dungeon, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self),
                                 cave_dungeon_title (replay->dungeon->name));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), result);
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
}

GtkWidget *
cave_replay_row_new (CaveShelved *shelved, CaveStage *stage)
{
  CaveReplayRow *self = g_object_new (CAVE_TYPE_REPLAY_ROW, NULL);

  self->path = g_steal_pointer (&shelved->path);
  self->replay = g_steal_pointer (&shelved->replay);
  gtk_widget_set_visible (self->remove, shelved->is_imported);

  if (self->replay != NULL)
    describe (self, stage);
  else
    cave_row_show_damage (
      ADW_ACTION_ROW (self), _ ("Could Not Open the Replay"), self->path, shelved->error,
      CAVE_PLACE_REPLAYS,
      (GtkWidget *[]){ self->watch, self->race, self->export, self->thumbnail, NULL });

  return GTK_WIDGET (self);
}
