#include "allocations.h"
#include "bot/bot.h"
#include "dungeon/definitions/library.h"
#include "dungeon/definitions/shipped.h"
#include "kit.h"

#define LONGEST_PLAY (120 * CAVE_TICK_RATE)

static CaveRun *
start (const char *name, int floor)
{
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (name, NULL, NULL);

  return cave_run_new (dungeon, 1, floor, NULL);
}

static int
count_in_step (CaveWorld *world, const CaveCommand *commands)
{
  world->players.at[0].hero.health = world->players.at[0].hero.max_health;
  allocations_take_count ();
  cave_world_step (world, commands);
  return allocations_take_count ();
}

static void
test_a_tick_of_play_does_not_allocate (void)
{
  static const struct
  {
    const char *dungeon;
    int floor;
  } floors[] = { { "endless-cave", 8 }, { "vault", 1 }, { "expedition", 3 }, { "expedition", 4 },
                 { "expedition", 5 },   { "abyss", 2 }, { "abyss", 5 },      { "abyss", 6 },
                 { "abyss", 7 },        { "abyss", 8 }, { "creamery", 4 },   { "creamery", 6 } };

  for (guint i = 0; i < G_N_ELEMENTS (floors); i++)
    {
      g_autoptr (CaveRun) run = start (floors[i].dungeon, floors[i].floor);
      g_autoptr (CaveBot) bot = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);
      CaveWorld *world = run->world;

      while (world->status == CAVE_WORLD_PLAYING && world->tick < LONGEST_PLAY)
        {
          CaveCommand command = cave_bot_decide (bot, world);

          g_assert_cmpint (count_in_step (world, &command), ==, 0);
        }

      g_assert_cmpint (world->tick, >, CAVE_TICK_RATE);
    }
}

static void
test_no_kind_of_the_library_allocates (void)
{
  const GPtrArray *kinds = cave_library_get ()->enemy_kinds;

  for (guint i = 0; i < kinds->len; i++)
    {
      g_autofree char *definitions =
        g_strdup_printf (KIT_X ("%s", ", 'damage': 1"), cave_map_key (kinds->pdata[i]));
      g_autoptr (CaveRun) run =
        kit_start (kit_sketch ("S..........|........c..|..........x", definitions));
      CaveCommand command = kit_fire (1, 0.2);

      while (run->world->tick < 20 * CAVE_TICK_RATE)
        g_assert_cmpint (count_in_step (run->world, &command), ==, 0);
    }
}

static void
test_a_tick_of_two_players_does_not_allocate (void)
{
  static const char *const names[] = { "expedition", "abyss" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (CaveRun) run = start (names[i], 2);
      g_autoptr (CaveBot) one = cave_bot_new (0, &cave_skills[CAVE_SKILL_EXPERT], 1);
      g_autoptr (CaveBot) other = cave_bot_new (1, &cave_skills[CAVE_SKILL_EXPERT], 2);

      cave_run_equip (run, 1, NULL, NULL);
      while (run->world->status == CAVE_WORLD_PLAYING && run->world->tick < LONGEST_PLAY)
        {
          CaveCommand commands[] = { cave_bot_decide (one, run->world),
                                     cave_bot_decide (other, run->world) };

          g_assert_cmpint (count_in_step (run->world, commands), ==, 0);
        }

      g_assert_cmpint (run->world->tick, >, CAVE_TICK_RATE);
    }
}

static void
test_a_tick_of_a_great_crowd_does_not_allocate (void)
{
  g_autoptr (CaveRun) run = kit_start (
    kit_dungeon ("'floors': [{'generator': {'width': 256, 'height': 256, 'enemies': 2000}}]"));
  CaveCommand command = kit_press (1, 0, CAVE_BUTTON_FIRE);

  for (int tick = 0; tick < 300; tick++)
    g_assert_cmpint (count_in_step (run->world, &command), ==, 0);
}

/* Its arrays double, so ten times the ticks take only a few more. */
static void
test_recording_seldom_allocates (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S...#E", NULL));

  g_assert_cmpint (allocations_take_count (), >, 0);

  for (int tick = 0; tick < 600 * CAVE_TICK_RATE; tick++)
    kit_hold (run, kit_move (tick % 40 < 20 ? 1 : -1, tick % 2), 1);

  g_assert_cmpint (allocations_take_count (), <, 64);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_tick_of_play_does_not_allocate);
  KIT_ADD (test_no_kind_of_the_library_allocates);
  KIT_ADD (test_a_tick_of_two_players_does_not_allocate);
  KIT_ADD (test_a_tick_of_a_great_crowd_does_not_allocate);
  KIT_ADD (test_recording_seldom_allocates);
  return g_test_run ();
}
