#include <glib/gi18n.h>

#include "base/files/file.h"
#include "generate/generate.h"
#include "render/editor/tileset.h"
#include "run/extensions.h"
#include "tiled/export.h"
#include "tiled/import.h"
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

/* On its own, every exit of a floor wins. */
static void
forget_other_floors (CaveFloor *floor)
{
  for (guint i = 0; i < floor->objects->len; i++)
    {
      CaveObject *object = floor->objects->pdata[i];

      if (object->type == CAVE_OBJECT_EXIT)
        object->to_floor = 0;
    }
}

static gboolean
parse_rule (const char *rule, const CaveTiledMap *map, CaveTiledLegend *legend, GPtrArray *warnings,
            GError **error)
{
  g_auto (GStrv) sides = g_strsplit (rule, "=", 2);
  const char *meaning = sides[0] != NULL ? cave_tiled_find_meaning (sides[1]) : NULL;
  g_auto (GStrv) names = NULL;

  if (meaning == NULL)
    {
      g_autofree char *list = g_strjoinv (", ", (char **) cave_tiled_list_meanings ());

      cave_tool_misuse (error, _ ("--map takes NAME=MEANING, where the meaning is one of %s"),
                        list);
      return FALSE;
    }

  /* Only a warning, since a script may give many maps the same rules. */
  names = g_strsplit (sides[0], ",", -1);
  for (guint i = 0; names[i] != NULL; i++)
    if (!cave_tiled_legend_add_rule (legend, map, g_strstrip (names[i]), meaning))
      g_ptr_array_add (warnings, g_strdup_printf (_ ("the map does not use “%s”"), names[i]));

  return TRUE;
}

static CaveDungeon *
import_map (const CaveArguments *arguments, GError **error)
{
  g_autoptr (CaveTiledMap) map = cave_tiled_map_load (arguments->files[0], error);
  g_autofree CaveTiledLegend *legend = NULL;
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  CaveDungeon *dungeon;

  if (map == NULL)
    return NULL;

  legend = cave_tiled_legend_new (map);
  for (guint i = 0; arguments->map != NULL && arguments->map[i] != NULL; i++)
    if (!parse_rule (arguments->map[i], map, legend, warnings, error))
      return NULL;

  dungeon = cave_tiled_map_to_dungeon (map, legend, warnings, error);
  cave_tool_warn (arguments->files[0], warnings);
  return dungeon;
}

static gboolean
export_floor (CaveDungeon *dungeon, const CaveArguments *arguments, GError **error)
{
  int number = MAX (arguments->floor, 1);
  g_autoptr (CaveDungeon) painted = NULL;
  g_autoptr (GBytes) picture = NULL;
  g_autofree char *picture_path = cave_tiled_picture_path (arguments->files[1]);

  if (!cave_tool_check_apart (picture_path, arguments->files[0], error))
    return FALSE;

  if (cave_dungeon_floor (dungeon, number)->generator != NULL)
    {
      painted = cave_generate_dungeon (dungeon, number, arguments->seed.value, error);
      if (painted == NULL)
        {
          cave_file_name_error (error, arguments->files[0]);
          return FALSE;
        }
    }

  if (number > 1 || dungeon->floors->len > 1 || painted != NULL)
    keep_one_floor (dungeon, number);

  if (painted != NULL)
    {
      g_ptr_array_set_size (dungeon->floors, 0);
      g_ptr_array_add (dungeon->floors, g_ptr_array_steal_index (painted->floors, 0));
    }

  picture = cave_draw_tileset (dungeon);
  return cave_tiled_export (dungeon, picture, arguments->files[1], error);
}

CaveExit
cave_tool_convert (const CaveArguments *arguments, GError **error)
{
  const char *input = arguments->files[0], *output = arguments->files[1];
  g_autofree char *folded = g_ascii_strdown (output, -1);
  gboolean is_map = cave_is_map_file (input);
  gboolean writes_card = g_str_has_suffix (folded, ".png");
  g_autoptr (GBytes) proof = NULL;
  g_autoptr (CaveDungeon) dungeon = NULL;

  if (!writes_card && !g_str_has_suffix (folded, "." CAVE_DUNGEON_EXTENSION) &&
      !g_str_has_suffix (folded, ".json") && !cave_is_tiled_path (output))
    {
      cave_tool_misuse (
        error, _ ("unknown format; the name must end in .cavedungeon, .json, .png, .tmx or .tmj"));
      cave_file_name_error (error, output);
      return CAVE_EXIT_TROUBLE;
    }

  /* A map may be called .json too, and a dungeon in its place would be the end of it. */
  if (is_map && !cave_is_tiled_path (output) && !cave_tool_check_apart (output, input, error))
    return CAVE_EXIT_TROUBLE;

  if (is_map && arguments->floor > 1)
    return cave_tool_misuse (error, _ ("there is no floor %d; the last is %u"), arguments->floor,
                             1U);
  if (!is_map && arguments->map != NULL)
    return cave_tool_misuse (error, _ ("--map is for reading a Tiled map"));
  if (!writes_card && arguments->proof != NULL)
    return cave_tool_misuse (error, _ ("--proof is for writing a card, whose name ends in .png"));
  if (!cave_tool_check_apart (output, arguments->proof, error))
    return CAVE_EXIT_TROUBLE;

  dungeon =
    is_map ? import_map (arguments, error) : cave_tool_load_with_proof (arguments, &proof, error);
  if (dungeon == NULL)
    return CAVE_EXIT_TROUBLE;

  if (cave_is_tiled_path (output))
    return cave_exit_status (export_floor (dungeon, arguments, error));

  if (arguments->floor > 0)
    {
      keep_one_floor (dungeon, arguments->floor);
      forget_other_floors (cave_dungeon_floor (dungeon, 1));
    }

  if (writes_card)
    return cave_exit_status (cave_tool_write_card (arguments, dungeon, proof, error));

  return cave_exit_status (cave_record_save (dungeon, output, error));
}
