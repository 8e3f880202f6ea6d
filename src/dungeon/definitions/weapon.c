#include "dungeon/definitions/weapon.h"

#include <glib/gi18n.h>

static const char *const ways[] = { "shots", "beam", "charged", "lob", "mine", "swing", NULL };
static const char *const way_labels[] = { N_ ("Shots"), N_ ("A beam"), N_ ("A charged shot"),
                                          N_ ("A lob"), N_ ("Mines"),  N_ ("A swing"),
                                          NULL };

static gboolean
is_charged (gconstpointer weapon)
{
  return ((const CaveWeapon *) weapon)->fires == CAVE_FIRES_CHARGED;
}

static gboolean
lays_mines (gconstpointer weapon)
{
  return ((const CaveWeapon *) weapon)->fires == CAVE_FIRES_MINE;
}

static gboolean
slows (gconstpointer weapon)
{
  return ((const CaveWeapon *) weapon)->slow > 0;
}

#define FIELD(member, kind) CAVE_FIELD (CaveWeapon, member, #member, kind), .since = 2
#define FIGURE(member, kind, low, high)                                                            \
  FIELD (member, kind), CAVE_RANGE (low, high), .fallback = CAVE_UNSET

static const CaveField fields[] = {
  CAVE_GEAR_FIELDS (CaveWeapon, cave_weapon_schema, "weapon"),
  { FIELD (sound, NAME), .flags = CAVE_FIELD_UNHASHED, .label = N_ ("Sound"),
    .about = "The sound of a built-in weapon" },
  { FIELD (fires, CHOICE), .choices = ways, .choice_labels = way_labels, .fallback = CAVE_UNSET,
    .label = N_ ("Fires") },
  { FIGURE (damage, NUMBER, 0.1, 100000), .label = N_ ("Damage"), .step = 1,
    .about = "Of each shot" },
  { FIGURE (damage_per_level, NUMBER, 0, 10), .label = N_ ("Share of damage added by a level"),
    .step = 0.05 },
  { FIGURE (cooldown, NUMBER, 0.02, 60), .label = N_ ("Shoots every (s)"), .step = 0.05 },
  { FIGURE (knockback, NUMBER, 0, 100), .label = N_ ("Knockback"), .step = 0.5,
    .about = "The speed that a shot gives a mass of 1" },
  { FIGURE (charge_time, NUMBER, 0.1, 10), .label = N_ ("Charges in (s)"), .step = 0.1,
    .matters = is_charged },
  { FIGURE (charge_factor, NUMBER, 1, 20), .label = N_ ("A full charge multiplies damage by"),
    .step = 0.5, .matters = is_charged },
  { FIGURE (arm_time, NUMBER, 0, 10), .label = N_ ("Armed after (s)"), .step = 0.1,
    .matters = lays_mines },
  { FIELD (volley, RECORD), .schema = &cave_volley_schema, .label = N_ ("Volley") },
  { FIELD (pierces, FLAG), .fallback = CAVE_UNSET, .label = N_ ("Goes through every enemy") },
  { FIGURE (bounces, INTEGER, 0, 100), .label = N_ ("Bounces"),
    .about = "How often a shot bounces off walls" },
  { FIGURE (slow, NUMBER, 0, 0.9), .flags = CAVE_FIELD_SHARE, .label = N_ ("Slows by (%)"),
    .about = "The share of its pace that what it hits loses" },
  { FIGURE (slow_time, NUMBER, 0, 60), .label = N_ ("Slows for (s)"), .step = 0.1,
    .matters = slows },
  { FIGURE (price, INTEGER, 0, CAVE_HIGHEST_PRICE), .label = N_ ("Price"), .step = 5,
    .about = "On a stand at depth 1" },
  { CAVE_TAGS_FIELD (CaveWeapon), .label = N_ ("Tags") },
  { CAVE_CHANGES_FIELD (CaveWeapon), .label = N_ ("Changes") },
  { CAVE_TRIGGERS_FIELD (CaveWeapon), .label = N_ ("Triggers") },
};

const CaveSchema cave_weapon_schema = { CAVE_SCHEMA (CaveWeapon, fields), CAVE_LAYOUT_LINE };

char *
cave_weapon_find_fault (gconstpointer weapon)
{
  const CaveWeapon *self = weapon;
  char *fault = cave_volley_find_player_fault (self->volley);

  return fault != NULL ? fault : cave_powers_find_fault (self->changes, self->triggers);
}
