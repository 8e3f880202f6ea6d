#include <glib/gi18n.h>

#include "analyze/advice/tuning.h"
#include "base/files/file.h"
#include "base/files/paths.h"
#include "base/notice.h"
#include "base/text.h"
#include "tiled/import.h"
#include "tool/tool.h"

#define MOST_ROLLS 100000000
#define MOST_THREADS 1024

#define BOT_OPTIONS                                                                                \
  (CAVE_TAKES_FLOOR | CAVE_TAKES_SEED | CAVE_TAKES_PLAY | CAVE_TAKES_BOT | CAVE_TAKES_JSON)

typedef struct
{
  const char *name;
  const char *usage;
  const char *summary;
  guint least_files, most_files;
  CaveTakes takes;
  CaveExit (*run) (const CaveArguments *arguments, GError **error);
} Command;

static const Command commands[] = {
  { "check", "DUNGEON", N_ ("List a dungeon’s problems"), 1, 1, CAVE_TAKES_JSON, cave_tool_check },
  { "solve", "DUNGEON", N_ ("List the steps that finish one floor"), 1, 1,
    CAVE_TAKES_FLOOR | CAVE_TAKES_SEED | CAVE_TAKES_JSON, cave_tool_solve },
  { "generate", "DUNGEON", N_ ("Write one floor, painted, as a dungeon"), 1, 1,
    CAVE_TAKES_FLOOR | CAVE_TAKES_SEED | CAVE_TAKES_OUTPUT, cave_tool_generate },
  { "render", "DUNGEON -o OUT.png", N_ ("Draw one floor"), 1, 1,
    CAVE_TAKES_FLOOR | CAVE_TAKES_SEED | CAVE_TAKES_OUTPUT, cave_tool_render },
  { "convert", "IN OUT", N_ ("Rewrite a dungeon, or convert to or from a card or a Tiled map"), 2,
    2, CAVE_TAKES_FLOOR | CAVE_TAKES_SEED | CAVE_TAKES_MAP | CAVE_TAKES_PROOF, cave_tool_convert },
  { "list", "[DUNGEON]", N_ ("List the weapons, items, characters and enemies"), 0, 1,
    CAVE_TAKES_JSON, cave_tool_list },
  { "loot", "DUNGEON TABLE", N_ ("Work out a loot table’s odds, and roll it"), 2, 2,
    CAVE_TAKES_ROLLS | CAVE_TAKES_SEED | CAVE_TAKES_JSON, cave_tool_loot },
  { "schema", "", N_ ("Print the JSON Schema of a dungeon"), 0, 0, 0, cave_tool_schema },
  { "simulate", "(DUNGEON | --resume SAVE) --inputs FILE",
    N_ ("Play a script, and print the state"), 0, 1,
    CAVE_TAKES_FLOOR | CAVE_TAKES_SEED | CAVE_TAKES_PLAY | CAVE_TAKES_RECORD | CAVE_TAKES_SCRIPT,
    cave_tool_simulate },
  { "playtest", "DUNGEON", N_ ("Have a bot play a dungeon many times, and report"), 1, 1,
    BOT_OPTIONS | CAVE_TAKES_RUNS | CAVE_TAKES_REPORT | CAVE_TAKES_RECORD, cave_tool_playtest },
  { "cheap-ways", "DUNGEON", N_ ("Have a bot look for what can be skipped or farmed"), 1, 1,
    BOT_OPTIONS | CAVE_TAKES_RUNS, cave_tool_cheap_ways },
  { "tune", "DUNGEON --win-rate RATE", N_ ("Find the difficulty at which a bot wins so often"), 1,
    1, BOT_OPTIONS | CAVE_TAKES_WIN_RATE | CAVE_TAKES_OUTPUT, cave_tool_tune },
  { "replay", "REPLAY", N_ ("Play a replay again, and print the state"), 1, 1, 0,
    cave_tool_replay },
  { "daily", "", N_ ("Print the daily run"), 0, 0, CAVE_TAKES_DATE | CAVE_TAKES_JSON,
    cave_tool_daily },
  { "sound", "[NAME -o OUT.wav]", N_ ("Render a track, an effect or a score; or list them"), 0, 1,
    CAVE_TAKES_OUTPUT | CAVE_TAKES_SCORE, cave_tool_sound },
  { "sheet", "[NAME -o OUT.png]", N_ ("Export a sheet of the art to paint over; or list them"), 0,
    1, CAVE_TAKES_OUTPUT, cave_tool_sheet },
};

