/* Chooses the music. */
#pragma once

#include "base/random.h"
#include "sound/bank.h"

typedef struct
{
  const CaveBank *bank;
  CaveRandom random;
  const CaveMusicSet *set; /* NULL during a silence. */
  const CaveScore *playing;
  const CaveScore *last; /* From a set that is not steady, so a visit to the menu does not count. */
} CaveJukebox;

CaveJukebox cave_jukebox_new (const CaveBank *bank, guint64 seed);

/* A random track of the set, other than the last unless there is no other. NULL, for silence, if
 * the name is NULL or unknown. */
const CaveScore *cave_jukebox_pick (CaveJukebox *self, const char *name);
