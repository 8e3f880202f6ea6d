#include "sound/mixer.h"
#include "targets.h"

#define SECONDS_PLAYED 0.1

static void
listen_to (const CaveScore *score)
{
  const CaveMix *mix = cave_bank_get ()->mix;
  g_autoptr (CaveMixer) mixer = cave_mixer_new (mix, 0);
  CaveStereo block[CAVE_BLOCK];

  cave_mixer_set_score (mixer, score);
  for (int left = cave_blocks (SECONDS_PLAYED); left > 0; left--)
    {
      cave_mixer_render (mixer, block, CAVE_BLOCK);

      /* This holds for no NaN. */
      for (int i = 0; i < CAVE_BLOCK; i++)
        g_assert_true (fabsf (block[i].left) < mix->ceiling &&
                       fabsf (block[i].right) < mix->ceiling);
    }
}

gboolean
fuzz_score (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  int line = -1, last_start = 0;
  g_autoptr (CaveScore) score =
    cave_score_parse (bytes, cave_bank_get ()->instruments, &line, &error);

  g_assert_true ((score == NULL) == (error != NULL));
  g_assert_true (line == 0 || (line > 0 && score == NULL));
  if (score == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      g_assert_null (strpbrk (error->message, "\n\r\033"));
      return FALSE;
    }

  /* The sequencer would wait for ever at a note out of order, or past the end. */
  g_assert_cmpint (score->loop_start, <, score->end);
  for (guint i = 0; i < score->notes->len; i++)
    {
      const CaveNote *note = &g_array_index (score->notes, CaveNote, i);

      g_assert_true (note->start >= last_start && note->start < score->end);
      g_assert_true (note->touch.length > 0 && note->part < score->n_parts);
      last_start = note->start;
    }

  listen_to (score);
  return TRUE;
}
