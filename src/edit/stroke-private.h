/* What each type of tool does. The files tool-*.c define them. */
#pragma once

#include "edit/stroke.h"

/* Any of the three may be NULL. While `extend` runs, the stroke's `last` is where it comes from. */
typedef struct
{
  void (*begin) (CaveStroke *stroke);
  void (*extend) (CaveStroke *stroke, CaveCell cell);
  void (*end) (CaveStroke *stroke);
} CaveToolClass;

extern const CaveToolClass cave_brush_class, cave_shape_class, cave_fill_class, cave_pick_class;
extern const CaveToolClass cave_move_class, cave_place_class, cave_route_class, cave_wire_class;
extern const CaveToolClass cave_select_class, cave_stamp_class;
extern const CaveToolClass cave_build_class, cave_room_class;

/* The part of the floor between the first tile and this one, which may be nothing. */
CaveArea cave_stroke_area (const CaveStroke *self, CaveCell cell);

/* The index of a stop of the selected object's route that is on the tile, or −1. */
int cave_stroke_find_stop (const CaveStroke *self, CaveCell cell);
