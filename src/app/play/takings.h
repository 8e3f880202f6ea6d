/* What a run that has ended adds to its slot's career, in words and pictures. */
#pragma once

#include "render/art/raster.h"
#include "run/slots/career.h"

/* A feat that was earned or nearly so, or a ripeness that has opened. */
typedef struct
{
  CaveSprite picture;
  char *title, *line;
  char *reward;      /* May be NULL. */
  int reached, goal; /* Both 0 for what is won. */
} CaveNews;

typedef struct
{
  char *comparison; /* With the best earlier run of the dungeon. */
  gboolean is_best;
  int best_floor; /* Of that run; 0 if there is none. */
  GArray *news;   /* Of CaveNews; what is won comes first. */
} CaveTakings;

/* `career` is the slot's from before the run ended. */
CaveTakings *cave_takings_new (const CaveCareer *career, const CaveRun *run);
void cave_takings_free (CaveTakings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveTakings, cave_takings_free)
