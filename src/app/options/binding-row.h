/* An action with its two keys, or its two buttons of a gamepad. It says what else they do. */
#pragma once

#include <adwaita.h>

#include "input/bindings.h"

#define CAVE_TYPE_BINDING_ROW (cave_binding_row_get_type ())
G_DECLARE_FINAL_TYPE (CaveBindingRow, cave_binding_row, CAVE, BINDING_ROW, AdwActionRow)

/* `first_slot` is 0 or CAVE_FIRST_PAD_SLOT. */
GtkWidget *cave_binding_row_new (int player, CaveAction action, int first_slot);
