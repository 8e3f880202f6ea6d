#include "analyze/advice/tuning.h"

#include <glib/gi18n.h>

#include "base/files/file.h"
#include "tool/tool.h"

static GBytes *
format_json (const CaveTuning *tuning)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_flag (&writer, "reached", tuning->is_reached);
  cave_writer_number (&writer, "difficulty", tuning->after);
  cave_writer_number (&writer, "was", tuning->before);
  cave_tool_write_figure (&writer, "win_rate", tuning->win_rate);
  cave_tool_write_figure (&writer, "least_win_rate", tuning->least_win_rate);
  cave_tool_write_figure (&writer, "most_win_rate", tuning->most_win_rate);
  cave_writer_end_object (&writer);
  return cave_writer_finish (&writer);
}

static GBytes *
format_text (const CaveTuning *tuning, double wanted_rate)
{
  g_autofree char *words = cave_tuning_describe (tuning, wanted_rate);

  return g_string_free_to_bytes (g_string_append_c (g_string_new (words), '\n'));
}

static gboolean
save (CaveDungeon *dungeon, const CaveTuningTask *task, double difficulty, const char *path,
      GError **error)
{
  gpointer subject = cave_tuning_find_subject (dungeon, task);

  cave_field_put (cave_record_field (subject, "difficulty"), subject,
                  (CaveValue){ .number = difficulty });
  return cave_record_save (dungeon, path, error);
}

CaveExit
cave_tool_tune (const CaveArguments *arguments, GError **error)
{
  CaveTuningTask task = { .room = CAVE_WHOLE_FLOOR,
                          arguments->win_rate,
                          (guint) arguments->threads };
  g_autoptr (CaveDungeon) dungeon = NULL;
  CaveTuning tuning;

  if (arguments->win_rate == 0)
    return cave_tool_misuse (error, _ ("--win-rate is needed, as in --win-rate 0.4"));
  if (arguments->template != NULL)
    return cave_tool_misuse (error, _ ("a template has no difficulty of its own to tune"));

  dungeon = cave_tool_load (arguments, error);
  if (dungeon == NULL || !cave_tool_read_plan (arguments, dungeon, &task.plan, error))
    return CAVE_EXIT_TROUBLE;

  if (!cave_tune (dungeon, &task, &tuning, NULL, error))
    {
      cave_file_name_error (error, arguments->files[0]);
      return CAVE_EXIT_FAILS;
    }

  if (cave_tool_print (arguments->json ? format_json (&tuning)
                                       : format_text (&tuning, task.win_rate),
                       error) != CAVE_EXIT_FINE ||
      (tuning.is_reached && arguments->output != NULL &&
       !save (dungeon, &task, tuning.after, arguments->output, error)))
    return CAVE_EXIT_TROUBLE;

  return tuning.is_reached ? CAVE_EXIT_FINE : CAVE_EXIT_FAILS;
}
