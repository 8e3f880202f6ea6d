/* Which floors lead to which, and how far each is from an ending. Every exit counts, whether or not
 * a player can get to it. */
#pragma once

#include "dungeon/dungeon.h"

/* In place of a floor's number. */
#define CAVE_THE_ENDING 0
/* In place of a distance. */
#define CAVE_NEVER G_MAXINT

/* An exit's `to_floor`; 0 for one that has none, and for any other object. */
static inline int
cave_object_to_floor (const CaveObject *object)
{
  return object->type == CAVE_OBJECT_EXIT ? object->to_floor : 0;
}

/* Whether any exit has one. If not, each floor leads to the next. */
gboolean cave_dungeon_has_jumps (const CaveDungeon *dungeon);

/* Whether going from one floor to the other earns an endless dungeon's ending. */
gboolean cave_dungeon_ages_between (const CaveDungeon *dungeon, int from, int to);

/* Where a way out of that floor leads: to a floor, or to CAVE_THE_ENDING. */
int cave_dungeon_follow_exit (const CaveDungeon *dungeon, int number, const CaveObject *exit);

typedef struct _CaveFloorGraph CaveFloorGraph;

CaveFloorGraph *cave_floor_graph_new (const CaveDungeon *dungeon);
void cave_floor_graph_free (CaveFloorGraph *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveFloorGraph, cave_floor_graph_free)

/* The dungeon's floors, with an endless one's repeats up to its ending. The last stands for all
 * that are deeper. */
int cave_floor_graph_count (const CaveFloorGraph *self);

/* By one exit; `to` may be CAVE_THE_ENDING. */
gboolean cave_floor_graph_leads (const CaveFloorGraph *self, int from, int to);
/* By any chain of one or more. */
gboolean cave_floor_graph_connects (const CaveFloorGraph *self, int from, int to);

/* The fewest exits from that floor to an ending; or CAVE_NEVER. */
int cave_floor_graph_distance (const CaveFloorGraph *self, int number);
