/* Above the canvas while a template is open: its name, its sockets, and what can be done to it. */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_TEMPLATE_BAR (cave_template_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaveTemplateBar, cave_template_bar, CAVE, TEMPLATE_BAR, AdwBin)

void cave_template_bar_bind (CaveTemplateBar *self, CaveWorkspace *workspace);
