#include "sound/jukebox.h"

#include "sound/notation.h"

CaveJukebox
cave_jukebox_new (const CaveBank *bank, guint64 seed)
{
  return (CaveJukebox){ bank, cave_random_new (seed, 1) };
}

static const CaveScore *
draw (CaveJukebox *self, const CaveMusicSet *set)
{
  g_auto (GStrv) names = cave_split_words (set->tracks);
  const CaveScore *drawn = NULL;

  cave_random_shuffle (&self->random, names, (int) g_strv_length (names), sizeof *names);

  for (char **name = names; *name != NULL && (drawn == NULL || drawn == self->last); name++)
    drawn = cave_bank_score (self->bank, *name);

  return drawn;
}

const CaveScore *
cave_jukebox_pick (CaveJukebox *self, const char *name)
{
  const CaveMusicSet *set = cave_map_find (self->bank->mix->sets, g_intern_string (name));

  if (set == NULL)
    self->playing = NULL;
  else if (!set->steady)
    self->playing = self->last = draw (self, set);
  else if (set != self->set)
    self->playing = draw (self, set);

  self->set = set;
  return self->playing;
}

const CaveScore *
cave_jukebox_choose (CaveJukebox *self, CaveMusic music)
{
  const CaveScore *picked = cave_jukebox_pick (self, music.set);

  if (music.track != NULL)
    picked = self->last = cave_bank_score (self->bank, music.track);

  return music.score != NULL ? music.score : picked;
}
