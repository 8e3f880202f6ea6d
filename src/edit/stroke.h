/* One use of a tool, from press to release, which is one undo step. */
#pragma once

#include "edit/loose-ends.h"
#include "edit/objects/settings.h"
#include "edit/tool.h"
#include "edit/wires.h"

/* At most one of the five is set. */
typedef struct
{
  CaveObject *object;
  CaveRoom *room;
  CaveArea area;
  gpointer in_flow;       /* A node or a link of the flow that is being edited. */
  const GPtrArray *group; /* Two objects or more. */
} CaveSelection;

/* Of an object or a room; or of nothing, for NULL. */
static inline CaveSelection
cave_selection_of (gpointer part)
{
  return part != NULL && cave_record_is (part, &cave_room_schema) ? (CaveSelection){ .room = part }
                                                                  : (CaveSelection){ part };
}

/* It borrows the group, which may be of any size. */
static inline CaveSelection
cave_selection_of_group (const GPtrArray *group)
{
  return group->len > 1 ? (CaveSelection){ .group = group }
                        : (CaveSelection){ group->len == 1 ? group->pdata[0] : NULL };
}

static inline gboolean
cave_selection_has_objects (const CaveSelection *self)
{
  return self->object != NULL || self->group != NULL;
}

/* Its object or its room; or NULL. */
static inline gpointer
cave_selection_part (const CaveSelection *self)
{
  return self->object != NULL ? (gpointer) self->object : self->room;
}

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
  gconstpointer stamp_origin;      /* The floor that the stamp was copied from, if that is known. */
  const CaveLooseEnds *loose_ends; /* If it was cut from there; otherwise NULL. */
  GPtrArray *group; /* Where the selection's is kept; it may be stale if that has none. */
  CaveLastSettings *last_settings;

  CaveCell last;
  gboolean has_moved;
  gboolean is_drawing;   /* What it holds is new. */
  gboolean is_gathering; /* It adds to the selection, or takes from it. */
  gboolean has_placed;   /* It has put down the object that it carries. */
  CaveCell carried;      /* How far it has taken the selected objects. */
  int stop;              /* The index of the stop that is being dragged, or −1. */
  CaveFloor *lifted;     /* The clip that is being carried, or NULL. */
  CaveArea source;       /* Where that was. */
  CaveWiringPlan wiring; /* What the wire tool would do, were it to end now. */
} CaveStroke;

/* A stroke is begun, extended at least once, and ended. Only the end announces its changes. */
void cave_stroke_begin (CaveStroke *self);
void cave_stroke_extend (CaveStroke *self, CaveCell cell);
void cave_stroke_end (CaveStroke *self);

/* Takes back all that it did. It must still be ended. */
void cave_stroke_cancel (CaveStroke *self);
