#include "analyze/proof.h"

#include <glib/gi18n.h>

#include "analyze/dead-ends.h"
#include "analyze/exit-words.h"
#include "analyze/toll.h"
#include "bot/rehearsal.h"
#include "sim/weapon-profile.h"
#include "solve/clues.h"
#include "solve/idle-wires.h"

/* So many exits that were never come to are each searched for. */
#define MOST_FAR_EXITS 8

struct _CaveProof
{
  const CaveInspection *site;
  CaveWorld *world;
  CaveSolver *solver;
  CavePremise premises[CAVE_N_OUTLOOKS];
  CaveFinding answers[CAVE_N_OUTLOOKS];
  GArray *steps;
  guint8 *was_reached;  /* From the side, for each tile. */
  GPtrArray *dead_ends; /* May be NULL. */
  gboolean has_gone_everywhere;
};

static gboolean
is_solved (const CaveProof *self)
{
  return self->answers[CAVE_OUTLOOK_SURE] == CAVE_FINDING_SOLVED;
}

static void
set_premises (CaveProof *self, const CaveBaggage *baggage)
{
  const CaveInspection *site = self->site;
  CavePremise *hopeful = &self->premises[CAVE_OUTLOOK_HOPEFUL];
  CaveHaul offered = baggage->offered;

  for (CaveOutlook outlook = 0; outlook < CAVE_N_OUTLOOKS; outlook++)
    self->premises[outlook] =
      (CavePremise){ outlook, cave_assume_character (site->catalogue, outlook),
                     baggage->wallets[outlook].keys,
                     cave_weapon_profile (site->catalogue->default_weapon, NULL).range };

  cave_haul_add (&offered, cave_yield_of_floor (site->yields, site->floor), 1);
  hopeful->character.speed *= cave_assume_haste (site, offered);
  hopeful->keys += (offered.boons | site->arsenal.boons) & CAVE_BOON_KEYS
                     ? CAVE_PLENTY
                     : cave_yield_of_spawning (site->yields, site->floor->spawning).keys;
}

static gboolean
is_for_two (const CaveProof *self)
{
  return self->site->catalogue->needs_two;
}

static CaveFinding
solve_for_two (const CaveProof *self, const CavePremise *premise, gint64 budget, GArray *steps)
{
  return cave_solver_solve_for_two (self->solver, premise, self->world->spawn, self->world->spawn,
                                    budget, steps);
}

static CaveFinding
solve_hopefully (const CaveProof *self, const CavePremise *premise, gint64 budget)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (CaveStep));

  return is_for_two (self) ? solve_for_two (self, premise, budget, steps)
                           : cave_solver_solve (self->solver, premise, budget, steps);
}

CaveProof *
cave_proof_new (const CaveInspection *site, const CaveBaggage *baggage)
{
  CaveProof *self = g_new0 (CaveProof, 1);
  CaveArrival arrival =
    cave_arrival_new (site->catalogue->default_character, site->catalogue->default_weapon);
  CaveFloor *floor = cave_record_copy (site->floor);
  const CavePremise *sure = &self->premises[CAVE_OUTLOOK_SURE];

  /* Only a floor with an id or a puzzle has the signals that the solver reads. */
  if (!cave_floor_is_puzzle (floor) && cave_floor_find (floor, CAVE_OBJECT_SPAWN)->id == NULL)
    cave_floor_find (floor, CAVE_OBJECT_SPAWN)->id = g_strdup (" ");

  floor->depth = site->depth;
  self->site = site;
  self->world = cave_world_new (site->catalogue, floor, 0, &arrival);
  self->solver = cave_solver_new (self->world, self->world->players.at);
  self->steps = g_array_new (FALSE, FALSE, sizeof (CaveStep));
  set_premises (self, baggage);

  if (cave_floor_is_side_on (floor))
    {
      self->was_reached = g_new0 (guint8, cave_grid_count (self->world->terrain));
      self->answers[CAVE_OUTLOOK_SURE] =
        cave_rehearse (self->world, self->world->players.at, sure, self->steps, self->was_reached);
    }
  else
    self->answers[CAVE_OUTLOOK_SURE] =
      cave_solver_solve (self->solver, sure, CAVE_SOLVER_BUDGET, self->steps);

  if (!is_solved (self) && is_for_two (self))
    self->answers[CAVE_OUTLOOK_SURE] = solve_for_two (self, sure, CAVE_SOLVER_BUDGET, self->steps);

  if (!is_solved (self))
    self->answers[CAVE_OUTLOOK_HOPEFUL] =
      solve_hopefully (self, &self->premises[CAVE_OUTLOOK_HOPEFUL], CAVE_SOLVER_BUDGET);

  return self;
}

