#include <glib/gi18n.h>

#include "render/editor/png.h"
#include "tool/tool.h"

CaveExit
cave_tool_render (const CaveArguments *arguments, GError **error)
{
  g_autoptr (CaveDungeon) painted = NULL;
  g_autoptr (GBytes) png = NULL;

  if (arguments->output == NULL)
    return cave_tool_misuse (error, _ ("render needs -o OUT.png"));

  if (!cave_tool_check_apart (arguments->output, arguments->files[0], error))
    return CAVE_EXIT_TROUBLE;

  painted = cave_tool_load_painted (arguments, error);
  if (painted == NULL)
    return CAVE_EXIT_TROUBLE;

  png = cave_draw_png (painted, NULL);
  return cave_exit_status (cave_file_save (arguments->output, png, NULL, error));
}
