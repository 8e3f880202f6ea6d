#include "dungeon/definitions/weapon.h"

#include <glib/gi18n.h>

#define FIELD(member, kind) CAVE_FIELD (CaveWeapon, member, #member, kind), .since = 2
#define FIGURE(member, kind, low, high)                                                            \
  FIELD (member, kind), CAVE_RANGE (low, high), .fallback = CAVE_UNSET

static const CaveField fields[] = {
  { CAVE_NAME_FIELD (CaveWeapon) },
  { CAVE_SPELLING_FIELD (CaveWeapon) },
  { CAVE_BASE_FIELD (CaveWeapon, cave_weapon_schema), .since = 2,
    .about = "The weapon that gives whatever this one leaves out" },
  { CAVE_TITLE_FIELD (CaveWeapon) },
  { CAVE_DESCRIPTION_FIELD (CaveWeapon) },
  { FIELD (look, NAME), .flags = CAVE_FIELD_UNHASHED, .about = "The look of a built-in weapon" },
  { FIELD (sound, NAME), .flags = CAVE_FIELD_UNHASHED, .about = "The sound of a built-in weapon" },
  { FIGURE (damage, NUMBER, 0.1, 100000), .about = "Of each shot" },
  { FIGURE (damage_per_level, NUMBER, 0, 10), .about = "The share of damage that a level adds" },
  { FIGURE (cooldown, NUMBER, 0.02, 60), .about = "Seconds from one volley to the next" },
  { FIGURE (knockback, NUMBER, 0, 100), .about = "The speed that a shot gives a mass of 1" },
  { FIELD (volley, RECORD), .schema = &cave_volley_schema, .about = "What it fires" },
  { FIELD (pierces, FLAG), .fallback = CAVE_UNSET, .about = "Whether a shot goes through enemies" },
  { FIGURE (bounces, INTEGER, 0, 100), .about = "How often a shot bounces off walls" },
  { FIGURE (slow, NUMBER, 0, 0.9), .about = "The share of its pace that what it hits loses" },
  { FIGURE (slow_time, NUMBER, 0, 60), .about = "Seconds for which it is slowed" },
};

const CaveSchema cave_weapon_schema = { CAVE_SCHEMA (CaveWeapon, fields), CAVE_LAYOUT_LINE };

char *
cave_weapon_find_fault (gconstpointer weapon)
{
  const CaveVolley *volley = ((const CaveWeapon *) weapon)->volley;

  if (volley->bursts > 1 || volley->summon != NULL)
    return g_strdup (_ ("only an enemy’s volley can have “bursts” or “summon”"));

  return NULL;
}
