/* JSON that cave_json_scan () has passed, left as text. It may have comments and trailing commas,
 * and has no NUL at its end. Nothing here checks it again. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *start, *end;
} CaveJsonText;

static inline gsize
cave_json_size (CaveJsonText text)
{
  return (gsize) (text.end - text.start);
}

CaveJsonText cave_json_text_of (GBytes *scanned);

/* Takes a string, a number, a word or a mark from the front of `rest`. FALSE at its end. */
gboolean cave_json_take_token (CaveJsonText *rest, CaveJsonText *token);

typedef struct
{
  CaveJsonText key; /* With its quotes; empty in a list. */
  CaveJsonText value;
  guint length; /* How many members the value has in turn. */
} CaveJsonMember;

/* Takes the next member from a document, or from what cave_json_inside () gave. */
gboolean cave_json_take_member (CaveJsonText *rest, CaveJsonMember *member);

/* What lies between the brackets or the quotes. */
static inline CaveJsonText
cave_json_inside (CaveJsonText value)
{
  return (CaveJsonText){ value.start + 1, value.end - 1 };
}

/* The length of the escape sequence that `text` starts with, and what it means: −1 if nothing. */
int cave_json_read_escape (CaveJsonText text, int *character);

/* What a string says. */
char *cave_json_unquote (CaveJsonText string);
void cave_json_append_quoted (GString *out, const char *value);

/* Each appends a value as strict JSON on one line. A tidy one has its numbers as a writer spells
 * them, which may make a whole number of one with a point. */
void cave_json_append_strict (GString *out, CaveJsonText value);
void cave_json_append_tidy (GString *out, CaveJsonText value);
