#include "sim/jumps/window.h"

#define CENTRING_PASSES 2
#define ROUGH_STRIDE 6
#define MOST_POLISHING_STEPS 40
/* Polishing overlooks a window that is wider than the tightest by so many ticks. */
#define ROOM_TO_SPARE 6

static gboolean
allows (CaveJumpPlan jump, CaveJumpLab *lab, int index, int shift)
{
  jump.presses[index].after += shift;
  return cave_jump_fly (&jump, lab, NULL);
}

/* By how many ticks, up to `most`, one press may come early (−1) or late (1). */
static int
find_leeway (const CaveJumpPlan *jump, CaveJumpLab *lab, int index, int way, int most)
{
  int furthest = way < 0 ? MIN (most, jump->presses[index].after) : most, leeway = 0;

  for (int stride = lab->is_exact ? 1 : ROUGH_STRIDE; stride > 0; stride /= 2)
    while (leeway < furthest && allows (*jump, lab, index, way * MIN (leeway + stride, furthest)))
      leeway = MIN (leeway + stride, furthest);

  return leeway == furthest ? most : leeway;
}

/* A window is centred on its press, to the nearest tick. `widest` is odd. */
static int
measure_press (const CaveJumpPlan *jump, CaveJumpLab *lab, int index, int widest)
{
  int late = find_leeway (jump, lab, index, 1, widest / 2);
  int early = find_leeway (jump, lab, index, -1, MIN (late + 1, widest / 2));

  return 2 * MIN (early, late) + 1 + (early != late);
}

/* Sets the window, and returns a figure that each narrow one adds to. */
static double
measure (CaveJumpPlan *jump, CaveJumpLab *lab, int widest)
{
  double strain = 0;

  jump->window = widest;
  for (int i = 0; i < jump->n_presses; i++)
    {
      int window = measure_press (jump, lab, i, widest);

      jump->window = MIN (jump->window, window);
      strain += ldexp (1, -2 * window);
    }

  return strain;
}

/* No further than gives it the widest window. Returns whether it has moved. */
static gboolean
centre_press (CaveJumpPlan *jump, CaveJumpLab *lab, int index)
{
  CavePress *press = &jump->presses[index];
  int half = lab->widest / 2, late = find_leeway (jump, lab, index, 1, half);
  int early = find_leeway (jump, lab, index, -1, 2 * half - late), before = press->after;

  if (early < half && late == half)
    late = find_leeway (jump, lab, index, 1, 2 * half - early);

  press->after = MAX (press->after + (late - early) / 2, 0);
  return press->after != before;
}

void
cave_jump_centre (CaveJumpPlan *self, CaveJumpLab *lab)
{
  gboolean has_moved = TRUE;

  for (int pass = 0; pass < CENTRING_PASSES && has_moved; pass++)
    {
      has_moved = FALSE;
      for (int i = self->n_presses - 1; i >= 0; i--)
        has_moved |= centre_press (self, lab, i);
    }

  measure (self, lab, lab->widest);
}

/* Moves one press by a tick: with those after it or, if it goes `alone`, without. */
static gboolean
nudge (CaveJumpPlan *jump, int index, int way, gboolean goes_alone)
{
  if (goes_alone && (index + 1 == jump->n_presses || (jump->presses[index + 1].after -= way) < 0))
    return FALSE;

  return (jump->presses[index].after += way) >= 0;
}

static gboolean
take_best_nudge (CaveJumpPlan *jump, CaveJumpLab *lab)
{
  int widest = MIN ((jump->window + ROOM_TO_SPARE) | 1, lab->widest);
  double least = measure (jump, lab, widest);
  const CaveJumpPlan before = *jump;
  gboolean is_better = FALSE;

  for (int i = 0; i < 4 * before.n_presses && lab->budget > 0; i++)
    {
      CaveJumpPlan trial = before;
      double strain;

      if (!nudge (&trial, i / 4, i % 2 == 0 ? 1 : -1, i % 4 >= 2) ||
          !cave_jump_fly (&trial, lab, NULL))
        continue;

      strain = measure (&trial, lab, widest);
      if (strain < least && trial.window >= before.window)
        {
          least = strain;
          *jump = trial;
          is_better = TRUE;
        }
    }

  return is_better;
}

void
cave_jump_polish (CaveJumpPlan *self, CaveJumpLab *lab)
{
  measure (self, lab, lab->widest);
  for (int step = 0; step < MOST_POLISHING_STEPS && self->window < lab->widest; step++)
    if (!take_best_nudge (self, lab))
      break;
}
