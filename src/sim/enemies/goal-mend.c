/* The `mend` goal: keep behind another enemy, and heal the one in sight that needs it most. Those
 * who mend are never mended. */

#include "sim/enemies/footwork.h"
#include "sim/enemies/goals.h"
#include "sim/shots/targets.h"

#define KEEPS_BEHIND 2.2
#define MOST_LOOKED_AT 32
/* The share of its health that one enemy can be given back in all, so no fight is endless. */
#define MOST_MENDED 3
#define MOST_MENDED_OF_A_BOSS 0.2
#define BOSS_RATE 0.04

/* The share of its health that it could be given. */
static double
need_of (const CaveWorld *world, const CaveEnemy *enemy)
{
  double most = cave_enemy_kind_is_boss (enemy->kind) ? MOST_MENDED_OF_A_BOSS : MOST_MENDED;

  return MAX (MIN (1 - enemy->health / cave_enemy_full_health (world, enemy), most - enemy->mended),
              0);
}

/* Of those in no need, the nearest. */
static CaveEnemy *
find_patient (CaveWorld *world, const CaveEnemy *nurse)
{
  CaveNearby nearby = cave_nearby (world->buckets, nurse->position, nurse->kind->mend_range);
  CaveEnemy *patient = NULL;
  double best = -G_MAXDOUBLE;
  int index;

  for (int seen = 0; seen < MOST_LOOKED_AT && cave_nearby_next (&nearby, &index); seen++)
    {
      CaveEnemy *other = &world->enemies.at[index];
      double distance = cave_vec_length (cave_vec_sub (other->position, nurse->position));
      double need = need_of (world, other), claim = need > 0 ? need : -distance;

      if (claim > best && distance <= nurse->kind->mend_range &&
          cave_enemy_can_be_hurt (world, other) &&
          !cave_goals_have (cave_enemy_goals (other), CAVE_GOAL_MEND) &&
          cave_is_in_sight (world->terrain, nurse->position, other->position))
        {
          best = claim;
          patient = other;
        }
    }

  return patient;
}

static void
mend (CaveWorld *world, CaveEnemy *nurse, CaveEnemy *patient)
{
  double rate =
    nurse->kind->mend_rate / 100 * (cave_enemy_kind_is_boss (patient->kind) ? BOSS_RATE : 1);
  double share = MIN (rate * CAVE_TICK_SECONDS * cave_enemy_pace (nurse), need_of (world, patient));
  double full = cave_enemy_full_health (world, patient);

  if (share <= 0)
    return;

  if (nurse->mended_at != world->tick - 1 || world->tick % CAVE_TICKS_IN_A_PULSE == 0)
    cave_enemy_announce (world, nurse, CAVE_EVENT_MENDED, patient->position);

  patient->health = MIN (patient->health + share * full, full);
  patient->mended += share;
  nurse->mark = patient->position;
  nurse->mended_at = world->tick;
}

gboolean
cave_goal_mend (CaveWorld *world, CaveEnemy *enemy, CaveVec *step)
{
  CaveEnemy *patient = cave_enemy_is_free (enemy) ? find_patient (world, enemy) : NULL;
  double stride = cave_enemy_stride (world, enemy);
  CaveVec shelter;

  if (patient == NULL)
    return FALSE;

  mend (world, enemy, patient);
  shelter = cave_vec_along (
    patient->position, cave_enemy_course (world, cave_enemy_bearing (world, patient)),
    -MIN (KEEPS_BEHIND + patient->kind->radius, enemy->kind->mend_range / 2));

  if (cave_floor_is_side_on (world->floor))
    cave_footwork_head_for (world, enemy, shelter, stride, step);
  else
    *step = cave_vec_limit (cave_vec_sub (shelter, enemy->position), stride);

  cave_enemy_face (enemy, cave_vec_sub (patient->position, enemy->position));
  return TRUE;
}
