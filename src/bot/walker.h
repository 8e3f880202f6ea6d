/* The bot seen from above: it chooses an errand, and follows the way there. */
#pragma once

#include "bot/mind.h"

typedef struct _CaveWalker CaveWalker;

/* For one floor. */
CaveWalker *cave_walker_new (const CaveMind *mind);
void cave_walker_free (CaveWalker *self);

/* Call it in every tick. */
CaveCommand cave_walker_decide (CaveWalker *self, CaveMind *mind);

gboolean cave_walker_has_errand (const CaveWalker *self);
/* A CaveCell for each tile that it could get to with the keys that it has. */
GArray *cave_walker_list_reach (CaveWalker *self, const CaveWorld *world);
