/* The picture of a floor that is being edited, with its grid, kept from one redraw to the next.
 * Only the part in which tiles or objects have changed is drawn again. */
#pragma once

#include "dungeon/definitions/catalogue.h"
#include "render/painter/painter.h"

typedef struct _CaveFloorLayer CaveFloorLayer;

CaveFloorLayer *cave_floor_layer_new (void);
void cave_floor_layer_free (CaveFloorLayer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveFloorLayer, cave_floor_layer_free)

typedef struct
{
  const CaveFloor *floor;
  const CaveCatalogue *catalogue;
  guint64 edition; /* Another whenever the catalogue may have changed. */
  gboolean is_ruled;
} CaveShownFloor;

/* The same as cave_draw_floor () and cave_draw_grid_guides (). The painter is always the same, and
 * begins no other pictures. Returns the pixels that had to be drawn again. */
CaveArea cave_floor_layer_draw (CaveFloorLayer *self, CavePainter *painter,
                                const CaveCamera *camera, const CaveShownFloor *shown);
