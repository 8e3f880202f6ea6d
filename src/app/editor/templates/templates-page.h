/* The page of the dungeon's templates, and behind it that of other dungeons'. */
#pragma once

#include <adwaita.h>

#include "app/editor/background/checker.h"

#define CAVE_TYPE_TEMPLATES_PAGE (cave_templates_page_get_type ())
G_DECLARE_FINAL_TYPE (CaveTemplatesPage, cave_templates_page, CAVE, TEMPLATES_PAGE, AdwBin)

void cave_templates_page_bind (CaveTemplatesPage *self, CaveWorkspace *workspace,
                               CaveChecker *checker);

/* From another dungeon's templates to its own; FALSE if those show already. */
gboolean cave_templates_page_go_back (CaveTemplatesPage *self);
