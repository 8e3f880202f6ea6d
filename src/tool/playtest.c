#include "analyze/report/playtest.h"

#include <glib/gi18n.h>

#include "base/files/file.h"
#include "generate/generate.h"
#include "render/editor/png.h"
#include "tool/tool.h"

static void
write_cause (CaveWriter *writer, CaveCause cause)
{
  cave_writer_text (writer, "harm", cave_harm_name (cause.harm));
  if (cause.attacker != NULL)
    cave_writer_text (writer, "kind", cause.attacker);
}

static void
write_rooms (CaveWriter *writer, const GArray *rooms)
{
  cave_writer_begin_array (writer, "rooms", CAVE_LAYOUT_LINE);
  for (guint i = 0; i < rooms->len; i++)
    {
      const CaveRoomToll *room = &g_array_index (rooms, CaveRoomToll, i);

      cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
      cave_writer_number (writer, "x", room->area.x);
      cave_writer_number (writer, "y", room->area.y);
      cave_tool_write_figure (writer, "health_lost", room->health_lost);
      cave_writer_number (writer, "deaths", room->deaths);
      cave_writer_end_object (writer);
    }
  cave_writer_end_array (writer);
}

static void
write_floor (CaveWriter *writer, const CaveFloorReport *floor)
{
  cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
  cave_writer_number (writer, "floor", floor->number);
  cave_writer_number (writer, "reached", floor->reached);
  cave_writer_number (writer, "cleared", floor->cleared);
  cave_writer_number (writer, "deaths", floor->deaths);
  cave_writer_number (writer, "stuck", floor->stuck);
  cave_tool_write_figure (writer, "visits", floor->visits);
  cave_tool_write_figure (writer, "seconds", floor->seconds);
  cave_tool_write_figure (writer, "health_lost", floor->mean.health_lost);
  cave_tool_write_figure (writer, "purse", floor->mean.purse);
  cave_tool_write_figure (writer, "earned", floor->mean.earned);
  cave_tool_write_figure (writer, "spent", floor->mean.spent);
  cave_tool_write_figure (writer, "wares", floor->mean.wares);
  cave_tool_write_figure (writer, "prices", floor->mean.prices);
  cave_tool_write_figure (writer, "bought", floor->mean.bought);
  if (floor->tightest_jump_ms > 0)
    cave_writer_number (writer, "tightest_jump_ms", floor->tightest_jump_ms);
  write_rooms (writer, floor->rooms);
  cave_writer_end_object (writer);
}

static void
write_lists (CaveWriter *writer, const CaveReport *report, const CavePlan *plan)
{
  cave_writer_begin_array (writer, "floors", CAVE_LAYOUT_BLOCK);
  for (guint i = 0; i < report->floors->len; i++)
    write_floor (writer, &g_array_index (report->floors, CaveFloorReport, i));
  cave_writer_end_array (writer);

  cave_writer_begin_array (writer, "damage", CAVE_LAYOUT_BLOCK);
  for (guint i = 0; i < report->hurts->len; i++)
    {
      const CaveHurt *hurt = &g_array_index (report->hurts, CaveHurt, i);

      cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
      write_cause (writer, hurt->cause);
      cave_tool_write_figure (writer, "per_run", hurt->damage);
      cave_writer_end_object (writer);
    }
  cave_writer_end_array (writer);

  cave_writer_begin_array (writer, "mishaps", CAVE_LAYOUT_BLOCK);
  for (guint i = 0; i < report->mishaps->len; i++)
    {
      const CaveMishap *mishap = &g_array_index (report->mishaps, CaveMishap, i);

      cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
      cave_writer_seed (writer, "seed", plan->seed + (guint64) mishap->play);
      cave_writer_number (writer, "floor", mishap->floor);
      cave_writer_number (writer, "tick", mishap->tick);
      cave_tool_write_figure (writer, "x", mishap->position.x);
      cave_tool_write_figure (writer, "y", mishap->position.y);
      write_cause (writer, mishap->cause);
      cave_writer_end_object (writer);
    }
  cave_writer_end_array (writer);
}

