/* Explains a player's build, beside the card of a run that is paused or over. Each of its rows
 * takes the focus, so that keys and a gamepad scroll it and a screen reader reads it. */
#pragma once

#include <adwaita.h>

#include "sim/world.h"

#define CAVE_TYPE_BUILD_CARD (cave_build_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveBuildCard, cave_build_card, CAVE, BUILD_CARD, AdwBin)

/* `news`, of CaveNews, comes first. It may be NULL. */
void cave_build_card_fill_in (CaveBuildCard *self, const CaveWorld *world, const CavePlayer *player,
                              const GArray *news);
