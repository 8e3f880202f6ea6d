/* Saving the run, and leaving it once that is done. */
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
