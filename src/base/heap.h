/* A queue that gives its cheapest entry first. Inline, since searches spend their time in it. */
#pragma once

#include <glib.h>

typedef struct
{
  gint64 cost;
  int index;
} CaveLead;

/* All zero is empty. Free `at` with g_free (). */
typedef struct
{
  CaveLead *at; /* The cheapest is first. */
  int count, capacity;
} CaveHeap;

static inline void
cave_heap_push (CaveHeap *self, CaveLead lead)
{
  int place = self->count++;

  if (self->count > self->capacity)
    {
      self->capacity = 2 * self->count;
      self->at = g_renew (CaveLead, self->at, (gsize) self->capacity);
    }

  for (; place > 0 && self->at[(place - 1) / 2].cost > lead.cost; place = (place - 1) / 2)
    self->at[place] = self->at[(place - 1) / 2];

  self->at[place] = lead;
}

static inline CaveLead
cave_heap_pop (CaveHeap *self)
{
  CaveLead *heap = self->at, top = heap[0], last = heap[--self->count];
  int place = 0;

  for (int child = 1; child < self->count; child = 2 * place + 1)
    {
      child += child + 1 < self->count && heap[child + 1].cost < heap[child].cost;
      if (heap[child].cost >= last.cost)
        break;

      heap[place] = heap[child];
      place = child;
    }

  heap[place] = last;
  return top;
}
