/* The errands that come of a plan for a puzzle. */

#include "bot/errands.h"

/* From the middle of a tile towards what is used from it. */
#define LEANING 0.45

const CaveEnemy *
cave_find_enemy_of (const CaveWorld *world, const CaveObject *object)
{
  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (enemy->object > 0 && world->floor->objects->pdata[enemy->object - 1] == object)
      return enemy;

  return NULL;
}

static CaveVec
find_dropped_key (const CaveWorld *world, CaveCell cell)
{
  for (int i = 0; i < world->pickups.count; i++)
    if (world->pickups.at[i].item->effect == CAVE_EFFECT_KEY &&
        cave_cell_equal (cave_cell_at (world->pickups.at[i].position), cell))
      return world->pickups.at[i].position;

  return cave_cell_centre (cell);
}

/* The number of the room there, if its battle has yet to begin; or 0. */
static int
find_waiting_battle (const CaveWorld *world, CaveCell cell)
{
  const CaveZone *zone = cave_world_zone_at (world, cell);

  return zone != NULL && zone->battle == CAVE_BATTLE_WAITING
           ? cave_world_zone_number_at (world, cell)
           : 0;
}

CaveErrand
cave_errand_for_step (const CaveWorld *world, CaveStep step)
{
  CaveErrand errand = { step.kind == CAVE_STEP_LEAVE ? CAVE_NEED_EXIT : CAVE_NEED_PUZZLE,
                        CAVE_DEED_TOUCH, cave_cell_centre (step.cell), CAVE_VITAL,
                        .is_planned = TRUE };
  const CaveObject *object = step.object;
  const CaveEnemy *enemy;

  if (step.kind != CAVE_STEP_DO)
    return errand;

  if (object == NULL)
    {
      errand.place = find_dropped_key (world, step.cell);
      return errand;
    }

  enemy = cave_find_enemy_of (world, object);
  errand.aim = enemy != NULL
                 ? enemy->position
                 : cave_cell_centre (cave_area_clamp (cave_object_area (object), step.cell));

  if (cave_object_deed (object) == CAVE_DEED_USE &&
      (object->locked || !cave_object_is_door (object)))
    {
      errand.deed = CAVE_DEED_USE;
      errand.prop = world->wiring.props[cave_circuit_find (world->wiring.circuit, object)];
      errand.place =
        cave_floor_is_side_on (world->floor)
          ? errand.aim
          : cave_vec_add (errand.place,
                          cave_vec_limit (cave_vec_sub (errand.aim, errand.place), LEANING));
    }
  else if (enemy != NULL || cave_object_deed (object) == CAVE_DEED_SHOOT ||
           (cave_object_deed (object) == CAVE_DEED_BREAK &&
            !cave_cell_equal (step.cell, object->cell)))
    errand.deed = CAVE_DEED_SHOOT;
  else if (object->wave > 1)
    errand.waits_in = find_waiting_battle (world, object->cell);

  return errand;
}

/* The object's enemy; or while its wave has yet to come, one that is in its battle already. */
static const CaveEnemy *
find_quarry (const CaveWorld *world, const CaveObject *object)
{
  const CaveEnemy *quarry = cave_find_enemy_of (world, object);
  int room = cave_world_zone_number_at (world, object->cell);

  for (int i = 0; i < world->enemies.count && quarry == NULL && object->wave > 1; i++)
    if (room > 0 && world->enemies.at[i].room == room)
      quarry = &world->enemies.at[i];

  return quarry;
}

/* An enemy may have left its place, so it is hunted as any other is, if it can be got at. */
static void
add_hunt (const CaveMind *mind, GArray *errands)
{
  CaveStep step = mind->agenda.step;
  const CaveEnemy *enemy = step.kind == CAVE_STEP_DO && step.object != NULL
                             ? find_quarry (mind->world, step.object)
                             : NULL;

  if (enemy != NULL)
    g_array_append_vals (
      errands,
      &(CaveErrand){ CAVE_NEED_HUNT, CAVE_DEED_KILL, enemy->position, CAVE_VITAL,
                     .enemy_id = enemy->id,
                     .waits_in = cave_enemy_is_waiting (mind->world, enemy) ? enemy->room : 0 },
      1);
}

static gboolean
goes_with_plan (const CaveMind *mind, const CaveErrand *errand)
{
  const CaveAgenda *agenda = &mind->agenda;

  if (errand->need == CAVE_NEED_FIGHT && cave_errand_is_vital (errand))
    return !agenda->is_urgent;
  if (agenda->is_urgent || cave_errand_is_vital (errand))
    return FALSE;
  if (errand->prop != NULL &&
      cave_tasks_may_be_spoilt_by (cave_solver_get_tasks (agenda->solver), errand->prop->object))
    return FALSE;
  if (errand->prop != NULL && errand->prop->object->locked)
    return agenda->has_key_to_spare && !cave_floor_is_side_on (mind->world->floor);

  /* From the side, any detour may be one with no way back. */
  return !cave_floor_is_side_on (mind->world->floor)
           ? !cave_solver_is_trigger (agenda->solver, cave_cell_at (errand->place))
           : errand->deed == CAVE_DEED_KILL;
}

void
cave_errands_follow_plan (const CaveMind *mind, GArray *errands)
{
  CaveErrand next = cave_errand_for_step (mind->world, mind->agenda.step);
  guint count = 0;

  for (guint i = 0; i < errands->len; i++)
    if (goes_with_plan (mind, &g_array_index (errands, CaveErrand, i)))
      g_array_index (errands, CaveErrand, count++) = g_array_index (errands, CaveErrand, i);

  g_array_append_val (g_array_set_size (errands, count), next);
  add_hunt (mind, errands);
}
