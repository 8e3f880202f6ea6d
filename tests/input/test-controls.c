#include "input/coach.h"
#include "input/controls.h"
#include "input/rumble.h"
#include "kit.h"
#include "sim/builds.h"

#define ROOM "...........|...........|S.........x|...........|..........E"
#define DUMMY KIT_X ("dummy", "")
#define WITH_ABILITY                                                                               \
  "'items': {'wish': {'triggers': [{'on': 'ability', 'do': 'coins', 'amount': 7}]}},"              \
  "'characters': {'caver': {'ability': 'wish', 'ability_cooldown': 5}}"

typedef struct
{
  CaveRun *run;
  CaveControls controls;
  CaveCoach coach;
  CaveCommand command; /* The last. */
} Player;

static Player
player_new (CaveRun *run)
{
  return (Player){ run, { { cave_bindings_default (), 0.2 } } };
}

static void
player_clear (Player *self)
{
  cave_run_free (self->run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)

static void
play (Player *self, int ticks)
{
  for (int i = 0; i < ticks; i++)
    {
      self->command = cave_controls_take_command (&self->controls, self->run->world,
                                                  self->run->world->players.at, cave_vec (-5, 0));
      cave_run_step (self->run, &self->command);
      cave_coach_observe (&self->coach, self->run->world, self->run->world->players.at,
                          &self->command);
    }
}

/* The action's first key or button. */
static CaveIntent
set (Player *self, CaveAction action, gboolean down)
{
  return cave_controls_set (&self->controls, self->controls.scheme.bindings.of[action][0], down,
                            self->run->world);
}

static CaveIntent
tap (Player *self, CaveAction action)
{
  CaveIntent intent = set (self, action, TRUE);

  set (self, action, FALSE);
  return intent;
}

static void
hold_pad (Player *self, CavePad pad, int ticks)
{
  cave_controls_set_pad (&self->controls, &pad, self->run->world);
  play (self, ticks);
}

static double
aim_degrees (const Player *self)
{
  return atan2 (self->run->world->players.at[0].body.aim.y,
                self->run->world->players.at[0].body.aim.x) *
         180 / G_PI;
}

static CavePad
firing_at (double degrees)
{
  guint trigger = CAVE_PAD_BIT (CAVE_PAD_RIGHT_TRIGGER);

  return (CavePad){ .right = cave_vec_turn (cave_vec (1, 0), degrees),
                    .held = trigger,
                    .pressed = trigger };
}

static void
test_a_tap_shorter_than_a_tick_counts_once (void)
{
  g_auto (Player) player = player_new (kit_start (kit_sketch (ROOM, DUMMY)));

  tap (&player, CAVE_ACTION_RIGHT);
  play (&player, 5);
  g_assert_cmpfloat_with_epsilon (player.run->world->players.at[0].body.position.x, 1.6, 1e-3);
  g_assert_cmpfloat (player.run->world->players.at[0].body.aim.x, ==, -1);
}

static void
test_space_pauses_from_above_and_jumps_from_the_side (void)
{
  g_auto (Player) above = player_new (kit_start (kit_sketch (ROOM, DUMMY)));
  g_auto (Player) side = player_new (kit_start_side ("...|...|S.E", NULL));

  g_assert_cmpint (set (&above, CAVE_ACTION_JUMP, TRUE), ==, CAVE_INTENT_PAUSE);
  g_assert_cmpint (set (&above, CAVE_ACTION_JUMP, TRUE), ==, CAVE_INTENT_PLAY);
  g_assert_cmpint (tap (&above, CAVE_ACTION_RESTART), ==, CAVE_INTENT_PLAY);

  g_assert_cmpint (set (&side, CAVE_ACTION_JUMP, TRUE), ==, CAVE_INTENT_PLAY);
  play (&side, 1);
  g_assert_true (side.command.buttons & CAVE_BUTTON_JUMP);

  /* A second key is a second press. */
  tap (&side, CAVE_ACTION_UP);
  play (&side, 1);
  g_assert_false (side.command.buttons & CAVE_BUTTON_JUMP);
  play (&side, 1);
  g_assert_true (side.command.buttons & CAVE_BUTTON_JUMP);
  g_assert_cmpint (cave_controls_set (&side.controls, CAVE_PAUSE_KEY, TRUE, side.run->world), ==,
                   CAVE_INTENT_PAUSE);
}

static void
test_keys_alone_hit_what_lies_between_their_directions (void)
{
  g_auto (Player) player =
    player_new (kit_start (kit_sketch ("S......|.......|......x|E......", DUMMY)));

  set (&player, CAVE_ACTION_FIRE_RIGHT, TRUE);
  play (&player, 150);
  g_assert_cmpint (player.run->world->players.at[0].hero.kills, ==, 1);
  kit_assert_near (aim_degrees (&player), 0);

  /* The pointer does not take the aim back by lying still. */
  set (&player, CAVE_ACTION_FIRE_RIGHT, FALSE);
  play (&player, 1);
  kit_assert_near (aim_degrees (&player), 0);
  g_assert_false (player.command.buttons & CAVE_BUTTON_FIRE);
}

static void
test_a_stick_has_a_dead_zone_and_then_every_speed (void)
{
  static const double speeds[][2] = {
    { 0.19, 0 }, { 0.27, 0.6 }, { 0.55, 3 }, { 0.9, 6 }, { 1, 6 }
  };
  g_auto (Player) player = player_new (kit_start (kit_sketch (ROOM, DUMMY)));

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      hold_pad (&player, (CavePad){ cave_vec_turn (cave_vec (speeds[i][0], 0), 30) }, 1);
      g_assert_cmpfloat_with_epsilon (
        cave_vec_length (player.run->world->players.at[0].body.velocity), speeds[i][1], 0.01);
    }
}

