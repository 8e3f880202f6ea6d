/* Asks a second player what they play with, and as whom. Its buttons emit "answered", with TRUE
 * for Join; whoever presented it then hides it. */
#pragma once

#include <adwaita.h>

#include "app/common/navigation.h"
#include "run/slots/progress.h"

#define CAVE_TYPE_JOIN_CARD (cave_join_card_get_type ())
G_DECLARE_FINAL_TYPE (CaveJoinCard, cave_join_card, CAVE, JOIN_CARD, AdwBin)

typedef struct
{
  const CaveDungeon *dungeon;   /* NULL if a hero is waiting, and so there is none to choose. */
  const CaveProgress *progress; /* With NULL, nothing is locked. */
  const CaveSeats *seats;
  int pad; /* That asked; or 0. */
} CaveSeatOffer;

/* Shows it and gives it the focus. */
void cave_join_card_present (CaveJoinCard *self, const CaveSeatOffer *offer);

CaveNewcomer cave_join_card_get_newcomer (CaveJoinCard *self);

/* "Gamepad", and so on. */
const char *cave_partner_title (CavePartner partner);
