/* Takes templates from a shipped dungeon, from one in a slot, or from a file, and emits "taken". */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_TEMPLATE_PICKER (cave_template_picker_get_type ())
G_DECLARE_FINAL_TYPE (CaveTemplatePicker, cave_template_picker, CAVE, TEMPLATE_PICKER, AdwBin)

void cave_template_picker_bind (CaveTemplatePicker *self, CaveWorkspace *workspace);

/* Looks for the dungeons that have templates, and shows the first. */
void cave_template_picker_start (CaveTemplatePicker *self);
