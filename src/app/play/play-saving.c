/* Saving the run, and what must wait for that: leaving it, and playing again. */
#include "app/play/play-view-private.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "base/notice.h"

void
cave_play_save_soon (CavePlayView *self)
{
  if (self->autosave != NULL)
    cave_autosave_request (self->autosave);
}

static void
on_failure_answered (gpointer owner, const char *answer, const char *text)
{
  CavePlayView *self = owner;

  if (g_str_equal (answer, "retry"))
    cave_play_view_leave (self, self->proceed, self->proceed_data);
  else
    self->proceed (self->proceed_data);
}

static void
flush (gpointer autosave, GError **error)
{
  cave_autosave_flush (autosave, error);
}

static void
on_flushed (gpointer owner, gpointer autosave, const GError *error)
{
  CavePlayView *self = owner;

  if (error == NULL)
    self->proceed (self->proceed_data);
  else
    cave_ask (self,
              &(CaveQuestion){ _ ("Could Not Save the Run"),
                               error->message,
                               { { "discard", _ ("_Discard Progress"), ADW_RESPONSE_DESTRUCTIVE },
                                 { "retry", _ ("_Try Again"), ADW_RESPONSE_SUGGESTED } } },
              on_failure_answered);
}

void
cave_play_view_leave (CavePlayView *self, CaveProceedFunc proceed, gpointer data)
{
  static const CaveWait wait = { N_ ("Saving…"), FALSE, flush, on_flushed };

  self->proceed = proceed;
  self->proceed_data = data;

  /* First, so that the card does not begin a save of its own. */
  cave_screen_stop (self->screen);
  cave_play_show_card (self);

  if (self->autosave != NULL)
    cave_wait_for (self, &wait, self->autosave);
  else
    proceed (data);
}

void
cave_play_view_keep_work (CavePlayView *self)
{
  g_autoptr (GError) error = NULL;

  cave_screen_stop (self->screen);
  cave_play_show_card (self);
  if (self->autosave != NULL && !cave_autosave_flush (self->autosave, &error))
    cave_notice (_ ("The run could not be saved. %s"), error->message);
}

typedef struct
{
  const CaveRun *finished;
  guint64 seed;
  int floor;
  CaveRun *fresh;
} Restart;

static void
make_fresh_run (gpointer data, GError **error)
{
  Restart *restart = data;
  const CaveRun *finished = restart->finished;

  restart->fresh = cave_run_new (finished->dungeon, restart->seed, restart->floor, NULL);
  cave_run_equip_all (restart->fresh, finished->outfits);
}

static void
on_fresh_run_made (gpointer self, gpointer restart, const GError *error)
{
  cave_play_replace_run (self, ((Restart *) restart)->fresh);
}

static void
start_afresh (gpointer data)
{
  static const CaveWait wait = { N_ ("Starting…"), FALSE, make_fresh_run, on_fresh_run_made,
                                 g_free };
  CavePlayView *self = data;
  /* A playtest goes back to the very floor that the editor shows, and a race to its ghost's. */
  gboolean keeps_seed = self->mode == CAVE_PLAY_TEST || self->run->ghost != NULL;
  Restart restart = { self->run, keeps_seed ? self->run->seed : cave_run_random_seed (),
                      self->first_floor };

  cave_wait_for (self, &wait, g_memdup2 (&restart, sizeof restart));
}

void
cave_play_again (CavePlayView *self)
{
  if (cave_play_is_over (self) && !cave_run_can_go_on (self->run))
    cave_play_view_leave (self, start_afresh, self);
}
