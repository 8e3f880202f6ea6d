#include <glib/gi18n.h>

#include "base/files/file.h"
#include "base/text.h"
#include "sound/mixer.h"
#include "tool/tool.h"

/* A track goes on into its second loop for this long, so that the seam can be heard. */
#define SECONDS_PAST_SEAM 5
#define FRAME_BYTES 4

static void
append_number (GByteArray *wav, guint32 number, guint size)
{
  guint32 little = GUINT32_TO_LE (number);

  g_byte_array_append (wav, (const guint8 *) &little, size);
}

static void
append_tag (GByteArray *wav, const char *tag)
{
  g_byte_array_append (wav, (const guint8 *) tag, (guint) strlen (tag));
}

/* Stereo PCM of 16 bits. */
static GBytes *
record (CaveMixer *mixer, int n_blocks)
{
  guint32 size = (guint32) n_blocks * CAVE_BLOCK * FRAME_BYTES;
  GByteArray *wav = g_byte_array_new ();
  CaveStereo block[CAVE_BLOCK];

  append_tag (wav, "RIFF");
  append_number (wav, 36 + size, 4);
  append_tag (wav, "WAVEfmt ");
  append_number (wav, 16, 4); /* The size of what follows. */
  append_number (wav, 1, 2);  /* PCM */
  append_number (wav, 2, 2);  /* Channels */
  append_number (wav, CAVE_SAMPLE_RATE, 4);
  append_number (wav, CAVE_SAMPLE_RATE * FRAME_BYTES, 4);
  append_number (wav, FRAME_BYTES, 2);
  append_number (wav, 16, 2); /* Bits */
  append_tag (wav, "data");
  append_number (wav, size, 4);

  while (n_blocks-- > 0)
    {
      cave_mixer_render (mixer, block, CAVE_BLOCK);

      for (int i = 0; i < CAVE_BLOCK; i++)
        {
          append_number (wav, (guint32) lrintf (block[i].left * G_MAXINT16), 2);
          append_number (wav, (guint32) lrintf (block[i].right * G_MAXINT16), 2);
        }
    }

  return g_byte_array_free_to_bytes (wav);
}

static GList *
sorted_names (GHashTable *table)
{
  return g_list_sort (g_hash_table_get_keys (table), (GCompareFunc) strcmp);
}

static CaveExit
list_names (const CaveBank *bank, GError **error)
{
  g_autoptr (GList) tracks = sorted_names (bank->scores);
  g_autoptr (GList) effects = sorted_names (bank->clips);
  GString *text = g_string_new (NULL);

  for (const GList *name = tracks; name != NULL; name = name->next)
    g_string_append_printf (text, "track %s\n", (char *) name->data);

  for (const GList *name = effects; name != NULL; name = name->next)
    g_string_append_printf (text, "effect %s\n", (char *) name->data);

  return cave_tool_print (g_string_free_to_bytes (text), error);
}

static CaveScore *
load_score (const CaveBank *bank, const char *path, GError **error)
{
  g_autoptr (GBytes) text = NULL;
  CaveScore *score;

  if (!cave_file_exists (path))
    {
      cave_tool_misuse (error, _ ("not a file, a track or an effect; “sound” alone lists those"));
      cave_file_name_error (error, path);
      return NULL;
    }

  text = cave_file_read (path, CAVE_LARGEST_SCORE, error);
  if (text == NULL)
    return NULL;

  score = cave_score_parse (text, bank->instruments, NULL, error);
  if (score == NULL)
    cave_file_name_error (error, path);

  return score;
}

static GBytes *
render_score (const CaveBank *bank, const CaveScore *score)
{
  g_autoptr (CaveMixer) mixer = cave_mixer_new (bank->mix, 0);

  cave_mixer_set_score (mixer, score);
  return record (mixer, score->end + cave_blocks (SECONDS_PAST_SEAM));
}

static GBytes *
render_own (const CaveBank *bank, const CaveArguments *arguments, GError **error)
{
  g_autoptr (CaveDungeon) dungeon = cave_tool_load (arguments, error);
  g_autofree char *name = cave_fold_name (arguments->score);
  g_autoptr (CaveScore) score = NULL;
  const CaveOwnScore *own;

  if (dungeon == NULL)
    return NULL;

  own = cave_map_find (dungeon->scores, g_intern_string (name));
  if (own != NULL)
    score = cave_bank_parse_score (own->text, NULL, error);
  else
    cave_tool_misuse (error, _ ("There is no score called “%s”"), name);

  if (score != NULL)
    return render_score (bank, score);

  cave_file_name_error (error, arguments->files[0]);
  return NULL;
}

static GBytes *
render (const CaveBank *bank, const char *name, GError **error)
{
  g_autoptr (CaveMixer) mixer = cave_mixer_new (bank->mix, 0);
  g_autoptr (CaveScore) loaded = NULL;
  const CaveClip *clip = cave_bank_clip (bank, name);
  const CaveScore *score = cave_bank_score (bank, name);

  if (clip != NULL)
    {
      cave_mixer_play (mixer, (CaveCue){ clip, .gain = 1 });
      return record (mixer, clip->length / CAVE_BLOCK + cave_blocks (bank->mix->reverb));
    }

  if (score == NULL)
    score = loaded = load_score (bank, name, error);

  return score != NULL ? render_score (bank, score) : NULL;
}

CaveExit
cave_tool_sound (const CaveArguments *arguments, GError **error)
{
  g_autoptr (GBytes) wav = NULL;

  if (arguments->files == NULL && arguments->output == NULL && arguments->score == NULL)
    return list_names (cave_bank_get (), error);

  if (arguments->files == NULL || arguments->output == NULL)
    return cave_tool_misuse (error, _ ("sound needs both a name and -o OUT.wav, or neither"));

  if (!cave_tool_check_apart (arguments->output, arguments->files[0], error))
    return CAVE_EXIT_TROUBLE;

  wav = arguments->score != NULL ? render_own (cave_bank_get (), arguments, error)
                                 : render (cave_bank_get (), arguments->files[0], error);
  return cave_exit_status (wav != NULL && cave_file_save (arguments->output, wav, NULL, error));
}
