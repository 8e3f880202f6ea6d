/* A button that plays some music, and then stops it. One plays at a time, and only while it shows.
 */
#pragma once

#include <adwaita.h>

#include "sound/jukebox.h"

#define CAVE_TYPE_PREVIEW_BUTTON (cave_preview_button_get_type ())
G_DECLARE_FINAL_TYPE (CavePreviewButton, cave_preview_button, CAVE, PREVIEW_BUTTON, GtkButton)

/* A flat one without words, for a row. */
CavePreviewButton *cave_preview_button_new_small (void);

/* What a click will play: a set or a track; or a score's text, which is copied. Each returns
 * whether that is other music than before, and leaves alone what is playing. */
gboolean cave_preview_button_set_music (CavePreviewButton *self, CaveMusic music);
gboolean cave_preview_button_set_score (CavePreviewButton *self, const char *text);

/* Both do nothing unless it is playing. */
void cave_preview_button_restart (CavePreviewButton *self);
void cave_preview_button_stop (CavePreviewButton *self);
