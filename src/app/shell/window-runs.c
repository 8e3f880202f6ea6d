/* Starting and continuing a run, with the questions that come first. */
#include "app/shell/window-private.h"

#include <glib/gi18n.h>

#include "analyze/check.h"
#include "app/career/locks.h"
#include "app/common/damaged-file.h"
#include "app/common/dialogs.h"
#include "app/common/settings.h"

/* What another thread needs to make a run, and what it made. */
typedef struct
{
  int slot;
  guint64 seed;
  CaveOutfit outfit;
  int ripeness;
  CaveDaily daily; /* Without a dungeon for any other run. */
  CaveDungeon *dungeon;
  CaveReplay *rival;
  gboolean needs_check;
  int trial_floor; /* Of a playtest; otherwise 0. */

  CaveRun *run;
  GPtrArray *problems; /* NULL without a check. */
} Start;

static Start *
start_new (CaveWindow *self)
{
  const CaveDestination *destination = &self->destination;
  Start start = { destination->slot,
                  destination->seed.fixed ? destination->seed.value : cave_run_random_seed (),
                  { .character = destination->character, .weapon = destination->weapon },
                  destination->ripeness };

  if (destination->place == CAVE_PLACE_DAILY)
    start.daily = self->daily;

  return g_memdup2 (&start, sizeof start);
}

static void
start_free (gpointer data)
{
  Start *start = data;

  g_clear_pointer (&start->dungeon, cave_record_free);
  g_clear_pointer (&start->rival, cave_replay_free);
  g_clear_pointer (&start->run, cave_run_free);
  g_clear_pointer (&start->problems, g_ptr_array_unref);
  g_free (start);
}

static gboolean
claim_slot (CaveWindow *self)
{
  CaveFileLock **claim = &self->claims[self->destination.slot - 1];
  g_autoptr (GError) error = NULL;

  if (*claim == NULL)
    *claim = cave_slot_claim (self->destination.slot, &error);
  if (*claim == NULL)
    cave_show_error (self, _ ("This Slot Is in Use"), error);

  return *claim != NULL;
}

void
cave_window_drop_claims (CaveWindow *self)
{
  for (int slot = 1; slot <= CAVE_N_SLOTS; slot++)
    if (!CAVE_IS_PLAY_VIEW (self->view) || slot != self->played_slot)
      g_clear_pointer (&self->claims[slot - 1], cave_lock_free);
}

/* Only now is the start certain, so only now is a daily run's try used. */
static void
end_old_run (gpointer data, GError **error)
{
  Start *start = data;

  if (cave_slot_end_run (start->slot, error) && start->daily.dungeon != NULL)
    cave_career_enter_daily (start->slot, start->run, start->daily.date);
}

static void
on_old_run_ended (gpointer owner, gpointer data, const GError *error)
{
  CaveWindow *self = owner;
  Start *start = data;
  CavePlayView *view;

  if (error != NULL)
    {
      cave_show_error (self, _ ("Could Not Start a New Run"), error);
      return;
    }

  view = cave_play_view_new (g_steal_pointer (&start->run), CAVE_PLAY_NEW, start->slot);
  cave_play_view_seat (view, &self->destination.second);
  cave_window_show (self, view);
}

static void
replace_run (gpointer owner, const char *answer, const char *text)
{
  static const CaveWait wait = { N_ ("Starting…"), FALSE, end_old_run, on_old_run_ended,
                                 start_free };
  CaveWindow *self = owner;
  Start *start;

  if (self->waiting_run == NULL || !claim_slot (self))
    return;

  start = start_new (self);
  start->run = g_steal_pointer (&self->waiting_run);
  cave_wait_for (self, &wait, start);
}

static void
load_run (gpointer data, GError **error)
{
  Start *start = data;

  start->run = cave_slot_load_run (start->slot, error);
}

static void
ask_about_old_run (gpointer self, gpointer data, const GError *error)
{
  const Start *old = data;
  g_autofree char *body = NULL;

  if (old->run == NULL && error == NULL)
    {
      replace_run (self, NULL, NULL);
      return;
    }

  body =
    old->run != NULL
      ? g_strdup_printf (_ ("Slot %d has a run of “%s” on floor %d. It will go into the records, "
                            "and cannot be continued."),
                         old->slot, cave_dungeon_title (old->run->dungeon->name), old->run->floor)
      : g_strdup_printf (_ ("The run in slot %d cannot be read. Its file will be kept, under "
                            "another name."),
                         old->slot);
  cave_ask (self,
            &(CaveQuestion){ _ ("Replace the Run in Progress?"),
                             body,
                             { { "replace", _ ("_Replace"), ADW_RESPONSE_DESTRUCTIVE } } },
            replace_run);
}

static void
confirm_replacing (CaveWindow *self)
{
  static const CaveWait wait = { N_ ("Starting…"), TRUE, load_run, ask_about_old_run, start_free };

  if (claim_slot (self))
    cave_wait_for (self, &wait, start_new (self));
}

