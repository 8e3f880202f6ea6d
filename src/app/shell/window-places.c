/* Opening the view that a destination names, once the last one may be left. */
#include "app/shell/window-private.h"

#include <glib/gi18n.h>

#include "app/common/damaged-file.h"
#include "app/common/dialogs.h"
#include "app/common/thumbnails.h"
#include "app/home/home-view.h"
#include "app/home/setup-view.h"
#include "app/home/slot-view.h"
#include "app/import/import-view.h"
#include "app/import/map-folder.h"
#include "app/import/piece-groups.h"
#include "app/replay/replay-view.h"
#include "app/share/card-view.h"
#include "app/share/share-view.h"
#include "base/files/file.h"
#include "base/files/png-chunks.h"
#include "dungeon/definitions/shipped.h"
#include "edit/recovery.h"
#include "tiled/import.h"

/* In device pixels. */
#define OFFER_WIDTH 800
#define OFFER_HEIGHT 300

/* A destination's source, and what it turns out to hold: one thing at most. */
typedef struct
{
  char *source;
  CavePlace place;
  gboolean shows_a_card;
  gboolean is_replay, is_map, is_card;

  CaveTiledMap *map;
  GPtrArray *groups; /* Of its pieces. */
  CaveReplay *replay;
  CaveDungeon *dungeon;
  CaveCard *card;         /* For its page, in place of the dungeon. */
  CaveDocument *document; /* For the editor, in place of the dungeon. */
  GdkTexture *picture;    /* Of a dungeon that is only offered. */
  GPtrArray *warnings;
  CaveCareer *career; /* For the choices of a new run. */
  int slot;           /* The destination's, unless a recovery copy names another. */
} Opening;

static void
free_opening (gpointer data)
{
  Opening *opening = data;

  g_clear_pointer (&opening->groups, g_ptr_array_unref);
  g_clear_pointer (&opening->map, cave_tiled_map_unref);
  g_clear_pointer (&opening->replay, cave_replay_free);
  g_clear_pointer (&opening->dungeon, cave_record_free);
  g_clear_pointer (&opening->card, cave_card_free);
  g_clear_pointer (&opening->career, cave_career_free);
  g_clear_object (&opening->document);
  g_clear_object (&opening->picture);
  g_ptr_array_unref (opening->warnings);
  g_free (opening->source);
  g_free (opening);
}

/* Takes the dungeon. A shipped one, or a card's, is edited as a copy, which has no file yet. */
static CaveDocument *
make_document (CaveDungeon *dungeon, const char *source, gboolean is_card)
{
  if (is_card)
    return cave_document_new (dungeon, NULL);
  if (!cave_dungeon_is_shipped (source))
    return cave_document_new (dungeon, source);

  cave_dungeon_name_as_copy (dungeon);
  return cave_document_new (dungeon, NULL);
}

static GdkTexture *
draw_offer (const CaveDungeon *dungeon)
{
  g_autoptr (CavePainter) painter = cave_painter_new ();

  return cave_preview_of_dungeon (painter, dungeon, OFFER_WIDTH, OFFER_HEIGHT);
}

static void
read_source (gpointer data, GError **error)
{
  Opening *opening = data;
  const char *source = opening->source;

  opening->is_map = cave_is_map_file (source);
  opening->is_card = !cave_dungeon_is_shipped (source) && cave_is_png_file (source);
  if (opening->is_map)
    opening->map = cave_tiled_map_load (source, error);
  else if (opening->place == CAVE_PLACE_IMPORT)
    {
      g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_INVALID, _ ("this is not a Tiled map"));
      cave_file_name_error (error, source);
    }
  else if (opening->place == CAVE_PLACE_RECOVERY)
    opening->document = cave_recovery_open (source, &opening->slot, error);
  else if (opening->place == CAVE_PLACE_CARD || (opening->is_card && opening->shows_a_card))
    opening->card = cave_card_load (source, NULL, error);
  else
    opening->is_replay = cave_load_dungeon_or_replay (source, &opening->dungeon, &opening->replay,
                                                      opening->warnings, error);

  if (opening->place == CAVE_PLACE_SETUP)
    opening->career = cave_career_load (opening->slot);
  if (opening->map != NULL)
    opening->groups = cave_piece_groups_new (opening->map);
  if (opening->dungeon != NULL && opening->place == CAVE_PLACE_DUNGEONS)
    opening->picture = draw_offer (opening->dungeon);
  if (opening->dungeon != NULL && opening->place == CAVE_PLACE_EDITOR)
    opening->document =
      make_document (g_steal_pointer (&opening->dungeon), source, opening->is_card);
}

