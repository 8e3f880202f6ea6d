/* What the editor draws over a template: its sockets, its chances and its slots. */
#pragma once

#include "dungeon/template.h"
#include "render/painter/painter.h"

void cave_draw_template_marks (CavePainter *painter, const CaveTemplate *template);
