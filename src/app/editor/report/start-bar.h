/* A button that sets the bot to work, and then gives way to its progress; and a note under them.
 * It emits "start" and "cancel", and has the property "label". */
#pragma once

#include <adwaita.h>

#include "app/editor/background/playtester.h"

#define CAVE_TYPE_START_BAR (cave_start_bar_get_type ())
G_DECLARE_FINAL_TYPE (CaveStartBar, cave_start_bar, CAVE, START_BAR, AdwBin)

/* With `all` 0, the button shows. */
void cave_start_bar_show_progress (CaveStartBar *self, int played, int all);
/* Why the bot could not start; or else that the results are outdated. `error` may be NULL. */
void cave_start_bar_show_note (CaveStartBar *self, const GError *error, gboolean is_outdated);

/* Has it do both for a playtester, and cancel that. */
void cave_start_bar_follow (CaveStartBar *self, CavePlaytester *playtester,
                            CaveWorkspace *workspace);
