/* How a boss is staged: its card, its wave, its music and its death. */

#include "kit.h"
#include "render/hud/hud.h"
#include "render/scene.h"
#include "sound/bank.h"
#include "sound/soundtrack.h"

#define FRAIL ", 'health': 20, 'health_per_depth': 0, 'goals': ['idle']"

static void
play (CaveRun *run, CaveScene *scene, CaveCommand command)
{
  kit_hold (run, command, 1);
  cave_scene_observe (scene);
  cave_scene_advance (scene, CAVE_TICK_SECONDS);
}

static void
test_a_boss_has_a_card_and_music_and_is_no_wave (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_with_battle (kit_sketch ("S....c..2", KIT_X ("sphinx", FRAIL)), 1, 9));
  g_autoptr (CaveScene) scene = cave_scene_new ();
  const CaveWorld *world = run->world;
  const CaveNameCard *card = cave_scene_get_name_card (scene);

  cave_scene_enter (scene, world, world->players.at, "");
  g_assert_cmpint (cave_hud_count_waves (world, world->players.at).total, ==, 1);
  g_assert_cmpstr (cave_world_music (world), ==, "cave");

  while (cave_world_find_boss (world) == NULL)
    {
      g_assert_null (card->kind);
      play (run, scene, world->zones.at[0].wave == 1 ? kit_fire (1, 0) : kit_move (0, 0));
    }

  g_assert_true (card->kind == cave_world_find_boss (world)->kind);
  g_assert_cmpint (cave_hud_count_waves (world, world->players.at).current, ==, 0);
  g_assert_cmpint (cave_scene_get_messages (scene)->count, ==, 0);
  g_assert_cmpstr (cave_world_music (world), ==, "sphinx");

  for (int i = 0; i < 4 * CAVE_TICK_RATE; i++)
    play (run, scene, kit_move (0, 0));
  g_assert_null (card->kind);

  while (world->enemies.count > 0)
    play (run, scene, kit_fire (1, 0));
  g_assert_cmpstr (cave_world_music (world), ==, "cave");
}

static void
test_a_boss_of_another_look_has_the_music_of_its_theme (void)
{
  g_autoptr (CaveRun) run =
    kit_start (kit_sketch ("S....x", KIT_X ("sphinx", ", 'look': 'gunner'")));

  for (CaveTheme theme = 0; theme < CAVE_N_THEMES; theme++)
    {
      run->world->floor->theme = theme;
      g_assert_cmpstr (cave_world_music (run->world), !=, cave_theme_names[theme]);
      g_assert_nonnull (cave_map_find (cave_bank_get ()->mix->sets,
                                       g_intern_string (cave_world_music (run->world))));
    }
}

static void
test_a_death_builds_up_to_a_last_burst (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S....x", KIT_X ("rat-king", FRAIL)));
  g_autoptr (CaveScene) scene = cave_scene_new ();
  int most = 0, peak = 0;

  cave_scene_enter (scene, run->world, run->world->players.at, "");
  while (run->world->enemies.count > 0)
    play (run, scene, kit_fire (1, 0));

  for (int tick = 0; tick < 5 * CAVE_TICK_RATE; tick++)
    {
      int count = cave_effects_count_particles (cave_scene_get_effects (scene));

      peak = count > most ? tick : peak;
      most = MAX (most, count);
      play (run, scene, kit_move (0, 0));
      if (tick % 20 == 0)
        g_assert_nonnull (cave_scene_draw (scene, &(CaveFrame){ 400, 300, 1, 1 }));
    }

  g_assert_cmpint (peak, >, 2 * CAVE_TICK_RATE);
  g_assert_cmpint (cave_effects_count_particles (cave_scene_get_effects (scene)), ==, 0);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_boss_has_a_card_and_music_and_is_no_wave);
  KIT_ADD (test_a_boss_of_another_look_has_the_music_of_its_theme);
  KIT_ADD (test_a_death_builds_up_to_a_last_burst);
  return g_test_run ();
}