static void
test_aim_assist_is_light_and_sees_no_further_than_a_shot (void)
{
  g_auto (Player) player = player_new (kit_start (kit_sketch (ROOM, DUMMY)));
  g_auto (Player) walled = player_new (kit_start (kit_sketch ("S.#.x|E....", DUMMY)));

  hold_pad (&player, firing_at (10), 1);
  g_assert_cmpfloat_with_epsilon (aim_degrees (&player), 10, 0.05);

  player.controls.scheme.aim_assist = walled.controls.scheme.aim_assist = TRUE;
  hold_pad (&player, firing_at (10), 5);
  g_assert_cmpfloat_with_epsilon (aim_degrees (&player), 4, 0.05);
  hold_pad (&player, firing_at (14), 1);
  g_assert_cmpfloat_with_epsilon (aim_degrees (&player), 14, 0.05);
  hold_pad (&walled, firing_at (10), 1);
  g_assert_cmpfloat_with_epsilon (aim_degrees (&walled), 10, 0.05);
}

static void
test_the_aim_follows_the_left_stick_except_under_fire (void)
{
  g_auto (Player) player = player_new (kit_start (kit_sketch (ROOM, DUMMY)));
  CavePad strafing = firing_at (0);

  hold_pad (&player, (CavePad){ { 0, 1 } }, 1);
  kit_assert_near (aim_degrees (&player), 90);

  strafing.left = strafing.right;
  strafing.right = cave_vec (0, 0);
  hold_pad (&player, strafing, 1);
  kit_assert_near (aim_degrees (&player), 90);
}

static void
test_a_held_trigger_counts_but_not_the_button_that_left_a_menu (void)
{
  g_auto (Player) player = player_new (kit_start_side ("...|...|S.E", NULL));

  hold_pad (&player, (CavePad){ .held = CAVE_PAD_BIT (CAVE_PAD_A) }, 1);
  g_assert_cmpint (player.command.buttons, ==, 0);
  hold_pad (&player, (CavePad){ .held = CAVE_PAD_BIT (CAVE_PAD_RIGHT_TRIGGER) }, 1);
  g_assert_cmpint (player.command.buttons, ==, CAVE_BUTTON_FIRE);
  hold_pad (&player, (CavePad){ .pressed = CAVE_PAD_BIT (CAVE_PAD_A) }, 1);
  g_assert_cmpint (player.command.buttons, ==, CAVE_BUTTON_JUMP);
}

static void
test_a_slanting_thumb_runs_at_full_speed_and_does_not_crouch (void)
{
  g_auto (Player) player =
    player_new (kit_start_side ("....................|S..................E", NULL));

  for (int degrees = -45; degrees <= 45; degrees += 15)
    {
      hold_pad (&player, (CavePad){ cave_vec_turn (cave_vec (1, 0), degrees) }, 1);
      g_assert_cmpint (player.command.move.x, ==, CAVE_AXIS_FULL);
      g_assert_cmpint (player.command.move.y, ==, 0);
    }

  hold_pad (&player, (CavePad){ { 0.3, 0.95 } }, 2);
  g_assert_true (player.run->world->players.at[0].body.stance.is_crouching);
}

