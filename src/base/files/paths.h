/* Finds the files that are installed beside the programs, wherever the prefix has been moved. */
#pragma once

#include <glib.h>

/* `relative` taken from the running program's folder, or NULL if that is unknown. */
char *cave_path_from_program (const char *relative);

/* Sets the locale and the translations up. Each program calls it first. */
void cave_init_locale (void);
