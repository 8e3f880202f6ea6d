/* What a blow leaves for a moment: a floating number, or a fallen enemy. */
#pragma once

#include "base/random.h"
#include "render/painter/creature-pose.h"
#include "sim/world.h"

/* Past this, new ones are dropped. */
#define CAVE_MOST_HIT_MARKS 128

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
} CaveHitMark;

typedef struct
{
  CaveHitMark at[CAVE_MOST_HIT_MARKS];
  int count;
} CaveHitMarks;

/* Of the event's amount. `sign` is static. */
void cave_hit_marks_add_number (CaveHitMarks *self, CaveRandom *random, const CaveEvent *event,
                                const char *sign, CaveColour colour);
/* It starts `age` seconds into its fall. */
void cave_hit_marks_add_corpse (CaveHitMarks *self, const CaveEvent *death, double age);
void cave_hit_marks_advance (CaveHitMarks *self, const CavePhysics *physics, double seconds);

void cave_hit_marks_draw_corpses (const CaveHitMarks *self, CavePainter *painter);
void cave_hit_marks_draw_numbers (const CaveHitMarks *self, CavePainter *painter);
