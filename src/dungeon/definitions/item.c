#include "dungeon/definitions/item.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/text.h"

#define LARGEST_AMOUNT 1000000

static const char *const effects[] = { "heal",         "max-health", "damage", "speed",
                                       "fire-rate",    "coin",       "key",    "trap-boots",
                                       "weapon-level", NULL };

typedef struct
{
  double low, high;
} Range;

/* What `amount` and `limit` may be. An effect with no range for a limit ignores it. */
static const struct
{
  Range amount, limit;
  gboolean is_whole;
} ranges[] = {
  [CAVE_EFFECT_HEAL] = { { 0, 1 } },
  [CAVE_EFFECT_MAX_HEALTH] = { { 1, LARGEST_AMOUNT } },
  [CAVE_EFFECT_DAMAGE] = { { 0.01, 100 } },
  [CAVE_EFFECT_SPEED] = { { 1, 4 }, { 1, 4 } },
  [CAVE_EFFECT_FIRE_RATE] = { { 0.1, 1 }, { 0.1, 1 } },
  [CAVE_EFFECT_COIN] = { { 1, LARGEST_AMOUNT }, .is_whole = TRUE },
  [CAVE_EFFECT_KEY] = { { 1, 99 }, .is_whole = TRUE },
  [CAVE_EFFECT_TRAP_BOOTS] = { { 0, 1 } },
  [CAVE_EFFECT_WEAPON_LEVEL] = { { 1, CAVE_HIGHEST_WEAPON_LEVEL - 1 },
                                 { 1, CAVE_HIGHEST_WEAPON_LEVEL },
                                 TRUE },
};

G_STATIC_ASSERT (G_N_ELEMENTS (ranges) == G_N_ELEMENTS (effects) - 1);

#define FIELD(member, kind) CAVE_FIELD (CaveItem, member, #member, kind), .since = 2
#define FIGURE(member, kind, most) FIELD (member, kind), .max = (most), .fallback = CAVE_UNSET

static const CaveField fields[] = {
  { CAVE_NAME_FIELD (CaveItem) },
  { CAVE_SPELLING_FIELD (CaveItem) },
  { CAVE_BASE_FIELD (CaveItem, cave_item_schema), .since = 2,
    .about = "The item that gives whatever this one leaves out" },
  { CAVE_TITLE_FIELD (CaveItem) },
  { CAVE_DESCRIPTION_FIELD (CaveItem) },
  { FIELD (look, NAME), .flags = CAVE_FIELD_UNHASHED, .about = "The look of a built-in item" },
  { FIELD (colour, COLOUR), .fallback = CAVE_UNSET, .flags = CAVE_FIELD_UNHASHED,
    .about = "Of its light and its mark on the map" },
  { FIELD (sound, NAME), .flags = CAVE_FIELD_UNHASHED, .about = "The sound of a built-in item" },
  { FIELD (effect, CHOICE), .choices = effects, .fallback = CAVE_UNSET, .about = "What it does" },
  { FIGURE (amount, NUMBER, LARGEST_AMOUNT), .about = "How much; each effect has its own range" },
  { FIGURE (limit, NUMBER, 4), .about = "Where its effect stops; 0 for as far as the game allows" },
  { FIGURE (price, INTEGER, CAVE_HIGHEST_PRICE), .about = "On a stand at depth 1" },
};

const CaveSchema cave_item_schema = { CAVE_SCHEMA (CaveItem, fields), CAVE_LAYOUT_LINE };

double
cave_item_limit (const CaveItem *self)
{
  Range range = ranges[self->effect].limit;

  if (self->limit > 0)
    return self->limit;

  return self->effect == CAVE_EFFECT_FIRE_RATE ? range.low : range.high;
}

static char *
check_figure (const CaveItem *self, const char *key, double value, Range range)
{
  if (value < range.low || value > range.high)
    return g_strdup_printf (_ ("with the effect “%s”, “%s” is from %s to %s"),
                            effects[self->effect], key, cave_format_number (range.low).text,
                            cave_format_number (range.high).text);

  if (ranges[self->effect].is_whole && value != floor (value))
    return g_strdup_printf (_ ("with the effect “%s”, “%s” is a whole number"),
                            effects[self->effect], key);

  return NULL;
}

char *
cave_item_find_fault (gconstpointer item)
{
  const CaveItem *self = item;
  char *fault = check_figure (self, "amount", self->amount, ranges[self->effect].amount);

  if (fault != NULL || ranges[self->effect].limit.high == 0)
    return fault;

  return check_figure (self, "limit", cave_item_limit (self), ranges[self->effect].limit);
}
