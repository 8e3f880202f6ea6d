/* The keys of the editor's actions. Those of its tools are in the tool bar. */
#pragma once

#include <gtk/gtk.h>

void cave_editor_keys_install (GtkWidget *view);

/* The accelerators of an action that has some, split by "|". */
const char *cave_editor_keys_of (const char *action);
