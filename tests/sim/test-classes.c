/* Holds every type of object to what its classes say, so a new type is tested once it is listed. */
#include "analyze/check.h"
#include "analyze/report/attempt.h"
#include "kit.h"
#include "run/save.h"
#include "sim/props.h"

static void
assert_trait_has_field (const CaveObject *object, CaveTraits trait, const char *key)
{
  g_assert_cmpint (cave_object_is (object, trait), ==, cave_record_field (object, key) != NULL);
}

static void
test_traits_agree_with_fields (void)
{
  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    {
      g_autoptr (CaveObject) object = cave_object_new (type, cave_cell (1, 2));

      g_assert_cmpint (object->type, ==, type);
      g_assert_true (cave_record_is (object, &cave_object_schema));
      g_assert_nonnull (cave_record_field (object, "x"));
      assert_trait_has_field (object, CAVE_TRAIT_LOCKABLE, "locked");
      assert_trait_has_field (object, CAVE_TRAIT_FACES, "facing");
      assert_trait_has_field (object, CAVE_TRAIT_ROUTE, "route");
      assert_trait_has_field (object, CAVE_TRAIT_AREA, "width");
      g_assert_cmpint (cave_object_is (object, CAVE_TRAIT_LOCKABLE), ==,
                       cave_object_classes[type]->locked_title != NULL);
    }
}

static void
test_behaviour_agrees_with_traits (void)
{
  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    {
      g_autoptr (CaveObject) object = cave_object_new (type, cave_cell (1, 2));
      const CavePropClass *class = cave_prop_class (object);
      gboolean blocks = cave_object_is (object, CAVE_TRAIT_BLOCKS);

      g_assert_cmpint (class->deed == CAVE_DEED_USE, ==, class->usage != NULL);
      g_assert_cmpint (class->deed == CAVE_DEED_BREAK, ==, class->hit != NULL);
      g_assert_cmpint (class->ending != CAVE_WORLD_PLAYING, ==,
                       cave_object_is (object, CAVE_TRAIT_WAY_OUT));
      g_assert_true (class->usage == NULL || class->usage->allowance <= CAVE_MOST_ALLOWANCE);
      g_assert_true (class->has_state || !(blocks || class->usage != NULL));
      g_assert_true (class->deed != CAVE_DEED_NONE || class->reward == NULL);
      g_assert_cmpint (class->is_shut != NULL, ==, blocks);
      g_assert_cmpint (class->coat != CAVE_COAT_NONE, ==,
                       cave_object_is (object, CAVE_TRAIT_RETILES));
      g_assert_cmpint (class->harm != NULL, ==, cave_object_is (object, CAVE_TRAIT_DEADLY));
      g_assert_true (class->strike == NULL || object->every > 0);
    }
}

static CaveOutcome
let_the_bot_play (CaveRun *run)
{
  g_auto (CaveAttempt) attempt = { 0 };

  cave_attempt_play (&attempt, run, &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_EXPERT], 1 });
  return attempt.outcome;
}

static void
assert_can_be_passed (CaveObjectType type, CaveView view, gboolean is_locked, gboolean has_key)
{
  CaveDungeon *dungeon = kit_sketch (has_key ? "Sk.........E" : "S..........E", NULL);
  CaveFloor *floor = cave_dungeon_floor (dungeon, 1);
  CaveObject *object = cave_floor_add (floor, type, cave_cell (7, 1));
  /* Nothing opens a target, or a gate that has no wire. */
  gboolean is_barred = cave_object_is (object, CAVE_TRAIT_BLOCKS) &&
                       (cave_object_is (object, CAVE_TRAIT_PUZZLE) || (is_locked && !has_key));
  g_autoptr (GPtrArray) problems = NULL;
  g_autoptr (CaveRun) run = NULL;
  g_autoptr (CaveRun) loaded = NULL;

  g_test_message ("%s, view %d, locked %d, key %d", cave_object_type_name (type), view, is_locked,
                  has_key);
  floor->view = view;
  object->locked = is_locked;
  problems = cave_check_dungeon (dungeon);
  g_assert_cmpint (cave_problems_find (problems, CAVE_SEVERITY_ERROR) != NULL, ==, is_barred);

  run = kit_start (dungeon);
  kit_hold (run, kit_move (1, 0), 20);
  loaded = kit_save_and_load (run);
  g_assert_cmpuint (cave_run_hash (loaded), ==, cave_run_hash (run));
  g_assert_cmpint (let_the_bot_play (loaded), ==,
                   is_barred ? CAVE_OUTCOME_STUCK : CAVE_OUTCOME_WON);
}

