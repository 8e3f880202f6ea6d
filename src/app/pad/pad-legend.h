/* Says which buttons work the menus. It shows only while a gamepad is in use. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_PAD_LEGEND (cave_pad_legend_get_type ())
G_DECLARE_FINAL_TYPE (CavePadLegend, cave_pad_legend, CAVE, PAD_LEGEND, AdwBin)
