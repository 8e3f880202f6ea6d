/* A floor's music, and scores that come from anyone. */

#include "analyze/check.h"
#include "designer.h"
#include "dungeon/media/tracks.h"
#include "dungeon/reconcile.h"
#include "edit/media/scores.h"
#include "edit/templates/whole-floor.h"
#include "kit.h"
#include "run/replay.h"
#include "sound/soundtrack.h"
#include "tape.h"

#define DRONE(note) "melody m organ level -18\\nsection a\\nm " note ":16\\nloop a"
#define SCORES "'scores': {'drone': '" DRONE ("a4") "', 'bad': '" DRONE ("h4") "'}"
#define HERTZ_OF_A 440

static int
music_called (const char *name)
{
  int index = 0;

  while (!g_str_equal (cave_music_names[index], name))
    index++;

  return index;
}

static void
a_floor_can_name_every_track (void)
{
  guint count = 0;

  for (const char *const *name = cave_music_names + CAVE_FIRST_TRACK; *name != NULL;
       name++, count++)
    {
      const CaveScore *track = cave_bank_score (cave_bank_get (), *name);
      g_autofree char *text = cave_bank_copy_track (*name);
      g_autoptr (CaveScore) copy = cave_bank_parse_score (text, NULL, NULL);

      g_assert_cmpint (music_called (*name), ==, CAVE_FIRST_TRACK + (int) count);
      g_assert_cmpuint (copy->notes->len, ==, track->notes->len);
      g_assert_cmpint (g_utf8_strlen (text, -1), <=, CAVE_LONGEST_OWN_SCORE);
    }

  g_assert_cmpuint (count, ==, g_hash_table_size (cave_bank_get ()->scores));
}

static CaveRun *
start (const char *rows, int music, const char *score)
{
  CaveDungeon *dungeon = kit_sketch (rows, KIT_X ("sphinx", "") ", " SCORES);

  cave_dungeon_floor (dungeon, 1)->music = music;
  cave_dungeon_floor (dungeon, 1)->score = g_intern_string (score);
  return kit_start (dungeon);
}

static void
a_choice_outlasts_a_boss_and_a_mistake_is_no_choice (void)
{
  static const struct
  {
    const char *rows, *music, *score, *heard;
  } cases[] = {
    { "S.E", NULL, NULL, "set cave" },
    { "S..x", NULL, NULL, "set sphinx" },
    { "S.E", "mirage", NULL, "track mirage" },
    { "S..x", "mirage", NULL, "track mirage" },
    { "S.E", "silence", NULL, "" },
    { "S..x", "silence", NULL, "set sphinx" },
    { "S.E", "mirage", "drone", "score" },
    { "S..x", NULL, "drone", "score" },
    { "S.E", "mirage", "bad", "set cave" },
    { "S..x", NULL, "bad", "set sphinx" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CaveRun) run = start (
        cases[i].rows, cases[i].music != NULL ? music_called (cases[i].music) : CAVE_MUSIC_OF_THEME,
        cases[i].score);
      g_auto (CaveSoundtrack) soundtrack = { 0 };
      const CaveMusic *music = &soundtrack.music;
      g_autofree char *heard = NULL;

      kit_wait (run, 2);
      g_assert_true (cave_soundtrack_follow (&soundtrack, run->world, TRUE));
      heard = music->set != NULL     ? g_strconcat ("set ", music->set, NULL)
              : music->track != NULL ? g_strconcat ("track ", music->track, NULL)
                                     : g_strdup (music->score != NULL ? "score" : "");
      g_assert_cmpstr (heard, ==, cases[i].heard);
      g_assert_false (cave_soundtrack_follow (&soundtrack, run->world, FALSE));
    }
}

static void
assert_drones (const CaveScore *score)
{
  g_autoptr (CaveMixer) mixer = cave_mixer_new (cave_bank_get ()->mix, 1);
  g_autoptr (GArray) tape = tape_new ();

  cave_mixer_set_score (mixer, score);
  tape_record (tape, mixer, 1);
  g_assert_cmpfloat_with_epsilon (tape_pitch (tape_at (tape, 0.3), 0.5, 430), HERTZ_OF_A, 2);
}

