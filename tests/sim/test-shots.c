/* Each effect of a shot, each way of firing, and mixes of them. */

#include "kit.h"
#include "sim/shots/shots.h"
#include "sim/weapon-profile.h"

#define FULL 10000
#define SECOND CAVE_TICK_RATE

#define ADD(stat, amount) "{'stat': '" stat "', 'add': " #amount "}"
#define TIMES(stat, factor) "{'stat': '" stat "', 'times': " #factor "}"

#define LINE "S...x.x.x...."
#define HALL ".............|.............|S....x.......|.............|............."

/* "x" is a dummy with FULL health, unless `kind` says otherwise. The player holds the changes. */
static CaveRun *
start_with (gboolean is_side_on, const char *rows, const char *weapon, const char *changes,
            const char *kind)
{
  g_autofree char *definitions = g_strdup_printf (
    "'enemy_kinds': {'x': {%s, 'health': %d, 'health_per_depth': 0}},"
    "'items': {'it': {'changes': [" ADD ("magnet", 0) "%s%s]}}",
    kind != NULL ? kind : "'based_on': 'dummy'", FULL, *changes ? "," : "", changes);
  CaveRun *run =
    kit_start_as ((is_side_on ? kit_side_sketch : kit_sketch) (rows, definitions), NULL, weapon);
  CaveWorld *world = run->world;

  g_assert_cmpstr (world->players.at[0].weapon->name, ==, weapon);
  cave_player_hold (world, &world->players.at[0],
                    cave_map_find (world->catalogue->items, g_intern_string ("it")));
  if (is_side_on)
    kit_wait (run, SECOND / 2);

  return run;
}

static CaveRun *
start (const char *rows, const char *weapon, const char *changes)
{
  return start_with (FALSE, rows, weapon, changes, NULL);
}

static double
lost (const CaveRun *run, int index)
{
  return FULL - run->world->enemies.at[index].health;
}

/* One attack to the right, and time for it to land. */
static void
shoot (CaveRun *run, int ticks)
{
  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, ticks);
}

static CaveRun *
shoot_once (const char *rows, const char *weapon, const char *changes)
{
  CaveRun *run = start (rows, weapon, changes);

  shoot (run, 4 * SECOND);
  return run;
}

static void
assert_losses (CaveRun *taken, double first, double second, double third)
{
  g_autoptr (CaveRun) run = taken;
  double expected[] = { first, second, third };

  g_assert_cmpint (run->world->enemies.count, >, 0);
  for (int i = 0; i < MIN (run->world->enemies.count, 3); i++)
    kit_assert_near (lost (run, i), expected[i]);
}

static void
test_piercing_goes_through_so_many (void)
{
  assert_losses (shoot_once (LINE, "launcher", ""), 25, 0, 0);
  assert_losses (shoot_once (LINE, "launcher", ADD ("pierce", 1)), 25, 25, 0);
}

static void
test_a_shot_bounces (void)
{
  assert_losses (shoot_once ("x.S...", "launcher", ADD ("chill", 1)), 0, 0, 0);
  assert_losses (shoot_once ("x.S...", "launcher", ADD ("chill", 1) "," ADD ("bounces", 1)), 25, 0,
                 0);
}

static void
test_a_shot_homes_on_what_it_can_see (void)
{
  assert_losses (shoot_once ("S........|.........|......x..", "launcher", ""), 0, 0, 0);
  assert_losses (shoot_once ("S........|.........|......x..", "launcher", ADD ("homing", 360)), 25,
                 0, 0);
  assert_losses (shoot_once ("S.......x|#########|...x.....", "launcher", ADD ("homing", 360)), 25,
                 0, 0);
}

static void
test_a_shot_splits_once_and_its_pieces_keep_its_effects (void)
{
  g_autoptr (CaveRun) run = start (LINE, "launcher", ADD ("split", 3) "," ADD ("chill", 9));

  shoot (run, SECOND);
  g_assert_cmpint (run->world->enemies.at[1].ailments.chill_left, >, 0);
  assert_losses (g_steal_pointer (&run), 25, 8.25, 0);
}

