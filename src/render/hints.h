/* What is pinned to things in the world: prices, what Use would do, the words on a sign, and
 * arrows to the last enemies of a battle. */

#pragma once

#include "render/key-names.h"
#include "render/moment.h"
#include "render/pen.h"

void cave_draw_hints (const CavePen *pen, const CaveMoment *moment, const CaveKeyNames *keys);

/* A short dotted line, for a player who aims without a pointer. */
void cave_draw_aim (CaveStage *stage, const CaveMoment *moment);
