/* A character with something to say. */

#include "dungeon/objects/speaker.h"

#include "base/text.h"
#include "dungeon/definitions/shipped.h"
#include "dungeon/objects/object-private.h"

static const CaveField page_fields[] = {
  { CAVE_FIELD (CavePage, text, "text", TEXT), .max = 300, .label = N_ ("Text"),
    .flags = CAVE_FIELD_PROSE },
  { CAVE_FIELD (CavePage, when, "when", REFERENCES), .max = CAVE_MOST_WIRES,
    .label = N_ ("Wired from") },
  { CAVE_FIELD (CavePage, invert, "invert", FLAG), .label = N_ ("Invert") },
};

const CaveSchema cave_page_schema = { CAVE_SCHEMA (CavePage, page_fields), CAVE_LAYOUT_LINE };

static const char *const portraits[] = { "hermit", "mouse", "ghost", "cow", NULL };
static const char *const portrait_labels[] = { N_ ("Hermit"), N_ ("Mouse"), N_ ("Ghost"),
                                               N_ ("Cow"), NULL };

static const CaveField fields[] = {
  TYPE,
  PLACE,
  { FIELD (name, TEXT), .max = 40, .label = N_ ("Name") },
  { FIELD (portrait, CHOICE), .choices = portraits, .choice_labels = portrait_labels,
    .label = N_ ("Portrait") },
  CAVE_SKIN_FIELDS (CaveObject),
  { FIELD (pages, LIST), .max = CAVE_MOST_PAGES, .schema = &cave_page_schema,
    .label = N_ ("Pages") },
  WIRING,
};

const CaveObjectClass cave_speaker_class = {
  SCHEMA (fields),
  .title = N_ ("Speaker"),
  .traits = CAVE_TRAIT_SOURCE,
};

const char *
cave_talker_name (const CaveObject *speaker)
{
  if (speaker->name == NULL || *speaker->name == '\0')
    return _ (portrait_labels[speaker->portrait]);

  return cave_one_line (cave_shipped_translate (speaker->name));
}

const char *
cave_talker_portrait (const CaveObject *speaker)
{
  return portraits[speaker->portrait];
}

gboolean
cave_talker_has_words (const CaveObject *speaker)
{
  for (guint i = 0; i < speaker->pages->len; i++)
    if (!cave_page_is_blank (speaker->pages->pdata[i]))
      return TRUE;

  return FALSE;
}
