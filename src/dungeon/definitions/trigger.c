#include "dungeon/definitions/trigger.h"

#include <glib/gi18n.h>

#define USUAL_RADIUS 2
#define USUAL_SECONDS 2

const char *const cave_occasion_names[] = { "hit",        "kill",    "shot",         "dash",
                                            "hurt",       "pickup",  "room-cleared", "new-floor",
                                            "low-health", "ability", "timer",        NULL };
static const char *const occasion_labels[] = {
  N_ ("Hitting an enemy"),  N_ ("Killing an enemy"), N_ ("Firing"),
  N_ ("Dashing"),           N_ ("Being hurt"),       N_ ("Picking something up"),
  N_ ("Winning a room"),    N_ ("Reaching a floor"), N_ ("Falling to low health"),
  N_ ("Using the ability"), N_ ("A timer"),          NULL
};

const char *const cave_trigger_action_names[] = { "heal",        "hurt",    "coins",  "explode",
                                                  "strike",      "fire",    "burn",   "chill",
                                                  "stun",        "push",    "puddle", "shield",
                                                  "clear-shots", "reflect", "boost",  "grow",
                                                  "recharge",    "drop",    NULL };
static const char *const action_labels[] = { N_ ("Heal the player"),
                                             N_ ("Hurt the player"),
                                             N_ ("Give or take coins"),
                                             N_ ("Explode"),
                                             N_ ("Strike enemies"),
                                             N_ ("Fire shots"),
                                             N_ ("Burn enemies"),
                                             N_ ("Chill enemies"),
                                             N_ ("Stun enemies"),
                                             N_ ("Push enemies away"),
                                             N_ ("Leave a puddle"),
                                             N_ ("Raise a shield"),
                                             N_ ("Wipe shots away"),
                                             N_ ("Throw shots back"),
                                             N_ ("Start a boost"),
                                             N_ ("Grow"),
                                             N_ ("Recharge"),
                                             N_ ("Drop loot"),
                                             NULL };

G_STATIC_ASSERT (G_N_ELEMENTS (cave_occasion_names) == CAVE_N_OCCASIONS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (occasion_labels) == CAVE_N_OCCASIONS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (cave_trigger_action_names) == CAVE_N_TRIGGER_ACTIONS + 1);
G_STATIC_ASSERT (G_N_ELEMENTS (action_labels) == CAVE_N_TRIGGER_ACTIONS + 1);

const CaveTriggerTraits cave_trigger_action_traits[CAVE_N_TRIGGER_ACTIONS] = {
  [CAVE_DO_HEAL] = CAVE_TAKES_AMOUNT,
  [CAVE_DO_HURT] = CAVE_TAKES_AMOUNT,
  [CAVE_DO_COINS] = CAVE_TAKES_AMOUNT,
  [CAVE_DO_EXPLODE] = CAVE_TAKES_AMOUNT | CAVE_TAKES_DAMAGE | CAVE_TAKES_RADIUS,
  [CAVE_DO_STRIKE] = CAVE_TAKES_AMOUNT | CAVE_TAKES_DAMAGE | CAVE_TAKES_RADIUS | CAVE_TAKES_TARGET,
  [CAVE_DO_FIRE] = CAVE_TAKES_AMOUNT | CAVE_TAKES_DAMAGE,
  [CAVE_DO_BURN] = CAVE_TAKES_AMOUNT | CAVE_TAKES_DAMAGE | CAVE_TAKES_RADIUS | CAVE_TAKES_TARGET |
                   CAVE_TAKES_SECONDS,
  [CAVE_DO_CHILL] = CAVE_TAKES_RADIUS | CAVE_TAKES_TARGET | CAVE_TAKES_SECONDS,
  [CAVE_DO_STUN] = CAVE_TAKES_RADIUS | CAVE_TAKES_TARGET | CAVE_TAKES_SECONDS,
  [CAVE_DO_PUSH] = CAVE_TAKES_AMOUNT | CAVE_TAKES_RADIUS | CAVE_TAKES_TARGET,
  [CAVE_DO_PUDDLE] = CAVE_TAKES_AMOUNT | CAVE_TAKES_DAMAGE | CAVE_TAKES_RADIUS | CAVE_TAKES_SECONDS,
  [CAVE_DO_SHIELD] = CAVE_TAKES_AMOUNT | CAVE_TAKES_SECONDS,
  [CAVE_DO_CLEAR_SHOTS] = CAVE_TAKES_RADIUS,
  [CAVE_DO_REFLECT] = CAVE_TAKES_RADIUS | CAVE_TAKES_SECONDS,
  [CAVE_DO_BOOST] = CAVE_TAKES_SECONDS,
  [CAVE_DO_GROW] = CAVE_TAKES_AMOUNT,
  [CAVE_DO_RECHARGE] = CAVE_TAKES_SECONDS,
};

static gboolean
has_amount (gconstpointer trigger)
{
  return cave_trigger_has (trigger, CAVE_TAKES_AMOUNT);
}

static gboolean
has_radius (gconstpointer trigger)
{
  return cave_trigger_has (trigger, CAVE_TAKES_RADIUS);
}

static gboolean
has_seconds (gconstpointer trigger)
{
  return cave_trigger_has (trigger, CAVE_TAKES_SECONDS);
}

