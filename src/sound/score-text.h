/* A score's text as lines, whichever editor it was written in. */
#pragma once

#include <glib.h>

/* The lines of valid UTF-8, with plain spaces and letters for all other kinds, and without
 * comments. They end where a text view would end them. Transfer full. */
GPtrArray *cave_score_split_lines (const char *text, gsize size);
