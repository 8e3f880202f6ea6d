/* What can be asked about a speaker. While it talks, its prop's `progress` is the number of the
 * page from 1, `rolls` counts the pages of this talk so far, and `changed_at` is when the page
 * began. */
#pragma once

#include "sim/world.h"

/* NULL while it is not talking. */
const CavePage *cave_talker_page (const CaveProp *speaker);

/* Those that further presses would bring, as the signals are now. */
int cave_talker_count_pages_left (const CaveWorld *world, const CaveProp *speaker);

/* The nearest that is talking within the player's hearing; or NULL. */
const CaveProp *cave_player_find_talker (const CaveWorld *world, const CavePlayer *player);