static void
write_finds (CaveWriter *writer, const char *key, const GArray *finds, gboolean are_weapons)
{
  cave_writer_begin_object (writer, key, CAVE_LAYOUT_BLOCK);
  for (guint i = 0; i < finds->len; i++)
    {
      const CaveFind *find = &g_array_index (finds, CaveFind, i);

      if (find->is_weapon != are_weapons)
        continue;

      cave_writer_begin_object (writer, find->name, CAVE_LAYOUT_LINE);
      cave_writer_number (writer, "offered", find->offered);
      cave_writer_number (writer, "taken", find->taken);
      cave_writer_number (writer, "runs", find->plays);
      cave_writer_number (writer, "wins", find->wins);
      cave_writer_end_object (writer);
    }
  cave_writer_end_object (writer);
}

static GBytes *
format_json (const CaveReport *report, const CavePlan *plan)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_number (&writer, "runs", report->plays);
  cave_writer_number (&writer, "wins", report->outcomes[CAVE_OUTCOME_WON]);
  cave_writer_number (&writer, "deaths", report->outcomes[CAVE_OUTCOME_DIED]);
  cave_writer_number (&writer, "stuck", report->outcomes[CAVE_OUTCOME_STUCK]);
  cave_tool_write_figure (&writer, "median_seconds", report->median_seconds);
  cave_writer_number (&writer, "ticks", (double) report->ticks);
  cave_writer_text (&writer, "verdict", report->win_rate > 0 ? "proven" : "not-proven");
  cave_tool_write_figure (&writer, "win_rate", report->win_rate);
  cave_tool_write_figure (&writer, "least_win_rate", report->least_win_rate);
  cave_tool_write_figure (&writer, "most_win_rate", report->most_win_rate);
  cave_tool_write_figure (&writer, "median_win_seconds", report->median_win_seconds);
  cave_writer_text (&writer, "skill", plan->skill->name);
  cave_writer_text (&writer, "style", cave_style_names[plan->manner.style]);
  cave_writer_begin_array (&writer, "without", CAVE_LAYOUT_LINE);
  for (int bit = 0; bit < CAVE_N_HANDICAPS; bit++)
    if (plan->manner.handicaps & 1U << bit)
      cave_writer_text (&writer, NULL, cave_handicap_names[bit]);
  cave_writer_end_array (&writer);
  cave_writer_text (&writer, "character", plan->character);
  cave_writer_text (&writer, "weapon", plan->weapon);
  cave_writer_number (&writer, "players", plan->players);
  cave_writer_number (&writer, "ripeness", plan->ripeness);
  cave_writer_flag (&writer, "keeps_weapon", plan->keeps_weapon);
  cave_writer_flag (&writer, "same_layouts", plan->keeps_layouts);
  cave_writer_seed (&writer, "best_seed", plan->seed + (guint64) report->best_play);
  cave_writer_number (&writer, "hardest_floor", cave_report_hardest_floor (report));
  cave_writer_number (&writer, "builds", report->builds);
  write_finds (&writer, "items", report->finds, FALSE);
  write_finds (&writer, "weapons", report->finds, TRUE);
  write_lists (&writer, report, plan);
  cave_writer_end_object (&writer);

  return cave_writer_finish (&writer);
}

/* printf pads by bytes, and a heading may have letters of two. */
static void
append_headings (GString *text, const char *const *headings)
{
  for (; *headings != NULL; headings++)
    g_string_append_printf (text, "%*s%s", (int) MAX (10 - g_utf8_strlen (*headings, -1), 1), "",
                            *headings);

  g_string_append_c (text, '\n');
}

static void
append_floors (GString *text, const CaveReport *report)
{
  append_headings (text, (const char *[]){ _ ("floor"), _ ("reached"), _ ("deaths"), _ ("stuck"),
                                           _ ("seconds"), _ ("hurt"), _ ("earned"), NULL });

  for (guint i = 0; i < report->floors->len; i++)
    {
      const CaveFloorReport *floor = &g_array_index (report->floors, CaveFloorReport, i);
      g_autofree char *shop = cave_floor_report_describe_shop (floor);
      g_autofree char *jump = cave_floor_report_describe_jump (floor);

      g_string_append_printf (text, "%10d%10d%10d%10d%10.0f%8.0f %%%10.0f%s%s%s%s\n", floor->number,
                              floor->reached, floor->deaths, floor->stuck, floor->seconds,
                              100 * floor->mean.health_lost, floor->mean.earned,
                              shop != NULL ? "  " : "", shop != NULL ? shop : "",
                              jump != NULL ? "  " : "", jump != NULL ? jump : "");
    }
}

