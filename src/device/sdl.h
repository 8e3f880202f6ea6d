/* Starts and stops the parts of SDL, which allows that in only one thread at a time. */
#pragma once

#include <SDL.h>
#include <glib.h>

/* It may wait on a device, or on another part that does, so the window's thread never calls it.
 * FALSE if there is no such device here, which is not an error. */
gboolean cave_sdl_start (Uint32 subsystem);
void cave_sdl_stop (Uint32 subsystem);
