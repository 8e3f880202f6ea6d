#include "tool/tool.h"

CaveExit
cave_tool_generate (const CaveArguments *arguments, GError **error)
{
  g_autoptr (CaveDungeon) painted = cave_tool_load_painted (arguments, error);

  if (painted == NULL)
    return CAVE_EXIT_TROUBLE;
  if (arguments->output == NULL)
    return cave_tool_print (cave_record_serialize (painted), error);

  return cave_exit_status (cave_record_save (painted, arguments->output, error));
}
