/* The Abyss, and dungeons that mix the two views. */
#include "analyze/check.h"
#include "climber.h"
#include "generate/generate.h"
#include "kit.h"
#include "run/save.h"
#include "sim/builds.h"

static void
test_everything_in_it_is_within_reach (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("abyss", NULL, NULL);
  g_autoptr (CaveCatalogue) catalogue = cave_catalogue_new (dungeon);
  g_autoptr (GPtrArray) problems = cave_check_dungeon (dungeon);

  g_assert_cmpuint (problems->len, ==, 0);
  g_assert_cmpuint (dungeon->floors->len, ==, 8);

  for (int number = 1; number <= (int) dungeon->floors->len; number++)
    {
      g_autoptr (CaveFloor) floor = cave_generate_floor (dungeon, catalogue, number, 1, NULL);
      g_auto (CaveReach) reach = cave_check_reach (dungeon, number, floor);

      for (guint i = 0; i < floor->objects->len; i++)
        {
          const CaveObject *object = floor->objects->pdata[i];

          if (!cave_object_is (object, CAVE_TRAIT_AREA) &&
              !cave_flood_has (reach.flood, object->cell))
            g_test_fail_printf ("Floor %d: nothing gets to %d, %d", number, object->cell.x,
                                object->cell.y);
        }
    }
}

static void
test_the_slowest_and_the_fastest_can_finish_it (void)
{
  for (int is_fast = 0; is_fast <= 1; is_fast++)
    {
      g_autoptr (CaveRun) run =
        kit_start_as (cave_dungeon_load ("abyss", NULL, NULL), is_fast ? "caver" : "wader", NULL);

      run->world->players.at[0].hero.speed_factor = is_fast ? 2.5 : 1;
      cave_player_refresh (run->world, run->world->players.at);

      while (cave_run_status (run) == CAVE_RUN_PLAYING)
        {
          g_test_message ("Floor %d at tick %d, after %d deaths", run->floor, run->tick,
                          run->world->players.at[0].hero.revivals);
          g_assert_true (climber_leave_floor (run, NULL, NULL));
        }

      g_assert_cmpint (cave_run_status (run), ==, CAVE_RUN_WON);
      g_assert_cmpint (run->floor, ==, 8);
    }
}

static void
test_a_mixed_dungeon_keeps_the_hero_and_resumes_in_each_view (void)
{
  CaveDungeon *dungeon = kit_sketch ("Sd.R^..E", NULL);
  g_autoptr (CaveRun) run = NULL;
  double health = 0;

  kit_add_floor (dungeon, "............|............|............|............|S..s.......E")
    ->view = CAVE_VIEW_SIDE;
  kit_add_floor (dungeon, "S........|.........|........E");
  run = kit_start (dungeon);

  for (int floor = 1; floor <= 3; floor++)
    {
      g_autoptr (CaveRun) resumed = NULL;

      kit_hold (run, kit_press (1, 0, CAVE_BUTTON_JUMP | CAVE_BUTTON_USE), 12);
      g_assert_cmpint (run->floor, ==, floor);
      g_assert_cmpint (run->world->players.at[0].body.velocity.y < 0, ==, floor == 2);
      resumed = kit_save_and_load (run);

      for (int tick = 0; tick < 200 && run->floor == floor; tick++)
        {
          kit_hold (run, kit_press (1, 0, CAVE_BUTTON_USE), 1);
          kit_hold (resumed, kit_press (1, 0, CAVE_BUTTON_USE), 1);
          g_assert_cmphex (cave_run_hash (resumed), ==, cave_run_hash (run));
        }

      health = floor == 1 ? run->world->players.at[0].hero.health : health;
      g_assert_cmpfloat (run->world->players.at[0].hero.health, ==, health);
      g_assert_cmpstr (run->world->players.at[0].hero.weapon, ==, "grater");
      g_assert_cmpfloat (run->world->players.at[0].hero.damage_bonus, ==, 0.4);
    }

  g_assert_cmpfloat (health, <, 100);
  kit_assert_near (cave_player_speed (run->world->players.at), 6.9);
}

static void
test_no_painted_checkpoint_is_under_fire (void)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load ("abyss", NULL, NULL);

  for (int number = 1; number < (int) dungeon->floors->len; number++)
    {
      const CaveFloor *floor = cave_dungeon_floor (dungeon, number);

      for (guint i = 0; i < floor->objects->len; i++)
        {
          const CaveObject *object = floor->objects->pdata[i];
          g_autoptr (CaveRun) run = NULL;

          if (object->type != CAVE_OBJECT_CHECKPOINT)
            continue;

          cave_floor_find (floor, CAVE_OBJECT_SPAWN)->cell = object->cell;
          run = cave_run_new (dungeon, 1, number, NULL);
          kit_wait (run, 600);

          if (run->world->players.at[0].body.since_hurt < CAVE_LONG_AGO ||
              run->world->players.at[0].hero.revivals > 0)
            g_test_fail_printf ("Floor %d at %d, %d", number, object->cell.x, object->cell.y);
        }
    }
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_everything_in_it_is_within_reach);
  KIT_ADD (test_the_slowest_and_the_fastest_can_finish_it);
  KIT_ADD (test_a_mixed_dungeon_keeps_the_hero_and_resumes_in_each_view);
  KIT_ADD (test_no_painted_checkpoint_is_under_fire);
  return g_test_run ();
}
