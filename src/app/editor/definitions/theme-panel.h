/* The page of a dungeon's own themes. */
#pragma once

#include "app/editor/definitions/definition-page.h"

extern const CaveDefinitionType cave_themes_type;
