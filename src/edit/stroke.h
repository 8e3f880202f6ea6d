/* The editor's tools. A stroke is one use of one, from press to release, and one undo step. */
#pragma once

#include "edit/document.h"

typedef enum
{
  CAVE_TOOL_MOVE,  /* Drags the object under the pointer. */
  CAVE_TOOL_ERASE, /* Takes away a tile's object or, if it has none, opens the tile. */
  CAVE_TOOL_PAINT,
  CAVE_TOOL_PLACE, /* Adds an object and drags it. It replaces another, but not a spawn or an exit.
                    */
  CAVE_TOOL_ROOM,  /* Drags out a new room, or carries the one under the pointer. */
  CAVE_TOOL_ROUTE, /* Picks an enemy; then adds a stop to its route, or takes one away. */
} CaveToolType;

typedef struct
{
  CaveToolType type;
  CaveTile tile;
  CaveObjectType object;
  const char *name; /* The enemy's kind or the pickup's item. */
  gboolean locked;
} CaveTool;

typedef struct
{
  CaveDocument *document; /* NULL when no stroke is under way. */
  CaveFloor *floor;
  CaveTool tool;
  CaveCell first, last;
  CaveObject *held;    /* What is being dragged, or NULL. */
  CaveRoom *room;      /* The same. */
  gboolean is_drawing; /* The room or the tint is new, and is being dragged out. */
} CaveStroke;

/* The object that a placing tool would add. */
CaveObject *cave_tool_new_object (const CaveTool *tool, CaveCell cell);

/* `floor` is painted. Cells may lie outside it. `selection`, which may be NULL, is one of its
 * objects. */
CaveStroke cave_stroke_begin (CaveDocument *document, CaveFloor *floor, CaveTool tool,
                              CaveCell cell, CaveObject *selection);

/* Works on every tile on the way, so that a fast stroke leaves no gaps. */
void cave_stroke_extend (CaveStroke *self, CaveCell cell);

/* Does nothing if no stroke is under way. */
void cave_stroke_end (CaveStroke *self);
