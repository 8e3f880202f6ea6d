/* The game's sound, on the default device. While there is none it is silent, and keeps trying.
 * All calls are for one thread, and none waits for the device. */
#pragma once

#include "sim/world.h"
#include "sound/jukebox.h"

typedef struct _CaveSpeaker CaveSpeaker;

CaveSpeaker *cave_speaker_new (void);
void cave_speaker_free (CaveSpeaker *self);

/* Unless it is on already, another thread opens the device and makes the sounds; the music and the
 * volumes that were asked for meanwhile then take effect. */
void cave_speaker_switch_on (CaveSpeaker *self);

/* Sliders' positions, from 0 to 1. */
void cave_speaker_set_volumes (CaveSpeaker *self, double music, double effects);

/* Fades to a track of that set, other than the last: one of cave_theme_names, or "menu", which
 * goes on if it is playing already. NULL is silence. */
void cave_speaker_play_music (CaveSpeaker *self, const char *set);

/* The same for any music; a track or a score that is playing goes on. It keeps a reference to a
 * score. Returns a number with which to stop it, which does nothing once other music was asked for.
 */
guint cave_speaker_choose_music (CaveSpeaker *self, CaveMusic music);
void cave_speaker_stop_music (CaveSpeaker *self, guint request);

/* The music is quieter during a pause. */
void cave_speaker_set_paused (CaveSpeaker *self, gboolean is_paused);

/* An effect that has no place in the world, by its name in data/sound/effects.json. */
void cave_speaker_play (CaveSpeaker *self, const char *effect);

/* Plays what the world's last tick left. */
void cave_speaker_observe (CaveSpeaker *self, const CaveWorld *world);
