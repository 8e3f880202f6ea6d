#include "sim/state/state-fields.h"

#include "sim/builds.h"
#include "sim/pair.h"

/* Each table below defines OWNER as the struct that it describes. */
#define FIELD(member, kind) CAVE_FIELD (OWNER, member, #member, kind)
#define NAME(member, key) CAVE_FIELD (OWNER, member, key, NAME), .flags = CAVE_FIELD_REQUIRED
#define COUNT(member) FIELD (member, INTEGER), .max = CAVE_MOST_OF_ANYTHING
#define AMOUNT(member) FIELD (member, NUMBER), .max = 1e15
#define TIMER(member) FIELD (member, INTEGER), CAVE_RANGE (-CAVE_TICK, CAVE_LONGEST_TIME)
#define SINCE(member) FIELD (member, INTEGER), .max = CAVE_LONG_AGO, .fallback = CAVE_LONG_AGO
#define PLACE(axis)                                                                                \
  CAVE_FIELD (OWNER, position.axis, #axis, NUMBER), .max = CAVE_LONGEST_SIDE + CAVE_PIT_ROWS,      \
                                                    .flags = CAVE_FIELD_REQUIRED
#define PART(member, key, most) CAVE_FIELD (OWNER, member, key, NUMBER), CAVE_RANGE (-(most), most)

#define FASTEST 200

#define UP_TO(member, most) FIELD (member, INTEGER), .max = (most)
/* One that runs faster than the clock overshoots by more than a tick. */
#define PACED_TIMER(member) FIELD (member, INTEGER), CAVE_RANGE (-8 * CAVE_TICK, CAVE_LONGEST_TIME)

#define OWNER CaveWorld
#define FIRST_PLAYER(member) CAVE_FIELD (OWNER, players.at[0].member, #member, INTEGER)
static const char *const statuses[] = { "playing", "dead", "left", "won", NULL };
static const CaveField world_fields[] = {
  { FIELD (status, CHOICE), .choices = statuses, .flags = CAVE_FIELD_REQUIRED },
  { COUNT (tick) },
  { CAVE_FIELD (OWNER, random.state, "random", BITS), .flags = CAVE_FIELD_REQUIRED },
  { COUNT (next_id) },
  { COUNT (starting_kills) },
  { COUNT (timed_pickups) },
  { TIMER (enemy_timer) },
  { TIMER (pickup_timer) },
  { FIRST_PLAYER (zone), .max = CAVE_MOST_OF_ANYTHING },
  { UP_TO (checkpoint, CAVE_MOST_OBJECTS) },
  { FIRST_PLAYER (revival_left), .max = CAVE_LONGEST_TIME },
  { UP_TO (leads_to, CAVE_DEEPEST), .since = 2 },
};
const CaveSchema cave_world_schema = { CAVE_SCHEMA (OWNER, world_fields) };
#undef OWNER

#define OWNER CavePlayer
static const CaveField player_fields[] = {
  { COUNT (zone) },
  { UP_TO (revival_left, CAVE_LONGEST_TIME) },
};
const CaveSchema cave_player_schema = { CAVE_SCHEMA (OWNER, player_fields) };
#undef OWNER

#define OWNER CavePairing
#define FOOTHOLD(axis)                                                                             \
  CAVE_FIELD (OWNER, foothold.axis, "foothold_" #axis, INTEGER), CAVE_RANGE (-1, CAVE_LONGEST_SIDE)
static const CaveField pairing_fields[] = {
  { FOOTHOLD (x) },
  { FOOTHOLD (y) },
  { FIELD (is_summoned, FLAG) },
  { UP_TO (float_left, CAVE_TICK_RATE *CAVE_TICK) },
  { PART (float_from.x, "float_from_x", 2 * CAVE_LONGEST_SIDE) },
  { PART (float_from.y, "float_from_y", 2 * CAVE_LONGEST_SIDE) },
  { UP_TO (helped_for, CAVE_HELPING_SECONDS *CAVE_TICK_RATE *CAVE_TICK) },
  { UP_TO (called_for, CAVE_CALLING_SECONDS *CAVE_TICK_RATE *CAVE_TICK) },
  { PART (lead, "lead", 2 * CAVE_LONGEST_SIDE) },
};
const CaveSchema cave_pairing_schema = { CAVE_SCHEMA (OWNER, pairing_fields), CAVE_LAYOUT_LINE };
#undef OWNER

#define OWNER CaveStoredHero
#define HERO(member, kind) CAVE_FIELD (OWNER, hero.member, #member, kind)
#define BUILD(member, kind, most)                                                                  \
  CAVE_FIELD (OWNER, hero.build.member, #member, kind), .max = (most), .since = 2
#define PURSE(member) CAVE_FIELD (OWNER, purse.member, #member, INTEGER)
static const CaveField hero_fields[] = {
  { NAME (hero.character, "character") },
  { NAME (hero.weapon, "weapon") },
  { HERO (weapon_level, INTEGER), CAVE_RANGE (1, CAVE_HIGHEST_WEAPON_LEVEL), .fallback = 1 },
  { HERO (health, NUMBER), .max = CAVE_MOST_OF_ANYTHING, .flags = CAVE_FIELD_REQUIRED },
  { HERO (max_health, NUMBER), CAVE_RANGE (1, CAVE_MOST_OF_ANYTHING),
    .flags = CAVE_FIELD_REQUIRED },
  { HERO (damage_bonus, NUMBER), .max = CAVE_MOST_OF_ANYTHING },
  { HERO (speed_factor, NUMBER), CAVE_RANGE (0.1, 10), .fallback = 1 },
  { HERO (cooldown_factor, NUMBER), CAVE_RANGE (0.1, 10), .fallback = 1 },
  { PURSE (coins), .max = CAVE_MOST_OF_ANYTHING },
  { PURSE (keys), .max = CAVE_MOST_OF_ANYTHING },
  { HERO (kills, INTEGER), .max = CAVE_MOST_OF_ANYTHING },
  { HERO (trap_boots, FLAG) },
  { HERO (revivals, INTEGER), .max = CAVE_MOST_OF_ANYTHING },
  { HERO (spare_weapon, NAME), .since = 2 },
  { HERO (base_health, NUMBER), CAVE_RANGE (1, CAVE_MOST_OF_ANYTHING), .since = 2 },
  { BUILD (ability_timer, INTEGER, CAVE_LONGEST_TIME) },
  { BUILD (shield, INTEGER, CAVE_MOST_SHIELDS) },
  { BUILD (brief_shield, INTEGER, CAVE_MOST_SHIELDS) },
  { BUILD (brief_shield_left, INTEGER, CAVE_LONGEST_TIME) },
  { BUILD (reflect_left, INTEGER, CAVE_LONGEST_TIME) },
  { BUILD (reflect_radius, NUMBER, CAVE_WIDEST_ACTION) },
};
const CaveSchema cave_hero_schema = { CAVE_SCHEMA (OWNER, hero_fields), CAVE_LAYOUT_LINE };
#undef OWNER

#define OWNER CaveBody
#define STANCE(member, kind) CAVE_FIELD (OWNER, stance.member, #member, kind)
static const CaveField body_fields[] = {
  { PLACE (x) },
  { PLACE (y) },
  { PART (velocity.x, "velocity_x", FASTEST) },
  { PART (velocity.y, "velocity_y", FASTEST) },
  { PART (aim.x, "aim_x", 1) },
  { PART (aim.y, "aim_y", 1) },
  { PART (dash_direction.x, "dash_direction_x", 1) },
  { PART (dash_direction.y, "dash_direction_y", 1) },
  { TIMER (fire_timer) },
  { TIMER (dash_timer) },
  { TIMER (dash_left) },
  { TIMER (hazard_timer) },
  { SINCE (since_shot) },
  { SINCE (since_hurt) },
  { FIELD (charge, NUMBER), .max = 1 },
  { FIELD (has_traded, FLAG) },
  { TIMER (safety_left) },
  { FIELD (holds_swap, FLAG), .since = 2 },
  { FIELD (is_moving, FLAG), .since = 2 },
  { UP_TO (still_for, CAVE_LONG_AGO), .since = 2 },
  { STANCE (is_grounded, FLAG) },
  { STANCE (is_crouching, FLAG) },
  { STANCE (is_jumping, FLAG) },
  { STANCE (faces_left, FLAG) },
  { STANCE (has_air_jump, FLAG) },
  { STANCE (has_spent_dash, FLAG) },
  { STANCE (holds_jump, FLAG) },
  { STANCE (holds_dash, FLAG) },
  { STANCE (is_clinging, FLAG) },
  { STANCE (wall, INTEGER), CAVE_RANGE (-1, 1) },
  { STANCE (grace_left, INTEGER), .max = CAVE_TICK_RATE * CAVE_TICK },
  { STANCE (buffer_left, INTEGER), .max = CAVE_TICK_RATE * CAVE_TICK },
  { STANCE (dash_wish_left, INTEGER), .max = CAVE_TICK_RATE * CAVE_TICK },
  { STANCE (kick_left, INTEGER), .max = CAVE_TICK_RATE * CAVE_TICK },
  { STANCE (is_refilled, INTEGER), .max = 1, .since = 2 },

};
const CaveSchema cave_body_schema = { CAVE_SCHEMA (OWNER, body_fields), CAVE_LAYOUT_LINE };
#undef OWNER

/* `in` leads to the memory. */
#define WAIT(in, index)                                                                            \
  CAVE_FIELD (OWNER, in waits[index], "wait_" #index, INTEGER), .max = CAVE_LONGEST_TIME
#define MEMORY(in)                                                                                 \
  { CAVE_FIELD (OWNER, in growth, "growth", NUMBER), .max = CAVE_HIGHEST_COUNT },                  \
    { CAVE_FIELD (OWNER, in boost_left, "boost_left", INTEGER), .max = CAVE_LONGEST_TIME },        \
    { WAIT (in, 0) }, { WAIT (in, 1) }, { WAIT (in, 2) }, { WAIT (in, 3) }, { WAIT (in, 4) },      \
  {                                                                                                \
    WAIT (in, 5)                                                                                   \
  }

G_STATIC_ASSERT (CAVE_MOST_TRIGGERS == 6);

#define OWNER CaveMemory
static const CaveField memory_fields[] = { MEMORY () };
const CaveSchema cave_memory_schema = { CAVE_SCHEMA (OWNER, memory_fields) };
#undef OWNER

#define OWNER CaveHeld
static const CaveField held_fields[] = {
  { NAME (name, "item") },
  { CAVE_FIELD (OWNER, count, "copies", INTEGER), CAVE_RANGE (1, CAVE_MOST_COPIES), .fallback = 1 },
  MEMORY (memory.),
};
const CaveSchema cave_held_schema = { CAVE_SCHEMA (OWNER, held_fields) };
#undef OWNER

/* One that orbits can be outside the floor. */
#define OWNER CavePet
static const CaveField pet_fields[] = {
  { NAME (item_name, "item") },
  { PART (position.x, "x", 2 * CAVE_LONGEST_SIDE) },
  { PART (position.y, "y", 2 * CAVE_LONGEST_SIDE) },
  { FIELD (facing, NUMBER), CAVE_RANGE (-1, 1), .fallback = 1 },
  { UP_TO (attack_timer, CAVE_LONGEST_TIME) },
  { SINCE (since_attack) },
};
const CaveSchema cave_pet_schema = { CAVE_SCHEMA (OWNER, pet_fields) };
#undef OWNER

#define OWNER CaveEnemy
#define AILMENT(member, kind) CAVE_FIELD (OWNER, ailments.member, #member, kind)
static const CaveField enemy_fields[] = {
  { NAME (kind_name, "kind") },
  { FIELD (loot, NAME) },
  { COUNT (id) },
  { UP_TO (starting, 1) },
  { PLACE (x) },
  { PLACE (y) },
  { PART (knockback.x, "knockback_x", FASTEST) },
  { PART (knockback.y, "knockback_y", FASTEST) },
  { FIELD (facing, NUMBER), CAVE_RANGE (-1, 1), .fallback = 1 },
  { AMOUNT (health), .flags = CAVE_FIELD_REQUIRED },
  { TIMER (attack_timer) },
  { SINCE (since_attack) },
  { SINCE (since_hurt) },
  { UP_TO (summoned, 1) },
  { UP_TO (room, CAVE_MOST_ROOMS) },
  { UP_TO (object, CAVE_MOST_OBJECTS) },
  { UP_TO (stop, CAVE_LONGEST_ROUTE) },
  { UP_TO (phase, CAVE_MOST_PHASES) },
  { UP_TO (act, CAVE_N_ACTS - 1) },
  { TIMER (act_left) },
  { PART (heading.x, "heading_x", 2) },
  { PART (heading.y, "heading_y", 2) },
  { PACED_TIMER (shot_timer) },
  { PACED_TIMER (charge_timer) },
  { TIMER (retreat_left) },
  { UP_TO (volley, CAVE_MOST_VOLLEYS) },
  { UP_TO (bursts_fired, CAVE_MOST_BURSTS) },
  { TIMER (slow_left) },
  { FIELD (slow, NUMBER), .max = 0.9 },
  { TIMER (alert_left) },
  { PART (velocity.x, "velocity_x", FASTEST) },
  { PART (velocity.y, "velocity_y", FASTEST) },
  { UP_TO (is_grounded, 1) },
  { AILMENT (burn, NUMBER), .max = CAVE_HIGHEST_DAMAGE },
  { AILMENT (burn_left, INTEGER), .max = CAVE_LONGEST_TIME },
  { AILMENT (chill_left, INTEGER), .max = CAVE_LONGEST_TIME },
  { AILMENT (steady_left, INTEGER), .max = CAVE_LONGEST_TIME },
  { AILMENT (burn_depth, INTEGER), .max = CAVE_DEEPEST_TRIGGER },
  { UP_TO (elite, CAVE_N_ELITES - 1) },
  { TIMER (elite_timer) },
  { FIELD (haste, NUMBER), .max = 1 },
  { UP_TO (is_faded, 1) },
  { PART (shield_facing.x, "shield_facing_x", 2) },
  { PART (shield_facing.y, "shield_facing_y", 2) },
  { AMOUNT (shield) },
  { UP_TO (hurt_by, CAVE_MOST_PLAYERS - 1), .since = 2 },
  { PART (mark.x, "mark_x", 2 * CAVE_LONGEST_SIDE), .since = 2 },
  { PART (mark.y, "mark_y", 2 * CAVE_LONGEST_SIDE), .since = 2 },
  { UP_TO (burrow_timer, CAVE_LONGEST_TIME), .since = 2 },
  { UP_TO (blink_timer, CAVE_LONGEST_TIME), .since = 2 },
  { PART (guard.x, "guard_x", 2), .since = 2 },
  { PART (guard.y, "guard_y", 2), .since = 2 },
  { AMOUNT (guard_wear), .since = 2 },
  { PART (trail_end.x, "trail_end_x", 2 * CAVE_LONGEST_SIDE), .since = 2 },
  { PART (trail_end.y, "trail_end_y", 2 * CAVE_LONGEST_SIDE), .since = 2 },
  { COUNT (mended_at), .since = 2 },
  { AMOUNT (mended), .since = 2 },
  { UP_TO (circles_back, 1), .since = 2 },
  { UP_TO (has_posed, 1), .since = 2 },
  { FIELD (difficulty, NUMBER), CAVE_RANGE (1e-4, CAVE_MOST_DIFFICULTY_IN_ALL), .fallback = 1,
    .since = 2 },
};
const CaveSchema cave_enemy_schema = { CAVE_SCHEMA (OWNER, enemy_fields) };
#undef OWNER

#define OWNER CaveProjectile
static const CaveField projectile_fields[] = {
  { PLACE (x) },
  { PLACE (y) },
  { PART (velocity.x, "velocity_x", FASTEST) },
  { PART (velocity.y, "velocity_y", FASTEST) },
  { AMOUNT (damage) },
  { FIELD (radius, NUMBER), CAVE_RANGE (0.01, 2), .flags = CAVE_FIELD_REQUIRED },
  { FIELD (knockback, NUMBER), .max = FASTEST },
  { TIMER (life) },
  { UP_TO (look, CAVE_N_SHOT_LOOKS - 1) },
  { UP_TO (hostile, 1) },
  { FIELD (shooter, NAME) },
  { UP_TO (pierces, 1) },
  { COUNT (bounces) },
  { FIELD (slow, NUMBER), .max = 0.9 },
  { FIELD (slow_time, NUMBER), .max = 60 },
  { UP_TO (owner, CAVE_MOST_PLAYERS - 1), .since = 2 },
};
const CaveSchema cave_projectile_schema = { CAVE_SCHEMA (OWNER, projectile_fields) };
#undef OWNER

#define OWNER CaveTrickShot
#define BODY(member, kind) CAVE_FIELD (OWNER, body.member, #member, kind)
#define BODY_PLACE(axis)                                                                           \
  CAVE_FIELD (OWNER, body.position.axis, #axis, NUMBER), .max = CAVE_LONGEST_SIDE + CAVE_PIT_ROWS, \
                                                         .flags = CAVE_FIELD_REQUIRED
#define EFFECT(member, kind, most) CAVE_FIELD (OWNER, effects.member, #member, kind), .max = (most)
#define MARK(member, key) CAVE_FIELD (OWNER, member, key, INTEGER), .max = G_MAXINT
static const CaveField trick_shot_fields[] = {
  { BODY_PLACE (x) },
  { BODY_PLACE (y) },
  { PART (body.velocity.x, "velocity_x", FASTEST) },
  { PART (body.velocity.y, "velocity_y", FASTEST) },
  { BODY (damage, NUMBER), .max = 1e15 },
  { BODY (radius, NUMBER), CAVE_RANGE (0.01, 2), .flags = CAVE_FIELD_REQUIRED },
  { BODY (knockback, NUMBER), .max = FASTEST },
  { BODY (life, INTEGER), CAVE_RANGE (-CAVE_TICK, CAVE_LONGEST_TIME) },
  { BODY (look, INTEGER), .max = CAVE_N_SHOT_LOOKS - 1 },
  { BODY (owner, INTEGER), .max = CAVE_MOST_PLAYERS - 1 },
  { BODY (pierces, INTEGER), .max = 1 },
  { BODY (bounces, INTEGER), .max = 100 },
  { BODY (slow, NUMBER), .max = 0.9 },
  { BODY (slow_time, NUMBER), .max = 60 },
  { BODY (is_new, INTEGER), .max = 1 },
  { EFFECT (pierce, INTEGER, 100) },
  { EFFECT (split, INTEGER, 8) },
  { EFFECT (chain, INTEGER, 12) },
  { EFFECT (returns, INTEGER, 1) },
  { EFFECT (homing, NUMBER, 1440) },
  { EFFECT (explode, NUMBER, 6) },
  { EFFECT (burn, NUMBER, 30) },
  { EFFECT (chill, NUMBER, 30) },
  { EFFECT (orbit, NUMBER, 10) },
  { EFFECT (puddle, NUMBER, 30) },
  { UP_TO (way, CAVE_FIRES_SWING) },
  { UP_TO (course, CAVE_COURSE_RETURNING) },
  { UP_TO (age, CAVE_LONGEST_TIME) },
  { UP_TO (delay, CAVE_LONGEST_TIME) },
  { FIELD (height, NUMBER), .max = 4 },
  { FIELD (arc, NUMBER), .max = 360 },
  { FIELD (range, NUMBER), .max = 40 },
  { PART (spoke.x, "spoke_x", 2) },
  { PART (spoke.y, "spoke_y", 2) },
  { PART (launch.x, "launch_x", FASTEST) },
  { PART (launch.y, "launch_y", FASTEST) },
  { MARK (struck[0], "struck_1") },
  { MARK (struck[1], "struck_2") },
  { MARK (struck[2], "struck_3") },
  { MARK (struck[3], "struck_4") },
  { COUNT (quarry) },
  { MARK (quarry_id, "quarry_id") },
  { UP_TO (depth, CAVE_DEEPEST_TRIGGER) },
};
G_STATIC_ASSERT (CAVE_STRIKES_REMEMBERED == 4);
const CaveSchema cave_trick_shot_schema = { CAVE_SCHEMA (OWNER, trick_shot_fields) };
#undef OWNER

#define OWNER CavePuddle
static const CaveField puddle_fields[] = {
  { PLACE (x) },
  { PLACE (y) },
  { FIELD (radius, NUMBER), .max = CAVE_WIDEST_ACTION },
  { AMOUNT (damage) },
  { FIELD (burn, NUMBER), .max = 30 },
  { FIELD (chill, NUMBER), .max = 30 },
  { UP_TO (left, CAVE_LONGEST_TIME) },
  { COUNT (age) },
  { UP_TO (owner, CAVE_MOST_PLAYERS - 1) },
  { UP_TO (depth, CAVE_DEEPEST_TRIGGER) },
};
const CaveSchema cave_puddle_schema = { CAVE_SCHEMA (OWNER, puddle_fields) };
#undef OWNER

#define OWNER CavePeril
static const CaveField peril_fields[] = {
  { UP_TO (type, CAVE_N_PERILS - 1) },
  { PLACE (x) },
  { PLACE (y) },
  { PART (thrown_from.x, "thrown_from_x", 2 * CAVE_LONGEST_SIDE) },
  { PART (thrown_from.y, "thrown_from_y", 2 * CAVE_LONGEST_SIDE) },
  { FIELD (radius, NUMBER), .max = CAVE_WIDEST_BLAST },
  { AMOUNT (damage) },
  { AMOUNT (damage_to_enemies) },
  { FIELD (slick, NUMBER), .max = 30 },
  { UP_TO (left, CAVE_LONGEST_TIME) },
  { FIELD (whole, INTEGER), CAVE_RANGE (1, CAVE_LONGEST_TIME), .fallback = 1 },
  { UP_TO (look, CAVE_N_SHOT_LOOKS - 1) },
  { FIELD (maker, NAME) },
  { UP_TO (owner, CAVE_MOST_PLAYERS - 1) },
};
const CaveSchema cave_peril_schema = { CAVE_SCHEMA (OWNER, peril_fields) };
#undef OWNER

#define OWNER CavePickup
static const CaveField pickup_fields[] = {
  { NAME (item_name, "item") },
  { PLACE (x) },
  { PLACE (y) },
  { UP_TO (is_drawn, 1) },
  { UP_TO (is_falling, 1) },
  { FIELD (fall_speed, NUMBER), .max = FASTEST },
  { UP_TO (object, CAVE_MOST_OBJECTS), .since = 2 },
};
const CaveSchema cave_pickup_schema = { CAVE_SCHEMA (OWNER, pickup_fields) };
#undef OWNER

#define OWNER CaveWare
static const CaveField ware_fields[] = {
  { CAVE_FIELD (OWNER, item_name, "item", NAME) },
  { CAVE_FIELD (OWNER, weapon_name, "weapon", NAME) },
  { PLACE (x) },
  { PLACE (y) },
  { UP_TO (offer, CAVE_MOST_OBJECTS) },
  { UP_TO (is_bell, 1) },
  { UP_TO (object, CAVE_MOST_OBJECTS) },
};
const CaveSchema cave_ware_schema = { CAVE_SCHEMA (OWNER, ware_fields) };
#undef OWNER

#define OWNER CaveProp
static const CaveField prop_fields[] = {
  { COUNT (used_at) },
  { COUNT (changed_at) },
  { AMOUNT (damage) },
  { FIELD (holds, NAME) },
  { UP_TO (sells_weapon, 1), .since = 2 },
  { COUNT (rolls), .since = 2 },
  { UP_TO (is_active, 1), .since = 2 },
  { COUNT (progress), .since = 2 },
};
const CaveSchema cave_prop_schema = { CAVE_SCHEMA (OWNER, prop_fields) };
#undef OWNER

#define OWNER CaveSignal
static const CaveField signal_fields[] = {
  { UP_TO (is_on, 1) },         { UP_TO (power, CAVE_POWER_FADING) },
  { UP_TO (has_had_power, 1) }, { COUNT (power_left) },
  { COUNT (turn_left) },
};
const CaveSchema cave_signal_schema = { CAVE_SCHEMA (OWNER, signal_fields) };
#undef OWNER

#define OWNER CaveZone
static const CaveField zone_fields[] = {
  { COUNT (seen_at) },
  { UP_TO (battle, CAVE_BATTLE_ON) },
  { UP_TO (wave, CAVE_MOST_WAVES) },
};
const CaveSchema cave_zone_schema = { CAVE_SCHEMA (OWNER, zone_fields) };
#undef OWNER

#define OWNER CaveTraveller
static const CaveField arrival_fields[] = {
  { PART (aim.x, "aim_x", 1) },
  { PART (aim.y, "aim_y", 1) },
};
const CaveSchema cave_arrival_schema = { CAVE_SCHEMA (OWNER, arrival_fields), CAVE_LAYOUT_LINE };
#undef OWNER
