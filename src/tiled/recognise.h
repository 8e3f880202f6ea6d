/* Tells what a file is from its text, which need not be whole or valid. */
#pragma once

#include <glib.h>

gboolean cave_tiled_looks_like_xml (GBytes *bytes);
