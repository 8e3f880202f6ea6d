/* What the mixer renders, without a device. */

#include "allocations.h"
#include "kit.h"
#include "tape.h"

#define CENTS(hertz, expected) fabs (1200 * log2 ((hertz) / (expected)))

static CaveMixer *
new_mixer (void)
{
  return cave_mixer_new (cave_bank_get ()->mix, 1);
}

static void
play (CaveMixer *mixer, const char *effect, float pan)
{
  cave_mixer_play (mixer, (CaveCue){ cave_bank_clip (cave_bank_get (), effect), 1, pan });
}

static GArray *
record_score (const char *text, double seconds)
{
  g_autoptr (CaveScore) score = tape_score (text, NULL);
  g_autoptr (CaveMixer) mixer = new_mixer ();
  GArray *tape = tape_new ();

  cave_mixer_set_score (mixer, score);
  tape_record (tape, mixer, seconds);
  return tape;
}

static void
rendering_does_not_allocate (void)
{
  g_autoptr (CaveMixer) mixer = new_mixer ();
  g_autoptr (GList) scores = g_hash_table_get_values (cave_bank_get ()->scores);
  g_autoptr (GList) clips = g_hash_table_get_values (cave_bank_get ()->clips);
  CaveStereo buffer[512];

  g_assert_cmpint (allocations_take_count (), >, 0);

  for (const GList *clip = clips; clip != NULL; clip = clip->next)
    cave_mixer_play (mixer, (CaveCue){ clip->data, 1, 0 });

  for (int i = 0; i < 200; i++)
    {
      cave_mixer_set_score (mixer, g_list_nth_data (scores, i >= 50));
      cave_mixer_render (mixer, buffer, G_N_ELEMENTS (buffer));
    }

  g_assert_cmpint (allocations_take_count (), ==, 0);
}

/* The marimba's note rings across each seam, and the echo and the cave do too. */
static void
a_loop_sounds_as_if_written_out (void)
{
#define PIECE                                                                                      \
  "tempo 300\nbeats 2\nsteps 2\nmelody m marimba level -9 echo 0.5 reverb 0.5\n"                   \
  "section i\nm c5:4\nsection a\nm e5:3 g5:1\nintro i\n"
  g_autoptr (GArray) looped = record_score (PIECE "loop a", 1.6);
  g_autoptr (GArray) written = record_score (PIECE "loop a a a", 1.6);

  /* Only the force of each touch differs. */
  for (int tenth = 0; tenth < 16; tenth++)
    g_assert_cmpfloat (
      tape_mismatch (tape_at (looped, tenth / 10.0), tape_at (written, tenth / 10.0), 0.1), <, 0.1);
}

static void
every_wave_is_in_tune (void)
{
  static const char *const instruments[] = { "marimba", "guitar", "synth-bass", "tuba" };

  for (guint i = 0; i < G_N_ELEMENTS (instruments); i++)
    {
      g_autofree char *text =
        g_strdup_printf ("melody m %s level -12\nsection a\nm a3:4 a5 r:8\nloop a", instruments[i]);
      g_autoptr (GArray) tape = record_score (text, 1);

      g_assert_cmpfloat (CENTS (tape_pitch (tape_at (tape, 0.15), 0.2, 220), 220), <, 5);
      g_assert_cmpfloat (CENTS (tape_pitch (tape_at (tape, 0.65), 0.2, 880), 880), <, 5);
    }
}

static void
effects_are_panned (void)
{
  for (int side = -1; side <= 1; side += 2)
    {
      g_autoptr (CaveMixer) mixer = new_mixer ();
      g_autoptr (GArray) tape = tape_new ();
      CaveStereo level;

      play (mixer, "hit", 0.6f * (float) side);
      tape_record (tape, mixer, 0.1);
      level = tape_level (tape_at (tape, 0), 0.1);
      g_assert_cmpfloat (side < 0 ? level.left / level.right : level.right / level.left, >, 2.5);
    }
}

static void
effects_vary_slightly_in_pitch (void)
{
  g_autoptr (CaveMixer) mixer = new_mixer ();
  g_autoptr (GArray) tape = tape_new ();
  double lowest = INFINITY, highest = 0;

  for (int i = 0; i < 12; i++)
    {
      double hertz;

      play (mixer, "menu-move", 0);
      tape_record (tape, mixer, 0.1);
      hertz = tape_pitch (tape_at (tape, i * 0.1), 0.08, 880);
      lowest = MIN (lowest, hertz);
      highest = MAX (highest, hertz);
    }

  g_assert_cmpfloat (CENTS (highest, lowest), >, 30);
  g_assert_cmpfloat (CENTS (highest, lowest), <, 90);
}

