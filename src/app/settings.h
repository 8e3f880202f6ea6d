/* The options, which are kept apart from the slots. */
#pragma once

#include <gio/gio.h>

/* Finds the schema beside the program, so that a build folder and any prefix work as they are.
 * NULL if it is nowhere: the game then runs with its defaults. */
GSettings *cave_settings_new (void);
