/* The picture of a workspace: its floor, the guides over it, and what the tool is about to do. It
 * has no widgets, so the benchmark draws the very same. */
#pragma once

#include "edit/workspace.h"
#include "render/painter/painter.h"
#include "sim/logs/path-log.h"

typedef struct
{
  const CaveCell *cursor; /* Each pointer may be NULL. */
  const GPtrArray *problems;
  const CaveLeg *leg;
  gboolean shows_grid;
  /* Draws between the floor and the guides. */
  void (*underlay) (gpointer data, CavePainter *painter, const CaveCell *cursor);
  gpointer data;
} CaveCanvasRenderer;

/* The workspace has a preview. */
void cave_canvas_renderer_draw (const CaveCanvasRenderer *self, CavePainter *painter,
                                const CaveCamera *camera, CaveWorkspace *workspace);

/* One that borrows all that the painter has, for marks in the tiles of what was played. */
CavePainter cave_painter_for_played (const CavePainter *painter, CaveWorkspace *workspace);
