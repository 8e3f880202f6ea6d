/* The slot's career as it was before the run, which the last card compares the run with. */
#include "app/play/play-view-private.h"

typedef struct
{
  int slot;
  CaveCareer *career;
} Reading;

static gpointer
prepare_reading (gpointer owner)
{
  return g_memdup2 (&(Reading){ CAVE_PLAY_VIEW (owner)->slot }, sizeof (Reading));
}

static void
read_career (gpointer data)
{
  Reading *reading = data;

  reading->career = cave_career_load (reading->slot);
}

static void
on_career_read (gpointer owner, gpointer data)
{
  CavePlayView *self = owner;

  cave_play_take_career (self, g_steal_pointer (&((Reading *) data)->career));
  /* A run that was left after its ending is not to be compared with itself. */
  cave_records_withdraw (self->career->records, self->run);
  if (cave_play_is_over (self))
    cave_play_name_keys (self);
}

static void
free_reading (gpointer data)
{
  g_clear_pointer (&((Reading *) data)->career, cave_career_free);
  g_free (data);
}

void
cave_play_read_career (CavePlayView *self)
{
  static const CaveWork work = { prepare_reading, read_career, on_career_read, free_reading };

  self->career_reader = cave_worker_new (&work, self, 0);
  cave_worker_start (self->career_reader);
}

void
cave_play_take_career (CavePlayView *self, CaveCareer *career)
{
  g_clear_pointer (&self->career_reader, cave_worker_free);
  g_clear_pointer (&self->career, cave_career_free);
  self->career = career;
}

void
cave_play_note_ending (CavePlayView *self)
{
  g_autoptr (CaveResult) result = cave_result_new (self->run);

  if (self->career != NULL)
    cave_progress_add (self->career->progress, result, self->run->tally);
}
