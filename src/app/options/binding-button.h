/* Shows one slot of an action. Once chosen, it takes the next key or button for that slot. */
#pragma once

#include <gtk/gtk.h>

#include "input/bindings.h"

#define CAVE_TYPE_BINDING_BUTTON (cave_binding_button_get_type ())
G_DECLARE_FINAL_TYPE (CaveBindingButton, cave_binding_button, CAVE, BINDING_BUTTON, GtkButton)

GtkWidget *cave_binding_button_new (int player, CaveAction action, int slot);
