/* What a generated floor looks like with one seed. It is made in another thread. */
#pragma once

#include "dungeon/dungeon.h"

typedef struct _CavePreview CavePreview;

/* `func (data)` is called whenever a floor has come from the other thread. */
CavePreview *cave_preview_new (void (*func) (gpointer data), gpointer data);
void cave_preview_free (CavePreview *self);

/* Takes a recipe, or NULL for no floor. Until that is painted the last floor stands in for it, if
 * it is asked to. */
void cave_preview_order (CavePreview *self, CaveDungeon *recipe, gboolean keeps_last);

/* Transfer none. NULL if there is none yet, or if the parameters cannot be met. */
const CaveFloor *cave_preview_get (const CavePreview *self);

/* Why they cannot; or NULL. */
const GError *cave_preview_get_error (const CavePreview *self);

/* The floor, but never a stand-in: it paints the floor here and now if it must. */
const CaveFloor *cave_preview_wait (CavePreview *self);
/* Whether that would have nothing to paint. */
gboolean cave_preview_is_current (const CavePreview *self);
