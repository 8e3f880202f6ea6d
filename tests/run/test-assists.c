#include "kit.h"
#include "run/pacer.h"
#include "run/save.h"
#include "run/slots/slot.h"

static double
lose_health (const char *rows, int mercy)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch (rows, NULL));
  CaveCommand command = kit_move (1, 0);

  command.assists.mercy = mercy;
  kit_hold (run, command, 100);
  return 100 - run->world->players.at[0].hero.health;
}

static void
test_less_damage_spares_its_share_but_lava_still_kills (void)
{
  static const char *const harms[] = { "ES.c", "ES~", "ES^" };

  for (guint i = 0; i < G_N_ELEMENTS (harms); i++)
    {
      g_assert_cmpfloat (lose_health (harms[i], 0), >, 0);
      kit_assert_near (lose_health (harms[i], 75), lose_health (harms[i], 0) / 4);
    }

  g_assert_cmpfloat (lose_health ("ES!", CAVE_MOST_MERCY), ==, 100);
}

/* Returns the frames that it took, and where it came down. */
static int
jump (int slowdown, CaveVec *landing)
{
  g_autoptr (CaveRun) run =
    kit_start_side ("............|............|............|............|S..........E", NULL);
  CaveCommand command = kit_press (1, 0, CAVE_BUTTON_JUMP);
  CavePacer pacer = { .slowdown = slowdown };

  command.assists = (CaveAssists){ slowdown, slowdown, slowdown > 0 };

  for (int frame = 0;; frame++)
    {
      cave_pacer_begin_frame (&pacer, 1 + (gint64) frame * G_USEC_PER_SEC / 240);

      while (cave_pacer_take_tick (&pacer))
        {
          cave_run_step (run, &command);
          *landing = run->world->players.at[0].body.position;
          if (run->world->players.at[0].body.stance.is_grounded)
            return frame;
        }
    }
}

static void
test_at_half_speed_a_jump_takes_twice_as_long_and_goes_as_far (void)
{
  CaveVec usual, slow;
  int frames = jump (0, &usual);

  g_assert_cmpint (ABS (jump (CAVE_MOST_SLOWDOWN, &slow) - 2 * frames), <=, 2);
  g_assert_cmpfloat (usual.x, >, 4);
  g_assert_cmpfloat (slow.x, ==, usual.x);
}

static void
test_one_assisted_tick_marks_the_save_and_the_record (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S.!E", NULL));
  g_autoptr (CaveRun) resumed = NULL;
  g_autoptr (CaveRecords) records = NULL;
  const CaveResult *result;

  kit_hold (run, (CaveCommand){ .assists = { 30, 10 } }, 1);
  kit_hold (run, (CaveCommand){ .assists = { 10, 50, TRUE } }, 1);
  resumed = kit_save_and_load (run);
  kit_hold (resumed, kit_move (1, 0), 60);
  g_assert_true (cave_slot_store_run (1, resumed, NULL));

  records = cave_slot_load_records (1, NULL);
  result = records->runs->pdata[0];
  g_assert_cmpint (result->assists.slowdown, ==, 30);
  g_assert_cmpint (result->assists.mercy, ==, 50);
  g_assert_true (result->assists.auto_fire);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_less_damage_spares_its_share_but_lava_still_kills);
  KIT_ADD (test_at_half_speed_a_jump_takes_twice_as_long_and_goes_as_far);
  KIT_ADD (test_one_assisted_tick_marks_the_save_and_the_record);
  return g_test_run ();
}
