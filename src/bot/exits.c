#include "bot/exits.h"

void
cave_exit_choice_enter_floor (CaveExitChoice *self, const CaveWorld *world)
{
  self->accepted = self->worst = G_MININT;
  for (int i = 0; self->rank != NULL && i < world->exits.count; i++)
    self->worst = MAX (self->worst, self->rank (world->exits.at[i], self->data));

  cave_exit_choice_settle (self, world);
}

void
cave_exit_choice_settle (CaveExitChoice *self, const CaveWorld *world)
{
  int next = self->worst;

  for (int i = 0; cave_exit_choice_can_settle (self) && i < world->exits.count; i++)
    if (!cave_exit_choice_accepts (self, world->exits.at[i]))
      next = MIN (next, self->rank (world->exits.at[i], self->data));

  self->accepted = next;
}
