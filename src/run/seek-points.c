#include "run/seek-points.h"

#include "base/schema/timeline.h"
#include "sim/state/snapshot.h"

#define TICKS_APART CAVE_TICK_RATE

typedef struct
{
  int tick;
  CaveRun run; /* Only for its numbers and names. */
  CaveSnapshot *world;
} Moment;

struct _CaveSeekPoints
{
  GArray *timeline;
  int ticks_apart;
  gsize bytes, most_bytes;
};

static Moment *
moment_at (const CaveSeekPoints *self, guint index)
{
  return &g_array_index (self->timeline, Moment, index);
}

CaveSeekPoints *
cave_seek_points_new (gsize most_bytes)
{
  CaveSeekPoints *self = g_new0 (CaveSeekPoints, 1);

  self->timeline = cave_timeline_new (sizeof (Moment));
  self->ticks_apart = TICKS_APART;
  self->most_bytes = most_bytes;
  return self;
}

void
cave_seek_points_free (CaveSeekPoints *self)
{
  for (guint i = 0; i < self->timeline->len; i++)
    cave_snapshot_free (moment_at (self, i)->world);

  g_array_unref (self->timeline);
  g_free (self);
}

static void
append (CaveSeekPoints *self, const Moment *moment)
{
  guint count = self->timeline->len;

  self->bytes +=
    cave_snapshot_measure (moment->world, count > 0 ? moment_at (self, count - 1)->world : NULL);
  g_array_append_vals (self->timeline, moment, 1);
}

/* Keeps the first, and those that are twice as far apart as before. */
static void
thin (CaveSeekPoints *self)
{
  g_autoptr (GArray) all = self->timeline;
  int last_kept = 0;

  self->timeline = cave_timeline_new (sizeof (Moment));
  self->bytes = 0;
  /* Arrivals alone can fill it again and again. */
  self->ticks_apart = MIN (self->ticks_apart, G_MAXINT / 2) * 2;

  for (guint i = 0; i < all->len; i++)
    {
      const Moment *moment = &g_array_index (all, Moment, i);

      if (i > 0 && moment->tick - last_kept < self->ticks_apart)
        {
          cave_snapshot_free (moment->world);
          continue;
        }

      append (self, moment);
      last_kept = moment->tick;
    }
}

void
cave_seek_points_watch (CaveSeekPoints *self, const CaveRun *run)
{
  const Moment *last = self->timeline->len > 0 ? moment_at (self, self->timeline->len - 1) : NULL;
  gboolean is_same_world = last != NULL && cave_run_is_same_stay (&last->run, run);
  /* Laying a floor out can take longer than a seek may. */
  gboolean is_arrival = !is_same_world && run->world->tick == 0;

  if (last != NULL && !is_arrival && run->tick - last->tick < self->ticks_apart)
    return;

  append (self, &(Moment){ run->tick, *run,
                           cave_snapshot_new (run->world, is_same_world ? last->world : NULL) });

  while (self->bytes > self->most_bytes && self->timeline->len > 1)
    thin (self);
}

static const Moment *
find (const CaveSeekPoints *self, int tick)
{
  return moment_at (self, cave_timeline_count_to (self->timeline, tick) - 1);
}

int
cave_seek_points_find (const CaveSeekPoints *self, int tick)
{
  return find (self, tick)->tick;
}

void
cave_seek_points_restore (const CaveSeekPoints *self, int tick, CaveRun *run)
{
  const Moment *moment = find (self, tick);
  CaveRun restored = moment->run;

  restored.dungeon = run->dungeon;
  restored.catalogue = run->catalogue;
  restored.retired = run->retired;
  restored.ghost = run->ghost;
  restored.recording = run->recording;
  restored.tally = run->tally;
  restored.world = run->world;

  if (run->world == NULL || !cave_run_is_same_stay (&moment->run, run))
    {
      g_clear_pointer (&run->world, cave_world_free);
      restored.world = cave_snapshot_lay_out (moment->world, run->catalogue);
    }

  cave_snapshot_restore (moment->world, restored.world);
  *run = restored;
}
