/* What the parts of the simulation ask of one another. */
#pragma once

#include "sim/world.h"

/* The phases of a tick, in order. */
void cave_step_terrain (CaveWorld *world);
void cave_step_player (CaveWorld *world, const CaveCommand *command);
void cave_step_enemies (CaveWorld *world);
void cave_step_projectiles (CaveWorld *world);
void cave_step_pickups (CaveWorld *world);
void cave_step_spawning (CaveWorld *world);

void cave_spawning_init (CaveWorld *world);

/* Does nothing in a dash. `attacker` is NULL when the ground does the harm. */
void cave_player_hurt (CaveWorld *world, double damage, const CaveEnemy *attacker);

/* NULL if the pool is full. */
CaveEnemy *cave_enemy_add (CaveWorld *world, const char *kind, CaveCell cell);
void cave_enemy_hurt (CaveWorld *world, CaveEnemy *enemy, double damage, CaveVec impulse);
void cave_enemies_index (CaveWorld *world);
void cave_enemies_remove_dead (CaveWorld *world);

/* Runs the first of the enemy's goals that can run, and returns the step that it wants to take. */
CaveVec cave_goals_run (CaveWorld *world, CaveEnemy *enemy);

void cave_projectile_fire (CaveWorld *world);

void cave_pickup_add (CaveWorld *world, const CaveItem *item, CaveVec position);

/* Rolls a table and leaves up to `most` of its items round `position`. Returns how many. */
int cave_pickups_drop (CaveWorld *world, const char *table, CaveVec position, int most);

static inline void
cave_world_emit (CaveWorld *world, CaveEvent event)
{
  if (world->events.count < world->events.capacity)
    world->events.at[world->events.count++] = event;
}

static inline void
cave_count_tick (int *since)
{
  *since += *since < CAVE_LONG_AGO;
}

/* However large an enemy is, it fits a corridor. */
static inline double
cave_enemy_wall_radius (const CaveEnemy *enemy)
{
  return MIN (enemy->kind->radius, 0.45);
}
