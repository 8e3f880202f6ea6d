#include "analyze/check.h"

#include <glib/gi18n.h>

#include "analyze/exit-words.h"
#include "analyze/junctions.h"
#include "analyze/proof.h"
#include "analyze/slips.h"
#include "analyze/spending.h"
#include "analyze/templates.h"
#include "analyze/verdict.h"
#include "base/abandon.h"
#include "base/text.h"
#include "dungeon/floor-graph.h"
#include "dungeon/problems/validate.h"
#include "run/run.h"
#include "sound/bank.h"

/* What the player may bring from the floors before. */
typedef struct
{
  CaveCoinRange purse;
  CaveBaggage baggage;
} Arrival;

/* The jumps of a generated course are proven for the built-in characters alone. */
static gboolean
makes_every_jump (const CaveCharacter *character)
{
  const GPtrArray *proven = cave_catalogue_of_rules ()->characters;

  for (guint i = 0; i < proven->len; i++)
    if (!cave_character_may_outrun (proven->pdata[i], character))
      return TRUE;

  return FALSE;
}

/* Every generated floor can be finished, and needs none of its keys for that. */
static void
pass_generated (const CaveInspection *site, const GPtrArray *templates, Arrival *arrival)
{
  const CaveGenerator *generator = site->floor->generator;
  const CaveEnemyKind *carrier = cave_map_find (site->catalogue->enemy_kinds, generator->carrier);
  CaveHaul haul = cave_yield_of_floor (site->yields, site->floor);
  CaveCoinRange *purse = &arrival->purse;

  cave_haul_add (&haul, cave_yield_of_templates (site->yields, generator, templates), 1);
  if (generator->locks.high > 0 && carrier != NULL &&
      cave_yield_of_enemy (site->yields, carrier->name, NULL).keys == 0)
    cave_problems_add (site->problems, CAVE_SEVERITY_ERROR, "generator-unmet", site->number,
                       CAVE_NOWHERE, _ ("“locks” needs keys, but the “carrier”, “%s”, drops none"),
                       carrier->name);

  if (generator->type == CAVE_GENERATOR_LEDGES &&
      !makes_every_jump (site->catalogue->default_character))
    cave_inspection_report (site, CAVE_SEVERITY_WARNING, "exit-undecided", CAVE_NOWHERE,
                            CAVE_EXIT_IS_DOUBTFUL);

  purse->most = MIN (purse->most + haul.keys, CAVE_PLENTY);
  purse->fewest = MIN (purse->fewest + haul.keys, CAVE_PLENTY);
  cave_baggage_add (&arrival->baggage, site->catalogue, haul);
}

/* For each floor, what the floors after it have use for. */
static CaveWallet *
list_wants (const CaveDungeon *dungeon, const CaveCatalogue *catalogue)
{
  CaveWallet *wants = g_new0 (CaveWallet, dungeon->floors->len + 1);

  for (int number = (int) dungeon->floors->len; number > 0 && !cave_is_abandoned (); number--)
    {
      int depth = cave_dungeon_depth (dungeon, number);
      g_autoptr (CaveYields) yields = cave_yields_new (catalogue, depth);

      wants[number - 1] = cave_wallet_add (
        wants[number], cave_wallet_for_floor (cave_dungeon_floor (dungeon, number), yields, depth));
    }

  /* Where exits jump, any floor may come after any other. */
  for (guint i = cave_dungeon_has_jumps (dungeon) ? dungeon->floors->len : 0; i > 0; i--)
    wants[i] = wants[0];

  return wants;
}

static void
check_painted (CaveInspection site, CaveWallet wanted, Arrival *arrival)
{
  g_auto (CaveReach) reach = cave_reach_floor (site.floor, arrival->purse.most, site.yields);

  site.reach = &reach;
  cave_check_finish (&site, wanted, &arrival->baggage);
  cave_check_spending (&site, &arrival->purse);
  cave_check_slips (&site);
}

static gboolean
has_sound_definitions (const CaveDungeon *dungeon, const CaveCatalogue *catalogue)
{
  g_autoptr (GPtrArray) problems = cave_problems_new ();

  cave_validate_definitions (dungeon, catalogue, problems);
  return cave_problems_find (problems, CAVE_SEVERITY_FATAL) == NULL;
}

