#include "run/journey.h"

#include "generate/cave/twists.h"
#include "generate/generate.h"
#include "run/recording.h"
#include "run/run-private.h"

static void
clear_stay (gpointer stay)
{
  g_free (((CaveStay *) stay)->title);
}

/* A cave's twists change its title and its theme. */
static CaveStay
describe_stay (const CaveRun *run, int number, int rerolls)
{
  const CaveFloor *source = cave_dungeon_floor (run->dungeon, number);
  g_autoptr (CaveFloor) twisted = NULL;

  if (source->generator == NULL || source->generator->type != CAVE_GENERATOR_CAVE)
    return (CaveStay){ number, .title = g_strdup (source->title), source->theme };

  twisted = cave_record_copy (source);
  cave_draw_twists (
    twisted->generator, twisted,
    cave_generator_seed (source->generator, number, cave_run_layout_seed (run, rerolls)));
  return (CaveStay){ number, .title = g_strdup (twisted->title), twisted->theme };
}

GArray *
cave_journey_new (const CaveRun *run)
{
  const CaveTrack *track = run->recording != NULL ? run->recording->track : NULL;
  CaveSpan whole = track != NULL ? cave_track_span (track) : (CaveSpan){ 0, -1 };
  GArray *stays = g_array_new (FALSE, FALSE, sizeof (CaveStay));
  int floor = 0, rerolls = 0;

  g_array_set_clear_func (stays, clear_stay);
  for (int tick = whole.low; tick <= whole.high;)
    {
      CaveSpan span = cave_track_find_stay (track, tick);
      CaveStay stay;

      cave_track_find_floor (track, span.high, &floor, &rerolls);
      stay = describe_stay (run, floor, rerolls);
      stay.ticks = span.high + 1 - span.low;
      g_array_append_val (stays, stay);
      tick = span.high + 1;
    }

  /* A track ends before the run's latest step. */
  if (stays->len > 0)
    g_array_index (stays, CaveStay, stays->len - 1).ticks += run->tick - whole.high - 1;

  return stays;
}
