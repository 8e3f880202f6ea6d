/* A piece of a floor, kept as a small floor of its own, with the objects and rooms that lie wholly
 * within it. Its references stay as they were until it is stamped. */
#pragma once

#include "dungeon/dungeon.h"
#include "dungeon/parts/transform.h"

/* `area` is not empty, and lies within the floor. */
CaveFloor *cave_clip_new (const CaveFloor *floor, CaveArea area);

/* Whether a clip of the area has the object or the room in it. */
gboolean cave_clip_takes (CaveArea area, gconstpointer part);

/* Where it lies with its middle on the tile. */
CaveArea cave_clip_centred (const CaveFloor *self, CaveCell cell);

/* As the text of a dungeon file, with the tables and kinds that it names. */
char *cave_clip_to_text (const CaveFloor *self, const CaveDungeon *from);

/* The dungeon, of which the first floor is the clip. Fails on anything else. */
CaveDungeon *cave_clip_from_text (const char *text, GError **error);
