/* Opening the view that a destination names, once the last one may be left. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/damage.h"
#include "app/dialogs.h"
#include "app/home/home-view.h"
#include "app/home/setup-view.h"
#include "app/home/slot-view.h"
#include "app/import/import-view.h"
#include "app/import/map-folder.h"
#include "app/replay/replay-view.h"
#include "tiled/import.h"

static void
open_editor (CaveWindow *self)
{
  g_autoptr (GError) error = NULL;
  CaveEditorView *editor = cave_editor_view_new (&self->destination, &error);

  if (editor != NULL)
    cave_window_show (self, editor);
  else
    cave_show_damage (self, _ ("Could Not Open the Dungeon"), self->source, error,
                      cave_window_arrive);
}

static void
open_map (CaveWindow *self)
{
  g_autoptr (GError) error = NULL;
  CaveImportView *view = cave_import_view_new (self->source, &error);

  if (view != NULL)
    cave_window_show (self, view);
  else
    cave_show_map_error (self, self->source, error);
}

static void
open_setup (CaveWindow *self)
{
  g_autoptr (GError) error = NULL;
  CaveSetupView *setup = cave_setup_view_new (&self->destination, &error);

  if (setup != NULL)
    cave_window_show (self, setup);
  else
    cave_show_damage (self, _ ("Could Not Open the Dungeon"), self->source, error,
                      cave_window_arrive);
}

static void
open_replay (CaveWindow *self)
{
  g_autoptr (GError) error = NULL;
  CaveReplay *replay = self->replay != NULL ? g_steal_pointer (&self->replay)
                                            : cave_replay_load (self->source, NULL, &error);

  self->destination.replay = NULL;
  if (replay != NULL)
    cave_window_show (self, cave_replay_view_new (replay, &self->destination));
  else
    cave_show_damage (self, _ ("Could Not Open the Replay"), self->source, error,
                      cave_window_arrive);
}

static void
start_playtest (CaveWindow *self)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *trail;
  CaveRun *run = cave_editor_view_make_playtest (self->editor, &trail, &error);

  if (run == NULL)
    {
      cave_show_error (self, _ ("Cannot Be Played Yet"), error);
      return;
    }

  cave_run_equip (run, self->destination.character, self->destination.weapon);
  cave_window_show (self, cave_play_view_new_playtest (run, trail));
}

static void
close_for_good (CaveWindow *self)
{
  cave_window_store_size (self);
  gtk_window_destroy (GTK_WINDOW (self));
}

void
cave_window_arrive (gpointer data)
{
  CaveWindow *self = data;
  const CaveDestination *destination = &self->destination;

  if (self->source != NULL && cave_is_tiled_path (self->source))
    {
      open_map (self);
      return;
    }

  switch (destination->place)
    {
    case CAVE_PLACE_HOME:
      cave_window_show (self, cave_home_view_new (destination->slot));
      break;
    case CAVE_PLACE_DUNGEONS:
    case CAVE_PLACE_RECORDS:
    case CAVE_PLACE_REPLAYS:
      cave_window_show (self, cave_slot_view_new (destination->slot, destination->place));
      break;
    case CAVE_PLACE_RUN:
      cave_window_continue_run (self);
      break;
    case CAVE_PLACE_SETUP:
      open_setup (self);
      break;
    case CAVE_PLACE_NEW_RUN:
      cave_window_start_run (self);
      break;
    case CAVE_PLACE_RACE:
      cave_window_start_race (self);
      break;
    case CAVE_PLACE_REPLAY:
    case CAVE_PLACE_BOT_REPLAY:
      open_replay (self);
      break;
    case CAVE_PLACE_EDITOR:
    case CAVE_PLACE_RECOVERY:
      open_editor (self);
      break;
    case CAVE_PLACE_PLAYTEST:
      start_playtest (self);
      break;
    case CAVE_PLACE_BACK_TO_EDITOR:
      cave_editor_view_end_playtest (self->editor);
      cave_window_show (self, self->editor);
      break;
    case CAVE_PLACE_OUT:
      close_for_good (self);
      break;
    }
}
