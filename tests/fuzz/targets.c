#include "targets.h"

#include "base/files/card-file.h"
#include "base/schema/schema-json.h"
#include "run/cards/card.h"
#include "run/playback.h"
#include "run/recording.h"
#include "run/save.h"
#include "tiled/import.h"

#define TICKS 24
/* Larger floors are only read: playing one would take the time of a thousand other inputs. */
#define MOST_TILES_PLAYED 20000
#define MOST_TICKS_REPLAYED 600
#define MOST_REROLLS_REPLAYED 8

static void
play (CaveRun *run)
{
  for (int tick = 0; tick < TICKS; tick++)
    {
      CaveCommand commands[CAVE_MOST_PLAYERS];

      for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
        commands[i] = (CaveCommand){ cave_stick (cave_vec (1, tick % 8 < 4 ? 1 : -1)),
                                     cave_stick (cave_vec (-1, 0.5)),
                                     (guint8) (CAVE_BUTTON_FIRE | (tick % 3 == 0 ? tick * 5 : 0)) };

      cave_run_step (run, commands);
    }
}

static gboolean
is_small (const CaveFloor *floor)
{
  const CaveGenerator *generator = floor->generator;

  if (generator == NULL)
    return floor->tiles->width * floor->tiles->height <= MOST_TILES_PLAYED;

  return generator->width * generator->height <= MOST_TILES_PLAYED;
}

/* Whatever is accepted can be written, and reads back the same. */
static void
try_dungeon (const CaveDungeon *dungeon)
{
  g_autoptr (GBytes) written = cave_record_serialize (dungeon);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) again = cave_record_parse (&cave_dungeon_schema, written, NULL, &error);
  g_autoptr (CaveRun) run = NULL;

  if (!g_error_matches (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE))
    {
      g_assert_no_error (error);
      g_assert_cmpuint (cave_record_hash (again), ==, cave_record_hash (dungeon));
    }

  if (is_small (cave_dungeon_floor (dungeon, 1)))
    run = cave_run_new (dungeon, 1, 1, NULL);

  if (run != NULL)
    play (run);
}

static gboolean
is_accepted (gconstpointer result, const GError *error)
{
  g_assert_true ((result == NULL) == (error != NULL));
  g_assert_true (error == NULL || g_utf8_validate (error->message, -1, NULL));
  return result != NULL;
}

gboolean
fuzz_dungeon (GBytes *bytes)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon =
    cave_record_parse (&cave_dungeon_schema, bytes, warnings, &error);

  if (is_accepted (dungeon, error))
    try_dungeon (dungeon);

  return dungeon != NULL;
}

/* Whatever has been played makes a replay that opens. */
static void
play_and_record (CaveRun *run)
{
  g_autoptr (CaveReplay) replay = NULL;
  g_autoptr (CaveReplay) again = NULL;
  g_autoptr (GBytes) written = NULL;
  g_autoptr (GError) error = NULL;

  play (run);
  replay = cave_replay_new (run);
  written = cave_record_serialize (replay);
  again = cave_replay_parse (written, NULL, &error);
  if (!g_error_matches (error, CAVE_ERROR, CAVE_ERROR_TOO_LARGE))
    g_assert_no_error (error);
}

static gboolean
is_brief (const CaveRecording *recording, const CaveDungeon *dungeon)
{
  for (guint i = 0; i < dungeon->floors->len; i++)
    if (!is_small (dungeon->floors->pdata[i]))
      return FALSE;

  return recording->last_tick - recording->first_tick <= MOST_TICKS_REPLAYED &&
         recording->rerolls->len <= MOST_REROLLS_REPLAYED;
}

static void
watch (CavePlayback *playback)
{
  CaveSpan span = cave_playback_get_span (playback);
  g_autoptr (CaveRun) branch = NULL;

  cave_playback_seek (playback, span.high);
  cave_playback_seek (playback, span.low + (span.high - span.low) / 2);
  cave_playback_step (playback);
  if (cave_playback_get_flaw (playback) != NULL)
    return;

  branch = cave_playback_branch (playback, cave_playback_get_run (playback)->tick);
  play_and_record (branch);
}

