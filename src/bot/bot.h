/* A player that is a program. It reads a world and answers with a command, as a person does, and
 * has no other power. It knows the whole floor, but sees what moves only after its reaction time.
 * The same skill and seed give the same commands on every machine. */
#pragma once

#include "bot/exits.h"
#include "bot/skill.h"
#include "sim/world.h"

typedef struct _CaveBot CaveBot;

/* It plays the player of that index, in whatever world it is shown. */
CaveBot *cave_bot_new (int player, const CaveSkill *skill, guint64 seed);
void cave_bot_free (CaveBot *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveBot, cave_bot_free)

/* Before it has played. */
void cave_bot_set_manner (CaveBot *self, CavePlayManner manner);

/* Has it take no other weapon than the one that it starts with. */
void cave_bot_keep_weapon (CaveBot *self);

/* Has it head for the exits of the lowest rank, and settle for the next only when it knows no way
 * to those. Otherwise all are alike to it. */
void cave_bot_rank_exits (CaveBot *self, CaveExitRank rank, gconstpointer data);

/* Call it before each tick. It notices a new floor by itself. */
CaveCommand cave_bot_decide (CaveBot *self, const CaveWorld *world);

/* Whether it has got nowhere for a minute, come back from too many deaths, or spent far longer on
 * the floor than its size calls for. */
gboolean cave_bot_is_stuck (const CaveBot *self);

/* Then: what it could not get past. That is the furthest that it could get if it knows no way on,
 * where it last died if it keeps dying, and otherwise where it stands. */
CaveVec cave_bot_find_impasse (CaveBot *self);
