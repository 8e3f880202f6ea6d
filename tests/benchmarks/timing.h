/* What the benchmarks share. Each defines its own Bench. */
#pragma once

#include <glib.h>

typedef struct _Bench Bench;

/* The median, in milliseconds. `prepare` is not timed. */
double measure (Bench *bench, int rounds, void (*prepare) (Bench *bench),
                void (*work) (Bench *bench));

void report (const char *work, double cost, const char *baseline, double baseline_cost);
