/* Saving a replay where the user says, to pass on. */
#pragma once

#include <gtk/gtk.h>

#include "run/replay.h"

/* Asks where, saves it, and says how that went. The replay must live as long as `owner`. */
void cave_export_replay (GtkWidget *owner, const CaveReplay *replay);
