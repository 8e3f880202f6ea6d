#include "run/save.h"

#include <glib/gi18n.h>

#include "base/files/file.h"
#include "dungeon/carry.h"
#include "run/recording.h"
#include "run/run-private.h"
#include "sim/state/party-state.h"
#include "sim/state/world-state.h"

#define FORMAT "cave-aged/save"
#define VERSION CAVE_DUNGEON_VERSION

/* The recording and the ghost may be NULL. */
static CaveWriter
write_run (const CaveRun *self, const CaveRecording *recording, const CaveTrack *ghost)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_text (&writer, "format", FORMAT);
  cave_writer_number (&writer, "version", VERSION);
  cave_writer_number (&writer, "rules_revision", self->catalogue->rules->revision);
  cave_fields_write (&writer, &cave_run_schema, self);
  cave_absent_hero_write (&writer, &self->absent);
  cave_world_write (&writer, "world", self->world);
  cave_record_write (&writer, "dungeon", self->dungeon);
  if (self->tally != NULL)
    cave_record_write (&writer, "tally", self->tally);
  if (recording != NULL)
    cave_recording_codec.write (&writer, "recording", recording);
  if (ghost != NULL)
    cave_track_write (&writer, "ghost", ghost);
  cave_writer_end_object (&writer);
  return writer;
}

static CaveRun *read_file (CaveReader *reader, GBytes *bytes);

static GBytes *
rewrite (GBytes *contents, gconstpointer data, int *version)
{
  g_auto (CaveReader) reader = cave_reader_new (NULL, NULL);
  g_autoptr (CaveRun) run = read_file (&reader, contents);
  CaveWriter writer;

  if (run == NULL)
    return NULL;

  *version = reader.version;
  writer = write_run (run, run->recording, run->ghost);
  return cave_writer_finish (&writer);
}

static gboolean
save (const CaveRun *self, const CaveRecording *recording, const CaveTrack *ghost, const char *path,
      GError **error)
{
  CaveWriter writer = write_run (self, recording, ghost);

  return cave_writer_save (&writer, path, CAVE_SAVE_LIMITS,
                           &(CaveFileKind){ CAVE_SAVE_LIMITS.bytes, VERSION, rewrite }, error);
}

