/* What one object can take over from another. */
#pragma once

#include "dungeon/objects/object.h"

/* Its column or its row. */
gboolean cave_field_is_place (const CaveField *field);
/* Of a field of an object: FALSE for its type, place, id, links, route and pages. */
gboolean cave_field_is_setting (const CaveField *field);

/* Whether the palette has two objects under one entry; and a hash to go with that. */
gboolean cave_objects_are_alike (gconstpointer a, gconstpointer b);
guint cave_object_hash_sort (gconstpointer object);

/* The settings that were last used, for each entry of the palette. */
typedef GHashTable CaveLastSettings;

CaveLastSettings *cave_last_settings_new (void);
void cave_last_settings_free (CaveLastSettings *self);
void cave_last_settings_note (CaveLastSettings *self, const CaveObject *object);

/* To a new object, which is in no document yet. It keeps what its tool decides, and takes no words
 * of a sign, nothing that came with wires, and no name that the catalogue lacks. */
void cave_last_settings_apply (CaveLastSettings *self, CaveObject *object,
                               const CaveCatalogue *catalogue, gboolean is_in_template);