/* Takes the replay. */
static void
open_replay (CaveWindow *self, CaveReplay *replay)
{
  if (self->destination.place == CAVE_PLACE_RACE)
    {
      cave_window_start_run (self, NULL, replay);
      return;
    }

  if (self->destination.place != CAVE_PLACE_BOT_REPLAY)
    self->destination.place = CAVE_PLACE_REPLAY;

  cave_window_show (self, cave_replay_view_new (replay, &self->destination));
}

static void
open_editor (CaveWindow *self, const Opening *opening)
{
  CaveDestination destination = self->destination;

  if (opening->slot >= 1 && opening->slot <= CAVE_N_SLOTS)
    destination.slot = opening->slot;

  cave_window_show (self,
                    cave_editor_view_new (opening->document, opening->warnings, &destination));
}

static void
open_map (CaveWindow *self, const Opening *opening)
{
  const CaveDungeon *host =
    self->editor != NULL ? cave_editor_view_get_dungeon (self->editor) : NULL;

  self->destination.place = CAVE_PLACE_IMPORT;
  cave_window_show (self,
                    cave_import_view_new (opening->source, opening->map, opening->groups, host));
}

static void
open_setup (CaveWindow *self, Opening *opening)
{
  CavePlace way_back = CAVE_IS_SLOT_VIEW (self->view) ? CAVE_PLACE_DUNGEONS : CAVE_PLACE_HOME;

  cave_window_show (self,
                    cave_setup_view_new (&self->destination, g_steal_pointer (&opening->dungeon),
                                         g_steal_pointer (&opening->career), way_back));
}

static void
open_card (CaveWindow *self, Opening *opening)
{
  self->destination.place = CAVE_PLACE_CARD;
  cave_window_show (self,
                    cave_card_view_new (g_steal_pointer (&opening->card), &self->destination));
}

static void
share_from_editor (CaveWindow *self)
{
  const CaveDungeon *dungeon = cave_editor_view_get_dungeon (self->editor);
  CaveWin *playtest = cave_wins_find (cave_editor_view_get_wins (self->editor), dungeon);

  cave_window_show (
    self, cave_share_view_new (cave_record_copy (dungeon), playtest, CAVE_PLACE_BACK_TO_EDITOR));
}

static void
on_source_read (gpointer owner, gpointer data, const GError *error)
{
  CaveWindow *self = owner;
  Opening *opening = data;

  if (error != NULL && (opening->is_map || opening->place == CAVE_PLACE_IMPORT))
    cave_show_map_error (self, opening->source, error);
  else if (error != NULL && opening->is_card)
    cave_show_error (self, _ ("Could Not Open the Card"), error);
  else if (error != NULL)
    cave_show_damage (
      self, opening->is_replay ? _ ("Could Not Open the Replay") : _ ("Could Not Open the Dungeon"),
      opening->source, error, cave_window_arrive);
  else if (opening->map != NULL)
    open_map (self, opening);
  else if (opening->replay != NULL)
    open_replay (self, g_steal_pointer (&opening->replay));
  else if (opening->document != NULL)
    open_editor (self, opening);
  else if (opening->card != NULL)
    open_card (self, opening);
  else if (opening->place == CAVE_PLACE_SHARE)
    cave_window_show (
      self, cave_share_view_new (g_steal_pointer (&opening->dungeon), NULL, CAVE_PLACE_DUNGEONS));
  else if (opening->place == CAVE_PLACE_SETUP)
    open_setup (self, opening);
  else if (opening->place == CAVE_PLACE_DUNGEONS)
    cave_window_offer_dungeon (self, opening->dungeon, opening->picture);
  else
    cave_window_start_run (self, g_steal_pointer (&opening->dungeon), NULL);
}

