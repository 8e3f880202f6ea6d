#include "tool/options.h"

#include <glib/gi18n.h>

#include "analyze/advice/tuning.h"
#include "base/text.h"

#define MOST_ROLLS 100000000
#define MOST_THREADS 1024

CaveArguments
cave_arguments_new (void)
{
  return (CaveArguments){ .seed.value = 1,
                          .rolls = 1000,
                          .depth = 1,
                          .ripeness = -1,
                          .runs = CAVE_DEFAULT_PLAYS,
                          .threads = (int) g_get_num_processors (),
                          .skill = &cave_skills[CAVE_SKILL_AVERAGE] };
}

void
cave_arguments_clear (CaveArguments *arguments)
{
  g_strfreev (arguments->files);
  g_strfreev (arguments->map);
  g_free (arguments->template);
  g_free (arguments->output);
  g_free (arguments->inputs);
  g_free (arguments->resume);
  g_free (arguments->save);
  g_free (arguments->record);
  g_free (arguments->heatmap);
  g_free (arguments->character);
  g_free (arguments->weapon);
  g_free (arguments->date);
  g_free (arguments->score);
  g_free (arguments->proof);
}

static gboolean
parse_floor (const char *option, const char *value, gpointer data, GError **error)
{
  guint64 floor;

  if (!g_ascii_string_to_unsigned (value, 10, 1, CAVE_MOST_OF_ANYTHING, &floor, NULL))
    {
      cave_tool_misuse (error, _ ("--floor takes a floor’s number, from 1"));
      return FALSE;
    }

  ((CaveArguments *) data)->floor = (int) floor;
  return TRUE;
}

static gboolean
parse_count (const char *option, const char *value, gpointer data, GError **error)
{
  CaveArguments *arguments = data;
  const struct
  {
    const char *option;
    int least, most;
    int *count;
  } counts[] = {
    { "--rolls", 0, MOST_ROLLS, &arguments->rolls },
    { "--depth", 1, CAVE_DEEPEST, &arguments->depth },
    { "--runs", 1, CAVE_MOST_PLAYS, &arguments->runs },
    { "--players", 1, CAVE_MOST_PLAYERS, &arguments->players },
    { "--ripeness", 0, CAVE_RIPEST, &arguments->ripeness },
    { "--threads", 1, MOST_THREADS, &arguments->threads },
  }, *found = counts;
  guint64 count;

  while (!g_str_equal (option, found->option))
    found++;

  if (!g_ascii_string_to_unsigned (value, 10, (guint64) found->least, (guint64) found->most, &count,
                                   NULL))
    {
      cave_tool_misuse (error, _ ("%s takes a whole number from %d to %d"), option, found->least,
                        found->most);
      return FALSE;
    }

  *found->count = (int) count;
  return TRUE;
}

/* Its index among the names, which end with NULL; or −1. */
static int
find_choice (const char *option, const char *value, const char *const *names, GError **error)
{
  g_autofree char *folded = cave_fold_name (value);
  g_autofree char *known = g_strjoinv (", ", (char **) names);

  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (folded, names[i]))
      return i;

  cave_tool_misuse (error, _ ("%s: nothing is called “%s”; the choices are %s"), option, value,
                    known);
  return -1;
}

static gboolean
parse_skill (const char *option, const char *value, gpointer data, GError **error)
{
  const char *names[CAVE_N_SKILLS + 1] = { NULL };
  int index;

  for (int i = 0; i < CAVE_N_SKILLS; i++)
    names[i] = cave_skills[i].name;

  index = find_choice (option, value, names, error);
  ((CaveArguments *) data)->skill = &cave_skills[MAX (index, 0)];
  return index >= 0;
}

static gboolean
parse_style (const char *option, const char *value, gpointer data, GError **error)
{
  int index = find_choice (option, value, cave_style_names, error);

  ((CaveArguments *) data)->manner.style = (CaveStyle) MAX (index, 0);
  return index >= 0;
}

static gboolean
parse_handicap (const char *option, const char *value, gpointer data, GError **error)
{
  int bit = find_choice (option, value, cave_handicap_names, error);

  ((CaveArguments *) data)->manner.handicaps |= bit >= 0 ? 1U << bit : 0;
  return bit >= 0;
}

/* "0.4", "0,4" and "40%" are all the same. */
static gboolean
parse_win_rate (const char *option, const char *value, gpointer data, GError **error)
{
  g_autofree char *text = g_strdelimit (g_strdup (value), ",", '.');
  char *rest;
  double rate = g_ascii_strtod (text, &rest);

  if (g_str_equal (g_strstrip (rest), "%"))
    rate /= 100;
  else if (*rest != '\0')
    rate = 0;

  ((CaveArguments *) data)->win_rate = rate;
  if (rate >= CAVE_LEAST_WIN_RATE && rate <= CAVE_MOST_WIN_RATE)
    return TRUE;

  cave_tool_misuse (error, _ ("--win-rate takes a share from 0.01 to 0.99"));
  return FALSE;
}

static gboolean
parse_seed (const char *option, const char *value, gpointer data, GError **error)
{
  CaveSeed *seed = &((CaveArguments *) data)->seed;

  seed->fixed = cave_parse_seed (value, &seed->value);
  if (!seed->fixed)
    cave_tool_misuse (error, _ ("--seed takes a whole number from 0 to 18446744073709551615"));

  return seed->fixed;
}

