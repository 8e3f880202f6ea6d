/* The one place where a file's bytes become text. */
#pragma once

#include <glib.h>

/* Converts from the encoding that a byte-order mark names, and drops the mark. Anything without one
 * is taken for UTF-8, and is neither copied nor checked: a parser does that, to give the place. */
GBytes *cave_text_decode (GBytes *bytes, GError **error);

/* What to say of the byte at which text stops being UTF-8. It is translated. */
const char *cave_text_explain_bad_byte (char byte);