static void
test_a_blast_hurts_those_near_but_not_through_a_wall (void)
{
  assert_losses (shoot_once ("....x|S...x|#####|....x", "launcher", ADD ("explode", 4)), 12.5, 25,
                 0);
}

static void
test_a_blast_breaks_cover (void)
{
  g_autoptr (CaveRun) run =
    start ("....B|S...x", "launcher", ADD ("explode", 2) "," TIMES ("damage", 8));

  shoot (run, SECOND);
  g_assert_cmpint (cave_grid_get (run->world->terrain, cave_cell (5, 1)), !=, CAVE_TILE_COVER);
}

static void
test_a_hit_chains_to_so_many (void)
{
  assert_losses (shoot_once (LINE, "launcher", ADD ("chain", 1)), 25, 10, 0);
  assert_losses (shoot_once (LINE, "launcher", ADD ("chain", 9)), 25, 10, 10);
}

static void
test_burns_add_up_and_go_out (void)
{
  g_autoptr (CaveRun) run = start (LINE, "launcher", ADD ("burn", 2));

  assert_losses (shoot_once (LINE, "launcher", ADD ("burn", 2)), 32.5, 0, 0);
  shoot (run, SECOND / 2);
  shoot (run, 4 * SECOND);
  g_assert_cmpfloat_with_epsilon (lost (run, 0), 65, 1);
  g_assert_false (run->world->may_have_ailments);
}

#define BOSS "'based_on': 'dummy', 'phases': [{'below': 0.1}]"

static void
test_a_chill_slows_and_a_boss_less (void)
{
  g_autoptr (CaveRun) run = start (LINE, "fondue", ADD ("chill", 2));
  g_autoptr (CaveRun) boss = start_with (FALSE, LINE, "launcher", ADD ("chill", 2), BOSS);

  kit_hold (run, kit_fire (1, 0), SECOND);
  g_assert_cmpfloat (run->world->enemies.at[0].slow, ==, 0.5);
  kit_wait (run, 3 * SECOND);
  g_assert_cmpfloat (run->world->enemies.at[0].slow, ==, 0);
  shoot (boss, SECOND);
  g_assert_cmpfloat (boss->world->enemies.at[0].slow, ==, 0.2);
}

static double
share_of_time_stunned (const char *kind)
{
  g_autoptr (CaveRun) run = start_with (FALSE, LINE, "launcher", "", kind);
  int stunned = 0;

  for (int tick = 0; tick < 30 * SECOND; tick++)
    {
      cave_enemy_stun (run->world, &run->world->enemies.at[0], 2);
      kit_wait (run, 1);
      stunned += run->world->enemies.at[0].act == CAVE_ACT_STUNNED;
    }

  return stunned / (30.0 * SECOND);
}

static void
test_nobody_stays_stunned (void)
{
  g_assert_cmpfloat_with_epsilon (share_of_time_stunned (NULL), 2.0 / 3, 0.02);
  g_assert_cmpfloat_with_epsilon (share_of_time_stunned (BOSS), 0.1, 0.02);
}

static void
test_a_shot_orbits_and_then_goes_where_the_player_aims (void)
{
  g_autoptr (CaveRun) run =
    start (".............|.............|x.....S.....x|.............|.............", "launcher",
           ADD ("orbit", 1));

  shoot (run, SECOND / 2);
  kit_assert_near (cave_vec_length (cave_vec_sub (run->world->trick_shots.at[0].body.position,
                                                  run->world->players.at[0].body.position)),
                   1.3);
  kit_hold (run, (CaveCommand){ .aim = cave_stick (cave_vec (-1, 0)) }, 3 * SECOND);
  assert_losses (g_steal_pointer (&run), 25, 0, 0);
}

