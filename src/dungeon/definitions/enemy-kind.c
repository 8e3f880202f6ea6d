#include "dungeon/definitions/enemy-kind.h"

#include <glib/gi18n.h>

const char *const cave_looks[] = { "chaser",       "gunner",     "ash-gunner",     "runner",
                                   "scatterer",    "charger",    "splitter",       "splitling",
                                   "key-carrier",  "dummy",      "stalker",        "rat-king",
                                   "geode-mole",   "sphinx",     "lid-bearer",     "corker",
                                   "mould-nurse",  "burrower",   "sniper",         "powder-beetle",
                                   "mirage",       "scarab-urn", "scarab",         "embalmer",
                                   "mother-mould", "rindworm",   "scarab-pharaoh", NULL };
static const char *const look_labels[] = { N_ ("Chaser"),
                                           N_ ("Gunner"),
                                           N_ ("Ash Gunner"),
                                           N_ ("Runner"),
                                           N_ ("Scatterer"),
                                           N_ ("Charger"),
                                           N_ ("Splitter"),
                                           N_ ("Splitling"),
                                           N_ ("Key Carrier"),
                                           N_ ("Dummy"),
                                           N_ ("Stalker"),
                                           N_ ("The Rat King"),
                                           N_ ("The Geode Mole"),
                                           N_ ("The Sphinx"),
                                           N_ ("Lid-Bearer"),
                                           N_ ("Corker"),
                                           N_ ("Mould Nurse"),
                                           N_ ("Burrower"),
                                           N_ ("Sniper"),
                                           N_ ("Powder Beetle"),
                                           N_ ("Mirage"),
                                           N_ ("Scarab Urn"),
                                           N_ ("Scarab"),
                                           N_ ("Embalmer"),
                                           N_ ("The Mother Mould"),
                                           N_ ("The Rindworm"),
                                           N_ ("The Scarab Pharaoh"),
                                           NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (look_labels) == G_N_ELEMENTS (cave_looks));

gboolean
cave_enemy_kind_ever_has (const CaveEnemyKind *self, CaveGoal goal)
{
  gboolean has = cave_goals_have (self->goals, goal);

  for (guint i = 0; i < self->phases->len; i++)
    has |= cave_goals_have (((const CavePhase *) self->phases->pdata[i])->goals, goal);

  return has;
}

static gboolean
shoots (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_SHOOT);
}

static gboolean
charges (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_CHARGE);
}

static gboolean
retreats (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_RETREAT);
}

static gboolean
circles (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_CIRCLE);
}

static gboolean
mends (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_MEND);
}

static gboolean
burrows (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_BURROW);
}

static gboolean
blinks (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_BLINK);
}

static gboolean
explodes (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_EXPLODE);
}

static gboolean
guards (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_GUARD);
}

static gboolean
trails (gconstpointer kind)
{
  return cave_enemy_kind_ever_has (kind, CAVE_GOAL_TRAIL);
}

static gboolean
strikes_an_area (gconstpointer kind)
{
  return burrows (kind) || blinks (kind) || explodes (kind);
}

static gboolean
gets_stunned (gconstpointer kind)
{
  return charges (kind) || burrows (kind) || guards (kind);
}

static gboolean
has_phases (gconstpointer kind)
{
  return cave_enemy_kind_is_boss (kind);
}

static gboolean
winds_up (gconstpointer kind)
{
  return shoots (kind) || charges (kind) || strikes_an_area (kind);
}

static gboolean
can_split (gconstpointer kind)
{
  return ((const CaveEnemyKind *) kind)->splits_into != NULL;
}

#define PHASE(member, kind) CAVE_FIELD (CavePhase, member, #member, kind)

