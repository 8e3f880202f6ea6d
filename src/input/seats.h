/* Which device is whose. One who is alone has them all, and may change between them at will. */
#pragma once

#include "input/pad.h"

typedef enum
{
  CAVE_PARTNER_NONE,
  CAVE_PARTNER_PAD,
  CAVE_PARTNER_KEYS, /* At the first player's keyboard. */
  CAVE_PARTNER_BOT,
} CavePartner;

/* Starts zeroed. */
typedef struct
{
  CavePartner partner;
  int pads[2];       /* The id of each player's, even while it is unplugged; or 0. */
  gint64 busy_until; /* The first player counts as playing until then. 0 before they have. */
} CaveSeats;

typedef enum
{
  CAVE_SEAT_FIRST,
  CAVE_SEAT_SECOND,
  CAVE_SEAT_IDLE,   /* Nobody's, and it asks for nothing. */
  CAVE_SEAT_ASKING, /* Someone wants to join with it. */
  CAVE_SEAT_REFUSED /* Likewise, but two people are playing. */
} CaveSeat;

/* The first player has pressed a key. */
void cave_seats_note_key (CaveSeats *self, gint64 now);

/* Whose a pad's reading is, while the game runs. It may become a player's by being used. */
CaveSeat cave_seats_place (CaveSeats *self, const CavePadList *pads, int index, gint64 now);

/* The id of a pad that is plugged in and not the first player's, or 0. */
int cave_seats_find_spare (const CaveSeats *self, const CavePadList *pads);

/* `pad` counts only for CAVE_PARTNER_PAD. */
void cave_seats_set_partner (CaveSeats *self, CavePartner partner, int pad);
