#include <glib/gi18n.h>

#include "base/file.h"
#include "tool/tool.h"

/* The floor keeps the depth that its old number gave it. */
static void
keep_one_floor (CaveDungeon *dungeon, int number)
{
  CaveFloor *floor = cave_record_copy (cave_dungeon_floor (dungeon, number));

  if (number > 1)
    floor->depth = cave_dungeon_depth (dungeon, number);

  dungeon->endless = FALSE;
  g_ptr_array_set_size (dungeon->floors, 0);
  g_ptr_array_add (dungeon->floors, floor);
}

CaveExit
cave_tool_convert (const CaveArguments *arguments, GError **error)
{
  const char *output = arguments->files[1];
  g_autofree char *folded = g_ascii_strdown (output, -1);
  g_autoptr (CaveDungeon) dungeon = NULL;

  if (!g_str_has_suffix (folded, ".json"))
    {
      cave_tool_misuse (error, _ ("unknown format; the name must end in .json"));
      cave_file_name_error (error, output);
      return CAVE_EXIT_TROUBLE;
    }

  dungeon = cave_tool_load (arguments, error);
  if (dungeon == NULL)
    return CAVE_EXIT_TROUBLE;

  if (arguments->floor > 0)
    keep_one_floor (dungeon, arguments->floor);

  return cave_record_save (dungeon, output, error) ? CAVE_EXIT_FINE : CAVE_EXIT_TROUBLE;
}
