#include "dungeon/definitions/item.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/text.h"
#include "dungeon/definitions/shipped.h"

#define LARGEST_AMOUNT 1000000

static const char *const effects[] = { "heal",         "max-health", "damage", "speed",
                                       "fire-rate",    "coin",       "key",    "trap-boots",
                                       "weapon-level", "held",       NULL };
static const char *const effect_labels[] = {
  N_ ("Heal"), N_ ("Max Health"), N_ ("Damage"),     N_ ("Speed"),        N_ ("Fire Rate"),
  N_ ("Coin"), N_ ("Key"),        N_ ("Trap Boots"), N_ ("Weapon Level"), N_ ("Held for the run"),
  NULL
};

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
  [CAVE_EFFECT_HELD] = { { 0, LARGEST_AMOUNT } },
};

G_STATIC_ASSERT (G_N_ELEMENTS (ranges) == G_N_ELEMENTS (effects) - 1);

static const CaveField combo_fields[] = {
  { CAVE_FIELD (CaveCombo, with, "with", CUSTOM), .codec = &cave_names_codec,
    .flags = CAVE_FIELD_REQUIRED, .label = N_ ("With"),
    .about = "The other items, and perhaps a weapon" },
  { CAVE_FIELD (CaveCombo, title, "title", TEXT), .max = 40,
    .flags = CAVE_FIELD_REQUIRED | CAVE_FIELD_UNHASHED, .label = N_ ("Title") },
};

const CaveSchema cave_combo_schema = { CAVE_SCHEMA (CaveCombo, combo_fields), CAVE_LAYOUT_LINE };

static gboolean
has_powers (const CaveItem *self)
{
  return self->changes->len > 0 || self->triggers->len > 0 || self->companion != NULL;
}

static gboolean
is_held (gconstpointer item)
{
  return ((const CaveItem *) item)->effect == CAVE_EFFECT_HELD || has_powers (item);
}

static gboolean
has_amount (gconstpointer item)
{
  return !is_held (item) && ((const CaveItem *) item)->effect != CAVE_EFFECT_TRAP_BOOTS;
}

static gboolean
has_limit (gconstpointer item)
{
  guint effect = ((const CaveItem *) item)->effect;

  return !is_held (item) && effect < G_N_ELEMENTS (ranges) && ranges[effect].limit.high > 0;
}

#define FIELD(member, kind) CAVE_FIELD (CaveItem, member, #member, kind), .since = 2
#define FIGURE(member, kind, most) FIELD (member, kind), .max = (most), .fallback = CAVE_UNSET

static const CaveField fields[] = {
  CAVE_GEAR_FIELDS (CaveItem, cave_item_schema, "item"),
  { FIELD (colour, COLOUR), .fallback = CAVE_UNSET, .flags = CAVE_FIELD_UNHASHED,
    .label = N_ ("Colour"), .about = "Of its light and its mark on the map" },
  { FIELD (sound, NAME), .flags = CAVE_FIELD_UNHASHED, .label = N_ ("Sound"),
    .about = "The sound of a built-in item" },
  { FIELD (effect, CHOICE), .choices = effects, .choice_labels = effect_labels,
    .fallback = CAVE_UNSET, .label = N_ ("Effect"),
    .about = "What it does; held, if it has changes, triggers or a companion" },
  { FIGURE (amount, NUMBER, LARGEST_AMOUNT), .label = N_ ("Amount"), .step = 0.05,
    .matters = has_amount, .about = "How much; each effect has its own range" },
  { FIGURE (limit, NUMBER, 4), .label = N_ ("Limit"), .step = 0.1, .matters = has_limit,
    .about = "Where its effect stops; 0 for as far as the game allows" },
  { FIGURE (price, INTEGER, CAVE_HIGHEST_PRICE), .label = N_ ("Price"), .step = 5,
    .about = "On a stand at depth 1" },
  { CAVE_TAGS_FIELD (CaveItem), .label = N_ ("Tags") },
  { CAVE_CHANGES_FIELD (CaveItem), .label = N_ ("Changes") },
  { CAVE_TRIGGERS_FIELD (CaveItem), .label = N_ ("Triggers") },
  { FIELD (companion, RECORD), .schema = &cave_companion_schema, .label = N_ ("Companion"),
    .unset_label = N_ ("Nothing") },
  { FIELD (combos, LIST), .max = CAVE_MOST_COMBOS, .schema = &cave_combo_schema,
    .label = N_ ("Combos"), .matters = is_held },
};

const CaveSchema cave_item_schema = { CAVE_SCHEMA (CaveItem, fields), CAVE_LAYOUT_LINE };

gboolean
cave_item_is_bargain (const CaveItem *self)
{
  for (int i = 0; self->tags != NULL && i < self->tags->count; i++)
    if (g_str_equal (self->tags->at[i], "bargain"))
      return self->effect == CAVE_EFFECT_HELD;

  return FALSE;
}

double
cave_item_limit (const CaveItem *self)
{
  Range range = ranges[self->effect].limit;

  if (self->limit > 0)
    return self->limit;

  return self->effect == CAVE_EFFECT_FIRE_RATE ? range.low : range.high;
}

static char *
find_figure_fault (const CaveItem *self, const char *key, double value, Range range)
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

static char *
find_effect_fault (const CaveItem *self)
{
  char *fault = find_figure_fault (self, "amount", self->amount, ranges[self->effect].amount);

  if (fault != NULL || ranges[self->effect].limit.high == 0)
    return fault;

  return find_figure_fault (self, "limit", cave_item_limit (self), ranges[self->effect].limit);
}

char *
cave_item_find_fault (gconstpointer item)
{
  const CaveItem *self = item;
  char *fault;

  if (self->effect != CAVE_EFFECT_HELD)
    return has_powers (self)
             ? g_strdup (_ ("changes, triggers and a companion need the effect “held”"))
             : find_effect_fault (self);

  fault = self->companion != NULL ? cave_volley_find_player_fault (self->companion->volley) : NULL;
  return fault != NULL ? fault : cave_powers_find_fault (self->changes, self->triggers);
}

void
cave_item_imply (gpointer resolved, gconstpointer written)
{
  const CaveItem *own = written;

  if ((int) own->effect == CAVE_UNSET && has_powers (own))
    ((CaveItem *) resolved)->effect = CAVE_EFFECT_HELD;
}

const char *
cave_combo_title (const CaveCombo *self)
{
  return cave_one_line (cave_shipped_translate (self->title != NULL ? self->title : ""));
}