static void
open_source (CaveWindow *self)
{
  static const CaveWait wait = { N_ ("Opening…"), TRUE, read_source, on_source_read, free_opening };
  Opening opening = { g_strdup (self->destination.source), self->destination.place,
                      self->destination.shows_a_card,
                      .warnings = g_ptr_array_new_with_free_func (g_free),
                      .slot = self->destination.slot };

  cave_wait_for (self, &wait, g_memdup2 (&opening, sizeof opening));
}

static void
open_new_dungeon (CaveWindow *self)
{
  CaveDungeon *imported = (CaveDungeon *) g_steal_pointer (&self->destination.imported);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new ();
  g_autoptr (CaveDocument) document =
    imported != NULL
      ? cave_document_new_recovered (imported, NULL, 0)
      : cave_document_new (
          cave_dungeon_new_with (cave_floor_new_from (self->destination.blueprint)), NULL);

  cave_window_show (self, cave_editor_view_new (document, warnings, &self->destination));
}

static void
start_new_run (CaveWindow *self)
{
  CaveDungeon *given = (CaveDungeon *) g_steal_pointer (&self->destination.imported);

  cave_window_start_run (
    self, given != NULL ? given : cave_dungeon_load (CAVE_DEFAULT_DUNGEON, NULL, NULL), NULL);
}

static void
return_to_editor (CaveWindow *self)
{
  g_autoptr (CaveDungeon) imported = (CaveDungeon *) g_steal_pointer (&self->destination.imported);

  cave_editor_view_end_playtest (self->editor);
  cave_window_show (self, self->editor);
  if (imported != NULL)
    cave_editor_view_add_floor (self->editor, imported);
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
  CaveDestination *destination = &self->destination;

  if (destination->source != NULL)
    {
      open_source (self);
      return;
    }

  switch (destination->place)
    {
    case CAVE_PLACE_HOME:
    case CAVE_PLACE_CARD:
      cave_window_show (self, cave_home_view_new (destination->slot));
      break;
    case CAVE_PLACE_DUNGEONS:
    case CAVE_PLACE_RECORDS:
    case CAVE_PLACE_REPLAYS:
    case CAVE_PLACE_FEATS:
    case CAVE_PLACE_BOOK:
      cave_window_show (self, cave_slot_view_new (destination->slot, destination->place));
      break;
    case CAVE_PLACE_RUN:
      cave_window_continue_run (self);
      break;
    case CAVE_PLACE_SETUP:
      destination->source = g_strdup (CAVE_DEFAULT_DUNGEON);
      open_source (self);
      break;
    case CAVE_PLACE_NEW_RUN:
      start_new_run (self);
      break;
    case CAVE_PLACE_DAILY:
      cave_window_start_daily (self);
      break;
    case CAVE_PLACE_RACE:
    case CAVE_PLACE_REPLAY:
    case CAVE_PLACE_BOT_REPLAY:
      open_replay (self, (CaveReplay *) g_steal_pointer (&destination->replay));
      break;
    case CAVE_PLACE_EDITOR:
    case CAVE_PLACE_RECOVERY:
    case CAVE_PLACE_IMPORT:
      open_new_dungeon (self);
      break;
    case CAVE_PLACE_PLAYTEST:
      cave_window_start_playtest (self);
      break;
    case CAVE_PLACE_SHARE:
      share_from_editor (self);
      break;
    case CAVE_PLACE_BACK_TO_EDITOR:
      return_to_editor (self);
      break;
    case CAVE_PLACE_OUT:
      close_for_good (self);
      break;
    }
}