gboolean
cave_trigger_can_scale (const CaveTrigger *self)
{
  return cave_trigger_has (self, CAVE_TAKES_DAMAGE) &&
         (self->action != CAVE_DO_FIRE || self->volley != NULL);
}

static gboolean
can_scale (gconstpointer trigger)
{
  return cave_trigger_can_scale (trigger);
}

static gboolean
fires (gconstpointer trigger)
{
  return ((const CaveTrigger *) trigger)->action == CAVE_DO_FIRE;
}

static gboolean
drops (gconstpointer trigger)
{
  return ((const CaveTrigger *) trigger)->action == CAVE_DO_DROP;
}

static gboolean
counts (gconstpointer trigger)
{
  return has_amount (trigger) && ((const CaveTrigger *) trigger)->per != CAVE_COUNTER_NONE;
}

#define FIELD(member, kind) CAVE_FIELD (CaveTrigger, member, #member, kind)

static const CaveField fields[] = {
  { FIELD (on, CHOICE), .choices = cave_occasion_names, .choice_labels = occasion_labels,
    .flags = CAVE_FIELD_REQUIRED, .label = N_ ("Set off by") },
  { FIELD (chance, NUMBER), .max = 1, .fallback = 1, .flags = CAVE_FIELD_SHARE,
    .label = N_ ("Chance (%)") },
  { CAVE_FIELD (CaveTrigger, condition, "if", CHOICE), .choices = cave_condition_names,
    .choice_labels = cave_condition_labels, .label = N_ ("While") },
  { FIELD (every, NUMBER), .max = 600, .label = N_ ("At most every (s)"), .step = 0.5 },
  { CAVE_FIELD (CaveTrigger, action, "do", CHOICE), .choices = cave_trigger_action_names,
    .choice_labels = action_labels, .flags = CAVE_FIELD_REQUIRED, .label = N_ ("Action") },
  { FIELD (amount, NUMBER), CAVE_RANGE (-1000000, 1000000), .fallback = 1, .label = N_ ("Amount"),
    .step = 1, .matters = has_amount },
  { FIELD (scales, FLAG), .label = N_ ("Grows with the player’s damage"), .matters = can_scale },
  { FIELD (per, CHOICE), .choices = cave_counter_names, .choice_labels = cave_counter_labels,
    .label = N_ ("For each"), .matters = has_amount },
  { FIELD (most, INTEGER), CAVE_RANGE (1, CAVE_HIGHEST_COUNT), .label = N_ ("Counting up to"),
    .unset_label = N_ ("No limit"), .matters = counts },
  { FIELD (radius, NUMBER), CAVE_RANGE (0.1, CAVE_WIDEST_ACTION), .label = N_ ("Radius"),
    .unset_label = N_ ("Usual"), .step = 0.5, .matters = has_radius },
  { FIELD (seconds, NUMBER), CAVE_RANGE (0.01, CAVE_LONGEST_ACTION), .label = N_ ("Lasts (s)"),
    .unset_label = N_ ("Usual"), .step = 0.5, .matters = has_seconds },
  { FIELD (volley, RECORD), .schema = &cave_volley_schema, .label = N_ ("Volley"),
    .unset_label = N_ ("The weapon’s own"), .matters = fires },
  { FIELD (angle, NUMBER), CAVE_RANGE (-180, 180), .label = N_ ("Turn (°)"), .step = 15,
    .matters = fires },
  { FIELD (homing, NUMBER), .max = 1440, .label = N_ ("Homing"), .step = 30, .matters = fires },
  { FIELD (table, NAME), .schema = &cave_loot_table_schema, .label = N_ ("Drops"),
    .unset_label = N_ ("Nothing"), .matters = drops },
};

const CaveSchema cave_trigger_schema = { CAVE_SCHEMA (CaveTrigger, fields), CAVE_LAYOUT_LINE };

double
cave_trigger_radius (const CaveTrigger *self)
{
  if (self->radius > 0)
    return self->radius;

  return self->on == CAVE_ON_HIT && cave_trigger_has (self, CAVE_TAKES_TARGET) ? 0 : USUAL_RADIUS;
}

double
cave_trigger_seconds (const CaveTrigger *self)
{
  return self->seconds > 0 || self->action == CAVE_DO_SHIELD ? self->seconds : USUAL_SECONDS;
}

static char *
find_fault (const CaveTrigger *self)
{
  if (self->amount < 0 && has_amount (self) && self->action != CAVE_DO_COINS &&
      self->action != CAVE_DO_GROW)
    return g_strdup (_ ("only “coins” and “grow” can have an “amount” below 0"));

  if (drops (self) && self->table == NULL)
    return g_strdup (_ ("“drop” needs a “table”"));

  return cave_volley_find_player_fault (self->volley);
}

static char *
add_path (const char *key, guint index, char *fault)
{
  char *placed = g_strdup_printf ("%s[%u]: %s", key, index, fault);

  g_free (fault);
  return placed;
}

char *
cave_powers_find_fault (const GPtrArray *changes, const GPtrArray *triggers)
{
  for (guint i = 0; i < changes->len; i++)
    {
      char *fault = cave_change_find_fault (changes->pdata[i]);

      if (fault != NULL)
        return add_path ("changes", i, fault);
    }

  for (guint i = 0; i < triggers->len; i++)
    {
      char *fault = find_fault (triggers->pdata[i]);

      if (fault != NULL)
        return add_path ("triggers", i, fault);
    }

  return NULL;
}
