/* The templates that a cave or a course of ledges asks for. */
#pragma once

#include "generate/templates/cast.h"

/* Whether each stamp has a template with the sockets that it needs: one in a cave, and from the
 * side one at each end. */
gboolean cave_stamps_check (const CaveCommission *commission, GError **error);

/* In the order of the stamps, and none twice until all have come. The array borrows them. */
GPtrArray *cave_stamps_draw (const CaveCommission *commission, CaveRandom *random);

/* A cave or a course has no use for a door that only marks a socket, and shuts no room. */
void cave_cast_remove_plain_doors (CaveFloor *cast);
