/* Draws a picture a strip at a time, on every core. A strip fits the processor's cache, and where
 * it lies depends on the picture's size alone, so the threads cannot change a pixel. */
#pragma once

#include "render/pixels/blit.h"

/* It may change nothing but the strip's pixels. A strip is as wide as the picture, and starts at a
 * multiple of eight rows. */
typedef void (*CaveStripFunc) (CaveImage strip, gconstpointer data);

/* Returns when all are drawn. Any thread may call it, and takes its share. */
void cave_draw_in_strips (cairo_surface_t *picture, CaveStripFunc func, gconstpointer data);

/* For tests and benchmarks: how many threads share a picture. 0 is the usual, one for each core. */
void cave_strips_set_threads (int count);
