/* What can change in the editor. Each has a signal of CaveWorkspace, named beside it, and they are
 * emitted in this order. */
#pragma once

typedef enum
{
  /* "floor-changed": another floor or template shows, or the same one has another number. */
  CAVE_CHANGE_FLOOR = 1 << 0,
  /* "floors-changed": floors were added, removed or put in another order. */
  CAVE_CHANGE_FLOORS = 1 << 1,
  /* "settings-changed": a floor's own fields, its size, its generator or its timed spawns. */
  CAVE_CHANGE_SETTINGS = 1 << 2,
  /* "contents-changed": a floor's tiles, objects, rooms or locked areas. */
  CAVE_CHANGE_CONTENTS = 1 << 3,
  /* "definitions-changed": the dungeon's own definitions or anything in them; or which templates it
     has. */
  CAVE_CHANGE_DEFINITIONS = 1 << 4,
  /* "details-changed": the dungeon's own fields, such as its name. */
  CAVE_CHANGE_DETAILS = 1 << 5,
  /* "preview-changed": the preview has another seed or flow, or a generated floor has been painted.
   */
  CAVE_CHANGE_PREVIEW = 1 << 6,
  /* "stroke-changed": a stroke has begun, gone on or ended. */
  CAVE_CHANGE_STROKE = 1 << 7,
  /* "selection-changed" */
  CAVE_CHANGE_SELECTION = 1 << 8,
  /* "tool-changed": the tool, one of its options, or the stamp. */
  CAVE_CHANGE_TOOL = 1 << 9,
  /* "history-changed": whether there is anything to undo, to redo or to save, or a file yet. */
  CAVE_CHANGE_HISTORY = 1 << 10,

  /* The parts of the dungeon itself. */
  CAVE_CHANGE_DUNGEON = CAVE_CHANGE_FLOORS | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_CONTENTS |
                        CAVE_CHANGE_DEFINITIONS | CAVE_CHANGE_DETAILS,
} CaveChanges;
