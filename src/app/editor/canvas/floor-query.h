/* A list that is worked out from the floor as it is played, in another thread, and again after each
 * change. The last answer stands until the next comes, unless it was about another floor. */
#pragma once

#include "edit/workspace.h"

typedef struct
{
  /* In the other thread. It may give NULL. `offset` is that of cave_played_offset (). */
  GArray *(*ask) (const CaveDungeon *dungeon, int number, const CaveFloor *painted,
                  CaveCell offset);
  void (*answered) (gpointer owner);
  guint delay; /* In milliseconds, for more changes to come. */
} CaveFloorQuestion;

typedef struct _CaveFloorQuery CaveFloorQuery;

/* It borrows all three. */
CaveFloorQuery *cave_floor_query_new (const CaveFloorQuestion *question, CaveWorkspace *workspace,
                                      gpointer owner);
void cave_floor_query_free (CaveFloorQuery *self);

/* After each change to the floor or its preview. An answer that is not wanted is dropped. */
void cave_floor_query_renew (CaveFloorQuery *self, gboolean is_wanted);

/* Transfer none; may be NULL. */
GArray *cave_floor_query_get_answer (const CaveFloorQuery *self);
/* Whether that is about the floor as it is now. */
gboolean cave_floor_query_is_fresh (const CaveFloorQuery *self);
