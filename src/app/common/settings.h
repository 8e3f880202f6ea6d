/* The options, which are kept apart from the slots. A stored value that is out of range reads as
 * its default. */
#pragma once

#include <gio/gio.h>

#include "input/coach.h"
#include "input/controls.h"
#include "render/painter/comfort.h"

/* Transfer none. The schema is found beside the program, so a build folder and any prefix work as
 * they are. */
GSettings *cave_settings_get (void);

/* A key that holds per cent, as a share of 1. */
double cave_settings_get_share (const char *key);

CaveBindings cave_settings_get_bindings (void);
void cave_settings_set_bindings (const CaveBindings *bindings);

CaveScheme cave_settings_get_scheme (void);

/* With the desktop's own wishes for contrast and motion. */
CaveComfort cave_settings_get_comfort (void);

/* As cave_follow (), for any option and for those wishes. */
void cave_settings_follow (gpointer follower, GCallback func);

void cave_settings_get_lessons (CaveCoach *coach);
void cave_settings_set_lessons (const CaveCoach *coach);
