/* What each thing in the palette does, in one translated line for a designer. */
#pragma once

#include "dungeon/floor.h"

const char *cave_tile_line (CaveTile tile, gboolean is_side_on);
/* Of a type that names no definition. */
const char *cave_object_line (CaveObjectType type, gboolean is_locked);

/* Both take one from a catalogue. A dungeon's own has its description, or else a line made from its
 * fields: that of the built-in one that it shadows may no longer be true. */
char *cave_enemy_kind_line (const CaveEnemyKind *kind, gboolean is_own);
char *cave_item_line (const CaveItem *item, gboolean is_own);
