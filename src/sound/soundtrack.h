/* Which music suits a world just now. */
#pragma once

#include "sim/world.h"
#include "sound/jukebox.h"

/* It starts as all zeros. */
typedef struct
{
  CaveMusic music;  /* What it last chose. */
  char *text;       /* Of the floor's own score, so that it is read only once; or NULL. */
  CaveScore *score; /* NULL too if that has a mistake. */
} CaveSoundtrack;

/* Chooses `music`, and returns whether to ask for it. A floor's own choice goes on through a boss's
 * fight; only a silence gives way to the boss. Floors with one score get the same CaveScore. */
gboolean cave_soundtrack_follow (CaveSoundtrack *self, const CaveWorld *world,
                                 gboolean is_new_floor);
void cave_soundtrack_clear (CaveSoundtrack *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveSoundtrack, cave_soundtrack_clear)

/* The name of a set, which is static: a boss's while one is in the fight, and otherwise the
 * theme's. A boss whose look has no music of its own gets that of one who lives in such a place. */
const char *cave_world_music (const CaveWorld *world);
