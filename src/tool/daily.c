#include "run/daily.h"

#include <glib/gi18n.h>

#include "tool/tool.h"

static GBytes *
format_json (const CaveDaily *daily)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_text (&writer, "date", daily->date);
  cave_writer_text (&writer, "dungeon", daily->dungeon);
  cave_writer_seed (&writer, "seed", daily->seed);
  cave_writer_text (&writer, "character", daily->outfit.character);
  cave_writer_text (&writer, "weapon", daily->outfit.weapon);
  cave_writer_number (&writer, "ripeness", daily->ripeness);
  cave_writer_end_object (&writer);

  return cave_writer_finish (&writer);
}

/* As simulate and playtest take it. */
static GBytes *
format_text (const CaveDaily *daily)
{
  char *text = g_strdup_printf (
    "%s --seed %" G_GUINT64_FORMAT " --character %s --weapon %s --ripeness %d\n", daily->dungeon,
    daily->seed, daily->outfit.character, daily->outfit.weapon, daily->ripeness);

  return g_bytes_new_take (text, strlen (text));
}

CaveExit
cave_tool_daily (const CaveArguments *arguments, GError **error)
{
  CaveDaily daily = cave_daily_today ();

  if (arguments->date != NULL && !cave_daily_parse (arguments->date, &daily))
    return cave_tool_misuse (error, _ ("--date takes a day, as YYYY-MM-DD"));

  return cave_tool_print (arguments->json ? format_json (&daily) : format_text (&daily), error);
}
