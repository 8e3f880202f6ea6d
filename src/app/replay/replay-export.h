/* Saving a replay where the user says, to pass on. */
#pragma once

#include <gtk/gtk.h>

#include "app/common/file-choosers.h"
#include "run/replay.h"

/* Asks where, saves it, and says how that went. The replay must live as long as `owner`. */
void cave_export_replay (GtkWidget *owner, const CaveReplay *replay);

/* Only asks where. */
void cave_choose_replay_to_write (GtkWidget *owner, const char *dungeon_title, CavePathFunc func);
