/* A part of the HUD goes see-through while a player or a threat is under it. */
#pragma once

#include "render/hud/hud-painter.h"
#include "sim/world.h"

/* Starts zeroed. */
typedef struct
{
  double updated_at; /* The painter's time. */
  double clearness;  /* From 0 to 1. */
} CaveClearing;

/* Whether one is under those pixels, or very nearly. */
gboolean cave_box_covers_player (const CaveCamera *camera, CaveArea pixels, const CaveWorld *world);
gboolean cave_box_covers_threat (const CaveCamera *camera, CaveArea pixels, const CaveWorld *world);
gboolean cave_box_covers_anyone (const CaveCamera *camera, CaveArea pixels, const CaveWorld *world);
/* The tiles under them that hurt. */
int cave_box_count_hazards (const CavePainter *painter, CaveArea pixels);

/* Once in each picture, with the boxes that the part takes. Returns the opacity to draw it with. */
double cave_clearing_update (CaveClearing *self, const CavePainter *painter, const CaveWorld *world,
                             const CaveArea *boxes, int count);

/* A copy of what lies under a part. It is laid back over that, so the part need know nothing of its
 * own opacity. */
typedef struct
{
  CavePainter *painter;
  guint32 *under; /* NULL if the part is opaque. */
  CaveArea box;
  double opacity;
} CaveSeeThrough;

/* Whatever is drawn in the box between these gets that opacity. */
CaveSeeThrough cave_see_through_begin (CavePainter *painter, CaveArea box, double opacity);
void cave_see_through_end (CaveSeeThrough *self);

/* Updates it, and begins, for a part that is one box. */
CaveSeeThrough cave_clearing_begin (CaveClearing *self, CavePainter *painter,
                                    const CaveWorld *world, CaveArea box);
/* All of it, for a part that is one chip; see cave_hud_draw_chip (). */
void cave_clearing_draw_chip (CaveClearing *self, const CaveHudPainter *hud, const CaveWorld *world,
                              CaveChip chip, CaveCell at, double align);
