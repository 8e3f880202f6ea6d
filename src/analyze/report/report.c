#include "analyze/report/report.h"

/* Adds `share` of each figure. */
static void
add_stint (CaveStint *sum, const CaveStint *stint, double share)
{
  sum->health_lost += share * stint->health_lost;
  sum->purse += share * stint->purse;
  sum->earned += share * stint->earned;
  sum->spent += share * stint->spent;
  sum->wares += share * stint->wares;
  sum->prices += share * stint->prices;
  sum->bought += share * stint->bought;
}

static void
add_rooms (GArray *sums, const CaveAttempt *attempt, const CaveStint *stint)
{
  for (guint i = 0; stint->first_room + i < attempt->rooms->len; i++)
    {
      const CaveRoomToll *room =
        &g_array_index (attempt->rooms, CaveRoomToll, stint->first_room + i);

      if (room->floor != stint->floor)
        break;
      if (i == sums->len)
        g_array_append_vals (sums, &(CaveRoomToll){ room->floor, room->area }, 1);

      g_array_index (sums, CaveRoomToll, i).health_lost += room->health_lost;
      g_array_index (sums, CaveRoomToll, i).deaths += room->deaths;
    }
}

static void
clear_floor (gpointer floor)
{
  g_array_unref (((CaveFloorReport *) floor)->rooms);
}

static CaveFloorReport
sum_up_floor (const CaveAttempt *attempts, int count, int number)
{
  CaveFloorReport floor = { number, .rooms = g_array_new (FALSE, FALSE, sizeof (CaveRoomToll)) };
  CaveStint sum = { 0 };

  for (const CaveAttempt *attempt = attempts; attempt < attempts + count; attempt++)
    {
      const CaveStint *stint = cave_attempt_find_stint (attempt, number);

      if (stint == NULL)
        continue;

      floor.reached++;
      floor.cleared += attempt->last_floor != number || attempt->outcome == CAVE_OUTCOME_WON;
      floor.visits += stint->visits;
      floor.seconds += stint->ticks * CAVE_TICK_SECONDS;
      add_stint (&sum, stint, 1);
      add_rooms (floor.rooms, attempt, stint);
    }

  for (guint i = 0; i < floor.rooms->len; i++)
    g_array_index (floor.rooms, CaveRoomToll, i).health_lost /= floor.reached;

  floor.visits /= MAX (floor.reached, 1);
  floor.seconds /= MAX (floor.reached, 1);
  add_stint (&floor.mean, &sum, 1.0 / MAX (floor.reached, 1));
  return floor;
}

static void
count_mishaps (CaveFloorReport *floor, const GArray *mishaps)
{
  for (guint i = 0; i < mishaps->len; i++)
    {
      const CaveMishap *mishap = &g_array_index (mishaps, CaveMishap, i);

      if (mishap->floor == floor->number)
        *(cave_mishap_is_death (mishap) ? &floor->deaths : &floor->stuck) += 1;
    }
}

static void
sum_up_floors (CaveReport *self, const CaveAttempt *attempts, int first_floor)
{
  int deepest = first_floor;

  for (const CaveAttempt *attempt = attempts; attempt < attempts + self->plays; attempt++)
    for (guint i = 0; i < attempt->stints->len; i++)
      deepest = MAX (deepest, g_array_index (attempt->stints, CaveStint, i).floor);

  for (int number = first_floor; number <= deepest; number++)
    {
      CaveFloorReport floor = sum_up_floor (attempts, self->plays, number);

      count_mishaps (&floor, self->mishaps);
      self->earned += floor.mean.earned * floor.reached / self->plays;
      if (floor.reached > 0)
        g_array_append_val (self->floors, floor);
      else
        clear_floor (&floor);
    }
}

static int
compare_ticks (gconstpointer first, gconstpointer second)
{
  return *(const int *) first - *(const int *) second;
}

static double
find_median_seconds (const CaveAttempt *attempts, int count, gboolean counts_only_wins)
{
  g_autoptr (GArray) ticks = g_array_new (FALSE, FALSE, sizeof (int));
  int lower, upper;

  for (const CaveAttempt *attempt = attempts; attempt < attempts + count; attempt++)
    if (!counts_only_wins || attempt->outcome == CAVE_OUTCOME_WON)
      g_array_append_val (ticks, attempt->ticks);

  if (ticks->len == 0)
    return 0;

  g_array_sort (ticks, compare_ticks);
  lower = g_array_index (ticks, int, (ticks->len - 1) / 2);
  upper = g_array_index (ticks, int, ticks->len / 2);
  return ((double) lower + upper) / 2 * CAVE_TICK_SECONDS;
}

