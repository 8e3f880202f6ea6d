/* The options, which are kept apart from the slots. A stored value that is out of range reads as
 * its default. */
#pragma once

#include <gio/gio.h>

#include "input/coach.h"
#include "input/controls.h"
#include "input/seats.h"
#include "render/painter/comfort.h"
#include "run/slots/career.h"

/* The schema is looked for beside the program first, so a build folder and any prefix work as they
 * are. Nothing else here can be used without it. */
gboolean cave_settings_are_installed (void);

/* Transfer none. */
GSettings *cave_settings_get (void);

/* A key that holds per cent, as a share of 1. */
double cave_settings_get_share (const char *key);

CaveBindings cave_settings_get_bindings (void);
void cave_settings_set_bindings (const CaveBindings *bindings);

CaveScheme cave_settings_get_scheme (void);

/* The second player has keys and assists of their own. A pad's buttons and the speed are shared. */
CaveBindings cave_settings_get_bindings_of (int player);
void cave_settings_set_bindings_of (int player, const CaveBindings *bindings);
CaveScheme cave_settings_get_second_scheme (void);

/* What the slot's second player last played with; a pad, if nothing is known. */
CavePartner cave_settings_get_partner (int slot);
void cave_settings_set_partner (int slot, CavePartner partner);

/* The progress that decides what a new run may have: NULL if the preference opens everything.
 * Any thread may ask. */
const CaveProgress *cave_opened_progress (const CaveCareer *career);

/* With the desktop's own wishes for contrast and motion. */
CaveComfort cave_settings_get_comfort (void);

/* As cave_follow (), for any option and for those wishes. */
void cave_settings_follow (gpointer follower, GCallback func);

void cave_settings_get_lessons (CaveCoach *coach);
void cave_settings_set_lessons (const CaveCoach *coach);
