/* Under a generated floor: it shows another example, fixes the seed, opens the gallery of seeds, or
 * turns the example into paint. */
#pragma once

#include <adwaita.h>

#include "app/editor/actions/editor-actions.h"

#define CAVE_TYPE_GENERATOR_BAR (cave_generator_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaveGeneratorBar, cave_generator_bar, CAVE, GENERATOR_BAR, AdwBin)

/* Adds its actions. */
void cave_generator_bar_bind (CaveGeneratorBar *self, CaveEditorActions *actions);

/* Transfer none: the button that is down while the gallery is to show. */
GtkToggleButton *cave_generator_bar_get_gallery_toggle (CaveGeneratorBar *self);
/* The same for the graph of a flow. */
GtkToggleButton *cave_generator_bar_get_graph_toggle (CaveGeneratorBar *self);
