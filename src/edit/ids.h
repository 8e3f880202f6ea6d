/* Editing the id of an object or a room. */
#pragma once

#include "edit/document.h"

/* One undo step, in which the references to the part follow it. A blank id takes its id away, and
 * them with it. One that is too long or taken is refused. */
gboolean cave_edit_set_id (CaveDocument *document, CaveFloor *floor, gpointer part,
                           const char *typed, GError **error);
