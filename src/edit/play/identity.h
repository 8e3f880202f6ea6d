/* Whether what was recorded on a floor, such as a path, still belongs on it. Paint may change under
 * a path, which is how a designer uses one. The floor itself, its size and its seed may not. */
#pragma once

#include "edit/workspace.h"

/* Something to keep with the recording. */
GArray *cave_identify_floors (CaveWorkspace *workspace);

/* Whether the present floor is the one that had its number then. */
gboolean cave_is_same_floor (CaveWorkspace *workspace, const GArray *identities);
