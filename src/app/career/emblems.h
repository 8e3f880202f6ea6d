/* What stands for a dungeon in the menus. It is known without reading the dungeon. */
#pragma once

#include "render/art/raster.h"

typedef struct
{
  const char *source; /* A shipped name, which is also a style class. */
  const char *name;   /* As its file and its results have it. */
  const char *pitch;  /* Untranslated. */
  CaveSprite sprite;
} CaveEmblem;

/* For a dungeon that is not shipped, one that has only a sprite. */
const CaveEmblem *cave_emblem_of (const char *source);
