/* The pace of speech, which a speaker's mouth and the words in its box both keep. */
#pragma once

#include <glib.h>

#define CAVE_LETTERS_IN_A_TICK 3

/* Where the part of a text ends that has been said after so many ticks. */
static inline const char *
cave_find_unsaid (const char *text, int ticks)
{
  for (gint64 left = ((gint64) ticks + 1) * CAVE_LETTERS_IN_A_TICK; left > 0 && *text != '\0';
       left--)
    text = g_utf8_next_char (text);

  return text;
}

/* It goes on for a little after the words are all there, which is before they have been read. */
static inline gboolean
cave_mouth_is_open (const char *text, int ticks)
{
  return ticks / 7 % 2 == 0 && *cave_find_unsaid (text, ticks / 3 - 6) != '\0';
}
