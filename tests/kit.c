#include "kit.h"

#include "base/file.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

/* GLib never frees the folders' names that it sets between tests, so only the tests are watched. */
static void
watch_for_leaks (gboolean watch)
{
#ifdef __SANITIZE_ADDRESS__
  if (watch)
    __lsan_enable ();
  else
    __lsan_disable ();
#endif
}

void
kit_init (int *argc, char ***argv)
{
  watch_for_leaks (FALSE);
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

static void
run_test (gconstpointer test)
{
  watch_for_leaks (TRUE);
  ((GTestFunc) test) ();
  watch_for_leaks (FALSE);
}

void
kit_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_test);
}

GBytes *
kit_json (const char *text)
{
  return g_bytes_new_take (g_strdelimit (g_strdup (text), "'", '"'), strlen (text));
}

CaveDungeon *
kit_try_dungeon (const char *members, GPtrArray *warnings, GError **error)
{
  g_autofree char *text =
    g_strdup_printf ("{'format': 'cave-aged/dungeon', 'version': 1, %s}", members);
  g_autoptr (GBytes) bytes = kit_json (text);

  return cave_record_parse (&cave_dungeon_schema, bytes, warnings, error);
}

CaveDungeon *
kit_dungeon (const char *members)
{
  g_autoptr (GError) error = NULL;
  CaveDungeon *dungeon = kit_try_dungeon (members, NULL, &error);

  g_assert_no_error (error);
  return dungeon;
}

static void
add_mark (CaveFloor *floor, char mark, CaveCell cell)
{
  static const char item_marks[] = "hmdsfok";
  static const char *const items[] = { "heal",      "max-health", "damage", "speed",
                                       "fire-rate", "coin",       "key" };

  if (mark == 'S' || mark == 'E')
    cave_floor_add (floor, mark == 'S' ? CAVE_OBJECT_SPAWN : CAVE_OBJECT_EXIT, cell);
  else if (mark == 'c' || mark == 'x')
    cave_floor_add (floor, CAVE_OBJECT_ENEMY, cell)->kind =
      g_intern_string (mark == 'c' ? "chaser" : "x");
  else
    cave_floor_add (floor, CAVE_OBJECT_PICKUP, cell)->item =
      g_intern_string (items[strchr (item_marks, mark) - item_marks]);
}

CaveFloor *
kit_add_floor (CaveDungeon *dungeon, const char *rows)
{
  static const char symbols[] = CAVE_TILE_SYMBOLS;
  g_auto (GStrv) lines = g_strsplit (rows, "|", -1);
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);

  floor->tiles = cave_grid_new_room ((int) strlen (lines[0]) + 2, (int) g_strv_length (lines) + 2);
  for (int y = 0; lines[y] != NULL; y++)
    for (int x = 0; lines[y][x] != '\0'; x++)
      {
        const char *symbol = strchr (symbols, lines[y][x]);

        if (symbol != NULL)
          cave_grid_set (floor->tiles, cave_cell (x + 1, y + 1), (CaveTile) (symbol - symbols));
        else
          add_mark (floor, lines[y][x], cave_cell (x + 1, y + 1));
      }

  g_ptr_array_add (dungeon->floors, floor);
  return floor;
}

CaveDungeon *
kit_sketch (const char *rows, const char *definitions)
{
  g_autofree char *members = g_strconcat ("'floors': [{}], ", definitions, NULL);
  CaveDungeon *dungeon = kit_dungeon (members);

  g_ptr_array_set_size (dungeon->floors, 0);
  kit_add_floor (dungeon, rows);
  return dungeon;
}

CaveRun *
kit_start (CaveDungeon *dungeon)
{
  g_autoptr (GError) error = NULL;
  CaveRun *run = cave_run_new (dungeon, 1, 1, &error);

  g_assert_no_error (error);
  cave_record_free (dungeon);
  return run;
}

CaveCommand
kit_move (double x, double y)
{
  return (CaveCommand){ .move = cave_stick (cave_vec (x, y)) };
}

CaveCommand
kit_fire (double x, double y)
{
  return (CaveCommand){ .aim = cave_stick (cave_vec (x, y)), .buttons = CAVE_BUTTON_FIRE };
}

void
kit_hold (CaveRun *run, CaveCommand command, int ticks)
{
  for (int i = 0; i < ticks; i++)
    cave_run_step (run, &command);
}

void
kit_wait (CaveRun *run, int ticks)
{
  kit_hold (run, (CaveCommand){ 0 }, ticks);
}

char *
kit_path (const char *name)
{
  g_assert_true (cave_file_make_folder (g_get_user_cache_dir (), NULL));
  return g_build_filename (g_get_user_cache_dir (), name, NULL);
}

char *
kit_read (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;

  g_file_get_contents (path, &contents, NULL, &error);
  g_assert_no_error (error);
  return contents;
}

char *
kit_text_of (gconstpointer record)
{
  g_autoptr (GBytes) bytes = cave_record_serialize (record);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}
