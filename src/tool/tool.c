#include "tool/tool.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "base/files/file.h"
#include "base/text.h"
#include "generate/generate.h"
#include "generate/templates/trial.h"
#include "run/cards/card.h"

CaveExit
cave_tool_misuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end (arguments);
  return CAVE_EXIT_TROUBLE;
}

gboolean
cave_tool_check_apart (const char *output, const char *other, GError **error)
{
  if (output == NULL || other == NULL || cave_dungeon_is_shipped (other) ||
      !cave_file_is_same (output, other))
    return TRUE;

  cave_tool_misuse (error, _ ("this command needs that file; give the output another name"));
  cave_file_name_error (error, output);
  return FALSE;
}

void
cave_tool_say (const char *message)
{
  g_auto (GStrv) lines = g_strsplit (message, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *plain = cave_flatten (*line);

      g_printerr ("%s%s\n", line == lines ? "cave-aged-tool: " : "", plain);
    }
}

void
cave_tool_warn (const char *file, const GPtrArray *warnings)
{
  g_autofree char *name = cave_file_display_name (file);

  for (guint i = 0; i < warnings->len; i++)
    {
      g_autofree char *warning = cave_flatten (warnings->pdata[i]);

      g_printerr (_ ("%s: warning: %s\n"), name, warning);
    }
}

static CaveDungeon *
isolate_template (const CaveArguments *arguments, const CaveDungeon *dungeon, GError **error)
{
  g_autofree char *name = cave_fold_name (arguments->template);
  const CaveTemplate *template = cave_map_find (dungeon->templates, g_intern_string (name));

  if (arguments->floor > 0)
    cave_tool_misuse (error, _ ("give --floor or --template, not both"));
  else if (template == NULL)
    cave_tool_misuse (error, _ ("there is no template called “%s”"), arguments->template);
  else
    return cave_trial_dungeon_new (dungeon, template, arguments->seed.value);

  return NULL;
}

CaveDungeon *
cave_tool_load_with_proof (const CaveArguments *arguments, GBytes **proof, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (CaveCard) card = cave_card_load (arguments->files[0], warnings, error);
  g_autoptr (CaveDungeon) dungeon = card != NULL ? g_steal_pointer (&card->dungeon) : NULL;

  *proof = card != NULL ? g_steal_pointer (&card->proof) : NULL;
  cave_previous_copy_mention (arguments->files[0], error);
  cave_tool_warn (arguments->files[0], warnings);
  if (dungeon != NULL && arguments->template != NULL)
    return isolate_template (arguments, dungeon, error);

  if (dungeon != NULL && arguments->floor > 0 &&
      cave_dungeon_floor (dungeon, arguments->floor) == NULL)
    {
      cave_tool_misuse (error, _ ("there is no floor %d; the last is %u"), arguments->floor,
                        dungeon->floors->len);
      cave_file_name_error (error, arguments->files[0]);
      return NULL;
    }

  return g_steal_pointer (&dungeon);
}

CaveDungeon *
cave_tool_load (const CaveArguments *arguments, GError **error)
{
  g_autoptr (GBytes) proof = NULL;

  return cave_tool_load_with_proof (arguments, &proof, error);
}

CaveDungeon *
cave_tool_load_painted (const CaveArguments *arguments, GError **error)
{
  g_autoptr (CaveDungeon) dungeon = cave_tool_load (arguments, error);
  CaveDungeon *painted;

  if (dungeon == NULL)
    return NULL;

  painted =
    cave_generate_dungeon (dungeon, MAX (arguments->floor, 1), arguments->seed.value, error);
  if (painted == NULL)
    cave_file_name_error (error, arguments->files[0]);

  return painted;
}

/* NULL if the option names nothing in the map. */
static const char *
read_choice (const char *option, const char *name, const GPtrArray *map, GError **error)
{
  g_autofree char *folded = cave_fold_name (name);
  g_autoptr (GString) known = NULL;

  if (cave_map_find (map, g_intern_string (folded)) != NULL)
    return g_intern_string (folded);

  known = g_string_new (NULL);

  for (guint i = 0; i < map->len; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "",
                            cave_one_line (cave_map_key (map->pdata[i])));

  cave_tool_misuse (error, _ ("%s: nothing is called “%s”; the choices are %s"), option, name,
                    known->str);
  return NULL;
}

gboolean
cave_tool_read_outfit (const CaveArguments *arguments, const CaveDungeon *dungeon,
                       const char **character, const char **weapon, GError **error)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);

  *character = catalogue->default_character->name;
  *weapon = catalogue->default_weapon->name;

  if (arguments->character != NULL)
    *character = read_choice ("--character", arguments->character, catalogue->characters, error);
  if (arguments->weapon != NULL && *character != NULL)
    *weapon = read_choice ("--weapon", arguments->weapon, catalogue->weapons, error);

  return *character != NULL && *weapon != NULL;
}

gboolean
cave_tool_read_plan (const CaveArguments *arguments, const CaveDungeon *dungeon, CavePlan *plan,
                     GError **error)
{
  *plan = (CavePlan){ arguments->floor,
                      arguments->runs,
                      arguments->seed.value,
                      arguments->skill,
                      .keeps_layouts = arguments->same_layouts || arguments->heatmap != NULL,
                      .keeps_weapon = arguments->weapon != NULL,
                      .ripeness = MAX (arguments->ripeness, 0),
                      .manner = arguments->manner,
                      .players = arguments->players,
                      .has_no_maps = arguments->heatmap == NULL };
  return cave_tool_read_outfit (arguments, dungeon, &plan->character, &plan->weapon, error);
}

gboolean
cave_tool_record (const CaveRun *run, const char *path, GError **error)
{
  g_autoptr (CaveReplay) replay = cave_replay_new (run);

  return cave_replay_save (replay, path, error);
}

/* Millionths are finer than any rule, and spare the reader 7.499999999999994. */
void
cave_tool_write_figure (CaveWriter *writer, const char *key, double value)
{
  cave_writer_number (writer, key, round (value * 1e6) / 1e6);
}

/* JSON lets a string hold DEL and the C1 controls as they are, and some terminals obey those. */
static GString *
escape_controls (GBytes *bytes)
{
  gsize size;
  const guchar *at = g_bytes_get_data (bytes, &size), *end = at + size;
  GString *text = g_string_sized_new (size);

  for (; at < end; at++)
    if (at[0] == 0xC2 && at + 1 < end && at[1] < 0xA0)
      g_string_append_printf (text, "\\u%04x", *++at);
    else if (at[0] == 0x7F)
      g_string_append (text, "\\u007f");
    else
      g_string_append_c (text, (char) *at);

  return text;
}

CaveExit
cave_tool_print (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) owned = bytes;
  g_autoptr (GString) text = escape_controls (owned);

  if (fwrite (text->str, 1, text->len, stdout) == text->len && fflush (stdout) == 0)
    return CAVE_EXIT_FINE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("standard output: %s"), g_strerror (errno));
  return CAVE_EXIT_TROUBLE;
}