static void
test_auto_fire_kills_what_it_sees_and_gives_way_to_the_player (void)
{
  g_auto (Player) player = player_new (kit_start (kit_sketch ("x#S..x|E#....", DUMMY)));

  player.controls.scheme.assists.auto_fire = TRUE;
  set (&player, CAVE_ACTION_FIRE, TRUE);
  play (&player, 1);
  g_assert_cmpfloat (player.run->world->players.at[0].body.aim.x, ==, -1);

  set (&player, CAVE_ACTION_FIRE, FALSE);
  play (&player, 150);
  g_assert_cmpint (player.run->world->players.at[0].hero.kills, ==, 1);
  g_assert_false (player.command.buttons & CAVE_BUTTON_FIRE);
  g_assert_true (player.run->assists.auto_fire);
  g_assert_false (player.coach.is_learned[CAVE_LESSON_FIRE]);
}

static CaveLesson
next_lesson (Player *self)
{
  play (self, 40);
  return cave_coach_choose (&self->coach, self->run->world, self->run->world->players.at);
}

static void
test_each_lesson_stays_until_it_is_practised (void)
{
  g_auto (Player) player = player_new (kit_start (kit_sketch (ROOM, DUMMY)));
  g_auto (Player) side = player_new (kit_start_side ("...|...|...|...|...|...|S.E", NULL));
  g_auto (Player) abyss = player_new (kit_start (cave_dungeon_load ("abyss", NULL, NULL)));

  tap (&player, CAVE_ACTION_DASH);
  g_assert_cmpint (next_lesson (&player), ==, CAVE_LESSON_MOVE);
  set (&player, CAVE_ACTION_UP, TRUE);
  play (&player, 45);
  g_assert_cmpint (next_lesson (&player), ==, CAVE_LESSON_FIRE);
  set (&player, CAVE_ACTION_FIRE, TRUE);
  play (&player, 30);
  g_assert_cmpint (next_lesson (&player), ==, CAVE_N_LESSONS);

  side.coach = player.coach;
  set (&side, CAVE_ACTION_LEFT, TRUE);
  g_assert_cmpint (next_lesson (&side), ==, CAVE_LESSON_RUN);
  tap (&side, CAVE_ACTION_JUMP);
  play (&side, 20);
  g_assert_cmpint (next_lesson (&side), ==, CAVE_LESSON_DOUBLE_JUMP);

  g_assert_cmpint (next_lesson (&abyss), ==, CAVE_LESSON_RUN);
  set (&abyss, CAVE_ACTION_LEFT, TRUE);
  play (&abyss, 45);
  g_assert_cmpint (next_lesson (&abyss), ==, CAVE_N_LESSONS);
}

static void
test_the_first_lesson_shows_before_any_tick_and_through_a_fight (void)
{
  g_auto (Player) player = player_new (kit_start (kit_sketch (ROOM, DUMMY)));
  g_auto (Player) side = player_new (kit_start_side ("...|...|S.E", NULL));

  g_assert_cmpint (cave_coach_choose (&side.coach, side.run->world, side.run->world->players.at),
                   ==, CAVE_LESSON_RUN);

  set (&player, CAVE_ACTION_FIRE, TRUE);
  for (int tick = 0; tick < 60; tick++)
    {
      g_assert_cmpint (
        cave_coach_choose (&player.coach, player.run->world, player.run->world->players.at), ==,
        CAVE_LESSON_MOVE);
      play (&player, 1);
    }

  g_assert_true (player.coach.is_learned[CAVE_LESSON_FIRE]);
}

static void
give_grater (Player *self)
{
  CaveWorld *world = self->run->world;

  cave_player_give_weapon (world, world->players.at,
                           cave_map_find (world->catalogue->weapons, g_intern_string ("grater")),
                           cave_vec (0, 0));
}

