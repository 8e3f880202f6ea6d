/* Reads one object of a layer, with its template. */
#pragma once

#include "tiled/map/map-private.h"

void cave_tiled_template_free (gpointer template);

/* Fills in a mark that is new. */
gboolean cave_tiled_read_object (const CaveMapLayer *layer, CaveReader *reader,
                                 const CaveNode *node, CaveMapMark *mark);
