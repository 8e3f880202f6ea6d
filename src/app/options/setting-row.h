/* A row for the setting that its "key" names: a switch, a slider in per cent, or a drop-down of its
 * "choices", which are in the order of the key's values. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_SETTING_ROW (cave_setting_row_get_type ())
G_DECLARE_FINAL_TYPE (CaveSettingRow, cave_setting_row, CAVE, SETTING_ROW, AdwActionRow)
