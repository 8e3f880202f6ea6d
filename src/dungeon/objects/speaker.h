/* What a speaker is called, and whether it has any words. */
#pragma once

#include "dungeon/objects/object.h"

/* Its own name or else its portrait's: translated, and on one line. */
const char *cave_talker_name (const CaveObject *speaker);

/* As files spell it, which is the name of its art too. */
const char *cave_talker_portrait (const CaveObject *speaker);

static inline gboolean
cave_page_is_blank (const CavePage *page)
{
  return page->text == NULL || page->text[strspn (page->text, " \t\r\n")] == '\0';
}

gboolean cave_talker_has_words (const CaveObject *speaker);
