/* What was last read of a folder's files, kept in the user's cache folder so that a long list need
 * not read them again. An index that is missing, stale or damaged only costs that reading. */
#pragma once

#include "run/slots/listing.h"

typedef struct _CaveListingIndex CaveListingIndex;

/* `name` tells a slot's indexes apart. It never fails. */
CaveListingIndex *cave_listing_index_load (int slot, const char *name);
void cave_listing_index_free (CaveListingIndex *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveListingIndex, cave_listing_index_free)

/* Describes a new listing, if the index has its file as that is now. */
gboolean cave_listing_index_recall (const CaveListingIndex *self, CaveListing *listing);

/* Of the listings that could be read. */
void cave_listing_index_save (int slot, const char *name, const GPtrArray *listings);
