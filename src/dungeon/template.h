/* A template: a painted room, with its wall round it, that generators lay. The doors in that wall
 * are its sockets. */
#pragma once

#include "dungeon/definitions/name-list.h"
#include "dungeon/floor.h"

#define CAVE_SMALLEST_TEMPLATE 3
#define CAVE_LARGEST_TEMPLATE 128
#define CAVE_MOST_TEMPLATE_OBJECTS 1000
/* Any more stay wall. */
#define CAVE_MOST_SOCKETS 12

/* How it may be laid. From the side it never turns. */
typedef enum
{
  CAVE_TURNS_ANY,
  CAVE_TURNS_FLIPS,  /* It keeps its width and its height. */
  CAVE_TURNS_MIRROR, /* Its top stays at the top. */
  CAVE_TURNS_NONE,
} CaveTurns;

typedef struct
{
  /* Whatever takes a painted floor takes a template. Only some of its members are in files. */
  CaveFloor floor;
  const char *name;
  char *spelling;
  CaveNames *tags;   /* May be NULL. */
  CaveRoomKind kind; /* Of its inside, in a flow, unless it has rooms of its own. */
  double weight;
  int min_depth, max_depth;
  CaveTurns turns;
  CaveDoorSign sign; /* On the door that leads to it. */
} CaveTemplate;

/* Doors side by side in one of its walls. */
typedef struct
{
  CaveArea area;
  CaveSide side;
} CaveSocket;

typedef struct
{
  CaveSocket at[CAVE_MOST_SOCKETS];
  int count;
} CaveSockets;

extern const CaveSchema cave_template_schema;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveTemplate, cave_record_free)

/* It takes its tiles, and has nothing on them. */
CaveTemplate *cave_template_new (const char *name, CaveView view, CaveGrid *tiles);

/* NULL for a floor that is none. */
static inline const CaveTemplate *
cave_floor_as_template (const CaveFloor *floor)
{
  return cave_record_is (floor, &cave_template_schema) ? (const CaveTemplate *) floor : NULL;
}

/* Wall by wall, clockwise from the right. */
CaveSockets cave_template_find_sockets (const CaveTemplate *self);

/* As they are laid: the outermost are wall, but for its sockets, which are open. */
CaveGrid *cave_template_copy_tiles (const CaveTemplate *self);

/* Whether it has an object with that trait which does not depend on chance. */
gboolean cave_template_brings (const CaveTemplate *self, CaveTraits trait);
gboolean cave_template_brings_spawn (const CaveTemplate *self);

/* Whether that is its name or one of its tags. It answers to NULL. */
gboolean cave_template_answers_to (const CaveTemplate *self, const char *tag);

/* Whether any node, stamp or piece of the generator could take it, at some depth. */
gboolean cave_generator_may_use (const CaveGenerator *generator, const CaveTemplate *template);

/* Those of the templates that it could take at this depth, in an array that borrows them. */
GPtrArray *cave_generator_list_templates (const CaveGenerator *generator, const char *tag,
                                          const GPtrArray *templates, int depth);