GOptionGroup *
cave_arguments_make_options (CaveArguments *arguments, const char *command, CaveOptions takes)
{
  const struct
  {
    CaveOptions needs;
    GOptionEntry entry;
  } options[] = {
    { CAVE_OPTION_FLOOR,
      { "floor", 0, 0, G_OPTION_ARG_CALLBACK, parse_floor, N_ ("The floor, from 1"), "N" } },
    { CAVE_OPTION_FLOOR,
      { "template", 0, 0, G_OPTION_ARG_STRING, &arguments->template,
        N_ ("A template, alone, in place of a floor"), "NAME" } },
    { CAVE_OPTION_SEED,
      { "seed", 0, 0, G_OPTION_ARG_CALLBACK, parse_seed, N_ ("The run’s seed (default 1)"), "S" } },
    { CAVE_OPTION_ROLLS,
      { "rolls", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many times to roll (default 1000)"), "N" } },
    { CAVE_OPTION_ROLLS,
      { "depth", 0, 0, G_OPTION_ARG_CALLBACK, parse_count, N_ ("The depth to roll at (default 1)"),
        "N" } },
    { CAVE_OPTION_OUTPUT,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &arguments->output, N_ ("The file to write"),
        "OUT" } },
    { CAVE_OPTION_MAP,
      { "map", 0, 0, G_OPTION_ARG_STRING_ARRAY, &arguments->map,
        N_ ("What a Tiled map’s tile, class, object, layer:NAME or property:NAME is"),
        "NAME=MEANING" } },
    { CAVE_OPTION_PROOF,
      { "proof", 0, 0, G_OPTION_ARG_FILENAME, &arguments->proof,
        N_ ("A replay that wins the dungeon, for a card to carry"), "REPLAY" } },
    { CAVE_OPTION_JSON, { "json", 0, 0, G_OPTION_ARG_NONE, &arguments->json, N_ ("Print JSON") } },
    { CAVE_OPTION_SCRIPT,
      { "inputs", 0, 0, G_OPTION_ARG_FILENAME, &arguments->inputs, N_ ("The script to play"),
        "FILE" } },
    { CAVE_OPTION_SCRIPT,
      { "resume", 0, 0, G_OPTION_ARG_FILENAME, &arguments->resume, N_ ("Go on from a saved run"),
        "SAVE" } },
    { CAVE_OPTION_SCRIPT,
      { "save", 0, 0, G_OPTION_ARG_FILENAME, &arguments->save, N_ ("Save the run at the end"),
        "SAVE" } },
    { CAVE_OPTION_RUNS,
      { "runs", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many times to play (default 100)"), "N" } },
    { CAVE_OPTION_BOT,
      { "skill", 0, 0, G_OPTION_ARG_CALLBACK, parse_skill,
        N_ ("How well the bot plays (default average)"), "novice|average|expert" } },
    { CAVE_OPTION_RUNS,
      { "same-layouts", 0, 0, G_OPTION_ARG_NONE, &arguments->same_layouts,
        N_ ("Give every run the first one’s generated floors") } },
    { CAVE_OPTION_REPORT,
      { "style", 0, 0, G_OPTION_ARG_CALLBACK, parse_style,
        N_ ("What the bot goes for (default plain)"), "plain|rusher|collector|camper" } },
    { CAVE_OPTION_REPORT,
      { "without", 0, 0, G_OPTION_ARG_CALLBACK, parse_handicap,
        N_ ("What the bot does without; it may be given again"),
        "dash|double-jump|wall-jump|fire" } },
    { CAVE_OPTION_WIN_RATE,
      { "win-rate", 0, 0, G_OPTION_ARG_CALLBACK, parse_win_rate,
        N_ ("The share of its runs that the bot is to win"), "RATE" } },
    { CAVE_OPTION_REPORT,
      { "heatmap", 0, 0, G_OPTION_ARG_FILENAME, &arguments->heatmap,
        N_ ("Draw paths and deaths on the hardest floor; implies --same-layouts"), "OUT.png" } },
    { CAVE_OPTION_BOT,
      { "threads", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many to play at once (default: one for each core)"), "N" } },
    { CAVE_OPTION_RECORD,
      { "record", 0, 0, G_OPTION_ARG_FILENAME, &arguments->record,
        N_ ("Keep the run, or the best one, as a replay"), "REPLAY" } },
    { CAVE_OPTION_PLAY,
      { "character", 0, 0, G_OPTION_ARG_STRING, &arguments->character, N_ ("Who plays"), "NAME" } },
    { CAVE_OPTION_PLAY,
      { "weapon", 0, 0, G_OPTION_ARG_STRING, &arguments->weapon, N_ ("What they carry"), "NAME" } },
    { CAVE_OPTION_PLAY,
      { "ripeness", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many hardships to add, up to 10 (default 0)"), "N" } },
    { CAVE_OPTION_PLAY,
      { "players", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many play, 1 or 2 (default 1, unless the dungeon needs two)"), "N" } },
    { CAVE_OPTION_DATE,
      { "date", 0, 0, G_OPTION_ARG_STRING, &arguments->date,
        N_ ("The day (default: today, in UTC)"), "YYYY-MM-DD" } },
    { CAVE_OPTION_SCORE,
      { "score", 0, 0, G_OPTION_ARG_STRING, &arguments->score,
        N_ ("Take NAME for a dungeon, and render this score of its own"), "SCORE" } },
    { 0, { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->files } },
  };
  GOptionGroup *group = g_option_group_new (command, "", "", arguments, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if ((takes & options[i].needs) == options[i].needs)
      g_option_group_add_entries (group, (GOptionEntry[]){ options[i].entry, { NULL } });

  return group;
}