static gboolean
is_better (const CaveAttempt *a, const CaveAttempt *b)
{
  if (a->outcome == CAVE_OUTCOME_WON || b->outcome == CAVE_OUTCOME_WON)
    return a->outcome == b->outcome ? a->ticks < b->ticks : a->outcome == CAVE_OUTCOME_WON;

  return a->stints->len != b->stints->len ? a->stints->len > b->stints->len : a->kills > b->kills;
}

/* Wilson's interval. Unlike p ± 1.96 σ, it does not claim certainty after ten wins in ten. */
static void
estimate_win_rate (CaveReport *self)
{
  double plays = self->plays, rate = self->outcomes[CAVE_OUTCOME_WON] / plays;
  double pull = CAVE_CONFIDENCE * CAVE_CONFIDENCE / plays;
  double middle = (rate + pull / 2) / (1 + pull);
  double half = sqrt (pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);

  self->win_rate = rate;
  self->least_win_rate = CLAMP (middle - half, 0, rate);
  self->most_win_rate = CLAMP (middle + half, rate, 1);
}

static int
compare_hurts (gconstpointer first, gconstpointer second)
{
  const CaveHurt *a = first, *b = second;

  return (a->damage < b->damage) - (a->damage > b->damage);
}

static void
sum_up_builds (CaveReport *self, const CaveAttempt *attempts)
{
  g_autoptr (GHashTable) builds = g_hash_table_new (g_int64_hash, g_int64_equal);

  self->finds = g_array_new (FALSE, FALSE, sizeof (CaveFind));
  for (const CaveAttempt *attempt = attempts; attempt < attempts + self->plays; attempt++)
    {
      g_hash_table_add (builds, (gpointer) &attempt->build);
      cave_finds_add_play (self->finds, attempt->finds, attempt->outcome == CAVE_OUTCOME_WON);
    }

  cave_finds_sort (self->finds);
  self->builds = (int) g_hash_table_size (builds);
}

CaveReport *
cave_report_new (const CaveAttempt *attempts, int count, int first_floor)
{
  CaveReport *self = g_new0 (CaveReport, 1);

  self->plays = count;
  self->floors = g_array_new (FALSE, FALSE, sizeof (CaveFloorReport));
  g_array_set_clear_func (self->floors, clear_floor);
  self->hurts = g_array_new (FALSE, FALSE, sizeof (CaveHurt));
  self->mishaps = g_array_new (FALSE, FALSE, sizeof (CaveMishap));

  for (int play = 0; play < count; play++)
    {
      const CaveAttempt *attempt = &attempts[play];

      self->outcomes[attempt->outcome]++;
      self->ticks += attempt->ticks;
      self->kills += (double) attempt->kills / count;
      self->best_play = is_better (attempt, &attempts[self->best_play]) ? play : self->best_play;
      g_array_append_vals (self->mishaps, attempt->mishaps->data, attempt->mishaps->len);

      for (guint i = 0; i < attempt->hurts->len; i++)
        {
          CaveHurt hurt = g_array_index (attempt->hurts, CaveHurt, i);

          cave_hurts_add (self->hurts, (CaveHurt){ hurt.cause, hurt.damage / count });
        }
    }

  g_array_sort (self->hurts, compare_hurts);
  self->median_seconds = find_median_seconds (attempts, count, FALSE);
  self->median_win_seconds = find_median_seconds (attempts, count, TRUE);
  estimate_win_rate (self);
  sum_up_floors (self, attempts, first_floor);
  sum_up_builds (self, attempts);
  return self;
}

void
cave_report_free (CaveReport *self)
{
  g_array_unref (self->floors);
  g_array_unref (self->hurts);
  g_array_unref (self->mishaps);
  g_array_unref (self->finds);
  g_free (self);
}

int
cave_report_hardest_floor (const CaveReport *self)
{
  const CaveFloorReport *hardest = &g_array_index (self->floors, CaveFloorReport, 0);

  for (guint i = 1; i < self->floors->len; i++)
    {
      const CaveFloorReport *floor = &g_array_index (self->floors, CaveFloorReport, i);
      int lead = floor->deaths + floor->stuck - hardest->deaths - hardest->stuck;

      if (lead > 0 || (lead == 0 && floor->mean.health_lost > hardest->mean.health_lost))
        hardest = floor;
    }

  return hardest->number;
}
