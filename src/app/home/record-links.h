/* What a result leads to: its replay, if the slot still keeps that, and a new run from its seed. */
#pragma once

#include <gtk/gtk.h>

#include "run/records.h"

/* Reads the slot's last replay and its best ones, which is slow. Any thread may call it. */
GHashTable *cave_kept_replays_new (int slot);
/* Transfer none: a path, or NULL. */
const char *cave_kept_replays_find (GHashTable *kept, const CaveResult *result);

/* Looks for its dungeon behind a curtain, and goes to a new run with its seed, its outfit and its
 * ripeness; or says that the dungeon is gone. */
void cave_play_result_again (GtkWidget *from, int slot, const CaveResult *result);
