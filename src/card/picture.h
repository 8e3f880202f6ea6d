/* The face of a card. */
#pragma once

#include <cairo.h>

#include "card/rating.h"
#include "run/replay.h"

#define CAVE_CARD_WIDTH 1200
#define CAVE_CARD_HEIGHT 800

typedef struct
{
  const CaveDungeon *dungeon;
  const CaveReplay *proof;  /* One that holds; or NULL. */
  const CaveRating *rating; /* NULL while the bot is still playing. */
} CaveCardFace;

cairo_surface_t *cave_draw_card (const CaveCardFace *face);

/* The whole file: that face as a PNG picture, with the dungeon and the proof inside it. */
GBytes *cave_make_card (const CaveCardFace *face, cairo_surface_t *drawn, GError **error);
