#include "kit.h"

#include "base/files/file.h"
#include "base/notice.h"
#include "render/art/art.h"
#include "run/save.h"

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

static GAsyncQueue *notices;

static void
keep_notice (const char *text)
{
  g_async_queue_push (notices, g_strdup (text));
}

char *
kit_take_notice (void)
{
  return g_async_queue_try_pop (notices);
}

void
kit_init (int *argc, char ***argv)
{
  watch_for_leaks (FALSE);
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  /* A misspelt name would otherwise be drawn as the fallback, and pass. */
  g_log_set_fatal_mask (CAVE_ART_LOG_DOMAIN, G_LOG_LEVEL_INFO);
  notices = g_async_queue_new ();
  cave_notices_send_to (keep_notice);
}

static void
run_test (gconstpointer test)
{
  while (g_async_queue_length (notices) > 0)
    g_free (kit_take_notice ());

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
    g_strdup_printf ("{'format': 'cave-aged/dungeon', 'version': 2, %s}", members);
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

CaveDungeon *
kit_new_room (void)
{
  return cave_dungeon_new_with (cave_floor_new_room ());
}

static void
add_mark (CaveFloor *floor, char mark, CaveCell cell)
{
  static const char item_marks[] = "hmdsfokbw", type_marks[] = "SEDCB>V$RTF", locked_marks[] = "LK";
  static const char *const items[] = { "heal",  "max-health", "damage",
                                       "speed", "fire-rate",  "coin",
                                       "key",   "trap-boots", "weapon-level" };
  static const CaveObjectType types[] = {
    CAVE_OBJECT_SPAWN, CAVE_OBJECT_EXIT,     CAVE_OBJECT_DOOR,      CAVE_OBJECT_CHEST,
    CAVE_OBJECT_COVER, CAVE_OBJECT_DARTS,    CAVE_OBJECT_VENT,      CAVE_OBJECT_STAND,
    CAVE_OBJECT_RACK,  CAVE_OBJECT_TREASURE, CAVE_OBJECT_CHECKPOINT
  };
  CaveObject *object;

  if (strchr (type_marks, mark) != NULL)
    object = cave_floor_add (floor, types[strchr (type_marks, mark) - type_marks], cell);
  else if (strchr (locked_marks, mark) != NULL)
    {
      object = cave_floor_add (floor, mark == 'L' ? CAVE_OBJECT_DOOR : CAVE_OBJECT_CHEST, cell);
      object->locked = TRUE;
    }
  else if (strchr (item_marks, mark) != NULL)
    {
      object = cave_floor_add (floor, CAVE_OBJECT_PICKUP, cell);
      object->item = g_intern_string (items[strchr (item_marks, mark) - item_marks]);
    }
  else
    {
      object = cave_floor_add (floor, CAVE_OBJECT_ENEMY, cell);
      object->kind = g_intern_string (mark == 'c' ? "chaser" : "x");
      object->wave = g_ascii_isdigit (mark) ? mark - '0' : 1;
    }

  object->coins = object->type == CAVE_OBJECT_CHEST ? 50 : 0;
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

CaveDungeon *
kit_side_sketch (const char *rows, const char *definitions)
{
  CaveDungeon *dungeon = kit_sketch (rows, definitions);

  cave_dungeon_floor (dungeon, 1)->view = CAVE_VIEW_SIDE;
  return dungeon;
}

CaveRun *
kit_start_side (const char *rows, const char *definitions)
{
  CaveRun *run = kit_start (kit_side_sketch (rows, definitions));

  kit_wait (run, 10);
  return run;
}

CaveDungeon *
kit_dig_pit (CaveDungeon *dungeon)
{
  CaveGrid *tiles = cave_dungeon_floor (dungeon, 1)->tiles;

  for (int x = 1; x < tiles->width - 1; x++)
    if (cave_grid_get (tiles, cave_cell (x, tiles->height - 2)) != CAVE_TILE_WALL)
      cave_grid_set (tiles, cave_cell (x, tiles->height - 1), CAVE_TILE_OPEN);

  return dungeon;
}

static void
scatter_strips (CaveGrid *tiles, CaveRandom *random, int count)
{
  static const CaveTile kinds[] = { CAVE_TILE_WALL, CAVE_TILE_WALL, CAVE_TILE_ICE,  CAVE_TILE_ICE,
                                    CAVE_TILE_LAVA, CAVE_TILE_LAVA, CAVE_TILE_LEDGE };

  for (int i = 0; i < count; i++)
    {
      int length = cave_random_between (random, 1, 6);
      CaveArea strip = { 0, 0, i % 2 ? 1 : length, i % 2 ? length : 1 };

      strip.x = cave_random_below (random, tiles->width - strip.width + 1);
      strip.y = cave_random_below (random, tiles->height - strip.height + 1);
      cave_grid_fill (tiles, strip, kinds[cave_random_below (random, G_N_ELEMENTS (kinds))]);
    }
}

CaveDungeon *
kit_random_side (CaveRandom *random, int width, int height)
{
  CaveDungeon *dungeon = cave_dungeon_new (NULL);
  CaveFloor *floor = cave_record_new (&cave_floor_schema, 0);
  CaveCell spawn = { width / 2, height / 2 };

  floor->view = CAVE_VIEW_SIDE;
  floor->tiles = cave_grid_new (width, height, CAVE_TILE_OPEN);

  if (cave_random_below (random, 2) == 0)
    floor->gravity = cave_random_between (random, CAVE_LEAST_GRAVITY, CAVE_MOST_GRAVITY);

  cave_grid_fill (floor->tiles, (CaveArea){ 0, 0, 1, height }, CAVE_TILE_ICE);
  cave_grid_fill (floor->tiles, (CaveArea){ width - 1, 0, 1, height }, CAVE_TILE_ICE);
  scatter_strips (floor->tiles, random, cave_random_between (random, 5, width * height / 8));
  cave_grid_set (floor->tiles, spawn, CAVE_TILE_OPEN);
  cave_grid_set (floor->tiles, cave_cell (spawn.x, spawn.y + 1), CAVE_TILE_WALL);
  cave_floor_add (floor, CAVE_OBJECT_SPAWN, spawn);
  g_ptr_array_add (dungeon->floors, floor);
  return dungeon;
}

void
kit_fidget (CaveCommand *command, CaveRandom *random)
{
  if (cave_random_below (random, 12) == 0)
    command->move.x = (gint16) (CAVE_AXIS_FULL * cave_random_between (random, -1, 1));

  if (cave_random_below (random, command->move.y != 0 ? 6 : 60) == 0)
    command->move.y = (gint16) (CAVE_AXIS_FULL - command->move.y);

  if (cave_random_below (random, command->buttons & CAVE_BUTTON_JUMP ? 20 : 8) == 0)
    command->buttons ^= CAVE_BUTTON_JUMP;

  if (cave_random_below (random, command->buttons & CAVE_BUTTON_DASH ? 2 : 40) == 0)
    command->buttons ^= CAVE_BUTTON_DASH;
}

CaveRun *
kit_start_as (CaveDungeon *dungeon, const char *character, const char *weapon)
{
  CaveRun *run = kit_start (dungeon);

  cave_run_equip (run, 0, g_intern_string (character), g_intern_string (weapon));
  return run;
}

CaveDungeon *
kit_with_battle (CaveDungeon *dungeon, int x, int width)
{
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);

  g_ptr_array_add (
    floor->rooms,
    cave_room_new (CAVE_ROOM_BATTLE, (CaveArea){ x, 1, width, floor->tiles->height - 2 }));
  return dungeon;
}

CaveRun *
kit_save_and_load (const CaveRun *run)
{
  g_autofree char *path = kit_path ("run.json");
  g_autoptr (GError) error = NULL;
  CaveRun *loaded = cave_run_save (run, path, &error) ? cave_run_load (path, &error) : NULL;

  g_assert_no_error (error);
  return loaded;
}

int
kit_count_hostile (const CaveRun *run)
{
  int count = 0;

  for (int i = 0; i < run->world->projectiles.count; i++)
    count += run->world->projectiles.at[i].hostile;

  return count;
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

CaveCommand
kit_press (double x, double y, CaveButtons buttons)
{
  return (CaveCommand){ cave_stick (cave_vec (x, y)), .buttons = (guint8) buttons };
}

void
kit_hold (CaveRun *run, CaveCommand command, int ticks)
{
  for (int i = 0; i < ticks; i++)
    cave_run_step (run, (CaveCommand[CAVE_MOST_PLAYERS]){ command });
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

const char *
kit_released (const char *name)
{
  return g_test_get_filename (G_TEST_DIST, "data", "release-0.1", name, NULL);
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

void
kit_assert_notice (const char *part)
{
  g_autofree char *notice = kit_take_notice ();

  g_assert_nonnull (notice);
  kit_assert_contains (notice, part);
}
