/* What a tile or an object of Tiled's can stand for, and the classes that say so. */
#pragma once

#include "dungeon/objects/object.h"

#define CAVE_TILED_ROOM "room"
#define CAVE_TILED_LOCKED_AREA "locked-area"
#define CAVE_TILED_ROUTE "route"

typedef enum
{
  CAVE_ROLE_NOTHING,
  CAVE_ROLE_TILE,
  CAVE_ROLE_OBJECT,
  CAVE_ROLE_ROOM,
  CAVE_ROLE_LOCKED_AREA,
} CaveRole;

typedef struct
{
  const char *name; /* Interned. */
  CaveRole role;
  CaveTile tile;
  CaveObjectType type;
  const char *key; /* The object's field that takes the name, of a kind or an item; or NULL. */
} CaveMeaning;

/* By its name or another word for it, in any case. NULL if there is none, or for NULL. */
const CaveMeaning *cave_meaning_find (const char *word);

/* All that a piece can be, interned and ending with NULL: "nothing" first, then tiles, objects,
 * areas, kinds of enemy and items. Transfer none. */
const char *const *cave_tiled_list_meanings (void);
/* The one that a class or a typed word names, such as "spawn" for "Start"; or NULL. */
const char *cave_tiled_find_meaning (const char *word);
/* Translated. Transfer none. */
const char *cave_tiled_meaning_title (const char *meaning);
