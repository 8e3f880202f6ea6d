#include <glib/gi18n.h>

#include "base/files/file.h"
#include "base/text.h"
#include "dungeon/extract.h"
#include "dungeon/odds.h"
#include "dungeon/problems/validate.h"
#include "tool/tool.h"

/* So that three quarters is 0.75, however it was multiplied out. */
static double
round_off (double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.12g", value), NULL);
}

static void
write_rows (CaveWriter *writer, const GArray *odds, gboolean of_weapons)
{
  cave_writer_begin_object (writer, of_weapons ? "weapons" : "items", CAVE_LAYOUT_BLOCK);
  for (guint i = 0; i < odds->len; i++)
    {
      const CaveOdds *row = &g_array_index (odds, CaveOdds, i);

      if (row->is_weapon != of_weapons)
        continue;

      cave_writer_begin_object (writer, row->item, CAVE_LAYOUT_LINE);
      cave_writer_number (writer, "chance", round_off (row->chance));
      cave_writer_number (writer, "rolled", row->rolled);
      cave_writer_number (writer, "expected", round_off (row->expected));
      cave_writer_number (writer, "dropped", (double) row->dropped);
      cave_writer_end_object (writer);
    }
  cave_writer_end_object (writer);
}

static GBytes *
format_json (const GArray *odds, int n_measured, const CaveArguments *arguments)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_number (&writer, "rolls", arguments->rolls);
  cave_writer_number (&writer, "depth", arguments->depth);
  cave_writer_number (&writer, "measured", n_measured);
  cave_tool_write_figure (&writer, "margin", cave_odds_margin (n_measured));
  write_rows (&writer, odds, FALSE);
  write_rows (&writer, odds, TRUE);
  cave_writer_end_object (&writer);

  return cave_writer_finish (&writer);
}

static GBytes *
format_text (const GArray *odds, int n_measured)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%-18s %9s %9s %9s %9s\n", _ ("item"), _ ("chance"), _ ("rolled"),
                   _ ("expected"), _ ("dropped"));
  for (guint i = 0; i < odds->len; i++)
    {
      const CaveOdds *row = &g_array_index (odds, CaveOdds, i);

      g_string_append_printf (text, "%-18s %7.4g %% %9d %9.4g %9" G_GINT64_FORMAT "\n",
                              cave_one_line (row->item), 100 * row->chance, row->rolled,
                              row->expected, row->dropped);
    }

  if (n_measured > 0)
    {
      g_autofree char *note = cave_odds_describe_measuring (n_measured);

      g_string_append_printf (text, "\n%s\n", note);
    }

  return g_string_free_to_bytes (text);
}

/* Only the table and those inside it need be sound. */
static gboolean
check_table (const CaveDungeon *dungeon, const CaveCatalogue *catalogue, const char *name,
             GError **error)
{
  CaveFloor *user = cave_record_new (&cave_floor_schema, 0);
  g_autoptr (GPtrArray) problems = cave_problems_new ();
  g_autoptr (CaveDungeon) needed = NULL;
  g_autofree char *excerpt = cave_excerpt (name);

  cave_floor_add (user, CAVE_OBJECT_CHEST, cave_cell (0, 0))->loot = name;
  needed = cave_dungeon_extract (dungeon, user);
  cave_validate_definitions (needed, catalogue, problems);

  if (cave_map_find (catalogue->loot_tables, name) == NULL)
    cave_tool_misuse (error, _ ("there is no loot table called “%s”"), excerpt);
  else if (problems->len > 0)
    g_set_error_literal (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE,
                         ((const CaveProblem *) problems->pdata[0])->message);
  else
    return TRUE;

  return FALSE;
}

CaveExit
cave_tool_loot (const CaveArguments *arguments, GError **error)
{
  g_autoptr (CaveDungeon) dungeon = cave_tool_load (arguments, error);
  g_autoptr (CaveCatalogue) catalogue = dungeon != NULL ? cave_catalogue_new (dungeon) : NULL;
  g_autofree char *typed = g_filename_display_name (arguments->files[1]);
  g_autofree char *folded = cave_fold_name (typed);
  const char *name = g_intern_string (folded);
  g_autoptr (GArray) odds = NULL;
  int n_measured;

  if (dungeon == NULL)
    return CAVE_EXIT_TROUBLE;

  if (!check_table (dungeon, catalogue, name, error))
    {
      cave_file_name_error (error, arguments->files[0]);
      return CAVE_EXIT_TROUBLE;
    }

  odds = cave_odds_new (catalogue, name, arguments->depth, arguments->rolls, arguments->seed.value,
                        &n_measured);
  return cave_tool_print (arguments->json ? format_json (odds, n_measured, arguments)
                                          : format_text (odds, n_measured),
                          error);
}
