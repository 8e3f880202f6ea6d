/* Numbers and names as text, the same in every locale. */
#pragma once

#include <glib.h>

typedef struct
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} CaveDigits;

/* The fewest digits that read back as exactly this number. */
CaveDigits cave_format_number (double value);

/* Both take decimal notation alone, with spaces round it. */
gboolean cave_parse_number (const char *text, double *value);
gboolean cave_parse_seed (const char *text, guint64 *seed);

/* The form in which names and keywords are compared: trimmed and in lower case. */
char *cave_fold_name (const char *text);
/* A quick test for one that folding would leave as it is: lower-case ASCII, without blanks. */
gboolean cave_is_plain_name (const char *text);

/* A user's text as one line that does nothing to a terminal, or to the words round it: a break is a
 * space, and any other control is U+FFFD. */
char *cave_flatten (const char *text);

/* The same for a name, which comes back itself if it is plain, and otherwise interned. */
const char *cave_one_line (const char *name);

/* Whether it is NULL, or has nothing but spaces, tabs and line breaks. */
gboolean cave_is_blank (const char *text);
/* A copy with no more than `most` characters. */
char *cave_truncate (const char *text, glong most);
/* The start of a user's text, short enough to quote in a message. */
char *cave_excerpt (const char *text);

/* How many bytes must be added, removed or changed to turn one word into the other. */
guint cave_edit_distance (const char *a, const char *b);