static void
test_a_torrent_that_fills_the_pool_still_leaves_its_orbit (void)
{
  g_autoptr (CaveRun) run =
    start (".............|.............|x.....S.....x|.............|.............", "fondue",
           ADD ("orbit", 10) ", " ADD ("shots", 30));

  kit_hold (run, kit_fire (1, 0), 5 * SECOND);
  g_assert_cmpfloat (lost (run, 1), >, 0);
}

static void
test_a_shot_returns_and_strikes_again (void)
{
  g_autoptr (CaveRun) run = start (LINE, "launcher", ADD ("return", 1));

  shoot (run, SECOND);
  g_assert_cmpint (run->world->trick_shots.count, ==, 0);
  assert_losses (g_steal_pointer (&run), 37.5, 0, 0);
  assert_losses (shoot_once ("S.x.x.........x", "rind", ""), 42, 42, 0);
}

static void
test_a_puddle_hurts_until_it_dries (void)
{
  g_autoptr (CaveRun) side =
    start_with (TRUE, "S....|#....|#....|#....", "launcher", ADD ("puddle", 2), NULL);

  assert_losses (shoot_once (LINE, "launcher", ADD ("puddle", 2)), 35, 0, 0);
  shoot (side, SECOND);
  g_assert_cmpfloat_with_epsilon (side->world->puddles.at[0].position.y, 5, 0.1);
  kit_wait (side, 2 * SECOND);
  g_assert_cmpint (side->world->puddles.count, ==, 0);
}

static void
test_stats_shape_the_volley (void)
{
  g_autoptr (CaveRun) run = start (HALL, "launcher",
                                   ADD ("shots", 2) "," TIMES ("shot_speed", 2) "," TIMES (
                                     "range", 0.5) "," TIMES ("size", 3) "," ADD ("knockback", 4));
  const CaveProjectile *middle;

  shoot (run, 0);
  g_assert_cmpint (cave_world_count_shots (run->world), ==, 3);
  middle = cave_world_shot (run->world, 1);
  g_assert_cmpfloat (cave_world_shot (run->world, 0)->velocity.y, <, -1);
  kit_assert_near (middle->velocity.x, 36);
  kit_assert_near (cave_time_seconds (middle->life + CAVE_TICK) * 36, 13.5);
  kit_assert_near (middle->radius, 0.36);
  kit_assert_near (middle->knockback, 7);
}

static void
test_a_beam_hits_at_once_and_shines_between_pulses (void)
{
  g_autoptr (CaveRun) run = start ("S.x.x.x", "cheese-wire", "");
  double damage = cave_player_damage (&run->world->players.at[0]);

  for (int tick = 0; tick < 3; tick++)
    {
      kit_hold (run, kit_fire (1, 0), 1);
      g_assert_cmpint (run->world->beam_parts.count, ==, 1);
      g_assert_cmpfloat_with_epsilon (run->world->beam_parts.at[0].to.x, 5.1, 0.1);
    }

  kit_wait (run, 1);
  g_assert_cmpint (run->world->beam_parts.count, ==, 0);
  assert_losses (g_steal_pointer (&run), damage, damage, 0);
}

static void
test_a_charge_grows_and_goes_by_itself (void)
{
  g_autoptr (CaveRun) held = start (HALL, "parmesan-spear", "");
  g_autoptr (CaveRun) tapped = shoot_once (HALL, "parmesan-spear", "");
  const CaveWeapon *spear = held->world->players.at[0].weapon;

  g_assert_cmpfloat_with_epsilon (lost (tapped, 0), spear->damage, 0.1);
  kit_hold (held, kit_fire (1, 0), (int) (spear->charge_time * SECOND) - 1);
  g_assert_cmpint (cave_world_count_shots (held->world), ==, 0);
  kit_hold (held, kit_fire (1, 0), SECOND / 4);
  kit_assert_near (lost (held, 0), spear->damage * spear->charge_factor);
}

