/* The fuzz targets, on the files in tests/data and on seeded changes to them. */
#include "base/files/file.h"
#include "run/company.h"
#include "run/replay.h"
#include "run/save.h"
#include "targets.h"
#include "templates.h"

#define ROUNDS KIT_ROUNDS (250)

static int
find_any (const GString *text, CaveRandom *random, const char *characters)
{
  gsize start = (gsize) cave_random_below (random, (int) text->len);

  return (int) MIN (start + strcspn (text->str + start, characters), text->len - 1);
}

/* Mostly of a number or a tile, since a broken syntax never gets past the scanner. */
static void
mutate (GString *text, CaveRandom *random)
{
  static const char *const numbers[] = { "0",   "1",    "2",   "7",          "-1",    "0.5",
                                         "255", "1024", "1e9", "2147483647", "1e-300" };
  int at;

  switch (cave_random_below (random, 8))
    {
    case 0:
      text->str[cave_random_below (random, (int) text->len)] =
        (char) cave_random_below (random, 256);
      break;
    case 1:
      at = find_any (text, random, "\n");
      g_string_erase (text, at,
                      (gssize) strcspn (text->str + at + 1, "\n") + (text->len > (gsize) at + 1));
      break;
    case 2:
    case 3:
      text->str[find_any (text, random, "#")] = "#.~^!*-"[cave_random_below (random, 7)];
      break;
    default:
      at = find_any (text, random, "0123456789");
      g_string_erase (text, at, (gssize) strspn (text->str + at, "0123456789."));
      g_string_insert (text, at, numbers[cave_random_below (random, G_N_ELEMENTS (numbers))]);
    }
}

static void
try_text (const char *name, const char *original, gboolean (*target) (GBytes *bytes))
{
  CaveRandom random = cave_random_new (g_str_hash (name), 0);
  g_autoptr (GBytes) whole = g_bytes_new (original, strlen (original));
  int accepted = 0;

  g_assert_true (target (whole));

  for (int round = 0; round < ROUNDS; round++)
    {
      GString *text = g_string_new (original);
      g_autoptr (GBytes) bytes = NULL;

      for (int changes = 1 + round % 3; changes > 0; changes--)
        mutate (text, &random);

      bytes = g_string_free_to_bytes (text);
      accepted += target (bytes);
    }

  g_assert_cmpint (accepted, >, ROUNDS / 20);
  g_assert_cmpint (accepted, <, ROUNDS);
}

static void
try_mutations (const char *name, gboolean (*target) (GBytes *bytes))
{
  g_autofree char *original = kit_read (g_test_get_filename (G_TEST_DIST, "data", name, NULL));

  try_text (name, original, target);
}

static void
try_save_of (const CaveRun *run)
{
  g_autofree char *path = kit_path ("save.json");
  g_autofree char *save = NULL;

  g_assert_true (cave_run_save (run, path, NULL));
  save = kit_read (path);
  try_text ("save", save, fuzz_save);
}

static void
test_wiring (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_with_battle (
    wires_sketch (
      "Sp1.2.3.G.4.5.6.7.E|8..................", "1", "'type': 'timer', 'id': 't', 'every': 0.2",
      "2", "'type': 'patch', 'width': 2, 'height': 2, 'tile': 'wall', 'when': ['t']", "3",
      "'type': 'enemy', 'id': 'e', 'when': ['p'], 'delay': 0.2, 'respawn': 1", "4",
      "'type': 'crack', 'width': 3", "5", "'type': 'pickup', 'item': 'key'", "6",
      "'type': 'door', 'one_way': 'right', 'when': ['e', 't'], 'needs': 1, 'hold': 1", "7",
      "'type': 'pit', 'when': ['t']", "8", "'type': 'teleporter', 'to': 'e'", NULL),
    6, 3));
  g_autofree char *dungeon = kit_text_of (run->dungeon);

  kit_hold (run, kit_move (1, 0), 10);
  try_text ("dungeon", dungeon, fuzz_dungeon);
  try_save_of (run);
}

static void
test_pairs (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_with_battle (kit_sketch ("!S.D..c.D.E", NULL), 5, 4));
  g_autoptr (CaveReplay) replay = NULL;
  g_autofree char *text = NULL;

  kit_wait (run, 2);
  cave_run_join (run, g_intern_string ("monk"), NULL);
  kit_hold (run, kit_move (1, 0), 40);
  try_save_of (run);
  cave_run_leave (run);
  kit_wait (run, 2);
  try_save_of (run);

  replay = cave_replay_new (run);
  text = kit_text_of (replay);
  try_text ("replay", text, fuzz_replay);
}

