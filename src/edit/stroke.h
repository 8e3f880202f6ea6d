/* One use of a tool, from press to release, which is one undo step. */
#pragma once

#include "edit/document.h"
#include "edit/tool.h"

/* At most one of the three is set. */
typedef struct
{
  CaveObject *object;
  CaveRoom *room;
  CaveArea area;
} CaveSelection;

typedef struct
{
  /* The caller sets these. The floor is painted, and cells may lie outside it. */
  CaveDocument *document; /* NULL when no stroke is under way. */
  CaveFloor *floor;
  CaveTool tool;           /* The picker changes it. */
  CaveSelection selection; /* What it was, and then what the stroke has made it. */
  const CaveFloor *stamp;
  gboolean is_constrained; /* To a square, or a straight line. */
  CaveCell first;
  gconstpointer stamp_origin; /* The floor that the stamp was copied from, if that is known. */

  CaveCell last;
  gboolean has_moved;
  gboolean is_drawing; /* What it holds is new. */
  int stop;            /* The index of the stop that is being dragged, or −1. */
  CaveFloor *lifted;   /* The clip that is being carried, or NULL. */
  CaveArea source;     /* Where that was. */
} CaveStroke;

/* A stroke is begun, extended at least once, and ended. Only the end announces its changes. */
void cave_stroke_begin (CaveStroke *self);
void cave_stroke_extend (CaveStroke *self, CaveCell cell);
void cave_stroke_end (CaveStroke *self);

/* Takes back all that it did. It must still be ended. */
void cave_stroke_cancel (CaveStroke *self);
