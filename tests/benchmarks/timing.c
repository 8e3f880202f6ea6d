#include "timing.h"

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
measure (Bench *bench, int rounds, void (*prepare) (Bench *bench), void (*work) (Bench *bench))
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (int i = 0; i < rounds; i++)
    {
      gint64 start;
      double spent;

      prepare (bench);
      start = g_get_monotonic_time ();
      work (bench);
      spent = (double) (g_get_monotonic_time () - start) / 1000;
      g_array_append_val (times, spent);
    }

  g_array_sort (times, compare_times);
  return g_array_index (times, double, times->len / 2);
}

void
report (const char *work, double cost, const char *baseline, double baseline_cost)
{
  g_print ("%s: %.3f ms\n  %s: %.3f ms, %.2f times as long\n", work, cost, baseline, baseline_cost,
           baseline_cost / cost);
}