static void
test_a_lob_clears_cover_and_finds_its_range (void)
{
  g_autoptr (CaveRun) near = shoot_once ("SB..x......", "mortar", "");
  g_autoptr (CaveRun) far = shoot_once ("S...B....x.", "mortar", "");
  g_autoptr (CaveRun) walled = shoot_once ("S...#.x....", "mortar", "");

  kit_assert_near (lost (near, 0), cave_player_damage (&near->world->players.at[0]));
  kit_assert_near (lost (far, 0), lost (near, 0));
  kit_assert_near (lost (walled, 0), 0);
}

static void
test_a_mine_waits_for_an_enemy (void)
{
  g_autoptr (CaveRun) run = start_with (FALSE, "S...............x", "mousetraps", "",
                                        "'based_on': 'chaser', 'chase_range': 99, 'speed': 2");

  shoot (run, 2 * SECOND);
  g_assert_true (cave_vec_is_zero (run->world->trick_shots.at[0].body.velocity));
  kit_assert_near (lost (run, 0), 0);
  kit_wait (run, 4 * SECOND);
  kit_assert_near (lost (run, 0), cave_player_damage (&run->world->players.at[0]));
}

static void
test_a_swing_strikes_all_in_front (void)
{
  g_autoptr (CaveRun) run = shoot_once ("...x.|x.S.x", "baguette", "");
  double damage = cave_player_damage (&run->world->players.at[0]);

  assert_losses (g_steal_pointer (&run), damage, 0, damage);
}

static void
test_a_swing_bats_shots_back (void)
{
  g_autoptr (CaveRun) run = start_with (FALSE, "S......x", "baguette", "",
                                        "'based_on': 'gunner', 'goals': ['shoot', 'idle']");
  const CaveHero *hero = &run->world->players.at[0].hero;

  for (int tick = 0; run->world->projectiles.count == 0; tick++)
    {
      g_assert_cmpint (tick, <, 8 * SECOND);
      kit_wait (run, 1);
    }

  /* The fireball has about six tiles to fly, at seven a second. */
  kit_wait (run, SECOND * 2 / 3);
  kit_hold (run, kit_fire (1, 0), 1);
  kit_wait (run, SECOND);
  g_assert_cmpfloat (hero->health, ==, hero->max_health);
  g_assert_cmpfloat (lost (run, 0), >, 0);
}

/* So the bot's estimate can be trusted. It is rough: the balance suite measures real strength. */
static void
test_holding_fire_does_what_the_profile_says (void)
{
  const GPtrArray *weapons = cave_catalogue_built_in ()->weapons;
  double usual = cave_weapon_profile (weapons->pdata[0], NULL).worth;

  g_assert_cmpuint (weapons->len, ==, 12);
  for (guint i = 0; i < 2 * weapons->len; i++)
    {
      const CaveWeapon *weapon = weapons->pdata[i / 2];
      CaveWeaponProfile profile = cave_weapon_profile (weapon, NULL);
      g_autoptr (CaveRun) run =
        start_with (i % 2 == 1, "..........|..........|..S.x.....", weapon->name, "", NULL);
      g_autoptr (CaveRun) cover =
        start_with (i % 2 == 1, "....#..|....#..|..S.B..", weapon->name, "", NULL);

      kit_hold (run, kit_fire (1, 0), 10 * SECOND);
      g_test_message ("%s: %g of %g a second, worth %g", weapon->name, lost (run, 0) / 10,
                      profile.damage_rate, profile.worth);
      g_assert_cmpfloat (lost (run, 0) / 10, >, 0.6 * profile.damage_rate);
      if (weapon->bounces == 0)
        g_assert_cmpfloat (lost (run, 0) / 10, <, 1.15 * profile.damage_rate);
      g_assert_cmpfloat_with_epsilon (profile.worth / usual, 1, 0.35);

      kit_hold (cover, kit_fire (1, 0), 5 * SECOND);
      g_assert_cmpint (cave_grid_get (cover->world->terrain, cave_cell (5, 3)), !=,
                       CAVE_TILE_COVER);
    }
}

