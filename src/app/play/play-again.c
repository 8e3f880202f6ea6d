/* Starting afresh: after a run has ended, or in place of one that is given up. */
#include "app/play/play-view-private.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/settings.h"
#include "run/slots/slot.h"

typedef struct
{
  const CaveRun *old;
  int slot; /* 0 in a playtest. */
  int floor;

  CaveRun *fresh;
  CaveCareer *career; /* With the old run in it. */
} Restart;

static gboolean
can_be_played_on (const CaveRun *run)
{
  return cave_run_status (run) == CAVE_RUN_PLAYING || cave_run_can_go_on (run);
}

/* A playtest goes back to the very floor that the editor shows. A race and a daily run are the same
 * for all who play them, so they keep their seeds and all that they carry. */
static CaveRun *
make_fresh_run (const Restart *restart)
{
  const CaveRun *old = restart->old;
  gboolean is_same = restart->slot == 0 || old->ghost != NULL || old->tally->is_daily;
  CaveRun *fresh = cave_run_new_unchecked (
    old->dungeon, is_same ? old->seed : cave_run_random_seed (), restart->floor);

  if (!is_same)
    {
      CaveTerms terms =
        cave_progress_terms (cave_opened_progress (restart->career), cave_run_ripeness (old));

      cave_run_set_terms (fresh, &terms);
    }

  cave_run_equip_all (fresh, old->outfits);
  fresh->tally->is_daily = old->tally->is_daily;
  return fresh;
}

static void
prepare_restart (gpointer data, GError **error)
{
  Restart *restart = data;

  if (restart->slot != 0)
    {
      if (can_be_played_on (restart->old) && !cave_slot_end_run (restart->slot, error))
        return;

      restart->career = cave_career_load (restart->slot);
    }

  restart->fresh = make_fresh_run (restart);
}

static void
on_restart_prepared (gpointer self, gpointer data, const GError *error)
{
  Restart *restart = data;

  if (error != NULL)
    {
      cave_show_error (self, _ ("Could Not Start a New Run"), error);
      return;
    }

  cave_play_take_career (self, g_steal_pointer (&restart->career));
  cave_play_replace_run (self, g_steal_pointer (&restart->fresh));
}

static void
free_restart (gpointer data)
{
  Restart *restart = data;

  g_clear_pointer (&restart->fresh, cave_run_free);
  g_clear_pointer (&restart->career, cave_career_free);
  g_free (restart);
}

static void
start_afresh (gpointer data)
{
  static const CaveWait wait = { N_ ("Starting…"), FALSE, prepare_restart, on_restart_prepared,
                                 free_restart };
  CavePlayView *self = data;
  Restart restart = { self->run, self->slot, self->first_floor };

  cave_wait_for (self, &wait, g_memdup2 (&restart, sizeof restart));
}

void
cave_play_again (CavePlayView *self)
{
  if (!cave_run_card_close_ending (self->card) && !can_be_played_on (self->run))
    cave_play_view_leave (self, start_afresh, self);
}

static void
give_up (gpointer self, const char *answer, const char *text)
{
  cave_play_view_leave (self, start_afresh, self);
}

void
cave_play_restart (CavePlayView *self)
{
  gboolean is_scored = self->run->tally->daily != NULL;
  CaveQuestion question = {
    _ ("Restart the Run?"),
    is_scored ? _ ("This is the day’s scored try. It will go into the records as it stands, and "
                   "the next is only practice.")
              : _ ("This run will go into the records as it stands, and cannot be continued."),
    { { "restart", _ ("_Restart"), ADW_RESPONSE_DESTRUCTIVE } },
  };

  if (self->mode == CAVE_PLAY_TEST || (self->run->tick == 0 && !is_scored))
    give_up (self, NULL, NULL);
  else
    cave_ask (self, &question, give_up);
}
