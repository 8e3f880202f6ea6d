/* What the present floor's generator makes of one seed after another, each with the length of its
 * route and its enemies. Choosing one fixes the floor's seed, and emits "chosen". */
#pragma once

#include <adwaita.h>

#include "edit/workspace.h"

#define CAVE_TYPE_SEED_GALLERY (cave_seed_gallery_get_type ())
G_DECLARE_FINAL_TYPE (CaveSeedGallery, cave_seed_gallery, CAVE, SEED_GALLERY, AdwBin)

void cave_seed_gallery_bind (CaveSeedGallery *self, CaveWorkspace *workspace);
