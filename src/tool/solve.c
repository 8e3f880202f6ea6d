#include <glib/gi18n.h>

#include "analyze/check.h"
#include "base/files/file.h"
#include "generate/generate.h"
#include "tool/tool.h"

void
cave_tool_write_steps (CaveWriter *writer, const GArray *clues)
{
  cave_writer_begin_array (writer, "steps", CAVE_LAYOUT_BLOCK);
  for (guint i = 0; clues != NULL && i < clues->len; i++)
    {
      const CaveClue *clue = &g_array_index (clues, CaveClue, i);

      cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
      cave_writer_number (writer, "x", clue->cell.x);
      cave_writer_number (writer, "y", clue->cell.y);
      cave_writer_text (writer, "text", clue->words);
      if (clue->player > 0)
        cave_writer_number (writer, "player", clue->player);
      cave_writer_end_object (writer);
    }
  cave_writer_end_array (writer);
}

static GBytes *
format_json (const GArray *clues)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_flag (&writer, "solved", clues != NULL);
  cave_tool_write_steps (&writer, clues);
  cave_writer_end_object (&writer);
  return cave_writer_finish (&writer);
}

static GBytes *
format_text (const GArray *clues)
{
  GString *text =
    g_string_new (clues == NULL ? _ ("No sure solution was found; “check” says why\n") : "");

  for (guint i = 0; clues != NULL && i < clues->len; i++)
    {
      const CaveClue *clue = &g_array_index (clues, CaveClue, i);

      g_string_append_printf (text, "%u. %s (%d, %d)\n", i + 1, clue->words, clue->cell.x,
                              clue->cell.y);
    }

  return g_string_free_to_bytes (text);
}

CaveExit
cave_tool_solve (const CaveArguments *arguments, GError **error)
{
  int number = MAX (arguments->floor, 1);
  g_autoptr (CaveDungeon) dungeon = cave_tool_load (arguments, error);
  g_autoptr (CaveCatalogue) catalogue = dungeon != NULL ? cave_catalogue_new (dungeon) : NULL;
  g_autoptr (CaveFloor) floor =
    dungeon != NULL ? cave_generate_floor (dungeon, catalogue, number, arguments->seed.value, error)
                    : NULL;
  g_autoptr (GArray) clues = floor != NULL ? cave_check_solution (dungeon, number, floor) : NULL;

  if (dungeon != NULL && floor == NULL)
    cave_file_name_error (error, arguments->files[0]);

  if (floor == NULL || cave_tool_print (arguments->json ? format_json (clues) : format_text (clues),
                                        error) != CAVE_EXIT_FINE)
    return CAVE_EXIT_TROUBLE;

  return clues != NULL ? CAVE_EXIT_FINE : CAVE_EXIT_FAILS;
}
