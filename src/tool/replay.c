#include "run/replay.h"
#include "base/files/file.h"
#include "tool/tool.h"

CaveExit
cave_tool_replay (const CaveArguments *arguments, GError **error)
{
  const char *path = arguments->files[0];
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CaveReplay) replay = cave_replay_load (path, warnings, error);
  g_autoptr (CaveRun) run = NULL;

  cave_previous_copy_mention (path, error);
  cave_tool_warn (path, warnings);
  if (replay == NULL)
    return CAVE_EXIT_TROUBLE;

  run = cave_replay_verify (replay, error);
  if (run == NULL)
    {
      cave_file_name_error (error, path);
      return CAVE_EXIT_FAILS;
    }

  return cave_tool_print (cave_tool_format_state (run), error);
}
