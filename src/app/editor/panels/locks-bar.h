/* Under a floor with locked areas: it counts them, and generates the rest of the floor anew. */
#pragma once

#include <adwaita.h>

#include "app/editor/actions/editor-actions.h"

#define CAVE_TYPE_LOCKS_BAR (cave_locks_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaveLocksBar, cave_locks_bar, CAVE, LOCKS_BAR, AdwBin)

/* Adds the actions that lock, unlock and reroll. */
void cave_locks_bar_bind (CaveLocksBar *self, CaveEditorActions *actions);