gboolean
cave_run_save (const CaveRun *self, const char *path, GError **error)
{
  g_autoptr (CaveRecording) recording =
    self->recording != NULL ? cave_recording_cut (self->recording, self) : NULL;
  g_autoptr (GError) failure = NULL;

  if (save (self, recording, self->ghost, path, &failure))
    return TRUE;

  /* The run matters more than its replay. */
  if (failure->domain == CAVE_ERROR || g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return save (self, NULL, NULL, path, error);

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

/* The state is whole, so a save from older rules simply plays on under today's. */
static gboolean
read_revision (CaveReader *reader, JsonObject *object, int *revision)
{
  gsize mark = cave_reader_enter_key (reader, "rules_revision");

  if (!cave_reader_integer (reader, cave_json_member (object, "rules_revision"), 1, G_MAXINT,
                            revision))
    return FALSE;

  if (*revision > cave_rules_get ()->revision)
    {
      g_set_error (reader->error, CAVE_ERROR, CAVE_ERROR_NEWER,
                   _ ("%s: revision %d of the rules is from a newer Cave Aged"), reader->path->str,
                   *revision);
      return FALSE;
    }

  cave_reader_leave (reader, mark);
  return TRUE;
}

/* The start of a recording stays as it was written, whatever file it is later saved in. So it has a
 * version of its own, which version 1 left out. */
static gboolean
read_state_version (CaveReader *reader, JsonObject *object)
{
  JsonNode *node = cave_json_member (object, "version");

  reader->version = 1;
  reader->migration = &cave_dungeon_migration;
  return node == NULL || cave_reader_integer (reader, node, 1, VERSION, &reader->version);
}

gboolean
cave_run_read_state (CaveReader *reader, JsonNode *node, CaveRun *self)
{
  JsonObject *object = cave_reader_object (reader, node);

  if (object == NULL || !read_state_version (reader, object) ||
      !cave_fields_read (reader, &cave_run_schema, object, self) ||
      !cave_run_check (self, reader->error) ||
      !cave_absent_hero_read (reader, object, self->catalogue, &self->absent))
    return FALSE;

  cave_reader_enter_key (reader, "world");
  g_clear_pointer (&self->world, cave_world_free);
  self->world = cave_world_read (reader, cave_json_member (object, "world"), self->catalogue);
  return self->world != NULL;
}

/* The members of a save that cave_run_read_state () reads. */
static CaveKept *
extract_state (const CaveReader *reader, JsonObject *object)
{
  CaveKept *state = NULL;

  cave_kept_add (&state, reader, "version", cave_json_member (object, "version"));
  for (guint i = 0; i < cave_run_schema.n_fields; i++)
    {
      const char *key = cave_run_schema.fields[i].key;
      JsonNode *member = cave_json_member (object, key);

      if (member != NULL)
        cave_kept_add (&state, reader, key, member);
    }

  if (cave_json_member (object, CAVE_ABSENT_KEY) != NULL)
    cave_kept_add (&state, reader, CAVE_ABSENT_KEY, cave_json_member (object, CAVE_ABSENT_KEY));

  cave_kept_add (&state, reader, "world", cave_json_member (object, "world"));
  return state;
}

/* A recording that is missing or damaged, or might not lead to this state again, is no reason to
 * refuse the run: another starts here, with what there is of the track. */
static void
resume_recording (const CaveReader *outer, CaveRun *self, JsonObject *object,
                  gboolean has_same_rules)
{
  CaveReader reader = cave_reader_on_trial (*outer, NULL);
  g_autoptr (CaveRecording) earlier =
    cave_recording_codec.read (&reader, cave_json_member (object, "recording"));

  self->ghost = cave_track_read (&reader, object, "ghost");
  if (earlier != NULL && !cave_recording_fits (earlier, self->dungeon))
    g_clear_pointer (&earlier, cave_recording_free);

  if (earlier != NULL && has_same_rules && cave_recording_can_resume (earlier, self))
    self->recording = g_steal_pointer (&earlier);
  else
    self->recording = cave_recording_new_midway (self, extract_state (outer, object), earlier);
}

/* Nor is a tally a reason to. */
static CaveTally *
resume_tally (const CaveReader *outer, JsonObject *object)
{
  CaveReader reader = cave_reader_on_trial (*outer, NULL);
  CaveTally *tally =
    cave_record_read (&reader, &cave_tally_schema, cave_json_member (object, "tally"));

  return tally != NULL ? tally : cave_tally_new ();
}

/* A save of version 1 carries nothing, but its character has an ability now. */
static void
carry_abilities (CaveDungeon *dungeon)
{
  const GPtrArray *characters = cave_catalogue_of_rules ()->characters;

  for (guint i = 0; i < characters->len; i++)
    cave_dungeon_carry_also (dungeon, &cave_character_schema, cave_map_key (characters->pdata[i]));
}

static CaveRun *
read_run (CaveReader *reader, JsonNode *root)
{
  JsonObject *object = cave_reader_header (reader, root, FORMAT, VERSION);
  g_autoptr (CaveRun) self = NULL;
  CaveDungeon *dungeon;
  gsize mark;
  int revision;

  if (object == NULL || !read_revision (reader, object, &revision))
    return NULL;

  mark = cave_reader_enter_key (reader, "dungeon");
  dungeon = cave_record_read (reader, &cave_dungeon_schema, cave_json_member (object, "dungeon"));
  if (dungeon == NULL)
    return NULL;
  cave_reader_leave (reader, mark);

  if (reader->version == 1)
    carry_abilities (dungeon);

  self = cave_run_new_empty (dungeon);
  if (!cave_run_read_state (reader, root, self))
    return NULL;

  resume_recording (reader, self, object, revision == cave_rules_get ()->revision);
  self->tally = resume_tally (reader, object);
  return g_steal_pointer (&self);
}

static CaveRun *
read_file (CaveReader *reader, GBytes *bytes)
{
  static const CaveField dungeon = { CAVE_FIELD (CaveRun, dungeon, "dungeon", RECORD),
                                     .schema = &cave_dungeon_schema };
  static const CaveSchema outline = { .fields = &dungeon, .n_fields = 1 };
  JsonNode *root = cave_reader_open (reader, bytes, cave_limits_for (CAVE_SAVE_LIMITS, &outline));

  return root != NULL ? read_run (reader, root) : NULL;
}

static CaveRun *
parse_as_left (GBytes *bytes, GError **error)
{
  g_auto (CaveReader) reader = cave_reader_new (NULL, error);

  return read_file (&reader, bytes);
}

CaveRun *
cave_run_load_as_left (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, CAVE_SAVE_LIMITS.bytes, error);
  CaveRun *self = bytes != NULL ? parse_as_left (bytes, error) : NULL;

  if (bytes != NULL && self == NULL)
    cave_file_name_error (error, path);

  return self;
}

static CaveRun *
come_back_to (CaveRun *self)
{
  if (self != NULL && cave_run_would_start_anew (self))
    cave_run_reroll (self);

  return self;
}

CaveRun *
cave_run_parse (GBytes *bytes, GError **error)
{
  return come_back_to (parse_as_left (bytes, error));
}

CaveRun *
cave_run_load (const char *path, GError **error)
{
  return come_back_to (cave_run_load_as_left (path, error));
}
