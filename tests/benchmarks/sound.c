/* What the audio callback costs, against the time that its sound lasts. */

#include "sound/mixer.h"
#include "timing.h"

#define BUFFER_FRAMES 512

struct _Bench
{
  const CaveScore *score;
  GList *clips; /* Each is played whenever it can be. */
  CaveMixer *mixer;
};

static void
rewind_mixer (Bench *bench)
{
  g_clear_pointer (&bench->mixer, cave_mixer_free);
  bench->mixer = cave_mixer_new (cave_bank_get ()->mix, 1);
  cave_mixer_set_score (bench->mixer, bench->score);
}

static void
play_through (Bench *bench)
{
  CaveStereo buffer[BUFFER_FRAMES];

  for (int block = 0; block < bench->score->end; block += BUFFER_FRAMES / CAVE_BLOCK)
    {
      for (const GList *clip = bench->clips; clip != NULL; clip = clip->next)
        cave_mixer_play (bench->mixer, (CaveCue){ clip->data, 1, 0 });

      cave_mixer_render (bench->mixer, buffer, BUFFER_FRAMES);
    }
}

static void
time_track (const char *work, const char *name, GList *clips)
{
  Bench bench = { cave_bank_score (cave_bank_get (), name), clips };

  report (work, measure (&bench, 3, rewind_mixer, play_through), "Its length",
          bench.score->end * CAVE_BLOCK_SECONDS * 1000);
  cave_mixer_free (bench.mixer);
}

int
main (void)
{
  g_autoptr (GList) names = g_hash_table_get_keys (cave_bank_get ()->scores);
  g_autoptr (GList) clips = g_hash_table_get_values (cave_bank_get ()->clips);

  for (const GList *name = names; name != NULL; name = name->next)
    time_track (name->data, name->data, NULL);

  time_track ("geode under as many effects as can sound", "geode", clips);
  return 0;
}
