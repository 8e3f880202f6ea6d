#include "timing.h"

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

GArray *
times_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

void
times_add (GArray *times, double time)
{
  g_array_append_val (times, time);
}

double
times_rank (GArray *times, double share)
{
  g_array_sort (times, compare_times);
  return g_array_index (times, double, MIN ((guint) (share * times->len), times->len - 1));
}

double
measure (Bench *bench, int rounds, void (*prepare) (Bench *bench), void (*work) (Bench *bench))
{
  g_autoptr (GArray) times = times_new ();

  for (int i = 0; i < rounds; i++)
    {
      gint64 start;

      prepare (bench);
      start = g_get_monotonic_time ();
      work (bench);
      times_add (times, (double) (g_get_monotonic_time () - start) / 1000);
    }

  return times_rank (times, 0.5);
}

void
report (const char *work, double cost, const char *baseline, double baseline_cost)
{
  g_print ("%s: %.3f ms\n  %s: %.3f ms, %.2f times as long\n", work, cost, baseline, baseline_cost,
           baseline_cost / cost);
}

void
report_cost (const char *work, double cost, const char *baseline, double baseline_cost)
{
  g_print ("%s: %.3f ms\n  %.2f times the cost of %s: %.3f ms\n", work, cost, cost / baseline_cost,
           baseline, baseline_cost);
}