void
cave_proof_free (CaveProof *self)
{
  g_clear_pointer (&self->dead_ends, g_ptr_array_unref);
  g_array_unref (self->steps);
  cave_solver_free (self->solver);
  cave_world_free (self->world);
  g_free (self->was_reached);
  g_free (self);
}

GArray *
cave_proof_list_clues (const CaveProof *self)
{
  return is_solved (self) ? cave_clues_for_steps (self->steps, self->world) : NULL;
}

static gboolean
was_reached (const CaveProof *self, CaveCell cell)
{
  return self->was_reached != NULL ? self->was_reached[cave_grid_index (self->world->terrain, cell)]
                                   : cave_solver_has_reached (self->solver, cell);
}

CaveReach
cave_proof_explore (CaveProof *self)
{
  CaveReach reach = { cave_reach_copy_terrain (self->site->floor), .keys_left = CAVE_PLENTY };

  /* What is a dead end for one, a partner may get them out of. */
  if (self->was_reached == NULL && is_solved (self) && !is_for_two (self))
    self->dead_ends = cave_solver_find_dead_ends (self->solver, self->premises, CAVE_SOLVER_BUDGET,
                                                  &self->has_gone_everywhere);

  reach.is_cut_short = is_solved (self) || is_for_two (self)
                         ? !self->has_gone_everywhere
                         : self->answers[CAVE_OUTLOOK_SURE] == CAVE_FINDING_CUT_SHORT;
  reach.toys = cave_toys_new (self->site->floor);
  reach.flood = cave_flood_new (reach.grid);
  cave_flood_start (reach.flood, self->world->spawn);

  CAVE_FOREACH_CELL (cell, cave_grid_area (reach.grid))
    if (was_reached (self, cell))
      {
        if (cave_grid_is (reach.grid, cell, CAVE_TILES_UNWALKABLE))
          cave_grid_set (reach.grid, cell, CAVE_TILE_OPEN);

        cave_flood_add (reach.flood, cell);
      }

  return reach;
}

static void
report_exits (const CaveProof *self, CaveSeverity severity, const char *code, const char *message)
{
  for (int i = 0; i < self->world->exits.count; i++)
    cave_inspection_report (self->site, severity, code, self->world->exits.at[i]->cell, message);
}

static gboolean
would_do_for_two (const CaveProof *self)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (CaveStep));

  return !is_for_two (self) &&
         (cave_floor_find (self->world->floor, CAVE_OBJECT_PLATE) != NULL ||
          cave_floor_find (self->world->floor, CAVE_OBJECT_ZONE) != NULL) &&
         solve_for_two (self, &self->premises[CAVE_OUTLOOK_SURE], CAVE_SOLVER_BUDGET / 100,
                        steps) == CAVE_FINDING_SOLVED;
}

static void
report_unsolved (const CaveProof *self)
{
  if (self->answers[CAVE_OUTLOOK_HOPEFUL] == CAVE_FINDING_NO_WAY)
    report_exits (self, CAVE_SEVERITY_ERROR, "exit-unreachable",
                  would_do_for_two (self)
                    ? _ ("One player cannot reach this exit, but two can. If that is meant, turn "
                         "on “Needs two players” for the dungeon.")
                    : CAVE_EXIT_NEVER_OPENS);
  else if (self->answers[CAVE_OUTLOOK_SURE] == CAVE_FINDING_CUT_SHORT)
    report_exits (self, CAVE_SEVERITY_WARNING, "exit-undecided",
                  _ ("The puzzle has too many states to tell whether this exit can be reached"));
  else
    report_exits (self, CAVE_SEVERITY_WARNING, "exit-undecided",
                  _ ("No sure solution was found. It may take a dash, close timing, a trick shot "
                     "or an upgrade, if there is one at all."));
}

