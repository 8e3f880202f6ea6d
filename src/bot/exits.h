/* Which of a floor's exits the bot wants. It knows only that floor, so whoever knows the dungeon
 * ranks them for it. */
#pragma once

#include "sim/world.h"

/* Lower is better. It must not change while the bot is on a floor. */
typedef int (*CaveExitRank) (const CaveObject *exit, gconstpointer data);

typedef struct
{
  CaveExitRank rank; /* NULL if all are alike. */
  gconstpointer data;
  int accepted; /* The highest rank that it would take just now. */
  int worst;    /* Of the floor's exits. */
} CaveExitChoice;

/* It wants only the best. */
void cave_exit_choice_enter_floor (CaveExitChoice *self, const CaveWorld *world);
/* It makes do with the next best too. */
void cave_exit_choice_settle (CaveExitChoice *self, const CaveWorld *world);

static inline gboolean
cave_exit_choice_can_settle (const CaveExitChoice *self)
{
  return self->accepted < self->worst;
}

static inline gboolean
cave_exit_choice_accepts (const CaveExitChoice *self, const CaveObject *exit)
{
  return self->rank == NULL || self->rank (exit, self->data) <= self->accepted;
}