/* On a generated floor, and so through the generator too. */
static void
a_score_goes_on_in_a_save_and_a_replay (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_dungeon ("'floors': [{'generator': {}, 'score': 'Drone'}], " SCORES));
  g_autoptr (CaveRun) resumed = kit_save_and_load (run);
  g_autoptr (CaveReplay) replay = cave_replay_new (run);
  g_autofree char *text = kit_text_of (replay);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (CaveReplay) read = cave_replay_parse (bytes, NULL, NULL);
  g_autoptr (CaveRun) watched = cave_replay_verify (read, NULL);
  g_auto (CaveSoundtrack) soundtrack = { 0 };
  g_autoptr (CaveScore) first = NULL;

  g_assert_true (cave_soundtrack_follow (&soundtrack, resumed->world, FALSE));
  first = cave_score_ref (soundtrack.music.score);
  assert_drones (first);
  g_assert_false (cave_soundtrack_follow (&soundtrack, watched->world, FALSE));
  cave_soundtrack_follow (&soundtrack, run->world, TRUE);
  g_assert_true (soundtrack.music.score == first);
}

static void
a_pasted_floor_brings_its_score (void)
{
  g_autoptr (CaveDungeon) from = kit_dungeon ("'floors': [{'score': 'drone'}], " SCORES);
  g_autoptr (CaveWorkspace) workspace =
    designer_open (kit_dungeon ("'floors': [{}], 'scores': {'drone': '" DRONE ("c2") "'}"));
  const CaveDungeon *host = cave_workspace_get_dungeon (workspace);
  g_autofree char *text = cave_whole_floor_to_text (cave_dungeon_floor (from, 1), from);
  g_autoptr (CaveDungeon) guest = cave_whole_floor_from_text (text, NULL);
  const CaveOwnScore *pasted;

  cave_dungeon_reconcile (guest, host);
  g_assert_true (cave_edit_adopt_floor (workspace, guest, NULL));
  g_assert_cmpuint (host->scores->len, ==, 2);
  pasted = cave_map_find (host->scores, cave_workspace_get_floor (workspace)->score);
  kit_assert_contains (pasted->text, "a4:16");
}

static void
a_mistake_is_a_warning_with_its_line (void)
{
  g_autoptr (CaveDungeon) dungeon = kit_sketch ("S.E", SCORES);
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);
  const CaveProblem *problem = cave_problems_find (problems, CAVE_SEVERITY_WARNING);

  g_assert_cmpuint (problems->len, ==, 1);
  g_assert_cmpint (problem->severity, ==, CAVE_SEVERITY_WARNING);
  g_assert_cmpstr (problem->code, ==, "bad-score");
  g_assert_cmpstr (problem->name, ==, "bad");
  kit_assert_contains (problem->message, "“bad” cannot be played: line 3: “h4”: a note is");
}

static char *
replace_all (const char *text, const char *old, const char *new)
{
  g_auto (GStrv) pieces = g_strsplit (text, old, -1);

  return g_strjoinv (new, pieces);
}

static void
any_editor_gives_the_same_notes_and_lines (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },     { "\n", "\r" },     { "\n\n", "\r\r\n" }, { "\n", "\u2029" },
    { " ", "\t" },        { " ", "\u00a0" },  { " ", "\u3000\f" },  { "\n", " \t\n" },
    { "# ", "\ufeff# " }, { "tune", "TUNE" }, { ":4", "：４" },
  };
  g_autofree char *example = cave_score_text_new_example ();
  g_autoptr (CaveScore) model = cave_bank_parse_score (example, NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autofree char *text = replace_all (example, changes[i][0], changes[i][1]);
      g_autofree char *broken = replace_all (text, "upright", "%n<b>");
      g_autoptr (CaveScore) score = cave_bank_parse_score (text, NULL, NULL);
      g_autoptr (GError) error = NULL;
      int line;

      g_test_message ("Change %u", i);
      g_assert_cmpmem (score->notes->data, score->notes->len * sizeof (CaveNote),
                       model->notes->data, model->notes->len * sizeof (CaveNote));
      g_assert_null (cave_bank_parse_score (broken, &line, &error));
      g_assert_cmpstr (error->message, ==, "line 6: “%n<b>”: there is no such instrument");
      g_assert_cmpint (line, ==, 6);
    }
}

