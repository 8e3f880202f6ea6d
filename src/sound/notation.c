#include "sound/notation.h"

/* Returns what follows the letter and its sharp or flat, or NULL. */
static const char *
parse_letter (const char *text, int *semitones)
{
  static const int letters[] = { 9, 11, 0, 2, 4, 5, 7 };
  static const struct
  {
    const char *sign;
    int shift;
  } accidentals[] = { { "#", 1 }, { "♯", 1 }, { "b", -1 }, { "♭", -1 } };
  char letter = g_ascii_tolower (*text++);

  if (letter < 'a' || letter > 'g')
    return NULL;

  *semitones = letters[letter - 'a'];

  for (guint i = 0; i < G_N_ELEMENTS (accidentals); i++)
    if (g_str_has_prefix (text, accidentals[i].sign))
      {
        *semitones += accidentals[i].shift;
        return text + strlen (accidentals[i].sign);
      }

  return text;
}

gboolean
cave_parse_pitch (const char *text, int *pitch)
{
  int semitones;
  const char *octave = parse_letter (text, &semitones);

  if (octave == NULL || octave[0] < '0' || octave[0] > '8' || octave[1] != '\0')
    return FALSE;

  *pitch = (octave[0] - '0' + 1) * CAVE_OCTAVE + semitones;
  return TRUE;
}

gboolean
cave_parse_chord (const char *text, CaveChord *chord)
{
  static const struct
  {
    const char *suffix;
    int third, fifth, seventh, size;
  } kinds[] = {
    { "", 4, 7, 10, 3 },     { "m", 3, 7, 10, 3 },    { "7", 4, 7, 10, 4 },
    { "m7", 3, 7, 10, 4 },   { "maj7", 4, 7, 11, 4 }, { "6", 4, 7, 9, 4 },
    { "m6", 3, 7, 9, 4 },    { "dim", 3, 6, 9, 3 },   { "m7b5", 3, 6, 10, 4 },
    { "sus2", 2, 7, 10, 3 }, { "sus4", 5, 7, 10, 3 },
  };
  int root;
  const char *suffix = parse_letter (text, &root);

  for (guint i = 0; suffix != NULL && i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (suffix, kinds[i].suffix))
      {
        *chord = (CaveChord){ root,
                              { 0, kinds[i].third, kinds[i].fifth, kinds[i].seventh },
                              kinds[i].size };
        return TRUE;
      }

  return FALSE;
}

char **
cave_split_words (const char *text)
{
  g_auto (GStrv) pieces = g_strsplit_set (text, " \t\r", -1);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (char **piece = pieces; *piece != NULL; piece++)
    if (**piece != '\0')
      g_strv_builder_add (words, *piece);

  return g_strv_builder_end (words);
}
