/* Something that is wrong with a dungeon that could be read. */
#pragma once

#include "dungeon/tiles/grid.h"

typedef enum
{
  CAVE_SEVERITY_WARNING,
  CAVE_SEVERITY_ERROR, /* It can be played, but not as meant: an exit is out of reach, say. */
  CAVE_SEVERITY_FATAL, /* An error that keeps a run from starting. */
} CaveSeverity;

/* One step of a way through a floor, as a designer is told of it. */
typedef struct
{
  CaveCell cell;
  char *words; /* Translated, and on one line: "Pull the lever “a”". */
  int player;  /* In a way for two, who takes it: 1 or 2. Otherwise 0. */
} CaveClue;

/* An array that owns CaveClues. */
GArray *cave_clues_new (void);

typedef struct
{
  CaveSeverity severity;
  const char *code; /* Static, and fixed: scripts read it. */
  int floor;        /* 0 for the dungeon as a whole. */
  CaveCell cell;    /* May be CAVE_NOWHERE. */
  char *message;
  /* The definition that it is in, if it is in one. */
  const CaveSchema *schema;
  const char *name;
  const char *template; /* The name of the one that it is in; or NULL. */
  GArray *steps;        /* Of CaveClue: how a player gets into it; or NULL. */
} CaveProblem;

/* An array that owns CaveProblems. */
GPtrArray *cave_problems_new (void);

void cave_problems_add (GPtrArray *problems, CaveSeverity severity, const char *code, int floor,
                        CaveCell cell, const char *format, ...) G_GNUC_PRINTF (6, 7);

/* The first that is at least this severe, or NULL. */
const CaveProblem *cave_problems_find (const GPtrArray *problems, CaveSeverity least);

/* The message, with its floor or template and its tile in front. */
char *cave_problem_describe (const CaveProblem *self);
