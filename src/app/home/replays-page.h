/* A slot's replays: its last run, its best in each dungeon, and those that were imported. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_REPLAYS_PAGE (cave_replays_page_get_type ())
G_DECLARE_FINAL_TYPE (CaveReplaysPage, cave_replays_page, CAVE, REPLAYS_PAGE, AdwBin)

/* Reads them in another thread, when the page next shows or, if it does, at once. */
void cave_replays_page_load (CaveReplaysPage *self, int slot);
