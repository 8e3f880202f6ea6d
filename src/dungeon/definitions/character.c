#include "dungeon/definitions/character.h"

#define FIELD(member, kind) CAVE_FIELD (CaveCharacter, member, #member, kind), .since = 2
#define FIGURE(member, kind, low, high)                                                            \
  FIELD (member, kind), CAVE_RANGE (low, high), .fallback = CAVE_UNSET

/* Any character fits a corridor, and ends one dash before the next. The checker's work grows fast
 * with the length of a dash. */
static const CaveField fields[] = {
  { CAVE_NAME_FIELD (CaveCharacter) },
  { CAVE_SPELLING_FIELD (CaveCharacter) },
  { CAVE_BASE_FIELD (CaveCharacter, cave_character_schema), .since = 2,
    .about = "The character that gives whatever this one leaves out" },
  { CAVE_TITLE_FIELD (CaveCharacter) },
  { CAVE_DESCRIPTION_FIELD (CaveCharacter) },
  { FIELD (look, NAME), .flags = CAVE_FIELD_UNHASHED, .about = "The look of a built-in character" },
  { FIGURE (radius, NUMBER, 0.2, 0.5), .about = "Against shots and pickups" },
  { FIGURE (wall_radius, NUMBER, 0.2, 0.45), .about = "Against walls, seen from above" },
  { FIGURE (health, NUMBER, 1, 1000000), .about = "At the start of a run" },
  { FIGURE (speed, NUMBER, 2, 12), .about = "In tiles a second" },
  { FIGURE (dash_distance, NUMBER, 1, 5), .about = "In tiles" },
  { FIGURE (dash_time, NUMBER, 0.1, 0.5), .about = "The seconds that a dash lasts" },
  { FIGURE (dash_cooldown, NUMBER, 0.5, 60), .about = "Seconds from one dash to the next" },
  { FIELD (wades, FLAG), .fallback = CAVE_UNSET, .about = "Whether rivers do it no harm" },
  { FIGURE (coins_per_kill, INTEGER, 0, 1000), .about = "Paid at once, beside any loot" },
};

const CaveSchema cave_character_schema = { CAVE_SCHEMA (CaveCharacter, fields), CAVE_LAYOUT_LINE };
