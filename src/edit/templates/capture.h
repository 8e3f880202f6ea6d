/* Makes templates that are in no dungeon yet, and have no name. */
#pragma once

#include "dungeon/template.h"

/* Of an area of a painted floor. A side that is not wall is given one, and the ways through its
 * wall become sockets; with none, each wall gets one. Its kind and its tag follow from what it
 * holds. Fails if it would pass a template's limits. */
CaveTemplate *cave_template_capture (const CaveFloor *floor, CaveArea area, GError **error);

/* An empty room with a socket in each wall or, from the side, in the left and the right. */
CaveTemplate *cave_template_new_blank (CaveView view);
