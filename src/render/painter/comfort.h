/* The player's options for how the game is drawn. */
#pragma once

#include <glib.h>

typedef struct
{
  double shake;    /* From 0 to 1. */
  double hud_size; /* 1 is the usual. */
  gboolean fewer_flashes;
  gboolean high_contrast;
  gboolean reduced_motion; /* The camera neither shakes nor swoops, and backdrops do not slide. */
} CaveComfort;

#define CAVE_USUAL_COMFORT ((CaveComfort){ 1, 1 })
