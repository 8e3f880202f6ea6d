/* A small piece of floor that shows one tile or object, for palettes and portraits. */
#pragma once

#include "dungeon/definitions/catalogue.h"
#include "render/painter/painter.h"

typedef struct
{
  int side; /* In pixels. The picture is larger if a huge enemy needs that. */
  CaveView view;
  CaveTheme theme;
  const CaveObject *object; /* Or NULL, to show `tile`. */
  CaveTile tile;
  const char *own_theme; /* May be NULL. */
} CaveSwatch;

void cave_draw_swatch (CavePainter *painter, const CaveSwatch *swatch,
                       const CaveCatalogue *catalogue);
