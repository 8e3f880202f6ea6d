#include "sound/score.h"

#include <glib/gi18n.h>

#include "base/random.h"
#include "base/text.h"
#include "sound/draft.h"
#include "sound/notation.h"

#define MOST_STEPS 192 /* In a bar. */
#define MOST_NOTES 100000
#define LONGEST_SCORE 600 /* In seconds. */
/* These bound the time that reading takes, and that striking notes takes of the mixer's thread. */
#define MOST_WRITTEN_OUT 250000 /* The bytes of its bars, with every repeat. */
#define MOST_AT_ONCE 16         /* In one part. */
#define MOST_IN_A_SECOND 500

#define ACCENT 1.0f
#define PLAIN 0.75f
#define SOFT 0.4f
#define UNEVENNESS 0.07 /* No player strikes twice with just the same force. */

/* Where the next note of a part goes. */
typedef struct
{
  CaveDraft *draft;
  GArray *notes;
  CaveRandom random;
  int bar_steps;
  CaveChord chords[MOST_STEPS]; /* At each step of the bar; of size 0 if there is none. */
  int part;
  int step;   /* From the start of the score. */
  int length; /* Of the last note, which the next has too unless it says otherwise. */
  /* The notes from this one on are those that a tie would lengthen, and began at that step. */
  guint first_tied;
  int tied_since;
  gsize written_out;
} Pen;

static double
step_seconds (const CaveDraft *draft)
{
  return 60 / (draft->tempo * draft->steps);
}

/* Clamped against overflow, since a bar is found to be too long only at its end. */
static int
block_at (const CaveDraft *draft, int step)
{
  return cave_blocks (
    MIN ((step + (step % 2) * draft->swing) * step_seconds (draft), 2 * LONGEST_SCORE));
}

static void
add_note (Pen *pen, int pitch, float force)
{
  CaveNote note = { block_at (pen->draft, pen->step), pen->part, { .pitch = pitch } };

  note.touch.force = force * (float) cave_random_range (&pen->random, 1 - UNEVENNESS, 1);
  note.touch.seed = (guint32) cave_random_next (&pen->random);
  g_array_append_val (pen->notes, note);
}

static void
lift (Pen *pen)
{
  pen->first_tied = pen->notes->len;
  pen->tied_since = pen->step;
}

/* Moves on, and holds the notes since the pen was lifted until then. */
static void
advance (Pen *pen, int steps)
{
  int written;

  pen->step += steps;
  written = block_at (pen->draft, pen->step) - block_at (pen->draft, pen->tied_since);

  for (guint i = pen->first_tied; i < pen->notes->len; i++)
    g_array_index (pen->notes, CaveNote, i).touch.length =
      MAX ((int) (written * pen->draft->parts[pen->part].hold), 1);
}

/* A note's name; * for the whole chord; or 1, 3, 5 or 7 of it, with ' or , for another octave. */
static gboolean
write_pitch (Pen *pen, const char *word, float force, GError **error)
{
  const CaveChord *chord = &pen->chords[pen->step % pen->bar_steps];
  int lowest = pen->draft->parts[pen->part].lowest, pitch;
  gboolean is_degree = *word != '\0' && strchr ("1357", *word) != NULL && strlen (word) <= 3 &&
                       word[1 + strspn (word + 1, "',")] == '\0';

  if (cave_parse_pitch (word, &pitch))
    add_note (pen, pitch, force);
  else if (!is_degree && !g_str_equal (word, "*"))
    return cave_score_reject (error, word, _ ("a note is written like c4, f#3, bb5, 1, 5' or *"));
  else if (chord->size == 0)
    return cave_score_reject (error, word, _ ("this needs a “chords” line in its section"));
  else if (is_degree)
    {
      pitch = cave_pitch_from (lowest, chord->root) + chord->intervals[(*word - '1') / 2];
      for (const char *mark = word + 1; *mark != '\0'; mark++)
        pitch += *mark == ',' ? -CAVE_OCTAVE : CAVE_OCTAVE;

      add_note (pen, pitch, force);
    }
  else
    for (int i = 0; i < chord->size; i++)
      add_note (pen, cave_pitch_from (lowest, chord->root + chord->intervals[i]), force);

  return TRUE;
}

/* PITCH[+PITCH]…[!|?], r for a rest or - for a tie; then perhaps :STEPS. It takes the word apart.
 */
