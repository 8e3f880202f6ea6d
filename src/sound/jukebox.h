/* Chooses the music. */
#pragma once

#include "base/random.h"
#include "sound/bank.h"

/* What may be asked for. One member is set, or none for silence. */
typedef struct
{
  const char *set, *track; /* Static or interned. */
  const CaveScore *score;
} CaveMusic;

typedef struct
{
  const CaveBank *bank;
  CaveRandom random;
  const CaveMusicSet *set; /* NULL unless what is playing was drawn from one. */
  const CaveScore *playing;
  const CaveScore *last; /* From a set that is not steady, so a visit to the menu does not count. */
} CaveJukebox;

CaveJukebox cave_jukebox_new (const CaveBank *bank, guint64 seed);

/* A random track of the set, other than the last unless there is no other. NULL, for silence, if
 * the name is NULL or unknown. */
const CaveScore *cave_jukebox_pick (CaveJukebox *self, const char *name);

/* The same for any music. */
const CaveScore *cave_jukebox_choose (CaveJukebox *self, CaveMusic music);
