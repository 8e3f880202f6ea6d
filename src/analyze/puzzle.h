/* A floor's chores as a puzzle: the stages that a player can be at, and what leads from one to the
 * next. walkthrough.h searches it. */
#pragma once

#include "analyze/chores.h"
#include "analyze/cover-use.h"
#include "sim/motion/body.h"

typedef struct
{
  const CaveInspection *site;
  const GPtrArray *battles;
  CaveOutlook outlook;
  CaveWallet arrival;
  CaveWallet wanted; /* To leave with, for later floors. */
  double speed_factor;
  gboolean is_fine;        /* It takes the search that misses least. */
  const CaveFlood *bounds; /* If not NULL, the player keeps to its tiles. */
  const GArray *trail;     /* If not NULL, the player has already gone along these CaveCells. */
  const CaveGrid *terrain; /* If not NULL, it has some of the cover decided. */
} CaveQuest;

typedef struct
{
  const CaveQuest *quest;
  const CaveFloor *floor;
  CaveCharacter character;
  GArray *chores;
  GHashTable *by_tile; /* From a tile's index to the chore on it that costs something. */
  GHashTable *crowded; /* The tiles on which Use goes to something else than a door beside them. */
  GPtrArray *checkpoints;
  GArray *places;    /* The tile of each chore. */
  CaveGrid *open;    /* The terrain with every door open. */
  gboolean is_plain; /* There is nothing to do but leave, so the floor's reach has the answer. */
} CavePuzzle;

typedef struct
{
  CaveBody player;
  CaveWallet wallet;
  int kills;
  CaveCoverUse cover;
  const CaveObject *checkpoint; /* The last that was touched; or NULL. */
  gboolean has_gone_back;       /* To a checkpoint, as its last move. */
  guint8 is_done[];             /* For each chore. */
} CavePuzzleStage;

/* It borrows the quest. */
CavePuzzle *cave_puzzle_new (const CaveQuest *quest);
void cave_puzzle_free (CavePuzzle *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CavePuzzle, cave_puzzle_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CavePuzzleStage, g_free)

CavePuzzleStage *cave_puzzle_first_stage (const CavePuzzle *self);
CavePuzzleStage *cave_puzzle_copy_stage (const CavePuzzle *self, const CavePuzzleStage *stage);

/* Whether a chore can be done next, and from which tile. */
gboolean cave_puzzle_can_do (const CavePuzzle *self, const CavePuzzleStage *stage, guint index,
                             CaveVantage *vantage, CaveCell *from);
void cave_puzzle_do (const CavePuzzle *self, CavePuzzleStage *stage, guint index);

/* Makes the doors and the cover in a copy of `open` as they are at the stage. */
void cave_puzzle_set_obstacles (const CavePuzzle *self, const CavePuzzleStage *stage,
                                CaveGrid *terrain);

static inline const CaveChore *
cave_puzzle_chore (const CavePuzzle *self, guint index)
{
  return &g_array_index (self->chores, CaveChore, index);
}
