#include "input/bindings.h"
#include "kit.h"

#define KEY(code) ((CaveInput){ CAVE_INPUT_KEY, code })
#define PAD(name) ((CaveInput){ CAVE_INPUT_PAD, CAVE_PAD_##name })

static CaveBindings
read_bindings (const char *text)
{
  g_autoptr (GVariant) stored = g_variant_parse (G_VARIANT_TYPE ("a{sas}"), text, NULL, NULL, NULL);

  return cave_bindings_read (stored);
}

static void
assert_written (const CaveBindings *bindings, const char *before, const char *after)
{
  g_autoptr (GVariant) stored =
    g_variant_parse (G_VARIANT_TYPE ("a{sas}"), before, NULL, NULL, NULL);
  g_autoptr (GVariant) written = g_variant_ref_sink (cave_bindings_write (bindings, stored));
  g_autofree char *text = g_variant_print (written, FALSE);

  g_assert_cmpstr (text, ==, after);
}

static int
count_conflicts (const CaveBindings *bindings)
{
  int count = 0;

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    for (int slot = 0; slot < CAVE_N_BINDING_SLOTS; slot++)
      count += cave_bindings_find_conflict (bindings, action, slot) != CAVE_N_ACTIONS;

  return count;
}

/* This text is what people have stored. */
static void
test_only_changes_are_stored_and_they_read_back (void)
{
  const char *text = "{'dash': ['key-53', 'mouse-8', '', 'pad-left-stick']}";
  CaveBindings bindings = cave_bindings_default (), read = read_bindings (text);

  assert_written (&bindings, text, "{}");
  bindings.of[CAVE_ACTION_DASH][0] = KEY (53);
  bindings.of[CAVE_ACTION_DASH][1] = (CaveInput){ CAVE_INPUT_MOUSE, 8 };
  bindings.of[CAVE_ACTION_DASH][2] = (CaveInput){ CAVE_INPUT_NONE };
  bindings.of[CAVE_ACTION_DASH][3] = (CaveInput){ CAVE_INPUT_PAD, CAVE_PAD_LEFT_STICK };
  assert_written (&bindings, "{}", text);
  g_assert_cmpmem (&read, sizeof read, &bindings, sizeof bindings);
}

static void
test_an_action_from_a_later_release_is_kept (void)
{
  CaveBindings bindings = cave_bindings_default ();

  assert_written (&bindings, "{'yodel': ['key-29']}", "{'yodel': ['key-29']}");
}

static void
test_nonsense_keeps_the_defaults_of_its_action_alone (void)
{
  static const char *const nonsense[] = {
    "",
    "'key-30'",
    "'key-30', '', '', '', ''",
    "'key-0', '', '', ''",
    "'key-99999999999999999999', '', '', ''",
    "'key--30', '', '', ''",
    "'key-30 ', '', '', ''",
    "'key-9', '', '', ''",
    "'mouse-0', '', '', ''",
    "'pad-a', '', '', ''",
    "'', '', 'key-30', ''",
    "'', '', 'pad-', ''",
    "'', '', 'pad-start', ''",
    "'%s', '', '', ''",
  };
  CaveBindings expected = cave_bindings_default ();

  expected.of[CAVE_ACTION_RESTART][0] = KEY (28);

  for (guint i = 0; i < G_N_ELEMENTS (nonsense); i++)
    {
      g_autofree char *text =
        g_strdup_printf ("{'use': [%s], 'restart': ['key-28', '', '', '']}", nonsense[i]);
      CaveBindings read = read_bindings (text);

      g_assert_cmpmem (&read, sizeof read, &expected, sizeof expected);
    }
}

