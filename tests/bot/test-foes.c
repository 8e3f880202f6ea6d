/* The bot against the library's enemies. */

#include "analyze/report/attempt.h"
#include "bot/mind.h"
#include "dungeon/definitions/library.h"
#include "kit.h"

#define ARENA                                                                                      \
  "S..............|...............|....B.....x....|...............|.......#....c..|.............." \
  ".|..........x...E"
#define LEDGES "...............|...............|...............|S....c...x..x.E"

static void
assert_clears (const char *kind, const char *weapon, gboolean is_side_on)
{
  /* They hardly hurt, so that it ends by a win or by the bot's giving up. */
  g_autofree char *definitions = g_strdup_printf (
    KIT_X ("%s", ", 'health': 200, 'health_per_depth': 0, 'damage': 0.5, 'damage_per_depth': 0"),
    kind);
  CaveDungeon *dungeon =
    is_side_on ? kit_side_sketch (LEDGES, definitions) : kit_sketch (ARENA, definitions);
  g_autoptr (CaveRun) run = kit_start_as (kit_with_battle (dungeon, 1, 15), "caver", weapon);
  g_auto (CaveAttempt) attempt = { 0 };

  cave_attempt_play (&attempt, run, &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_EXPERT], 1 });
  if (attempt.outcome != CAVE_OUTCOME_WON || run->world->enemies.count > 0)
    g_test_fail_printf ("%s with %s: outcome %d", kind, weapon, attempt.outcome);
}

static void
test_it_beats_every_kind_with_every_weapon (void)
{
  const GPtrArray *kinds = cave_library_get ()->enemy_kinds;
  const GPtrArray *weapons = cave_catalogue_built_in ()->weapons;

  for (guint i = 0; i < kinds->len; i++)
    for (guint j = 0; j < weapons->len; j++)
      assert_clears (cave_map_key (kinds->pdata[i]), cave_map_key (weapons->pdata[j]), FALSE);
}

static void
test_it_beats_every_kind_from_the_side (void)
{
  const GPtrArray *kinds = cave_library_get ()->enemy_kinds;

  for (guint i = 0; i < kinds->len; i++)
    assert_clears (cave_map_key (kinds->pdata[i]), "launcher", TRUE);
}

static gboolean
can_fire_past_a_pillar (const char *start)
{
  g_autoptr (CaveRun) run = kit_start (kit_sketch ("S...E|..#..", start));

  return cave_has_line_of_fire (run->world, run->world->players.at, cave_vec (1.5, 1.87),
                                cave_vec (5.5, 1.87));
}

static void
test_it_knows_that_a_swollen_shot_needs_a_wider_lane (void)
{
  g_assert_true (can_fire_past_a_pillar ("'start': {'weapon': 'cheese-wire'}"));
  g_assert_false (
    can_fire_past_a_pillar ("'start': {'weapon': 'cheese-wire', 'items': ['giant-gouda']}"));
}

static void
test_it_sees_a_long_fight_with_a_boss_through (void)
{
  g_autoptr (CaveRun) run = kit_start (kit_with_battle (
    kit_sketch ("S....x...E",
                KIT_X ("chaser", ", 'health': 64000, 'speed': 0, 'damage': 0, "
                                 "'damage_per_depth': 0, 'phases': [{'below': 0.5}]")),
    1, 10));
  g_auto (CaveAttempt) attempt = { 0 };

  cave_attempt_play (&attempt, run, &(CaveBrief){ 0, &cave_skills[CAVE_SKILL_EXPERT], 1 });
  g_assert_cmpint (attempt.outcome, ==, CAVE_OUTCOME_WON);
  g_assert_cmpint (attempt.ticks, >, 620 * CAVE_TICK_RATE);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_it_beats_every_kind_with_every_weapon);
  KIT_ADD (test_it_beats_every_kind_from_the_side);
  KIT_ADD (test_it_knows_that_a_swollen_shot_needs_a_wider_lane);
  KIT_ADD (test_it_sees_a_long_fight_with_a_boss_through);
  return g_test_run ();
}
