/* The page of a dungeon's own scores. */
#pragma once

#include "app/editor/definitions/definition-page.h"

extern const CaveDefinitionType cave_scores_type;
