/* Draws a flow's graph. Each kind of link and each role of a node has a shape as well as a colour.
 */
#pragma once

#include <pango/pangocairo.h>

#include "base/vec.h"
#include "edit/flows/roles.h"

/* Sizes and places are in logical pixels. */
typedef struct
{
  const CaveFlow *flow;
  CaveVec at[CAVE_MOST_FLOW_NODES];
  CaveNodeRole roles[CAVE_MOST_FLOW_NODES];
  double radius;
  double spacing;         /* About how far apart nodes are, which the words under them must fit. */
  gconstpointer selected; /* Each may be NULL. */
  const GError *error;
} CaveFlowDrawing;

void cave_flow_drawing_draw (const CaveFlowDrawing *self, cairo_t *cr, PangoLayout *layout);

/* The handle of a node, from which a link is drawn out. */
#define CAVE_KNOB_RADIUS 7
CaveVec cave_flow_drawing_find_knob (const CaveFlowDrawing *self, int node);
void cave_flow_drawing_draw_knob (const CaveFlowDrawing *self, cairo_t *cr, int node);

/* A link that is being drawn, with a ring at its end. */
void cave_flow_drawing_draw_thread (const CaveFlowDrawing *self, cairo_t *cr, int node,
                                    CaveVec end);

/* The places of a link's ends. FALSE if it names a node that is not there. */
gboolean cave_flow_drawing_find_ends (const CaveFlowDrawing *self, const CaveFlowLink *link,
                                      CaveVec *from, CaveVec *to);
