/* A floor's references as a designer sees them: arrows from one part to another. */
#pragma once

#include "dungeon/parts/ids.h"

typedef enum
{
  CAVE_LINK_WIRE, /* From a source to a receiver, which holds it. */
  CAVE_LINK_INVERTED_WIRE,
  CAVE_LINK_WAY, /* From a teleporter, which holds it, to where it leads. */
} CaveLinkKind;

typedef struct
{
  CaveLinkKind kind;
  gpointer from, to;
  gpointer holder; /* One of those two, or a record in it. */
  const CaveField *field;
} CaveLink;

/* An array of CaveLinks, without those that name nothing. Unless `part` is NULL, it has only those
 * with an end there. It stops soon after `most`. */
GArray *cave_floor_list_links (const CaveFloor *self, gconstpointer part, guint most);

/* The link's end that is not this part. */
static inline gpointer
cave_link_other_end (const CaveLink *self, gconstpointer part)
{
  return self->from == part ? self->to : self->from;
}

/* The part that a tile stands for: its object, or else the smallest object that reaches over it, or
 * else its room. May be NULL. */
gpointer cave_floor_part_at (const CaveFloor *self, CaveCell cell);
/* FALSE if it is none of the floor's. It is not read, so it may be gone. `index` may be NULL. */
gboolean cave_floor_find_part (const CaveFloor *self, gconstpointer part, guint *index);

/* Its title and its place, translated: "Lever at 2, 1". */
char *cave_part_describe (gconstpointer part, const CaveCatalogue *catalogue);