static void
test_the_ability_and_a_swap_are_taught_when_of_use_and_felt (void)
{
  g_auto (Player) player = player_new (kit_start (kit_sketch ("S...c|....E", WITH_ABILITY)));
  g_auto (Player) alone = player_new (kit_start (kit_sketch ("S...E", WITH_ABILITY)));

  for (CaveLesson lesson = 0; lesson < CAVE_N_LESSONS; lesson++)
    player.coach.is_learned[lesson] = lesson != CAVE_LESSON_SWAP && lesson != CAVE_LESSON_ABILITY;

  alone.coach = player.coach;
  tap (&alone, CAVE_ACTION_SWAP);
  g_assert_cmpint (next_lesson (&alone), ==, CAVE_N_LESSONS);
  give_grater (&alone);
  g_assert_cmpint (next_lesson (&alone), ==, CAVE_LESSON_SWAP);
  tap (&alone, CAVE_ACTION_SWAP);
  play (&alone, 1);
  g_assert_cmpstr (alone.run->world->players.at[0].hero.weapon, ==, "launcher");
  g_assert_cmpfloat (cave_rumble_of_tick (alone.run->world, alone.run->world->players.at).seconds,
                     >, 0);
  g_assert_cmpint (next_lesson (&alone), ==, CAVE_N_LESSONS);

  g_assert_cmpint (next_lesson (&player), ==, CAVE_LESSON_ABILITY);
  tap (&player, CAVE_ACTION_ABILITY);
  g_assert_true (cave_controls_are_used (&player.controls, player.run->world));
  play (&player, 1);
  g_assert_cmpint (player.run->world->purse.coins, ==, 7);
  g_assert_cmpfloat (cave_rumble_of_tick (player.run->world, player.run->world->players.at).low, >,
                     0);
  g_assert_true (player.coach.is_learned[CAVE_LESSON_ABILITY]);
}

static CaveButtons
press_pad (Player *self, CavePadButton button)
{
  hold_pad (self, (CavePad){ .held = CAVE_PAD_BIT (button), .pressed = CAVE_PAD_BIT (button) }, 1);
  return self->command.buttons;
}

static void
test_the_left_bumper_is_the_ability_from_above_and_jumps_from_the_side (void)
{
  g_auto (Player) above = player_new (kit_start (kit_sketch ("S.E", NULL)));
  g_auto (Player) side = player_new (kit_start_side ("...|...|S.E", NULL));

  g_assert_cmpint (press_pad (&above, CAVE_PAD_LEFT_BUMPER), ==, CAVE_BUTTON_ABILITY);
  g_assert_cmpint (press_pad (&above, CAVE_PAD_Y), ==, CAVE_BUTTON_SWAP);
  g_assert_cmpint (press_pad (&side, CAVE_PAD_LEFT_BUMPER), ==, CAVE_BUTTON_JUMP);
  g_assert_cmpint (press_pad (&side, CAVE_PAD_RIGHT_STICK), ==, CAVE_BUTTON_ABILITY);
}

static void
test_a_death_rumbles_more_than_a_dash_and_a_quiet_tick_not_at_all (void)
{
  g_auto (Player) player = player_new (kit_start (kit_sketch ("S....!E", NULL)));
  CaveRumble dash;

  set (&player, CAVE_ACTION_RIGHT, TRUE);
  play (&player, 1);
  g_assert_cmpfloat (cave_rumble_of_tick (player.run->world, player.run->world->players.at).seconds,
                     ==, 0);

  tap (&player, CAVE_ACTION_DASH);
  play (&player, 1);
  dash = cave_rumble_of_tick (player.run->world, player.run->world->players.at);
  g_assert_cmpfloat (dash.seconds, >, 0);

  play (&player, 60);
  g_assert_cmpfloat (cave_rumble_of_tick (player.run->world, player.run->world->players.at).high, >,
                     dash.high);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_a_tap_shorter_than_a_tick_counts_once);
  KIT_ADD (test_space_pauses_from_above_and_jumps_from_the_side);
  KIT_ADD (test_keys_alone_hit_what_lies_between_their_directions);
  KIT_ADD (test_a_stick_has_a_dead_zone_and_then_every_speed);
  KIT_ADD (test_aim_assist_is_light_and_sees_no_further_than_a_shot);
  KIT_ADD (test_the_aim_follows_the_left_stick_except_under_fire);
  KIT_ADD (test_a_held_trigger_counts_but_not_the_button_that_left_a_menu);
  KIT_ADD (test_a_slanting_thumb_runs_at_full_speed_and_does_not_crouch);
  KIT_ADD (test_auto_fire_kills_what_it_sees_and_gives_way_to_the_player);
  KIT_ADD (test_each_lesson_stays_until_it_is_practised);
  KIT_ADD (test_the_first_lesson_shows_before_any_tick_and_through_a_fight);
  KIT_ADD (test_the_ability_and_a_swap_are_taught_when_of_use_and_felt);
  KIT_ADD (test_the_left_bumper_is_the_ability_from_above_and_jumps_from_the_side);
  KIT_ADD (test_a_death_rumbles_more_than_a_dash_and_a_quiet_tick_not_at_all);
  return g_test_run ();
}
