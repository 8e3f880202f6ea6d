/* What the present floor's generator makes of one seed after another, each with the length of its
 * route and its enemies. Choosing one fixes the floor's seed, and emits "chosen". */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_GALLERY (cave_gallery_get_type ())
G_DECLARE_FINAL_TYPE (CaveGallery, cave_gallery, CAVE, GALLERY, AdwBin)

void cave_gallery_bind (CaveGallery *self, CaveWorkspace *workspace);
