/* The part of the setup view in which a second player is added: by its button, or by Start on a
 * spare gamepad. It emits "changed" when one comes or goes. */
#pragma once

#include "app/play/join-card.h"
#include "run/slots/career.h"

#define CAVE_TYPE_SECOND_SEAT (cave_second_seat_get_type ())
G_DECLARE_FINAL_TYPE (CaveSecondSeat, cave_second_seat, CAVE, SECOND_SEAT, AdwBin)

/* It asks on `card`, which covers `covered`. All three must last as long as it does. */
void cave_second_seat_attach (CaveSecondSeat *self, CaveJoinCard *card, GtkWidget *covered,
                              const CaveCareer *career);
/* That is to be played. It too must last. */
void cave_second_seat_set_dungeon (CaveSecondSeat *self, const CaveDungeon *dungeon);

/* As the card's buttons do. FALSE if it is not asking. */
gboolean cave_second_seat_answer (CaveSecondSeat *self, gboolean joins);

CaveNewcomer cave_second_seat_get_newcomer (CaveSecondSeat *self);
