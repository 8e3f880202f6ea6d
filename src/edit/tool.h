/* What the pointer does on a floor. One value holds every choice, so that changing to another type
 * of tool keeps the tile, the object and the size. */
#pragma once

#include "dungeon/objects/object.h"
#include "dungeon/tiles/room.h"

#define CAVE_LARGEST_BRUSH 16

typedef enum
{
  CAVE_TOOL_MOVE,  /* Selects and drags objects, or a stop of the selected one. */
  CAVE_TOOL_ERASE, /* Takes away a tile's object or, if it has none, opens the tile. */
  CAVE_TOOL_PAINT,
  CAVE_TOOL_LINE,
  CAVE_TOOL_RECTANGLE,
  CAVE_TOOL_ELLIPSE,
  CAVE_TOOL_FILL,
  CAVE_TOOL_PICK,   /* Takes up the tile or the object under the pointer, to paint or place. */
  CAVE_TOOL_PLACE,  /* Adds an object and drags it, in place of any but a spawn or an exit. */
  CAVE_TOOL_SELECT, /* Drags out an area, or carries the one that is selected. */
  CAVE_TOOL_STAMP,  /* Puts down what was pasted. */
  CAVE_TOOL_BUILD,  /* Drags out a room with its walls and doors. */
  CAVE_TOOL_ROOM,   /* Marks a new room, or carries the mark under the pointer. */
  CAVE_TOOL_ROUTE,  /* Picks what has a route; then adds, drags or takes away its stops. */
  CAVE_TOOL_WIRE,   /* Links what it begins on to what it ends on, or cuts that link. */
  CAVE_N_TOOLS
} CaveToolType;

/* For actions, in the order above and ending with NULL. */
extern const char *const cave_tool_names[];

typedef struct
{
  CaveToolType type;
  CaveTile tile;
  CaveObjectType object;
  const char *name; /* The enemy's kind or the pickup's item. */
  gboolean locked;
  int size; /* Of the brush, and of a shape's outline; 0 counts as 1. */
  gboolean is_filled;
  CaveTile becomes;  /* Of a patch. */
  CaveRoomKind room; /* That is built or marked. */
} CaveTool;

/* The object that a placing tool would add. */
CaveObject *cave_tool_new_object (const CaveTool *self, CaveCell cell);

/* Makes it a tool that paints the tile, or places such an object. */
void cave_tool_take_tile (CaveTool *self, CaveTile tile);
void cave_tool_take_object (CaveTool *self, const CaveObject *object);

/* Whether it would place an object like this one. */
gboolean cave_tool_places (const CaveTool *self, const CaveObject *object);

static inline gboolean
cave_tool_draws_a_shape (const CaveTool *self)
{
  return self->type == CAVE_TOOL_LINE || self->type == CAVE_TOOL_RECTANGLE ||
         self->type == CAVE_TOOL_ELLIPSE;
}

static inline gboolean
cave_tool_paints (const CaveTool *self)
{
  return cave_tool_draws_a_shape (self) || self->type == CAVE_TOOL_PAINT ||
         self->type == CAVE_TOOL_FILL;
}

static inline gboolean
cave_tool_has_size (const CaveTool *self)
{
  return cave_tool_draws_a_shape (self) || self->type == CAVE_TOOL_PAINT ||
         self->type == CAVE_TOOL_ERASE;
}

static inline gboolean
cave_tool_places_a_patch (const CaveTool *self)
{
  return self->type == CAVE_TOOL_PLACE && self->object == CAVE_OBJECT_PATCH;
}

static inline gboolean
cave_tool_can_be_filled (const CaveTool *self)
{
  return self->type == CAVE_TOOL_RECTANGLE || self->type == CAVE_TOOL_ELLIPSE;
}