static void
append_finds (GString *text, const CaveReport *report)
{
  g_autofree char *builds = cave_report_describe_builds (report);

  g_string_append_printf (text, "\n%s\n%s\n", _ ("Items and Weapons"), builds);
  append_headings (text, (const char *[]){ _ ("offered"), _ ("taken"), _ ("won"), NULL });

  for (guint i = 0; i < report->finds->len; i++)
    {
      const CaveFind *find = &g_array_index (report->finds, CaveFind, i);

      g_string_append_printf (text, "%10d%10d", find->offered, find->taken);
      if (find->plays > 0)
        g_string_append_printf (text, "%8.0f %%  %s\n", 100.0 * find->wins / find->plays,
                                find->title);
      else
        g_string_append_printf (text, "%12s%s\n", "", find->title);
    }
}

static GBytes *
format_text (const CaveReport *report)
{
  g_autofree char *rate = cave_report_describe_win_rate (report);
  g_autofree char *margin = cave_report_describe_margin (report);
  g_autofree char *outcomes = cave_report_describe_outcomes (report);
  g_autofree char *time = cave_report_describe_time (report);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n%s\n%s\n%s\n\n", rate, margin, outcomes, time,
                   cave_report_verdict (report));
  append_floors (text, report);

  if (report->hurts->len > 0)
    g_string_append_printf (text, "\n%s\n", _ ("Damage in an Average Run"));

  for (guint i = 0; i < report->hurts->len; i++)
    {
      const CaveHurt *hurt = &g_array_index (report->hurts, CaveHurt, i);
      g_autofree char *cause = cave_cause_describe (hurt->cause);

      g_string_append_printf (text, "%10.1f  %s\n", hurt->damage, cause);
    }

  if (report->finds->len > 0)
    append_finds (text, report);

  return g_string_free_to_bytes (text);
}

static gboolean
write_heat_map (const CavePlaytest *playtest, const char *path, GError **error)
{
  int floor = cave_report_hardest_floor (cave_playtest_get_report (playtest));
  g_autoptr (CaveDungeon) painted =
    cave_generate_dungeon (cave_playtest_get_dungeon (playtest), floor, 0, NULL);
  g_autoptr (GBytes) png = cave_draw_png (painted, cave_playtest_get_heat (playtest, floor));

  g_printerr (_ ("The heat map is of floor %d.\n"), floor);
  return cave_file_save (path, png, NULL, error);
}

static gboolean
record_best (const CavePlaytest *playtest, const char *path, GError **error)
{
  g_autoptr (CaveRun) run =
    cave_playtest_repeat (playtest, cave_playtest_get_report (playtest)->best_play, NULL);

  return cave_tool_record (run, path, error);
}

CaveExit
cave_tool_playtest (const CaveArguments *arguments, GError **error)
{
  CavePlan plan;
  g_autoptr (CaveDungeon) dungeon = NULL;
  g_autoptr (CavePlaytest) playtest = NULL;
  const CaveReport *report;

  if (!cave_tool_check_apart (arguments->heatmap, arguments->files[0], error) ||
      !cave_tool_check_apart (arguments->record, arguments->files[0], error) ||
      !cave_tool_check_apart (arguments->record, arguments->heatmap, error))
    return CAVE_EXIT_TROUBLE;

  dungeon = cave_tool_load (arguments, error);
  if (dungeon == NULL || !cave_tool_read_plan (arguments, dungeon, &plan, error))
    return CAVE_EXIT_TROUBLE;

  plan.times_jumps = TRUE;
  playtest = cave_playtest_new (dungeon, &plan, error);
  if (playtest == NULL)
    {
      cave_file_name_error (error, arguments->files[0]);
      return CAVE_EXIT_FAILS;
    }

  cave_playtest_run (playtest, (guint) arguments->threads, NULL);
  report = cave_playtest_get_report (playtest);

  /* The report first: it is not lost if a file then cannot be written. */
  if (cave_tool_print (arguments->json ? format_json (report, cave_playtest_get_plan (playtest))
                                       : format_text (report),
                       error) != CAVE_EXIT_FINE ||
      (arguments->heatmap != NULL && !write_heat_map (playtest, arguments->heatmap, error)) ||
      (arguments->record != NULL && !record_best (playtest, arguments->record, error)))
    return CAVE_EXIT_TROUBLE;

  return CAVE_EXIT_FINE;
}
