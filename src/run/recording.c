#include "run/recording.h"

#include "base/schema/timeline.h"

#define TICKS_BETWEEN_HASHES CAVE_TICK_RATE

static void
follow (CaveTrack *track, const CaveRun *run)
{
  cave_track_follow (track, run->tick, run->floor, run->jumps, run->rerolls, run->world);
}

CaveRecording *
cave_recording_new (const CaveRun *run)
{
  CaveRecording *self = g_new0 (CaveRecording, 1);

  self->first_floor = run->floor;
  self->first_tick = self->last_tick = run->tick;
  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    self->commands[i] = cave_timeline_new (sizeof (CaveHeldCommand));
  self->rerolls = cave_timeline_new (sizeof (CaveReroll));
  self->comings = cave_timeline_new (sizeof (CaveComing));
  self->hashes = cave_timeline_new (sizeof (CaveTickHash));
  self->track = cave_track_new ();
  follow (self->track, run);
  return self;
}

CaveRecording *
cave_recording_new_midway (const CaveRun *run, CaveKept *start, const CaveRecording *earlier)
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

CaveRecording *
cave_recording_copy (const CaveRecording *self)
{
  CaveRecording *copy = g_memdup2 (self, sizeof *copy);

  cave_kept_ref (copy->start);
  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    copy->commands[i] = g_array_copy (copy->commands[i]);
  copy->rerolls = g_array_copy (copy->rerolls);
  copy->comings = g_array_copy (copy->comings);
  copy->hashes = g_array_copy (copy->hashes);
  copy->track = cave_track_copy (copy->track);
  return copy;
}

void
cave_recording_free (CaveRecording *self)
{
  cave_kept_unref (self->start);
  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    g_clear_pointer (&self->commands[i], g_array_unref);
  g_clear_pointer (&self->rerolls, g_array_unref);
  g_clear_pointer (&self->comings, g_array_unref);
  g_clear_pointer (&self->hashes, g_array_unref);
  g_clear_pointer (&self->track, cave_track_free);
  g_free (self);
}

static void
append_new_rows (GArray *self, GArray *original)
{
  if (original->len > self->len)
    g_array_append_vals (self, original->data + (gsize) self->len * g_array_get_element_size (self),
                         original->len - self->len);
}

void
cave_recording_catch_up (CaveRecording *self, const CaveRecording *original)
{
  self->last_tick = original->last_tick;
  self->last_hash = original->last_hash;
  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    append_new_rows (self->commands[i], original->commands[i]);
  append_new_rows (self->rerolls, original->rerolls);
  append_new_rows (self->comings, original->comings);
  self->newcomer = original->newcomer;
  append_new_rows (self->hashes, original->hashes);
  cave_track_catch_up (self->track, original->track);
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
add_command (GArray *commands, int tick, const CaveCommand *command)
{
  CaveHeldCommand held = { 0,
                           command->move.x,
                           command->move.y,
                           command->aim.x,
                           command->aim.y,
                           command->buttons,
                           command->assists };
  CaveHeldCommand last = { 0 };

  if (commands->len > 0)
    last = g_array_index (commands, CaveHeldCommand, commands->len - 1);

  held.assists.auto_fire = held.assists.auto_fire != FALSE;
  held.tick = last.tick;
  if (memcmp (&held, &last, sizeof held) == 0)
    return;

  held.tick = tick;
  g_array_append_val (commands, held);
}

CaveCommand
cave_recording_command_at (const CaveRecording *self, int player, int tick)
{
  const GArray *commands = self->commands[player];
  guint count = cave_timeline_count_to (commands, tick);
  CaveHeldCommand held =
    count > 0 ? g_array_index (commands, CaveHeldCommand, count - 1) : (CaveHeldCommand){ 0 };

  return (CaveCommand){ { (gint16) held.move_x, (gint16) held.move_y },
                        { (gint16) held.aim_x, (gint16) held.aim_y },
                        (guint8) held.buttons,
                        held.assists };
}

void
cave_recording_add_step (CaveRecording *self, const CaveRun *run, const CaveCommand *commands)
{
  if (run->tick != self->last_tick)
    return;

  follow (self->track, run);
  if (cave_recording_is_full (self))
    {
      self->last_hash = cave_run_hash (run);
      return;
    }

  if (run->tick % TICKS_BETWEEN_HASHES == 0)
    g_array_append_vals (self->hashes, &(CaveTickHash){ run->tick, hash_briefly (run) }, 1);

  CAVE_FOREACH_PLAYER (player, run->world)
    add_command (self->commands[player->index], run->tick, &commands[player->index]);

  self->last_tick++;
}

void
cave_recording_add_reroll (CaveRecording *self, const CaveRun *run)
{
  if (run->tick == self->last_tick)
    g_array_append_vals (self->rerolls, &(CaveReroll){ run->tick }, 1);
}

void
cave_recording_add_coming (CaveRecording *self, const CaveRun *run, const CaveOutfit *newcomer)
{
  if (run->tick != self->last_tick)
    return;

  g_array_append_vals (self->comings,
                       &(CaveComing){ run->tick, (int) self->rerolls->len, newcomer != NULL }, 1);
  if (newcomer != NULL && run->outfits[1].character == NULL)
    self->newcomer = *newcomer;
}

CaveRecording *
cave_recording_cut (const CaveRecording *self, const CaveRun *run)
{
  CaveRecording *cut = cave_recording_copy (self);

  if (run->tick > self->last_tick)
    return cut;

  cut->last_tick = run->tick;
  cut->last_hash = cave_run_hash (run);
  for (int i = 0; i < CAVE_MOST_PLAYERS; i++)
    cave_timeline_cut (cut->commands[i], run->tick - 1);
  cave_timeline_cut (cut->hashes, run->tick - 1);
  cave_timeline_cut (cut->rerolls, run->tick);
  cave_timeline_cut (cut->comings, run->tick);
  if (run->outfits[1].character == NULL)
    cut->newcomer = (CaveOutfit){ 0 };

  follow (cut->track, run);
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

  return self->rerolls->len < CAVE_MOST_REROLLS && self->last_hash == cave_run_hash (run);
}

gboolean
cave_recording_matches (const CaveRecording *self, const CaveRun *run)
{
  guint count = cave_timeline_count_to (self->hashes, run->tick);
  const CaveTickHash *latest =
    count > 0 ? &g_array_index (self->hashes, CaveTickHash, count - 1) : NULL;

  if (run->tick == self->last_tick)
    return self->last_hash == cave_run_hash (run);

  return latest == NULL || latest->tick < run->tick || latest->hash == hash_briefly (run);
}

int
cave_recording_next_hashed_tick (const CaveRecording *self, int tick)
{
  guint next = cave_timeline_count_to (self->hashes, tick);

  return next < self->hashes->len ? g_array_index (self->hashes, CaveTickHash, next).tick
                                  : self->last_tick;
}