static const char *const effects[] = {
  ADD ("pierce", 2),  ADD ("bounces", 2), ADD ("homing", 400), ADD ("split", 3),
  ADD ("explode", 2), ADD ("chain", 2),   ADD ("burn", 2),     ADD ("chill", 2),
  ADD ("orbit", 0.5), ADD ("return", 1),  ADD ("puddle", 2),   ADD ("shots", 2),
};

#define CROWD "..........|....x.....|xS.x.xxxx.|...#x.....|.........."
#define SIDE_CROWD "..........|..........|..........|xS.x.xxxx."

static guint64
hash_health (const CaveRun *run)
{
  guint64 hash = 0;

  for (int i = 0; i < run->world->enemies.count; i++)
    hash = cave_hash_add (cave_hash_add (hash, (guint64) (100 * lost (run, i))),
                          (guint64) (100 * run->world->enemies.at[i].slow));

  return hash;
}

static guint64
spray (gboolean is_side_on, const char *weapon, const char *changes)
{
  g_autoptr (CaveRun) run =
    start_with (is_side_on, is_side_on ? SIDE_CROWD : CROWD, weapon, changes, NULL);
  guint64 hash = 0;

  for (int turn = 0; turn < 24; turn++)
    {
      CaveVec aim = cave_vec_turn (cave_vec (1, 0), turn < 8 ? 0 : 25 * turn);

      kit_hold (run, kit_fire (aim.x, aim.y), SECOND / 3);
      hash = cave_hash_add (hash, hash_health (run));
    }

  return hash;
}

static void
test_every_effect_tells_on_every_way_of_firing (void)
{
  static const char *const weapons[] = { "launcher", "cheese-wire", "parmesan-spear",
                                         "mortar",   "mousetraps",  "baguette" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (weapons); i++)
    {
      guint64 plain = spray (i % 2 == 1, weapons[i / 2], "");

      for (guint j = 0; j < G_N_ELEMENTS (effects); j++)
        if (spray (i % 2 == 1, weapons[i / 2], effects[j]) == plain)
          g_test_fail_printf ("%s does nothing for %s, view %u", effects[j], weapons[i / 2], i % 2);
    }
}

static char *
pick_mix (CaveRandom *random, gboolean is_extreme)
{
  GString *mix = g_string_new (TIMES ("size", 1.5));

  for (CaveStat stat = CAVE_STAT_SHOTS; is_extreme && stat < CAVE_N_STATS; stat++)
    if (stat != CAVE_STAT_SPREAD && stat != CAVE_STAT_SCATTER && stat != CAVE_STAT_SIZE &&
        stat != CAVE_STAT_KNOCKBACK && (stat != CAVE_STAT_ORBIT || cave_random_below (random, 2)))
      g_string_append_printf (mix, ", {'stat': '%s', 'add': 9999}", cave_stat_names[stat]);

  for (guint i = 0; !is_extreme && i < G_N_ELEMENTS (effects); i++)
    if (cave_random_below (random, 2))
      g_string_append_printf (mix, ", %s", effects[i]);

  return g_string_free (mix, FALSE);
}

static void
test_mixes_save_and_resume_on_every_weapon (void)
{
  const GPtrArray *weapons = cave_catalogue_built_in ()->weapons;
  CaveRandom random = cave_random_new (20, 0);

  for (guint round = 0; round < 6 * weapons->len; round++)
    {
      gboolean is_side_on = round % 2 == 1;
      g_autofree char *mix = pick_mix (&random, round % 6 >= 4);
      g_autoptr (CaveRun) run = start_with (
        is_side_on, is_side_on ? SIDE_CROWD : CROWD, cave_map_key (weapons->pdata[round / 6]), mix,
        "'based_on': 'runner', 'damage': 0.1, 'damage_per_depth': 0");

      for (int leg = 0; leg < 2; leg++)
        {
          g_autoptr (CaveRun) resumed = kit_save_and_load (run);

          for (int turn = 0; turn < 4; turn++)
            {
              CaveVec aim = cave_vec_turn (cave_vec (1, 0), cave_random_range (&random, -90, 90));
              CaveCommand command = kit_fire (aim.x, aim.y);

              command.move = cave_stick (cave_vec (cave_random_range (&random, -1, 1), aim.y));
              kit_hold (run, command, 11);
              kit_hold (resumed, command, 11);
            }

          g_assert_cmpuint (cave_run_hash (resumed), ==, cave_run_hash (run));
        }
    }
}