gboolean
fuzz_replay (GBytes *bytes)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveReplay) replay = cave_replay_parse (bytes, warnings, &error);
  g_autoptr (CavePlayback) playback = NULL;

  if (is_accepted (replay, error) && is_brief (replay->recording, replay->dungeon))
    playback = cave_playback_new (cave_replay_ref (replay), NULL, NULL);

  if (playback != NULL)
    watch (playback);

  return replay != NULL;
}

/* Its pixels are never read, so it has none. */
static GBytes *
blank_picture (void)
{
  static const char png[] = "\x89PNG\r\n\x1a\n"
                            "\0\0\0\rIHDR\0\0\0\1\0\0\0\1\10\0\0\0\0\x3a\x7e\x9b\x55"
                            "\0\0\0\0IDAT\x35\xaf\x06\x1e"
                            "\0\0\0\0IEND\xae\x42\x60\x82";

  return g_bytes_new_static (png, sizeof png - 1);
}

/* A proof that holds goes on holding in a card that is made anew, and can be raced. */
static void
try_proof (const CaveCard *card, GBytes *picture)
{
  g_autoptr (CaveWin) win = cave_record_parse (&cave_win_schema, card->proof, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveReplay) proof = NULL;
  g_autoptr (CaveReplay) second_proof = NULL;
  g_autoptr (GBytes) packed = NULL;
  g_autoptr (CaveCard) again = NULL;
  g_autoptr (CaveRun) race = NULL;

  if (win == NULL || !is_brief (win->recording, card->dungeon))
    return;

  /* As a forger would; otherwise no changed dungeon would be played. */
  win->dungeon_id = cave_dungeon_id (card->dungeon);
  proof = cave_win_check (win, card->dungeon, &error);
  if (!is_accepted (proof, error))
    return;

  g_assert_true (proof->result->won);
  packed = cave_card_pack (picture, card->dungeon, proof, NULL);
  again = cave_card_parse (packed, NULL, NULL);
  second_proof = cave_win_check_text (again->proof, again->dungeon, &error);
  g_assert_no_error (error);
  g_assert_cmpint (second_proof->result->ticks, ==, proof->result->ticks);

  race = cave_replay_start_race (proof, NULL);
  play_and_record (race);
}

static GBytes *
pack_if_texts (GBytes *bytes, GBytes *picture)
{
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  const char *gap = size > 0 && text[0] == '{' ? memchr (text, '\f', size) : NULL;
  g_autoptr (GBytes) dungeon = NULL;
  g_autoptr (GBytes) proof = NULL;

  if (gap == NULL)
    return g_bytes_ref (bytes);

  dungeon = g_bytes_new (text, (gsize) (gap - text));
  proof = g_bytes_new (gap + 1, size - (gsize) (gap + 1 - text));
  return cave_card_file_pack (picture, dungeon, proof, NULL);
}

gboolean
fuzz_card (GBytes *bytes)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) picture = blank_picture ();
  g_autoptr (GBytes) file = pack_if_texts (bytes, picture);
  g_autoptr (CaveCard) card = cave_card_parse (file, warnings, &error);

  if (is_accepted (card, error) && card->proof != NULL)
    try_proof (card, picture);

  return card != NULL;
}

gboolean
fuzz_save (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveRun) run = cave_run_parse (bytes, &error);

  if (is_accepted (run, error))
    play_and_record (run);

  return run != NULL;
}

gboolean
fuzz_tiled (GBytes *bytes)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveTiledMap) map = cave_tiled_map_parse (bytes, NULL, &error);
  g_autoptr (CaveDungeon) dungeon =
    map != NULL ? cave_tiled_map_to_dungeon (map, NULL, warnings, &error) : NULL;

  if (is_accepted (dungeon, error))
    try_dungeon (dungeon);

  return dungeon != NULL;
}
