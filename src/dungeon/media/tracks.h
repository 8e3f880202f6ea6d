/* The built-in music that a floor may ask for: silence, or a track of data/sound. */
#pragma once

/* The other values are places in the lists below. */
#define CAVE_MUSIC_OF_THEME (-1)
#define CAVE_MUSIC_SILENCE 0
#define CAVE_FIRST_TRACK 1

/* As files spell them, and untranslated. */
extern const char *const cave_music_names[], *const cave_music_labels[];