static gboolean
has_sound_floor (const CaveInspection *site)
{
  g_autoptr (GPtrArray) problems = cave_problems_new ();

  cave_validate_floor (site->floor, site->number, site->catalogue, problems);
  return cave_problems_find (problems, CAVE_SEVERITY_FATAL) == NULL;
}

/* A puzzle is solved in a world, which takes a floor and definitions that can be played. */
static gboolean
can_play (const CaveDungeon *dungeon, const CaveInspection *site)
{
  return has_sound_definitions (dungeon, site->catalogue) && has_sound_floor (site);
}

static void
check_puzzle (CaveInspection site, Arrival *arrival)
{
  g_autoptr (CaveProof) proof = cave_proof_new (&site, &arrival->baggage);
  g_auto (CaveReach) reach = cave_proof_explore (proof);

  site.reach = &reach;
  cave_proof_report (proof, &arrival->baggage);
  cave_check_slips (&site);
  arrival->purse.most = arrival->purse.fewest = arrival->baggage.wallets[CAVE_OUTLOOK_HOPEFUL].keys;
}

/* Checks the floors up to `last`, and returns what the player may come to the next with. */
static Arrival
check_floors (const CaveDungeon *dungeon, const CaveCatalogue *catalogue, int last,
              GPtrArray *problems)
{
  g_autofree CaveWallet *wants = list_wants (dungeon, catalogue);
  g_autoptr (CaveJunctions) junctions = cave_junctions_new (dungeon, catalogue);
  CaveArsenal arsenal = cave_arsenal_find (dungeon, catalogue);
  CaveHaul start = cave_yield_of_start (catalogue, dungeon->start);
  Arrival arrival = { .purse = { .most = start.keys, .fewest = start.keys } };
  gboolean can_make_worlds = has_sound_definitions (dungeon, catalogue);

  cave_baggage_add (&arrival.baggage, catalogue, start);
  cave_junctions_pass (junctions, 0, &arrival.purse, &arrival.baggage);
  for (int number = 1; number <= last && !cave_is_abandoned (); number++)
    {
      int depth = cave_dungeon_depth (dungeon, number);
      g_autoptr (CaveYields) yields = cave_yields_new (catalogue, depth);
      CaveInspection site = { cave_dungeon_floor (dungeon, number),
                              number,
                              depth,
                              catalogue,
                              yields,
                              .problems = problems,
                              .arsenal = arsenal };

      if (site.floor->generator != NULL)
        pass_generated (&site, dungeon->templates, &arrival);
      else if (!cave_floor_is_puzzle (site.floor) && cave_reach_can_start (site.floor))
        check_painted (site, wants[MIN (number, (int) dungeon->floors->len)], &arrival);
      else if (cave_floor_is_puzzle (site.floor) && can_make_worlds && has_sound_floor (&site))
        check_puzzle (site, &arrival);

      cave_junctions_pass (junctions, number, &arrival.purse, &arrival.baggage);
    }

  return arrival;
}

/* `data` is an inspection of no floor yet. */
static void
check_trial (const CaveFloor *floor, GPtrArray *problems, gconstpointer data)
{
  CaveInspection site = *(const CaveInspection *) data;
  Arrival arrival = { 0 };

  site.floor = floor;
  site.problems = problems;
  cave_validate_floor (floor, site.number, site.catalogue, problems);
  if (cave_problems_find (problems, CAVE_SEVERITY_FATAL) != NULL)
    return;

  if (cave_floor_is_puzzle (floor))
    check_puzzle (site, &arrival);
  else
    check_painted (site, (CaveWallet){ 0 }, &arrival);
}

static gboolean
has_fatal_problem (const CaveTemplate *template, const GPtrArray *problems)
{
  for (guint i = 0; i < problems->len; i++)
    if (((const CaveProblem *) problems->pdata[i])->template == template->name &&
        ((const CaveProblem *) problems->pdata[i])->severity == CAVE_SEVERITY_FATAL)
      return TRUE;

  return FALSE;
}

