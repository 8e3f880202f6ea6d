#include "bot/roles.h"

#include "base/hash.h"
#include "sim/pair.h"

/* It plans often, and in the midst of play. */
#define BUDGET (CAVE_SOLVER_BUDGET / 4)
/* In ticks. A shorter wait is only a signal on its way. */
#define A_BLINK 6

gboolean
cave_roles_are_needed (const CaveWorld *world)
{
  return world->catalogue->needs_two && world->players.count > 1 &&
         !cave_floor_is_side_on (world->floor);
}

static CaveCell
cell_of (const CaveWorld *world, int index)
{
  return cave_cell_at (world->players.at[index].body.position);
}

static gboolean
is_in_battle (const CaveWorld *world)
{
  return cave_player_battle (world, &world->players.at[0]) != NULL ||
         cave_player_battle (world, &world->players.at[1]) != NULL;
}

static gboolean
is_nothing_to_do (const CaveWorld *world, CaveStep step)
{
  if (step.kind == CAVE_STEP_WAIT)
    return step.ticks <= A_BLINK;

  return step.hands_over ? step.is_in_place
                         : step.kind != CAVE_STEP_DO && step.kind != CAVE_STEP_LEAVE &&
                             cave_cell_equal (step.cell, cell_of (world, MAX (step.player - 1, 0)));
}

gboolean
cave_roles_solve (CaveSolver *solver, const CaveMind *mind, CavePremise premise, GArray *steps)
{
  const CaveWorld *world = mind->world;
  const CavePlayer *first = &world->players.at[0], *second = &world->players.at[1];
  int me = mind->player->index;
  gboolean is_for_two;

  premise.character = *first->character;
  premise.character.speed = MIN (cave_player_speed (first), cave_player_speed (second));
  premise.character.dash_distance =
    MIN (first->character->dash_distance, second->character->dash_distance);
  premise.range = MIN (cave_longest_shot (first), cave_longest_shot (second));

  is_for_two = cave_solver_solve (solver, &premise, BUDGET, steps) != CAVE_FINDING_SOLVED;
  if (!is_for_two && cave_mind_follows (mind))
    return FALSE;
  if (is_for_two &&
      (is_in_battle (world) ||
       cave_solver_solve_for_two (solver, &premise, cell_of (world, 0), cell_of (world, 1), BUDGET,
                                  steps) != CAVE_FINDING_SOLVED))
    return FALSE;

  cave_solver_place_partner (solver, cell_of (world, 1 - me));
  while (is_nothing_to_do (world, g_array_index (steps, CaveStep, 0)))
    g_array_remove_index (steps, 0);

  if (is_for_two && g_array_index (steps, CaveStep, 0).player != me + 1)
    g_array_prepend_vals (
      steps, &(CaveStep){ CAVE_STEP_WAIT, NULL, cell_of (world, me), G_MAXINT, .player = me + 1 },
      1);

  return TRUE;
}

void
cave_roles_amend_agenda (CaveMind *mind)
{
  mind->agenda.is_for_two = mind->agenda.step.player > 0;
  mind->agenda.is_urgent |= mind->agenda.is_for_two;
}

gboolean
cave_roles_have_changed (const CaveSolver *solver, const CaveMind *mind, guint64 *stamp)
{
  const CaveWorld *world = mind->world;
  guint64 before = *stamp;

  if (cave_roles_are_needed (world))
    {
      int facts[] = { cave_solver_get_region (solver, cell_of (world, 0)),
                      cave_solver_get_region (solver, cell_of (world, 1)), is_in_battle (world),
                      world->purse.keys };

      *stamp = cave_hash_add_bytes (cave_tasks_hash_signals (cave_solver_get_tasks (solver)), facts,
                                    sizeof facts);
    }

  return *stamp != before;
}
