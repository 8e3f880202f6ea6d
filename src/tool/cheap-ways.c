#include "analyze/advice/cheap-ways.h"

#include "base/files/file.h"
#include "tool/tool.h"

static GBytes *
format_json (const GPtrArray *playtests)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_begin_array (&writer, "ways", CAVE_LAYOUT_BLOCK);
  for (guint i = 0; i < playtests->len; i++)
    {
      const CavePlan *plan = cave_playtest_get_plan (playtests->pdata[i]);
      const CaveReport *report = cave_playtest_get_report (playtests->pdata[i]);

      cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_LINE);
      cave_writer_text (&writer, plan->manner.handicaps != 0 ? "without" : "style",
                        cave_manner_name (plan->manner));
      cave_writer_text (
        &writer, "shows",
        cave_cheapness_name (cave_judge_manner (playtests->pdata[i], playtests->pdata[0])));
      cave_writer_number (&writer, "wins", report->outcomes[CAVE_OUTCOME_WON]);
      cave_tool_write_figure (&writer, "median_win_seconds", report->median_win_seconds);
      cave_tool_write_figure (&writer, "kills", report->kills);
      cave_tool_write_figure (&writer, "earned", report->earned);
      cave_writer_seed (&writer, "best_seed", plan->seed + (guint64) report->best_play);
      cave_writer_end_object (&writer);
    }
  cave_writer_end_array (&writer);
  cave_writer_end_object (&writer);
  return cave_writer_finish (&writer);
}

static GBytes *
format_text (const GPtrArray *playtests)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < playtests->len; i++)
    {
      g_autofree char *words = cave_describe_manner (playtests->pdata[i], playtests->pdata[0]);

      g_string_append_printf (
        text, "%s%s\n%s\n", i > 0 ? "\n" : "",
        cave_manner_title (cave_playtest_get_plan (playtests->pdata[i])->manner), words);
    }

  return g_string_free_to_bytes (text);
}

CaveExit
cave_tool_cheap_ways (const CaveArguments *arguments, GError **error)
{
  g_autoptr (CaveDungeon) dungeon = cave_tool_load (arguments, error);
  g_autoptr (GPtrArray) playtests =
    g_ptr_array_new_with_free_func ((GDestroyNotify) cave_playtest_unref);
  CavePlayManner manners[CAVE_MOST_MANNERS];
  CavePlan plan;

  if (dungeon == NULL || !cave_tool_read_plan (arguments, dungeon, &plan, error))
    return CAVE_EXIT_TROUBLE;

  for (int i = 0,
           count = cave_list_manners (cave_dungeon_has_side_view (dungeon, plan.floor), manners);
       i < count; i++)
    {
      CavePlaytest *playtest;

      plan.manner = manners[i];
      playtest = cave_playtest_new (dungeon, &plan, error);
      if (playtest == NULL)
        {
          cave_file_name_error (error, arguments->files[0]);
          return CAVE_EXIT_FAILS;
        }

      g_ptr_array_add (playtests, playtest);
      cave_playtest_run (playtest, (guint) arguments->threads, NULL);
    }

  return cave_tool_print (arguments->json ? format_json (playtests) : format_text (playtests),
                          error);
}
