#include "run/replay.h"

#include <glib/gi18n.h>

#include "base/schema/schema-json.h"
#include "run/recording.h"
#include "run/run-private.h"

static gboolean
finish (CaveReader *reader, gpointer record)
{
  CaveReplay *self = record;

  self->first_floor = self->recording->first_floor;
  if (!cave_recording_fits (self->recording, self->dungeon))
    return cave_reader_fail (reader, _ ("the recording visits a floor that the dungeon lacks"));

  if (reader->warnings != NULL && cave_replay_is_cut_short (self))
    g_ptr_array_add (
      reader->warnings,
      g_strdup_printf (_ ("The recording stops after %d hours, before the run’s end"),
                       CAVE_MOST_HOURS_RECORDED));

  return TRUE;
}

#define FIELD(member, kind)                                                                        \
  CAVE_FIELD (CaveReplay, member, #member, kind), .flags = CAVE_FIELD_REQUIRED

static const char *const formats[] = { "cave-aged/replay", NULL };

static const CaveField fields[] = {
  { CAVE_FORMAT_FIELD (CaveReplay, formats) },
  { CAVE_VERSION_FIELD (CaveReplay, CAVE_DUNGEON_VERSION) },
  { FIELD (rules_revision, INTEGER), CAVE_RANGE (1, G_MAXINT) },
  { FIELD (seed, BITS) },
  { CAVE_FIELD (CaveReplay, outfits[0].character, "character", NAME),
    .flags = CAVE_FIELD_REQUIRED },
  { CAVE_FIELD (CaveReplay, outfits[0].weapon, "weapon", NAME), .flags = CAVE_FIELD_REQUIRED },
  CAVE_SECOND_OUTFIT_FIELDS (CaveReplay),
  { FIELD (status, CHOICE), .choices = cave_run_statuses },
  { FIELD (result, RECORD), .schema = &cave_result_schema },
  { FIELD (recording, CUSTOM), .codec = &cave_recording_codec },
  { FIELD (dungeon, RECORD), .schema = &cave_dungeon_schema },
};

static const CaveSchema schema = { CAVE_SCHEMA (CaveReplay, fields), .finish = finish,
                                   .is_large = TRUE };

CaveReplay *
cave_replay_new (const CaveRun *run)
{
  CaveReplay *self;

  g_return_val_if_fail (run->recording != NULL, NULL);

  self = cave_record_new (&schema, 0);
  self->rules_revision = run->catalogue->rules->revision;
  self->dungeon = cave_record_copy (run->dungeon);
  self->seed = run->seed;
  self->first_floor = run->recording->first_floor;
  memcpy (self->outfits, run->outfits, sizeof self->outfits);
  self->status = cave_run_status (run);
  self->result = cave_result_new (run);
  self->recording = cave_recording_cut (run->recording, run);
  if (self->recording->newcomer.character != NULL)
    self->outfits[1] = (CaveOutfit){ 0 };

  return self;
}

CaveReplay *
cave_replay_ref (const CaveReplay *self)
{
  CaveReplay *shared = (CaveReplay *) self;

  g_atomic_int_inc (&shared->sharers);
  return shared;
}

void
cave_replay_free (CaveReplay *self)
{
  if (self != NULL && g_atomic_int_add (&self->sharers, -1) == 0)
    cave_record_free (self);
}

CaveReplay *
cave_replay_parse (GBytes *bytes, GPtrArray *warnings, GError **error)
{
  return cave_record_parse (&schema, bytes, warnings, error);
}

CaveReplay *
cave_replay_load (const char *path, GPtrArray *warnings, GError **error)
{
  return cave_record_load (&schema, path, warnings, error);
}

gboolean
cave_replay_save (const CaveReplay *self, const char *path, GError **error)
{
  return cave_record_save (self, path, error);
}

static gboolean
is_replay_file (const char *path)
{
  g_auto (CaveReader) reader = cave_reader_new (NULL, NULL);
  JsonObject *object =
    cave_reader_object (&reader, cave_reader_load (&reader, path, CAVE_SAVE_LIMITS));
  int which;

  return object != NULL &&
         cave_reader_choice (&reader, cave_json_member (object, "format"), formats, &which);
}

gboolean
cave_load_dungeon_or_replay (const char *source, CaveDungeon **dungeon, CaveReplay **replay,
                             GPtrArray *warnings, GError **error)
{
  gboolean is_replay;

  *dungeon = cave_dungeon_load (source, warnings, error);
  is_replay = *dungeon == NULL && is_replay_file (source);
  if (is_replay)
    g_clear_error (error);

  *replay = is_replay ? cave_replay_load (source, NULL, error) : NULL;
  return is_replay;
}

int
cave_replay_count_retries (const CaveReplay *self)
{
  return cave_track_count_other_rerolls (self->recording->track, 0, 0);
}

const CaveTrack *
cave_replay_track (const CaveReplay *self)
{
  return self->recording->track;
}

gboolean
cave_replay_is_cut_short (const CaveReplay *self)
{
  const CaveRecording *recording = self->recording;

  return cave_recording_is_full (recording) && recording->last_tick < self->result->ticks;
}

CaveRun *
cave_replay_start_race (const CaveReplay *self, GError **error)
{
  CaveRun *run = cave_run_new_as_carried (cave_record_copy (self->dungeon), self->seed,
                                          self->first_floor, error);

  if (run != NULL)
    {
      cave_run_equip_all (run, self->outfits);
      run->ghost = cave_track_copy (cave_replay_track (self));
      run->tally->author_ticks = self->is_proof ? self->result->ticks : 0;
    }

  return run;
}