static void
a_crowd_of_one_effect_is_no_louder (void)
{
  g_autoptr (GArray) tape = tape_new ();

  /* The second overflows the queue as well. */
  for (int count = 1; count <= 1000; count *= 1000)
    {
      g_autoptr (CaveMixer) mixer = new_mixer ();

      for (int i = 0; i < count; i++)
        play (mixer, "kill", 0);

      tape_record (tape, mixer, 0.2);
    }

  g_assert_cmpfloat (tape_mismatch (tape_at (tape, 0.2), tape_at (tape, 0), 0.2), ==, 0);
}

static void
every_minor_effect_at_once_stays_under_a_blow (void)
{
  g_autoptr (CaveMixer) mixer = new_mixer ();
  g_autoptr (GArray) tape = tape_new ();
  const GPtrArray *effects = cave_bank_get ()->effects;
  double blow, din;

  play (mixer, "hurt", 0);
  tape_record (tape, mixer, 1);

  for (guint tick = 0; tick < 2 * CAVE_TICK_RATE; tick++)
    {
      for (guint i = 0; i < effects->len; i++)
        {
          const CaveEffectSource *effect = effects->pdata[(i + 7 * tick) % effects->len];

          if (effect->minor)
            play (mixer, effect->name, 0);
        }

      tape_record (tape, mixer, 1.0 / CAVE_TICK_RATE);
    }

  blow = tape_level (tape_at (tape, 0), 0.1).left;
  din = tape_level (tape_at (tape, 1), 1.9).left;
  g_test_message ("The din is %.1f dB from the blow", 20 * log10 (din / blow));
  g_assert_cmpfloat (din, >, blow / 20);
  g_assert_cmpfloat (din, <, blow / 3);
}

static void
a_track_fades_out_before_the_next (void)
{
  const CaveScore *next = cave_bank_score (cave_bank_get (), "geode");
  double change = cave_bank_get ()->mix->change_time;
  g_autoptr (CaveMixer) mixer = new_mixer ();
  g_autoptr (GArray) tape = tape_new ();

  cave_mixer_set_score (mixer, cave_bank_score (cave_bank_get (), "freefall"));
  tape_record (tape, mixer, 0.5);
  cave_mixer_set_score (mixer, next);
  tape_record (tape, mixer, change + 0.3);

  g_assert_cmpfloat (tape_peak (tape_at (tape, 0.52), 0.05), >, 0.03);
  g_assert_cmpfloat (tape_peak (tape_at (tape, 0.5 + change - 0.03), 0.02), <, 0.001);
  g_assert_cmpfloat (tape_peak (tape_at (tape, 0.5 + change), 0.3), >, 0.03);
}

static void
sliders_at_zero_are_silent (void)
{
  g_autoptr (CaveMixer) mixer = new_mixer ();
  g_autoptr (GArray) tape = tape_new ();

  cave_mixer_set_volumes (mixer, 0, 0);
  cave_mixer_set_score (mixer, cave_bank_score (cave_bank_get (), "geode"));
  play (mixer, "kill", 0);
  tape_record (tape, mixer, 0.2);
  cave_mixer_set_volumes (mixer, 1, 0);
  tape_record (tape, mixer, 0.2);

  g_assert_cmpfloat (tape_peak (tape_at (tape, 0), 0.2), ==, 0);
  g_assert_cmpfloat (tape_peak (tape_at (tape, 0.2), 0.2), >, 0.03);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (rendering_does_not_allocate);
  KIT_ADD (a_loop_sounds_as_if_written_out);
  KIT_ADD (every_wave_is_in_tune);
  KIT_ADD (effects_are_panned);
  KIT_ADD (effects_vary_slightly_in_pitch);
  KIT_ADD (a_crowd_of_one_effect_is_no_louder);
  KIT_ADD (every_minor_effect_at_once_stays_under_a_blow);
  KIT_ADD (a_track_fades_out_before_the_next);
  KIT_ADD (sliders_at_zero_are_silent);
  return g_test_run ();
}
