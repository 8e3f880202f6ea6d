#include "input/seats.h"

/* Nobody puts one device down and presses a button of another sooner than this. */
#define BUSY_TIME (G_USEC_PER_SEC / 2)

void
cave_seats_note_key (CaveSeats *self, gint64 now)
{
  self->busy_until = now + BUSY_TIME;
  if (self->partner != CAVE_PARTNER_PAD)
    self->pads[0] = 0;
}

/* A also jumps, so it asks to join only while the first player is plainly at another device. */
static gboolean
asks_to_join (const CaveSeats *self, const CavePad *pad, gint64 now)
{
  if (pad->pressed & CAVE_PAD_BIT (CAVE_PAD_START))
    return self->busy_until != 0 || self->pads[0] != 0;

  return (pad->pressed & CAVE_PAD_BIT (CAVE_PAD_A)) && now < self->busy_until;
}

CaveSeat
cave_seats_place (CaveSeats *self, const CavePadList *pads, int index, gint64 now)
{
  const CavePad *pad = &pads->at[index].pad;
  int id = pads->at[index].id;
  gboolean is_used = cave_pad_is_touched (pad) || pad->pressed != 0;
  gboolean first_has_one = cave_pad_list_find (pads, self->pads[0]) != NULL;

  if (id == self->pads[1])
    return CAVE_SEAT_SECOND;

  if (id != self->pads[0])
    {
      if (!is_used)
        return CAVE_SEAT_IDLE;

      if (self->partner == CAVE_PARTNER_PAD)
        {
          /* Any pad may stand in for one that has gone. */
          if (cave_pad_list_find (pads, self->pads[1]) == NULL)
            {
              self->pads[1] = id;
              return CAVE_SEAT_SECOND;
            }

          if (first_has_one)
            return pad->pressed != 0 ? CAVE_SEAT_REFUSED : CAVE_SEAT_IDLE;
        }
      else if (asks_to_join (self, pad, now))
        return CAVE_SEAT_ASKING;
      else if (first_has_one && now < self->busy_until)
        return CAVE_SEAT_IDLE;

      self->pads[0] = id;
    }

  if (is_used)
    self->busy_until = now + BUSY_TIME;

  return CAVE_SEAT_FIRST;
}

int
cave_seats_find_spare (const CaveSeats *self, const CavePadList *pads)
{
  for (int i = 0; i < pads->count; i++)
    if (pads->at[i].id != self->pads[0])
      return pads->at[i].id;

  return 0;
}

void
cave_seats_set_partner (CaveSeats *self, CavePartner partner, int pad)
{
  self->partner = partner;
  self->pads[1] = partner == CAVE_PARTNER_PAD ? pad : 0;
  if (self->pads[0] == self->pads[1])
    self->pads[0] = 0;
}
