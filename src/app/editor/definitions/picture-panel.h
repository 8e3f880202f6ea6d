/* The page of a dungeon's own pictures. */
#pragma once

#include "app/editor/definitions/definition-page.h"

extern const CaveDefinitionType cave_pictures_type;
