/* The bot seen from the side: it follows a route to its errand, and leaves that to fight or to
 * dodge whenever it has ground under its feet. */
#pragma once

#include "bot/mind.h"

typedef struct _CaveJumper CaveJumper;

/* For one floor. */
CaveJumper *cave_jumper_new (void);
void cave_jumper_free (CaveJumper *self);

/* Call it in every tick. */
CaveCommand cave_jumper_decide (CaveJumper *self, CaveMind *mind);

/* For a player who is about to be somewhere else. */
void cave_jumper_start_afresh (CaveJumper *self);
gboolean cave_jumper_has_errand (const CaveJumper *self);
