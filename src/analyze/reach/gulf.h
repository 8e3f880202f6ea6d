/* A quick proof that no jumps lead to an exit, which spares a large floor a second search. */
#pragma once

#include "sim/motion/platforming.h"

/* Whether every exit lies beyond the utmost range of any chain of footholds from the spawn. FALSE
 * proves nothing. It heeds no toys. */
gboolean cave_exits_are_beyond_a_gulf (const CavePlatforming *platforming);
