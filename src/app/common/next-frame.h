/* Work that is spread over frames, so that the window stays alive: a widget takes about a
 * millisecond to make and lay out, and a dungeon can call for hundreds. */
#pragma once

#include <gtk/gtk.h>

#define CAVE_NEW_ROWS_IN_A_FRAME 16

/* Calls `func (data)` once, in the widget's next frame, however often it is asked for until then.
 * A widget has only one such function. */
void cave_call_next_frame (gpointer widget, GCallback func, gpointer data);