/* Each @ in the pattern is `piece`, so many times. */
static char *
repeat (const char *pattern, const char *piece, int times)
{
  g_autoptr (GString) run = g_string_new (NULL);

  while (times-- > 0)
    g_string_append (run, piece);

  return replace_all (pattern, "@", run->str);
}

static void
each_limit_is_stated (void)
{
#define FAST "tempo 300\nbeats 1\nsteps 12\nmelody m flute\nsection a\n"
  static const struct
  {
    const char *pattern, *piece;
    int times;
    const char *message;
  } cases[] = {
    { FAST "m c4:12\nloop@", " a", 3001, "line 5: a score lasts at most 600 seconds" },
    { FAST "m c4@:12\nloop a", "+c4", 16, "line 6: a part plays at most 16 notes at once" },
    { FAST "chords C7\nm *:1 * * * * * * * * * * *\nloop@", " a", 3000, "at most 100000 notes" },
    { FAST "chords C7\nm @\nloop a a a a a", "*+*+*:1 ", 12, "500 notes begin within second 1" },
    { FAST "m c4:@12|%|%\nloop a a a", "0", 30000, "at most 250000 characters" },
    { "tempo 30\nsteps 1\nmelody m flute\nsection a\nm c4:192@\nloop a", " -", 16000,
      "has 3072192 steps" },
    { "a@", "\u0301\u0316", 16000, "line 1: " },
    { "tempo @", "9", 400, "takes one number" },
    { "tempo nan", "", 0, "takes one number" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = repeat (cases[i].pattern, cases[i].piece, cases[i].times);
      g_autoptr (GError) error = NULL;

      g_assert_null (cave_bank_parse_score (text, NULL, &error));
      kit_assert_contains (error->message, cases[i].message);
      g_assert_cmpuint (strlen (error->message), <, 300);
    }
}

static void
no_score_is_much_louder_than_the_game_or_its_slider (void)
{
  const GPtrArray *instruments = cave_bank_get ()->instruments;

  for (guint i = 0; i < instruments->len; i++)
    {
      g_autofree char *text = g_strdup_printf (
        "reverb 10\nmelody m %s level 12 echo 1 reverb 1 hold 4 from cb0\nsection a\nchords B7\n"
        "m 1,,+b#8+c4+c4+c4+c4!:16\nloop a",
        cave_map_key (instruments->pdata[i]));
      g_autoptr (CaveScore) score = cave_bank_parse_score (text, NULL, NULL);
      g_autoptr (CaveMixer) mixer = cave_mixer_new (cave_bank_get ()->mix, 1);
      g_autoptr (GArray) tape = tape_new ();

      /* Half way along, the slider leaves a quarter. */
      cave_mixer_set_volumes (mixer, 0.5, 1);
      cave_mixer_set_score (mixer, score);
      tape_record (tape, mixer, 1.5);
      g_assert_cmpfloat (tape_peak (tape_at (tape, 0), 1.4), <=, 0.601 / 4);
      g_assert_cmpfloat (tape_level (tape_at (tape, 1), 0.4).left, <, 0.25 / 4);
    }
}

static gpointer
keep_rendering (gpointer data)
{
  gpointer *shared = data;
  CaveMixer *mixer;
  CaveStereo block[CAVE_BLOCK];

  while ((mixer = g_atomic_pointer_get (shared)) != NULL)
    cave_mixer_render (mixer, block, CAVE_BLOCK);

  return NULL;
}

/* The sanitizers would see a score that was freed too soon, or never. */
static void
the_mixer_keeps_a_score_while_it_needs_it (void)
{
  CaveMix hasty = *cave_bank_get ()->mix;
  g_autoptr (CaveMixer) mixer = cave_mixer_new (&hasty, 1);
  g_autoptr (GArray) tape = tape_new ();
  g_autofree char *drone = replace_all (DRONE ("a4"), "\\n", "\n");
  gpointer shared = mixer;
  GThread *thread;

  hasty.change_time = CAVE_BLOCK_SECONDS;
  thread = g_thread_new ("render", keep_rendering, &shared);
  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (CaveScore) score = cave_bank_parse_score (drone, NULL, NULL);

      cave_mixer_set_score (mixer, i % 7 == 0 ? NULL : score);
    }

  g_atomic_pointer_set (&shared, NULL);
  g_thread_join (thread);
  tape_record (tape, mixer, 1);
  g_assert_cmpfloat_with_epsilon (tape_pitch (tape_at (tape, 0.3), 0.5, 430), HERTZ_OF_A, 2);
}

