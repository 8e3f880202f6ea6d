#include "sound/bank.h"

#include <gio/gio.h>

#include "base/schema/schema-json.h"
#include "cave-sound.h"
#include "sound/notation.h"

#define FIGURE(member, low, high)                                                                  \
  CAVE_FIELD (CaveMix, member, #member, NUMBER), CAVE_RANGE (low, high),                           \
    .flags = CAVE_FIELD_REQUIRED

/* A file that holds one map. */
typedef struct
{
  CaveRecord record;
  int format, version;
  GPtrArray *entries;
} MapFile;

static const char *const formats[] = { "cave-aged/sound", NULL };

static const CaveField instruments_fields[] = {
  { CAVE_FORMAT_FIELD (MapFile, formats) },
  { CAVE_VERSION_FIELD (MapFile, 1) },
  { CAVE_FIELD (MapFile, entries, "instruments", MAP), .schema = &cave_instrument_schema },
};

static const CaveField effects_fields[] = {
  { CAVE_FORMAT_FIELD (MapFile, formats) },
  { CAVE_VERSION_FIELD (MapFile, 1) },
  { CAVE_FIELD (MapFile, entries, "effects", MAP), .schema = &cave_effect_source_schema },
};

static const CaveField set_fields[] = {
  { CAVE_NAME_FIELD (CaveMusicSet) },
  { CAVE_FIELD (CaveMusicSet, tracks, "tracks", TEXT), .max = 1000, .flags = CAVE_FIELD_REQUIRED },
  { CAVE_FIELD (CaveMusicSet, steady, "steady", FLAG) },
};

static const CaveSchema set_schema = { CAVE_SCHEMA (CaveMusicSet, set_fields) };

static const CaveField mix_fields[] = {
  { CAVE_FORMAT_FIELD (CaveMix, formats) },
  { CAVE_VERSION_FIELD (CaveMix, 1) },
  { FIGURE (paused_share, 0, 1) },
  { FIGURE (pause_time, 0.01, 10) },
  { FIGURE (change_time, 0.01, 10) },
  { FIGURE (duck_time, 0.01, 10) },
  { FIGURE (ceiling, 0.1, 1) },
  { FIGURE (recovery, 0.01, 10) },
  { FIGURE (reverb, 0.2, 10) },
  { FIGURE (streak_time, 0, 10) },
  { CAVE_FIELD (CaveMix, longest_streak, "longest_streak", INTEGER), .max = 24 },
  { CAVE_FIELD (CaveMix, most_minor, "most_minor", INTEGER), .max = 64 },
  { FIGURE (pan_distance, 1, 100) },
  { FIGURE (widest_pan, 0, 1) },
  { FIGURE (near, 0, 10) },
  { FIGURE (far, 11, 100) },
  { FIGURE (hard_landing, 1, 100) },
  { CAVE_FIELD (CaveMix, sets, "sets", MAP), .schema = &set_schema },
};

static const CaveSchema instruments_schema = { CAVE_SCHEMA (MapFile, instruments_fields) };
static const CaveSchema effects_schema = { CAVE_SCHEMA (MapFile, effects_fields) };
static const CaveSchema mix_schema = { CAVE_SCHEMA (CaveMix, mix_fields) };

static void
abort_on_error (const char *name, const GError *error)
{
  if (error != NULL)
    g_error ("The built-in sound “%s” is broken: %s", name, error->message);
}

static GBytes *
read_source (const char *name, const char *extension)
{
  g_autofree char *path =
    g_strconcat ("/io/github/caveaged/CaveAged/sound/", name, extension, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *bytes =
    g_resource_lookup_data (cave_sound_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  abort_on_error (name, error);
  return bytes;
}

static gpointer
read_record (const CaveSchema *schema, const char *name)
{
  g_autoptr (GBytes) bytes = read_source (name, ".json");
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  gpointer record = cave_record_parse (schema, bytes, warnings, &error);

  abort_on_error (name, error);
  for (guint i = 0; i < warnings->len; i++)
    g_warning ("%s.json: %s", name, (char *) warnings->pdata[i]);

  return record;
}

static GPtrArray *
read_map (const CaveSchema *schema, const char *name)
{
  MapFile *file = read_record (schema, name);
  GPtrArray *entries = g_ptr_array_ref (file->entries);

  cave_record_free (file);
  return entries;
}

static gpointer
load_instruments (gpointer unused)
{
  return read_map (&instruments_schema, "instruments");
}

static const GPtrArray *
get_instruments (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_instruments, NULL);
}

static void
add_clip (CaveBank *self, const CaveEffectSource *source)
{
  g_autoptr (GError) error = NULL;
  CaveClip *clip = cave_clip_render (source, self->instruments, &error);

  abort_on_error (source->name, error);
  clip->index = (int) g_hash_table_size (self->clips);
  g_assert (clip->index < CAVE_MOST_CLIPS);
  g_hash_table_insert (self->clips, (gpointer) source->name, clip);
}

static void
add_score (CaveBank *self, const char *name)
{
  g_autoptr (GBytes) text = read_source (name, ".score");
  g_autoptr (GError) error = NULL;

  g_hash_table_insert (self->scores, g_strdup (name),
                       cave_score_parse (text, self->instruments, NULL, &error));
  abort_on_error (name, error);
}

static gpointer
load_bank (gpointer unused)
{
  CaveBank *self = g_new (CaveBank, 1);

  self->mix = read_record (&mix_schema, "mix");
  self->instruments = get_instruments ();
  self->effects = read_map (&effects_schema, "effects");
  self->clips = g_hash_table_new (g_str_hash, g_str_equal);
  self->scores = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->effects->len; i++)
    add_clip (self, self->effects->pdata[i]);

  for (guint i = 0; i < self->mix->sets->len; i++)
    {
      const CaveMusicSet *set = self->mix->sets->pdata[i];
      g_auto (GStrv) names = cave_split_words (set->tracks);

      for (char **name = names; *name != NULL; name++)
        if (cave_bank_score (self, *name) == NULL)
          add_score (self, *name);
    }

  return self;
}

const CaveBank *
cave_bank_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_bank, NULL);
}

const CaveClip *
cave_bank_clip (const CaveBank *self, const char *name)
{
  return g_hash_table_lookup (self->clips, name);
}

const CaveScore *
cave_bank_score (const CaveBank *self, const char *name)
{
  return g_hash_table_lookup (self->scores, name);
}

CaveScore *
cave_bank_parse_score (const char *text, int *line, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return cave_score_parse (bytes, get_instruments (), line, error);
}

char *
cave_bank_copy_track (const char *name)
{
  g_autoptr (GBytes) text = read_source (name, ".score");

  return g_strndup (g_bytes_get_data (text, NULL), g_bytes_get_size (text));
}
