/* What a speaker is called, and whether it has any words. */
#pragma once

#include "base/text.h"
#include "dungeon/objects/object.h"

/* Its own name or else its portrait's: translated, and on one line. */
const char *cave_talker_name (const CaveObject *speaker);

/* As files spell it, which is the name of its art too. */
const char *cave_talker_portrait (const CaveObject *speaker);

static inline gboolean
cave_page_is_blank (const CavePage *page)
{
  return cave_is_blank (page->text);
}

gboolean cave_talker_has_words (const CaveObject *speaker);
