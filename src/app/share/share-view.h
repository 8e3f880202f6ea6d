/* Making a card: its preview, the author's win if there is one, and saving or copying it. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"
#include "run/cards/win.h"

#define CAVE_TYPE_SHARE_VIEW (cave_share_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveShareView, cave_share_view, CAVE, SHARE_VIEW, AdwBin)

/* Takes the dungeon, and a playtest's win, which may be NULL. */
CaveShareView *cave_share_view_new (CaveDungeon *dungeon, CaveWin *playtest, CavePlace way_back);
