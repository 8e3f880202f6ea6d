#include "dungeon/definitions/rules.h"

#include "base/schema/schema-json.h"
#include "dungeon/definitions/shipped.h"

#define FIGURE(Struct, member, kind)                                                               \
  CAVE_FIELD (Struct, member, #member, kind), .max = 10000, .flags = CAVE_FIELD_REQUIRED
#define GROUP(member, kind, of)                                                                    \
  CAVE_FIELD (CaveRules, member, #member, kind), .schema = &(of), .flags = CAVE_FIELD_REQUIRED
#define WRITTEN(member, kind, of)                                                                  \
  CAVE_FIELD (CaveRules, written.member, #member, kind), .schema = &(of)
#define DEFINITIONS(member, of) WRITTEN (member, MAP, of), .flags = CAVE_FIELD_REQUIRED
/* They are part of the dungeon's format, which no revision of the rules may change. */
#define DEFAULTS(member, of)                                                                       \
  WRITTEN (member, RECORD, of), .flags = CAVE_FIELD_REQUIRED | CAVE_FIELD_UNHASHED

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
  { CAVE_VERSION_FIELD (CaveRules, 2) },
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
  { DEFAULTS (character_defaults, cave_character_schema) },
  { DEFINITIONS (characters, cave_character_schema) },
  { DEFAULTS (weapon_defaults, cave_weapon_schema) },
  { DEFINITIONS (weapons, cave_weapon_schema) },
  { DEFAULTS (item_defaults, cave_item_schema) },
  { DEFINITIONS (items, cave_item_schema) },
  { WRITTEN (enemy_defaults, RECORD, cave_enemy_kind_schema), .flags = CAVE_FIELD_REQUIRED },
  { DEFINITIONS (enemy_kinds, cave_enemy_kind_schema) },
  { DEFINITIONS (loot_tables, cave_loot_table_schema) },
};

static const CaveSchema rules_schema = { CAVE_SCHEMA (CaveRules, rules_fields) };

static gpointer
load_rules (gpointer unused)
{
  return cave_shipped_record (&rules_schema, "rules.json");
}

const CaveRules *
cave_rules_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_rules, NULL);
}

static gpointer
complete_enemy_defaults (gpointer unused)
{
  CaveEnemyKind *kind = cave_record_copy (cave_rules_get ()->written.enemy_defaults);

  kind->circle_range = 3;
  kind->mend_range = 6;
  kind->mend_rate = 25;
  kind->strike_radius = 1.5;
  kind->burrow_every = 2;
  kind->burrow_speed = 5;
  kind->eruption_shots = 0;
  kind->blink_every = 3;
  kind->shield_arc = 140;
  kind->shield_turn = 50;
  kind->shield_strength = 2;
  kind->trail_time = 5;
  kind->trail_radius = 0.6;
  kind->pause_time = 0;
  return kind;
}

gconstpointer
cave_rules_enemy_defaults (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, complete_enemy_defaults, NULL);
}