static void
test_a_conflict_shows_on_both_sides (void)
{
  CaveBindings bindings = cave_bindings_default ();

  g_assert_cmpint (count_conflicts (&bindings), ==, 0);

  bindings.of[CAVE_ACTION_FIRE][1] = bindings.of[CAVE_ACTION_USE][0];
  g_assert_cmpint (cave_bindings_find_conflict (&bindings, CAVE_ACTION_FIRE, 1), ==,
                   CAVE_ACTION_USE);
  g_assert_cmpint (cave_bindings_find_conflict (&bindings, CAVE_ACTION_USE, 0), ==,
                   CAVE_ACTION_FIRE);
  g_assert_cmpint (count_conflicts (&bindings), ==, 2);
}

static void
test_new_actions_give_way_to_older_settings (void)
{
  CaveBindings bindings = read_bindings ("{'use': ['key-41', 'key-54', 'pad-y', ''],"
                                         " 'dash': ['key-24', 'mouse-2', 'pad-left-bumper', ''],"
                                         " 'jump': ['key-65', '', 'pad-a', '']}");
  const CaveInput ability[] = {
    KEY (55), { CAVE_INPUT_NONE }, PAD (LEFT_STICK), PAD (RIGHT_STICK)
  };
  const CaveInput swap[] = {
    KEY (53), { CAVE_INPUT_MOUSE, CAVE_MOUSE_WHEEL }, PAD (BACK), { CAVE_INPUT_NONE }
  };

  g_assert_cmpint (count_conflicts (&bindings), ==, 0);
  g_assert_cmpmem (bindings.of[CAVE_ACTION_ABILITY], sizeof ability, ability, sizeof ability);
  g_assert_cmpmem (bindings.of[CAVE_ACTION_SWAP], sizeof swap, swap, sizeof swap);
}

static void
test_a_key_that_the_player_shares_with_a_new_action_stays_shared (void)
{
  const char *text =
    "{'swap': ['key-24', 'mouse-4', 'pad-y', ''], 'use': ['key-24', 'key-45', 'pad-x', '']}";
  CaveBindings bindings = cave_bindings_default (), read = read_bindings (text);

  bindings.of[CAVE_ACTION_USE][0] = bindings.of[CAVE_ACTION_SWAP][0];
  assert_written (&bindings, "{}", text);
  g_assert_cmpmem (&read, sizeof read, &bindings, sizeof bindings);
}

static void
test_the_arrows_go_to_firing_and_back (void)
{
  CaveBindings bindings = cave_bindings_default (), defaults = bindings;

  /* Keys of the player's own outlast it. */
  bindings.of[CAVE_ACTION_UP][1] = defaults.of[CAVE_ACTION_UP][1] = KEY (31);
  bindings.of[CAVE_ACTION_FIRE_UP][0] = defaults.of[CAVE_ACTION_FIRE_UP][0] = KEY (28);
  cave_bindings_set_arrows_fire (&bindings, TRUE);
  g_assert_true (cave_bindings_get_arrows_fire (&bindings));
  g_assert_cmpint (count_conflicts (&bindings), ==, 0);
  g_assert_true (
    cave_input_equal (bindings.of[CAVE_ACTION_FIRE_LEFT][0], defaults.of[CAVE_ACTION_LEFT][1]));

  cave_bindings_set_arrows_fire (&bindings, FALSE);
  g_assert_cmpmem (&bindings, sizeof bindings, &defaults, sizeof defaults);
}

int
main (int argc, char **argv)
{
  kit_init (&argc, &argv);
  KIT_ADD (test_only_changes_are_stored_and_they_read_back);
  KIT_ADD (test_an_action_from_a_later_release_is_kept);
  KIT_ADD (test_nonsense_keeps_the_defaults_of_its_action_alone);
  KIT_ADD (test_a_conflict_shows_on_both_sides);
  KIT_ADD (test_new_actions_give_way_to_older_settings);
  KIT_ADD (test_a_key_that_the_player_shares_with_a_new_action_stays_shared);
  KIT_ADD (test_the_arrows_go_to_firing_and_back);
  return g_test_run ();
}
