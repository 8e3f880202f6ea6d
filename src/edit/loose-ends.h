/* The links into a piece that was cut, which are made again if it is pasted on the same floor. */
#pragma once

#include "edit/document.h"

typedef struct _CaveLooseEnds CaveLooseEnds;

/* Just before the area is cut. */
CaveLooseEnds *cave_loose_ends_new (const CaveFloor *floor, CaveArea area);
void cave_loose_ends_free (CaveLooseEnds *self);

/* Just after a paste. `before` has the ids that the floor had until then: a link comes back only to
 * an id that the paste has brought. So do the settings that went with it. */
void cave_loose_ends_tie (const CaveLooseEnds *self, CaveDocument *document, CaveFloor *floor,
                          GHashTable *before);
