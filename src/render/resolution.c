#include "render/resolution.h"

/* In microseconds. A frame that is late for some other reason would gain nothing. */
#define LATE_INTERVAL 20000
#define SLOW_DRAWING 6000
/* Full resolution costs two to three times as much. */
#define QUICK_DRAWING (SLOW_DRAWING / 3)

/* In frames. The second doubles each time that full resolution has proved too slow. */
#define MOST_LATENESS 45
#define LEAST_EASE 600
#define MOST_DOUBLINGS 6

/* In pixels. Half of less than this would be hard to read. */
#define LEAST_HEIGHT 900

static int
count_ease_needed (const CaveResolution *self)
{
  return LEAST_EASE << CLAMP (self->times_lowered - 1, 0, MOST_DOUBLINGS);
}

gboolean
cave_resolution_is_half (CaveResolution *self, int height, gboolean is_dark)
{
  /* What was learnt holds for a window of about the same size. */
  if (self->choice != CAVE_RESOLUTION_AUTOMATIC || height < LEAST_HEIGHT ||
      ABS (height - self->height) > self->height / 5)
    *self = (CaveResolution){ self->choice, height };

  if (!self->is_lowered && self->lateness >= MOST_LATENESS)
    *self = (CaveResolution){ self->choice, height, TRUE, self->times_lowered + 1 };
  else if (self->is_lowered && is_dark && self->ease >= count_ease_needed (self))
    *self = (CaveResolution){ self->choice, height, FALSE, self->times_lowered };

  return self->is_lowered || self->choice == CAVE_RESOLUTION_HALF;
}

void
cave_resolution_note (CaveResolution *self, gint64 start, gint64 end)
{
  gboolean is_late = start - self->last_start > LATE_INTERVAL && end - start > SLOW_DRAWING;

  self->last_start = start;
  self->lateness = CLAMP (self->lateness + (is_late ? 1 : -1), 0, MOST_LATENESS);
  self->ease =
    CLAMP (self->ease + (end - start < QUICK_DRAWING ? 1 : -1), 0, 2 * count_ease_needed (self));
}
