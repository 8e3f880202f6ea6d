/* Passing over plain text eight bytes at a time: a large floor is a megabyte of it. */
#pragma once

#include <glib.h>

/* The first byte that cannot stand in a JSON string as it is, or `end`. */
const char *cave_skip_unescaped (const char *at, const char *end);

/* The first NUL or byte that is not part of a UTF-8 character, or `end`. */
const char *cave_skip_utf8 (const char *at, const char *end);