static void
clear_arguments (CaveArguments *arguments)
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

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveArguments, clear_arguments)

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Usage: cave-aged-tool COMMAND [OPTION…]\n\n"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %s%s%s\n      %s\n", commands[i].name,
                            *commands[i].usage != '\0' ? " " : "", commands[i].usage,
                            _ (commands[i].summary));

  g_string_append (text, _ ("\nDUNGEON is a path, or a shipped name such as endless-cave.\n"
                            "Add --help to a command for its options.\n"));
  return g_string_free (text, FALSE);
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

static GOptionGroup *
make_options (const Command *command, CaveArguments *arguments)
{
  const struct
  {
    CaveTakes needs;
    GOptionEntry entry;
  } options[] = {
    { CAVE_TAKES_FLOOR,
      { "floor", 0, 0, G_OPTION_ARG_CALLBACK, parse_floor, N_ ("The floor, from 1"), "N" } },
    { CAVE_TAKES_FLOOR,
      { "template", 0, 0, G_OPTION_ARG_STRING, &arguments->template,
        N_ ("A template, alone, in place of a floor"), "NAME" } },
    { CAVE_TAKES_SEED,
      { "seed", 0, 0, G_OPTION_ARG_CALLBACK, parse_seed, N_ ("The run’s seed (default 1)"), "S" } },
    { CAVE_TAKES_ROLLS,
      { "rolls", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many times to roll (default 1000)"), "N" } },
    { CAVE_TAKES_ROLLS,
      { "depth", 0, 0, G_OPTION_ARG_CALLBACK, parse_count, N_ ("The depth to roll at (default 1)"),
        "N" } },
    { CAVE_TAKES_OUTPUT,
      { "output", 'o', 0, G_OPTION_ARG_FILENAME, &arguments->output, N_ ("The file to write"),
        "OUT" } },
    { CAVE_TAKES_MAP,
      { "map", 0, 0, G_OPTION_ARG_STRING_ARRAY, &arguments->map,
        N_ ("What a Tiled map’s tile, class, object, layer:NAME or property:NAME is"),
        "NAME=MEANING" } },
    { CAVE_TAKES_PROOF,
      { "proof", 0, 0, G_OPTION_ARG_FILENAME, &arguments->proof,
        N_ ("A replay that wins the dungeon, for a card to carry"), "REPLAY" } },
    { CAVE_TAKES_JSON, { "json", 0, 0, G_OPTION_ARG_NONE, &arguments->json, N_ ("Print JSON") } },
    { CAVE_TAKES_SCRIPT,
      { "inputs", 0, 0, G_OPTION_ARG_FILENAME, &arguments->inputs, N_ ("The script to play"),
        "FILE" } },
    { CAVE_TAKES_SCRIPT,
      { "resume", 0, 0, G_OPTION_ARG_FILENAME, &arguments->resume, N_ ("Go on from a saved run"),
        "SAVE" } },
    { CAVE_TAKES_SCRIPT,
      { "save", 0, 0, G_OPTION_ARG_FILENAME, &arguments->save, N_ ("Save the run at the end"),
        "SAVE" } },
    { CAVE_TAKES_RUNS,
      { "runs", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many times to play (default 100)"), "N" } },
    { CAVE_TAKES_BOT,
      { "skill", 0, 0, G_OPTION_ARG_CALLBACK, parse_skill,
        N_ ("How well the bot plays (default average)"), "novice|average|expert" } },
    { CAVE_TAKES_RUNS,
      { "same-layouts", 0, 0, G_OPTION_ARG_NONE, &arguments->same_layouts,
        N_ ("Give every run the first one’s generated floors") } },
    { CAVE_TAKES_REPORT,
      { "style", 0, 0, G_OPTION_ARG_CALLBACK, parse_style,
        N_ ("What the bot goes for (default plain)"), "plain|rusher|collector|camper" } },
    { CAVE_TAKES_REPORT,
      { "without", 0, 0, G_OPTION_ARG_CALLBACK, parse_handicap,
        N_ ("What the bot does without; it may be given again"),
        "dash|double-jump|wall-jump|fire" } },
    { CAVE_TAKES_WIN_RATE,
      { "win-rate", 0, 0, G_OPTION_ARG_CALLBACK, parse_win_rate,
        N_ ("The share of its runs that the bot is to win"), "RATE" } },
    { CAVE_TAKES_REPORT,
      { "heatmap", 0, 0, G_OPTION_ARG_FILENAME, &arguments->heatmap,
        N_ ("Draw paths and deaths on the hardest floor; implies --same-layouts"), "OUT.png" } },
    { CAVE_TAKES_BOT,
      { "threads", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many to play at once (default: one for each core)"), "N" } },
    { CAVE_TAKES_RECORD,
      { "record", 0, 0, G_OPTION_ARG_FILENAME, &arguments->record,
        N_ ("Keep the run, or the best one, as a replay"), "REPLAY" } },
    { CAVE_TAKES_PLAY,
      { "character", 0, 0, G_OPTION_ARG_STRING, &arguments->character, N_ ("Who plays"), "NAME" } },
    { CAVE_TAKES_PLAY,
      { "weapon", 0, 0, G_OPTION_ARG_STRING, &arguments->weapon, N_ ("What they carry"), "NAME" } },
    { CAVE_TAKES_PLAY,
      { "ripeness", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many hardships to add, up to 10 (default 0)"), "N" } },
    { CAVE_TAKES_PLAY,
      { "players", 0, 0, G_OPTION_ARG_CALLBACK, parse_count,
        N_ ("How many play, 1 or 2 (default 1, unless the dungeon needs two)"), "N" } },
    { CAVE_TAKES_DATE,
      { "date", 0, 0, G_OPTION_ARG_STRING, &arguments->date,
        N_ ("The day (default: today, in UTC)"), "YYYY-MM-DD" } },
    { CAVE_TAKES_SCORE,
      { "score", 0, 0, G_OPTION_ARG_STRING, &arguments->score,
        N_ ("Take NAME for a dungeon, and render this score of its own"), "SCORE" } },
    { 0, { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->files } },
  };
  GOptionGroup *group = g_option_group_new (command->name, "", "", arguments, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if ((command->takes & options[i].needs) == options[i].needs)
      g_option_group_add_entries (group, (GOptionEntry[]){ options[i].entry, { NULL } });

  return group;
}

/* Only convert reads maps. */
static gboolean
check_not_a_map (const char *path, GError **error)
{
  if (!cave_is_map_file (path))
    return TRUE;

  if (cave_tiled_check_not_ldtk (path, error))
    {
      cave_tool_misuse (
        error, _ ("this is a Tiled map; make a dungeon of it with “cave-aged-tool convert”"));
      cave_file_name_error (error, path);
    }

  return FALSE;
}

static CaveExit
run_command (const Command *command, int argc, char **argv, GError **error)
{
  g_autofree char *name = g_strconcat ("cave-aged-tool ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (command->usage);
  g_auto (CaveArguments) arguments = { .seed.value = 1,
                                       .rolls = 1000,
                                       .depth = 1,
                                       .ripeness = -1,
                                       .runs = CAVE_DEFAULT_PLAYS,
                                       .threads = (int) g_get_num_processors (),
                                       .skill = &cave_skills[CAVE_SKILL_AVERAGE] };
  guint n_files;

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_main_group (context, make_options (command, &arguments));
  if (!g_option_context_parse (context, &argc, &argv, error))
    return CAVE_EXIT_TROUBLE;

  n_files = arguments.files != NULL ? g_strv_length (arguments.files) : 0;
  if (n_files < command->least_files || n_files > command->most_files)
    return cave_tool_misuse (error, _ ("usage: %s %s"), name, command->usage);

  if (n_files > 0 && strstr (command->usage, "DUNGEON") != NULL &&
      !check_not_a_map (arguments.files[0], error))
    return CAVE_EXIT_TROUBLE;

  return command->run (&arguments, error);
}

int
main (int argc, char **argv)
{
  const char *name = argc > 1 ? argv[1] : "";
  g_autofree char *help = NULL;

  cave_init_locale ();
  cave_notices_send_to (cave_tool_say);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      {
        g_autoptr (GError) error = NULL;
        CaveExit status = run_command (&commands[i], argc - 1, argv + 1, &error);

        if (error == NULL)
          return (int) status;

        cave_tool_say (error->message);
        return g_error_matches (error, CAVE_ERROR, CAVE_ERROR_UNPLAYABLE) ||
                   g_error_matches (error, CAVE_ERROR, CAVE_ERROR_MISMATCH)
                 ? CAVE_EXIT_FAILS
                 : CAVE_EXIT_TROUBLE;
      }

  help = describe_commands ();
  if (g_str_equal (name, "--version"))
    g_print ("cave-aged-tool %s\n", CAVE_VERSION);
  else if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    g_print ("%s", help);
  else
    {
      g_printerr ("%s", help);
      return CAVE_EXIT_TROUBLE;
    }

  return CAVE_EXIT_FINE;
}
