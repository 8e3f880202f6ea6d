/* What the benchmarks share. Each defines its own Bench. Times are in milliseconds. */
#pragma once

#include <glib.h>

typedef struct _Bench Bench;

GArray *times_new (void);
void times_add (GArray *times, double time);
/* Sorts them, and gives the one that this share are under: 0.5 is the median, and 1 the worst. */
double times_rank (GArray *times, double share);

/* The median. `prepare` is not timed. */
double measure (Bench *bench, int rounds, void (*prepare) (Bench *bench),
                void (*work) (Bench *bench));

/* For work that should be quicker than its baseline, and for work that may cost a little more. */
void report (const char *work, double cost, const char *baseline, double baseline_cost);
void report_cost (const char *work, double cost, const char *baseline, double baseline_cost);