static void
test_the_checker_and_the_bot_agree_on_each_in_a_corridor (void)
{
  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    for (CaveView view = CAVE_VIEW_TOP_DOWN; view <= CAVE_VIEW_SIDE; view++)
      {
        assert_can_be_passed (type, view, FALSE, FALSE);
        for (int has_key = FALSE;
             has_key <= TRUE && cave_object_type_is (type, CAVE_TRAIT_LOCKABLE); has_key++)
          assert_can_be_passed (type, view, TRUE, has_key);
      }
}

/* A row of the trap lies along the straight way to the exit, each striking at another time. */
static CaveRun *
start_among_traps (CaveObjectType type)
{
  CaveDungeon *dungeon =
    kit_sketch ("..............................|..............................|"
                "S............................E|"
                "..............................|..............................",
                NULL);

  for (int x = 6; x < 28; x++)
    {
      CaveObject *trap = cave_floor_add (cave_dungeon_floor (dungeon, 1), type, cave_cell (x, 3));

      trap->delay = x % 4 * 0.25;
      trap->facing = cave_object_is (trap, CAVE_TRAIT_FACES) ? CAVE_SIDE_LEFT : 0;
    }

  return kit_start (dungeon);
}

static void
test_each_trap_hurts_the_heedless_more_than_the_bot (void)
{
  int n_traps = 0;

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    if (cave_prop_classes[type]->strike != NULL)
      {
        g_autoptr (CaveRun) heedless = start_among_traps (type);
        g_autoptr (CaveRun) wary = start_among_traps (type);

        while (heedless->world->status == CAVE_WORLD_PLAYING)
          kit_hold (heedless, kit_move (0.5, 0), 1);

        g_assert_cmpint (let_the_bot_play (wary), ==, CAVE_OUTCOME_WON);
        g_assert_cmpfloat (heedless->world->players.at[0].hero.health, <, 90);
        g_assert_cmpfloat (wary->world->players.at[0].hero.health, >=, 90);
        n_traps++;
      }

  g_assert_cmpint (n_traps, >=, 2);
}

/* The checker takes it that no trap bars a way, which holds while each rests between its strikes.
 */
static void
test_each_trap_rests_for_long_enough_to_cross_it (void)
{
  const CaveRules *rules = cave_rules_get ();

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    if (cave_prop_classes[type]->strike != NULL)
      {
        g_autoptr (CaveObject) trap = cave_object_new (type, cave_cell (1, 1));
        CaveStrike strike = cave_prop_class (trap)->strike (rules, trap);

        g_assert_true ((strike.volley == NULL) == (strike.harm != NULL));
        g_assert_cmpfloat (cave_record_field (trap, "every")->min - strike.seconds, >=,
                           strike.harm != NULL ? rules->trap_warning : 0);
      }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_traits_agree_with_fields);
  KIT_ADD (test_behaviour_agrees_with_traits);
  KIT_ADD (test_the_checker_and_the_bot_agree_on_each_in_a_corridor);
  KIT_ADD (test_each_trap_hurts_the_heedless_more_than_the_bot);
  KIT_ADD (test_each_trap_rests_for_long_enough_to_cross_it);
  return g_test_run ();
}