static gboolean
write_word (Pen *pen, char *word, GError **error)
{
  char *colon = strchr (word, ':'), *last;
  g_auto (GStrv) pitches = NULL;
  float force;
  guint64 steps = (guint64) pen->length;

  if (*word == ':' ||
      (colon != NULL && !g_ascii_string_to_unsigned (colon + 1, 10, 1, MOST_STEPS, &steps, NULL)))
    return cave_score_reject (error, word, _ ("a length is a number of steps, as in c4:2"));

  pen->length = (int) steps;
  if (colon != NULL)
    *colon = '\0';

  if (!g_str_equal (word, "-"))
    lift (pen);

  if (!g_str_equal (word, "-") && g_ascii_strcasecmp (word, "r") != 0)
    {
      last = word + strlen (word) - 1;
      force = last == word ? PLAIN : *last == '!' ? ACCENT : *last == '?' ? SOFT : PLAIN;
      if (force != PLAIN)
        *last = '\0';

      pitches = g_strsplit (word, "+", -1);
      for (char **pitch = pitches; *pitch != NULL; pitch++)
        if (!write_pitch (pen, *pitch, force, error))
          return FALSE;

      if (pen->notes->len - pen->first_tied > MOST_AT_ONCE)
        return cave_score_fail (error, _ ("a part plays at most %d notes at once"), MOST_AT_ONCE);
    }

  advance (pen, pen->length);
  return TRUE;
}

static gboolean
write_hits (Pen *pen, const char *word, GError **error)
{
  if (word[strspn (word, "Xxo.")] != '\0')
    return cave_score_reject (error, word, _ ("percussion is written with X, x, o and ."));

  for (const char *hit = word; *hit != '\0'; hit++)
    {
      lift (pen);
      if (*hit != '.')
        add_note (pen, pen->draft->parts[pen->part].lowest,
                  *hit == 'X'   ? ACCENT
                  : *hit == 'x' ? PLAIN
                                : SOFT);

      advance (pen, 1);
    }

  return TRUE;
}

static gboolean
count_text (Pen *pen, const CaveBar *bar, GError **error)
{
  pen->written_out += strlen (bar->text) + 1;

  return pen->written_out <= MOST_WRITTEN_OUT ||
         cave_score_fail (error,
                          _ ("with its repeats written out, a score has at most %d characters"),
                          MOST_WRITTEN_OUT);
}

/* The chords of a bar share it equally. */
static gboolean
read_chords (Pen *pen, const CaveBar *bar, GError **error)
{
  g_auto (GStrv) words = cave_split_words (bar->text);
  int count = (int) g_strv_length (words);

  if (count == 0 || pen->bar_steps % count != 0)
    return cave_score_fail (error, _ ("%d chords cannot share a bar of %d steps"), count,
                            pen->bar_steps);

  for (int i = 0; i < pen->bar_steps; i++)
    if (i % (pen->bar_steps / count) != 0)
      pen->chords[i] = pen->chords[i - 1];
    else if (!cave_parse_chord (words[i * count / pen->bar_steps], &pen->chords[i]))
      return cave_score_reject (error, words[i * count / pen->bar_steps],
                                _ ("a chord is written like C, F#m, G7 or Bbmaj7"));

  return TRUE;
}

static gboolean
write_bar (Pen *pen, const CaveBar *bar, GError **error)
{
  g_auto (GStrv) words = cave_split_words (bar->text);
  gboolean is_drum = pen->draft->parts[pen->part].role == CAVE_PART_PERCUSSION;
  g_autofree char *problem = NULL;
  int start = pen->step;

  for (char **word = words; *word != NULL && pen->notes->len <= MOST_NOTES; word++)
    if (!(is_drum ? write_hits (pen, *word, error) : write_word (pen, *word, error)))
      return FALSE;

  if (pen->notes->len > MOST_NOTES)
    return cave_score_fail (error, _ ("a score has at most %d notes"), MOST_NOTES);

  if (pen->step - start == pen->bar_steps)
    return TRUE;

  problem = g_strdup_printf (ngettext ("this bar has %d step, but a bar here takes %d",
                                       "this bar has %d steps, but a bar here takes %d",
                                       (gulong) (pen->step - start)),
                             pen->step - start, pen->bar_steps);
  return cave_score_reject (error, bar->text, problem);
}

static guint
count_bars (const CaveSection *section, int part)
{
  return section->bars[part] != NULL ? section->bars[part]->len : 0;
}

/* A part with fewer bars than its section repeats them. NULL if it has none. */
static const CaveBar *
bar_of (const CaveSection *section, int part, guint index)
{
  guint count = count_bars (section, part);

  return count > 0 ? section->bars[part]->pdata[index % count] : NULL;
}

