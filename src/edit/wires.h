/* Making and cutting the links between a floor's parts. Each edit is one undo step. */
#pragma once

#include "dungeon/parts/links.h"
#include "edit/document.h"

/* Whether the holder's field has the id, which may be NULL. */
gboolean cave_holder_has (gconstpointer holder, const CaveField *field, const char *id);

/* Any object does, and a room that can be won. */
gboolean cave_part_gives_a_signal (gconstpointer part);

/* Makes the field refer to the part too or, if it holds only one id, instead. A part without an id
 * is given one. A list that is full, or that has it, is left alone. */
void cave_edit_link (CaveDocument *document, CaveFloor *floor, gpointer holder,
                     const CaveField *field, gpointer part);
void cave_edit_unlink (CaveDocument *document, gpointer holder, const CaveField *field,
                       const char *id);

/* For an object that takes another's place: it gets the other's id, wires and their settings, as
 * far as it has such fields. A delay is not passed on, since a trap's means something else. */
void cave_edit_inherit_links (CaveDocument *document, CaveObject *heir, const CaveObject *old);

typedef enum
{
  CAVE_WIRING_NOTHING, /* It has not left where it began. */
  CAVE_WIRING_LINK,
  CAVE_WIRING_UNLINK,
  CAVE_WIRING_NO_SOURCE,
  CAVE_WIRING_MUTE, /* What it begins on gives no signal. */
  CAVE_WIRING_NO_RECEIVER,
  CAVE_WIRING_DEAF, /* What it ends on takes no wires. */
  CAVE_WIRING_FULL,
} CaveWiringVerdict;

/* What a drag from one tile to another does. */
typedef struct
{
  CaveWiringVerdict verdict;
  CaveLink link; /* As much of it as there is. */
} CaveWiringPlan;

/* From a teleporter it sets where that leads, unless `is_signal`. */
CaveWiringPlan cave_wiring_plan (const CaveFloor *floor, CaveCell from, CaveCell to,
                                 gboolean is_signal);
void cave_edit_wire (CaveDocument *document, CaveFloor *floor, const CaveWiringPlan *plan);

static inline gboolean
cave_wiring_is_refused (const CaveWiringPlan *plan)
{
  return plan->verdict > CAVE_WIRING_UNLINK;
}

/* Translated: what it does, or why it cannot. */
char *cave_wiring_describe (const CaveWiringPlan *plan, const CaveCatalogue *catalogue);
