#include <glib/gi18n.h>

#include "base/files/file.h"
#include "base/files/paths.h"
#include "base/notice.h"
#include "tiled/syntax/recognise.h"
#include "tool/options.h"

#define BOT_OPTIONS                                                                                \
  (CAVE_OPTION_FLOOR | CAVE_OPTION_SEED | CAVE_OPTION_PLAY | CAVE_OPTION_BOT | CAVE_OPTION_JSON)

typedef struct
{
  const char *name;
  const char *usage;
  const char *summary;
  guint least_files, most_files;
  CaveOptions takes;
  CaveExit (*run) (const CaveArguments *arguments, GError **error);
} Command;

static const Command commands[] = {
  { "check", "DUNGEON", N_ ("List a dungeon’s problems"), 1, 1, CAVE_OPTION_JSON, cave_tool_check },
  { "solve", "DUNGEON", N_ ("List the steps that finish one floor"), 1, 1,
    CAVE_OPTION_FLOOR | CAVE_OPTION_SEED | CAVE_OPTION_JSON, cave_tool_solve },
  { "generate", "DUNGEON", N_ ("Write one floor, painted, as a dungeon"), 1, 1,
    CAVE_OPTION_FLOOR | CAVE_OPTION_SEED | CAVE_OPTION_OUTPUT, cave_tool_generate },
  { "render", "DUNGEON -o OUT.png", N_ ("Draw one floor"), 1, 1,
    CAVE_OPTION_FLOOR | CAVE_OPTION_SEED | CAVE_OPTION_OUTPUT, cave_tool_render },
  { "convert", "IN OUT", N_ ("Rewrite a dungeon, or convert to or from a card or a Tiled map"), 2,
    2, CAVE_OPTION_FLOOR | CAVE_OPTION_SEED | CAVE_OPTION_MAP | CAVE_OPTION_PROOF,
    cave_tool_convert },
  { "list", "[DUNGEON]", N_ ("List the weapons, items, characters and enemies"), 0, 1,
    CAVE_OPTION_JSON, cave_tool_list },
  { "loot", "DUNGEON TABLE", N_ ("Work out a loot table’s odds, and roll it"), 2, 2,
    CAVE_OPTION_ROLLS | CAVE_OPTION_SEED | CAVE_OPTION_JSON, cave_tool_loot },
  { "schema", "", N_ ("Print the JSON Schema of a dungeon"), 0, 0, 0, cave_tool_schema },
  { "simulate", "(DUNGEON | --resume SAVE) --inputs FILE",
    N_ ("Play a script, and print the state"), 0, 1,
    CAVE_OPTION_FLOOR | CAVE_OPTION_SEED | CAVE_OPTION_PLAY | CAVE_OPTION_RECORD |
      CAVE_OPTION_SCRIPT,
    cave_tool_simulate },
  { "playtest", "DUNGEON", N_ ("Have a bot play a dungeon many times, and report"), 1, 1,
    BOT_OPTIONS | CAVE_OPTION_RUNS | CAVE_OPTION_REPORT | CAVE_OPTION_RECORD, cave_tool_playtest },
  { "cheap-ways", "DUNGEON", N_ ("Have a bot look for what can be skipped or farmed"), 1, 1,
    BOT_OPTIONS | CAVE_OPTION_RUNS, cave_tool_cheap_ways },
  { "tune", "DUNGEON --win-rate RATE", N_ ("Find the difficulty at which a bot wins so often"), 1,
    1, BOT_OPTIONS | CAVE_OPTION_WIN_RATE | CAVE_OPTION_OUTPUT, cave_tool_tune },
  { "replay", "REPLAY", N_ ("Play a replay again, and print the state"), 1, 1, 0,
    cave_tool_replay },
  { "daily", "", N_ ("Print the daily run"), 0, 0, CAVE_OPTION_DATE | CAVE_OPTION_JSON,
    cave_tool_daily },
  { "sound", "[NAME -o OUT.wav]", N_ ("Render a track, an effect or a score; or list them"), 0, 1,
    CAVE_OPTION_OUTPUT | CAVE_OPTION_SCORE, cave_tool_sound },
  { "sheet", "[NAME -o OUT.png]", N_ ("Export a sheet of the art to paint over; or list them"), 0,
    1, CAVE_OPTION_OUTPUT, cave_tool_sheet },
};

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
  g_auto (CaveArguments) arguments = cave_arguments_new ();
  guint n_files;

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_main_group (
    context, cave_arguments_make_options (&arguments, command->name, command->takes));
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