static gboolean
write_part (Pen *pen, const CaveSection *section, guint n_bars, GError **error)
{
  pen->length = (int) pen->draft->steps;
  memset (pen->chords, 0, (gsize) pen->bar_steps * sizeof *pen->chords);
  lift (pen);

  for (guint i = 0; i < n_bars; i++)
    {
      const CaveBar *chords = bar_of (section, CAVE_CHORDS, i);
      const CaveBar *bar = bar_of (section, pen->part, i);

      if (chords != NULL && !(count_text (pen, chords, error) && read_chords (pen, chords, error)))
        return cave_draft_blame (pen->draft, chords->line, error);

      if (bar != NULL && !(count_text (pen, bar, error) && write_bar (pen, bar, error)))
        return cave_draft_blame (pen->draft, bar->line, error);
    }

  return TRUE;
}

static gboolean
write_section (Pen *pen, const CaveSection *section, GError **error)
{
  int start = pen->step, end;
  guint n_bars = 0;

  for (int part = 0; part <= CAVE_CHORDS; part++)
    n_bars = MAX (n_bars, count_bars (section, part));

  for (int part = 0; part <= CAVE_CHORDS; part++)
    {
      guint count = count_bars (section, part);

      if (count > 0 && n_bars % count != 0)
        {
          g_autofree char *name = cave_excerpt (section->name);

          cave_score_fail (error, _ ("%u bars do not go evenly into the %u of section “%s”"), count,
                           n_bars, name);
          return cave_draft_blame (pen->draft, bar_of (section, part, 0)->line, error);
        }
    }

  end = start + (int) n_bars * pen->bar_steps;
  if (end * step_seconds (pen->draft) > LONGEST_SCORE)
    {
      cave_score_fail (error, _ ("a score lasts at most %d seconds"), LONGEST_SCORE);
      return cave_draft_blame (pen->draft, section->line, error);
    }

  for (pen->part = 0; n_bars > 0 && pen->part < pen->draft->n_parts; pen->part++)
    {
      pen->step = start;
      if (!write_part (pen, section, n_bars, error))
        return FALSE;
    }

  pen->step = end;
  return TRUE;
}

/* Writes the sections, and says at which block they end. */
static gboolean
write_sections (Pen *pen, const GPtrArray *sections, int *end, GError **error)
{
  for (guint i = 0; i < sections->len; i++)
    if (!write_section (pen, sections->pdata[i], error))
      return FALSE;

  *end = block_at (pen->draft, pen->step);
  return TRUE;
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return ((const CaveNote *) a)->start - ((const CaveNote *) b)->start;
}

/* Of notes in order of time. */
static gboolean
check_density (const GArray *notes, GError **error)
{
  for (guint i = MOST_IN_A_SECOND; i < notes->len; i++)
    {
      int start = g_array_index (notes, CaveNote, i - MOST_IN_A_SECOND).start;

      if (g_array_index (notes, CaveNote, i).start - start < cave_blocks (1))
        return cave_score_fail (error, _ ("more than %d notes begin within second %d"),
                                MOST_IN_A_SECOND, 1 + start / cave_blocks (1));
    }

  return TRUE;
}

static gboolean
write_draft (CaveScore *self, CaveDraft *draft, GError **error)
{
  Pen pen = { draft, self->notes, cave_random_new (0, 0), (int) (draft->beats * draft->steps) };

  if (!write_sections (&pen, draft->intro, &self->loop_start, error) ||
      !write_sections (&pen, draft->loop, &self->end, error))
    return FALSE;

  if (self->end == self->loop_start)
    return cave_score_fail (error, _ ("a score needs a “loop” line, of sections that have bars"));

  g_array_sort (self->notes, compare_starts);
  memcpy (self->parts, draft->parts, sizeof self->parts);
  self->n_parts = draft->n_parts;
  self->echo = draft->echo * step_seconds (draft);
  self->reverb = draft->reverb;
  return check_density (self->notes, error);
}

CaveScore *
cave_score_parse (GBytes *text, const GPtrArray *instruments, int *line, GError **error)
{
  g_autoptr (CaveScore) self = g_atomic_rc_box_new0 (CaveScore);
  g_auto (CaveDraft) draft = { 0 };

  self->notes = g_array_new (FALSE, FALSE, sizeof (CaveNote));
  if (!cave_draft_read (&draft, text, instruments, error) || !write_draft (self, &draft, error))
    g_clear_pointer (&self, cave_score_unref);

  if (line != NULL)
    *line = draft.faulty_line;

  return g_steal_pointer (&self);
}

CaveScore *
cave_score_ref (const CaveScore *self)
{
  return g_atomic_rc_box_acquire ((CaveScore *) self);
}

static void
clear_score (gpointer self)
{
  g_array_unref (((CaveScore *) self)->notes);
}

void
cave_score_unref (CaveScore *self)
{
  g_atomic_rc_box_release_full (self, clear_score);
}