static void
on_problem_answered (gpointer owner, const char *answer, const char *text)
{
  CaveWindow *self = owner;

  if (g_str_equal (answer, "play"))
    confirm_replacing (self);
  else
    cave_go (owner, &(CaveDestination){ CAVE_PLACE_EDITOR, .source = self->destination.source });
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

static void
make_dungeon_run (Start *start, GError **error)
{
  g_autoptr (CaveCareer) career = cave_career_load (start->slot);

  start->run = cave_run_new (start->dungeon, start->seed, 1, error);
  if (start->run != NULL)
    cave_prepare_run (start->run, start->dungeon, cave_opened_progress (career), start->outfit,
                      start->ripeness);
}

static void
make_run (gpointer data, GError **error)
{
  Start *start = data;

  if (start->needs_check)
    start->problems = cave_check_dungeon (start->dungeon);

  if (start->rival != NULL)
    start->run = cave_replay_start_race (start->rival, error);
  else if (start->daily.dungeon != NULL)
    start->run = cave_daily_start (&start->daily, error);
  else
    make_dungeon_run (start, error);
}

/* Whatever kept a dungeon's run from being made is among its problems. */
static void
on_run_made (gpointer owner, gpointer data, const GError *error)
{
  CaveWindow *self = owner;
  Start *start = data;

  self->waiting_run = g_steal_pointer (&start->run);
  if (start->problems != NULL && cave_problems_find (start->problems, CAVE_SEVERITY_ERROR) != NULL)
    ask_about_problem (self, start->problems);
  else if (error != NULL)
    cave_show_error (
      self, start->rival != NULL ? _ ("Could Not Start the Race") : _ ("Could Not Start a New Run"),
      error);
  else
    confirm_replacing (self);
}

void
cave_window_start_run (CaveWindow *self, CaveDungeon *dungeon, CaveReplay *rival)
{
  static const CaveWait wait = { N_ ("Starting…"), TRUE, make_run, on_run_made, start_free };
  const char *source = self->destination.source;
  Start *start = start_new (self);

  start->dungeon = dungeon;
  start->rival = rival;
  /* Shipped dungeons are already checked by the tests. */
  start->needs_check = dungeon != NULL && source != NULL && !cave_dungeon_is_shipped (source);
  cave_wait_for (self, &wait, start);
}

void
cave_window_start_daily (CaveWindow *self)
{
  if (self->destination.date == NULL || !cave_daily_parse (self->destination.date, &self->daily))
    self->daily = cave_daily_today ();

  cave_window_start_run (self, NULL, NULL);
}

/* Nothing is locked in it. */
static void
make_playtest (gpointer data, GError **error)
{
  Start *start = data;

  start->run = start->trial_floor > 0
                 ? cave_run_new_trial (start->dungeon, start->seed, start->trial_floor, error)
                 : cave_run_new (start->dungeon, start->seed, 1, error);
  if (start->run != NULL)
    cave_run_equip (start->run, 0, start->outfit.character, start->outfit.weapon);
}

static void
on_playtest_made (gpointer owner, gpointer start, const GError *error)
{
  CaveWindow *self = owner;

  if (error == NULL)
    cave_window_show (self,
                      cave_play_view_new_playtest (g_steal_pointer (&((Start *) start)->run),
                                                   cave_editor_view_begin_trail (self->editor),
                                                   cave_editor_view_get_wins (self->editor)));
  else
    cave_show_error (self, _ ("Cannot Be Played Yet"), error);
}

void
cave_window_start_playtest (CaveWindow *self)
{
  static const CaveWait wait = { N_ ("Starting…"), TRUE, make_playtest, on_playtest_made,
                                 start_free };
  Start *start = start_new (self);

  start->dungeon = cave_editor_view_plan_playtest (self->editor, &start->trial_floor, &start->seed);
  cave_wait_for (self, &wait, start);
}

static void
on_run_loaded (gpointer owner, gpointer data, const GError *error)
{
  CaveWindow *self = owner;
  Start *start = data;
  g_autofree char *path = cave_slot_run_path (start->slot);

  if (start->run != NULL)
    cave_window_show (
      self, cave_play_view_new (g_steal_pointer (&start->run), CAVE_PLAY_SAVED, start->slot));
  else if (error != NULL)
    cave_show_damage (self, _ ("Could Not Continue the Run"), path, error, cave_window_arrive);
  else
    {
      self->destination.place = CAVE_PLACE_NEW_RUN;
      cave_window_arrive (self);
    }
}

void
cave_window_continue_run (CaveWindow *self)
{
  static const CaveWait wait = { N_ ("Opening…"), TRUE, load_run, on_run_loaded, start_free };

  if (claim_slot (self))
    cave_wait_for (self, &wait, start_new (self));
}
