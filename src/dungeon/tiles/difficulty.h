/* A dungeon, a floor and a room each have a difficulty. The three multiply the health and the
 * damage of the enemies that appear there. */
#pragma once

#define CAVE_LEAST_DIFFICULTY 0.05
#define CAVE_MOST_DIFFICULTY 200
/* Of their product. */
#define CAVE_MOST_DIFFICULTY_IN_ALL 1e4

#define CAVE_DIFFICULTY_FIELD(Struct)                                                              \
  CAVE_FIELD (Struct, difficulty, "difficulty", NUMBER),                                           \
    CAVE_RANGE (CAVE_LEAST_DIFFICULTY, CAVE_MOST_DIFFICULTY),                                      \
    .fallback = 1, .step = 0.05, .since = 2, .label = N_ ("Enemy difficulty")
