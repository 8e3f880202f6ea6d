/* Music and effects, faded, summed and limited. One thread gives it orders while another renders,
 * and neither ever waits for the other. */
#pragma once

#include "sound/sampler.h"

typedef struct _CaveMixer CaveMixer;

/* It starts silent, at full volume. The seed decides how effects vary. */
CaveMixer *cave_mixer_new (const CaveMix *mix, guint64 seed);
void cave_mixer_free (CaveMixer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveMixer, cave_mixer_free)

/* Sliders' positions, from 0 to 1. */
void cave_mixer_set_volumes (CaveMixer *self, double music, double effects);
void cave_mixer_set_paused (CaveMixer *self, gboolean is_paused);

/* What is playing fades out, and then this starts, unless they are the same. NULL is silence. The
 * mixer keeps a reference for as long as it needs one. */
void cave_mixer_set_score (CaveMixer *self, const CaveScore *score);

/* The cue is dropped if rendering has fallen far behind. */
void cave_mixer_play (CaveMixer *self, CaveCue cue);

/* Writes a whole number of blocks. It does not allocate. */
void cave_mixer_render (CaveMixer *self, CaveStereo *out, int n_frames);
