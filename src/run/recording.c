#include "run/recording.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/schema-json.h"
#include "base/timeline.h"
#include "run/run-private.h"
#include "run/save.h"

#define TICKS_BETWEEN_HASHES CAVE_TICK_RATE
#define MOST_REROLLS 10000

/* It is given from its tick until that of the next. */
typedef struct
{
  int tick;
  int move_x, move_y, aim_x, aim_y, buttons;
  CaveAssists assists;
} HeldCommand;

/* Of the state at that tick, after any rerolls. */
typedef struct
{
  int tick, hash;
} TickHash;

typedef struct
{
  int tick;
} Reroll;

#define TICK(Struct, member) CAVE_FIELD (Struct, member, #member, INTEGER), .max = CAVE_LATEST_TICK
#define AXIS(member)                                                                               \
  CAVE_FIELD (HeldCommand, member, #member, INTEGER), CAVE_RANGE (G_MININT16, G_MAXINT16)

static const CaveField command_fields[] = {
  { TICK (HeldCommand, tick) },
  { AXIS (move_x) },
  { AXIS (move_y) },
  { AXIS (aim_x) },
  { AXIS (aim_y) },
  { CAVE_FIELD (HeldCommand, buttons, "buttons", INTEGER), .max = G_MAXUINT8 },
  CAVE_ASSIST_FIELDS (HeldCommand),
};

static const CaveField hash_fields[] = {
  { TICK (TickHash, tick) },
  { CAVE_FIELD (TickHash, hash, "hash", INTEGER), .max = G_MAXINT },
};

static const CaveField reroll_fields[] = { { TICK (Reroll, tick) } };

static const CaveField fields[] = {
  { CAVE_FIELD (CaveRecording, first_floor, "first_floor", INTEGER),
    CAVE_RANGE (1, CAVE_MOST_OF_ANYTHING), .fallback = 1 },
  { TICK (CaveRecording, first_tick) },
  { TICK (CaveRecording, last_tick), .flags = CAVE_FIELD_REQUIRED },
  { CAVE_FIELD (CaveRecording, last_hash, "last_hash", BITS), .flags = CAVE_FIELD_REQUIRED },
};

static const CaveSchema command_schema = { CAVE_SCHEMA (HeldCommand, command_fields) };
static const CaveSchema hash_schema = { CAVE_SCHEMA (TickHash, hash_fields) };
static const CaveSchema reroll_schema = { CAVE_SCHEMA (Reroll, reroll_fields) };
static const CaveSchema schema = { CAVE_SCHEMA (CaveRecording, fields) };

CaveRecording *
cave_recording_new (const CaveRun *run)
{
  CaveRecording *self = g_new0 (CaveRecording, 1);

  self->first_floor = run->floor;
  self->first_tick = self->last_tick = run->tick;
  self->commands = cave_timeline_new (&command_schema);
  self->rerolls = cave_timeline_new (&reroll_schema);
  self->hashes = cave_timeline_new (&hash_schema);
  self->track = cave_track_new (run);
  return self;
}

CaveRecording *
cave_recording_new_midway (const CaveRun *run, JsonNode *start, const CaveRecording *earlier)
{
  CaveRecording *self = cave_recording_new (run);

  self->start = start;
  self->first_floor = earlier != NULL ? earlier->first_floor : 1;
  if (earlier != NULL)
    {
      cave_track_free (self->track);
      self->track = cave_track_copy (earlier->track);
    }

  return self;
}

static gpointer
copy_recording (gconstpointer recording)
{
  CaveRecording *copy = g_memdup2 (recording, sizeof *copy);

  copy->start = copy->start != NULL ? json_node_ref (copy->start) : NULL;
  copy->commands = g_array_copy (copy->commands);
  copy->rerolls = g_array_copy (copy->rerolls);
  copy->hashes = g_array_copy (copy->hashes);
  copy->track = cave_track_copy (copy->track);
  return copy;
}

void
cave_recording_free (CaveRecording *self)
{
  g_clear_pointer (&self->start, json_node_unref);
  g_clear_pointer (&self->commands, g_array_unref);
  g_clear_pointer (&self->rerolls, g_array_unref);
  g_clear_pointer (&self->hashes, g_array_unref);
  g_clear_pointer (&self->track, cave_track_free);
  g_free (self);
}

gboolean
cave_recording_is_full (const CaveRecording *self)
{
  return self->last_tick - self->first_tick == CAVE_LONGEST_RECORDING;
}

static int
hash_briefly (const CaveRun *run)
{
  return (int) (cave_run_hash_without_floor (run) & G_MAXINT);
}

static void
add_command (CaveRecording *self, int tick, const CaveCommand *command)
{
  HeldCommand held = { 0,
                       command->move.x,
                       command->move.y,
                       command->aim.x,
                       command->aim.y,
                       command->buttons,
                       command->assists };
  HeldCommand last = { 0 };

  if (self->commands->len > 0)
    last = g_array_index (self->commands, HeldCommand, self->commands->len - 1);

  held.assists.auto_fire = held.assists.auto_fire != FALSE;
  held.tick = last.tick;
  if (memcmp (&held, &last, sizeof held) == 0)
    return;

  held.tick = tick;
  g_array_append_val (self->commands, held);
}

static CaveCommand
command_at (const CaveRecording *self, int tick)
{
  guint count = cave_timeline_count_to (self->commands, tick);
  HeldCommand held =
    count > 0 ? g_array_index (self->commands, HeldCommand, count - 1) : (HeldCommand){ 0 };

  return (CaveCommand){ { (gint16) held.move_x, (gint16) held.move_y },
                        { (gint16) held.aim_x, (gint16) held.aim_y },
                        (guint8) held.buttons,
                        held.assists };
}

void
cave_recording_add_step (CaveRecording *self, const CaveRun *run, const CaveCommand *command)
{
  if (run->tick != self->last_tick)
    return;

  cave_track_follow (self->track, run);
  if (cave_recording_is_full (self))
    {
      self->last_hash = cave_run_hash (run);
      return;
    }

  if (run->tick % TICKS_BETWEEN_HASHES == 0)
    g_array_append_vals (self->hashes, &(TickHash){ run->tick, hash_briefly (run) }, 1);

  add_command (self, run->tick, command);
  self->last_tick++;
}

void
cave_recording_add_reroll (CaveRecording *self, const CaveRun *run)
{
  if (run->tick == self->last_tick)
    g_array_append_vals (self->rerolls, &(Reroll){ run->tick }, 1);
}

CaveRecording *
cave_recording_cut (const CaveRecording *self, const CaveRun *run)
{
  CaveRecording *cut = copy_recording (self);

  if (run->tick > self->last_tick)
    return cut;

  cut->last_tick = run->tick;
  cut->last_hash = cave_run_hash (run);
  cave_timeline_cut (cut->commands, run->tick - 1);
  cave_timeline_cut (cut->hashes, run->tick - 1);
  cave_timeline_cut (cut->rerolls, run->tick);
  cave_track_follow (cut->track, run);
  return cut;
}

gboolean
cave_recording_fits (const CaveRecording *self, const CaveDungeon *dungeon)
{
  return cave_dungeon_floor (dungeon, self->first_floor) != NULL &&
         cave_dungeon_floor (dungeon, cave_track_deepest_floor (self->track)) != NULL;
}

gboolean
cave_recording_can_resume (const CaveRecording *self, const CaveRun *run)
{
  if (run->tick != self->last_tick)
    return run->tick > self->last_tick && cave_recording_is_full (self);

  return self->rerolls->len < MOST_REROLLS && self->last_hash == cave_run_hash (run);
}

void
cave_recording_play_rerolls (const CaveRecording *self, CaveRun *run)
{
  guint end = cave_timeline_count_to (self->rerolls, run->tick);

  for (guint i = cave_timeline_count_to (self->rerolls, run->tick - 1); i < end; i++)
    cave_run_reroll (run);
}

void
cave_recording_play_step (const CaveRecording *self, CaveRun *run)
{
  CaveCommand command = command_at (self, run->tick);

  cave_run_step (run, &command);
  cave_recording_play_rerolls (self, run);
}

gboolean
cave_recording_matches (const CaveRecording *self, const CaveRun *run)
{
  guint count = cave_timeline_count_to (self->hashes, run->tick);
  const TickHash *latest = count > 0 ? &g_array_index (self->hashes, TickHash, count - 1) : NULL;

  if (run->tick == self->last_tick)
    return self->last_hash == cave_run_hash (run);

  return latest == NULL || latest->tick < run->tick || latest->hash == hash_briefly (run);
}

int
cave_recording_next_hashed_tick (const CaveRecording *self, int tick)
{
  guint next = cave_timeline_count_to (self->hashes, tick);

  return next < self->hashes->len ? g_array_index (self->hashes, TickHash, next).tick
                                  : self->last_tick;
}

static void
write_recording (CaveWriter *writer, const char *key, gconstpointer recording)
{
  const CaveRecording *self = recording;

  cave_writer_begin_object (writer, key, CAVE_LAYOUT_BLOCK);
  cave_fields_write (writer, &schema, self);
  if (self->start != NULL)
    cave_writer_node (writer, "start", self->start);
  cave_timeline_write (writer, "commands", &command_schema, self->commands);
  cave_timeline_write (writer, "rerolls", &reroll_schema, self->rerolls);
  cave_timeline_write (writer, "hashes", &hash_schema, self->hashes);
  cave_track_write (writer, "track", self->track);
  cave_writer_end_object (writer);
}

static gboolean
read_timelines (CaveReader *reader, JsonObject *object, CaveRecording *self)
{
  CaveSpan one_a_tick = { 0, self->last_tick - self->first_tick };

  self->commands = cave_timeline_read (reader, object, "commands", &command_schema, one_a_tick);
  if (self->commands != NULL)
    self->rerolls =
      cave_timeline_read (reader, object, "rerolls", &reroll_schema, (CaveSpan){ 0, MOST_REROLLS });
  if (self->rerolls != NULL)
    self->hashes = cave_timeline_read (reader, object, "hashes", &hash_schema, one_a_tick);
  if (self->hashes != NULL)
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
  self->start = start != NULL ? json_node_ref (start) : NULL;
  return read_timelines (reader, object, self) ? g_steal_pointer (&self) : NULL;
}

const CaveCodec cave_recording_codec = {
  .read = read_recording,
  .write = write_recording,
  .copy = copy_recording,
  .free = (GDestroyNotify) cave_recording_free,
};
