/* A row for the setting that its "key" names: a switch, or a slider in per cent. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_SETTING_ROW (cave_setting_row_get_type ())
G_DECLARE_FINAL_TYPE (CaveSettingRow, cave_setting_row, CAVE, SETTING_ROW, AdwActionRow)
