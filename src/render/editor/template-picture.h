/* A template's thumbnail. */
#pragma once

#include "dungeon/template.h"
#include "render/painter/painter.h"

/* It fits within that size. Pictures that share a painter share its art. */
cairo_surface_t *cave_draw_template_picture (CavePainter *painter, const CaveTemplate *template,
                                             const CaveCatalogue *catalogue, int width, int height);