static void
check_templates (const CaveDungeon *dungeon, const CaveCatalogue *catalogue, GPtrArray *problems)
{
  CaveInspection site = { .number = 1, .catalogue = catalogue };

  if (dungeon->templates->len == 0 || !has_sound_definitions (dungeon, catalogue))
    return;

  site.arsenal = cave_arsenal_find (dungeon, catalogue);
  for (guint i = 0; i < dungeon->templates->len && !cave_is_abandoned (); i++)
    {
      const CaveTemplate *template = dungeon->templates->pdata[i];
      g_autoptr (CaveYields) yields = cave_yields_new (catalogue, template->min_depth);

      site.depth = template->min_depth;
      site.yields = yields;
      if (!has_fatal_problem (template, problems))
        cave_check_template (dungeon, catalogue, template, check_trial, &site, problems);
    }
}

/* Only a warning, since a floor does without. */
static void
check_scores (const CaveDungeon *dungeon, GPtrArray *problems)
{
  for (guint i = 0; i < dungeon->scores->len && !cave_is_abandoned (); i++)
    {
      const CaveOwnScore *own = dungeon->scores->pdata[i];
      g_autoptr (GError) error = NULL;
      g_autoptr (CaveScore) score = cave_bank_parse_score (own->text, NULL, &error);
      CaveProblem *problem;

      if (score != NULL)
        continue;

      cave_problems_add (problems, CAVE_SEVERITY_WARNING, "bad-score", 0, CAVE_NOWHERE,
                         _ ("The score “%s” cannot be played: %s"), cave_one_line (own->name),
                         error->message);
      problem = problems->pdata[problems->len - 1];
      problem->schema = &cave_own_score_schema;
      problem->name = own->name;
    }
}

static int
compare_floors (gconstpointer a, gconstpointer b)
{
  return (*(CaveProblem *const *) a)->floor - (*(CaveProblem *const *) b)->floor;
}

GPtrArray *
cave_check_dungeon (const CaveDungeon *dungeon)
{
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  GPtrArray *problems = cave_problems_new ();

  cave_run_find_problems (dungeon, catalogue, problems);
  check_floors (dungeon, catalogue, (int) dungeon->floors->len, problems);
  check_templates (dungeon, catalogue, problems);
  check_scores (dungeon, problems);
  g_ptr_array_sort (problems, compare_floors);
  return problems;
}

/* One floor, looked at alone. */
typedef struct
{
  CaveInspection site;
  Arrival arrival;
} Visit;

static Visit
visit_floor (const CaveDungeon *dungeon, int number, const CaveFloor *painted)
{
  CaveCatalogue *catalogue = cave_catalogue_new (dungeon);
  int depth = cave_dungeon_depth (dungeon, number);
  Visit self = { { painted, number, depth, catalogue, cave_yields_new (catalogue, depth),
                   .problems = cave_problems_new (),
                   .arsenal = cave_arsenal_find (dungeon, catalogue) } };

  if (cave_floor_has (painted, CAVE_TRAIT_LOCKABLE))
    self.arrival = check_floors (dungeon, catalogue, number - 1, self.site.problems);

  return self;
}

static void
clear_visit (Visit *self)
{
  g_ptr_array_unref (self->site.problems);
  cave_yields_free (self->site.yields);
  cave_catalogue_free ((CaveCatalogue *) self->site.catalogue);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Visit, clear_visit)

CaveReach
cave_check_reach (const CaveDungeon *dungeon, int number, const CaveFloor *painted)
{
  g_auto (Visit) visit = visit_floor (dungeon, number, painted);
  g_autoptr (CaveProof) proof = NULL;

  if (!cave_floor_is_puzzle (painted) || !can_play (dungeon, &visit.site))
    return cave_reach_floor (painted, visit.arrival.purse.most, visit.site.yields);

  proof = cave_proof_new (&visit.site, &visit.arrival.baggage);
  return cave_proof_explore (proof);
}

GArray *
cave_check_solution (const CaveDungeon *dungeon, int number, const CaveFloor *painted)
{
  g_auto (Visit) visit = visit_floor (dungeon, number, painted);
  g_autoptr (CaveProof) proof =
    can_play (dungeon, &visit.site) ? cave_proof_new (&visit.site, &visit.arrival.baggage) : NULL;

  return proof != NULL ? cave_proof_list_clues (proof) : NULL;
}

void
cave_check_add_warnings (GPtrArray *problems, const GPtrArray *warnings)
{
  for (guint i = 0; i < warnings->len; i++)
    cave_problems_add (problems, CAVE_SEVERITY_WARNING, "unknown-key", 0, CAVE_NOWHERE, "%s",
                       (const char *) warnings->pdata[i]);
}
