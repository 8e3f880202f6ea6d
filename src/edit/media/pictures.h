/* Edits to a dungeon's own pictures. Each is one undo step. */
#pragma once

#include "edit/document.h"

/* So that the dungeon, with them in Base64, fits its file. */
#define CAVE_MOST_PICTURE_BYTES ((gsize) 16 << 20)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CavePicture, cave_record_free)

/* A picture that is in no dungeon yet, named after its file. It is not for the window's thread. */
CavePicture *cave_picture_load (const char *path, GError **error);

/* Copies it in, under a name that is free, and returns that. One that the dungeon has already is
 * not added again. */
const char *cave_edit_add_picture (CaveDocument *document, const CavePicture *picture,
                                   GError **error);
/* Whatever wears `own` then shows the other. */
gboolean cave_edit_replace_picture (CaveDocument *document, CavePicture *own,
                                    const CavePicture *picture, GError **error);

/* What would wear a picture that is dropped on an object: the object itself, or the definition that
 * it shows, as the catalogue has it. NULL if there is none. */
gconstpointer cave_find_wearer (const CaveObject *object, const CaveCatalogue *catalogue);
/* `wearer` is such a one. A built-in definition is shadowed by one of the dungeon's own. */
gboolean cave_edit_dress (CaveDocument *document, gconstpointer wearer, const CavePicture *picture,
                          GError **error);
