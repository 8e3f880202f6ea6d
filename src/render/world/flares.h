/* What a build does in an instant, kept for long enough to be seen. */
#pragma once

#include "render/painter/painter.h"

/* Past this many of a kind, new ones are dropped. */
#define CAVE_MOST_FLARES_OF_A_KIND 16

typedef enum
{
  CAVE_FLARE_BLAST,
  CAVE_FLARE_FIREBALL, /* A hostile blast, which must not look like cheese. */
  CAVE_FLARE_WAVE,     /* A ring that spreads to its radius. */
  CAVE_FLARE_BOLT,     /* Along `reach`. */
  CAVE_FLARE_EMBLEM,   /* An item's picture, which rises. */
  CAVE_N_FLARE_KINDS
} CaveFlareKind;

typedef struct
{
  CaveFlareKind kind;
  CaveVec position;
  double radius;
  CaveColour colour;
  CaveVec reach;
  const char *look; /* Interned. */
  CaveSkin skin;
  double age;
} CaveFlare;

/* Starts zeroed. */
typedef struct
{
  CaveFlare at[CAVE_N_FLARE_KINDS * CAVE_MOST_FLARES_OF_A_KIND];
  int count;
} CaveFlares;

/* FALSE if it is dropped, as one is that would only repeat another. */
gboolean cave_flares_add (CaveFlares *self, CaveFlare flare);
void cave_flares_advance (CaveFlares *self, double seconds);

/* Blasts and waves go under the creatures, and the rest over them. */
void cave_flares_draw_ground (const CaveFlares *self, CavePainter *painter);
void cave_flares_draw_air (const CaveFlares *self, CavePainter *painter);
