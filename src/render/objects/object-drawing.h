/* How objects look: in the editor, in play and on maps. Each type has one CaveObjectDrawing, named
 * cave_TYPE_drawing, in a file of this folder. */

#pragma once

#include "render/painter/painter.h"
#include "sim/signals.h"

#define CAVE_OBJECT_LIGHT_REACH 5 /* In tiles. */

/* An object at the time of a picture. */
typedef struct
{
  const CaveObject *object;
  const CaveCatalogue *catalogue;
  double alpha;
  const CaveWorld *world; /* NULL before play. */
  const CaveProp *prop;   /* NULL before play, and for an object that has no state. */
  double lag;             /* The share of a tick by which the picture is behind the world. */
} CaveDrawnObject;

typedef enum
{
  CAVE_DRAWN_STANDING,   /* Among the creatures, in order of depth. */
  CAVE_DRAWN_ON_GROUND,  /* Under them all. */
  CAVE_DRAWN_IN_TERRAIN, /* Painted with the terrain, and not as a sprite. */
} CaveDrawingLayer;

/* Each sort of thing has a shape of its own, for those who cannot tell the colours apart. */
typedef enum
{
  CAVE_MARK_SQUARE,
  CAVE_MARK_DIAMOND,
  CAVE_MARK_DISC,
  CAVE_MARK_PLUS,
  CAVE_MARK_CROSS,
  CAVE_MARK_FLAG,
  CAVE_MARK_TRIANGLE, /* The second player's. */
} CaveMarkShape;

typedef enum
{
  CAVE_MARK_DETAIL,   /* Under enemies and pickups. */
  CAVE_MARK_LANDMARK, /* Over them, and even where the map is still blank. */
  CAVE_MARK_GOAL,     /* Over all, and at the map's edge while it is beyond that. */
} CaveMarkRank;

typedef struct
{
  CaveMarkShape shape;
  CaveColour colour;
  double size; /* A door's is 1. With 0 it is left out. */
} CaveMarkPart;

/* On the minimap. All zero is no mark. */
typedef struct
{
  CaveMarkRank rank;
  CaveMarkPart back, front;
} CaveMinimapMark;

/* What a press of Use would do, translated. */
typedef struct
{
  char *action;              /* The caller frees it. With NULL there is no prompt. */
  const char *title, *about; /* Of what it would give; either may be NULL. */
} CaveUsePrompt;

/* Any member may be left out. */
typedef struct
{
  void (*draw) (CavePainter *painter, const CaveDrawnObject *self);
  void (*light) (CavePainter *painter, const CaveDrawnObject *self);

  CaveDrawingLayer layer;
  /* For one that stands only some of the time. */
  gboolean (*lies_flat) (const CaveDrawnObject *self);
  /* How far art made for the view from above is lowered in the side view, to stand on the foot of
   * its tile. In tiles. */
  double side_drop;
  /* It is in a room's wall, so it shows before the room does. */
  gboolean is_seen_from_outside;
  gboolean is_dull_without_power;
  /* Untranslated: what a player is told when it gets or loses power out of sight. */
  const char *on_news, *off_news;

  /* Of its dot on a plain map of a floor: one colour, or a function if they differ. */
  CaveColour map_colour;
  CaveColour (*get_map_colour) (const CaveObject *object, const CaveCatalogue *catalogue);
  gboolean has_large_dot;

  /* These three are asked only in play. */
  CaveMinimapMark (*get_minimap_mark) (const CaveDrawnObject *self);
  CaveUsePrompt (*describe_use) (const CaveDrawnObject *self);
  /* For a tag under it; −1 while it has nothing for sale. */
  int (*get_price) (const CaveDrawnObject *self);
} CaveObjectDrawing;

extern const CaveObjectDrawing *const cave_object_drawings[CAVE_N_OBJECT_TYPES];

static inline const CaveObjectDrawing *
cave_object_drawing (const CaveObject *object)
{
  return cave_object_drawings[object->type];
}

/* Of a toy, which may be wide or far from its own tile: its point that is nearest to another. */
CaveVec cave_drawn_toy_nearest (const CaveDrawnObject *self, CaveVec point);
/* Of its area, wherever that has moved to. */
CaveVec cave_drawn_object_middle (const CaveDrawnObject *self);

void cave_drawn_object_draw (const CaveDrawnObject *self, CavePainter *painter);
void cave_drawn_object_light (const CaveDrawnObject *self, CavePainter *painter);
CaveDrawingLayer cave_drawn_object_layer (const CaveDrawnObject *self);
CaveUsePrompt cave_drawn_object_describe_use (const CaveDrawnObject *self);
CaveColour cave_object_map_colour (const CaveObject *object, const CaveCatalogue *catalogue);

/* Before play, all is shown at work. */
static inline gboolean
cave_drawn_object_works (const CaveDrawnObject *self)
{
  return self->world == NULL || cave_object_works (self->world, self->object);
}

/* Whether it is near enough to the picture to show in it, or to light it. */
static inline gboolean
cave_object_may_show (const CaveObject *object, const CaveCamera *camera)
{
  return cave_camera_sees (camera, cave_cell_centre (object->cell), CAVE_OBJECT_LIGHT_REACH) ||
         (object->width > 0 &&
          cave_areas_meet (cave_object_area (object), cave_camera_visible (camera, 1)));
}

static inline CaveDrawnObject
cave_drawn_prop (const CaveWorld *world, const CaveProp *prop)
{
  return (CaveDrawnObject){ prop->object, world->catalogue, 1, world, prop };
}

/* Goes through the objects that stay on their tiles in play, and are there by now. Start with {
 * world }. */
typedef struct
{
  const CaveWorld *world;
  guint next_object;
  int next_prop;
} CaveDrawnObjectIter;

gboolean cave_drawn_object_iter_next (CaveDrawnObjectIter *self, CaveDrawnObject *drawn);

/* Whether the tile is in a room whose doors have yet to open. */
static inline gboolean
cave_is_in_the_dark (const CaveWorld *world, CaveCell cell)
{
  const CaveZone *zone = cave_world_zone_at (world, cell);

  return zone != NULL && zone->has_doors && zone->seen_at == 0 &&
         !cave_zone_has_player (world, zone);
}

/* From 0 to 1 over the `ticks` after `began_at`; 0 if that is 0, for never. */
static inline double
cave_progress_since (const CaveWorld *world, int began_at, int ticks)
{
  return began_at > 0 ? CLAMP ((world->tick - began_at + 1.0) / ticks, 0, 1) : 0;
}