static void
report_dead_end (const CaveProof *self, const GArray *steps)
{
  GPtrArray *problems = self->site->problems;
  g_autoptr (GArray) clues = cave_clues_for_steps (steps, self->world);
  g_autofree char *way = cave_clues_join (clues);
  CaveStep last = g_array_index (steps, CaveStep, steps->len - 1);
  gboolean wastes_key = last.kind == CAVE_STEP_DO && last.object != NULL && last.object->locked;
  guint count = problems->len;

  cave_problems_add (problems, CAVE_SEVERITY_WARNING, wastes_key ? "key-wasted" : "dead-end",
                     self->site->number, wastes_key ? last.object->cell : last.cell,
                     _ ("From here no exit can be reached, after these steps: %s"), way);
  if (problems->len > count)
    ((CaveProblem *) problems->pdata[count])->steps = g_steal_pointer (&clues);
}

static gboolean
is_that_exit (const CaveObject *exit, gconstpointer that)
{
  return exit == that;
}

static void
report_far_exits (const CaveProof *self)
{
  const CaveWorld *world = self->world;
  CavePremise premise = self->premises[CAVE_OUTLOOK_HOPEFUL];

  premise.wants_exit = is_that_exit;
  for (int i = 0; i < MIN (world->exits.count, MOST_FAR_EXITS); i++)
    {
      premise.data = world->exits.at[i];
      if (premise.data != g_array_index (self->steps, CaveStep, self->steps->len - 1).object &&
          solve_hopefully (self, &premise, CAVE_SOLVER_BUDGET / MOST_FAR_EXITS) ==
            CAVE_FINDING_NO_WAY)
        cave_inspection_report (self->site, CAVE_SEVERITY_WARNING, "exit-unreachable",
                                world->exits.at[i]->cell, CAVE_EXIT_NEVER_OPENS);
    }
}

/* The toll is of walks, so it says nothing where a teleporter may spare one. */
static void
report_toll (const CaveProof *self, gboolean has_boots)
{
  const CaveWorld *world = self->world;
  g_autoptr (CaveFlood) survivable = NULL;

  if (!self->has_gone_everywhere || cave_floor_find (world->floor, CAVE_OBJECT_TELEPORTER) != NULL)
    return;

  survivable = cave_toll_find_survivable (self->site, has_boots);
  for (int i = 0; i < world->exits.count; i++)
    if (survivable == NULL || cave_flood_has (survivable, world->exits.at[i]->cell))
      return;

  report_exits (self, CAVE_SEVERITY_WARNING, "deadly-route", CAVE_EXIT_IS_DEADLY);
}

/* Those that lie within reach, less one for each lock there. */
static int
count_keys_gained (const CaveProof *self)
{
  const CaveInspection *site = self->site;
  gint64 keys = 0;

  for (guint i = 0; i < site->floor->objects->len; i++)
    {
      const CaveObject *object = site->floor->objects->pdata[i];

      if (cave_flood_has (site->reach->flood, object->cell) && !cave_object_is_sale (object))
        keys += cave_yield_of_object (site->yields, object).keys - object->locked;
    }

  return (int) CLAMP (keys, -CAVE_PLENTY, CAVE_PLENTY);
}

void
cave_proof_report (CaveProof *self, CaveBaggage *baggage)
{
  const CaveInspection *site = self->site;
  CaveBaggage arrival = *baggage;

  cave_baggage_add (baggage, site->catalogue, cave_yield_of_floor (site->yields, site->floor));
  cave_check_wires (self->world, self->has_gone_everywhere ? self->solver : NULL, site->number,
                    site->problems);
  if (!is_solved (self))
    {
      report_unsolved (self);
      return;
    }

  baggage->wallets[CAVE_OUTLOOK_SURE].keys =
    CLAMP (arrival.wallets[CAVE_OUTLOOK_SURE].keys + count_keys_gained (self), 0, CAVE_PLENTY);
  if (cave_floor_is_side_on (site->floor) && !is_for_two (self))
    {
      self->dead_ends =
        cave_rehearse_dead_ends (self->world, self->world->players.at, self->premises);
      cave_check_holes (site);
    }

  for (guint i = 0; self->dead_ends != NULL && i < self->dead_ends->len; i++)
    report_dead_end (self, self->dead_ends->pdata[i]);

  report_far_exits (self);
  report_toll (self, arrival.offered.boots > 0);
}
