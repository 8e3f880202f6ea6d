/* A boss's entrance: its name, and a line under it. */
#pragma once

#include "render/hud/clearing.h"
#include "render/hud/hud-painter.h"

#define CAVE_BOSSES_REMEMBERED 8

/* Zero it for a new world. */
typedef struct
{
  const CaveEnemyKind *kind; /* NULL while there is no card. */
  double age;
  gboolean is_placed, is_low;
  CaveArea band; /* Where it was last drawn; empty while it does not show. */
  CaveClearing clearing;
  int met[CAVE_BOSSES_REMEMBERED]; /* Each is an id plus 1, or 0. */
  guint n_met;
} CaveNameCard;

/* After each tick. Returns the boss that has just made its entrance, or NULL. */
const CaveEnemy *cave_name_card_observe (CaveNameCard *self, const CaveWorld *world);
void cave_name_card_advance (CaveNameCard *self, double seconds);
void cave_name_card_draw (CaveNameCard *self, const CaveHudPainter *hud, const CaveWorld *world);
