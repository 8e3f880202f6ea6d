/* What many attempts at a dungeon add up to. */
#pragma once

#include "analyze/report/attempt.h"

/* The standard deviations that hold 95 % of a normal distribution. */
#define CAVE_CONFIDENCE 1.96

/* The averages are over the plays that reached it. */
typedef struct
{
  int number;
  int reached, cleared;
  int deaths; /* Those that a checkpoint undid too. */
  int stuck;
  double visits, seconds; /* The second is of all those visits together. */
  CaveStint mean;         /* Without its counts. */
  GArray *rooms;        /* Of CaveRoomToll; empty if the layout varies. Deaths are of all plays. */
  int tightest_jump_ms; /* 0 unless one was timed. */
} CaveFloorReport;

typedef struct
{
  int plays;
  int outcomes[CAVE_N_OUTCOMES];
  double win_rate;
  double least_win_rate, most_win_rate; /* Wilson's 95 % interval. */
  gint64 ticks;
  double kills, earned; /* In an average play. */
  double median_seconds;
  double median_win_seconds; /* 0 without a win. */
  int best_play;             /* The quickest win; or else the furthest, with the most kills. */
  GArray *floors;  /* Of CaveFloorReport, for those that any play came to, in their order. */
  GArray *hurts;   /* Of CaveHurt, for an average play; the worst first. */
  GArray *mishaps; /* By play, and then by tick. */
  int builds;      /* How many different sets of held items the plays ended with. */
  GArray *finds;   /* Of CaveFind, the most taken first. */
} CaveReport;

/* There is at least one attempt. */
CaveReport *cave_report_new (const CaveAttempt *attempts, int count, int first_floor);
void cave_report_free (CaveReport *self);

/* The floor on which most plays died or gave up; failing that, lost most health. */
int cave_report_hardest_floor (const CaveReport *self);

/* Translated. The verdict says whether the plays prove that the dungeon can be finished. */
const char *cave_report_verdict (const CaveReport *self);
char *cave_report_describe_win_rate (const CaveReport *self);
char *cave_report_describe_margin (const CaveReport *self);
char *cave_report_describe_outcomes (const CaveReport *self);
char *cave_report_describe_time (const CaveReport *self);
char *cave_report_describe_builds (const CaveReport *self);
char *cave_find_describe (const CaveFind *find);
char *cave_cause_describe (CaveCause cause);
char *cave_mishap_describe (const CaveMishap *mishap);
/* What the bot had to spend, against the prices; NULL if nothing was on sale. */
char *cave_floor_report_describe_shop (const CaveFloorReport *self);

/* Both are NULL if no jump was timed. */
char *cave_report_describe_tightest_jump (const CaveReport *self);
char *cave_floor_report_describe_jump (const CaveFloorReport *self);

/* As output spells it. */
const char *cave_harm_name (const CaveHarm *harm);
