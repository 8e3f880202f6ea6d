#include <glib/gi18n.h>

#include "base/files/file.h"
#include "run/company.h"
#include "run/save.h"
#include "run/script.h"
#include "tool/tool.h"

static CaveRun *
start_run (const CaveArguments *arguments, GError **error)
{
  g_autoptr (CaveDungeon) dungeon = NULL;
  const char *character, *weapon;
  CaveRun *run;

  dungeon = cave_tool_load (arguments, error);
  if (dungeon == NULL || !cave_tool_read_outfit (arguments, dungeon, &character, &weapon, error))
    return NULL;

  run = cave_run_new (dungeon, arguments->seed.value, MAX (arguments->floor, 1), error);
  if (run == NULL)
    {
      cave_file_name_error (error, arguments->files[0]);
      return NULL;
    }

  if (arguments->ripeness > 0)
    cave_run_set_terms (run, &(CaveTerms){ arguments->ripeness });

  for (int i = 0; i < cave_dungeon_count_players (dungeon, arguments->players); i++)
    cave_run_equip (run, i, character, weapon);

  return run;
}

/* Only a save may replace the one that it goes on from. */
static gboolean
check_outputs (const CaveArguments *arguments, GError **error)
{
  const char *dungeon = arguments->files != NULL ? arguments->files[0] : NULL;

  return cave_tool_check_apart (arguments->save, dungeon, error) &&
         cave_tool_check_apart (arguments->save, arguments->inputs, error) &&
         cave_tool_check_apart (arguments->record, dungeon, error) &&
         cave_tool_check_apart (arguments->record, arguments->inputs, error) &&
         cave_tool_check_apart (arguments->record, arguments->resume, error) &&
         cave_tool_check_apart (arguments->record, arguments->save, error);
}

/* FALSE if the run is over, and has another number. */
static gboolean
change_company (CaveRun *run, int players)
{
  if (players == 0 || players == run->world->players.count)
    return TRUE;
  if (!cave_run_can_change_company (run))
    return FALSE;

  if (players > 1)
    cave_run_join (run, NULL, NULL);
  else
    cave_run_leave (run);

  return TRUE;
}

static void
warn_of_idle_steps (const char *path, const GArray *script, const CaveRun *run)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new ();

  for (guint i = 0; i < script->len && warnings->len == 0; i++)
    if (g_array_index (script, CaveScriptStep, i).has_second && run->world->players.count == 1)
      g_ptr_array_add (warnings, _ ("“second” does nothing without --players 2"));

  cave_tool_warn (path, warnings);
}

CaveExit
cave_tool_simulate (const CaveArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) script = NULL;
  g_autoptr (CaveRun) run = NULL;
  gboolean resumes = arguments->resume != NULL;

  if (resumes == (arguments->files != NULL) || arguments->inputs == NULL)
    return cave_tool_misuse (error,
                             _ ("simulate needs --inputs, and either a dungeon or --resume"));
  if (resumes &&
      (arguments->floor > 0 || arguments->template != NULL || arguments->seed.fixed ||
       arguments->character != NULL || arguments->weapon != NULL || arguments->ripeness >= 0))
    return cave_tool_misuse (
      error, _ ("a saved run has its own floor, seed, character, weapon and ripeness"));

  if (!check_outputs (arguments, error))
    return CAVE_EXIT_TROUBLE;

  script = cave_script_load (arguments->inputs, warnings, error);
  cave_tool_warn (arguments->inputs, warnings);
  if (script == NULL)
    return CAVE_EXIT_TROUBLE;

  run = resumes ? cave_run_load (arguments->resume, error) : start_run (arguments, error);
  if (resumes)
    cave_previous_copy_mention (arguments->resume, error);
  if (run == NULL)
    return CAVE_EXIT_TROUBLE;

  if (!change_company (run, arguments->players))
    return cave_tool_misuse (error, _ ("nobody can join or leave a run that is over"));

  warn_of_idle_steps (arguments->inputs, script, run);
  cave_script_play (script, run);
  if ((arguments->save != NULL && !cave_run_save (run, arguments->save, error)) ||
      (arguments->record != NULL && !cave_tool_record (run, arguments->record, error)))
    return CAVE_EXIT_TROUBLE;

  return cave_tool_print (cave_tool_format_state (run), error);
}