static char *
load (const char *contents, gssize size, GError **error)
{
  g_autofree char *path = kit_path ("tune.score");

  g_assert_true (g_file_set_contents (path, contents, size, NULL));
  return cave_score_text_load (path, error);
}

static void
a_file_is_imported_as_plain_text (void)
{
  g_autofree char *longest = repeat ("@", "\r\n", CAVE_LONGEST_OWN_SCORE);
  g_autofree char *too_long = repeat ("@a", "é", CAVE_LONGEST_OWN_SCORE);
  g_autofree char *marked = load ("\ufeffa\r\nb\rc\n", -1, NULL);
  g_autofree char *wide = load ("\xff\xfe"
                                "a\0\r\0\n\0",
                                8, NULL);
  g_autofree char *empty = load ("", 0, NULL), *full = load (longest, -1, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (marked, ==, "a\nb\nc\n");
  g_assert_cmpstr (wide, ==, "a\n");
  g_assert_cmpstr (empty, ==, "");
  g_assert_cmpuint (strlen (full), ==, CAVE_LONGEST_OWN_SCORE);
  g_assert_null (load ("a\0b", 3, NULL));
  g_assert_null (load (too_long, -1, &error));
  kit_assert_contains (error->message, "tune.score: a score has at most 32768 characters");
}

static void
adding_is_one_step_up_to_the_limit (void)
{
  g_autoptr (CaveDocument) document = cave_document_new (kit_new_room (), NULL);
  const CaveDungeon *dungeon = cave_document_get_dungeon (document);
  g_autoptr (GError) error = NULL;

  for (int i = 0; i <= CAVE_MOST_SCORES; i++)
    {
      g_autofree char *name = g_strdup_printf ("s%d", i);

      g_assert_no_error (error);
      cave_edit_add_score (document, name, "", &error);
    }

  kit_assert_contains (error->message, "up to 32");
  cave_document_undo (document);
  g_assert_cmpuint (dungeon->scores->len, ==, CAVE_MOST_SCORES - 1);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (a_floor_can_name_every_track);
  KIT_ADD (a_choice_outlasts_a_boss_and_a_mistake_is_no_choice);
  KIT_ADD (a_score_goes_on_in_a_save_and_a_replay);
  KIT_ADD (a_pasted_floor_brings_its_score);
  KIT_ADD (a_mistake_is_a_warning_with_its_line);
  KIT_ADD (any_editor_gives_the_same_notes_and_lines);
  KIT_ADD (each_limit_is_stated);
  KIT_ADD (no_score_is_much_louder_than_the_game_or_its_slider);
  KIT_ADD (the_mixer_keeps_a_score_while_it_needs_it);
  KIT_ADD (a_file_is_imported_as_plain_text);
  KIT_ADD (adding_is_one_step_up_to_the_limit);
  return g_test_run ();
}
