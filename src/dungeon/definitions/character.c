#include "dungeon/definitions/character.h"

#include <glib/gi18n.h>

static gboolean
has_ability (gconstpointer character)
{
  return ((const CaveCharacter *) character)->ability != NULL;
}

#define FIELD(member, kind) CAVE_FIELD (CaveCharacter, member, #member, kind), .since = 2
#define FIGURE(member, kind, low, high)                                                            \
  FIELD (member, kind), CAVE_RANGE (low, high), .fallback = CAVE_UNSET

/* Any character fits a corridor, and ends one dash before the next. The checker's work grows fast
 * with the length of a dash. */
static const CaveField fields[] = {
  CAVE_GEAR_FIELDS (CaveCharacter, cave_character_schema, "character"),
  { FIGURE (radius, NUMBER, 0.2, 0.5), .label = N_ ("Radius"), .step = 0.05,
    .about = "Against shots and pickups" },
  { FIGURE (wall_radius, NUMBER, 0.2, 0.45), .label = N_ ("Radius against walls"), .step = 0.05,
    .about = "Against walls, seen from above" },
  { FIGURE (health, NUMBER, 1, 1000000), .label = N_ ("Health"), .step = 5,
    .about = "At the start of a run" },
  { FIGURE (speed, NUMBER, 2, 12), .label = N_ ("Speed"), .step = 0.2,
    .about = "In tiles a second" },
  { FIGURE (dash_distance, NUMBER, 1, 5), .label = N_ ("Dash length"), .step = 0.5,
    .about = "In tiles" },
  { FIGURE (dash_time, NUMBER, 0.1, 0.5), .label = N_ ("Dash lasts (s)"), .step = 0.05 },
  { FIGURE (dash_cooldown, NUMBER, 0.5, 60), .label = N_ ("Dashes every (s)"), .step = 0.1 },
  { FIELD (wades, FLAG), .fallback = CAVE_UNSET, .label = N_ ("Unharmed by rivers") },
  { FIGURE (coins_per_kill, INTEGER, 0, 1000), .label = N_ ("Coins for each kill"),
    .about = "Paid at once, beside any loot" },
  { FIELD (ability, NAME), .schema = &cave_item_schema, .label = N_ ("Ability"),
    .unset_label = N_ ("Nothing"),
    .about = "An item that it always has, whose triggers are on: ability" },
  { FIGURE (ability_cooldown, NUMBER, 0.5, 600), .label = N_ ("Ability recharges in (s)"),
    .step = 1, .matters = has_ability },
  { CAVE_CHANGES_FIELD (CaveCharacter), .label = N_ ("Changes") },
  { CAVE_TRIGGERS_FIELD (CaveCharacter), .label = N_ ("Triggers") },
};

const CaveSchema cave_character_schema = { CAVE_SCHEMA (CaveCharacter, fields), CAVE_LAYOUT_LINE };

char *
cave_character_find_fault (gconstpointer character)
{
  const CaveCharacter *self = character;

  return cave_powers_find_fault (self->changes, self->triggers);
}
