#include "sound/draft.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/encoding.h"
#include "base/text.h"
#include "sound/notation.h"
#include "sound/score-text.h"

#define MIDDLE_C 60

typedef struct
{
  const char *name;
  gsize offset;
  double min, max;
  gboolean is_whole;
} Setting;

static const Setting score_settings[] = {
  { "tempo", offsetof (CaveDraft, tempo), 30, 300 },
  { "beats", offsetof (CaveDraft, beats), 1, 16, TRUE },
  { "steps", offsetof (CaveDraft, steps), 1, 12, TRUE },
  { "swing", offsetof (CaveDraft, swing), 0, 0.5 },
  { "echo", offsetof (CaveDraft, echo), 0.25, 16 },
  { "reverb", offsetof (CaveDraft, reverb), 0.2, 10 },
  { NULL },
};

static const Setting part_settings[] = {
  { "level", offsetof (CavePart, level), -60, 12 }, { "pan", offsetof (CavePart, pan), -1, 1 },
  { "echo", offsetof (CavePart, echo), 0, 1 },      { "reverb", offsetof (CavePart, reverb), 0, 1 },
  { "hold", offsetof (CavePart, hold), 0.1, 4 },    { NULL },
};

gboolean
cave_score_fail (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (CAVE_ERROR, CAVE_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
cave_score_reject (GError **error, const char *word, const char *problem)
{
  g_autofree char *excerpt = cave_excerpt (word);

  return cave_score_fail (error, _ ("“%s”: %s"), excerpt, problem);
}

gboolean
cave_draft_blame (CaveDraft *self, int line, GError **error)
{
  self->faulty_line = line;
  g_prefix_error (error, _ ("line %d: "), line);
  return FALSE;
}

static CaveBar *
new_bar (const char *text, int line)
{
  CaveBar *bar = g_rc_box_alloc (sizeof *bar + strlen (text) + 1);

  bar->line = line;
  memcpy (bar->text, text, strlen (text) + 1);
  return bar;
}

static void
free_section (gpointer data)
{
  CaveSection *section = data;

  for (guint i = 0; i < G_N_ELEMENTS (section->bars); i++)
    g_clear_pointer (&section->bars[i], g_ptr_array_unref);

  g_free (section->name);
  g_free (section);
}

void
cave_draft_clear (CaveDraft *self)
{
  g_clear_pointer (&self->intro, g_ptr_array_unref);
  g_clear_pointer (&self->loop, g_ptr_array_unref);
  g_clear_pointer (&self->sections, g_hash_table_unref);

  for (int i = 0; i < self->n_parts; i++)
    g_clear_pointer (&self->part_names[i], g_free);
}

static gboolean
is_word (const char *word, const char *keyword)
{
  return g_ascii_strcasecmp (word, keyword) == 0;
}

static const Setting *
find_setting (const Setting *settings, const char *word)
{
  for (; settings->name != NULL; settings++)
    if (is_word (word, settings->name))
      return settings;

  return NULL;
}

/* −1 if there is none. */
static int
find_part (const CaveDraft *self, const char *word)
{
  g_autofree char *name = cave_fold_name (word);

  for (int i = 0; i < self->n_parts; i++)
    if (g_str_equal (self->part_names[i], name))
      return i;

  return is_word (word, "chords") ? CAVE_CHORDS : -1;
}

static CaveSection *
find_section (const CaveDraft *self, const char *word, GError **error)
{
  g_autofree char *name = cave_fold_name (word);
  CaveSection *section = g_hash_table_lookup (self->sections, name);

  if (section == NULL)
    cave_score_reject (error, word, _ ("no section above has this name"));

  return section;
}

/* The word is not interned, as cave_map_find () would need: that memory never comes back. */
static const CaveInstrument *
find_instrument (const GPtrArray *instruments, const char *word)
{
  for (guint i = 0; i < instruments->len; i++)
    if (is_word (word, cave_map_key (instruments->pdata[i])))
      return instruments->pdata[i];

  return NULL;
}

static gboolean
read_setting (const Setting *setting, const char *word, gpointer target, GError **error)
{
  double value;

  if (word == NULL || !cave_parse_number (word, &value) || value < setting->min ||
      value > setting->max || (setting->is_whole && value != floor (value)))
    return cave_score_fail (error,
                            setting->is_whole ? _ ("“%s” takes one whole number from %s to %s")
                                              : _ ("“%s” takes one number from %s to %s"),
                            setting->name, cave_format_number (setting->min).text,
                            cave_format_number (setting->max).text);

  G_STRUCT_MEMBER (double, target, setting->offset) = value;
  return TRUE;
}

static gboolean
read_part_settings (CavePart *part, char **words, GError **error)
{
  for (; words[0] != NULL; words += 2)
    {
      const Setting *setting = find_setting (part_settings, words[0]);

      if (setting != NULL)
        {
          if (!read_setting (setting, words[1], part, error))
            return FALSE;
        }
      else if (!is_word (words[0], "from"))
        return cave_score_reject (error, words[0],
                                  _ ("a part takes level, pan, echo, reverb, hold and from"));
      else if (words[1] == NULL || !cave_parse_pitch (words[1], &part->lowest))
        return cave_score_fail (error, _ ("“from” takes a note, such as c3"));
    }

  return TRUE;
}

/* ROLE NAME INSTRUMENT [SETTING VALUE]… */
static gboolean
read_part (CaveDraft *self, CavePartRole role, char **words, const GPtrArray *instruments,
           GError **error)
{
  CavePart part = { role, .hold = 1, .lowest = MIDDLE_C };

  if (g_strv_length (words) < 3)
    return cave_score_reject (error, words[0], _ ("a part needs a name and an instrument"));

  if (find_part (self, words[1]) >= 0)
    return cave_score_reject (error, words[1], _ ("this name is taken"));

  if (self->n_parts == CAVE_MOST_PARTS)
    return cave_score_fail (error, _ ("a score has at most %d parts"), CAVE_MOST_PARTS);

  part.instrument = find_instrument (instruments, words[2]);
  if (part.instrument == NULL)
    return cave_score_reject (error, words[2], _ ("there is no such instrument"));

  if (!read_part_settings (&part, words + 3, error))
    return FALSE;

  self->part_names[self->n_parts] = cave_fold_name (words[1]);
  self->parts[self->n_parts++] = part;
  return TRUE;
}

static void
share_bars (CaveSection *section, int part, GPtrArray *bars)
{
  GPtrArray *old = section->bars[part];

  section->bars[part] = bars != NULL ? g_ptr_array_ref (bars) : NULL;
  section->is_own[part] = FALSE;
  g_clear_pointer (&old, g_ptr_array_unref);
}

/* section NAME [like OTHER] */
static gboolean
read_section (CaveDraft *self, char **words, int line, GError **error)
{
  guint n_words = g_strv_length (words);
  const CaveSection *model = NULL;
  CaveSection *section;

  if (n_words != 2 && !(n_words == 4 && is_word (words[2], "like")))
    return cave_score_fail (error, _ ("write “section NAME”, or “section NAME like OTHER”"));

  if (find_section (self, words[1], NULL) != NULL)
    return cave_score_reject (error, words[1], _ ("this name is taken"));

  if (n_words == 4)
    {
      model = find_section (self, words[3], error);
      if (model == NULL)
        return FALSE;
    }

  section = g_new0 (CaveSection, 1);
  section->name = cave_fold_name (words[1]);
  section->line = line;
  for (int i = 0; model != NULL && i <= CAVE_CHORDS; i++)
    share_bars (section, i, model->bars[i]);

  g_hash_table_insert (self->sections, section->name, section);
  self->latest = section;
  return TRUE;
}

static gboolean
read_order (const CaveDraft *self, GPtrArray *order, char **words, GError **error)
{
  for (; *words != NULL; words++)
    {
      CaveSection *section = find_section (self, *words, error);

      if (section == NULL)
        return FALSE;

      g_ptr_array_add (order, section);
    }

  return TRUE;
}

/* = SECTION PART */
static gboolean
borrow_bars (const CaveDraft *self, CaveSection *section, int part, char **words, GError **error)
{
  const CaveSection *lender;
  int lent = g_strv_length (words) == 3 ? find_part (self, words[2]) : -1;

  if (lent < 0)
    return cave_score_fail (error, _ ("“=” takes the names of a section and of a part"));

  lender = find_section (self, words[1], error);
  if (lender != NULL)
    share_bars (section, part, lender->bars[lent]);

  return lender != NULL;
}

/* Further lines of a part go on from its first, and a line without bars silences it. */
static gboolean
read_bars (CaveDraft *self, int part, char **words, int line, GError **error)
{
  g_autofree char *joined = g_strjoinv (" ", words);
  g_auto (GStrv) texts = g_strsplit (joined, "|", -1);
  g_autoptr (GPtrArray) bars = NULL;
  CaveSection *section = self->latest;

  if (section == NULL)
    return cave_score_fail (error, _ ("bars must follow a “section” line"));

  if (words[0] != NULL && g_str_equal (words[0], "="))
    return borrow_bars (self, section, part, words, error);

  bars = section->is_own[part] ? g_ptr_array_ref (section->bars[part])
                               : g_ptr_array_new_with_free_func (g_rc_box_release);
  share_bars (section, part, bars);
  section->is_own[part] = TRUE;

  for (char **text = texts; *text != NULL; text++)
    {
      if (*g_strstrip (*text) == '\0')
        continue;

      if (!g_str_equal (*text, "%"))
        g_ptr_array_add (bars, new_bar (*text, line));
      else if (bars->len > 0)
        g_ptr_array_add (bars, g_rc_box_acquire (bars->pdata[bars->len - 1]));
      else
        return cave_score_reject (error, *text, _ ("there is no bar to repeat"));
    }

  return TRUE;
}

static gboolean
read_line (CaveDraft *self, char **words, int line, const GPtrArray *instruments, GError **error)
{
  static const char *const roles[] = { "melody", "harmony", "bass", "percussion" };
  const Setting *setting = find_setting (score_settings, words[0]);
  int part = find_part (self, words[0]);

  /* Parts come before sections, so that a part can be called "bass". */
  for (guint i = 0; self->latest == NULL && i < G_N_ELEMENTS (roles); i++)
    if (is_word (words[0], roles[i]))
      return read_part (self, i, words, instruments, error);

  if (is_word (words[0], "section"))
    return read_section (self, words, line, error);

  if (is_word (words[0], "intro"))
    return read_order (self, self->intro, words + 1, error);

  if (is_word (words[0], "loop"))
    return read_order (self, self->loop, words + 1, error);

  if (part >= 0)
    return read_bars (self, part, words + 1, line, error);

  if (setting != NULL)
    return read_setting (setting, g_strv_length (words) == 2 ? words[1] : NULL, self, error);

  return cave_score_reject (error, words[0],
                            _ ("neither a keyword nor a part named before the first section"));
}

gboolean
cave_draft_read (CaveDraft *self, GBytes *text, const GPtrArray *instruments, GError **error)
{
  g_autoptr (GBytes) decoded = cave_text_decode (text, error);
  gsize size = 0;
  const char *data = decoded != NULL ? g_bytes_get_data (decoded, &size) : NULL;
  g_autoptr (GPtrArray) lines = NULL;

  *self = (CaveDraft){ .tempo = 120, .beats = 4, .steps = 4, .echo = 3, .reverb = 2 };
  self->sections = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_section);
  self->intro = g_ptr_array_new ();
  self->loop = g_ptr_array_new ();

  if (decoded == NULL)
    return FALSE;

  if (!g_utf8_validate_len (data, size, NULL))
    return cave_score_fail (error, _ ("a score must be saved as UTF-8 text"));

  lines = cave_score_split_lines (data, size);

  for (int i = 0; i < (int) lines->len; i++)
    {
      g_auto (GStrv) words = cave_split_words (lines->pdata[i]);

      if (words[0] != NULL && !read_line (self, words, i + 1, instruments, error))
        return cave_draft_blame (self, i + 1, error);
    }

  return TRUE;
}
