/* Starting and continuing a slot's run, with the questions that come first. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "analyze/check.h"
#include "app/damage.h"
#include "app/dialogs.h"
#include "dungeon/shipped.h"
#include "run/slot.h"

static void
replace_run (gpointer owner, const char *answer, const char *text)
{
  CaveWindow *self = owner;
  g_autoptr (GError) error = NULL;
  int slot = self->destination.slot;

  if (self->waiting_run == NULL)
    return;

  if (cave_slot_end_run (slot, &error))
    cave_window_show (
      self, cave_play_view_new (g_steal_pointer (&self->waiting_run), CAVE_PLAY_NEW, slot));
  else
    cave_show_error (self, _ ("Could Not Start a New Run"), error);
}

static void
confirm_replacing (CaveWindow *self)
{
  int slot = self->destination.slot;
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveRun) old = cave_slot_load_run (slot, &error);
  g_autofree char *body = NULL;

  if (old == NULL && error == NULL)
    {
      replace_run (self, NULL, NULL);
      return;
    }

  body =
    old != NULL
      ? g_strdup_printf (_ ("Slot %d has a run of “%s” on floor %d. It will go into the records, "
                            "and cannot be continued."),
                         slot, cave_dungeon_title (old->dungeon->name), old->floor)
      : g_strdup_printf (_ ("The run in slot %d cannot be read. Its file will be kept, under "
                            "another name."),
                         slot);
  cave_ask (self,
            &(CaveQuestion){ _ ("Replace the Run in Progress?"),
                             body,
                             { { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } },
            replace_run);
}

static void
on_problem_answered (gpointer owner, const char *answer, const char *text)
{
  CaveWindow *self = owner;

  if (g_str_equal (answer, "play"))
    confirm_replacing (self);
  else
    cave_go (owner, &(CaveDestination){ CAVE_PLACE_EDITOR, .source = self->source });
}

static void
ask_about_problem (CaveWindow *self, const GPtrArray *problems)
{
  const CaveProblem *fatal = cave_problems_find (problems, CAVE_SEVERITY_FATAL);
  g_autofree char *body = cave_problem_describe (
    fatal != NULL ? fatal : cave_problems_find (problems, CAVE_SEVERITY_ERROR));
  CaveQuestion question = { _ ("This Dungeon Is Unfinished"), body, { { "edit", _ ("_Edit") } } };

  if (fatal == NULL)
    question.answers[1] = (CaveAnswer){ "play", _ ("_Play Anyway") };

  cave_ask (self, &question, on_problem_answered);
}

/* Whatever kept the run from being made is among the problems. A check is cancelled before the
 * window goes, and then gives none. */
static void
on_checked (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GPtrArray) problems = cave_check_dungeon_finish (result);

  if (problems == NULL)
    return;

  if (cave_problems_find (problems, CAVE_SEVERITY_ERROR) != NULL)
    ask_about_problem (self, problems);
  else
    confirm_replacing (self);
}

void
cave_window_forget_run (CaveWindow *self)
{
  g_cancellable_cancel (self->check);
  g_clear_object (&self->check);
  g_clear_pointer (&self->waiting_run, cave_run_free);
}

void
cave_window_start_run (CaveWindow *self)
{
  const char *source = self->source != NULL ? self->source : CAVE_DEFAULT_DUNGEON;
  CaveSeed seed = self->destination.seed;
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (source, NULL, &error);

  if (dungeon == NULL)
    {
      cave_show_damage (self, _ ("Could Not Open the Dungeon"), self->source, error,
                        cave_window_arrive);
      return;
    }

  self->waiting_run =
    cave_run_new (dungeon, seed.fixed ? seed.value : cave_run_random_seed (), 1, NULL);

  if (self->waiting_run != NULL)
    cave_run_equip (self->waiting_run, self->destination.character, self->destination.weapon);

  /* The tests check what ships. */
  if (cave_dungeon_is_shipped (source))
    confirm_replacing (self);

  else
    {
      self->check = g_cancellable_new ();
      cave_check_dungeon_async (dungeon, self->check, on_checked, self);
    }
}

void
cave_window_start_race (CaveWindow *self)
{
  g_autoptr (GError) error = NULL;

  self->waiting_run = cave_replay_start_race (self->replay, &error);
  if (self->waiting_run != NULL)
    confirm_replacing (self);
  else
    cave_show_error (self, _ ("Could Not Start the Race"), error);
}

void
cave_window_continue_run (CaveWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *path = cave_slot_run_path (self->destination.slot);
  CaveRun *run = cave_slot_load_run (self->destination.slot, &error);

  if (run != NULL)
    cave_window_show (self, cave_play_view_new (run, CAVE_PLAY_SAVED, self->destination.slot));
  else if (error != NULL)
    cave_show_damage (self, _ ("Could Not Continue the Run"), path, error, cave_window_arrive);
  else
    cave_window_start_run (self);
}
