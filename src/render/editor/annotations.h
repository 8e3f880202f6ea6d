/* What an editor knows about a floor, drawn over it: a selection, locks, problems, a playtest. */
#pragma once

#include "dungeon/problems/problem.h"
#include "render/painter/painter.h"
#include "sim/logs/path-log.h"

void cave_draw_selected_area (CavePainter *painter, CaveArea area);
void cave_draw_locked_area (CavePainter *painter, CaveArea area);

/* A round sign for an error and a pointed one for a warning, on the corner of its tile. */
void cave_draw_problem (CavePainter *painter, const CaveProblem *problem);

/* A few words in ink, on a coloured strip. */
typedef struct
{
  const char *text;
  CaveColour colour;
  double align; /* As a label's. */
  double alpha;
  gboolean is_square;
} CaveTag;

/* `pixel` is half-way up it. Returns its width. */
double cave_draw_tag (CavePainter *painter, const CaveTag *tag, CaveVec pixel);

/* For 0, easy; 1; and 2, hard. Ink can be read on each. */
CaveColour cave_colour_of_hardship (int level);

/* A line through a GArray of CaveVec, with a dot at its start. */
void cave_draw_flight (CavePainter *painter, const GArray *points, CaveColour colour, double alpha);

/* The numbers of some CaveClues, each on the corner of its tile: those of a solution on green with
 * round ends, and those of a dead end on yellow with square ones. */
void cave_draw_clues (CavePainter *painter, const GArray *clues, gboolean is_dead_end);

/* The path, the damage taken at each place, and a cross for a death. */
void cave_draw_leg (CavePainter *painter, const CaveLeg *leg);
