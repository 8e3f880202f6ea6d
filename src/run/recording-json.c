/* A recording as saves and replays hold it. */
#include <glib/gi18n.h>

#include "base/schema/schema-json.h"
#include "base/schema/timeline.h"
#include "run/recording.h"

#define SECOND_COMMANDS_KEY "second_commands"
#define COMINGS_KEY "comings"
#define PAIRS_SINCE 2

G_STATIC_ASSERT (CAVE_MOST_PLAYERS == 2);

#define TICK(Struct, member) CAVE_FIELD (Struct, member, #member, INTEGER), .max = CAVE_LATEST_TICK
#define AXIS(member)                                                                               \
  CAVE_FIELD (CaveHeldCommand, member, #member, INTEGER), CAVE_RANGE (G_MININT16, G_MAXINT16)

static const CaveField command_fields[] = {
  { TICK (CaveHeldCommand, tick) },
  { AXIS (move_x) },
  { AXIS (move_y) },
  { AXIS (aim_x) },
  { AXIS (aim_y) },
  { CAVE_FIELD (CaveHeldCommand, buttons, "buttons", INTEGER), .max = G_MAXUINT8 },
  CAVE_ASSIST_FIELDS (CaveHeldCommand),
};

static const CaveField hash_fields[] = {
  { TICK (CaveTickHash, tick) },
  { CAVE_FIELD (CaveTickHash, hash, "hash", INTEGER), .max = G_MAXINT },
};

static const CaveField reroll_fields[] = { { TICK (CaveReroll, tick) } };

static const CaveField coming_fields[] = {
  { TICK (CaveComing, tick) },
  { CAVE_FIELD (CaveComing, rerolls, "rerolls", INTEGER), .max = CAVE_MOST_REROLLS },
  { CAVE_FIELD (CaveComing, joins, "joins", FLAG), .max = TRUE },
};

static const CaveField fields[] = {
  { CAVE_FIELD (CaveRecording, first_floor, "first_floor", INTEGER),
    CAVE_RANGE (1, CAVE_MOST_OF_ANYTHING), .fallback = 1 },
  { TICK (CaveRecording, first_tick) },
  { TICK (CaveRecording, last_tick), .flags = CAVE_FIELD_REQUIRED },
  { CAVE_FIELD (CaveRecording, last_hash, "last_hash", BITS), .flags = CAVE_FIELD_REQUIRED },
  { CAVE_FIELD (CaveRecording, newcomer.character, "newcomer_character", NAME),
    .since = PAIRS_SINCE },
  { CAVE_FIELD (CaveRecording, newcomer.weapon, "newcomer_weapon", NAME), .since = PAIRS_SINCE },
};

static const CaveSchema command_schema = { CAVE_SCHEMA (CaveHeldCommand, command_fields) };
static const CaveSchema hash_schema = { CAVE_SCHEMA (CaveTickHash, hash_fields) };
static const CaveSchema reroll_schema = { CAVE_SCHEMA (CaveReroll, reroll_fields) };
static const CaveSchema coming_schema = { CAVE_SCHEMA (CaveComing, coming_fields) };
static const CaveSchema schema = { CAVE_SCHEMA (CaveRecording, fields) };

static void
write_recording (CaveWriter *writer, const char *key, gconstpointer recording)
{
  const CaveRecording *self = recording;

  cave_writer_begin_object (writer, key, CAVE_LAYOUT_BLOCK);
  cave_fields_write (writer, &schema, self);
  if (self->start != NULL)
    cave_writer_json (writer, "start", cave_kept_text (self->start));
  cave_timeline_write (writer, "commands", &command_schema, self->commands[0]);
  if (self->commands[1]->len > 0)
    cave_timeline_write (writer, SECOND_COMMANDS_KEY, &command_schema, self->commands[1]);
  cave_timeline_write (writer, "rerolls", &reroll_schema, self->rerolls);
  if (self->comings->len > 0)
    cave_timeline_write (writer, COMINGS_KEY, &coming_schema, self->comings);
  cave_timeline_write (writer, "hashes", &hash_schema, self->hashes);
  cave_track_write (writer, "track", self->track);
  cave_writer_end_object (writer);
}

static gboolean
read_timeline (CaveReader *reader, JsonObject *object, const char *key, const CaveSchema *rows,
               int most, GArray **timeline)
{
  *timeline = cave_timeline_read (reader, object, key, rows, (CaveSpan){ 0, most });
  return *timeline != NULL;
}

/* A run of one leaves it out. */
static gboolean
read_pairs_timeline (CaveReader *reader, JsonObject *object, const char *key,
                     const CaveSchema *rows, int most, GArray **timeline)
{
  if (reader->version >= PAIRS_SINCE && cave_json_member (object, key) != NULL)
    return read_timeline (reader, object, key, rows, most, timeline);

  *timeline = cave_timeline_new (rows->size);
  return TRUE;
}

static gboolean
ends_by (const GArray *timeline, int tick)
{
  return cave_timeline_count_to (timeline, tick) == timeline->len;
}

static gboolean
read_timelines (CaveReader *reader, JsonObject *object, CaveRecording *self)
{
  int ticks = self->last_tick - self->first_tick;

  if (!read_timeline (reader, object, "commands", &command_schema, ticks, &self->commands[0]) ||
      !read_pairs_timeline (reader, object, SECOND_COMMANDS_KEY, &command_schema, ticks,
                            &self->commands[1]) ||
      !read_pairs_timeline (reader, object, COMINGS_KEY, &coming_schema, CAVE_MOST_COMINGS,
                            &self->comings) ||
      !read_timeline (reader, object, "rerolls", &reroll_schema, CAVE_MOST_REROLLS,
                      &self->rerolls) ||
      !read_timeline (reader, object, "hashes", &hash_schema, ticks, &self->hashes))
    return FALSE;

  if (!ends_by (self->commands[0], self->last_tick) ||
      !ends_by (self->commands[1], self->last_tick) || !ends_by (self->rerolls, self->last_tick) ||
      !ends_by (self->comings, self->last_tick) || !ends_by (self->hashes, self->last_tick))
    return cave_reader_fail (reader, _ ("its ticks are out of order"));

  self->track = cave_track_read (reader, object, "track");
  return self->track != NULL;
}

/* The start is kept as it is written, since today's rules may make no sense of it. */
static gpointer
read_recording (CaveReader *reader, JsonNode *node)
{
  JsonObject *object = cave_reader_object (reader, node);
  g_autoptr (CaveRecording) self = g_new0 (CaveRecording, 1);
  JsonNode *start;

  if (object == NULL || !cave_fields_read (reader, &schema, object, self))
    return NULL;

  if (self->last_tick < self->first_tick ||
      self->last_tick - self->first_tick > CAVE_LONGEST_RECORDING)
    {
      cave_reader_fail (reader, _ ("a recording lasts from 0 to %d ticks"), CAVE_LONGEST_RECORDING);
      return NULL;
    }

  start = cave_json_member (object, "start");
  self->start = start != NULL ? cave_kept_new (reader, start) : NULL;
  return read_timelines (reader, object, self) ? g_steal_pointer (&self) : NULL;
}

static gpointer
copy_recording (gconstpointer recording)
{
  return cave_recording_copy (recording);
}

const CaveCodec cave_recording_codec = {
  .read = read_recording,
  .write = write_recording,
  .copy = copy_recording,
  .free = (GDestroyNotify) cave_recording_free,
};
