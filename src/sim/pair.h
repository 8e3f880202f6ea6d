/* What holds only while two play: tougher enemies, helping each other up, and staying together. */
#pragma once

#include "sim/world.h"

/* What multiplies its health. In a battle room both fight it at once, and get up when they win. */
static inline double
cave_enemy_pair_toughness (const CaveEnemy *enemy)
{
  return enemy->room > 0 ? 2.3 : 1.35;
}

/* One who has fallen gets up once the other has stood this near for so long. */
#define CAVE_HELPING_REACH 1.6
#define CAVE_HELPING_SECONDS 2
/* A float lasts so long, and holding Use for so long begins one. */
#define CAVE_FLOAT_SECONDS 0.6
#define CAVE_CALLING_SECONDS 1

/* How many tiles apart they can get, each way, before the one behind floats to the other. They may
 * get further while the leader has no safe ground, and in a dungeon that needs two. */
static inline CaveVec
cave_pair_span (const CaveWorld *world)
{
  return cave_floor_is_side_on (world->floor) ? cave_vec (24, 13) : cave_vec (28, 17);
}

/* NULL for one who plays alone. */
static inline const CavePlayer *
cave_player_partner (const CaveWorld *world, const CavePlayer *player)
{
  return world->players.count > 1 ? &world->players.at[1 - player->index] : NULL;
}

/* Their body is already where they will land, and can neither act nor be hurt. */
static inline gboolean
cave_player_is_floating (const CavePlayer *player)
{
  return player->pair.float_left > 0;
}

/* From 0 to 1: how far one who is down has been helped up, and how far a call has got. */
static inline double
cave_player_helped_share (const CavePlayer *player)
{
  return cave_time_seconds (player->pair.helped_for) / CAVE_HELPING_SECONDS;
}

static inline double
cave_player_called_share (const CavePlayer *player)
{
  return cave_time_seconds (player->pair.called_for) / CAVE_CALLING_SECONDS;
}

/* The one to whom the other would float. */
const CavePlayer *cave_world_leader (const CaveWorld *world);

/* Whether holding Use would float them to their partner. */
gboolean cave_player_can_call (const CaveWorld *world, const CavePlayer *player);

/* Both come between ticks, and leave only their own events. The second returns what the player had,
 * to join with again. */
void cave_world_join (CaveWorld *world, const CaveHero *hero);
CaveHero cave_world_leave (CaveWorld *world);
