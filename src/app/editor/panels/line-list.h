/* The list of problems and the list of steps: lines that wrap, and go where they say at a click. */
#pragma once

#include <gtk/gtk.h>

#include "app/common/line-model.h"

/* The list's own handlers of "activate" should be connected afterwards, to run once it has gone. */
void cave_line_list_set_up (GtkListView *list, CaveLineModel *lines);