static const CaveField phase_fields[] = {
  { PHASE (below, NUMBER), CAVE_RANGE (0, 1), .flags = CAVE_FIELD_REQUIRED | CAVE_FIELD_SHARE,
    .label = N_ ("Below health (%)") },
  { PHASE (haste, NUMBER), CAVE_RANGE (0.25, 4), .fallback = 1, .label = N_ ("Haste"),
    .step = 0.1 },
  { PHASE (goals, CUSTOM), .codec = &cave_goals_codec, .label = N_ ("Goals") },
  { PHASE (volleys, LIST), .max = CAVE_MOST_VOLLEYS, .schema = &cave_volley_schema,
    .label = N_ ("Volleys") },
};

const CaveSchema cave_phase_schema = { CAVE_SCHEMA (CavePhase, phase_fields), CAVE_LAYOUT_LINE };

#define KIND(member, kind) CAVE_FIELD (CaveEnemyKind, member, #member, kind)
#define FIGURE(member, low, high, by)                                                              \
  KIND (member, NUMBER), CAVE_RANGE (low, high), .fallback = CAVE_UNSET, .step = (by)

static const CaveField fields[] = {
  { CAVE_NAME_FIELD (CaveEnemyKind) },
  { CAVE_SPELLING_FIELD (CaveEnemyKind) },
  { CAVE_BASE_FIELD (CaveEnemyKind, cave_enemy_kind_schema), .flags = CAVE_FIELD_LEADING,
    .label = N_ ("Based on"), .unset_label = N_ ("Nothing") },
  { CAVE_TITLE_FIELD (CaveEnemyKind) },
  { CAVE_DESCRIPTION_FIELD (CaveEnemyKind) },
  { KIND (look, CHOICE), .choices = cave_looks, .choice_labels = look_labels,
    .fallback = CAVE_UNSET, .flags = CAVE_FIELD_LEADING, .label = N_ ("Look") },
  CAVE_SKIN_FIELDS (CaveEnemyKind),
  { FIGURE (radius, 0.1, 2, 0.05), .label = N_ ("Radius") },
  { FIGURE (mass, 0.1, 1000, 0.5), .label = N_ ("Mass") },
  { FIGURE (speed, 0, 100, 0.2), .label = N_ ("Speed") },
  { FIGURE (speed_per_depth, 0, 10, 0.05), .label = N_ ("Speed per depth") },
  { FIGURE (health, 1, 1000000, 5), .label = N_ ("Health") },
  { FIGURE (health_per_depth, 0, 100000, 1), .label = N_ ("Health per depth") },
  { FIGURE (damage, 0, 1000000, 1), .label = N_ ("Damage") },
  { FIGURE (damage_per_depth, 0, 100000, 0.5), .label = N_ ("Damage per depth") },
  { FIGURE (reach, 0, 10, 0.1), .label = N_ ("Reach") },
  { FIGURE (attack_every, 0.05, 3600, 0.1), .label = N_ ("Bites every (s)") },
  { FIGURE (chase_range, 0, 10000, 1), .label = N_ ("Chase range") },
  { FIGURE (chase_haste, 0.25, 4, 0.1), .label = N_ ("Chase haste (side)") },
  { FIGURE (sight_range, 0, 64, 1), .label = N_ ("Sight range (side)") },
  { FIGURE (jump_height, 0, 8, 0.2), .label = N_ ("Jump height (side)") },
  { FIGURE (wind_up, 0, 60, 0.1), .label = N_ ("Wind-up (s)"), .matters = winds_up },
  { FIGURE (shoot_range, 0, 64, 1), .label = N_ ("Shot range"), .matters = shoots },
  { FIGURE (shoot_every, 0.05, 3600, 0.1), .label = N_ ("Shoots every (s)"), .matters = shoots },
  { FIGURE (retreat_range, 0, 64, 0.5), .label = N_ ("Retreat range"), .matters = retreats },
  { FIGURE (retreat_time, 0, 60, 0.1), .label = N_ ("Retreats for (s)"), .matters = retreats },
  { FIGURE (charge_range, 0, 64, 1), .label = N_ ("Charge range"), .matters = charges },
  { FIGURE (charge_every, 0.05, 3600, 0.1), .label = N_ ("Charges every (s)"), .matters = charges },
  { FIGURE (charge_speed, 1, 60, 1), .label = N_ ("Charge speed"), .matters = charges },
  { FIGURE (stun_time, 0, 60, 0.1), .label = N_ ("Stunned for (s)"), .matters = gets_stunned },
  { FIGURE (circle_range, 1, 16, 0.5), .since = 2, .label = N_ ("Circles at"), .matters = circles },
  { FIGURE (mend_range, 1, 7, 0.5), .since = 2, .label = N_ ("Mending range"), .matters = mends },
  { FIGURE (mend_rate, 0, 100, 1), .since = 2, .label = N_ ("Mends (%/s)"), .matters = mends },
  { FIGURE (strike_radius, 0.5, 6, 0.1), .since = 2, .label = N_ ("Strike radius"),
    .matters = strikes_an_area },
  { FIGURE (burrow_every, 0.5, 3600, 0.5), .since = 2, .label = N_ ("Burrows every (s)"),
    .matters = burrows },
  { FIGURE (burrow_speed, 1, 20, 0.5), .since = 2, .label = N_ ("Burrowing speed"),
    .matters = burrows },
  { FIGURE (blink_every, 0.5, 3600, 0.5), .since = 2, .label = N_ ("Blinks every (s)"),
    .matters = blinks },
  { FIGURE (shield_arc, 10, 270, 10), .since = 2, .label = N_ ("Shield’s width (°)"),
    .matters = guards },
  { FIGURE (shield_turn, 0, 720, 5), .since = 2, .label = N_ ("Shield turns (° a second)"),
    .matters = guards },
  { FIGURE (shield_strength, 0.01, 10, 0.1), .since = 2,
    .label = N_ ("Shield’s strength (× health)"), .matters = guards },
  { FIGURE (trail_time, 0.5, 30, 0.5), .since = 2, .label = N_ ("Trail lasts (s)"),
    .matters = trails },
  { FIGURE (trail_radius, 0.3, 3, 0.1), .since = 2, .label = N_ ("Trail’s radius"),
    .matters = trails },
  { KIND (eruption_shots, INTEGER), .max = 64, .fallback = CAVE_UNSET, .since = 2,
    .label = N_ ("Shots on erupting"), .matters = burrows },
  { KIND (goals, CUSTOM), .codec = &cave_goals_codec, .flags = CAVE_FIELD_LEADING,
    .label = N_ ("Goals") },
  { KIND (volleys, LIST), .max = CAVE_MOST_VOLLEYS, .flags = CAVE_FIELD_LEADING,
    .schema = &cave_volley_schema, .label = N_ ("Volleys"), .matters = shoots },
  { KIND (phases, LIST), .max = CAVE_MOST_PHASES, .schema = &cave_phase_schema,
    .label = N_ ("Boss phases") },
  { FIGURE (pause_time, 0, 5, 0.1), .since = 2, .label = N_ ("Pauses before a phase (s)"),
    .matters = has_phases },
  { KIND (splits_into, NAME), .schema = &cave_enemy_kind_schema, .label = N_ ("Splits into"),
    .unset_label = N_ ("Nothing") },
  { KIND (splits, INTEGER), .max = 8, .fallback = CAVE_UNSET, .label = N_ ("Pieces"),
    .matters = can_split },
  { KIND (carries, NAME), .schema = &cave_item_schema, .flags = CAVE_FIELD_LEADING,
    .label = N_ ("Carries"), .unset_label = N_ ("Nothing") },
  { KIND (loot, NAME), .schema = &cave_loot_table_schema, .flags = CAVE_FIELD_LEADING,
    .label = N_ ("Drops"), .unset_label = N_ ("Nothing") },
};

const CaveSchema cave_enemy_kind_schema = { CAVE_SCHEMA (CaveEnemyKind, fields), CAVE_LAYOUT_LINE };