static void
test_templates (void)
{
  static const char *const others[] = {
    "'floors': [{'generator': {'type': 'cave', 'width': 20, 'height': 9, 'stamps': [{'count': "
    "3}]}}]",
    "'floors': [{'generator': {'type': 'ledges', 'length': 50, 'pieces': [{'count': 2}]}}]"
  };

  for (guint i = 0; i <= G_N_ELEMENTS (others); i++)
    {
      g_autoptr (CaveDungeon) dungeon =
        i < G_N_ELEMENTS (others) ? kit_dungeon (others[i])
                                  : templates_flow ("in:all a:all+ out:?end", "in#a a>in a%out");
      g_autofree char *text = NULL;

      templates_add (dungeon, "piece", "", kit_side_sketch ("#######|D..c..D|###.###", NULL));
      templates_add (dungeon, "all", "",
                     wires_sketch ("###DD####|#S.1.2.K#|D.a.A.3.D|#4......#|####D####", "1",
                                   "'type': 'enemy', 'slot': 'ranged', 'route': [[2, 3]]", "2",
                                   "'type': 'patch', 'tile': 'wall', 'chance': 0.5", "3",
                                   "'type': 'teleporter', 'to': 'a', 'chance': 0.5", "4",
                                   "'type': 'pit', 'width': 2", NULL));
      text = kit_text_of (dungeon);
      try_text ("templates", text, fuzz_dungeon);
    }
}

static void
test_dungeons (void)
{
  try_mutations ("dungeon-2.json", fuzz_dungeon);
  try_mutations ("dungeon-2-rooms.json", fuzz_dungeon);
  try_mutations ("dungeon-2-side.json", fuzz_dungeon);
  try_mutations ("release-0.1/dungeon-odd.json", fuzz_dungeon);
}

static void
test_pictures (void)
{
  g_autoptr (GBytes) png = cave_file_read (
    g_test_get_filename (G_TEST_DIST, "data", "picture-interlaced.png", NULL), 4096, NULL);
  CaveRandom random = cave_random_new (1, 0);
  int size = (int) g_bytes_get_size (png), accepted = 0;

  for (int round = 0; round < ROUNDS; round++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (png, NULL), (gsize) size);
      g_autoptr (GBytes) bytes = g_bytes_new_take (data, (gsize) size);

      data[cave_random_below (&random, size)] = (guint8) cave_random_below (&random, 256);
      accepted += fuzz_picture (bytes);
    }

  g_assert_cmpint (accepted, >, ROUNDS / 20);
  g_assert_cmpint (accepted, <, ROUNDS);
}

static void
test_saves (void)
{
  try_mutations ("release-0.1/slot/run.json", fuzz_save);
  try_mutations ("release-0.1/save-top-down.json", fuzz_save);
  try_mutations ("release-0.1/save-jump.json", fuzz_save);
  try_mutations ("release-0.1/save-race.json", fuzz_save);
}

static void
test_replays (void)
{
  try_mutations ("release-0.1/replay-second-floor.json", fuzz_replay);
}

static void
test_scores (void)
{
  try_mutations ("score-1.score", fuzz_score);
}

static void
test_cards (void)
{
  g_autoptr (GBytes) card = cave_file_read (
    g_test_get_filename (G_TEST_DIST, "data", "card-2.png", NULL), CAVE_LARGEST_FILE, NULL);
  CaveRandom random = cave_random_new (1, 0);
  int size = (int) g_bytes_get_size (card), accepted = 0;

  try_mutations ("card-2-texts.txt", fuzz_card);

  for (int round = 0; round < ROUNDS; round++)
    {
      guint8 *copy = g_memdup2 (g_bytes_get_data (card, NULL), (gsize) size);
      g_autoptr (GBytes) changed = g_bytes_new_take (
        copy, (gsize) (round % 4 == 0 ? cave_random_below (&random, size) : size));

      copy[cave_random_below (&random, size)] = (guint8) cave_random_below (&random, 256);
      accepted += fuzz_card (changed);
    }

  g_assert_cmpint (accepted, >, ROUNDS / 20);
  g_assert_cmpint (accepted, <, ROUNDS);
}

static void
test_tiled_maps (void)
{
  try_mutations ("tiled-1.tmx", fuzz_tiled);
  try_mutations ("tiled-1.tmj", fuzz_tiled);
  try_mutations ("tiled-forms.tmx", fuzz_tiled);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_templates);
  KIT_ADD (test_dungeons);
  KIT_ADD (test_pictures);
  KIT_ADD (test_saves);
  KIT_ADD (test_wiring);
  KIT_ADD (test_replays);
  KIT_ADD (test_pairs);
  KIT_ADD (test_scores);
  KIT_ADD (test_cards);
  KIT_ADD (test_tiled_maps);
  return g_test_run ();
}
