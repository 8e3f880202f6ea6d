#include <glib/gi18n.h>

#include "base/file.h"
#include "base/text.h"
#include "run/save.h"
#include "run/script.h"
#include "sim/props.h"
#include "tool/tool.h"

/* Millionths are finer than any rule, and spare the reader 7.499999999999994. */
static void
write_figure (CaveWriter *writer, const char *key, double value)
{
  cave_writer_number (writer, key, round (value * 1e6) / 1e6);
}

static void
write_position (CaveWriter *writer, CaveVec position)
{
  write_figure (writer, "x", position.x);
  write_figure (writer, "y", position.y);
}

static void
write_player (CaveWriter *writer, const CaveWorld *world)
{
  cave_writer_begin_object (writer, "player", CAVE_LAYOUT_LINE);
  write_position (writer, world->player.position);
  write_figure (writer, "health", world->hero.health);
  write_figure (writer, "max_health", world->hero.max_health);
  write_figure (writer, "damage", cave_world_damage (world));
  write_figure (writer, "speed", cave_world_speed (world));
  write_figure (writer, "cooldown", cave_world_cooldown (world));
  cave_writer_number (writer, "coins", world->hero.coins);
  cave_writer_number (writer, "keys", world->hero.keys);
  cave_writer_number (writer, "kills", world->hero.kills);
  cave_writer_text (writer, "character", world->hero.character);
  cave_writer_text (writer, "weapon", world->hero.weapon);
  cave_writer_number (writer, "weapon_level", world->hero.weapon_level);
  cave_writer_flag (writer, "trap_boots", world->hero.trap_boots);
  cave_writer_end_object (writer);
}

static void
write_enemy (CaveWriter *writer, const CaveWorld *world, int index)
{
  cave_writer_text (writer, "kind", world->enemies.at[index].kind_name);
  write_position (writer, world->enemies.at[index].position);
  write_figure (writer, "health", world->enemies.at[index].health);
}

static void
write_projectile (CaveWriter *writer, const CaveWorld *world, int index)
{
  write_position (writer, world->projectiles.at[index].position);
  cave_writer_flag (writer, "hostile", world->projectiles.at[index].hostile);
}

static void
write_pickup (CaveWriter *writer, const CaveWorld *world, int index)
{
  cave_writer_text (writer, "item", world->pickups.at[index].item_name);
  write_position (writer, world->pickups.at[index].position);
}

static void
write_list (CaveWriter *writer, const char *key, const CaveWorld *world, int count,
            void (*write) (CaveWriter *writer, const CaveWorld *world, int index))
{
  cave_writer_begin_array (writer, key, CAVE_LAYOUT_BLOCK);
  for (int i = 0; i < count; i++)
    {
      cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
      write (writer, world, i);
      cave_writer_end_object (writer);
    }
  cave_writer_end_array (writer);
}

static void
write_doors (CaveWriter *writer, const CaveWorld *world)
{
  cave_writer_begin_array (writer, "doors", CAVE_LAYOUT_BLOCK);

  for (int i = 0; i < world->props.count; i++)
    {
      const CaveProp *door = &world->props.at[i];

      if (door->object->type != CAVE_OBJECT_DOOR)
        continue;

      cave_writer_begin_object (writer, NULL, CAVE_LAYOUT_LINE);
      write_position (writer, cave_vec (door->object->cell.x, door->object->cell.y));
      cave_writer_flag (writer, "locked", cave_door_is_locked (door));
      cave_writer_end_object (writer);
    }

  cave_writer_end_array (writer);
}

static GBytes *
format_state (const CaveRun *run)
{
  g_autofree char *hash = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", cave_run_hash (run));
  const CaveWorld *world = run->world;
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_number (&writer, "tick", run->tick);
  cave_writer_text (&writer, "status", cave_run_statuses[cave_run_status (run)]);
  cave_writer_number (&writer, "floor", run->floor);
  cave_writer_text (&writer, "hash", hash);
  write_player (&writer, world);
  write_list (&writer, "enemies", world, world->enemies.count, write_enemy);
  write_list (&writer, "projectiles", world, world->projectiles.count, write_projectile);
  write_list (&writer, "pickups", world, world->pickups.count, write_pickup);
  write_doors (&writer, world);
  cave_writer_end_object (&writer);

  return cave_writer_finish (&writer);
}

/* NULL if the option names nothing in the map. */
static const char *
read_choice (const char *option, const char *name, const GPtrArray *map, GError **error)
{
  g_autofree char *folded = cave_fold_name (name != NULL ? name : cave_map_key (map->pdata[0]));
  g_autoptr (GString) known = NULL;

  if (cave_map_find (map, g_intern_string (folded)) != NULL)
    return g_intern_string (folded);

  known = g_string_new (NULL);

  for (guint i = 0; i < map->len; i++)
    g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", cave_map_key (map->pdata[i]));

  cave_tool_misuse (error, _ ("%s: nothing is called “%s”; the choices are %s"), option, name,
                    known->str);
  return NULL;
}

static CaveRun *
start_run (const CaveArguments *arguments, GError **error)
{
  const CaveRules *rules = cave_rules_get ();
  const char *character =
    read_choice ("--character", arguments->character, rules->characters, error);
  const char *weapon =
    character != NULL ? read_choice ("--weapon", arguments->weapon, rules->weapons, error) : NULL;
  g_autoptr (CaveDungeon) dungeon = NULL;
  CaveRun *run;

  if (weapon == NULL)
    return NULL;

  dungeon = cave_tool_load (arguments, error);
  if (dungeon == NULL)
    return NULL;

  run = cave_run_new (dungeon, arguments->seed.value, MAX (arguments->floor, 1), error);
  if (run == NULL)
    cave_file_name_error (error, arguments->files[0]);
  else
    cave_run_equip (run, character, weapon);

  return run;
}

CaveExit
cave_tool_simulate (const CaveArguments *arguments, GError **error)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) script = NULL;
  g_autoptr (CaveRun) run = NULL;
  gboolean resumes = arguments->resume != NULL;

  if (resumes == (arguments->files != NULL) || arguments->inputs == NULL)
    return cave_tool_misuse (error,
                             _ ("simulate needs --inputs, and either a dungeon or --resume"));
  if (resumes && (arguments->floor > 0 || arguments->seed.fixed || arguments->character != NULL ||
                  arguments->weapon != NULL))
    return cave_tool_misuse (error,
                             _ ("a saved run has its own floor, seed, character and weapon"));

  script = cave_script_load (arguments->inputs, warnings, error);
  cave_tool_warn (arguments->inputs, warnings);
  if (script == NULL)
    return CAVE_EXIT_TROUBLE;

  run = resumes ? cave_run_load (arguments->resume, error) : start_run (arguments, error);
  if (resumes)
    cave_previous_copy_mention (arguments->resume, error);
  if (run == NULL)
    return CAVE_EXIT_TROUBLE;

  cave_script_play (script, run);
  if (arguments->save != NULL && !cave_run_save (run, arguments->save, error))
    return CAVE_EXIT_TROUBLE;

  return cave_tool_print (format_state (run), error);
}
