/* The map in the corner: all of a small floor, or the part of a large one round the player. A floor
 * with rooms fills in as they come into view. */
#pragma once

#include "render/painter/painter.h"
#include "render/world/cues.h"

/* Starts zeroed. */
typedef struct
{
  cairo_surface_t *tiles; /* One pixel each. */
  CaveArea area;          /* What the surface covers. */
  CaveArea known;         /* The part of that which shows. */
  gboolean has_rooms;
  int revision; /* Of the tiles that it shows. */
  gboolean is_painted[CAVE_MOST_ZONES];
} CaveMinimap;

void cave_minimap_clear (CaveMinimap *self);
void cave_minimap_set_floor (CaveMinimap *self, const CaveFloor *floor, CaveArea open_area);

/* Adds the rooms and passages that have come into view, and the tiles that have changed. */
void cave_minimap_fill_in (CaveMinimap *self, const CaveWorld *world);
/* The pixels that it takes up when its lower right corner is at `corner`. */
CaveArea cave_minimap_measure (const CaveMinimap *self, CaveCell corner, double unit);

void cave_minimap_draw (const CaveMinimap *self, cairo_t *cr, const CaveWorld *world,
                        const CavePlayer *player, CaveArea box, double unit);
/* Over that: a ring at each cue that is out of sight. */
void cave_minimap_draw_pings (const CaveMinimap *self, const CavePainter *painter,
                              const CaveCues *cues, const CavePlayer *player, CaveArea box,
                              double unit);
