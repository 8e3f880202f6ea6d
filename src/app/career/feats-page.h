/* Every feat: what it asks for, how near the slot has come, and what it opens. */
#pragma once

#include <adwaita.h>

#include "run/slots/career.h"

#define CAVE_TYPE_FEATS_PAGE (cave_feats_page_get_type ())
G_DECLARE_FINAL_TYPE (CaveFeatsPage, cave_feats_page, CAVE, FEATS_PAGE, AdwBin)

GtkWidget *cave_feats_page_new (const CaveCareer *career, int slot);
