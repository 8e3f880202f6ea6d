/* What a run's players have done and met, for the slot to remember. It follows from the events, and
 * no rule reads it. */
#pragma once

#include "run/book.h"
#include "sim/world.h"

#define CAVE_SWIFT_SECONDS 30
#define CAVE_LONGEST_DATE 64

typedef enum
{
  CAVE_FIGURE_MEEK_BLOWS,    /* Taken in a row, with no shot fired between. */
  CAVE_FIGURE_CLEAN_FLOORS,  /* Left in a row, unhurt. */
  CAVE_FIGURE_CLEAN_BATTLES, /* Won in a row, unhurt. */
  CAVE_FIGURE_CLEAN_BOSSES,  /* Killed with no harm taken since they were first hit. */
  CAVE_FIGURE_WALKED_FLOORS, /* Left in a row, without a dash. */
  CAVE_FIGURE_QUIET_FLOORS,  /* Left in a row, without a shot. */
  CAVE_FIGURE_FRUGAL_FLOORS, /* Left in a row, with nothing bought. */
  CAVE_FIGURE_PLAIN_FLOORS,  /* Left in a row, with no item held. */
  CAVE_FIGURE_SURE_FLOORS,   /* Left in a row, without a death. */
  CAVE_FIGURE_SWIFT_FLOORS,  /* Left in a row, each within CAVE_SWIFT_SECONDS. */
  CAVE_FIGURE_CLOSE_SHAVES,  /* Floors left with a fifth of full health, or less. */
  CAVE_FIGURE_KILLS_AT_ONCE, /* Within a second of the first. */
  CAVE_FIGURE_REFLECTED,     /* Shots thrown back. */
  CAVE_FIGURE_SECRETS,
  CAVE_FIGURE_COMBOS,
  CAVE_FIGURE_REROLLS,    /* On one floor. */
  CAVE_FIGURE_COMPANIONS, /* These three are held at once. */
  CAVE_FIGURE_BARGAINS,
  CAVE_FIGURE_COINS,
  CAVE_N_FIGURES
} CaveFigure;

typedef struct
{
  CaveRecord record;
  int now[CAVE_N_FIGURES];  /* −1 for a row that this floor or this battle has broken. */
  int best[CAVE_N_FIGURES]; /* The most that each has been. */
  int ticks_since_first_kill;
  gboolean is_facing_boss, is_hurt_by_boss;
  CaveBook *book;
  char *killer;      /* What last killed a player: see cave_killer_title (). May be NULL. */
  char *daily;       /* The date of the daily run whose scored try this is; or NULL. */
  gboolean is_daily; /* As the scored try, or as practice. */
  int author_ticks;  /* Of the card's proof that it races for a medal; or 0. */
} CaveTally;

extern const CaveSchema cave_tally_schema;

CaveTally *cave_tally_new (void);

/* After each tick. */
void cave_tally_observe (CaveTally *self, const CaveWorld *world);

/* A killer is kept untranslated. This puts it on one line, in the user's language. */
const char *cave_killer_title (const char *killer);