/* The checker counts on it. */
static void
test_nothing_hurts_through_a_wall (void)
{
  const GPtrArray *weapons = cave_catalogue_built_in ()->weapons;
  CaveRandom random = cave_random_new (21, 0);

  for (guint i = 0; i < 2 * weapons->len; i++)
    {
      g_autofree char *mix = pick_mix (&random, TRUE);
      g_autoptr (CaveRun) run = start_with (i % 2 == 1, "x#...|##.S.|x#x..",
                                            cave_map_key (weapons->pdata[i / 2]), mix, NULL);
      int unhurt = 0;

      for (int turn = 0; turn < 8; turn++)
        kit_hold (run, kit_press (-1, turn % 3 - 1, CAVE_BUTTON_FIRE), 10);

      for (int j = 0; j < run->world->enemies.count; j++)
        unhurt += run->world->enemies.at[j].position.x < 2 && lost (run, j) == 0;

      g_assert_cmpint (unhurt, ==, 2);
    }
}

static void
test_no_build_keeps_enemies_from_firing (void)
{
#define TORRENT                                                                                    \
  ADD ("shots", 63)                                                                                \
  "," TIMES ("cooldown", 0.01) "," TIMES ("shot_speed", 0.2) "," ADD ("bounces", 99)
  g_autoptr (CaveRun) run = start ("S.......", "launcher", TORRENT);

  kit_hold (run, kit_fire (1, 0), SECOND);
  g_assert_cmpint (run->world->trick_shots.count, ==, CAVE_MOST_TRICK_SHOTS);
  g_assert_cmpint (run->world->projectiles.count, <=, CAVE_SHOTS_KEPT_FOR_PLAYER);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_piercing_goes_through_so_many);
  KIT_ADD (test_a_shot_bounces);
  KIT_ADD (test_a_shot_homes_on_what_it_can_see);
  KIT_ADD (test_a_shot_splits_once_and_its_pieces_keep_its_effects);
  KIT_ADD (test_a_blast_hurts_those_near_but_not_through_a_wall);
  KIT_ADD (test_a_blast_breaks_cover);
  KIT_ADD (test_a_hit_chains_to_so_many);
  KIT_ADD (test_burns_add_up_and_go_out);
  KIT_ADD (test_a_chill_slows_and_a_boss_less);
  KIT_ADD (test_nobody_stays_stunned);
  KIT_ADD (test_a_shot_orbits_and_then_goes_where_the_player_aims);
  KIT_ADD (test_a_torrent_that_fills_the_pool_still_leaves_its_orbit);
  KIT_ADD (test_a_shot_returns_and_strikes_again);
  KIT_ADD (test_a_puddle_hurts_until_it_dries);
  KIT_ADD (test_stats_shape_the_volley);
  KIT_ADD (test_a_beam_hits_at_once_and_shines_between_pulses);
  KIT_ADD (test_a_charge_grows_and_goes_by_itself);
  KIT_ADD (test_a_lob_clears_cover_and_finds_its_range);
  KIT_ADD (test_a_mine_waits_for_an_enemy);
  KIT_ADD (test_a_swing_strikes_all_in_front);
  KIT_ADD (test_a_swing_bats_shots_back);
  KIT_ADD (test_holding_fire_does_what_the_profile_says);
  KIT_ADD (test_every_effect_tells_on_every_way_of_firing);
  KIT_ADD (test_mixes_save_and_resume_on_every_weapon);
  KIT_ADD (test_nothing_hurts_through_a_wall);
  KIT_ADD (test_no_build_keeps_enemies_from_firing);
  return g_test_run ();
}
