/* The picture of a workspace: its floor, the guides over it, and what the tool is about to do. It
 * has no widgets, so the benchmark draws the very same. */
#pragma once

#include "edit/workspace.h"
#include "render/editor/floor-layer.h"
#include "sim/logs/path-log.h"

typedef struct
{
  CaveFloorLayer *layer;  /* It goes with the painter and the workspace. */
  const CaveCell *cursor; /* Each of the other pointers may be NULL. */
  const GPtrArray *problems;
  const CaveLeg *leg;
  gboolean shows_grid;
  /* Draws between the floor and the guides. */
  void (*underlay) (gpointer data, CavePainter *painter, const CaveCell *cursor);
  gpointer data;
} CaveCanvasRenderer;

/* The workspace has a preview. Returns the pixels of the floor that had to be drawn again. */
CaveArea cave_canvas_renderer_draw (const CaveCanvasRenderer *self, CavePainter *painter,
                                    const CaveCamera *camera, CaveWorkspace *workspace);

/* One that borrows all that the painter has, for marks in the tiles of what was played. */
CavePainter cave_painter_for_played (const CavePainter *painter, CaveWorkspace *workspace);
