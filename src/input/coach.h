/* Teaches the controls one at a time, each until the player has used it. */
#pragma once

#include "sim/world.h"

/* In the order in which they are taught. */
typedef enum
{
  CAVE_LESSON_MOVE,
  CAVE_LESSON_RUN,
  CAVE_LESSON_JUMP,
  CAVE_LESSON_DOUBLE_JUMP,
  CAVE_LESSON_FIRE,
  CAVE_LESSON_SWAP, /* Only with two weapons. */
  CAVE_LESSON_DASH,
  CAVE_LESSON_ABILITY, /* Only while it is ready, in a fight. */
  CAVE_N_LESSONS
} CaveLesson;

/* The first lesson in each view shows aiming and firing too, since an enemy will not wait for them.
 */
static inline gboolean
cave_lesson_is_first (CaveLesson lesson)
{
  return lesson == CAVE_LESSON_MOVE || lesson == CAVE_LESSON_RUN;
}

/* As the settings spell them, ending with NULL. */
extern const char *const cave_lesson_names[];

/* Starts zeroed, but for what was learned before. */
typedef struct
{
  gboolean is_learned[CAVE_N_LESSONS];
  int practice[CAVE_N_LESSONS];
  gboolean was_in_the_air, has_auto_fire;
  int rest; /* The ticks until the next lesson, so that the change is noticed. */
} CaveCoach;

/* After each tick. A lesson can be learned before its turn. TRUE if one just was. */
gboolean cave_coach_observe (CaveCoach *self, const CaveWorld *world, const CavePlayer *player,
                             const CaveCommand *command);

/* CAVE_N_LESSONS if there is nothing to teach on this floor. */
CaveLesson cave_coach_choose (const CaveCoach *self, const CaveWorld *world,
                              const CavePlayer *player);
