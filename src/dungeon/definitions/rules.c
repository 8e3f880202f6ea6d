#include "dungeon/definitions/rules.h"

#include "base/schema/schema-json.h"
#include "dungeon/shipped.h"

#define NAMED(Struct) CAVE_FIELD (Struct, name, "name", NAME), .flags = CAVE_FIELD_KEY
#define OPTIONAL(Struct, member, kind) CAVE_FIELD (Struct, member, #member, kind), .max = 10000
#define FIGURE(Struct, member, kind) OPTIONAL (Struct, member, kind), .flags = CAVE_FIELD_REQUIRED
#define GROUP(member, kind, of)                                                                    \
  CAVE_FIELD (CaveRules, member, #member, kind), .schema = &(of), .flags = CAVE_FIELD_REQUIRED

static const CaveField character_fields[] = {
  { NAMED (CaveCharacter) },
  { FIGURE (CaveCharacter, radius, NUMBER) },
  { FIGURE (CaveCharacter, wall_radius, NUMBER) },
  { FIGURE (CaveCharacter, health, NUMBER) },
  { FIGURE (CaveCharacter, speed, NUMBER) },
  { FIGURE (CaveCharacter, dash_distance, NUMBER) },
  { FIGURE (CaveCharacter, dash_time, NUMBER) },
  { FIGURE (CaveCharacter, dash_cooldown, NUMBER) },
  { OPTIONAL (CaveCharacter, wades, FLAG) },
  { OPTIONAL (CaveCharacter, coins_per_kill, INTEGER) },
};

static const CaveSchema character_schema = { CAVE_SCHEMA (CaveCharacter, character_fields) };

static const CaveField weapon_fields[] = {
  { NAMED (CaveWeapon) },
  { FIGURE (CaveWeapon, damage, NUMBER) },
  { FIGURE (CaveWeapon, damage_per_level, NUMBER) },
  { FIGURE (CaveWeapon, cooldown, NUMBER) },
  { FIGURE (CaveWeapon, knockback, NUMBER) },
  { FIGURE (CaveWeapon, volley, RECORD), .schema = &cave_volley_schema },
  { OPTIONAL (CaveWeapon, pierces, FLAG) },
  { OPTIONAL (CaveWeapon, bounces, INTEGER) },
  { OPTIONAL (CaveWeapon, slow, NUMBER) },
  { OPTIONAL (CaveWeapon, slow_time, NUMBER) },
};

const CaveSchema cave_weapon_schema = { CAVE_SCHEMA (CaveWeapon, weapon_fields) };

static const char *const effects[] = { "heal",         "max-health", "damage", "speed",
                                       "fire-rate",    "coin",       "key",    "trap-boots",
                                       "weapon-level", NULL };

static const CaveField item_fields[] = {
  { NAMED (CaveItem) },
  { FIGURE (CaveItem, effect, CHOICE), .choices = effects },
  { FIGURE (CaveItem, amount, NUMBER) },
  { OPTIONAL (CaveItem, limit, NUMBER) },
  { FIGURE (CaveItem, price, INTEGER) },
};

const CaveSchema cave_item_schema = { CAVE_SCHEMA (CaveItem, item_fields) };

#define SIDE(member) FIGURE (CaveSideRules, member, NUMBER)

static const CaveField side_fields[] = {
  { SIDE (half) },           { SIDE (run_up) },       { SIDE (pull_up) },
  { SIDE (air_run_up) },     { SIDE (air_pull_up) },  { SIDE (ice_run_up) },
  { SIDE (ice_pull_up) },    { SIDE (crouch_share) }, { SIDE (jump_speed) },
  { SIDE (air_jump_speed) }, { SIDE (jump_cut) },     { SIDE (hang_speed) },
  { SIDE (hang_gravity) },   { SIDE (fall_gravity) }, { SIDE (fastest_fall) },
  { SIDE (slide_speed) },    { SIDE (kick_speed) },   { SIDE (kick_time) },
  { SIDE (grace_time) },     { SIDE (buffer_time) },  { SIDE (nudge) },
};

static const CaveSchema side_schema = { CAVE_SCHEMA (CaveSideRules, side_fields) };

static const char *const formats[] = { "cave-aged/rules", NULL };

static const CaveField rules_fields[] = {
  { CAVE_FORMAT_FIELD (CaveRules, formats) },
  { CAVE_VERSION_FIELD (CaveRules, 1) },
  { FIGURE (CaveRules, revision, INTEGER) },
  { FIGURE (CaveRules, years, INTEGER) },
  { FIGURE (CaveRules, pickup_radius, NUMBER) },
  { FIGURE (CaveRules, exit_radius, NUMBER) },
  { FIGURE (CaveRules, river_damage, NUMBER) },
  { FIGURE (CaveRules, spike_damage, NUMBER) },
  { FIGURE (CaveRules, hazard_every, NUMBER) },
  { FIGURE (CaveRules, ice_grip, NUMBER) },
  { FIGURE (CaveRules, knockback_decay, NUMBER) },
  { FIGURE (CaveRules, separation_rate, NUMBER) },
  { FIGURE (CaveRules, pierce_share, NUMBER) },
  { FIGURE (CaveRules, most_enemies, INTEGER) },
  { FIGURE (CaveRules, most_pickups, INTEGER) },
  { FIGURE (CaveRules, spawn_distance, NUMBER) },
  { FIGURE (CaveRules, most_summoned, INTEGER) },
  { FIGURE (CaveRules, use_reach, NUMBER) },
  { FIGURE (CaveRules, door_reach, NUMBER) },
  { FIGURE (CaveRules, arrival_time, NUMBER) },
  { FIGURE (CaveRules, coin_speed, NUMBER) },
  { FIGURE (CaveRules, price_per_depth, NUMBER) },
  { FIGURE (CaveRules, cover_health, NUMBER) },
  { FIGURE (CaveRules, trap_warning, NUMBER) },
  { FIGURE (CaveRules, vent_time, NUMBER) },
  { FIGURE (CaveRules, vent_damage, NUMBER) },
  { FIGURE (CaveRules, dart_damage, NUMBER) },
  { FIGURE (CaveRules, checkpoint_radius, NUMBER) },
  { FIGURE (CaveRules, revival_time, NUMBER) },
  { FIGURE (CaveRules, safety_time, NUMBER) },
  { FIGURE (CaveRules, alert_time, NUMBER) },
  { GROUP (dart, RECORD, cave_volley_schema) },
  { GROUP (side, RECORD, side_schema) },
  { GROUP (characters, MAP, character_schema) },
  { GROUP (weapons, MAP, cave_weapon_schema) },
  { GROUP (items, MAP, cave_item_schema) },
  { GROUP (enemy_defaults, RECORD, cave_enemy_kind_schema) },
  { GROUP (enemy_kinds, MAP, cave_enemy_kind_schema) },
  { GROUP (loot_tables, MAP, cave_loot_table_schema) },
};

static const CaveSchema rules_schema = { CAVE_SCHEMA (CaveRules, rules_fields) };

static gpointer
load_rules (gpointer unused)
{
  g_autoptr (GBytes) bytes = cave_shipped_file ("rules.json");
  g_autoptr (GError) error = NULL;
  CaveRules *rules = cave_record_parse (&rules_schema, bytes, NULL, &error);

  if (rules == NULL)
    g_error ("The built-in rules are broken: %s", error->message);

  return rules;
}

const CaveRules *
cave_rules_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_rules, NULL);
}
