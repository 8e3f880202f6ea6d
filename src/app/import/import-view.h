/* Asks what each tile of a Tiled map is, beside the floor that the answers make. Then it goes on to
 * the editor. */
#pragma once

#include <adwaita.h>

#define CAVE_TYPE_IMPORT_VIEW (cave_import_view_get_type ())
G_DECLARE_FINAL_TYPE (CaveImportView, cave_import_view, CAVE, IMPORT_VIEW, AdwBin)

CaveImportView *cave_import_view_new (const char *path, GError **error);
