/* What a blow leaves for a moment: a floating number, or a fallen enemy. */
#pragma once

#include "base/random.h"
#include "render/figures.h"
#include "sim/world.h"

/* Past this, new ones are dropped. */
#define CAVE_MOST_MARKS 128

typedef struct
{
  const CaveEnemyKind *kind; /* NULL for a number. */
  gboolean faces_left;
  CaveVec position;
  double age, life;
  CaveColour colour;
  const char *sign;
  double amount;
  double fall_speed;
} CaveMark;

typedef struct
{
  CaveMark at[CAVE_MOST_MARKS];
  int count;
} CaveMarks;

/* Of the event's amount. `sign` is static. */
void cave_marks_add_number (CaveMarks *self, CaveRandom *random, const CaveEvent *event,
                            const char *sign, CaveColour colour);
void cave_marks_add_corpse (CaveMarks *self, const CaveEvent *death);
void cave_marks_advance (CaveMarks *self, const CavePhysics *physics, double seconds);

void cave_marks_draw_corpses (const CaveMarks *self, CaveStage *stage);
void cave_marks_draw_numbers (const CaveMarks *self, CaveStage *stage);
