/* The search of a puzzle, stage by stage. A stage is a moment, and the places at which the player
 * may be as it begins. spread.c finds where they can get to before the signals change by
 * themselves, and moves.c what they can do there; each move, and waiting, begins another stage.
 *
 * Where no time matters a place is a whole region, and otherwise it is a tile. */
#pragma once

#include "base/heap.h"
#include "solve/board.h"
#include "solve/plan.h"

/* The player at a tile, or on the way to it. */
typedef struct
{
  CaveTime time; /* From the stage's start. A hopeful one is below 0 while it has a dash in hand. */
  CaveCell cell;
  CaveCell from; /* CAVE_NOWHERE for one who is there already. */
  int seed;      /* That they set out as. */
} CaveVisit;

/* Whether the player has just stepped there, rather than begun there. */
static inline gboolean
cave_visit_is_moving (CaveVisit visit)
{
  return !cave_cell_equal (visit.from, CAVE_NOWHERE);
}

/* How a stage may begin. `visit.seed` is of the stage before; −1 for the first. */
typedef struct
{
  CaveVisit visit;
  int stage;
  int idle; /* As in a step. */
} CaveSeedling;

typedef struct
{
  CaveMoment moment;
  CaveStep step; /* That led to it. */
  int first_seed, n_seeds;
  int promise; /* The more that has been done and is on, the higher. */
} CaveStage;

typedef enum
{
  CAVE_AIM_SOLVE,   /* It ends at an exit, and does at once whatever only helps. */
  CAVE_AIM_EXPLORE, /* It goes everywhere, and lists where a player can come to rest. */
} CaveAim;

/* What the searches of one puzzle share. */
typedef struct
{
  CaveBoard *board;
  CaveMoments *moments;
  gboolean by_tiles;
  guint8 *was_reached;  /* For each region. */
  GHashTable *winnable; /* Of cave_foothold_key (), where that is known; or NULL. */
  gint64 budget;
} CaveSearchShare;

typedef struct
{
  CaveSearchShare *share;
  CaveBoard *board;
  const CaveTasks *tasks;
  const CavePremise *premise;
  CaveAim aim;
  gboolean is_hopeful;
  CaveTime stride, head_start; /* For a tile; and what a dash and a long arm may save. */

  GArray *stages, *seeds;
  int n_taken; /* Of the stages: those that have been played, or are in `promising`. */
  CaveHeap promising;
  GPtrArray *earliest; /* For each moment: NULL, or for each place the best time before its end. */
  GArray *rests;       /* Of seeds, while exploring. */

  /* Of the stage at hand. */
  CaveSituation now, next;
  CaveMoment moment;
  CaveTime end;
  CaveTime *best;
  CaveHeap heap;
  GArray *leads, *moves;
  GArray *settled, *on_the_way, *triggers; /* Of CaveVisit. */
  int *visit_of;              /* For each place: its index in `settled`, if it is there. */
  int n_spreads, *touched_in; /* For each place: the last spread that could step into it. */

  gboolean is_won, is_doubtful, needs_tiles;
  CaveVisit last; /* At the exit, or where one is known to be in reach. */
  const CaveObject *exit;
} CaveSearch;

void cave_search_init (CaveSearch *self, CaveSearchShare *share, const CavePremise *premise,
                       CaveAim aim);
void cave_search_clear (CaveSearch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveSearch, cave_search_clear)

/* Forgets any search before. */
CaveFinding cave_search_run (CaveSearch *self, CaveMoment moment, CaveCell start);
/* Appends the CaveSteps that lead to a seed. */
void cave_search_trace (const CaveSearch *self, int seed, GArray *steps);

/* Makes `next` the present situation as it will be at that time, for a move to change. */
void cave_search_begin_move (CaveSearch *self, CaveTime time);
/* Ends the tick in `next`, and opens a stage there. Seeds that are added after that are its. */
void cave_search_open_stage (CaveSearch *self, CaveStep step);
void cave_search_add_seed (CaveSearch *self, CaveVisit visit);
/* Opens the stage that comes of waiting, if there is anything to wait for. */
void cave_search_wait (CaveSearch *self);

/* spread.c. It fills `settled`, `on_the_way` and `triggers` from so many seeds. */
void cave_search_spread (CaveSearch *self, int first_seed, int count);
/* Where a teleporter on that ground takes the player; or CAVE_NOWHERE. */
CaveCell cave_board_find_destination (CaveBoard *board, const CaveGround *ground);

/* moves.c. It opens a stage for each move that is worth making. */
void cave_search_move_on (CaveSearch *self);
GArray *cave_moves_new (void);

/* pair.c. These are for a situation that has a partner. */
/* Whether the partner can stay where they are while the player is on that ground. */
gboolean cave_search_partner_can_stay (const CaveSearch *self, const CaveGround *ground);
/* Whether a battle or a one-way door brings the partner along. */
gboolean cave_search_brings_partner (const CaveSearch *self, CaveVisit visit);
/* Opens a stage for each place at which the player may stop, and let the partner go on. */
void cave_search_hand_over (CaveSearch *self);
/* Whether nothing that lasts walls off every wanted exit from that tile. */
gboolean cave_board_may_lead_out (const CaveBoard *board, const CavePremise *premise,
                                  CaveCell start);
/* Whether the search knows of every battle that could bring a partner along. */
gboolean cave_tasks_know_all_battles (const CaveTasks *tasks);

/* dead-ends.c */
GPtrArray *cave_search_find_dead_ends (CaveSearch *explored, const CavePremise *hopeful);

static inline gboolean
cave_search_is_timeless (const CaveSearch *self)
{
  return self->moment.ticks == G_MAXINT;
}

static inline int
cave_search_count_places (const CaveSearch *self)
{
  return self->share->by_tiles ? self->board->width * self->board->height : self->board->n_regions;
}

/* −1 in solid rock. */
static inline int
cave_search_place (const CaveSearch *self, CaveCell cell)
{
  int region = cave_board_region (self->board, cell);

  return self->share->by_tiles && region >= 0 ? cell.y * self->board->width + cell.x : region;
}

/* How the last spreading came to that tile's place; NULL if it did not. */
static inline const CaveVisit *
cave_search_find_visit (const CaveSearch *self, CaveCell cell)
{
  int place = cave_search_place (self, cell);
  guint index = place >= 0 ? (guint) self->visit_of[place] : G_MAXUINT;
  const CaveVisit *visit =
    index < self->settled->len ? &g_array_index (self->settled, CaveVisit, index) : NULL;

  return visit != NULL && cave_search_place (self, visit->cell) == place ? visit : NULL;
}

static inline CaveSeedling *
cave_search_seed (const CaveSearch *self, int index)
{
  return &g_array_index (self->seeds, CaveSeedling, index);
}

static inline CaveStage *
cave_search_stage (const CaveSearch *self, int index)
{
  return &g_array_index (self->stages, CaveStage, index);
}

static inline gpointer
cave_foothold_key (const CaveBoard *board, CaveMoment moment, CaveCell cell)
{
  return GSIZE_TO_POINTER ((gsize) moment.number * (gsize) board->n_regions +
                           (gsize) cave_board_region (board, cell) + 1);
}
